"""Packs a count for every hand of tiles into one long integer, to update them all at once.

hand   some different tiles, as a bit for each
tally  for each hand of one size, a count, in a slot of its own

Each tile has a weight, and a hand's slot is the sum of its weights. So adding a tile to every hand
that lacks it is one mask and one shift, which Python does far faster than it could loop over hands.
"""

from collections.abc import Iterable
from functools import lru_cache

from rsprint.game.tile import TILES, swapped, tile_name

# Conway and Guy's sequence: hands of one size never have the same sum, and the sums stay small.
# The heavy weights go to tiles that fit seldom, which keeps the integers short.
_WEIGHTS = (84, 0, 1, 2, 24, 4, 7, 44, 13, 161)
_SLOTS = sum(_WEIGHTS) + 1
WIDTHS = (16, 64)  # of a slot, in bits: the first is quicker, and the second always enough
# A count grows by under six bits a tile: any of ten can come last, in three places, two ways round.
_GROWTH = 6


def _for_every_hand(values: Iterable[int]) -> list[int]:
    sums = [0]
    for value in values:
        sums += [total + value for total in sums]
    return sums


BIT = {name: 1 << index for index, name in enumerate(TILES)}
_SLOT = _for_every_hand(_WEIGHTS)
SWAPPED_HAND = _for_every_hand(BIT[tile_name(swapped(name))] for name in TILES)
HANDS = [[h for h in range(len(_SLOT)) if h.bit_count() == size] for size in range(len(TILES) + 1)]


def hand_of(names: Iterable[str]) -> int:
    return sum(BIT[name] for name in set(names))


def names_in(hand: int) -> tuple[str, ...]:
    return tuple(name for name in TILES if hand & BIT[name])


class Tallies:
    """Provides the masks, shifts and sums for packed counts with slots of `width` bits."""

    def __init__(self, width: int) -> None:
        self._width, self._full = width, (1 << width) - 1
        top_bits = self._full ^ self._full >> _GROWTH
        self._top_bits = sum(top_bits << slot * width for slot in range(_SLOTS))
        self._every_other = sum(self._full << slot * width for slot in range(0, _SLOTS, 2))
        self.shift = {name: weight * width for name, weight in zip(TILES, _WEIGHTS, strict=True)}
        # For each size of hand, and each tile: the slots of the hands that lack it.
        self.lacking: list[dict[str, int]] = [{} for _ in TILES]
        for name in TILES:
            by_size = [self._full]
            for shift in (self.shift[other] for other in TILES if other != name):
                by_size = [
                    a | b << shift for a, b in zip([*by_size, 0], [0, *by_size], strict=True)
                ]
            for masks, mask in zip(self.lacking, by_size, strict=True):
                masks[name] = mask

    def count(self, tally: int, hand: int) -> int:
        return tally >> _SLOT[hand] * self._width & self._full

    def total(self, tally: int) -> int:
        """Return the sum of all counts in a tally."""
        pairs = (tally & self._every_other) + (tally >> self._width & self._every_other)
        return pairs % ((1 << 2 * self._width) - 1)

    def may_overflow(self, tally: int) -> bool:
        """Return whether a count could overflow its slot when one more tile is laid."""
        return bool(tally & self._top_bits)


@lru_cache(maxsize=2)
def tallies_of(width: int) -> Tallies:
    return Tallies(width)
