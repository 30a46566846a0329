"""Functions that return the outlines of common shapes.

Combine outlines with `+` or `joined`.
"""

import math
from collections.abc import Iterable, Sequence
from itertools import chain

from rsprint.draw.geometry import XY, Rect, heading, polar, towards
from rsprint.draw.scene import Outline, Segment

CLOSE: Outline = (("Z", ()),)
_HANDLE = 4 / 3 * math.tan(math.pi / 8)  # of a quarter circle's curve, in radii


def joined(outlines: Iterable[Outline]) -> Outline:
    return tuple(chain.from_iterable(outlines))


def line(*points: XY) -> Outline:
    return (("M", points[0]), *(("L", point) for point in points[1:]))


def polygon(points: Iterable[XY]) -> Outline:
    return line(*points) + CLOSE


def rectangle(box: Rect, radius: float = 0) -> Outline:
    """Return the outline of a rectangle, whose corners are rounded with the given radius."""
    if not radius:
        return polygon(box.corners)
    # `rounded` gives the same outline, but would add most of a second to a large tournament.
    left, top, right, bottom = box.x, box.y, box.right, box.bottom
    near = radius * (1 - _HANDLE)  # from a corner to its curve's control points
    return (
        ("M", (left, top + radius)),
        ("C", (left, top + near, left + near, top, left + radius, top)),
        ("L", (right - radius, top)),
        ("C", (right - near, top, right, top + near, right, top + radius)),
        ("L", (right, bottom - radius)),
        ("C", (right, bottom - near, right - near, bottom, right - radius, bottom)),
        ("L", (left + radius, bottom)),
        ("C", (left + near, bottom, left, bottom - near, left, bottom - radius)),
        *CLOSE,
    )


def arc(centre: XY, radius: float, start: float, sweep: float) -> Outline:
    """Return the Bézier curves of a circular arc, without the move to its first point.

    Angles are in degrees, clockwise.
    """
    pieces = math.ceil(abs(sweep) / 90 - 1e-9)
    step = sweep / pieces
    handle = radius * 4 / 3 * math.tan(math.radians(step) / 4)
    curves: list[Segment] = []
    for piece in range(pieces):
        a, b = start + piece * step, start + (piece + 1) * step
        first, last = polar(centre, radius, a), polar(centre, radius, b)
        curves.append(("C", (*polar(first, handle, a + 90), *polar(last, handle, b - 90), *last)))
    return tuple(curves)


def circle(centre: XY, radius: float) -> Outline:
    """Return the outline of a circle, made of four Bézier curves."""
    (x, y), handle = centre, radius * _HANDLE
    left, top, right, bottom = x - radius, y - radius, x + radius, y + radius
    return (
        ("M", (right, y)),
        ("C", (right, y + handle, x + handle, bottom, x, bottom)),
        ("C", (x - handle, bottom, left, y + handle, left, y)),
        ("C", (left, y - handle, x - handle, top, x, top)),
        ("C", (x + handle, top, right, y - handle, right, y)),
        *CLOSE,
    )


def cross(centre: XY, arm: float) -> Outline:
    x, y = centre
    return line((x - arm, y), (x + arm, y)) + line((x, y - arm), (x, y + arm))


def star_points(centre: XY, outer: float, inner: float, tips: int, turn: float = 0) -> list[XY]:
    return [
        polar(centre, inner if i % 2 else outer, turn + i * 180 / tips) for i in range(2 * tips)
    ]


def star(centre: XY, outer: float, inner: float, tips: int, turn: float = 0) -> Outline:
    return polygon(star_points(centre, outer, inner, tips, turn))


def circles(centres: Iterable[XY], radius: float) -> Outline:
    return joined(circle(centre, radius) for centre in centres)


def fillets(points: Sequence[XY], radius: float) -> list[tuple[XY, XY, float]]:
    """Return the start, end and sweep of the arc that rounds each corner of a polygon.

    The polygon must be convex and clockwise.
    """
    found = []
    for i, corner in enumerate(points):
        before, after = points[i - 1], points[(i + 1) % len(points)]
        sweep = (heading(corner, after) - heading(before, corner)) % 360
        reach = radius * math.tan(math.radians(sweep) / 2)
        found.append((towards(corner, before, reach), towards(corner, after, reach), sweep))
    return found


def rounded(points: Sequence[XY], radius: float) -> Outline:
    """Return the outline of a convex clockwise polygon with rounded corners."""
    if not radius:
        return polygon(points)
    segments: list[Segment] = []
    for corner, (start, _, sweep) in zip(points, fillets(points, radius), strict=True):
        along = heading(start, corner)
        segments.append(("L" if segments else "M", start))
        segments += arc(polar(start, radius, along + 90), radius, along - 90, sweep)
    return tuple(segments) + CLOSE


def grown(points: Sequence[XY], distance: float) -> Outline:
    """Return the outline of a convex clockwise polygon, enlarged by `distance` all round."""
    segments: list[Segment] = []
    for i, corner in enumerate(points):
        start = heading(points[i - 1], corner) - 90
        sweep = (heading(corner, points[(i + 1) % len(points)]) - 90 - start) % 360
        segments.append(("L" if segments else "M", polar(corner, distance, start)))
        segments += arc(corner, distance, start, sweep)
    return tuple(segments) + CLOSE


def targets(centres: Iterable[XY], arm: float, ring: float) -> Outline:
    """Return the outline of an alignment mark, a cross in a ring, at each centre."""
    return joined(cross(centre, arm) + circle(centre, ring) for centre in centres)
