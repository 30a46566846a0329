"""Chooses the tasks that the `worksheets` settings ask for, and converts them to plain data."""

from collections.abc import Mapping, Sequence
from functools import partial
from itertools import groupby, islice, zip_longest
from typing import Any

from msgspec.structs import replace

from rsprint import limits
from rsprint.errors import Where, input_error
from rsprint.game.tile import TILES
from rsprint.inputs.findings import Findings, quoted
from rsprint.kit.puzzles.data import tiles_data
from rsprint.kit.request import Progress, without_progress
from rsprint.messages import Choice, Message
from rsprint.pencil.dots import hardest_grade
from rsprint.pencil.ids import recipe_of, task_id
from rsprint.pencil.recipes import make_task
from rsprint.pencil.series import series, week_plan
from rsprint.pencil.task import GRADES, KINDS, Recipe, Task
from rsprint.settings.load import Override, note_ineffective, settings_from
from rsprint.settings.model import Worksheets

_TASKS_A_KIND = 6  # with the worked example, two full pages
SERIES_KEYS = ("kind", "count", "seed", "grade", "week", "tiles")


def find_tasks(overrides: Sequence[Override], findings: Findings) -> list[dict[str, Any]]:
    """Return the worksheet tasks for the given settings as plain data, without laying out pages."""
    settings, places = settings_from(overrides, findings)
    worksheets = checked(settings.worksheets, places, findings)
    findings.stop_if_faulty()
    return [task_data(*each) for each in chosen_tasks(worksheets, places, without_progress).items()]


def checked(worksheets: Worksheets, places: Mapping[str, Where], findings: Findings) -> Worksheets:
    """Check the `worksheets` settings, and return them with conflicts resolved.

    Task ids replace a series, unless the ids are in a file and an option asks for a series.
    """
    asked = [places[f"worksheets.{key}"] for key in SERIES_KEYS if f"worksheets.{key}" in places]
    options = [where for where in asked if where.origin != "file"]
    if worksheets.tasks and options and places["worksheets.tasks"].origin == "file":
        worksheets = replace(worksheets, tasks=())
    if worksheets.tasks:
        for where in options:
            findings.note(where, Message("this has no effect on tasks that are named by their ids"))
        for typed in (typed for typed in worksheets.tasks if not recipe_of(typed)):
            message = Message(
                "{id} is not a task's id: compare it with the corner of the printed task, which "
                "reads like D1-00042-13",
                id=quoted(typed),
            )
            findings.fault(typed.where, message)
    elif worksheets.week and worksheets.week * (count := len(plan_of(worksheets))) > limits.SERIES:
        message = Message(
            "week {week} is past the limit of {most:,} tasks in a series: write 1 to {last}",
            week=worksheets.week,
            most=limits.SERIES,
            last=limits.SERIES // count,
        )
        findings.fault(places["worksheets.week"], message)
    elif worksheets.tiles < len(TILES):
        _note_small_dots(worksheets, places, findings)
    return worksheets


def _note_small_dots(
    worksheets: Worksheets, places: Mapping[str, Where], findings: Findings
) -> None:
    if "dots" not in (worksheets.kind or KINDS):
        note_ineffective({"worksheets.tiles": Choice("worksheets.kind", "dots")}, places, findings)
    elif max(worksheets.grade, default=0) > (hardest := hardest_grade(worksheets.tiles)):
        message = Message(
            "dot tasks of {tiles} tiles go up to level {hardest}, and are printed at that",
            tiles=worksheets.tiles,
            hardest=hardest,
        )
        findings.note(places["worksheets.grade"], message)


def chosen_tasks(
    worksheets: Worksheets, places: Mapping[str, Where], progress: Progress
) -> dict[int, Task]:
    """Generate the worksheet tasks, and return them by their printed numbers.

    Tasks of one kind stay together unless `mixed` is set.
    """
    if worksheets.tasks:
        recipes = list(dict.fromkeys(filter(None, map(recipe_of, worksheets.tasks))))
        kinds = [recipe.kind for recipe in recipes]
        if not worksheets.mixed:
            recipes.sort(key=lambda recipe: kinds.index(recipe.kind))
        return dict(
            enumerate(map(make_task, progress(recipes, len(recipes), Message("Tasks"))), start=1)
        )
    plan = plan_of(worksheets)
    needed = (worksheets.week or 1) * len(plan)
    tasks = list(progress(islice(series(plan, worksheets.seed), needed), needed, Message("Tasks")))
    if len(tasks) < needed:
        advice = Message("ask for fewer")
        if weeks := len(tasks) // len(plan):
            advice = Message("the last whole week is {week}", week=weeks)
        message = Message(
            "there are only {found} such tasks of the {needed} needed: {advice}",
            found=len(tasks),
            needed=needed,
            advice=advice,
        )
        raise input_error(places.get("worksheets.week", Where()), message)
    week = tasks[-len(plan) :]
    return dict(
        enumerate(_in_turn(week) if worksheets.mixed else week, start=needed - len(plan) + 1)
    )


def _in_turn(tasks: Sequence[Task]) -> list[Task]:
    """Return the tasks interleaved by kind, so that every page has all kinds."""
    by_kind = (list(own) for _, own in groupby(tasks, lambda task: task.recipe.kind))
    return [task for row in zip_longest(*by_kind) for task in row if task]


def plan_of(worksheets: Worksheets) -> list[Recipe]:
    kinds = list(dict.fromkeys(worksheets.kind or KINDS))
    grades = sorted(set(worksheets.grade or GRADES))
    return week_plan(
        kinds, grades, worksheets.count or _TASKS_A_KIND * len(kinds), worksheets.tiles
    )


def task_data(number: int, task: Task) -> dict[str, Any]:
    left, top = map(min, zip(*(p for tile in task.tiles for p in tile.corners), strict=True))
    listed = partial(tiles_data, origin=(left, top))
    kind, grade = task.recipe[:2]
    data = {"number": number, "kind": kind, "id": task_id(task.recipe), "grade": grade}
    if kind == "dots":
        return data | {
            "tiles": listed(task.uncoloured),
            "stock": list(task.stock),
            "answer": listed(task.tiles),
        }
    *table, tile = listed(task.tiles)
    hand = {"hand": task.last.name} if kind == "move" else {}
    return data | {"tiles": table, **hand, "tile": tile, "points": task.score.points}
