"""Parses and formats shapes, which are sets of cells, and computes their poses and outlines."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import product

from rsprint.game.lattice import Cell, Point, cell_corners, mirrored, neighbours, points_up, turned
from rsprint.messages import Message

Shape = frozenset[Cell]

_POINTS_UP = {"^": True, "v": False, "V": False}
_EMPTY = ". "


class ShapeError(ValueError):
    """Raised for an invalid drawing of a shape, with a (row index, message) pair for each error."""

    def __init__(self, faults: list[tuple[int, Message]]) -> None:
        super().__init__("; ".join(message for _, message in faults))
        self.faults = faults


def parse_shape(rows: Sequence[str]) -> Shape:
    faults = []
    by_phase: tuple[list[Cell], list[Cell]] = ([], [])
    for row, line in enumerate(rows):
        for column, mark in enumerate(line):
            if mark in _POINTS_UP:
                by_phase[(row + column + _POINTS_UP[mark]) % 2].append((row, column))
            elif mark not in _EMPTY:
                message = Message(
                    "row {row}, column {column} holds {mark}, at {line}: "
                    "draw with ^ and v, and leave gaps with . or a space",
                    mark=repr(mark),
                    **_place(rows, row, column),
                )
                faults.append((row, message))
    # The smaller group is the likelier slip; on a tie the first triangle decides.
    kept, strays = sorted(by_phase, key=lambda cells: (-len(cells), cells))
    for row, column in dict(reversed(strays)).items():
        mark = rows[row][column]
        message = Message(
            "{mark} in row {row}, column {column} is off the lattice, at {line}: "
            "write {other} here, or move the row by one column",
            mark=mark,
            other="v" if mark == "^" else "^",
            **_place(rows, row, column),
        )
        faults.append((row, message))
    if not kept and not faults:
        faults.append((0, Message("the shape is empty: draw it with ^ and v")))
    if faults:
        raise ShapeError(sorted(faults, key=lambda fault: fault[0]))
    shift = 0 if kept is by_phase[0] else 1
    return at_origin((row, column + shift) for row, column in kept)


def _place(rows: Sequence[str], row: int, column: int) -> dict[str, object]:
    """Return message arguments that locate a mark in a drawing: its row, column and line."""
    line = rows[row]
    marked = f"{line[:column]}[{line[column]}]{line[column + 1 :]}"
    return {"row": row + 1, "column": column + 1, "line": repr(marked)}


def at_origin(cells: Iterable[Cell]) -> Shape:
    """Return the cells shifted so that they start in row 0, and in column 0 or 1."""
    cells = list(cells)
    top, left = top_left(cells)
    left -= (top + left) % 2
    return frozenset([(row - top, column - left) for row, column in cells])


def top_left(cells: Iterable[Cell]) -> Cell:
    rows, columns = zip(*cells, strict=True)
    return min(rows), min(columns)


def shape_rows(shape: Shape) -> list[str]:
    rows, columns = zip(*shape, strict=True)
    top, left = min(rows), min(columns)
    width = max(columns) + 1 - left
    marks = [["."] * width for _ in range(top, max(rows) + 1)]
    for row, column in shape:
        marks[row - top][column - left] = "v^"[(row + column) % 2]
    return list(map("".join, marks))


def poses(shape: Shape) -> list[Shape]:
    """Return the shape's twelve poses: its six rotations, and then their mirror images."""
    return [at_origin(pose) for pose in zip(*map(in_each_pose, shape), strict=True)]


@lru_cache(maxsize=4096)
def in_each_pose(cell: Cell) -> tuple[Cell, ...]:
    """Return a cell's positions under the six rotations and their mirror images."""
    turns = [cell]
    for _ in range(5):
        turns.append(turned(turns[-1]))
    return (*turns, *map(mirrored, turns))


def canonical(shape: Shape) -> Shape:
    """Return the shape's canonical pose, which is equal for all its rotations and mirrorings."""
    return at_origin(in_canonical_pose(shape))


def in_canonical_pose(shape: Shape) -> dict[Cell, Cell]:
    """Return a map from each cell of the shape's canonical pose to the original cell."""
    cells = list(shape)
    moved = list(zip(*map(in_each_pose, cells), strict=True))
    # The first cell alone rules most of them out.
    firsts = list(map(_first_column, moved))
    least = min(firsts)
    best = [pose for pose, first in zip(moved, firsts, strict=True) if first == least]
    pose = min(best, key=lambda pose: sorted(at_origin(pose))) if best[1:] else best[0]
    return dict(zip(pose, cells, strict=True))


def _first_column(cells: Sequence[Cell]) -> int:
    """Return the column that the first cell would have if the cells were moved to the origin."""
    (top, column), left = min(cells), min([column for _, column in cells])
    return column - left + (top + left) % 2


def by_distance(shape: Shape, start: Cell) -> list[Cell]:
    """Return the cells connected to `start` by whole sides, nearest first."""
    reached = [start]
    left = set(shape) - {start}
    for cell in reached:
        for beside in neighbours(cell):
            if beside in left:
                left.remove(beside)
                reached.append(beside)
    return reached


def in_one_piece(shape: Shape) -> bool:
    return len(by_distance(shape, min(shape))) == len(shape)


def pieces(shape: Shape) -> list[Shape]:
    """Split a shape into its connected pieces, ordered from the top left."""
    found = []
    while shape:
        found.append(frozenset(by_distance(shape, min(shape))))
        shape -= found[-1]
    return found


@lru_cache(maxsize=256)
def holes(shape: Shape) -> Shape:
    """Return the empty cells that a shape encloses, even if they touch the outside at a corner."""
    rows, columns = zip(*shape, strict=True)
    around = product(range(min(rows) - 1, max(rows) + 2), range(min(columns) - 2, max(columns) + 3))
    free = frozenset(around) - shape
    return free.difference(by_distance(free, (min(rows) - 1, min(columns))))


def sides(shape: Shape, *, inner: bool) -> list[tuple[Point, Point]]:
    """Return the shape's inner sides between two cells, or else the sides on its rim, clockwise."""
    found = []
    for cell in sorted(shape):
        corners = cell_corners(cell)
        for side, beside in enumerate(neighbours(cell)):
            if (beside in shape) == inner and (not inner or points_up(cell)):
                found.append((corners[side], corners[side - 2]))
    return found


def outlines(shape: Shape) -> list[list[Point]]:
    """Return the shape's boundary as closed loops of corner points.

    Holes run anticlockwise.
    """
    onward: dict[Point, list[Point]] = {}
    for start, end in sides(shape, inner=False):
        onward.setdefault(start, []).append(end)
    loops = []
    for start in sorted(onward):
        while onward[start]:
            loop = [start]
            while (point := onward[loop[-1]].pop()) != start:
                loop.append(point)
            loops.append(_bends(loop))
    return loops


def _bends(loop: list[Point]) -> list[Point]:
    """Return a loop's corner points, dropping those in the middle of a straight line."""
    threes = zip(loop[-1:] + loop[:-1], loop, loop[1:] + loop[:1], strict=True)
    return [(x, y) for (a, b), (x, y), (c, d) in threes if (2 * x, 2 * y) != (a + c, b + d)]
