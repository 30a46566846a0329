"""The ways to cover a shape with rhombi, as a layered graph that ignores the dots.

covered   a bit for each cell that lies under a tile
step      one rhombus, leading from one `covered` to the next
frontier  the points that both a covered and an open cell touch
"""

from collections import Counter
from itertools import chain
from typing import NamedTuple

from rsprint.game.lattice import Cell, Point, Rhombus, cell_corners, neighbours, rhombus
from rsprint.tangram.shape import Shape, by_distance


class Step(NamedTuple):
    before: int
    after: int
    corners: Rhombus
    corner_bits: tuple[int, ...]
    known: int  # the frontier before
    frontier: int  # afterwards


Covers = list[list[Step]]  # a layer of steps for each tile


def covers_of(shape: Shape) -> Covers:
    return find_covers(working_order(shape, far_ends(shape)[0]))


def far_ends(shape: Shape) -> tuple[Cell, Cell]:
    first = by_distance(shape, min(shape))[-1]
    return first, by_distance(shape, first)[-1]


def working_order(shape: Shape, start: Cell) -> list[Cell]:
    """Orders the cells from `start`, each time taking the one that keeps the frontier shortest."""
    corners = {cell: cell_corners(cell) for cell in shape}
    open_at = dict(Counter(chain.from_iterable(corners.values())))
    # What taking a cell at this point adds to the frontier.
    cost = {point: int(count > 1) for point, count in open_at.items()}

    def growth(cell: Cell) -> int:
        a, b, c = corners[cell]
        return cost[a] + cost[b] + cost[c]

    order = []
    left = set(shape) - {start}
    beside = [start]
    while beside:
        cell = min(beside, key=growth) if len(beside) > 1 else beside[0]
        beside.remove(cell)
        order.append(cell)
        for point in corners[cell]:
            open_at[point] -= 1
            cost[point] = -(open_at[point] == 1)
        for other in neighbours(cell):
            if other in left:
                left.remove(other)
                beside.append(other)
        if left and not beside:
            beside.append(min(left))
            left.remove(beside[0])
    return order


def find_covers(order: list[Cell], *, dead_ends: bool = False) -> Covers:
    """Always covers the first open cell of `order`, so that each cover is one path."""
    index = {cell: i for i, cell in enumerate(order)}
    partners = [[index[other] for other in neighbours(cell) if other in index] for cell in order]
    moves: list[list[tuple[int, int, int]]] = []
    reached = {0: None}  # a set that keeps its order
    for _ in range(len(order) // 2):
        layer = []
        onward: dict[int, None] = {}
        for covered in reached:
            first = (~covered & (covered + 1)).bit_length() - 1
            for second in partners[first]:
                if not covered >> second & 1:
                    layer.append((covered, first, second))
                    onward[covered | 1 << first | 1 << second] = None
        moves.append(layer)
        reached = onward
    if not dead_ends:
        alive = set(reached)
        for layer in reversed(moves):
            layer[:] = [move for move in layer if move[0] | 1 << move[1] | 1 << move[2] in alive]
            alive = {move[0] for move in layer}
    return _with_points(order, moves)


def _with_points(order: list[Cell], moves: list[list[tuple[int, int, int]]]) -> Covers:
    cells_at: dict[Point, int] = {}
    for i, cell in enumerate(order):
        for point in cell_corners(cell):
            cells_at[point] = cells_at.get(point, 0) | 1 << i
    bit = {point: 1 << i for i, point in enumerate(cells_at)}
    frontiers = {0: 0}
    layers = []
    for layer in moves:
        steps = []
        for before, first, second in layer:
            after = before | 1 << first | 1 << second
            corners = rhombus(order[first], order[second])
            a, b, c, d = bits = bit[corners[0]], bit[corners[1]], bit[corners[2]], bit[corners[3]]
            if after not in frontiers:
                frontier = frontiers[before] | a | b | c | d
                for point in corners:
                    if not cells_at[point] & ~after:
                        frontier ^= bit[point]
                frontiers[after] = frontier
            steps.append(Step(before, after, corners, bits, frontiers[before], frontiers[after]))
        layers.append(steps)
    return layers
