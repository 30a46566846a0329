"""Builds closed triangle meshes from horizontal outlines.

Outlines are given as on a page seen from above: clockwise, in millimetres, with y downward.
Meshes are as printers want them: with y away from the viewer and z upward, in micrometres.
"""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from rsprint.draw.geometry import XY
from rsprint.draw.mesh.triangulation import Ring, triangulated
from rsprint.draw.polygons import edges
from rsprint.draw.scene import Colour

PER_MILLIMETRE = 1000

Vertex = tuple[int, int, int]
Mesh = list[tuple[Vertex, ...]]  # triangles, anticlockwise from outside
Outline = Sequence[XY]


class Solid(NamedTuple):
    """A named mesh that is printed in one filament colour."""

    name: str
    colour: Colour
    mesh: Mesh


def plate(outline: Outline, holes: Iterable[Outline], bottom: float, top: float) -> Mesh:
    outer, inner = _ring(outline), [_ring(hole)[::-1] for hole in holes]
    face = list(triangulated(outer, inner))
    walls = [each for ring in (outer, *inner) for each in _wall(ring, bottom, ring, top)]
    return _level((each[::-1] for each in face), bottom) + walls + _level(face, top)


def lofted(*sections: tuple[Outline, float]) -> Mesh:
    """Return a closed mesh that connects outlines at different heights.

    The outlines have equally many points, and start at the bottom. Where they turn inward and down
    again, they make a hollow.
    """
    rings = [(_ring(outline), height) for outline, height in sections]
    (first, bottom), (last, top) = rings[0], rings[-1]
    walls = [each for lower, upper in pairwise(rings) for each in _wall(*lower, *upper)]
    base = _level((each[::-1] for each in triangulated(first)), bottom)
    return base + walls + _level(triangulated(last), top)


def moved(mesh: Mesh, to: XY) -> Mesh:
    """Return the mesh moved to a position on the print bed.

    `to` is measured from the front left corner, to the right and to the rear.
    """
    right, rear = map(_whole, to)
    return [tuple((x + right, y + rear, z) for x, y, z in triangle) for triangle in mesh]


def _whole(millimetres: float) -> int:
    return round(millimetres * PER_MILLIMETRE)


def _ring(outline: Outline) -> Ring:
    return [(_whole(x), -_whole(y)) for x, y in reversed(outline)]


def _level(triangles: Iterable[Ring], height: float) -> Mesh:
    return [tuple((x, y, _whole(height)) for x, y in triangle) for triangle in triangles]


def _wall(lower: Ring, bottom: float, upper: Ring, top: float) -> Mesh:
    low, high = _whole(bottom), _whole(top)
    mesh: Mesh = []
    for (a, b), (d, c) in zip(edges(lower), edges(upper), strict=True):
        mesh += [((*a, low), (*b, low), (*c, high)), ((*a, low), (*c, high), (*d, high))]
    return mesh
