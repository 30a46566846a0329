"""The front of a tile, for every sheet that shows one.

Every dot sits on a ring about its corner, all at the same distance. Where tiles meet, the
pieces join into one ring with a bead for each dot, which is what a player counts.
"""

import math
from collections.abc import Sequence
from functools import cache

from rsprint.draw.geometry import IDENTITY, XY, Transform, between, bounds, heading, towards
from rsprint.draw.outlines import circle, grown, polygon
from rsprint.draw.scene import Group, Item, Paint, Path, Symbol, Use
from rsprint.game.tile import RED, tile_name
from rsprint.sheets.look import WHITE, Palette, tint

# A tile is drawn at this size about its centre, with its long diagonal level, and then placed.
SIDE = 35.0
ROW = math.sqrt(3) / 2
CORNERS: tuple[XY, ...] = ((-SIDE * ROW, 0), (0, -SIDE / 2), (SIDE * ROW, 0), (0, SIDE / 2))

_RING = 11.2
_DOT = 4.2
_CLEAR_OF_CUT = 1.3  # millimetres on paper, whatever the tile's size


def tile_frame(corners: Sequence[XY]) -> Transform:
    """From the drawing of a tile to the tile with these corners."""
    scale = math.dist(corners[0], corners[1]) / SIDE
    turn = heading(corners[0], corners[2])
    return IDENTITY.scaled(scale).turned(turn).moved(*between(corners[0], corners[2]))


def tile_face(
    dots: str, corners: Sequence[XY], palette: Palette, *, bleed: float | None = None
) -> Item:
    """A tile without its edge. `bleed` is given for tiles that will be cut out."""
    name = tile_name(dots)
    frame = tile_frame(corners if name == dots else [*corners[2:], *corners[:2]])
    radius, spill = _DOT, 0.0
    if bleed is not None:
        millimetre = round(SIDE / math.dist(corners[0], corners[1]), 6)
        radius, spill = min(_DOT, _RING / 2 - _CLEAR_OF_CUT * millimetre), bleed * millimetre
    return Use(_face(name, palette, radius, spill), frame)


@cache
def _face(dots: str, palette: Palette, radius: float, bleed: float) -> Symbol:
    rings: list[Item] = []
    beads: list[Item] = []
    for corner, dot in zip(CORNERS, dots, strict=True):
        colour, pale = (
            (palette.red, palette.red_tint) if dot == RED else (palette.ink, palette.black_tint)
        )
        ring = Paint(pale, colour, 0.2) if palette.plain else Paint(pale, tint(colour, 0.45), 0.35)
        rings.append(Path(circle(corner, _RING), ring))
        centre = towards(corner, (0, 0), _RING)
        beads.append(Path(circle(centre, radius), Paint(colour)))
        if dot == RED:  # an open centre tells red from black without colour
            beads.append(
                Path(circle(centre, radius * (0.72 if palette.plain else 0.42)), Paint(WHITE))
            )
    outline = grown(CORNERS, bleed) if bleed else polygon(CORNERS)
    ground = Path(outline, Paint(WHITE))
    return Symbol(
        (ground, Group(tuple(rings), clip=outline), *beads), bounds(CORNERS).inset(-bleed - 1)
    )
