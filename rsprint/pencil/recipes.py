"""From a recipe to its task."""

from rsprint.chance import Chance
from rsprint.pencil.dots import dots_task
from rsprint.pencil.move import move_task
from rsprint.pencil.score import score_task
from rsprint.pencil.task import Recipe, Task

_MAKERS = {"dots": dots_task, "score": score_task, "move": move_task}


def make_task(recipe: Recipe) -> Task:
    kind, grade, number = recipe
    return _MAKERS[kind](recipe, Chance(number * 10_000 + grade * 1000 + ord(kind[0])))
