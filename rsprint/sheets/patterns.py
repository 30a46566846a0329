"""The six back patterns.

Each repeats exactly from tile to tile and is unchanged by a half turn about a tile's centre.
So every tile of a set gets the same picture, even when the printer shifts the whole page.
"""

import math
from collections.abc import Callable, Sequence
from functools import cache

from rsprint.draw.geometry import IDENTITY, XY, Rect, Transform, polar
from rsprint.draw.outlines import circle, joined, line, polygon, star
from rsprint.draw.scene import Colour, Group, Item, Outline, Paint, Path, Segment, Symbol, Use
from rsprint.settings.model import Pattern
from rsprint.settings.sets import TileSet
from rsprint.sheets.look import WHITE, Look, tint
from rsprint.sheets.tile_face import CORNERS, ROW, SIDE

_LONG = SIDE * ROW  # half the long diagonal
_REACH = 1.1  # in tiles: how far from a tile's centre its motifs, and any bleed, can matter


def _at(i: float, j: float) -> XY:
    """So many tiles along each of the two sides."""
    return (i + j) * _LONG, (i - j) * SIDE / 2


def _grid(count: int, shift_i: float = 0, shift_j: float = 0) -> list[XY]:
    def steps(shift: float) -> list[float]:
        return [((k + shift) / count + 0.5) % 1 - 0.5 for k in range(count)]

    return [_at(i, j) for i in steps(shift_i) for j in steps(shift_j)]


def _between_grid(count: int) -> list[XY]:
    return _grid(count, 1 / 3, 1 / 3) + _grid(count, -1 / 3, -1 / 3)


def _stroke(colour: Colour, width: float) -> Paint:
    return Paint(stroke=colour, width=width, round_ends=True)


def _stars(strong: Colour, soft: Colour | None) -> list[Path]:
    return [
        Path(joined(star(p, 4.5, 2.1, 6) for p in _grid(3)), Paint(strong)),
        Path(joined(circle(p, 0.7) for p in _between_grid(3)), Paint(soft or strong)),
    ]


def _waves(strong: Colour, soft: Colour | None) -> list[Path]:
    def wave(y: float) -> Outline:
        half = _LONG / 6
        curves: list[Segment] = [("M", (-3 * half, y))]
        for k in range(-3, 3):
            x, crest = k * half, y + (2.1 if k % 2 else -2.1)
            curves.append(("C", (x + 0.41 * half, crest, x + 0.59 * half, crest, x + half, y)))
        return tuple(curves)

    rows = [k * SIDE / 6 for k in range(-3, 3)]
    return [
        Path(joined(map(wave, rows)), _stroke(strong, 0.95)),
        Path(
            joined(wave(y + SIDE / 12) for y in rows),
            _stroke(soft or strong, 0.5 if soft else 0.15),
        ),
    ]


def _honeycomb(strong: Colour, soft: Colour | None) -> list[Path]:
    wall = SIDE / 4 / math.sqrt(3)
    honey = joined(polygon(polar(p, wall * 0.7, 60 * k) for k in range(6)) for p in _grid(2))
    # Three walls a cell: its neighbours draw the others.
    walls = joined(line(*(polar(p, wall, 60 * k) for k in range(4))) for p in _grid(4))
    return [Path(honey, Paint(soft)), Path(walls, _stroke(strong, 0.75))]


def _rings(strong: Colour, soft: Colour | None) -> list[Path]:
    def rings(radius: float) -> Outline:
        return joined(circle(p, radius) for p in _grid(2))

    return [
        Path(rings(7.4), _stroke(strong, 0.8)),
        Path(rings(4.7), _stroke(soft or strong, 1.3 if soft else 0.3)),
        Path(rings(1.9) + joined(circle(p, 0.8) for p in _between_grid(2)), Paint(strong)),
    ]


def _stripes(strong: Colour, soft: Colour | None) -> list[Path]:
    def lines(*shifts: float) -> Outline:
        xs = [(k + shift) * _LONG / 3 for k in (-1, 0, 1) for shift in shifts]
        return joined(line((x, -SIDE / 2), (x, SIDE / 2)) for x in xs)

    return [
        Path(lines(0), _stroke(strong, 2.2 if soft else 1.8)),
        Path(lines(-0.39, 0.39), _stroke(strong, 0.3)),
    ]


def _diamonds(strong: Colour, soft: Colour | None) -> list[Path]:
    def diamonds(centres: list[XY], size: float) -> Outline:
        return joined(
            polygon((x + size * dx, y + size * dy) for dx, dy in CORNERS) for x, y in centres
        )

    return [
        Path(diamonds(_grid(2), 0.3), Paint(soft) if soft else _stroke(strong, 0.3)),
        Path(diamonds(_grid(2), 0.15) + diamonds(_grid(2, 0.5, 0.5), 0.09), Paint(strong)),
    ]


_PATTERNS: dict[Pattern, Callable[[Colour, Colour | None], list[Path]]] = {
    "stars": _stars,
    "waves": _waves,
    "honeycomb": _honeycomb,
    "rings": _rings,
    "stripes": _stripes,
    "diamonds": _diamonds,
}


@cache
def _repeat(pattern: Pattern, colour: Colour, plain: bool) -> Symbol:
    paths = _PATTERNS[pattern](colour, None if plain else tint(colour, 0.36))
    return Symbol(tuple(paths), Rect(-45, -30, 90, 60))


def _colour(tile_set: TileSet, look: Look) -> Colour:
    return look.palette.ink if look.palette.plain else tile_set.colour


def patterned(
    tile_set: TileSet, look: Look, frame: Transform, area: Sequence[XY], clip: Outline
) -> Item:
    """Fills `clip`, which lies close around `area`. `frame` places one tile of the pattern."""
    symbol = _repeat(tile_set.pattern, _colour(tile_set, look), look.palette.plain)
    local = frame.inverse().each(area)

    def span(sign: int) -> range:
        steps = [x / (2 * _LONG) + sign * y / SIDE for x, y in local]
        return range(math.ceil(min(steps) - _REACH), math.floor(max(steps) + _REACH) + 1)

    repeats = (IDENTITY.moved(*_at(i, j)).then(frame) for i in span(1) for j in span(-1))
    return Group(tuple(Use(symbol, place) for place in repeats), clip=clip)


def swatch(tile_set: TileSet, look: Look, box: Rect, scale: float = 0.4) -> Item:
    frame = IDENTITY.scaled(scale).moved(*box.centre)
    return patterned(tile_set, look, frame, box.corners, polygon(box.corners))


def box_number(tile_set: TileSet, look: Look) -> Symbol:
    """The number twice, head to head, and underlined to tell 6 from 9."""
    badge = (
        Path(circle((0, 12.5), 5.4), Paint(WHITE, _colour(tile_set, look), 0.7)),
        look.display.but(size=5.4).line(str(tile_set.box), 0, 12, "centre"),
        Path(line((-1.7, 15.2), (1.7, 15.2)), _stroke(look.palette.ink, 0.5)),
    )
    return Symbol(tuple(Group(badge, IDENTITY.turned(t)) for t in (90, 270)), Rect(-20, -8, 40, 16))
