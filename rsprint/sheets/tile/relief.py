"""Defines the six back patterns as plain polygons inside one tile, to engrave or 3D-print.

They are in the tile's frame, clockwise, without holes, and unchanged by a half turn. They keep
1.5 mm from the tile's edge and 1 mm from each other.
"""

import math
from collections.abc import Callable

from rsprint.draw.geometry import IDENTITY, XY, Rect, polar
from rsprint.draw.outlines import star_points
from rsprint.game.lattice import ROW
from rsprint.settings.model import Pattern
from rsprint.sheets.tile.frame import CORNERS, SIDE

Shapes = list[list[XY]]

_CLEAR_OF_EDGE = 1.6
_RING_GAP = 1.2  # opens a ring, so that it has no hole


def back_shapes(pattern: Pattern) -> list[list[XY]]:
    return _PATTERNS[pattern]()


def _with_twins(*shapes: list[XY]) -> Shapes:
    return [*shapes, *([(-x, -y) for x, y in shape] for shape in shapes)]


def _regular(centre: XY, radius: float, corners: int) -> list[XY]:
    return [polar(centre, radius, 360 * k / corners) for k in range(corners)]


def _stars() -> Shapes:
    large, small = ((9.5, 0), 8.5, 8.5 * 0.48), ((0, 11), 4, 4 * 0.48)
    return _with_twins(star_points(*large, tips=5), star_points(*small, tips=5, turn=90))


def _waves() -> Shapes:
    def wave(row: float, reach: int) -> list[XY]:
        xs = [step / 2 for step in range(-reach, reach + 1)]
        middle = [(x, row + 1.8 * math.sin(x * math.tau / 14)) for x in xs]
        return [(x, y - 1.3) for x, y in middle] + [(x, y + 1.3) for x, y in middle[::-1]]

    return [wave(0, 45), *_with_twins(wave(6, 22))]


def _honeycomb() -> Shapes:
    pitch, radius = 9.8, 4.8
    centres = [*(polar((0, 0), pitch, turn) for turn in (30, 90, 150)), (2 * ROW * pitch, 0)]
    return [_regular((0, 0), radius, 6), *_with_twins(*(_regular(c, radius, 6) for c in centres))]


def _rings() -> Shapes:
    def half(centre: XY, inner: float, outer: float, turn: float) -> list[XY]:
        def arc(radius: float) -> list[XY]:
            spare = math.degrees(math.asin(_RING_GAP / 2 / radius))
            step = (180 - 2 * spare) / 24
            return [polar(centre, radius, turn + spare + k * step) for k in range(25)]

        return arc(outer) + arc(inner)[::-1]

    small = (half((18, 0), 2.2, 4.2, turn) for turn in (0, 180))
    large = half((0, 0), 5, 7.4, 90), half((0, 0), 10, 12.4, 0)
    return [_regular((0, 0), 2.4, 32), *_with_twins(*large, *small)]


def _stripes() -> Shapes:
    def stripe(x: float, width: float = 3.2) -> list[XY]:
        reach = SIDE / 2 - ((x + width / 2) / 2 + _CLEAR_OF_EDGE) / ROW
        return Rect(x - width / 2, -reach, width, 2 * reach).corners

    return [stripe(0), *_with_twins(*(stripe(6.4 * k) for k in (1, 2, 3)))]


def _diamonds() -> Shapes:
    small = IDENTITY.scaled(0.37)
    return [small.moved(0.48 * x, 0.48 * y).each(CORNERS) for x, y in CORNERS]


_PATTERNS: dict[Pattern, Callable[[], Shapes]] = {
    "stars": _stars,
    "waves": _waves,
    "honeycomb": _honeycomb,
    "rings": _rings,
    "stripes": _stripes,
    "diamonds": _diamonds,
}
