"""Geometry of the triangular lattice on which the tiles lie.

point    (x, y): x counts half sides to the right, y rows downward; x + y is even
cell     (row, column): one triangle; it points up where row + column is odd
rhombus  the four corners of two neighbouring cells, clockwise from an acute one
"""

import math
from collections.abc import Iterable
from functools import lru_cache

Point = tuple[int, int]
Cell = tuple[int, int]
Rhombus = tuple[Point, Point, Point, Point]

ROW = math.sqrt(3) / 2  # the height of a row, in tile sides


def points_up(cell: Cell) -> bool:
    return (cell[0] + cell[1]) % 2 == 1


@lru_cache(maxsize=4096)
def cell_corners(cell: Cell) -> tuple[Point, Point, Point]:
    """Return a cell's three corners, clockwise.

    Side i runs from corner i to the next, and faces neighbour i.
    """
    row, column = cell
    if (row + column) % 2:
        return (column + 1, row), (column + 2, row + 1), (column, row + 1)
    return (column, row), (column + 2, row), (column + 1, row + 1)


@lru_cache(maxsize=4096)
def neighbours(cell: Cell) -> tuple[Cell, Cell, Cell]:
    row, column = cell
    if (row + column) % 2:
        return (row, column + 1), (row + 1, column), (row, column - 1)
    return (row - 1, column), (row, column + 1), (row, column - 1)


def cell_between(corners: Iterable[Point]) -> Cell:
    xs, ys = zip(*corners, strict=True)
    return min(ys), min(xs)


def cells_around(point: Point) -> list[Cell]:
    x, y = point
    return [(row, column) for row in (y - 1, y) for column in (x - 2, x - 1, x)]


@lru_cache(maxsize=4096)
def rhombus(first: Cell, second: Cell) -> Rhombus:
    """Return the four corners of the rhombus that two neighbouring cells form.

    They start at the tip of the cell that points up.
    """
    up, down = (first, second) if points_up(first) else (second, first)
    side = neighbours(up).index(down)
    corners = cell_corners(up)
    tip, before, after = corners[side - 1], corners[side], corners[side - 2]
    return tip, before, (before[0] + after[0] - tip[0], before[1] + after[1] - tip[1]), after


@lru_cache(maxsize=4096)
def rhombus_cells(corners: Rhombus) -> tuple[Cell, Cell]:
    a, b, c, d = corners
    return cell_between((a, b, d)), cell_between((b, c, d))


@lru_cache(maxsize=4096)
def turned(cell: Cell) -> Cell:
    """Return the cell rotated clockwise by 60 degrees about the origin."""
    return cell_between(((x - 3 * y) // 2, (x + y) // 2) for x, y in cell_corners(cell))


def mirrored(cell: Cell) -> Cell:
    """Return the cell mirrored left to right about the origin."""
    return cell[0], -cell[1] - 2
