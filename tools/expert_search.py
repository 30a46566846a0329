"""Finds every ten-tile figure in one piece that has at most four solutions. Takes half an hour.

It tries every shape that rhombi can cover, each in one pose. None is missed: in a cover in one
piece, some rhombus can be taken away so that the rest stays in one piece. So all shapes of n + 1
rhombi come from those of n.

code  a shape as one number, with a bit for each cell; the least of its twelve poses
"""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from multiprocessing import Pool

from rsprint.game.lattice import Cell, neighbours
from rsprint.tangram.covers import covers_of
from rsprint.tangram.figure import Figure
from rsprint.tangram.puzzle import MOST_FOR_EXPERTS, solve_figure
from rsprint.tangram.shape import Shape, at_origin, in_each_pose, shape_rows
from rsprint.tangram.sizes import WHOLE_SET
from rsprint.tangram.solver import Sweep

_ROW = 45  # bits; odd, so that a bit's place is odd where its cell points up
_REACH = 22  # no cell lies further from the first one


@lru_cache(maxsize=4096)
def _bits(cell: Cell) -> list[int]:
    return [1 << (row + _REACH) * _ROW + column + _REACH for row, column in in_each_pose(cell)]


def _moved_to_start(bits: int) -> int:
    return bits >> ((bits & -bits).bit_length() - 1 & ~1)


def shape_of(code: int) -> Shape:
    places = (place for place, bit in enumerate(reversed(f"{code:b}")) if bit == "1")
    rows = (divmod(place + _REACH, _ROW) for place in places)
    return frozenset((row, column - _REACH) for row, column in rows)


def _with_one_more(shape: Shape) -> Iterator[int]:
    poses = list(map(sum, zip(*map(_bits, shape), strict=True)))
    rim = {beside for cell in shape for beside in neighbours(cell)} - shape
    for first in rim:
        for second in set(neighbours(first)) - shape:
            grown = zip(poses, _bits(first), _bits(second), strict=True)
            yield min([_moved_to_start(pose | a | b) for pose, a, b in grown])


def coverable_shapes(tiles: int) -> set[int]:
    codes = {0b11}
    for _ in range(tiles - 1):
        codes = {grown for code in codes for grown in _with_one_more(shape_of(code))}
    return codes


def _counted(code: int) -> tuple[int, int]:
    return code, Sweep(covers_of(shape_of(code))).total()


def main() -> None:
    census: Counter[int] = Counter()
    found = []
    with Pool() as pool:
        for code, count in pool.imap_unordered(_counted, coverable_shapes(WHOLE_SET), 1000):
            census[min(count, MOST_FOR_EXPERTS + 1)] += 1
            if 0 < count <= MOST_FOR_EXPERTS:
                found.append(solve_figure(Figure("", "", at_origin(shape_of(code)))))
    for puzzle in sorted(found, key=lambda puzzle: (puzzle.ease, sorted(puzzle.figure.shape))):
        print(f"{puzzle.solutions} solutions, effort {puzzle.effort}")
        print(*shape_rows(puzzle.figure.shape), "", sep="\n")
    print(f"{census.total():,} shapes")
    for count, shapes in sorted(census.items()):
        print(f"{shapes:,} with {count if count <= MOST_FOR_EXPERTS else 'more'} solutions")


if __name__ == "__main__":
    main()
