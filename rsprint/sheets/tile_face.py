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
from rsprint.game.tile import RED, tile_name
from rsprint.sheets.theme import WHITE, Theme
from rsprint.sheets.tile_frame import CORNERS, SIDE, tile_frame

BLANK, HIDDEN = "?", " "  # in place of a dot: one to colour in, and one that is not shown

_DISC = 15.4
_DOT = 3.9
_FROM_ACUTE, _FROM_OBTUSE = 10.5, 6.7
_CLEAR_OF_CUT = 1.3  # millimetres on paper, whatever the tile's size


def tile_face(
    dots: str, corners: Sequence[XY], theme: Theme, *, bleed: float | None = None
) -> Item:
    """A tile without its edge. `bleed` is given for tiles that will be cut out."""
    name = tile_name(dots)
    frame = tile_frame(corners if name == dots else [*corners[2:], *corners[:2]])
    radius, spill = _DOT, 0.0
    if bleed is not None:
        millimetre = round(SIDE / math.dist(corners[0], corners[1]), 6)
        radius, spill = min(_DOT, _FROM_ACUTE / 2 - _CLEAR_OF_CUT * millimetre), bleed * millimetre
    return Use(_face(name, theme, radius, spill), frame)


@lru_cache(maxsize=256)
def _face(dots: str, theme: Theme, radius: float, bleed: float) -> Symbol:
    slices: list[Item] = []
    marks: list[Item] = []
    for corner, dot, inward in zip(CORNERS, dots, 2 * (_FROM_ACUTE, _FROM_OBTUSE), strict=True):
        if dot == HIDDEN:
            continue
        centre = towards(corner, (0, 0), inward)
        if dot == BLANK:
            marks.append(Path(circle(centre, radius), Paint(None, theme.muted, 0.3, (1.2, 0.84))))
            continue
        red = dot == RED
        pale = Paint(theme.red_tint if red else theme.black_tint)
        slices.append(Path(circle(corner, _DISC), pale))
        marks.append(Path(circle(centre, radius), Paint(theme.red if red else theme.ink)))
        if red:  # an open centre tells red from black without colour
            opening = radius * (0.72 if theme.plain else 0.42)
            marks.append(Path(circle(centre, opening), Paint(WHITE)))
    outline = grown(CORNERS, bleed) if bleed else polygon(CORNERS)
    items = (Path(outline, Paint(WHITE)), Group(tuple(slices), clip=outline), *marks)
    return Symbol(items, bounds(CORNERS).inset(-bleed - 1))
