"""Defines a figure and its drawn details, and checks that the details are allowed.

Points are complex numbers, in tile sides from the top left of the unturned shape.
"""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import Literal, NamedTuple

from rsprint.game.lattice import ROW, Point
from rsprint.messages import ByFrontEnd, Message
from rsprint.tangram.shape import Shape, sides, top_left

Form = Literal["eye", "spot", "line", "curve", "patch", "blob"]
Curve = tuple[complex, complex, complex, complex]  # cubic
_Side = tuple[complex, complex]

_CLEAR_OF_OUTLINE = 0.05
_NEAR_A_SIDE = 0.06
_LONGEST_ALONG_A_SIDE = 0.35
_STEP = 0.05


class Detail(NamedTuple):
    form: Form
    points: tuple[complex, ...]
    size: float  # across an eye or a spot; else the width of its line
    light: bool

    @property
    def is_round(self) -> bool:
        return self.form in ("eye", "spot")

    @property
    def is_closed(self) -> bool:
        return self.form in ("patch", "blob")

    @property
    def in_messages(self) -> ByFrontEnd:
        names = {"eye": Message("eye"), "line": Message("line")}
        return ByFrontEnd(self.form, names.get(self.form, Message("detail")))

    def curves(self) -> list[Curve]:
        """Return Bézier curves through the detail's points: straight, or a smooth spline."""
        points = self.points
        ends = (points[-1:], points[:2]) if self.is_closed else (points[:1], points[-1:])
        padded = [*ends[0], *points, *ends[1]]
        pull = 1 / 6 if self.form in ("curve", "blob") else 0
        return [
            (b, b + (c - a) * pull, c - (d - b) * pull, c)
            for a, b, c, d in zip(padded, padded[1:], padded[2:], padded[3:], strict=False)
        ]


def fault_of(detail: Detail, shape: Shape) -> Message | None:
    """Return an error message if a detail touches the outline or reveals a tile's edge, or None."""
    rim, inner = (_in_tile_sides(shape, sides(shape, inner=kind)) for kind in (False, True))
    walkable = not detail.is_round and all(_encloses(rim, point) for point in detail.points)
    points = _walked(detail.curves()) if walkable else detail.points
    for point in points:
        near = min(_distance(point, side) for side in rim) < detail.size / 2 + _CLEAR_OF_OUTLINE
        if near or not _encloses(rim, point):
            return Message(
                "this {form} touches or leaves the outline at {point}: move it further in",
                form=detail.in_messages,
                point=_spoken(point),
            )
    if detail.is_closed and (hidden := [end for end, _ in rim if _encloses(pairwise(points), end)]):
        return Message(
            "this {form} covers the outline at {point}: draw it beside the hole",
            form=detail.in_messages,
            point=_spoken(hidden[0]),
        )
    steps = [] if detail.is_round else list(pairwise(points))
    for side in inner:
        along = [
            (a, abs(b - a))
            for a, b in steps
            if _distance(a, side) < _NEAR_A_SIDE
            and abs(((b - a) / (side[1] - side[0])).imag) < abs(b - a) / 5
        ]
        if sum(length for _, length in along) > _LONGEST_ALONG_A_SIDE:
            return Message(
                "this {form} runs along a triangle's side at {point}, like a tile's edge: "
                "move or bend it",
                form=detail.in_messages,
                point=_spoken(along[0][0]),
            )
    return None


def _in_tile_sides(shape: Shape, lines: Iterable[tuple[Point, Point]]) -> list[_Side]:
    top, left = top_left(shape)

    def placed(point: Point) -> complex:
        return complex((point[0] - left) / 2, (point[1] - top) * ROW)

    return [(placed(start), placed(end)) for start, end in lines]


def _walked(curves: Sequence[Curve]) -> list[complex]:
    points = [curves[0][0]]
    for a, b, c, d in curves:
        steps = 1 + int(abs(d - a) / _STEP)
        for t in ((step + 1) / steps for step in range(steps)):
            points.append((1 - t) ** 3 * a + 3 * (1 - t) * t * ((1 - t) * b + t * c) + t**3 * d)
    return points


def _distance(point: complex, side: _Side) -> float:
    local = (point - side[0]) / (side[1] - side[0])  # sides are 1 long
    return abs(local - min(1, max(0, local.real)))


def _encloses(lines: Iterable[_Side], point: complex) -> bool:
    crossing = ((a, b) for a, b in lines if (a.imag > point.imag) != (b.imag > point.imag))
    xs = (a.real + (b - a).real * (point - a).imag / (b - a).imag for a, b in crossing)
    return sum(x > point.real for x in xs) % 2 == 1


def _spoken(point: complex) -> str:
    return f"{point.real:.2f} {point.imag:.2f}"


class Figure(NamedTuple):
    id: str
    name: str
    shape: Shape
    kind: str = ""
    turn: float = 0
    details: tuple[Detail, ...] = ()
    author: str = ""
    in_library: bool = False
    colour: str = ""  # as #rrggbb; without one, it takes the colour of its level

    @property
    def in_messages(self) -> ByFrontEnd:
        return ByFrontEnd(self.id, self.name)
