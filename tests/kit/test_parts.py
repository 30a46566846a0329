"""A part is its declaration, and an option is its setting."""

import re
from pathlib import Path

import pytest

import rsprint
from rsprint.draw.scene import Document, Page
from rsprint.kit.part import Output, Part, Print
from rsprint.kit.parts import PARTS
from rsprint.settings.describe import describe, keys_of
from rsprint.settings.findings import Findings
from rsprint.settings.load import Override, load_settings, settings_from
from support.pages import sizes


def test_a_declared_part_needs_nothing_else(cli, monkeypatch):
    def lay_out(project, paper):
        document = Document("blank", "Blank", "en", (Page(paper.width, paper.height, ()),))
        return Output([Print(document, "any paper", true_size=False)])

    part = Part("blank", "Nothing.", (), lambda project: project.settings.paper, lay_out, "always")
    monkeypatch.setitem(PARTS, "blank", part)
    assert list(rsprint.render("blank")) == ["blank.pdf", "svg/blank-01.svg"]
    assert re.search("blank.pdf +1 page +any paper", cli("all --format pdf --paper A3").err)
    assert sizes("out/blank.pdf") == [(297, 420)]


@pytest.mark.parametrize(("part", "true_size"), [("box", True), ("rules", False)])
def test_only_what_must_keep_its_size_asks_for_that(cli, part, true_size):
    assert ("actual size" in cli(f"{part} --format pdf").err) == true_size


def test_help_has_the_models_choices_bounds_and_defaults(cli):
    text = " ".join(cli("tiles --help").out.split())
    assert "The side of a tile. From 15 to 1000 mm. Default: 35mm." in text
    assert "Choose from shared, spaced. Default: shared." in text
    assert "Such as de, en." in text


@pytest.mark.parametrize("key", list(keys_of()))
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
