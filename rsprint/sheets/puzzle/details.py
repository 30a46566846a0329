"""Draws a figure's details."""

from rsprint.draw.geometry import XY, Transform
from rsprint.draw.outlines import CLOSE, circles, line
from rsprint.draw.scene import Colour, Item, Paint, Path
from rsprint.game.lattice import ROW
from rsprint.sheets.look import WHITE, Look
from rsprint.sheets.tile.diagram import side_in
from rsprint.tangram.figure import Detail, Figure
from rsprint.tangram.shape import top_left

_RIM = 0.022  # in tile sides: around what is light, so that it shows on white too


def figure_details(
    figure: Figure, view: Transform, dark: Colour, pupil: Colour, look: Look
) -> list[Item]:
    top, left = top_left(figure.shape)
    place = Transform(2, 0, 0, 1 / ROW, left, top).then(view)
    return [
        i for each in figure.details for i in _drawn(each, place, side_in(view), dark, pupil, look)
    ]


def _drawn(
    detail: Detail, place: Transform, side: float, dark: Colour, pupil: Colour, look: Look
) -> list[Item]:
    def at(point: complex) -> XY:
        return place((point.real, point.imag))

    size = detail.size * side
    filled = Paint(WHITE, dark, _RIM * side) if detail.light else Paint(dark)
    if detail.is_round:

        def discs(share: float, paint: Paint, off: float = 0) -> Item:
            centres = ((x + off * size, y - off * size) for x, y in map(at, detail.points))
            return Path(circles(centres, share * size / 2), paint)

        if detail.form == "spot":
            return [discs(1, filled)]
        return [
            discs(1, Paint(WHITE, dark, _RIM * side)),
            discs(0.58, Paint(pupil)),
            discs(0.18, Paint(WHITE), 0.1),
        ]
    outline = line(at(detail.points[0])) + tuple(
        ("C", (*at(b), *at(c), *at(d))) for _, b, c, d in detail.curves()
    )
    if detail.is_closed:
        return [Path(outline + CLOSE, filled)]
    colour = WHITE if detail.light and not look.theme.plain else dark
    return [Path(outline, Paint(stroke=colour, width=size, round_ends=True))]
