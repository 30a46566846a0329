"""Colour the dots so that each of the ten tiles appears once."""

from rsprint.chance import Chance
from rsprint.game.board import Board
from rsprint.game.lattice import Point
from rsprint.game.tile import TILES, Laid, dots_at
from rsprint.pencil.play import MIDDLES, is_small, nearest
from rsprint.pencil.rules import grade_of
from rsprint.pencil.task import OPEN, Recipe, Task
from rsprint.tangram.shape import outlines

# By grade: the points to colour, the fewest tiles that are finished from the start, and the most
# open dots on one tile.
_OPEN_POINTS = {1: range(4, 6), 2: range(6, 9), 3: range(8, 13)}
_FINISHED = {1: 4, 2: 2, 3: 0}
_MOST_OPEN = {1: 2, 2: 3, 3: 4}
_TRIES_A_FIGURE = 6


def dots_task(recipe: Recipe, chance: Chance) -> Task:
    while True:
        tiles = _figure(chance)
        for _ in range(_TRIES_A_FIGURE if tiles else 0):
            if open_points := _opened(tiles, recipe.grade, chance):
                return Task(recipe, tiles, open_points)


def _figure(chance: Chance) -> tuple[Laid, ...]:
    """One set, laid close together and with no hole. Empty if that fails."""
    middle = chance.pick(MIDDLES)
    first, *left = chance.shuffled(TILES)
    board = Board().lay(Laid(middle, first))
    while left:
        moves = [move for name in left[:3] for move in board.moves(name)]
        if not moves:
            return ()
        move = chance.pick(nearest(moves, middle)[:2])
        board = board.lay(move)
        left.remove(move.name)
    is_whole = len(outlines(frozenset(board.cells()))) == 1
    return board.tiles if is_whole and is_small(board.tiles) else ()


def _opened(tiles: tuple[Laid, ...], grade: int, chance: Chance) -> frozenset[Point] | None:
    """Takes points away while the grade's rules get them back. None if easier rules do too."""
    places, wanted = [tile.corners for tile in tiles], _OPEN_POINTS[grade]
    given = dots_at(tiles)
    opened: set[Point] = set()
    hardest = 0
    for point in chance.shuffled(given):
        open_dots = [len((opened | {point}).intersection(place)) for place in places]
        if open_dots.count(0) < _FINISHED[grade] or max(open_dots) > _MOST_OPEN[grade]:
            continue
        if needed := grade_of(places, given | {point: OPEN}, grade):
            given[point], hardest = OPEN, needed
            opened.add(point)
            if len(opened) == wanted[-1]:
                break
    return frozenset(opened) if hardest == grade and len(opened) in wanted else None
