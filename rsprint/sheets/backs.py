"""Puts a set's pattern on tiles and swatches."""

import math
from collections.abc import Sequence
from functools import lru_cache

from rsprint.draw.geometry import IDENTITY, XY, Rect, Transform
from rsprint.draw.outlines import circle, line, polygon
from rsprint.draw.scene import Colour, Group, Item, Outline, Paint, Path, Symbol, Use
from rsprint.sheets.look import Look
from rsprint.sheets.patterns import LONG, Motif, repeat_at, round_stroke
from rsprint.sheets.sets import TileSet
from rsprint.sheets.theme import WHITE, tint
from rsprint.sheets.tile_frame import SIDE

_REACH = 1.1  # in tiles: how far from a tile's centre its motifs, and any bleed, can matter


@lru_cache(maxsize=64)
def _repeat(motif: Motif, colour: Colour, plain: bool) -> Symbol:
    paths = motif(colour, None if plain else tint(colour, 0.36))
    return Symbol(tuple(paths), Rect(-45, -30, 90, 60))


def _colour(tile_set: TileSet, look: Look) -> Colour:
    return look.theme.ink if look.theme.plain else tile_set.colour


def patterned(
    tile_set: TileSet, look: Look, frame: Transform, area: Sequence[XY], clip: Outline
) -> Item:
    """Fills `clip`, which lies close around `area`. `frame` places one tile of the pattern."""
    symbol = _repeat(
        look.theme.back(tile_set.pattern).motif, _colour(tile_set, look), look.theme.plain
    )
    local = frame.inverse().each(area)

    def span(sign: int) -> range:
        steps = [x / (2 * LONG) + sign * y / SIDE for x, y in local]
        return range(math.ceil(min(steps) - _REACH), math.floor(max(steps) + _REACH) + 1)

    repeats = (IDENTITY.moved(*repeat_at(i, j)).then(frame) for i in span(1) for j in span(-1))
    return Group(tuple(Use(symbol, place) for place in repeats), clip=clip)


def swatch(tile_set: TileSet, look: Look, box: Rect, scale: float = 0.4) -> Item:
    frame = IDENTITY.scaled(scale).moved(*box.centre)
    return patterned(tile_set, look, frame, box.corners, polygon(box.corners))


def box_number(tile_set: TileSet, look: Look) -> Symbol:
    """The number twice, head to head, and underlined to tell 6 from 9."""
    badge = (
        Path(circle((0, 12.5), 5.4), Paint(WHITE, _colour(tile_set, look), 0.7)),
        look.display.but(size=5.4).line(str(tile_set.box), 0, 12, "centre"),
        Path(line((-1.7, 15.2), (1.7, 15.2)), round_stroke(look.theme.ink, 0.5)),
    )
    return Symbol(tuple(Group(badge, IDENTITY.turned(t)) for t in (90, 270)), Rect(-20, -8, 40, 16))
