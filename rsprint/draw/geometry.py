"""Points, rectangles and transforms in millimetres: x to the right, y downward."""

import math
from collections.abc import Iterable
from typing import NamedTuple

XY = tuple[float, float]
PT = 25.4 / 72


class Rect(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> XY:
        return self.x + self.width / 2, self.y + self.height / 2

    @property
    def corners(self) -> list[XY]:
        x, y, right, bottom = self.x, self.y, self.right, self.bottom
        return [(x, y), (right, y), (right, bottom), (x, bottom)]

    def inset(self, across: float, down: float | None = None) -> "Rect":
        down = across if down is None else down
        return Rect(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)

    def narrowed(self, width: float) -> "Rect":
        """Return a rectangle of the given width, with the same centre and height."""
        return self.inset((self.width - width) / 2, 0)

    def fitting(self, aspect: float) -> "Rect":
        """Return the largest centred rectangle inside this one with the given aspect ratio."""
        width = min(self.width, self.height * aspect)
        return self.inset((self.width - width) / 2, (self.height - width / aspect) / 2)

    def overlap(self, other: "Rect") -> "Rect | None":
        x, y = max(self.x, other.x), max(self.y, other.y)
        width, height = min(self.right, other.right) - x, min(self.bottom, other.bottom) - y
        return Rect(x, y, width, height) if width > 0 and height > 0 else None

    # Each cut_… method returns the strip that it cuts off, and the rest after a gap.
    def cut_top(self, size: float, gap: float = 0) -> tuple["Rect", "Rect"]:
        x, y, width, height = self
        return Rect(x, y, width, size), Rect(x, y + size + gap, width, height - size - gap)

    def cut_bottom(self, size: float, gap: float = 0) -> tuple["Rect", "Rect"]:
        return self.cut_top(self.height - size - gap, gap)[::-1]

    def cut_left(self, size: float, gap: float = 0) -> tuple["Rect", "Rect"]:
        x, y, width, height = self
        return Rect(x, y, size, height), Rect(x + size + gap, y, width - size - gap, height)

    def cut_right(self, size: float, gap: float = 0) -> tuple["Rect", "Rect"]:
        return self.cut_left(self.width - size - gap, gap)[::-1]

    def grid(self, columns: int, rows: int, gap: float = 0) -> list["Rect"]:
        width = (self.width - gap * (columns - 1)) / columns
        height = (self.height - gap * (rows - 1)) / rows
        return [
            Rect(self.x + column * (width + gap), self.y + row * (height + gap), width, height)
            for row in range(rows)
            for column in range(columns)
        ]


def bounds(points: Iterable[XY]) -> Rect:
    xs, ys = zip(*points, strict=True)
    left, top = min(xs), min(ys)
    return Rect(left, top, max(xs) - left, max(ys) - top)


def between(start: XY, end: XY, share: float = 0.5) -> XY:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def towards(start: XY, end: XY, distance: float) -> XY:
    return between(start, end, distance / math.dist(start, end))


def polar(centre: XY, radius: float, degrees: float) -> XY:
    angle = math.radians(degrees)
    return centre[0] + radius * math.cos(angle), centre[1] + radius * math.sin(angle)


def heading(start: XY, end: XY) -> float:
    return math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))


class Transform(NamedTuple):
    """A 2D affine transform, stored as the six numbers that PDF and SVG use.

    Each method returns a transform that applies its step after the existing ones.
    """

    a: float = 1
    b: float = 0
    c: float = 0
    d: float = 1
    e: float = 0
    f: float = 0

    def __call__(self, point: XY) -> XY:
        x, y = point
        return self.a * x + self.c * y + self.e, self.b * x + self.d * y + self.f

    def each(self, points: Iterable[XY]) -> list[XY]:
        a, b, c, d, e, f = self
        return [(a * x + c * y + e, b * x + d * y + f) for x, y in points]

    def then(self, other: "Transform") -> "Transform":
        (a, b, c, d, e, f), (p, q, r, s, x, y) = self, other
        return Transform(
            p * a + r * b,
            q * a + s * b,
            p * c + r * d,
            q * c + s * d,
            p * e + r * f + x,
            q * e + s * f + y,
        )

    def inverse(self) -> "Transform":
        a, b, c, d, e, f = self
        return Transform(e=-e, f=-f).then(Transform(d, -b, -c, a).scaled(1 / (a * d - b * c)))

    def moved(self, x: float, y: float) -> "Transform":
        return Transform(self.a, self.b, self.c, self.d, self.e + x, self.f + y)

    def scaled(self, factor: float) -> "Transform":
        return Transform(*(value * factor for value in self))

    def turned(self, degrees: float, about: XY = (0, 0)) -> "Transform":
        """Return this transform followed by a clockwise rotation about a point."""
        cos, sin = polar((0, 0), 1, degrees)
        return self.moved(-about[0], -about[1]).then(Transform(cos, sin, -sin, cos, *about))


IDENTITY = Transform()
