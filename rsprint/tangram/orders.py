"""Chooses the order in which the solver fills a shape's cells.

Grades and printed solutions depend on it.

For speed, cells and points go by their numbers here.
"""

from collections.abc import Iterable, Iterator

from rsprint.game.lattice import Cell, Point, cell_corners, neighbours

_Threes = list[tuple[int, int, int]]  # for each cell: its corners, or its neighbours


def working_orders(shape: Iterable[Cell]) -> Iterator[list[Cell]]:
    """Yield two orders in which to fill a shape's cells, starting from its two far ends."""
    cells = sorted(shape)
    number = {cell: index for index, cell in enumerate(cells)}.get
    points: dict[Point, int] = {}
    point = points.setdefault
    corners: _Threes = []
    beside = []
    for cell in cells:
        a, b, c = cell_corners(cell)
        corners.append((point(a, len(points)), point(b, len(points)), point(c, len(points))))
        a, b, c = neighbours(cell)
        beside.append((number(a, -1), number(b, -1), number(c, -1)))
    cells_at = [0] * len(points)
    for first, second, third in corners:
        cells_at[first] += 1
        cells_at[second] += 1
        cells_at[third] += 1
    start = 0
    for _ in range(2):
        start = _farthest(start, beside)
        yield [cells[index] for index in _order(start, beside, corners, cells_at.copy())]


def _all_but(start: int, count: int) -> list[bool]:
    """Return a list of "not yet visited" flags, in which only `start` is visited.

    An extra last entry stands for index -1, which means no cell.
    """
    left = [True] * count + [False]
    left[start] = False
    return left


def _farthest(start: int, beside: _Threes) -> int:
    reached, left = [start], _all_but(start, len(beside))
    for cell in reached:
        for other in beside[cell]:
            if left[other]:
                left[other] = False
                reached.append(other)
    return reached[-1]


def _order(start: int, beside: _Threes, corners: _Threes, open_at: list[int]) -> list[int]:
    """Return the cells' numbers in an order that greedily keeps the frontier short."""
    cost = [1 if count > 1 else 0 for count in open_at]  # what a cell at this point adds to it
    order: list[int] = []
    waiting, left = [start], _all_but(start, len(beside))
    while waiting:
        cell, least = -1, 4
        for each in waiting:
            a, b, c = corners[each]
            if (growth := cost[a] + cost[b] + cost[c]) < least:
                cell, least = each, growth
        waiting.remove(cell)
        order.append(cell)
        for point in corners[cell]:
            open_at[point] -= 1
            cost[point] = -1 if open_at[point] == 1 else 0
        for other in beside[cell]:
            if left[other]:
                left[other] = False
                waiting.append(other)
        if not waiting and len(order) < len(beside):  # on to another piece
            waiting.append(left.index(True))
            left[waiting[0]] = False
    return order
