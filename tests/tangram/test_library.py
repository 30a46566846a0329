import shutil
import string
from collections import Counter
from pathlib import Path

import pytest

import rsprint
from rsprint.inputs.bundled import FIGURES
from rsprint.inputs.typed import key_form
from rsprint.settings.files.language import bundled_words
from rsprint.sheets.tile.illustrations import TANGRAM_EXAMPLE
from support.checker import brute_force, check_solution, is_one_piece, pose_free

FILES = sorted(FIGURES.rglob("*.yaml"))


@pytest.fixture(scope="module")
def library():
    return rsprint.solve("all")


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_each_figure_is_proved(path):
    (figure,) = rsprint.solve(path.stem, clues=True)
    rows = figure["shape"]
    assert is_one_piece(rows)
    used = check_solution(rows, figure["solution"])
    if figure["tiles"] <= 10:
        assert figure["solutions"] == sum(1 for _ in brute_force(rows))
        assert list(brute_force(rows, figure["clues"])) == [used]
        assert len(figure["clues"]) <= 5
    assert figure["name"] != path.stem
    assert key_form(path.stem) in bundled_words("de").figures
    # As a user's file, it is also held to the rules for details.
    assert rsprint.solve(shutil.copy(path, "."))[0]["shape"] == rows


def test_no_two_figures_are_alike():
    # The only 8 that can be laid is the snowman, turned.
    figures = rsprint.solve(*(path for path in FILES if path.stem != "number-8"))
    shapes = [pose_free(figure["shape"]) for figure in figures]
    assert len(set(shapes)) == len(shapes)
    assert len({path.stem for path in FILES}) == len(FILES)
    assert pose_free(TANGRAM_EXAMPLE) not in shapes, "the rules would give a solution away"


def test_the_collections(cli):
    def listed(line):
        return {entry["id"]: entry["tiles"] for entry in cli(f"figures list {line} --json").json}

    graded, starter, big, alphabet, expert = map(
        listed, ("", "starter", "big", "alphabet", "expert")
    )
    assert graded.keys().isdisjoint(expert)
    assert set(graded.values()) == {9, 10}
    assert (len(starter), set(starter.values())) == (24, set(range(2, 9)))
    assert len(big) >= 12
    assert 10 < min(big.values()) < max(big.values()) == 60
    assert sorted(name[-1] for name in alphabet) == list(string.digits + string.ascii_lowercase)
    assert {*graded, *starter, *big, *alphabet, *expert} == {path.stem for path in FILES}
    assert listed("--tiles 3") == {name: 3 for name in starter if starter[name] == 3}


def test_a_users_older_file_or_folder_keeps_its_name(cli):
    Path("big").mkdir()
    assert len(cli("figures list big --json").json) > 11, "a folder without figures hides nothing"
    for name in ("owl.yaml", "big/worm.yaml", "letter-b.yaml"):
        Path(name).write_text("name: Mine\nshape: ^v^v^v^v^v^v^v^v^v^v")
    result = cli("figures solve owl big --json")
    assert [entry["name"] for entry in result.json] == ["Mine", "Mine"]
    assert "your own owl.yaml is used" in result.err
    assert cli("tangram --word B --format pdf").err.startswith("Done")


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


def test_ids_keep_naming_the_same_figures():
    """Add a line to printed_ids.txt for a new figure. Never change or remove one."""
    lines = (Path(__file__).parent / "printed_ids.txt").read_text().splitlines()
    known = {name: rows for name, *rows in map(str.split, lines)}
    assert {figure["id"]: figure["shape"] for figure in rsprint.solve(*known)} == known
    assert {path.stem for path in FILES} <= set(known)
