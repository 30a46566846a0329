"""What a cutter is told: plain paths of straight and circular pieces, in millimetres."""

from typing import NamedTuple

from rsprint.draw.geometry import XY


class CutPath(NamedTuple):
    """`sweeps` holds, for each point, the degrees of the clockwise arc that leaves it."""

    points: tuple[XY, ...]
    closed: bool = False
    sweeps: tuple[float, ...] = ()

    def with_sweeps(self) -> list[tuple[XY, float]]:
        return list(zip(self.points, self.sweeps or [0.0] * len(self.points), strict=True))


class CutSheet(NamedTuple):
    name: str
    width: float
    height: float
    cuts: tuple[CutPath, ...]
    guides: tuple[CutPath, ...]  # for lining up; not to be cut


CUT_LAYER = "cut"
GUIDE_LAYER = "marks-do-not-cut"
