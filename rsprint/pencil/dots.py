"""Generates dot tasks, in which the child colours dots so that each tile appears once."""

from rsprint.game.board import Board
from rsprint.game.lattice import Point
from rsprint.game.tile import TILES, Laid, dots_at
from rsprint.pencil.play import MIDDLES, is_small, nearest
from rsprint.pencil.rules import grade_of
from rsprint.pencil.task import OPEN, Recipe, Task
from rsprint.seeded_random import SeededRandom
from rsprint.tangram.shape import outlines

# By grade, for ten tiles: the fewest and the most points to colour, the fewest tiles that are
# finished from the start, and the most open dots on one tile.
_OPEN_POINTS = {1: (4, 5), 2: (6, 8), 3: (8, 12)}
_FINISHED = {1: 4, 2: 2, 3: 0}
_MOST_OPEN = {1: 2, 2: 3, 3: 4}
_TRIES_A_FIGURE = 6
_FEWEST_FOR_PAIRS = 8  # tiles; with fewer, an easier rule nearly always serves as well


def hardest_grade(tiles: int) -> int:
    return 3 if tiles >= _FEWEST_FOR_PAIRS else 2


def dots_task(recipe: Recipe, rng: SeededRandom) -> Task:
    while True:
        tiles = _figure(recipe.tiles, rng)
        for _ in range(_TRIES_A_FIGURE if tiles else 0):
            if open_points := _opened(tiles, recipe.grade, rng):
                return Task(recipe, tiles, open_points)


def _figure(count: int, rng: SeededRandom) -> tuple[Laid, ...]:
    """Return a random compact arrangement of `count` tiles without holes, or () if it fails."""
    middle = rng.pick(MIDDLES)
    first, *left = rng.shuffled(TILES)[:count]
    board = Board().lay(Laid(middle, first))
    while left:
        moves = [move for name in left[:3] for move in board.moves(name)]
        if not moves:
            return ()
        move = rng.pick(nearest(moves, middle)[:2])
        board = board.lay(move)
        left.remove(move.name)
    is_whole = len(outlines(frozenset(board.cells()))) == 1
    return board.tiles if is_whole and is_small(board.tiles) else ()


def _opened(tiles: tuple[Laid, ...], grade: int, rng: SeededRandom) -> frozenset[Point] | None:
    """Choose points to leave blank so that the task has the given grade, or return None."""
    places, stock = [tile.corners for tile in tiles], tuple(tile.name for tile in tiles)
    # The figures for ten tiles shrink with the task.
    fewest, most = (max(2, n * len(tiles) // len(TILES)) for n in _OPEN_POINTS[grade])
    finished = _FINISHED[grade] * len(tiles) // len(TILES)
    given = dots_at(tiles)
    opened: set[Point] = set()
    hardest = 0
    for point in rng.shuffled(given):
        open_dots = [len((opened | {point}).intersection(place)) for place in places]
        if open_dots.count(0) < finished or max(open_dots) > _MOST_OPEN[grade]:
            continue
        if needed := grade_of(places, given | {point: OPEN}, stock, grade):
            given[point], hardest = OPEN, needed
            opened.add(point)
            if len(opened) == most:
                break
    return frozenset(opened) if hardest == grade and len(opened) >= fewest else None
