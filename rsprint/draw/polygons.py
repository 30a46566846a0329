"""Geometry of polygons whose corners are listed clockwise."""

import math
from collections.abc import Sequence
from typing import TypeVar

from rsprint.draw.geometry import XY, between, heading, polar

T = TypeVar("T")
Edge = tuple[XY, XY]


def edges(points: Sequence[T]) -> list[tuple[T, T]]:
    return list(zip(points, [*points[1:], points[0]], strict=True))


def same(one: XY, other: XY) -> bool:
    return math.dist(one, other) < 1e-6


def beside(edge: Edge, distance: float) -> XY:
    """Return the point at the given distance outside the midpoint of an edge."""
    return polar(between(*edge), distance, heading(*edge) - 90)


def bend(points: Sequence[XY], index: int) -> float:
    """Return the angle in degrees by which the polygon's outline turns at a corner."""
    before, corner, after = (points[(index + step) % len(points)] for step in (-1, 0, 1))
    return (heading(corner, after) - heading(before, corner)) % 360


def widened(points: Sequence[XY], by: float | Sequence[float]) -> list[XY]:
    """Return the polygon with its edges moved outward, by one distance or by one for each."""
    distances = by if isinstance(by, Sequence) else [by] * len(points)
    corners = []
    for index, corner in enumerate(points):
        arriving, angle = heading(points[index - 1], corner), math.radians(bend(points, index))
        before, after = distances[index - 1], distances[index]
        straight = abs(math.sin(angle)) < 1e-6
        onward = 0 if straight else (after - before * math.cos(angle)) / math.sin(angle)
        corners.append(polar(polar(corner, before, arriving - 90), onward, arriving))
    return corners


def last_crossing(points: Sequence[XY], start: XY, degrees: float) -> XY:
    """Return the furthest point at which a ray from `start` crosses the polygon's outline."""
    (x, y), (dx, dy) = start, polar((0, 0), 1, degrees)
    seen = [((px - x) * dx + (py - y) * dy, (py - y) * dx - (px - x) * dy) for px, py in points]
    reaches = [along for along, aside in seen if abs(aside) < 1e-6]
    reaches += [
        between(a, b, a[1] / (a[1] - b[1]))[0] for a, b in edges(seen) if a[1] * b[1] < -1e-9
    ]
    return polar(start, max(reaches), degrees)


def reaches_into(points: Sequence[XY], convex: Sequence[XY]) -> bool:
    """Return whether a polygon may overlap a convex one: no edge of that one separates them."""
    return all(
        any((heading(start, point) - heading(start, end)) % 360 < 180 for point in points)
        for start, end in edges(convex)
    )
