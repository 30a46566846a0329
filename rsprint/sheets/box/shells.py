"""Computes the sizes of the open boxes that make up a box: lid, tray, and a case's wells."""

import math
from collections.abc import Sequence
from typing import Literal, NamedTuple

from rsprint.draw.geometry import IDENTITY, XY, Rect, bounds, polar
from rsprint.draw.polygons import widened
from rsprint.game.lattice import ROW
from rsprint.game.tile import TILES
from rsprint.settings.model import Settings

_STACKS = 3  # three rhombi make a hexagon
_PLAY = 1.2  # between the stacks and each wall
_HEADROOM = 8.0  # card never lies quite flat, and a shallow tray is hard to glue
_LID_PLAY = 0.6  # the tray's wall, and enough for the lid to slide
_GRIP = 3.0  # of the tray, left showing below the lid
_LID_DEPTHS = 9.0, 22.0
_LEAST_WELL = 17.0  # so that its tabs are large enough to glue, and to say so
_ABOVE_STACK = 2.0
_PAPER_PLAY = 2.0  # on each side: a stapled book is wider than its pages
_BOOK, _RULES, _PAD, _LEAF = 5.0, 2.0, 5.0, 0.11
_WELL_GAP = 1.5


class Shell(NamedTuple):
    """An open box, such as a lid or a tray: a base polygon with a wall on each edge."""

    name: Literal["lid", "tray", "well"]
    base: list[XY]
    depth: float
    sets: range  # which of the box's sets it holds

    @property
    def hexagonal(self) -> bool:
        return len(self.base) == 6

    def length(self, wall: int) -> float:
        return math.dist(self.base[wall], self.base[(wall + 1) % len(self.base)])


def shells_for(settings: Settings, sets: int) -> list[Shell]:
    """Return the lid, the tray and any wells of a box for the given number of sets."""
    side, height = settings.tiles.side, len(TILES) * settings.box.thickness
    if settings.box.style == "case":
        tray, *wells = _case(settings, sets, height)
    else:
        depth = math.ceil(sets / _STACKS) * height + _HEADROOM
        tray, wells = Shell("tray", _around(_STACKS, side), depth, range(sets)), []
    depth = min(max(_LID_DEPTHS[0], tray.depth - _GRIP), _LID_DEPTHS[1])
    return [Shell("lid", widened(tray.base, _LID_PLAY), depth, tray.sets), tray, *wells]


def well_places(tray: Shell, wells: Sequence[Shell]) -> list[XY]:
    """Return the centres of the wells, spread evenly along the tray."""
    floor, heights = bounds(tray.base), [bounds(well.base).height for well in wells]
    gap = (floor.height - sum(heights)) / (len(wells) + 1)
    return [
        (0, floor.y + gap * (index + 1) + sum(heights[:index]) + height / 2)
        for index, height in enumerate(heights)
    ]


def _case(settings: Settings, sets: int, height: float) -> list[Shell]:
    """Return the tray and wells of a case, which also holds the book, the rules and the pad."""
    paper = settings.paper
    width, length = (side / 2 + 2 * _PAPER_PLAY for side in (paper.width, paper.height))

    def well(own: range, layers: int = 1) -> Shell:
        base = _around(math.ceil(len(own) / layers), settings.tiles.side)
        return Shell("well", base, max(_LEAST_WELL, layers * height + _ABOVE_STACK), own)

    def floor(wells: list[Shell]) -> XY:
        sizes = [bounds(each.base).inset(-_WELL_GAP) for each in wells]
        return max(width, *(s.width for s in sizes)), max(length, sum(s.height for s in sizes))

    half = math.ceil(sets / 2)
    apart = [well(own) for own in (range(half), range(half, sets)) if own]
    together = [well(range(sets), math.ceil(sets / _STACKS))]
    # One is less work, unless its stacks make the case deeper.
    wells = min(together, apart, key=lambda wells: (math.prod(floor(wells)), wells[0].depth))
    width, length = floor(wells)
    pad = max(_PAD, (settings.scores.copies or 0) * _LEAF)
    depth = wells[0].depth + _BOOK + _RULES + pad + 1
    base = Rect(-width / 2, -length / 2, width, length).corners
    return [Shell("tray", base, depth, range(sets)), *wells]


def _around(stacks: int, side: float) -> list[XY]:
    """Return the base polygon that fits closely around one, two or three stacks of tiles."""
    if stacks == _STACKS:
        return widened([polar((0, 0), side, 60 * k - 120) for k in range(6)], _PLAY)
    row = Rect(-stacks * side / 2, -side * ROW / 2, stacks * side, side * ROW)
    return widened(IDENTITY._replace(c=-0.5 / ROW).each(row.corners), _PLAY)
