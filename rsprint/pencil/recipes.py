"""Builds the task for a recipe, and the worked examples, whose numbers no id can name."""

from functools import lru_cache

from rsprint.game.tile import TILES
from rsprint.pencil.dots import dots_task
from rsprint.pencil.ids import NUMBERS
from rsprint.pencil.move import move_task
from rsprint.pencil.score import score_task
from rsprint.pencil.task import Kind, Recipe, Task
from rsprint.seeded_random import SeededRandom

_MAKERS = {"dots": dots_task, "score": score_task, "move": move_task}
# Grade and number, chosen for a low picture.
_CHOSEN: dict[Kind, list[tuple[int, int]]] = {
    "dots": [(1, 390)],
    "score": [(2, 223), (1, 8)],
    "move": [(2, 60)],
}
_SMALL_EXAMPLE = Recipe("dots", 1, NUMBERS + 5, 4)


@lru_cache(maxsize=256)
def make_task(recipe: Recipe) -> Task:
    kind, grade, number, tiles = recipe
    seed = number * 10_000 + grade * 1000 + ord(kind[0]) + (len(TILES) - tiles) * 10**10
    return _MAKERS[kind](recipe, SeededRandom(seed))


def examples(kind: Kind, tiles: int = len(TILES)) -> list[Task]:
    """Return the worked examples for a kind of task with the given number of tiles."""
    if kind == "dots" and tiles < len(TILES):
        return [_last_step(make_task(_SMALL_EXAMPLE))]
    tasks = [make_task(Recipe(kind, grade, NUMBERS + number)) for grade, number in _CHOSEN[kind]]
    return [_last_step(task) for task in tasks] if kind == "dots" else tasks


def _last_step(task: Task) -> Task:
    """Return a dot task with only one point left to colour, at which two tiles meet."""
    corners = [point for tile in task.tiles for point in tile.corners]
    point = min(point for point in task.open_points if corners.count(point) == 2)
    return task._replace(open_points=frozenset({point}))
