"""The order in which a shape's cells are filled. Grades and printed solutions rest on it.

For speed, cells and points go by their numbers here.
"""

from collections.abc import Iterable, Iterator

from rsprint.game.lattice import Cell, Point, cell_corners, neighbours

_Threes = list[tuple[int, int, int]]  # for each cell: its corners, or its neighbours


def working_orders(shape: Iterable[Cell]) -> Iterator[list[Cell]]:
    """The order from one far end of the shape, and then the order from the other."""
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
    """Whether each cell is still to be met. The last entry answers for -1, which is no cell."""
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
    """Each time takes the cell that keeps the frontier shortest."""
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
