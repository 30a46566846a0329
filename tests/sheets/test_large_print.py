"""Large print: nothing under 16 pt but the credit, with larger tiles and diagrams."""

import math
from pathlib import Path

import pdfplumber
import pytest

import rsprint
from rsprint.inputs.bundled import bundled_languages, bundled_templates
from rsprint.settings.files.language import bundled_words
from support.pages import check_text_is_whole_and_clear, runs, texts
from support.pictures import MM

LARGE = {"type_size": "large"}


def check_pages(kit, language="en"):
    """All text is whole, on the paper and clear of other text, and only the credit is small."""
    words = bundled_words(language)
    credit_words = set(f"{words('credit')} {words('credit_short')}".split())
    for path in kit.files:
        assert {w for run in runs(path) if run.size < 16 for w in run.text.split()} <= credit_words
        check_text_is_whole_and_clear(path)


@pytest.mark.parametrize("language", bundled_languages())
@pytest.mark.parametrize(("paper", "backs"), [("A4", "duplex-long"), ("Letter", "fold")])
def test_the_game(language, paper, backs):
    settings = LARGE | {"language": language, "paper": paper, "tiles": {"backs": backs}}
    kit = rsprint.make("game", settings=settings)
    assert kit.notes == []
    check_pages(kit, language)


@pytest.mark.parametrize("language", bundled_languages())
@pytest.mark.parametrize(("paper", "mixed"), [("A4", True), ("Letter", False)])
def test_the_worksheets(language, paper, mixed):
    worksheets = {"count": 9, "mixed": mixed}
    settings = LARGE | {"language": language, "paper": paper, "worksheets": worksheets}
    check_pages(rsprint.make("worksheets", settings=settings, formats="pdf"), language)


@pytest.mark.parametrize("language", bundled_languages())
@pytest.mark.parametrize("template", bundled_templates())
def test_every_pad_loses_nothing(template, language):
    scores = {"template": template, "cover": True, "numbered": True}
    settings = LARGE | {"language": language, "paper": "Letter", "scores": scores}
    kit = rsprint.make("scores", settings=settings, formats="pdf")
    assert [note for note in kit.notes if "is split over" not in note] == []
    check_pages(kit, language)


def test_hints_mats_and_figures_with_a_code():
    tangram = {"figures": "swan", "generate": 1, "mats": True, "steps": True, "name_line": True}
    check_pages(rsprint.make("tangram", settings=LARGE | {"tangram": tangram}, formats="pdf"))


@pytest.mark.parametrize(
    ("settings", "side"),
    [
        ({}, 50),
        ({"tiles": {"side": 40}}, 40),
        ({"tiles": {"cutter": "cricut"}}, 49.2),
        ({"models": {"bed": 180}}, 47.2),
    ],
)
def test_tiles_are_50_mm_or_as_large_as_the_machine_allows_and_the_box_follows(settings, side):
    kit = rsprint.make("tiles", "box", settings=LARGE | settings, formats="pdf")
    assert math.dist(*kit.tiles[0]["corners"][:2]) == pytest.approx(side, abs=0.01)
    assert f"sides of {side} mm" in texts("out/box.pdf")[0]


def test_the_puzzles_pictures_are_larger():
    def tallest_shape(settings):
        tangram = {"figures": "booklet", "cover": False}
        rsprint.make("tangram", settings=settings | {"tangram": tangram}, formats="pdf")
        with pdfplumber.open("out/challenges.pdf") as pdf:
            return MM * max(each["height"] for each in pdf.pages[0].curves if each["fill"])

    assert tallest_shape(LARGE) > 1.25 * tallest_shape({})


def test_a_job_takes_it_from_the_shared_keys_and_says_what_has_none(cli):
    Path("rsprint.yaml").write_text("type_size: large")
    Path("evening.yaml").write_text("make: club\nscores: {entrants: 4}")
    assert "tournament has no large print" in cli("make").err
    assert "Fronts · Sheet 1 of 3" in texts("out/evening/1-card.pdf")[0]


def test_a_sheet_that_is_too_small_gets_an_error(cli):
    result = cli("scores --type-size large --size quarter")
    assert (result.status, "choose a larger size" in result.err) == (2, True)
