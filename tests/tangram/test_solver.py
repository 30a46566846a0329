from collections import Counter
from pathlib import Path
from random import Random

import pytest

import rsprint
from rsprint.game.lattice import neighbours
from rsprint.tangram.shape import at_origin, parse_shape, poses, shape_rows
from rsprint.tangram.solver import count_solutions
from support.cases import FIGURES, TILE_NAMES
from support.checker import brute_force, check_solution, covers, triangles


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
    assert {count_solutions(pose) for pose in poses(shape)} == {16}
    assert len({solve(shape_rows(pose))["grade"] for pose in poses(shape)}) == 1


@pytest.mark.parametrize(
    ("rows", "reason"),
    [
        (["^v^v"], "wrong area: it has 4 triangles"),
        ([".^v^v^v^v^.", "^v^v^v^v^v^"], "11 triangles point up and 9 down"),
        (["^v^v^v^v^v^v^v^v^..v^v"], "no cover"),
        (["^v^v^v^v^v", "v^v^v^v^v^"], "no matching of the dots"),
    ],
)
def test_says_why_there_is_no_solution(rows, reason):
    assert reason in solve(rows)["reason"]


@pytest.mark.parametrize("fault", ["dot", "flip", "gap"])
def test_the_checker_refuses_a_wrong_solution(fault):
    found = solve([".^v^v^v^v^v", "^v^v^v^v^v."])
    tile = found["solution"][4]
    if fault == "dot":
        tile["dots"] = tile["dots"].translate(str.maketrans("BR", "RB"))
    elif fault == "flip":
        tile["corners"][1::2] = tile["corners"][3::-2]
    else:
        found["solution"].remove(tile)
    with pytest.raises(AssertionError):
        check_solution(found["shape"], found["solution"])
