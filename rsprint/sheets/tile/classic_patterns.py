"""The classic theme's six back patterns. They must not change: people replace lost tiles."""

import math

from rsprint.draw.geometry import polar
from rsprint.draw.outlines import circle, joined, line, polygon, star
from rsprint.draw.scene import Outline, Paint, Path
from rsprint.settings.model import Pattern
from rsprint.sheets.look.inks import Inks, round_stroke
from rsprint.sheets.tile.frame import SIDE
from rsprint.sheets.tile.repeat import LONG, Motif, between_grid, grid, rhombi, wave


def stars(inks: Inks) -> list[Path]:
    strong, soft = inks.strong, inks.soft
    return [
        Path(joined(star(p, 4.5, 2.1, 6) for p in grid(3)), Paint(strong)),
        Path(joined(circle(p, 0.7) for p in between_grid(3)), Paint(soft or strong)),
    ]


def waves(inks: Inks) -> list[Path]:
    strong, soft = inks.strong, inks.soft
    rows = [k * SIDE / 6 for k in range(-3, 3)]
    return [
        Path(joined(wave(y, 3, 2.1) for y in rows), round_stroke(strong, 0.95)),
        Path(
            joined(wave(y + SIDE / 12, 3, 2.1) for y in rows),
            round_stroke(soft or strong, 0.5 if soft else 0.15),
        ),
    ]


def honeycomb(inks: Inks) -> list[Path]:
    strong, soft = inks.strong, inks.soft
    wall = SIDE / 4 / math.sqrt(3)
    honey = joined(polygon(polar(p, wall * 0.7, 60 * k) for k in range(6)) for p in grid(2))
    # Three walls a cell: its neighbours draw the others.
    walls = joined(line(*(polar(p, wall, 60 * k) for k in range(4))) for p in grid(4))
    return [Path(honey, Paint(soft)), Path(walls, round_stroke(strong, 0.75))]


def rings(inks: Inks) -> list[Path]:
    strong, soft = inks.strong, inks.soft

    def circles(radius: float) -> Outline:
        return joined(circle(p, radius) for p in grid(2))

    return [
        Path(circles(7.4), round_stroke(strong, 0.8)),
        Path(circles(4.7), round_stroke(soft or strong, 1.3 if soft else 0.3)),
        Path(circles(1.9) + joined(circle(p, 0.8) for p in between_grid(2)), Paint(strong)),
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


MOTIFS: dict[Pattern, Motif] = {
    "stars": stars,
    "waves": waves,
    "honeycomb": honeycomb,
    "rings": rings,
    "stripes": stripes,
    "diamonds": diamonds,
}
