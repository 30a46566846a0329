"""Arranges separate tiles in rows with gaps, on paper, wood or a printer's bed."""

import math
from bisect import bisect_left
from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeVar

from rsprint import limits
from rsprint.draw.geometry import IDENTITY, XY
from rsprint.game.lattice import ROW
from rsprint.messages import Message

T = TypeVar("T")

_ROUNDING = 1e-9  # so that what fits exactly does fit


class Rows(NamedTuple):
    side: float
    gap: float

    def step(self, columns: int = 1) -> float:
        """Return the horizontal distance from one block of `columns` tiles to the next."""
        return columns * self.side + self.gap / ROW

    def pitch(self, rows: int = 1) -> float:
        """Return the vertical distance from one block of `rows` rows to the next."""
        return rows * self.side * ROW + self.gap

    def count_down(self, height: float, rows: int = 1) -> int:
        """Return how many blocks of `rows` rows fit into the given height."""
        return math.floor((height + self.gap) / self.pitch(rows) + _ROUNDING)

    def count_across(self, width: float) -> int:
        return math.floor((width - 1.5 * self.side) / self.step() + _ROUNDING) + 1

    def places(self, width: float, height: float, *, staggered: bool = False) -> list[XY]:
        """Return the top left corner of every tile that fits into an area of this size.

        Staggered rows put all tiles on one triangular lattice.
        """
        found = []
        for row in range(self.count_down(height)):
            indent = self.step() / 2 if staggered and row % 2 else 0
            for column in range(self.count_across(width - indent)):
                found.append((indent + column * self.step(), row * self.pitch()))
        return found

    def corners(self, place: XY) -> list[XY]:
        side = self.side
        tile = [(0, side * ROW), (side / 2, 0), (1.5 * side, 0), (side, side * ROW)]
        return IDENTITY.moved(*place).each(tile)


def largest_fitting(sizes: Sequence[T], fits: Callable[[T], object]) -> T | None:
    """Return the largest of the ascending sizes that passes the test, or None if none does."""
    count = bisect_left(sizes, True, key=lambda size: not fits(size))
    return sizes[count - 1] if count else None


def side_advice(
    side: float, fits: Callable[[float], object], otherwise: Message | None = None
) -> Message:
    """Return advice that names the largest tile side that fits, or else other advice."""
    tenths = range(10 * limits.SMALLEST_SIDE, math.ceil(10 * side))
    if largest := largest_fitting(tenths, lambda each: fits(each / 10)):
        return Message("the largest side that fits is {side}mm", side=largest / 10)
    return otherwise or Message("take larger paper")
