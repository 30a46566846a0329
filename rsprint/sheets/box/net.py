"""The geometry of the box: a six-sided tray and a lid.

Three rhombi make a hexagon, so the tray holds three stacks with no room wasted.
"""

import math
from typing import NamedTuple

from rsprint.draw.geometry import XY, heading, polar, towards
from rsprint.game.lattice import ROW
from rsprint.game.tile import TILES

STACKS = 3
_PLAY = 1.2  # between the stacks and each wall
_HEADROOM = 8.0  # card never lies quite flat, and a shallow tray is hard to glue
_LID_PLAY = 0.6  # the tray's wall, and enough for the lid to slide
_GRIP = 3.0  # of the tray, left showing below the lid
_TAB = 8.0


class Net(NamedTuple):
    """Centred on the origin. Wall i stands on base edge i, and its tab is glued to wall i + 1."""

    side: float
    depth: float

    @property
    def base(self) -> list[XY]:
        return [polar((0, 0), self.side, 60 * k) for k in range(6)]

    def wall(self, index: int) -> list[XY]:
        """Clockwise from the base: the edge without a tab, the rim, the edge with one."""
        start, end = self.base[index], self.base[(index + 1) % 6]
        outward = heading(start, end) - 90
        return [start, polar(start, self.depth, outward), polar(end, self.depth, outward), end]

    def tab(self, index: int) -> list[XY]:
        """It tapers at 45° from the base, and so clears the next wall, which lies at 60°."""
        *_, top, foot = self.wall(index)
        width = min(_TAB, self.depth / 1.6, self.side / 3)
        sideways = heading(foot, top) + 90
        near_top, near_foot = towards(top, foot, width * 0.4), towards(foot, top, width)
        return [top, polar(near_top, width, sideways), polar(near_foot, width, sideways), foot]

    def cut(self) -> list[XY]:
        return [point for i in range(6) for point in (*self.wall(i)[:2], *self.tab(i)[:3])]

    def folds(self) -> list[tuple[XY, XY]]:
        walls = [self.wall(index) for index in range(6)]
        return [(wall[0], wall[3]) for wall in walls] + [(wall[2], wall[3]) for wall in walls]


def tray_and_lid(tile_side: float, thickness: float, sets: int) -> tuple[Net, Net]:
    """Sets stay whole: each stack holds one or two."""
    stack = math.ceil(sets / STACKS) * len(TILES) * thickness
    tray = Net(tile_side + _PLAY / ROW, stack + _HEADROOM)
    return tray, Net(tray.side + _LID_PLAY / ROW, min(22, max(9, tray.depth - _GRIP)))
