"""Splits a polygon with holes into triangles, using integers to avoid rounding errors."""

import math
from collections.abc import Iterator, Sequence

from rsprint.draw.polygons import edges

Point = tuple[int, int]
Ring = Sequence[Point]
Triangle = tuple[Point, Point, Point]


def triangulated(outline: Ring, holes: Sequence[Ring] = ()) -> Iterator[Triangle]:
    """Yield triangles that cover a polygon with holes.

    The inside must lie to the left of every ring, with y upward, and no two rings may touch.
    """
    ring, waiting = list(outline), sorted(holes, key=max)
    while waiting:
        ring = _joined(ring, waiting.pop())
    # Cutting off an ear changes no other ear but its two neighbours.
    ears = [_ear_quality(ring, index) for index in range(len(ring))]
    while len(ring) > 2:
        tip = ears.index(max(ears))
        yield _corner(ring, tip)
        del ring[tip], ears[tip]
        for index in (tip - 1, tip % len(ring)):
            ears[index] = _ear_quality(ring, index)


def _joined(ring: list[Point], hole: Ring) -> list[Point]:
    """Return the ring merged with a hole, through a slit to the hole's rightmost point.

    Holes further to the right must have been merged already.
    """
    start = max(hole)
    first = hole.index(start)
    index = next(
        index
        for index in sorted(range(len(ring)), key=lambda each: math.dist(ring[each], start))
        if ring[index] > start
        and _opens_to(_corner(ring, index), start)
        and not any(_blocks(edge, start, ring[index]) for edge in edges(ring))
    )
    return [*ring[: index + 1], *hole[first:], *hole[: first + 1], *ring[index:]]


def _corner(ring: Ring, index: int) -> Triangle:
    return ring[index - 1], ring[index], ring[(index + 1) % len(ring)]


def _turn(a: Point, b: Point, c: Point) -> int:
    """Return the cross product of three points, which is positive for a left turn."""
    return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])


def _opens_to(corner: Triangle, point: Point) -> bool:
    a, b, c = corner
    left = _turn(a, b, point) > 0, _turn(b, c, point) > 0
    return all(left) if _turn(a, b, c) > 0 else any(left)


def _blocks(edge: tuple[Point, Point], start: Point, end: Point) -> bool:
    a, b = edge
    if _turn(start, end, a) == 0:
        return start < a < end
    return (
        _turn(start, end, a) * _turn(start, end, b) < 0
        and _turn(a, b, start) * _turn(a, b, end) < 0
    )


def _ear_quality(ring: Ring, index: int) -> float:
    """Return a score for cutting off this corner as a triangle, or zero if that is invalid.

    Thin triangles get low scores.
    """
    a, b, c = corner = _corner(ring, index)
    area = _turn(a, b, c)
    if area <= 0 or any(
        _turn(c, a, p) >= 0 and _turn(a, b, p) >= 0 and _turn(b, c, p) >= 0 and p not in corner
        for p in ring
    ):
        return 0
    return area / sum((p[0] - q[0]) ** 2 + (p[1] - q[1]) ** 2 for p, q in edges(corner))
