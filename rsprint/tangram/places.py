"""Lists the places for a tile in a shape, with points and colours as bit masks for the solver.

reds       a bit for each point that is red
colouring  a bit for each corner of a tile that is red, which makes its place in COLOURINGS
"""

from functools import lru_cache
from typing import NamedTuple

from rsprint.game.lattice import Cell, Point, Rhombus, neighbours, rhombus
from rsprint.game.tile import COLOURINGS, tile_name
from rsprint.tangram.shape import Shape

EVERY_COLOURING = range(len(COLOURINGS))
NAMES = [tile_name(dots) for dots in COLOURINGS]


class Place(NamedTuple):
    corners: Rhombus
    points: int  # a bit for each corner
    reds_of: list[int]  # for each colouring
    colouring_of: dict[int, int]  # for any of these points that are red


@lru_cache(maxsize=4)
def places_in(shape: Shape) -> dict[Cell, list[tuple[Cell, Place]]]:
    """Return for each cell its neighbours in the shape, and the place that it forms with each."""
    bits: dict[Point, int] = {}
    by_corners: dict[Rhombus, Place] = {}
    found: dict[Cell, list[tuple[Cell, Place]]] = {}
    for cell in shape:
        found[cell] = own = []
        for beside, corners in _rhombi_on(cell):
            if beside in shape:
                if not (place := by_corners.get(corners)):
                    place = by_corners[corners] = _place(corners, bits)
                own.append((beside, place))
    return found


@lru_cache(maxsize=4096)
def _rhombi_on(cell: Cell) -> list[tuple[Cell, Rhombus]]:
    return [(beside, rhombus(cell, beside)) for beside in neighbours(cell)]


def _place(corners: Rhombus, bits: dict[Point, int]) -> Place:
    """Build the bit masks for a rhombus, assigning a new bit to any point that has none."""
    a, b, c, d = [bits.setdefault(point, 1 << len(bits)) for point in corners]
    cd, bd, bc, bcd = c | d, b | d, b | c, b | c | d
    reds_of = [0, d, c, cd, b, bd, bc, bcd, a, a | d, a | c, a | cd, a | b, a | bd, a | bc, a | bcd]
    return Place(corners, a | bcd, reds_of, dict(zip(reds_of, EVERY_COLOURING, strict=True)))
