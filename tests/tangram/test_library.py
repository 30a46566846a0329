from collections import Counter
from pathlib import Path

import pytest
import yaml

import rsprint
from rsprint.settings.bundled import names_in
from rsprint.settings.sources import FIGURES
from rsprint.sheets.rules import TANGRAM_EXAMPLE
from support.checker import brute_force, check_solution, is_one_piece, pose_free


@pytest.fixture(scope="module")
def library():
    return rsprint.solve("all")


@pytest.mark.parametrize("name", names_in(FIGURES))
def test_each_figure_is_proved(name):
    (figure,) = rsprint.solve(name, clues=True)
    rows = figure["shape"]
    assert is_one_piece(rows)
    used = check_solution(rows, figure["solution"])
    assert figure["solutions"] == sum(1 for _ in brute_force(rows))
    assert list(brute_force(rows, figure["clues"])) == [used]
    assert len(figure["clues"]) <= 5
    assert set(yaml.safe_load((FIGURES / f"{name}.yaml").read_bytes())["name"]) == {"en", "de"}


def test_no_two_figures_are_alike(library):
    shapes = [pose_free(figure["shape"]) for figure in library]
    assert len(set(shapes)) == len(shapes) >= 60
    assert pose_free(TANGRAM_EXAMPLE) not in shapes, "the rules would give a solution away"


def test_the_library_has_every_kind_and_grade(library):
    kinds = Counter(figure["kind"] for figure in library)
    assert set(kinds) == {"animal", "object", "letter", "shape"}
    assert len(library) - kinds["shape"] >= 30
    assert sum(figure["any_nine"] for figure in library) >= 10
    assert {figure["grade"] for figure in library} == {1, 2, 3, 4, 5}


def test_grades_do_not_follow_from_the_number_of_solutions_alone(library):
    ten = [figure for figure in library if figure["tiles"] == 10]
    assert any(
        a["solutions"] > b["solutions"] and a["grade"] > b["grade"] for a in ten for b in ten
    )


def test_the_booklet():
    booklet = rsprint.solve("booklet")
    assert len({figure["id"] for figure in booklet}) == 24
    assert sum(figure["any_nine"] for figure in booklet) == 2
    assert {figure["grade"] for figure in booklet} == {1, 2, 3, 4, 5}


def test_ids_keep_naming_the_same_figures(library):
    """Add a line to printed_ids.txt for a new figure. Never change or remove one."""
    lines = (Path(__file__).parent / "printed_ids.txt").read_text().splitlines()
    known = {name: rows for name, *rows in map(str.split, lines)}
    assert {figure["id"]: figure["shape"] for figure in rsprint.solve(*known)} == known
    assert {figure["id"] for figure in library} <= set(known)
