"""Chooses a lesson for each week of a course, to fit the pupils' age and that week's tasks."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import cycle
from typing import NamedTuple

from rsprint.pencil.task import Recipe
from rsprint.settings.model import FIRST_TERM_WEEKS
from rsprint.sheets.worksheets.instructions import RULE_WORDS

OLDER_FROM = 9  # years


class Lesson(NamedTuple):
    name: str  # its words are lesson_NAME, lesson_NAME_aim and lesson_NAME_steps
    new_rules: Sequence[str]  # the rules that this lesson must introduce


class _Syllabus(NamedTuple):
    opening: str
    game: str  # ends the first term
    teaching: Mapping[str, str]  # the lesson that teaches each rule, in the order to teach them
    practice: Sequence[str]  # the first three do not need the scoring rules


_YOUNGER = _Syllabus(
    "tiles",
    "game",
    {"place": "reasoning", "pairs": "pairs", "angle": "angles", "move": "best_place"},
    [
        "matching",
        "hidden",
        "sorting",
        "mirror",
        "bridges",
        "inventing",
        "describing",
        "race",
        "festival",
    ],
)
_OLDER = _Syllabus(
    "counting",
    "match",
    {"place": "proof", "pairs": "pairs", "angle": "degrees", "move": "strategy"},
    [
        "swapping",
        "covers",
        "setting",
        "chance",
        "mirror",
        "bridges",
        "inventing",
        "race",
        "festival",
    ],
)


def lessons_for(plans: Sequence[Sequence[Recipe]], age: int) -> list[Lesson]:
    """Return a lesson for each week's plan of tasks, from the first week on.

    A rule's lesson comes in the week that first needs the rule, or as shortly before as is free.
    """
    syllabus = _OLDER if age >= OLDER_FROM else _YOUNGER
    needed_in: dict[str, int] = {}
    for week, plan in enumerate(plans, start=1):
        for rule in _rules_for(plan):
            needed_in.setdefault(rule, week)
    # The game is scored, whatever the tasks are.
    needed_in["angle"] = min(needed_in.get("angle", FIRST_TERM_WEEKS), FIRST_TERM_WEEKS)

    names, taught_in = {1: syllabus.opening, FIRST_TERM_WEEKS: syllabus.game}, dict(needed_in)
    rules = [rule for rule in reversed(list(syllabus.teaching)) if rule in needed_in]
    for rule in rules:
        names.setdefault(needed_in[rule], syllabus.teaching[rule])
    for rule in (rule for rule in rules if syllabus.teaching[rule] not in names.values()):
        if free := [week for week in range(1, needed_in[rule]) if week not in names]:
            names[free[-1]], taught_in[rule] = syllabus.teaching[rule], free[-1]
    taught_in["bridge"] = taught_in["angle"]

    practice, order = cycle(syllabus.practice), (*RULE_WORDS, "angle", "bridge", "move")
    return [
        Lesson(
            names.get(week) or next(practice),
            [rule for rule in order if taught_in.get(rule) == week],
        )
        for week in range(1, len(plans) + 1)
    ]


def _rules_for(plan: Iterable[Recipe]) -> set[str]:
    rules: set[str] = set()
    for kind, grade, _, _ in plan:
        if kind == "dots":
            rules.update(RULE_WORDS[:grade])
        else:
            rules.update({"angle", "move"} if kind == "move" else {"angle"})
    return rules
