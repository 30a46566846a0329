"""Provides the grid and helper shapes on which back patterns repeat.

Each pattern repeats exactly from tile to tile and is unchanged by a half turn about a tile's
centre. So every tile of a set gets the same picture, even when the printer shifts the whole page.
"""

from collections.abc import Callable

from rsprint.draw.geometry import XY
from rsprint.draw.outlines import joined, polygon
from rsprint.draw.scene import Outline, Path, Segment
from rsprint.game.lattice import ROW
from rsprint.sheets.look.inks import Inks
from rsprint.sheets.tile.frame import CORNERS, SIDE

LONG = SIDE * ROW  # half the long diagonal

Motif = Callable[[Inks], list[Path]]  # one repeat of a pattern


def repeat_at(i: float, j: float) -> XY:
    """Return the position of the pattern's repeat that is i and j tiles along the two sides."""
    return (i + j) * LONG, (i - j) * SIDE / 2


def grid(count: int, shift_i: float = 0, shift_j: float = 0) -> list[XY]:
    def steps(shift: float) -> list[float]:
        return [((k + shift) / count + 0.5) % 1 - 0.5 for k in range(count)]

    return [repeat_at(i, j) for i in steps(shift_i) for j in steps(shift_j)]


def between_grid(count: int) -> list[XY]:
    return grid(count, 1 / 3, 1 / 3) + grid(count, -1 / 3, -1 / 3)


def wave(y: float, crests: int, swing: float) -> Outline:
    """Return the outline of a wavy line that spans one repeat of a pattern."""
    half = LONG / crests / 2
    curves: list[Segment] = [("M", (-crests * half, y))]
    for k in range(-crests, crests):
        x, crest = k * half, y + (swing if k % 2 else -swing)
        curves.append(("C", (x + 0.41 * half, crest, x + 0.59 * half, crest, x + half, y)))
    return tuple(curves)


def rhombi(centres: list[XY], size: float) -> Outline:
    """Return the outlines of tile-shaped rhombi at the given centres, scaled by `size`."""
    return joined(polygon((x + size * dx, y + size * dy) for dx, dy in CORNERS) for x, y in centres)
