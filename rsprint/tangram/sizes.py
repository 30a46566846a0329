"""Defines the ranges of figure sizes, in tiles, and how each size is treated."""

import math

from rsprint.game.tile import SETS_A_BOX, TILES, Stock
from rsprint.messages import Message

WHOLE_SET = len(TILES)
ONE_SPARE = WHOLE_SET - 1

ANY = range(2, WHOLE_SET * SETS_A_BOX + 1)
SMALL = range(ANY.start, ONE_SPARE)  # first puzzles: they show which tiles to take
GRADED = range(ONE_SPARE, WHOLE_SET + 1)
COUNTED = range(ANY.start, WHOLE_SET + 1)  # above these, one solution is searched for
GENERATED = range(3, WHOLE_SET + 1)


def tiles_for(triangles: int) -> int | None:
    """Return the number of tiles that cover so many triangles, or None if that is impossible."""
    return triangles // 2 if triangles % 2 == 0 and triangles // 2 in ANY else None


def sets_for(tiles: int) -> int:
    return math.ceil(tiles / WHOLE_SET)


def stock_for(tiles: int) -> Stock:
    return TILES * sets_for(tiles)


def range_in_words(sizes: range) -> Message:
    return Message("{first} to {last}", first=sizes[0], last=sizes[-1])
