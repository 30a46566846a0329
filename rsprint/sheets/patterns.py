"""Six bold back patterns, each for a coloured ground or for line work."""

import math

from rsprint.draw.geometry import XY, polar
from rsprint.draw.outlines import circle, joined, line, polygon, star
from rsprint.draw.scene import Outline, Path
from rsprint.sheets.inks import Inks
from rsprint.sheets.repeat import LONG, between_grid, grid, rhombi, wave
from rsprint.sheets.tile_frame import SIDE


def _circles(centres: list[XY], radius: float) -> Outline:
    return joined(circle(centre, radius) for centre in centres)


def stars(inks: Inks) -> list[Path]:
    halfway = [*grid(1, 0.5), *grid(1, 0, 0.5), *grid(1, 0.5, 0.5)]
    return [
        inks.shape(star((0, 0), 10.5, 4.9, 6)),
        inks.shape(joined(star(p, 4.4, 2.05, 6) for p in halfway)),
        inks.soft_shape(_circles(between_grid(1), 1.5)),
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
    return [inks.shape(rhombi(grid(2), 0.25)), inks.soft_shape(rhombi(grid(2, 0.5, 0.5), 0.17))]
