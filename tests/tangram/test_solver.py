import math
from collections import Counter
from pathlib import Path
from random import Random

import pytest

import rsprint
from rsprint.game.lattice import neighbours
from rsprint.tangram import search
from rsprint.tangram.covers import covers_of
from rsprint.tangram.shape import at_origin, parse_shape, poses, shape_rows
from rsprint.tangram.solver import Sweep
from rsprint.tangram.tally import HANDS, Tallies, names_in
from support.cases import FIGURES, TILE_NAMES
from support.checker import brute_force, check_solution, covers, on_lattice, triangles


def solve(rows, **options):
    Path("figure.yaml").write_text("shape: |\n" + "".join(f"  {row}\n" for row in rows))
    return rsprint.solve("figure.yaml", **options)[0]


def random_rows(seed, tiles):
    random, cells = Random(seed), [(0, 0), (0, 1)]
    while len(cells) < 2 * tiles:
        first = random.choice(neighbours(random.choice(cells)))
        second = random.choice(neighbours(first))
        if first not in cells and second not in cells:
            cells += [first, second]
    return shape_rows(at_origin(cells))


@pytest.mark.parametrize("case", FIGURES, ids=lambda case: case["name"])
def test_known_answers(case):
    found, without = solve(case["shape"]), case.get("solutions_without")
    assert found.get("solutions_without") == without
    assert found["solutions"] == (sum(without.values()) if without else case["solutions"])
    assert found["any_nine"] == case["name"].endswith(", any-nine")
    if found["solutions"]:
        check_solution(found["shape"], found["solution"])
    else:
        assert found["solution"] is found["grade"] is None
    if "covers" in case:
        assert len(list(covers(triangles(case["shape"])))) == case["covers"]


@pytest.mark.parametrize("tiles", [9, 10])
@pytest.mark.parametrize("seed", range(20))
def test_counts_equal_brute_force(seed, tiles):
    rows = random_rows(seed, tiles)
    found, expected = solve(rows, clues=True), list(brute_force(rows))
    assert found["solutions"] == len(expected)
    if tiles == 9:
        left_out = Counter(name for used in expected for name in set(TILE_NAMES) - used)
        assert found["solutions_without"] == {name: left_out[name] for name in TILE_NAMES}
    if expected:
        used = check_solution(rows, found["solution"])
        assert set(TILE_NAMES) - used == ({found["left_out"]} if tiles == 9 else set())
        assert list(brute_force(rows, found["clues"])) == [used]


@pytest.mark.parametrize(
    "rows",
    [
        ["^v^v^v^v^v..^v^v^v^v^v"],  # in two pieces
        ["^v^v^v^v^v.....", "..........v^v^v", "..........^v^v^"],  # touching at a corner
        ["^v^v^v^", "v^.^v^v", ".v^v.v^", "...^v.."],  # with holes
    ],
)
def test_odd_figures_equal_brute_force(rows):
    assert solve(rows)["solutions"] == len(list(brute_force(rows)))


def test_every_pose_has_the_same_count_and_grade():
    shape = parse_shape([".^v^v^v^v^v", "^v^v^v^v^v."])
    found = [solve(shape_rows(pose)) for pose in poses(shape)]
    assert {(each["solutions"], each["grade"]) for each in found} == {(16, found[0]["grade"])}


@pytest.mark.parametrize(
    ("rows", "reason"),
    [
        (["^v^v^"], "wrong area: it has 5 triangles"),
        (["^v"], "wrong area: it has 2 triangles"),
        (["^v" * 31, "v^" * 30], "wrong area: it has 122 triangles"),
        (["^v" * 15 + "^..v^v"], "cannot be covered"),
        ([".^v^v^v^v^.", "^v^v^v^v^v^"], "11 triangles point up and 9 down"),
        (["^v^v^v^v^v^v^v^v^..v^v"], "no cover"),
        (["^v^v^v^v^v", "v^v^v^v^v^"], "no matching of the dots"),
    ],
)
def test_says_why_there_is_no_solution(rows, reason):
    assert reason in solve(rows)["reason"]


@pytest.mark.parametrize("fault", ["dot", "flip", "gap", "twice"])
def test_the_checker_refuses_a_wrong_solution(fault):
    found = solve([".^v^v^v^v^v", "^v^v^v^v^v."])
    tile = found["solution"][4]
    if fault == "dot":
        tile["dots"] = tile["dots"].translate(str.maketrans("BR", "RB"))
    elif fault == "flip":
        tile["corners"][1::2] = tile["corners"][3::-2]
    elif fault == "twice":
        found["solution"] = [each | {"dots": "BBBB"} for each in found["solution"]]
    else:
        found["solution"].remove(tile)
    with pytest.raises(AssertionError):
        check_solution(found["shape"], found["solution"])


@pytest.mark.parametrize("tiles", range(2, 11))
@pytest.mark.parametrize("seed", range(2))
def test_every_solution_is_listed_once(seed, tiles):
    rows = random_rows(seed, tiles)
    found = solve(rows, all_solutions=True, clues=True)
    listed = found["all_solutions"]
    assert (found["tiles"], found["sets"], found["grade"] is None) == (tiles, 1, tiles < 9)
    assert found["solutions"] == len(listed) == len(set(map(str, listed)))
    used = Counter(frozenset(check_solution(rows, solution)) for solution in listed)
    assert used == Counter(brute_force(rows))
    assert found["solution"] in listed
    assert len(list(brute_force(rows, found["clues"]))) == 1


@pytest.mark.parametrize("stock", [TILE_NAMES[:6], TILE_NAMES[3:], TILE_NAMES[1:-1]])
def test_the_solver_counts_each_choice_of_tiles(stock):
    rows = ["^v^v^v^v"]
    expected = Counter(tuple(sorted(used)) for used in brute_force(rows) if used <= set(stock))
    choices = Sweep(covers_of(parse_shape(rows))).choices()
    assert {used: n for used, n in choices.items() if set(used) <= set(stock)} == expected != {}


def test_hands_of_one_size_never_share_a_slot():
    shift = Tallies(16).shift
    for hands in HANDS:
        assert len({sum(shift[name] for name in names_in(hand)) for hand in hands}) == len(hands)


def test_loose_tiles_do_not_overflow_the_count_and_are_not_listed():
    rows = ["^v.." * 10]
    assert solve(rows)["solutions"] == math.factorial(10) * 2**6  # six tiles have two readings
    with pytest.raises(rsprint.InputError, match="limit for listing"):
        solve(rows, all_solutions=True)


@pytest.mark.parametrize("tiles", [11, 19, 20, 21, 30, 47, 60])
@pytest.mark.parametrize("seed", range(4))
def test_big_figures_get_one_solution(seed, tiles):
    rows = random_rows(seed, tiles)
    found = solve(rows, clues=True, all_solutions=True)
    check_solution(rows, found["solution"])
    assert (found["tiles"], found["sets"]) == (tiles, math.ceil(tiles / 10))
    assert [found[key] for key in ("solutions", "grade", "clues", "all_solutions")] == [None] * 4


def test_none_found_is_not_called_unsolvable(cli, monkeypatch):
    monkeypatch.setattr(search, "COVERS_TRIED", 0)
    uncovered, open_case = solve(["^v" * 15 + "^..v^v"]), solve(["^v" * 20])
    assert (uncovered["solutions"], open_case["solutions"]) == (0, None)
    result = cli("tangram --figures figure.yaml")
    assert (result.status, Path("out").exists()) == (1, False)
    assert "was not solved: none found" in result.err


def test_solve_draws_the_figure_and_its_solution(cli):
    found = solve(["^v^", "v^v"])
    picture = cli("figures solve figure.yaml").out.split("\n\n")[2].splitlines()
    assert [line[:10].rstrip() for line in picture] == [
        "  +---+",
        " /. . .\\",
        "+       +",
        " \\. . ./",
        "  +---+",
    ]
    for tile in found["solution"]:
        for (x, y), dot in zip(on_lattice(tile), tile["dots"], strict=True):
            assert picture[2 * y][15 + 2 * x] == dot


def test_solve_marks_the_place_of_a_fault(cli):
    Path("gap.yaml").write_text("shape: |\n  ^v^v..^\n  .\n  .v\n")
    assert "/. . . ./   /X\\" in cli("figures solve gap.yaml").out
    Path("slip.yaml").write_text("shape: |\n  ^v^v\n  v^^^\n")
    assert "at 'v^[^]^'" in cli("figures solve slip.yaml").err
