"""Builds the paths that a laser engraves on a tile, each as one closed area."""

from collections.abc import Sequence

from rsprint.draw.cutting import CutPath, cut_circle
from rsprint.draw.geometry import IDENTITY, XY, Rect, Transform, between, heading, polar
from rsprint.draw.polygons import edges
from rsprint.game.tile import RED
from rsprint.sheets.tile.frame import CORNERS, DOT_CENTRES, tile_frame
from rsprint.sheets.tile.relief import back_shapes
from rsprint.sheets.tile.sets import TileSet

# In the tile's frame.
_DOT, _OPENING = 3.9, 2.5
_SLIT = 0.4  # degrees; far narrower than a beam, it lets one path make a ring
_PATTERN_WITH_MARKS, _MARKS_AT = 0.72, 0.82  # of the tile's size
_PIP, _PIP_PITCH, _BAR = 1.0, 2.9, 4.5


def front_paths(dots: str, corners: Sequence[XY]) -> list[CutPath]:
    """Return the engraving paths of a tile's front: rings for red dots and discs for black."""
    dotted = zip(dots, DOT_CENTRES, strict=True)
    paths = [_ring(centre) if dot == RED else cut_circle(centre, _DOT) for dot, centre in dotted]
    return _placed(paths, tile_frame(corners))


def back_paths(tile_set: TileSet, corners: Sequence[XY]) -> list[CutPath]:
    """Return the engraving paths of a tile's back: its pattern, and marks for its box number."""
    marks = _count_marks(tile_set.box) if tile_set.box > 1 else []
    size = IDENTITY.scaled(_PATTERN_WITH_MARKS if marks else 1)
    shapes = [CutPath(tuple(size.each(s)), closed=True) for s in back_shapes(tile_set.pattern)]
    return _placed(shapes + marks, tile_frame(corners))


def _placed(paths: list[CutPath], frame: Transform) -> list[CutPath]:
    return [path._replace(points=tuple(frame.each(path.points))) for path in paths]


def _ring(centre: XY) -> CutPath:
    sweep = (360 - _SLIT) / 4
    outer, inner = ([polar(centre, r, sweep * k) for k in range(5)] for r in (_DOT, _OPENING))
    return CutPath((*outer, *inner[::-1]), True, (*[sweep] * 4, 0, *[-sweep] * 4, 0))


def _count_marks(count: int) -> list[CutPath]:
    """Return marks along a tile's edges that show a number: pips for ones, bars for tens."""
    tens, ones = divmod(count, 10)
    pips = [cut_circle((x, 0), _PIP) for x in _row(ones, _PIP_PITCH)]
    bars = [
        CutPath(tuple(Rect(x - _BAR / 2, -_PIP, _BAR, 2 * _PIP).corners), closed=True)
        for x in _row(tens, _BAR + 1.2)
    ]
    rim = IDENTITY.scaled(_MARKS_AT).each(CORNERS)
    return [
        mark
        for edge, marks in zip(edges(rim), (pips, bars, pips, bars), strict=True)
        for mark in _placed(marks, IDENTITY.turned(heading(*edge)).moved(*between(*edge)))
    ]


def _row(count: int, pitch: float) -> list[float]:
    return [pitch * (k - (count - 1) / 2) for k in range(count)]
