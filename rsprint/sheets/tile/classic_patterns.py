"""Draws the classic theme's six back patterns.

They must not change, since people replace lost tiles.
"""

import math

from rsprint.draw.geometry import polar
from rsprint.draw.outlines import circles, joined, line, polygon, star
from rsprint.draw.scene import Outline, Paint, Path
from rsprint.sheets.look.inks import Inks, round_stroke
from rsprint.sheets.tile.frame import SIDE
from rsprint.sheets.tile.repeat import LONG, between_grid, grid, rhombi, wave


def stars(inks: Inks) -> list[Path]:
    strong, soft = inks.strong, inks.soft
    return [
        Path(joined(star(p, 4.5, 2.1, 6) for p in grid(3)), Paint(strong)),
        Path(circles(between_grid(3), 0.7), Paint(soft or strong)),
    ]


def waves(inks: Inks) -> list[Path]:
    strong, soft = inks.strong, inks.soft
    rows = [k * SIDE / 6 for k in range(-3, 3)]
    bold, fine = (joined(wave(y + shift, 3, 2.1) for y in rows) for shift in (0, SIDE / 12))
    fine_pen = round_stroke(soft or strong, 0.5 if soft else 0.15)
    return [Path(bold, round_stroke(strong, 0.95)), Path(fine, fine_pen)]


def honeycomb(inks: Inks) -> list[Path]:
    strong, soft = inks.strong, inks.soft
    wall = SIDE / 4 / math.sqrt(3)
    honey = joined(polygon(polar(p, wall * 0.7, 60 * k) for k in range(6)) for p in grid(2))
    # Three walls a cell: its neighbours draw the others.
    walls = joined(line(*(polar(p, wall, 60 * k) for k in range(4))) for p in grid(4))
    return [Path(honey, Paint(soft)), Path(walls, round_stroke(strong, 0.75))]


def rings(inks: Inks) -> list[Path]:
    strong, soft = inks.strong, inks.soft

    return [
        Path(circles(grid(2), 7.4), round_stroke(strong, 0.8)),
        Path(circles(grid(2), 4.7), round_stroke(soft or strong, 1.3 if soft else 0.3)),
        Path(circles(grid(2), 1.9) + circles(between_grid(2), 0.8), Paint(strong)),
    ]


def stripes(inks: Inks) -> list[Path]:
    strong, soft = inks.strong, inks.soft

    def lines(*shifts: float) -> Outline:
        xs = [(k + shift) * LONG / 3 for k in (-1, 0, 1) for shift in shifts]
        return joined(line((x, -SIDE / 2), (x, SIDE / 2)) for x in xs)

    return [
        Path(lines(0), round_stroke(strong, 2.2 if soft else 1.8)),
        Path(lines(-0.39, 0.39), round_stroke(strong, 0.3)),
    ]


def diamonds(inks: Inks) -> list[Path]:
    strong, soft = inks.strong, inks.soft
    return [
        Path(rhombi(grid(2), 0.3), Paint(soft) if soft else round_stroke(strong, 0.3)),
        Path(rhombi(grid(2), 0.15) + rhombi(grid(2, 0.5, 0.5), 0.09), Paint(strong)),
    ]


MOTIFS = {each.__name__: each for each in (stars, waves, honeycomb, rings, stripes, diamonds)}
