"""Six bold back patterns, each for a coloured ground or for line work."""

import math

from rsprint.draw.geometry import XY, polar
from rsprint.draw.outlines import circle, joined, line, polygon
from rsprint.draw.scene import Outline, Path
from rsprint.settings.model import Pattern
from rsprint.sheets.look.inks import Inks
from rsprint.sheets.tile.frame import SIDE
from rsprint.sheets.tile.repeat import LONG, Motif, between_grid, grid, rhombi, wave


def _circles(centres: list[XY], radius: float) -> Outline:
    return joined(circle(centre, radius) for centre in centres)


def _star(centre: XY, radius: float, turn: float) -> Outline:
    tips = (polar(centre, radius * (0.48 if k % 2 else 1), turn + 36 * k) for k in range(10))
    return polygon(tips)


def _star_pair(centre: XY, radius: float, turn: float) -> Outline:
    """Five points change in a half turn, so each star has a twin that points the other way."""
    return _star(centre, radius, turn) + _star((-centre[0], -centre[1]), radius, turn + 180)


def stars(inks: Inks) -> list[Path]:
    return [
        inks.shape(_star_pair((LONG / 3, 0), 7.6, 0)),
        inks.shape(_star_pair((LONG * 0.74, 0), 2.6, 180) + _star_pair((0, SIDE * 0.29), 2.9, 90)),
        inks.soft_shape(_circles([(0, 0), *grid(1, 0.5, 0.5)], 1.1)),
    ]


def waves(inks: Inks) -> list[Path]:
    rows = [k * SIDE / 4 for k in range(-2, 2)]
    return [
        inks.band(joined(wave(y, 2, 2.9) for y in rows), 2.5),
        inks.soft_band(joined(wave(y + SIDE / 8, 2, 2.9) for y in rows), 1),
    ]


def honeycomb(inks: Inks) -> list[Path]:
    wall = SIDE / 3 / math.sqrt(3)
    full = [(0, 0), *between_grid(1)]
    honey = joined(polygon(polar(p, wall * 0.68, 60 * k) for k in range(6)) for p in full)
    # Three walls a cell: its neighbours draw the others.
    walls = joined(line(*(polar(p, wall, 60 * k) for k in range(4))) for p in grid(3))
    return [inks.soft_shape(honey), inks.band(walls, 1.2)]


def rings(inks: Inks) -> list[Path]:
    return [
        inks.band(_circles(grid(2), 6.6), 1.2),
        inks.soft_band(_circles(grid(2), 3.1), 2.2),
        inks.soft_shape(_circles(between_grid(2), 1)),
    ]


def stripes(inks: Inks) -> list[Path]:
    def lines(*places: float) -> Outline:
        return joined(line((k * LONG, -SIDE / 2), (k * LONG, SIDE / 2)) for k in places)

    return [inks.band(lines(0, 1 / 2), 3.4), inks.soft_band(lines(-1 / 4, 1 / 4), 2)]


def diamonds(inks: Inks) -> list[Path]:
    large, small = grid(1) + grid(1, 0.5, 0.5), grid(1, 0.5) + grid(1, 0, 0.5)
    return [
        inks.shape(rhombi(large, 0.46) + rhombi(large, 0.28)),
        inks.soft_shape(rhombi(large, 0.15) + rhombi(small, 0.26)),
    ]


MOTIFS: dict[Pattern, Motif] = {
    "stars": stars,
    "waves": waves,
    "honeycomb": honeycomb,
    "rings": rings,
    "stripes": stripes,
    "diamonds": diamonds,
}
