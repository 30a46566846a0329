"""The ten tiles, named by their dots clockwise from an acute corner."""

from collections.abc import Iterable
from itertools import product
from typing import NamedTuple

from rsprint.game.lattice import Point, Rhombus

BLACK, RED = "B", "R"
HIDDEN = " "  # in place of a dot that a hint does not give away
COLOURINGS = tuple("".join(dots) for dots in product(BLACK + RED, repeat=4))


def tile_name(dots: str) -> str:
    """A tile can be turned but not flipped, so it has two readings. The smaller one names it."""
    return min(dots, dots[2:] + dots[:2])


TILES = tuple(sorted({tile_name(dots) for dots in COLOURINGS}))
SETS_A_BOX = 6

Stock = tuple[str, ...]  # the tiles that may be used, each named as often as it is there


def swapped(dots: str) -> str:
    """The dots with red for black, and black for red."""
    return dots.translate(str.maketrans(BLACK + RED, RED + BLACK))


class Laid(NamedTuple):
    """A tile on the lattice. `dots` follows the order of `corners`."""

    corners: Rhombus
    dots: str

    @property
    def name(self) -> str:
        return tile_name(self.dots)


def dots_at(tiles: Iterable[Laid]) -> dict[Point, str]:
    """The colour at each point that the tiles touch."""
    return {point: dot for tile in tiles for point, dot in zip(*tile, strict=True)}
