"""A part is its declaration, and an option is its setting."""

import re
from pathlib import Path

import pytest

import rsprint
from rsprint.inputs.findings import Findings
from rsprint.kit.machines import CUTTERS
from rsprint.settings.describe import SETTING_KEYS, describe
from rsprint.settings.load import Override, settings_from
from support.pages import sizes
from support.settings import load_settings

BLANK = """
from rsprint.draw.scene import Document, Page
from rsprint.kit.part import Output, Print
from rsprint.messages import Message


def lay_out(project, side):
    document = Document("blank", "Blank", "en", (Page(project.settings.paper.width, side, ()),))
    return Output([Print(document, Message("any paper"), true_size=False)])


def read(project):
    return project.settings.tiles.side
"""
ENTRY = 'Part("blank", Message("Make nothing."), options("tiles.side"), in_kit="always"),'


def test_a_declared_part_needs_nothing_else(checkout):
    """One module and one entry give a command with its options, a place in the kit, and the API."""
    parts = checkout.folder / "rsprint/kit/parts"
    (parts / "blank.py").write_text(BLANK)
    listing = parts / "__init__.py"
    listing.write_text(listing.read_text().replace("_PARTS = (", f"_PARTS = ({ENTRY}"))
    assert re.search("blank +Make nothing", checkout.run("-m", "rsprint", "--help"))
    assert "kit: blank, tiles" in " ".join(checkout.run("-m", "rsprint", "all", "--help").split())
    said = checkout.run("-m", "rsprint", "blank", "--paper", "A3", "--side", "10cm")
    assert re.search("blank.pdf +1 page +any paper", said)
    assert sizes("out/blank.pdf") == [(297, 100)]
    listed = checkout.run("-c", "import rsprint; print(*rsprint.render('blank'))")
    assert listed.split() == ["blank.pdf", "svg/blank-01.svg"]


def test_every_cutter_has_its_entry():
    assert tuple(CUTTERS) == describe("tiles.cutter").choices


@pytest.mark.parametrize(
    ("command", "true", "untrue"),
    [
        ("tournament", "The tournament's name", "On box, covers"),
        ("book", "Also add pages with three hints", "steps.pdf"),
        ("models", "gives the backs their colours", "The look of all pages"),
        ("pack", "--format LIST A pack is PDF only", "On box, covers and rules"),
        ("figures generate", "tiles in each figure: 3 to 10", "From 2 to 60"),
        ("figures list", "List only figures with this number", "New ones"),
    ],
)
def test_an_options_help_is_true_for_its_command(cli, command, true, untrue):
    text = " ".join(cli(f"{command} --help").out.split())
    assert true in text
    assert untrue not in text


@pytest.mark.parametrize(("part", "true_size"), [("box", True), ("rules", False)])
def test_only_what_must_keep_its_size_asks_for_that(cli, part, true_size):
    assert ("actual size" in cli(f"{part} --format pdf").err) == true_size


def test_help_has_the_models_choices_bounds_and_defaults(cli):
    text = " ".join(cli("tiles --help").out.split())
    assert "The length of a tile's side. From 15 to 1000 mm. Default: 35mm." in text
    assert "Choose from shared, spaced. Default: shared." in text
    assert "Such as de, en, es, fr." in text


@pytest.mark.parametrize("key", SETTING_KEYS)
def test_every_setting_has_help_and_takes_all_that_the_help_offers(key):
    setting = describe(key)
    assert setting.about.endswith(".")
    for value in filter(None, (*setting.choices, setting.default)):
        findings = Findings()
        settings_from([Override(key, value, key)], findings)
        assert findings.problems == []


def test_a_value_knows_where_it_came_from():
    Path("rsprint.yaml").write_text("margin: 5")
    overrides = [Override("paper", "A3", "--paper", "option"), Override("players", 2, "settings")]
    places = load_settings(None, overrides, Findings()).places
    origins = [places[key].origin for key in ("margin", "paper", "players")]
    assert origins == ["file", "option", "call"]


@pytest.mark.parametrize(
    ("settings", "command"),
    [
        ("scores: {entrants: missing.csv}", "tournament"),
        ("worksheets: {tasks: [nonsense]}", "worksheets"),
        ("models: {bed: 80}", "models"),
        ("paper: A6\ntiles: {side: 15}\nbook: {size: quarter}", "book"),
        ("paper: 100x100mm\ntiles: {side: 15}\ntournament: {rounds: 20}", "tournament"),
        ("box: {style: case}\ntiles: {side: 120}", "box"),
    ],
)
def test_check_fails_where_a_parts_own_command_would(cli, settings, command):
    own, checked = cli(command, settings), cli("check")
    assert own.status == checked.status == 2
    assert own.err in checked.err
    with pytest.raises(rsprint.InputError):
        rsprint.check()


def test_a_part_with_only_what_an_earlier_init_wrote_need_not_fit(cli):
    assert cli("check", "format: 1\ntiles: {side: 50}\nmodels: {bed: 180mm}").status == 0
    assert cli("check", "format: 2\ntiles: {side: 50}\nmodels: {bed: 180mm}").status == 2


def test_one_entrant_is_no_fault_without_a_tournament(cli):
    listed = "format: 1\nscores: {entrants: [Foxes]}\n"
    assert cli("check", listed + "tournament: {rounds: 4}").status == 0
    assert cli("check", listed + "tournament: {rounds: 5}").status == 2


def test_a_declared_pack_needs_nothing_else(checkout):
    """One entry and two words give its command, its job file, and its place in the studio."""
    packs = checkout.folder / "rsprint/kit/packs/__init__.py"
    entry = 'Pack("travel", Message("for the road"), [Item("rules")], options("title"), ["title"]),'
    packs.write_text(packs.read_text().replace("_PACKS = (", f"_PACKS = ({entry}"))
    words = checkout.folder / "templates/languages/en/pages.yaml"
    own = "  pack_travel: Travel\n  start_then_travel: Off you go.\n  pack_game:"
    words.write_text(words.read_text("utf-8").replace("  pack_game:", own), "utf-8")
    checkout.run("-m", "rsprint", "init", "--job", "travel")
    assert "# title:" in Path("my-travel.yaml").read_text()
    Path("my-travel.yaml").write_text("make: travel\nplayers: 2")
    said = checkout.run("-m", "rsprint", "make")
    assert "out/my-travel/1-paper.pdf" in said
    assert "no use for players" in said
    code = "from rsprint.studio.editors.starters import STARTERS; print(STARTERS['travel'].group)"
    assert checkout.run("-c", code).strip() == "packs"
