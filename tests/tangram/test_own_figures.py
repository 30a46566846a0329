import re
from pathlib import Path
from random import Random

import pytest

import rsprint
from rsprint.game.lattice import neighbours
from rsprint.tangram.repairs import repairs
from rsprint.tangram.shape import parse_shape, shape_rows
from support.checker import brute_force, check_solution, is_one_piece
from support.pages import texts


def saved(rows, more=""):
    Path("mine.yaml").write_text(f"{more}shape: |\n" + "".join(f"  {row}\n" for row in rows))
    return "mine.yaml"


@pytest.mark.parametrize(
    "rows",
    [
        ["^v^v"],
        ["..^...^..", "v^v^v^v^v", ".v^v^v^v."],
        ["^v..^v"],
        ["^v.." * 10],
        ["v^" + "." * 96 + "v^", *["."] * 97, "v^v^"],
    ],
)
def test_a_code_prints_the_same_shape_anywhere(cli, rows):
    (figure,) = rsprint.solve(saved(rows))
    code = figure["code"]
    for typed in (code, code.upper(), code.replace("-", "")):
        (again,) = rsprint.solve(typed)
        assert (again["shape"], again["code"], again["id"]) == (figure["shape"], code, code)
    slip = code[:-3] + ("7" if code[-3] != "7" else "8") + code[-2:]
    assert "mistyped" in cli(f"figures solve {slip}").err
    result = cli("figures solve mine.yaml")
    assert f"--figures {code}" in result.out
    assert ("pieces" in result.err) != is_one_piece(rows)


def test_only_solvable_figures_of_one_set_have_a_code():
    swan, owl, bee, bad = rsprint.solve("swan", "owl", "bee", saved(["^v^"]))
    assert [bool(each["code"]) for each in (swan, owl, bee, bad)] == [True, False, True, False]
    assert [bool(each["effort"]) for each in (swan, owl, bee, bad)] == [True, False, False, False]


def test_the_author_and_the_code_stand_beside_the_figure():
    name = saved(["^v^v^v"], "author: The {Foxes} <b>\n")
    settings = {"tangram": {"figures": name, "mats": True}, "starter": {"figures": name}}
    rsprint.make("tangram", "starter", settings=settings, formats="pdf")
    for document in ("challenges", "mats", "starter"):
        assert "by The {Foxes} <b>" in texts(f"out/{document}.pdf")[-1]
    assert rsprint.solve(name)[0]["code"] in texts("out/challenges.pdf")[-1]


def random_shape(random, size):
    cells = [(0, 0)]
    while len(cells) < size:
        cells = list(dict.fromkeys([*cells, random.choice(neighbours(random.choice(cells)))]))
    return parse_shape(shape_rows(frozenset(cells)))


@pytest.mark.parametrize("size", [1, 3, 7, 12, 19, 20, 21, 45, 121])
def test_repairs_are_near_and_can_be_solved(size):
    random, mended = Random(size), 0
    for shape in (random_shape(random, size) for _ in range(8)):
        (figure,) = rsprint.solve(saved(shape_rows(shape)), repair=True)
        found = repairs(shape) if figure["reason"] else []
        assert figure["repairs"] == list(map(shape_rows, found))
        distances = [len(shape ^ repair) for repair in found]
        assert distances == sorted(distances)
        assert max(distances, default=0) <= 4
        assert len(set(map(tuple, figure["repairs"]))) == len(found) <= 3
        for rows in figure["repairs"]:
            check_solution(rows, rsprint.solve(saved(rows))[0]["solution"])
            mended += 1
    assert mended


@pytest.mark.parametrize("seed", range(8))
def test_no_single_change_is_overlooked(seed):
    shape = random_shape(Random(seed), 9)
    cells = shape | {beside for cell in shape for beside in neighbours(cell)}
    near = any(any(brute_force(shape_rows(shape ^ {cell}))) for cell in cells)
    assert (len(shape ^ repairs(shape)[0]) == 1) == near


def test_the_terminal_draws_what_changed_or_says_that_nothing_helps(cli):
    result = cli(f"figures solve {saved(['^v^v^'])}")
    assert (result.status, result.out.count("shape: |")) == (1, 3)
    assert len(re.findall(r"(?<!\w)[#o](?![\w:])", result.out)) == 3
    hopeless = saved(["^.^.^.^.^.^"])
    assert "No repair was found within 4 triangles" in cli(f"figures solve {hopeless}").out
    assert cli(f"figures solve {hopeless} --repair --json").json[0]["repairs"] == []
    assert "repairs" not in cli(f"figures solve {hopeless} --json").json[0]
