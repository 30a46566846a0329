"""Draws a figure's details, such as eyes and spots."""

from collections.abc import Iterable

from rsprint.draw.geometry import XY, Transform
from rsprint.draw.outlines import CLOSE, circles, line
from rsprint.draw.scene import Colour, Item, Paint, Path
from rsprint.game.lattice import ROW
from rsprint.sheets.look import WHITE, Look
from rsprint.sheets.look.inks import deepened
from rsprint.sheets.tile.diagram import side_in
from rsprint.tangram.figure import Detail, Figure
from rsprint.tangram.shape import top_left

_RIM = 0.022  # in tile sides: around what is light, so that it shows on white too


def figure_details(figure: Figure, view: Transform, dark: Colour, look: Look) -> list[Item]:
    top, left = top_left(figure.shape)
    place = Transform(2, 0, 0, 1 / ROW, left, top).then(view)
    return [i for each in figure.details for i in _drawn(each, place, side_in(view), dark, look)]


def _drawn(detail: Detail, place: Transform, side: float, dark: Colour, look: Look) -> list[Item]:
    def placed(points: Iterable[complex]) -> list[XY]:
        return place.each((point.real, point.imag) for point in points)

    size = detail.size * side
    filled = Paint(WHITE, dark, _RIM * side) if detail.light else Paint(dark)
    if detail.is_round:

        def discs(share: float, paint: Paint, off: float = 0) -> Item:
            centres = ((x + off * size, y - off * size) for x, y in placed(detail.points))
            return Path(circles(centres, share * size / 2), paint)

        if detail.form == "spot":
            return [discs(1, filled)]
        return [
            discs(1, Paint(WHITE, dark, _RIM * side)),
            discs(0.58, Paint(deepened(dark))),
            discs(0.18, Paint(WHITE), 0.1),
        ]
    controls = (placed(curve[1:]) for curve in detail.curves())
    outline = line(*placed(detail.points[:1])) + tuple(("C", (*b, *c, *d)) for b, c, d in controls)
    if detail.is_closed:
        return [Path(outline + CLOSE, filled)]
    colour = WHITE if detail.light and not look.theme.plain else dark
    return [Path(outline, Paint(stroke=colour, width=size, round_ends=True))]
