"""Defines the ten tiles, each named by its dots clockwise from an acute corner."""

from collections.abc import Iterable
from itertools import product
from typing import NamedTuple

from rsprint.game.lattice import Point, Rhombus

BLACK, RED = "B", "R"
HIDDEN = " "  # in place of a dot that a hint does not give away
COLOURINGS = tuple("".join(dots) for dots in product(BLACK + RED, repeat=4))


def tile_name(dots: str) -> str:
    """Return a tile's name: the alphabetically smaller of its two readings, half a turn apart."""
    return min(dots, dots[2:] + dots[:2])


TILES = tuple(sorted({tile_name(dots) for dots in COLOURINGS}))
SETS_A_BOX = 6

Stock = tuple[str, ...]  # the tiles that may be used, each named as often as it is there


def swapped(dots: str) -> str:
    """Return the dots with red and black exchanged."""
    return dots.translate(str.maketrans(BLACK + RED, RED + BLACK))


class Laid(NamedTuple):
    """A tile placed on the lattice.

    `dots` follows the order of `corners`.
    """

    corners: Rhombus
    dots: str

    @property
    def name(self) -> str:
        return tile_name(self.dots)


def dots_at(tiles: Iterable[Laid]) -> dict[Point, str]:
    """Return the colour of the dots at each lattice point that the tiles touch."""
    return {point: dot for tile in tiles for point, dot in zip(*tile, strict=True)}
