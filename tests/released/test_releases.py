"""Holds the two promises to users against what each release wrote and answered.

A folder here is named after its commit, and never changes. `files` are as that release wrote or
read them, `answers` are what `commands.json` printed there, and `interface.json` its names.
"""

import inspect
import json
import math
import re
import shutil
from itertools import combinations
from pathlib import Path

import msgspec
import pytest
import typer

import rsprint
from rsprint.cli.app import app
from rsprint.inputs.findings import Findings
from rsprint.settings.files.language import bundled_words
from support.pages import texts
from support.paths import marks
from support.settings import load_settings

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/commands.json"))
# A figure is known by its id. These got names that a child can say, or a truer one.
RENAMED = {"9b531c5": ("g-", "tent")}

# From the rules in each one's language file.
OWN_WORDING = {"9b531c5": "Vollendet dein Kärtchen den Ring", "29724d5": "Winkel schließen"}


def read(path):
    return json.loads(path.read_bytes())


@pytest.fixture(params=RELEASES, ids=lambda path: path.name)
def release(request):
    shutil.copytree(request.param / "files", ".", dirs_exist_ok=True)
    return request.param


def differences(old, new, path=""):
    """Yield the path, old value and new value of every change. Added keys do not count."""
    if isinstance(old, dict) and isinstance(new, dict):
        for key in old:
            yield from differences(old[key], new.get(key, "(missing)"), f"{path}.{key}".lstrip("."))
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        for each in zip(old, new, strict=True):
            yield from differences(*each, path)
    elif old != new:
        yield path, old, new


def answers(cli, release):
    """Yield each command, with each entry that it gave then and the same entry now."""
    for name, line in read(release / "commands.json").items():
        old, new = read(release / f"answers/{name}.json"), cli(line).json
        if line.startswith("figures list"):  # the library may grow
            new = [entry for entry in new if entry["id"] in {each["id"] for each in old}]
        for pair in zip(old, new, strict=True):
            yield line, *pair


def sides_and_diagonals(face):
    return [round(math.dist(*pair), 2) for pair in combinations(face["corners"], 2)]


def test_every_answer_is_still_given_but_for_the_tiles_places(cli, release):
    for line, old, new in answers(cli, release):
        changed = {path for path, _, _ in differences(old, new)}
        if old.get("id", "").startswith(RENAMED.get(release.name, ())):
            assert changed <= {"name"}, line
        elif line.startswith("tiles"):  # the default margin moves them
            assert changed <= {"corners"}, line
            assert sides_and_diagonals(new) == pytest.approx(sides_and_diagonals(old), abs=0.011)
        else:
            assert changed == set(), line


def test_the_changelogs_step_puts_the_printed_tiles_where_they_were(cli, release):
    for path in map(Path, ("rsprint.yaml", "club.yaml")):
        if re.search("(?m)^margin: (?!6mm)", path.read_text("utf-8")):
            continue  # a margin of the user's own has always counted
        text = re.sub("(?m)^(margin|format):.*", "", path.read_text("utf-8"))
        path.write_text(f"{text}\nformat: 2\nmargin: 6mm\n", "utf-8")
    tiles = [each for each in answers(cli, release) if each[0].startswith("tiles")]
    assert tiles
    # A laser's panel is cut close around the tiles, whatever the margin.
    moved = {line for line, old, new in tiles if any(differences(old, new))}
    assert moved == {line for line, _, _ in tiles if "--cutter laser" in line}


def test_every_option_function_and_argument_is_still_there(release):
    offered = read(release / "interface.json")
    for line, options in offered["options"].items():
        command = typer.main.get_command(app)
        for word in line.split():
            command = command.commands[word]
        params = command.get_params(typer.Context(command))
        assert set(options) <= {flag for each in params for flag in each.opts + each.secondary_opts}
    assert all(getattr(rsprint, name) for name in offered["names"])
    for name, arguments in offered["arguments"].items():
        assert set(arguments) <= set(inspect.signature(getattr(rsprint, name)).parameters)
    assert rsprint.make("rules", formats="pdf")._fields == ("files", "printouts", "tiles", "notes")


# What reads differently now, with the value then and now. None stands for the same default as
# before, except in a book or a series. Nobody chose the margin of 6 that `init` wrote.
READ_DIFFERENTLY = [
    ("format", 1, 2),
    ("margin", 6, [15, 6]),
    ("tangram.week", 1, None),
    ("tangram.per_page", 6, None),
    ("tangram.hints", "silhouette", None),
    ("worksheets.week", 1, None),
    ("models.slicer", "prusa", None),
]


def test_settings_mean_what_they_meant(release):
    for name, old in read(release / "interface.json")["settings"].items():
        findings = Findings()
        new = msgspec.json.encode(load_settings(Path(name), [], findings).value, enc_hook=str)
        expected = list(READ_DIFFERENTLY)
        if old["margin"] != 6:
            expected.append(("margin", old["margin"], [old["margin"]] * 2))
        assert [each for each in differences(old, json.loads(new)) if each not in expected] == []
        assert findings.problems == []


def test_a_project_with_its_own_words_figures_and_template_prints_whole(release):
    kit = rsprint.make(config="club.yaml", out="new", formats="pdf")
    # Chosen figures stand in the first week of a series.
    first = rsprint.make(
        "tangram", config="club.yaml", settings={"tangram": {"week": 1}}, formats="pdf"
    )
    printed = " ".join(
        page for path in kit.files + first.files if path.suffix == ".pdf" for page in texts(path)
    )
    wanted = ("Żubry", "Lastkahn", "Schwan", "Turnier", "007", OWN_WORDING[release.name])
    assert [words for words in wanted if words not in printed] == []
    assert all(path.stem in printed for path in Path("mine").iterdir())


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("game", ["Score sheet", "Winner", "Turn", "points", "Sum", "Angle"]),
        ("race", ["Tangram race", "Figure", "Sum", "The first to finish"]),
        ("solo", ["Puzzle log", "Level", "Time", "Notes"]),
        ("tournament", ["Tournament", "Event", "Game 4", "Place", "16"]),
    ],
)
def test_copied_templates_print_whole(cli, release, name, words):
    assert cli(f"scores --template {name}.yaml --format pdf").status == 0
    assert [word for word in words if word not in texts("out/scores.pdf")[0]] == []


def test_the_output_record_still_tells_whose_a_file_is(cli, release):
    Path("out/rules.pdf").write_text("edited")
    assert cli("all --format pdf").status == 0
    assert [path.name for path in Path("out").glob("kept-*")] == ["kept-1-rules.pdf"]


def test_a_project_that_the_studio_saved_prints_whole():
    project = Path(__file__).parent / "29724d5/files/studio"
    kit = rsprint.make(config=project / "rsprint.yaml", formats="pdf")
    printed = {path.stem: " ".join(texts(path)) for path in kit.files}
    assert "Little wall" in printed["challenges"]
    assert "Foxes & Owls: 2026" in printed["rules"]
    assert all(words in printed["scores"] for words in ("Rummy night", "Bonus", "Owls"))
    assert b"/Subtype /Image" in Path("out/scores.pdf").read_bytes()


def test_a_figure_keeps_its_details():
    beetle = Path(__file__).parent / "29724d5/files/beetle.yaml"
    settings = {"starter": {"figures": [str(beetle)], "step": "silhouette"}}
    rsprint.make("starter", settings=settings, formats="pdf")
    round_ones = [m.area.envelope.area for m in marks("out/starter.pdf", 1) if m.curved and m.fill]
    for size in (0.42, 0.3):  # four spots of each
        assert round_ones.count(pytest.approx((35 * size) ** 2, rel=0.01)) == 4


def test_the_first_releases_german_gets_todays_words_in_german(cli):
    shutil.copy(Path(__file__).parent / "9b531c5/files/de.yaml", ".")
    result = cli("box --language de.yaml --format pdf")
    assert "missing, and come from the language de" in result.err
    printed = " ".join(texts("out/box.pdf"))
    assert bundled_words("de")("box_step_glue")[:20] in printed
    assert bundled_words("en")("box_step_glue")[:20] not in printed
