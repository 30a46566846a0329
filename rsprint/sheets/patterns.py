"""The six back patterns.

Each repeats exactly from tile to tile and is unchanged by a half turn about a tile's centre.
So every tile of a set gets the same picture, even when the printer shifts the whole page.
"""

import math
from collections.abc import Callable

from rsprint.draw.geometry import XY, polar
from rsprint.draw.outlines import circle, joined, line, polygon, star
from rsprint.draw.scene import Colour, Outline, Paint, Path, Segment
from rsprint.game.lattice import ROW
from rsprint.sheets.tile_frame import CORNERS, SIDE

LONG = SIDE * ROW  # half the long diagonal

# From the strong colour, and the soft one if the theme has tints, to one repeat of a pattern.
Motif = Callable[[Colour, Colour | None], list[Path]]


def repeat_at(i: float, j: float) -> XY:
    """So many tiles along each of the two sides."""
    return (i + j) * LONG, (i - j) * SIDE / 2


def _grid(count: int, shift_i: float = 0, shift_j: float = 0) -> list[XY]:
    def steps(shift: float) -> list[float]:
        return [((k + shift) / count + 0.5) % 1 - 0.5 for k in range(count)]

    return [repeat_at(i, j) for i in steps(shift_i) for j in steps(shift_j)]


def _between_grid(count: int) -> list[XY]:
    return _grid(count, 1 / 3, 1 / 3) + _grid(count, -1 / 3, -1 / 3)


def round_stroke(colour: Colour, width: float) -> Paint:
    return Paint(stroke=colour, width=width, round_ends=True)


def stars(strong: Colour, soft: Colour | None) -> list[Path]:
    return [
        Path(joined(star(p, 4.5, 2.1, 6) for p in _grid(3)), Paint(strong)),
        Path(joined(circle(p, 0.7) for p in _between_grid(3)), Paint(soft or strong)),
    ]


def waves(strong: Colour, soft: Colour | None) -> list[Path]:
    def wave(y: float) -> Outline:
        half = LONG / 6
        curves: list[Segment] = [("M", (-3 * half, y))]
        for k in range(-3, 3):
            x, crest = k * half, y + (2.1 if k % 2 else -2.1)
            curves.append(("C", (x + 0.41 * half, crest, x + 0.59 * half, crest, x + half, y)))
        return tuple(curves)

    rows = [k * SIDE / 6 for k in range(-3, 3)]
    return [
        Path(joined(map(wave, rows)), round_stroke(strong, 0.95)),
        Path(
            joined(wave(y + SIDE / 12) for y in rows),
            round_stroke(soft or strong, 0.5 if soft else 0.15),
        ),
    ]


def honeycomb(strong: Colour, soft: Colour | None) -> list[Path]:
    wall = SIDE / 4 / math.sqrt(3)
    honey = joined(polygon(polar(p, wall * 0.7, 60 * k) for k in range(6)) for p in _grid(2))
    # Three walls a cell: its neighbours draw the others.
    walls = joined(line(*(polar(p, wall, 60 * k) for k in range(4))) for p in _grid(4))
    return [Path(honey, Paint(soft)), Path(walls, round_stroke(strong, 0.75))]


def rings(strong: Colour, soft: Colour | None) -> list[Path]:
    def circles(radius: float) -> Outline:
        return joined(circle(p, radius) for p in _grid(2))

    return [
        Path(circles(7.4), round_stroke(strong, 0.8)),
        Path(circles(4.7), round_stroke(soft or strong, 1.3 if soft else 0.3)),
        Path(circles(1.9) + joined(circle(p, 0.8) for p in _between_grid(2)), Paint(strong)),
    ]


def stripes(strong: Colour, soft: Colour | None) -> list[Path]:
    def lines(*shifts: float) -> Outline:
        xs = [(k + shift) * LONG / 3 for k in (-1, 0, 1) for shift in shifts]
        return joined(line((x, -SIDE / 2), (x, SIDE / 2)) for x in xs)

    return [
        Path(lines(0), round_stroke(strong, 2.2 if soft else 1.8)),
        Path(lines(-0.39, 0.39), round_stroke(strong, 0.3)),
    ]


def diamonds(strong: Colour, soft: Colour | None) -> list[Path]:
    def rhombi(centres: list[XY], size: float) -> Outline:
        return joined(
            polygon((x + size * dx, y + size * dy) for dx, dy in CORNERS) for x, y in centres
        )

    return [
        Path(rhombi(_grid(2), 0.3), Paint(soft) if soft else round_stroke(strong, 0.3)),
        Path(rhombi(_grid(2), 0.15) + rhombi(_grid(2, 0.5, 0.5), 0.09), Paint(strong)),
    ]
