"""Draws the front of a tile.

Every dot lies inside an arc about its corner, or on a pale slice of a disc. Where tiles meet, these
join into one ring or disc that holds just the dots which a player counts.
"""

import math
from collections.abc import Sequence
from functools import lru_cache

from rsprint.draw.geometry import XY, bounds, heading, polar
from rsprint.draw.outlines import arc, circle, grown, line, polygon
from rsprint.draw.scene import Colour, Group, Item, Paint, Path, Symbol, Use
from rsprint.game.tile import HIDDEN, RED, tile_name
from rsprint.sheets.look import WHITE, Theme
from rsprint.sheets.tile.frame import CORNERS, DOT_CENTRES, FROM_ACUTE, SIDE, tile_frame

_DISC, _ARC, _ARC_WIDTH = 15.4, 16.0, 0.55
# The least side of a pictured tile that has them: in smaller ones they only blur the edges.
_LEAST_WITH_ARCS = 7.0
_DOT, _SMALL_DOT = 3.9, 3.6
_CLEAR_OF_CUT = 1.3  # millimetres on paper, whatever the tile's size


def tile_face(
    dots: str, corners: Sequence[XY], theme: Theme, *, bleed: float | None = None
) -> Item:
    """Draw a tile's dots and corner arcs, without its background or edge.

    `bleed` is given for tiles that will be cut out.
    """
    name, side = tile_name(dots), math.dist(corners[0], corners[1])
    frame = tile_frame(corners if name == dots else [*corners[2:], *corners[:2]])
    if bleed is None:
        least = {"all": 0, "large": _LEAST_WITH_ARCS, "none": math.inf}[theme.arcs_on]
        large = side >= least - 1e-6 and HIDDEN not in dots
        radius = (_DOT if large else _SMALL_DOT) * theme.weight
        return Use(_face(name, theme, radius, large), frame)
    millimetre = round(SIDE / side, 6)
    clearance = _CLEAR_OF_CUT * millimetre
    radius = min(_DOT * theme.weight, FROM_ACUTE / 2 - clearance)
    return Use(_face(name, theme, radius, True, bleed * millimetre, clearance), frame)


@lru_cache(maxsize=256)
def _face(
    dots: str,
    theme: Theme,
    radius: float,
    gathered: bool,
    bleed: float = 0,
    clearance: float = _CLEAR_OF_CUT,
) -> Symbol:
    slices: list[Item] = []
    marks: list[Item] = []
    for corner, dot, centre, angle in zip(CORNERS, dots, DOT_CENTRES, 2 * (60, 120), strict=True):
        if dot == HIDDEN:
            continue
        red = dot == RED
        colour = theme.red if red else theme.ink
        if gathered and theme.corners == "arcs":
            marks.append(_arc(corner, angle, clearance, colour, _ARC_WIDTH * theme.weight))
        elif gathered:
            pale = Paint(theme.red_tint if red else theme.black_tint)
            slices.append(Path(circle(corner, _DISC), pale))
        marks.append(Path(circle(centre, radius), Paint(colour)))
        if red:  # an open centre tells red from black without colour
            opening = radius * (0.72 if theme.plain else 0.42)
            marks.append(Path(circle(centre, opening), Paint(WHITE)))
    if slices:
        marks.insert(
            0, Group(tuple(slices), clip=grown(CORNERS, bleed) if bleed else polygon(CORNERS))
        )
    return Symbol(tuple(marks), bounds(CORNERS).inset(-bleed - 1))


def _arc(corner: XY, angle: float, clearance: float, colour: Colour, width: float) -> Path:
    """Draw the arc at a tile's corner, stopping short of the edges to allow for a poor cut."""
    sweep = angle - 2 * math.degrees(math.asin((clearance + width / 2) / _ARC))
    start = heading(corner, (0, 0)) - sweep / 2
    outline = line(polar(corner, _ARC, start)) + arc(corner, _ARC, start, sweep)
    return Path(outline, Paint(stroke=colour, width=width, round_ends=True))
