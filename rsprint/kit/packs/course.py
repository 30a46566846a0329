"""A class's course: which pictures and tasks each week has, for the pupils' age."""

from collections.abc import Set as AbstractSet
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from rsprint import limits
from rsprint.errors import InputError, refusal
from rsprint.inputs.findings import Findings
from rsprint.inputs.sources import Uploads
from rsprint.kit.project import Project
from rsprint.kit.puzzles import selection
from rsprint.kit.puzzles.tasks import plan_of
from rsprint.kit.request import unwatched
from rsprint.messages import Message
from rsprint.pencil.ids import task_id
from rsprint.pencil.series import series
from rsprint.pencil.task import DOTS_TILES, KINDS
from rsprint.settings.files.language import bundled_words
from rsprint.settings.model import Pack, Tangram

# By age: how far along the library's pictures the course begins and ends, as shares.
_SPANS = {
    6: (0, 0.28),
    7: (0, 0.42),
    8: (0.08, 0.56),
    9: (0.16, 0.68),
    10: (0.24, 0.8),
    11: (0.3, 0.9),
    12: (0.32, 1),
}
_YOUNGEST = min(_SPANS)
_RISE = 3  # stages, over a course; a year of age is one
_GRADE_FROM = {2: 3.5, 3: 7}  # the stage


class Week(NamedTuple):
    number: int
    lesson: str  # as the language's words call it
    tasks: list[str]  # their ids


def pictures_for(project: Project) -> dict[str, object]:
    """The default for the figures: evenly spaced, from easy to hard. None if any are chosen."""
    wish, course = project.settings.tangram, project.settings.pack
    if wish.figures or wish.generate or wish.grade or wish.kind or wish.tiles:
        return {}
    ladder = _ladder()
    count = min(len(ladder), max(2, course.weeks) * wish.count)
    start, end = (round(share * len(ladder)) for share in _SPANS[course.age])
    length = max(end - start, count)
    start = min(start, len(ladder) - length)
    chosen = (ladder[start + step * length // count] for step in range(count))
    return {"tangram.figures": list(chosen)}


@lru_cache(maxsize=1)
def _ladder() -> tuple[str, ...]:
    """The ids of the library's pictures, from easy to hard."""
    walk = Tangram(week=1)
    figures = selection.named_figures(walk, {}, bundled_words("en"), Findings(Uploads({})))
    puzzles = selection.in_order(selection.solved(figures, unwatched), walk)
    return tuple(str(puzzle.figure.id) for puzzle in puzzles)


def weeks_of(project: Project) -> list[Week]:
    """One series runs through all weeks, so that no task comes twice."""
    count = project.settings.pack.weeks
    wishes = (
        project.with_defaults(_tasks_in(index, project.settings.pack)) for index in range(count)
    )
    plans = [plan_of(each.settings.worksheets) for each in wishes]
    whole = [recipe for plan in plans for recipe in plan]
    if len(whole) > limits.SERIES:
        raise _too_many(project)
    supply = islice(series(whole, project.settings.worksheets.seed), len(whole))
    tasks = iter(project.progress(supply, len(whole), Message("Tasks")))
    weeks, known = [], set[str]()
    for index, plan in enumerate(plans):
        own = sorted(islice(tasks, len(plan)), key=lambda task: KINDS.index(task.recipe.kind))
        if len(own) < len(plan):
            raise _too_many(project)
        kinds = {recipe.kind for recipe in plan}
        lesson = _lesson(index, count, kinds - known)
        weeks.append(Week(index + 1, lesson, [task_id(task.recipe) for task in own]))
        known |= kinds
    return weeks


def _tasks_in(index: int, course: Pack) -> dict[str, object]:
    """Dot tasks grow from week to week. Scoring joins them after a third, and moves after two."""
    along = index / max(1, course.weeks - 1)
    stage = course.age - _YOUNGEST + _RISE * along
    kinds = min(1 + int(len(KINDS) * along), len(KINDS) - (course.age == _YOUNGEST))
    return {
        "worksheets.kind": KINDS[:kinds],
        "worksheets.tiles": min(DOTS_TILES[-1], DOTS_TILES[0] + round(stage)),
        "worksheets.grade": 1 + sum(stage >= least for least in _GRADE_FROM.values()),
    }


def _too_many(project: Project) -> InputError:
    message = Message("there are not enough such tasks for all weeks: ask for fewer")
    return refusal(project.place_of("worksheets.count", "pack.weeks"), message)


def _lesson(index: int, count: int, new_kinds: AbstractSet[str]) -> str:
    if index == 0:
        return "tiles"
    if "score" in new_kinds:
        return "angles"
    if "move" in new_kinds:
        return "best_place"
    if index == count - 1:
        return "game"
    return "matching" if index % 4 < 2 else "reasoning"
