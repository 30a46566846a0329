"""Finds solvable shapes that differ from an unsolvable one in a few triangles.

Adding or removing a triangle changes the number that stay bare by one. So a shape with n bare
triangles needs n changes at least, and each of those must be made at or beside such a triangle.
"""

from collections.abc import Iterator
from itertools import islice

from rsprint.game.lattice import Cell, neighbours
from rsprint.tangram import sizes
from rsprint.tangram.covers import covers_of
from rsprint.tangram.pairing import can_stay_bare, left_over
from rsprint.tangram.search import search
from rsprint.tangram.shape import Shape, at_origin, pieces
from rsprint.tangram.solver import Sweep

MOST_CHANGES = 4
MOST_REPAIRS = 3
_KEPT = 12  # the best shapes after each change, from which the next change starts
_MOST_SOLVED = 12  # after each change


def repairs(shape: Shape) -> list[Shape]:
    """Return up to three solvable shapes nearest to this one, connected and smooth ones first."""
    aim = _area_to_aim_for(len(shape))
    if len(left_over(shape)) > MOST_CHANGES or not _is_in_reach(len(shape), MOST_CHANGES):
        return []
    found: dict[Shape, Shape] = {}  # by what they are at the origin
    shapes = [shape]
    for changes_left in reversed(range(MOST_CHANGES)):
        changed = {
            each ^ {cell}
            for each in shapes
            for cell in _worth_changing(each) - (each ^ shape)
            if _is_in_reach(len(each ^ {cell}), changes_left) and each != {cell}
        }
        smooth = sorted(changed, key=lambda each: (abs(len(each) - aim), _rim(each), sorted(each)))
        ranked = sorted(smooth[: 4 * _KEPT], key=lambda each: len(pieces(each)))
        for repair in _solvable(ranked):
            found.setdefault(at_origin(repair), repair)
            if len(found) == MOST_REPAIRS:
                return list(found.values())
        shapes = ranked[:_KEPT]
    return list(found.values())


def _area_to_aim_for(triangles: int) -> int:
    """Return the number of triangles that a repair should aim for: whole sets, if that is near."""
    a_set = 2 * sizes.WHOLE_SET
    whole = a_set * min(max(1, round(triangles / a_set)), sizes.sets_for(sizes.ANY[-1]))
    return whole if abs(whole - triangles) < MOST_CHANGES else triangles


def _is_in_reach(triangles: int, changes: int) -> bool:
    return 2 * sizes.ANY[0] - changes <= triangles <= 2 * sizes.ANY[-1] + changes


def _worth_changing(shape: Shape) -> set[Cell]:
    """Return the cells that a repair should try to add or remove."""
    cells = can_stay_bare(shape) or shape
    return set(cells) | {beside for cell in cells for beside in neighbours(cell)} - shape


def _rim(shape: Shape) -> int:
    return sum(beside not in shape for cell in shape for beside in neighbours(cell))


def _solvable(shapes: list[Shape]) -> Iterator[Shape]:
    sized = (each for each in shapes if sizes.tiles_for(len(each)))
    for shape in islice((each for each in sized if not left_over(each)), _MOST_SOLVED):
        tiles, placed = len(shape) // 2, at_origin(shape)
        if tiles in sizes.COUNTED:
            if Sweep(covers_of(placed)).total():
                yield shape
        elif search(placed, sizes.stock_for(tiles), covers=1):
            yield shape
