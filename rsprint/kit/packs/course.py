"""Chooses each week's pictures and tasks for a class's course, by the pupils' age.

A week's contents never depend on how many weeks are printed. So a later term goes on from any
earlier one, and what a class has had must stay as it is.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from rsprint import limits
from rsprint.errors import InputError, input_error
from rsprint.inputs.findings import Findings
from rsprint.inputs.sources import Uploads
from rsprint.kit.packs.lessons import Lesson, lessons_for
from rsprint.kit.project import Project
from rsprint.kit.puzzles import selection
from rsprint.kit.puzzles.tasks import plan_of
from rsprint.kit.request import without_progress
from rsprint.messages import Message
from rsprint.pencil.series import series
from rsprint.pencil.task import DOTS_TILES, KINDS, Task
from rsprint.settings.files.language import bundled_words
from rsprint.settings.model import FIRST_TERM_WEEKS, Tangram
from rsprint.tangram.puzzle import Puzzle
from rsprint.tangram.shape import canonical

# For each age, where the course starts and ends in the pictures sorted by difficulty, as fractions.
_SPANS = {
    6: (0, 0.28),
    7: (0, 0.42),
    8: (0.08, 0.56),
    9: (0.16, 0.68),
    10: (0.24, 0.8),
    11: (0.3, 0.9),
    12: (0.32, 1),
}
_YOUNGEST, _OLDEST = min(_SPANS), max(_SPANS)
_YEARS_AHEAD = 3  # later terms take pictures up to the end of the span for pupils so much older
_RISE = 3  # how many stages of difficulty the first term rises; a year of age is one
_LATER_RISE = 0.25  # stages a week, after the first term
_GRADE_FROM = {2: 3.5, 3: 7}  # the stage at which each grade begins
_MOVES_FOR_THE_YOUNGEST = 9  # from this week on


class Week(NamedTuple):
    number: int
    lesson: Lesson
    tasks: list[Task]


def pictures_for(project: Project) -> list[str]:
    """Return the ids of the figures for all weeks up to the course's last.

    The list is empty if the user has chosen the figures.
    """
    tangram, course = project.settings.tangram, project.settings.pack
    if tangram.figures or tangram.generate or tangram.grade or tangram.kind or tangram.tiles:
        return []
    first_term = _first_term(course.age, tangram.count)
    puzzles = first_term + _later_terms(first_term, course.age, tangram.count)
    # Two weeks at least, or the figures would not count as a series.
    needed = max(2, course.last_week) * tangram.count
    if needed > limits.FIGURES:
        raise _too_many(project, "tangram.count")
    puzzles += _generated(needed - len(puzzles), puzzles, project)
    return [str(puzzle.figure.id) for puzzle in puzzles[:needed]]


def _first_term(age: int, each_week: int) -> list[Puzzle]:
    """Return the first term's pictures for an age, evenly spaced from easy to hard."""
    ladder = _pictures_by_difficulty()
    count = min(len(ladder), FIRST_TERM_WEEKS * each_week)
    start, end = (round(share * len(ladder)) for share in _SPANS[age])
    length = max(end - start, count)
    start = min(start, len(ladder) - length)
    return [ladder[start + step * length // count] for step in range(count)]


def _later_terms(first_term: Sequence[Puzzle], age: int, each_week: int) -> list[Puzzle]:
    """Return the pictures that the first term left out, from the level of its last week on."""
    ladder, used = _pictures_by_difficulty(), {puzzle.figure.id for puzzle in first_term}
    end = round(_SPANS[min(_OLDEST, age + _YEARS_AHEAD)][1] * len(ladder))
    least = _level(first_term[-each_week:][0])
    return [each for each in ladder[:end] if each.figure.id not in used and _level(each) >= least]


def _level(puzzle: Puzzle) -> tuple[int, int]:
    """Return a puzzle's sort key: small figures first by size, and then the others by grade."""
    return puzzle.grade or 0, 0 if puzzle.grade else puzzle.tiles or 0


def _generated(count: int, before: Sequence[Puzzle], project: Project) -> list[Puzzle]:
    """Generate new figures that are about as hard as the hardest of the given ones."""
    if count <= 0:
        return []
    hardest = max(puzzle.grade or 1 for puzzle in before)
    grades = tuple(range(max(1, hardest - 1), hardest + 1))
    tangram = Tangram(generate=count, grade=grades, seed=project.settings.tangram.seed)
    known = {canonical(puzzle.figure.shape) for puzzle in _pictures_by_difficulty()}
    return selection.new_puzzles(tangram, project.look.words, project.progress, range(1, 2), known)


@lru_cache(maxsize=1)
def _pictures_by_difficulty() -> tuple[Puzzle, ...]:
    """Return the library's pictures, from easy to hard."""
    walk = Tangram(week=1)
    figures = selection.named_figures(walk, {}, bundled_words("en"), Findings(Uploads({})))
    return tuple(selection.in_order(selection.solved(figures, without_progress), walk))


def weeks_of(project: Project) -> list[Week]:
    """Return the lesson and tasks of each week to print, with no task repeated from week 1 on."""
    course = project.settings.pack
    # Some weeks more, since a rule may be taught ahead of the week that needs it.
    numbers = range(1, course.last_week + FIRST_TERM_WEEKS + 1)
    weekly_projects = (project.with_defaults(_tasks_in(number, course.age)) for number in numbers)
    plans = [plan_of(each.settings.worksheets) for each in weekly_projects]
    lessons, plans = lessons_for(plans, course.age), plans[: course.last_week]
    whole = [recipe for plan in plans for recipe in plan]
    if len(whole) > limits.SERIES:
        raise _too_many(project, "worksheets.count")
    supply = islice(series(whole, project.settings.worksheets.seed), len(whole))
    tasks = iter(project.progress(supply, len(whole), Message("Tasks")))
    weeks = []
    for number, plan, lesson in zip(numbers, plans, lessons, strict=False):
        own = sorted(islice(tasks, len(plan)), key=lambda task: KINDS.index(task.recipe.kind))
        if len(own) < len(plan):
            raise _too_many(project, "worksheets.count")
        weeks.append(Week(number, lesson, own))
    return weeks[course.first_week - 1 :]


def _tasks_in(week: int, age: int) -> dict[str, object]:
    """Return the default worksheet settings for a week and age.

    Dot tasks grow each week, scoring tasks start in week 3, and move tasks in week 5.
    """
    along = min(1, (week - 1) / (FIRST_TERM_WEEKS - 1))
    stage = age - _YOUNGEST + _RISE * along + _LATER_RISE * max(0, week - FIRST_TERM_WEEKS)
    is_too_young_for_moves = age == _YOUNGEST and week < _MOVES_FOR_THE_YOUNGEST
    kinds = min(1 + int(len(KINDS) * along), len(KINDS) - is_too_young_for_moves)
    return {
        "worksheets.kind": KINDS[:kinds],
        "worksheets.tiles": min(DOTS_TILES[-1], DOTS_TILES[0] + round(stage)),
        "worksheets.grade": 1 + sum(stage >= least for least in _GRADE_FROM.values()),
    }


def _too_many(project: Project, key: str) -> InputError:
    message = Message("there are not enough such tasks for all weeks: ask for fewer")
    return input_error(project.place_of(key, "pack.weeks", "pack.first_week"), message)
