"""Large print: nothing under 16 pt but the credit, with larger tiles and diagrams."""

import math
import re
from itertools import groupby
from operator import attrgetter
from pathlib import Path

import pdfplumber
import pytest

import rsprint
from rsprint.inputs.bundled import bundled_languages, bundled_templates
from rsprint.settings.files.language import bundled_words
from support.diagrams import printed_tiles
from support.pages import check_text_is_whole_and_clear, runs, texts
from support.pictures import MM

LARGE = {"type_size": "large"}


def check_pages(kit, language="en"):
    """All text is whole, on the paper and clear of other text, and only the credit is small."""
    words = bundled_words(language)
    credits = [" ".join(words(key).split()) for key in ("credit", "credit_short")]
    for path in kit.files:
        for _, small in groupby((run for run in runs(path) if run.size < 16), attrgetter("page")):
            text = " ".join(" ".join(run.text for run in small).split())
            assert re.sub("|".join(map(re.escape, credits)), "", text).strip() == "", path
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


def test_a_long_title_stays_whole():
    title = "Sundays with the Red Foxes of Oak Lane"
    worksheets = {"count": 3, "title": title}
    settings = LARGE | {"title": title, "paper": "Letter", "worksheets": worksheets}
    kit = rsprint.make("box", "worksheets", settings=settings, formats="pdf")
    assert kit.notes == []
    check_pages(kit)
    assert all(title in " ".join(texts(path)) for path in kit.files)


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


def test_3d_tiles_that_had_to_be_smaller_say_what_box_they_need():
    kit = rsprint.make("models", settings=LARGE)
    assert any("side is 47.2 mm" in note and "tiles.side" in note for note in kit.notes)
    (guide,) = (path for path in kit.files if path.suffix == ".pdf")
    assert "for a side of 47.2 mm" in " ".join(texts(guide))


def test_a_class_has_no_note_about_a_choice_that_it_did_not_make():
    settings = LARGE | {"pack": {"weeks": 1}, "scores": {"entrants": 2}}
    assert [
        note for note in rsprint.make("class", settings=settings).notes if "a page" in note
    ] == []


def test_the_guide_keeps_the_files_names_whole_on_small_paper():
    rsprint.make("game", settings=LARGE | {"paper": "A5", "players": 1})
    guide = " ".join(texts("out/start-here.pdf"))
    assert ("1-card.pdf" in guide, "2-paper.pdf" in guide) == (True, True)


@pytest.mark.parametrize(
    ("part", "file"), [("rules", "rules"), ("tangram", "solutions"), ("starter", "starter")]
)
def test_the_diagrams_tiles_are_larger(part, file):
    def smallest_tile(settings):
        rsprint.make(part, settings=settings | {"tangram": {"figures": "booklet"}}, formats="pdf")
        return min(tile["area"].area for tile in printed_tiles(f"out/{file}.pdf", 1))

    assert smallest_tile(LARGE) > 1.25**2 * smallest_tile({})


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
    assert result.status == 2
    assert "choose a larger size, or turn large print off" in result.err


def test_large_print_is_not_blamed_for_a_sheet_that_is_too_small_anyway(cli):
    result = cli("scores --type-size large --size 70x70mm --binding 30mm")
    assert "change the template" in result.err
    assert "large print" not in result.err


@pytest.mark.parametrize(("command", "has_large_print"), [("standings", False), ("rules", True)])
def test_the_help_promises_large_type_only_where_there_is_some(cli, command, has_large_print):
    assert ("16 pt" in " ".join(cli(f"{command} --help").out.split())) == has_large_print
