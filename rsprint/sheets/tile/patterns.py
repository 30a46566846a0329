"""Draws the six bold back patterns, on a coloured background or as line work."""

import math

from rsprint.draw.geometry import XY, polar
from rsprint.draw.outlines import circles, joined, line, polygon, star
from rsprint.draw.scene import Outline, Path
from rsprint.sheets.look.inks import Inks
from rsprint.sheets.tile.frame import SIDE
from rsprint.sheets.tile.repeat import LONG, between_grid, grid, rhombi, wave


def _star_pair(centre: XY, radius: float, turn: float) -> Outline:
    """Return the outlines of a five-pointed star and of its copy rotated by a half turn."""
    twin, inner = (-centre[0], -centre[1]), radius * 0.48
    return star(centre, radius, inner, 5, turn) + star(twin, radius, inner, 5, turn + 180)


def stars(inks: Inks) -> list[Path]:
    return [
        inks.shape(_star_pair((LONG / 3, 0), 7.6, 0)),
        inks.shape(_star_pair((LONG * 0.74, 0), 2.6, 180) + _star_pair((0, SIDE * 0.29), 2.9, 90)),
        inks.soft_shape(circles([(0, 0), *grid(1, 0.5, 0.5)], 1.1)),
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
        inks.band(circles(grid(2), 6.6), 1.2),
        inks.soft_band(circles(grid(2), 3.1), 2.2),
        inks.soft_shape(circles(between_grid(2), 1)),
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


MOTIFS = {each.__name__: each for each in (stars, waves, honeycomb, rings, stripes, diamonds)}
