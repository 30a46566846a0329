"""Draws a set's back pattern on tiles and on swatches."""

import math
from collections.abc import Sequence
from itertools import product

from rsprint.draw.geometry import IDENTITY, XY, Rect, Transform
from rsprint.draw.outlines import circle, joined, line, polygon, rounded
from rsprint.draw.scene import Colour, Group, Item, Outline, Paint, Path, Symbol, Use
from rsprint.sheets.look import WHITE, Look
from rsprint.sheets.look.inks import Inks, coloured_inks, on_white, plain_inks, round_stroke
from rsprint.sheets.tile import classic_patterns, patterns
from rsprint.sheets.tile.frame import SIDE, tile_frame
from rsprint.sheets.tile.repeat import LONG, Motif, repeat_at
from rsprint.sheets.tile.sets import TileSet

_MOTIFS = {"bold": patterns.MOTIFS, "classic": classic_patterns.MOTIFS}
_REACH = 1.1  # in tiles: how far from a tile's centre its motifs, and any bleed, can matter


def _repeat(motif: Motif, inks: Inks) -> Symbol:
    return Symbol(tuple(motif(inks)), Rect(-45, -30, 90, 60))


def _inks(tile_set: TileSet, look: Look) -> Inks:
    theme = look.theme
    if theme.plain:
        return plain_inks(theme.back_style, theme.back(tile_set.pattern).colour)
    return coloured_inks(theme.back_style, tile_set.colour)


def line_colour(tile_set: TileSet, look: Look) -> Colour:
    """Return a set's colour, darkened if necessary for lines and text on white."""
    if look.theme.plain:
        return look.theme.ink
    return tile_set.colour if look.theme.back_style == "tints" else on_white(tile_set.colour)


def patterned(
    tile_set: TileSet, look: Look, frame: Transform, area: Sequence[XY], clip: Outline
) -> Item:
    """Draw a set's back pattern, clipped to `clip`.

    `area` is points close to the clip, and `frame` places one tile of the pattern.
    """
    inks = _inks(tile_set, look)
    symbol = _repeat(_MOTIFS[look.theme.motifs][tile_set.pattern], inks)
    local = frame.inverse().each(area)

    def span(sign: int) -> range:
        steps = [x / (2 * LONG) + sign * y / SIDE for x, y in local]
        return range(math.ceil(min(steps) - _REACH), math.floor(max(steps) + _REACH) + 1)

    centres = frame.each(repeat_at(i, j) for i, j in product(span(1), span(-1)))
    repeats = (Transform(*frame[:4], *centre) for centre in centres)
    # One ground under all repeats: where two fills meet, renderers leave a seam.
    ground = [Path(clip, Paint(inks.ground))] if inks.ground else []
    return Group((*ground, *(Use(symbol, place) for place in repeats)), clip=clip)


def face_down(
    tile_set: TileSet,
    tiles: Sequence[Sequence[XY]],
    edge: Paint,
    look: Look,
    *,
    radius: float = 0,
    on_paper: bool = False,
) -> list[Item]:
    """Draw face-down tiles of a set at the given corners.

    With `on_paper`, no white is drawn behind them.
    """
    outlines = [rounded(corners, radius) for corners in tiles]
    items: list[Item] = [] if on_paper else [Path(joined(outlines), Paint(WHITE))]
    for corners, outline in zip(tiles, outlines, strict=True):
        items.append(patterned(tile_set, look, tile_frame(corners), corners, outline))
    return [*items, Path(joined(outlines), edge)]


def swatch(tile_set: TileSet, look: Look, box: Rect, scale: float = 0.4) -> Item:
    frame = IDENTITY.scaled(scale).moved(*box.centre)
    return patterned(tile_set, look, frame, box.corners, polygon(box.corners))


def box_number(tile_set: TileSet, look: Look) -> Symbol:
    """Return the symbol that shows a set's box number on its backs, twice and head to head."""
    badge = (
        Path(circle((0, 12.5), 5.4), Paint(WHITE, line_colour(tile_set, look), 0.7)),
        look.display.but(size=5.4).line(str(tile_set.box), 0, 12, "centre"),
        Path(line((-1.7, 15.2), (1.7, 15.2)), round_stroke(look.theme.ink, 0.5)),
    )
    return Symbol(tuple(Group(badge, IDENTITY.turned(t)) for t in (90, 270)), Rect(-20, -8, 40, 16))
