import re
from pathlib import Path

import pytest

import rsprint
from rsprint.tangram import generator
from rsprint.tangram.code import shape_of_id
from support.checker import check_solution, is_one_piece, pose_free
from support.diagrams import same_shape, shape_of


@pytest.fixture(scope="module")
def hundred():
    return rsprint.generate(100, seed=3)


def test_figures_are_different_and_solvable(hundred):
    assert len({pose_free(figure["shape"]) for figure in hundred}) == 100
    for figure in hundred:
        assert is_one_piece(figure["shape"])
        check_solution(figure["shape"], figure["solution"])


def test_figures_are_symmetric_or_compact(hundred):
    for figure in hundred:
        rows, shape = figure["shape"], shape_of(figure["shape"])
        mirrors = (
            [row[::-1] for row in rows],
            [r.translate({94: "v", 118: "^"}) for r in rows[::-1]],
        )
        images = [shape_of(rows, 180), shape_of(rows, 120), *map(shape_of, mirrors)]
        assert any(same_shape(shape, image) for image in images) or shape.length < 16.1


def test_a_seed_gives_the_same_figures_on_any_machine():
    assert [figure["id"] for figure in rsprint.generate(3, seed=7)] == [
        "g-039ps-xkb4zv",
        "g-1wptp-8samvw",
        "g-00wew-zz30we",
    ]


def test_another_seed_gives_other_figures(hundred):
    assert rsprint.generate(5, seed=3) == hundred[:5] != rsprint.generate(5, seed=4)


@pytest.mark.parametrize("grade", range(1, 6))
def test_by_grade(grade):
    assert [figure["grade"] for figure in rsprint.generate(3, grade=grade)] == [grade] * 3


def test_nine_tiles_means_any_nine():
    assert all(f["any_nine"] and f["tiles"] == 9 for f in rsprint.generate(8, tiles=9))


def test_the_id_alone_gives_the_figure(hundred):
    assert rsprint.solve(*(figure["id"].upper() for figure in hundred[:30])) == hundred[:30]


def test_any_one_wrong_digit_is_noticed(hundred):
    code = hundred[0]["id"]
    for place in (i for i in range(2, len(code)) if code[i] != "-"):
        for digit in set("0123456789abcdefghjkmnpqrstvwxyz") - {code[place]}:
            assert shape_of_id(code[:place] + digit + code[place + 1 :]) is None


def test_a_request_that_cannot_be_met_ends_with_a_message(cli, monkeypatch):
    monkeypatch.setattr(generator, "PATIENCE", 2000)
    result = cli("figures generate --count 500 --tiles 9 --grade 5 --json")
    assert (result.status, result.out) == (1, "")
    assert "of the 500 asked for" in result.err


@pytest.mark.parametrize("tiles", range(3, 9))
def test_small_figures(tiles):
    figures = rsprint.generate(5, tiles=tiles)
    assert len({pose_free(figure["shape"]) for figure in figures}) == 5
    assert rsprint.solve(*(figure["id"] for figure in figures)) == figures
    for figure in figures:
        assert len(check_solution(figure["shape"], figure["solution"])) == tiles


def test_weeks_go_on_through_the_seeds_figures(cli, hundred):
    assert rsprint.generate(6, seed=3, week=4) == hundred[18:24]
    assert cli("figures generate --count 5 --seed 3 --week 2 --json").json == hundred[5:10]


def test_names_can_be_said_and_seldom_repeat(hundred):
    names = [figure["name"] for figure in hundred]
    assert all(re.fullmatch("[A-Z][a-z]+ [A-Z][aeiou]([^aeiou][aeiou]){2}", name) for name in names)
    assert len(set(names)) > 95


@pytest.mark.parametrize(
    ("options", "status", "message"),
    [
        ("--generate 4 --tiles 3 --week 3", 1, "the last whole week is 2"),
        ("--generate 100 --week 51", 2, "write 1 to 50"),
        ("--generate 1 --week 0", 2, "write 1 to"),
        ("--generate 1 --tiles 11", 2, "new figures take 3 to 10 tiles"),
        ("--generate 1 --tiles 5 --grade 2", 2, "have no level"),
        ("--tiles 61", 2, "write 2 to 60"),
    ],
)
def test_what_cannot_be_generated_gets_a_message_and_no_file(cli, options, status, message):
    result = cli(f"tangram {options}")
    assert (result.status, Path("out").exists()) == (status, False)
    assert message in result.err
