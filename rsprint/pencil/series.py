"""Generates a weekly series of tasks in which none is repeated."""

from collections.abc import Iterator, Sequence
from itertools import cycle, takewhile

from rsprint.game.board import BRIDGE_POINTS
from rsprint.game.tile import TILES
from rsprint.pencil.dots import hardest_grade
from rsprint.pencil.ids import NUMBERS
from rsprint.pencil.recipes import examples, make_task
from rsprint.pencil.score import is_bridge
from rsprint.pencil.task import Kind, Recipe, Task
from rsprint.seeded_random import SeededRandom

# Tries for one task, after which the supply counts as used up.
PATIENCE = 500


def week_plan(
    kinds: Sequence[Kind], grades: Sequence[int], count: int, tiles: int = len(TILES)
) -> list[Recipe]:
    """Return one week's recipes, shared evenly among the kinds and rising through the grades."""
    plan = []
    for index, kind in enumerate(kinds):
        share = len(range(index, count, len(kinds)))
        size = tiles if kind == "dots" else len(TILES)
        own = sorted({min(grade, hardest_grade(size)) for grade in grades})
        plan += [Recipe(kind, own[step * len(own) // share], 0, size) for step in range(share)]
    return plan


def series(plan: Sequence[Recipe], seed: int) -> Iterator[Task]:
    """Yield distinct tasks that follow the weekly plan over and over, until no more are found."""
    rng = SeededRandom(seed)
    sizes = {(recipe.kind, recipe.tiles) for recipe in plan}
    seen = {task.likeness() for each in sizes for task in examples(*each)}
    scores: list[Task] = []
    for kind, grade, _, tiles in cycle(plan):
        recipes = (Recipe(kind, grade, rng.below(NUMBERS), tiles) for _ in range(PATIENCE))
        tasks = _varied(recipes, scores[-3:]) if kind == "score" else map(make_task, recipes)
        for task in tasks:
            if (likeness := task.likeness()) not in seen:
                break
        else:
            return
        seen.add(likeness)
        if kind == "score":
            scores.append(task)
        yield task


def _varied(recipes: Iterator[Recipe], before: Sequence[Task]) -> Iterator[Task]:
    """Yield scoring tasks that differ in points from the last, with a bridge in every four."""
    since_bridge = len(list(takewhile(lambda task: not task.score.bridge, reversed(before))))
    taken = {task.score.points for task in before[-1:]}
    for recipe in recipes:
        if is_bridge(recipe.number):
            if BRIDGE_POINTS not in taken:
                yield make_task(recipe)
        elif since_bridge < 3:
            task = make_task(recipe)
            blocks_bridge = since_bridge == 2 and task.score.points == BRIDGE_POINTS
            if task.score.points not in taken and not blocks_bridge:
                yield task
