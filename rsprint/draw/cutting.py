"""The types that describe a cutting machine's paths and layers, in millimetres."""

from collections.abc import Iterable
from typing import NamedTuple

from rsprint.draw.geometry import XY, polar


class CutPath(NamedTuple):
    """A path of straight lines and circular arcs for a cutting machine.

    `sweeps` holds, for each point, the degrees of the clockwise arc that leaves it. They are
    negative for an anticlockwise arc.
    """

    points: tuple[XY, ...]
    closed: bool = False
    sweeps: tuple[float, ...] = ()

    def with_sweeps(self) -> list[tuple[XY, float]]:
        return list(zip(self.points, self.sweeps or [0.0] * len(self.points), strict=True))

    def in_units_of(self, unit: float) -> "CutPath":
        return self._replace(points=tuple((x / unit, y / unit) for x, y in self.points))


class Layer(NamedTuple):
    """The paths for one machine operation, such as cutting, which is identified by colour."""

    name: str
    colour: str
    dxf_colour: int  # AutoCAD's number for it
    paths: tuple[CutPath, ...]
    is_guide: bool = False  # for lining up; the machine must leave it alone
    is_filled: bool = False


class CutSheet(NamedTuple):
    name: str
    width: float
    height: float
    layers: tuple[Layer, ...]  # in the order of the work


def cut_layer(paths: Iterable[CutPath]) -> Layer:
    return Layer("cut", "#ff0000", 1, tuple(paths))


def score_layer(paths: Iterable[CutPath]) -> Layer:
    return Layer("score", "#00a000", 3, tuple(paths))


def engrave_layer(paths: Iterable[CutPath]) -> Layer:
    return Layer("engrave", "#000000", 7, tuple(paths), is_filled=True)


def guide_layer(paths: Iterable[CutPath]) -> Layer:
    return Layer("marks-do-not-cut", "#0000ff", 5, tuple(paths), is_guide=True)


def cut_cross(centre: XY, arm: float) -> list[CutPath]:
    return [CutPath((polar(centre, -arm, turn), polar(centre, arm, turn))) for turn in (0, 90)]


def cut_circle(centre: XY, radius: float) -> CutPath:
    return CutPath(tuple(polar(centre, radius, 90 * k) for k in range(4)), True, (90,) * 4)
