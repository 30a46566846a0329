from itertools import pairwise
from pathlib import Path
from zlib import crc32

import pytest

import rsprint
from rsprint.game.tile import Laid, swapped
from rsprint.kit.puzzles.tasks import task_data
from rsprint.pencil import series
from rsprint.pencil.ids import recipe_of, task_id
from rsprint.pencil.play import MIDDLES, open_game
from rsprint.pencil.recipes import examples, make_task
from rsprint.pencil.task import GRADES, KINDS, Recipe
from rsprint.seeded_random import SeededRandom
from support.task_checker import check_task, is_bridge, read, same_task

PRINTED = [*map(str.split, (Path(__file__).parent / "printed_ids.txt").read_text().splitlines())]


def bridges(tasks):
    return [is_bridge(read(task["tiles"]), read([task["tile"]])[0][0]) for task in tasks]


@pytest.mark.parametrize("grade", GRADES)
@pytest.mark.parametrize("kind", KINDS)
def test_a_sample_is_proved(kind, grade):
    tasks = rsprint.tasks(12, kind=kind, grade=grade, seed=5)
    assert [(task["kind"], task["grade"]) for task in tasks] == [(kind, grade)] * 12
    for task in tasks:
        check_task(task)


@pytest.mark.parametrize("tiles", range(3, 10))
def test_small_dot_tasks_are_proved_and_reprint_from_their_ids(tiles):
    tasks = rsprint.tasks(12, kind="dots", tiles=tiles, seed=tiles)
    assert {task["grade"] for task in tasks} == ({1, 2, 3} if tiles > 7 else {1, 2})
    assert len({same_task(task) for task in tasks}) == 12
    for task in tasks:
        check_task(task)
        assert len(task["stock"]) == tiles
        assert task_data(task["number"], make_task(recipe_of(task["id"].lower()))) == task


def test_a_level_that_small_tasks_lack_gets_a_note_and_names_no_task(cli):
    result = cli("worksheets --kind dots --tiles 4 --grade 3 --count 1 --json --format pdf")
    assert ("go up to level 2" in result.err, result.json[0]["grade"]) == (True, 2)
    assert recipe_of(task_id(Recipe("dots", 3, 1, 4))) is None
    assert "write 3 to 10" in cli("worksheets --tiles 2").err
    assert "has no effect without" in cli("worksheets --kind score --tiles 4 --count 1").err


@pytest.mark.parametrize("tiles", [4, 10])
@pytest.mark.parametrize("kind", KINDS)
def test_the_examples_are_proved(kind, tiles):
    for task in examples(kind, tiles):
        check_task(task_data(0, task))


@pytest.mark.parametrize(
    ("kind", "spoil", "fault"),
    [
        ("dots", lambda t: {"grade": 1}, "get stuck"),
        ("dots", lambda t: {"grade": 3}, "easier rules"),
        (
            "dots",
            lambda t: {"answer": [e | {"dots": swapped(e["dots"])} for e in t["answer"]]},
            "only",
        ),
        ("score", lambda t: {"points": t["points"] + 1}, "wrong points"),
        ("score", lambda t: {"tiles": [*t["tiles"], t["tile"]]}, "illegal"),
        ("move", lambda t: {"hand": "RRRR" if t["hand"] == "BBBB" else "BBBB"}, "only best"),
    ],
)
def test_the_checker_notices(kind, spoil, fault):
    (task,) = rsprint.tasks(1, kind=kind, grade=2)
    with pytest.raises(AssertionError, match=fault):
        check_task(task | spoil(task))


def test_the_first_grade_of_dots_is_gentle():
    for task in rsprint.tasks(30, kind="dots", grade=1):
        empty = [tile["dots"].count("?") for tile in task["tiles"]]
        assert empty.count(0) >= 4
        assert max(empty) <= 2


def test_a_tile_of_one_colour_opens_only_as_the_second_try():
    firsts = [
        next(open_game(SeededRandom(seed), MIDDLES[0]))[0].tiles[0].dots for seed in range(1000)
    ]
    assert 5 < sum(len(set(dots)) == 1 for dots in firsts) < 50  # 200 without the rule


def test_scores_vary_also_across_weeks():
    weeks = (rsprint.tasks(20, kind="score", grade=1, week=week) for week in (1, 2))
    tasks = [task for week in weeks for task in week]
    found = bridges(tasks)
    assert all(len(set(found[i : i + 4])) == 2 for i in range(len(found) - 3))
    assert all(one["points"] != other["points"] for one, other in pairwise(tasks))


def test_some_best_moves_are_bridges():
    assert any(bridges(rsprint.tasks(20, kind="move", grade=2)))


def test_the_count_is_shared_and_the_grades_rise():
    plan = [f"{task['kind'][0]}{task['grade']}" for task in rsprint.tasks(7, kind=["move", "dots"])]
    assert plan == ["m1", "m1", "m2", "m3", "d1", "d2", "d3"]


def test_weeks_are_numbered_on_with_no_task_twice(monkeypatch):
    monkeypatch.setattr(series, "NUMBERS", 40)  # so that chance alone would repeat
    tasks = [t for week in (1, 2, 3) for t in rsprint.tasks(10, kind="move", grade=1, week=week)]
    assert [task["number"] for task in tasks] == list(range(1, 31))
    assert len(set(map(same_task, tasks))) == 30


def test_a_week_beyond_the_supply_is_refused(cli, monkeypatch):
    monkeypatch.setattr(series, "NUMBERS", 7)
    monkeypatch.setattr(series, "PATIENCE", 50)
    result = cli("worksheets --kind dots --grade 1 --count 3 --week 3")
    assert result.status == 2
    assert "only 7 such tasks of the 9 needed: the last whole week is 2" in result.err
    assert not Path("out").exists()


def test_no_series_holds_an_example(monkeypatch):
    monkeypatch.setattr(series, "make_task", lambda recipe: examples(recipe.kind)[0])
    monkeypatch.setattr(series, "PATIENCE", 2)
    assert next(series.series([Recipe("move", 2, 0)], 1), None) is None


@pytest.mark.parametrize("kind", KINDS)
def test_a_turned_and_swapped_task_counts_as_the_same(kind):
    task, other = (make_task(Recipe(kind, 1, number)) for number in (1, 2))
    tiles = tuple(
        Laid(tuple(((x - 3 * y) // 2 + 4, (x + y) // 2) for x, y in place), swapped(dots))
        for place, dots in task.tiles
    )
    assert task._replace(tiles=tiles).likeness() == task.likeness() != other.likeness()


def test_printed_ids_keep_their_tasks():
    """Never mend this list: people hold printed copies."""

    def digest(code):
        task = make_task(recipe_of(code))
        return f"{crc32(str(([*map(tuple, task.tiles)], sorted(task.open_points))).encode()):08x}"

    assert [[code, digest(code)] for code, _ in PRINTED] == PRINTED


@pytest.mark.parametrize(
    "typed", ["d1-00042-13", "D10004213", " d1 000 42 13 ", "DI–OOO42–l3", "#D1.00042_13"]
)
def test_an_id_is_read_forgivingly(typed):
    assert recipe_of(typed) == Recipe("dots", 1, 42)


def test_any_wrong_sign_or_swap_in_an_id_is_caught():
    code = task_id(Recipe("score", 2, 48213)).replace("-", "")
    slips = {code[:i] + sign + code[i + 1 :] for i in range(1, 9) for sign in "0123456789"}
    slips |= {code[:i] + code[i + 1] + code[i] + code[i + 2 :] for i in range(8)}
    slips |= {"D" + code[1:], "M" + code[1:], code[:-1], code + "0", ""}
    assert [slip for slip in slips if recipe_of(slip)] == [code]


def test_ids_reprint_their_tasks(cli):
    first = cli("worksheets --count 3 --grade 2 --seed 9 --format pdf --json").json
    assert first == rsprint.tasks(3, grade=2, seed=9)
    ids = ",".join(task["id"].lower() for task in first)
    again = cli(f"worksheets --tasks {ids} --seed 2 --format pdf --json")
    assert again.json == first
    assert "--seed: this has no effect" in again.err


def test_an_option_for_a_series_beats_ids_in_the_file(cli):
    line, file = "worksheets --format pdf --json", "worksheets: {tasks: D1-00042-13, count: 4}"
    assert [task["id"] for task in cli(line, file).json] == ["D1-00042-13"]
    assert len(cli(f"{line} --kind dots", file).json) == 4


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("--kind dot", "did you mean 'dots'?"),
        ("--grade 4", "1 to 3"),
        ("--count 0", "--count"),
        ("--count 1001", "--count"),
        ("--week 0", "--week"),
        ("--week 278", "past the limit of 5,000 tasks in a series: write 1 to 277"),
        ("--tasks D1-00042-14", "'D1-00042-14' is not a task's id"),
        ("--paper 100x100mm", "a task has no room"),
        ("--title 狐", "lacks"),
    ],
)
def test_bad_input_gets_an_error_and_no_file(cli, options, message):
    result = cli(f"worksheets {options}")
    assert (result.status, Path("out").exists()) == (2, False)
    assert message in result.err
