"""The front of a tile, for every sheet that shows one.

Every dot lies on a pale slice of a disc about its corner. Where tiles meet, the slices join into
one disc that holds just the dots which a player counts.
"""

import math
from collections.abc import Sequence
from functools import lru_cache

from rsprint.draw.geometry import XY, bounds, towards
from rsprint.draw.outlines import circle, grown, polygon
from rsprint.draw.scene import Group, Item, Paint, Path, Symbol, Use
from rsprint.game.tile import HIDDEN, RED, tile_name
from rsprint.sheets.theme import WHITE, Theme
from rsprint.sheets.tile_frame import CORNERS, SIDE, tile_frame

BLANK = "?"  # in place of a dot: one to colour in

_DISC = 15.4
_LEAST_WITH_DISCS = 16.0  # the side of a pictured tile; in smaller ones they only blur the edges
_DOT, _SMALL_DOT = 3.9, 3.6
_FROM_ACUTE, _FROM_OBTUSE = 10.5, 6.7
_CLEAR_OF_CUT = 1.3  # millimetres on paper, whatever the tile's size


def tile_face(
    dots: str, corners: Sequence[XY], theme: Theme, *, bleed: float | None = None
) -> Item:
    """A tile's dots, without its paper or edge. `bleed` is given for tiles that will be cut out."""
    name, side = tile_name(dots), math.dist(corners[0], corners[1])
    frame = tile_frame(corners if name == dots else [*corners[2:], *corners[:2]])
    if bleed is None:
        large = side >= _LEAST_WITH_DISCS and HIDDEN not in dots
        return Use(_face(name, theme, _DOT if large else _SMALL_DOT, 0, large), frame)
    millimetre = round(SIDE / side, 6)
    radius = min(_DOT, _FROM_ACUTE / 2 - _CLEAR_OF_CUT * millimetre)
    return Use(_face(name, theme, radius, bleed * millimetre, True), frame)


@lru_cache(maxsize=256)
def _face(dots: str, theme: Theme, radius: float, bleed: float, discs: bool) -> Symbol:
    slices: list[Item] = []
    marks: list[Item] = []
    for corner, dot, inward in zip(CORNERS, dots, 2 * (_FROM_ACUTE, _FROM_OBTUSE), strict=True):
        if dot == HIDDEN:
            continue
        centre = towards(corner, (0, 0), inward)
        if dot == BLANK:
            marks.append(Path(circle(centre, radius), Paint(None, theme.muted, 0.5, (1.3, 0.74))))
            continue
        red = dot == RED
        pale = Paint(theme.red_tint if red else theme.black_tint)
        slices.append(Path(circle(corner, _DISC), pale))
        marks.append(Path(circle(centre, radius), Paint(theme.red if red else theme.ink)))
        if red:  # an open centre tells red from black without colour
            opening = radius * (0.72 if theme.plain else 0.42)
            marks.append(Path(circle(centre, opening), Paint(WHITE)))
    outline = grown(CORNERS, bleed) if bleed else polygon(CORNERS)
    items = (Group(tuple(slices), clip=outline), *marks) if discs else tuple(marks)
    return Symbol(items, bounds(CORNERS).inset(-bleed - 1))
