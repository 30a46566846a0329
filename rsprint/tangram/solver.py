"""Counts every solution of a shape of up to ten tiles, in one sweep over its covers.

Two part-solutions go on in the same ways if they cover the same cells, show the same colours on
the frontier, and have used the same tiles. So the sweep lays one tile after another, and keeps for
each such state only how many ways lead to it.

frontier   a bit for each point that has a dot, and that a later tile can still touch
state      the cells that are covered, and the red points on their frontier
pin        Swapping red and black maps solutions onto solutions. So one point is held black, and
           each state from there on also stands for its swapped twin.
"""

from collections.abc import Iterable
from functools import lru_cache
from itertools import chain

from rsprint.game.lattice import Rhombus, rhombus_cells
from rsprint.game.tile import COLOURINGS, Laid, Stock
from rsprint.tangram.covers import Covers
from rsprint.tangram.places import EVERY_COLOURING, NAMES, Place
from rsprint.tangram.tally import (
    HANDS,
    SWAPPED_HAND,
    WIDTHS,
    Tallies,
    hand_of,
    names_in,
    tallies_of,
)

_States = dict[int, int]  # a tally for each `reds`
_Move = tuple[int, int, int]  # a colouring, and the mask and shift that add its tile to a tally


class Sweep:
    """Counts the ways to lay distinct tiles along the covers, with any `given` tiles fixed."""

    def __init__(self, covers: Covers, given: Iterable[Laid] = ()) -> None:
        self._layers = covers
        self._given = {cell: tile for tile in given for cell in rhombus_cells(tile.corners)}
        self._frontiers = _frontiers(covers)
        self._pin = 0 if self._given else _busiest_point(self._frontiers.values())
        for width in WIDTHS:
            if self._sweep(width):
                break

    def total(self) -> int:
        return self._tallies.total(self._by_depth[-1])

    def count(self, tiles: Iterable[str]) -> int:
        """Return the number of solutions that use exactly the given tiles."""
        return self._ways(hand_of(tiles))

    def choices(self) -> dict[Stock, int]:
        """Return the number of solutions for each set of tiles that can solve the shape."""
        counts = ((hand, self._ways(hand)) for hand in HANDS[len(self._layers)])
        return {names_in(hand): count for hand, count in counts if count}

    def positions(self) -> list[int]:
        """Return the number of legal positions with one tile laid, with two, and so on."""
        return list(map(self._tallies.total, self._by_depth[1:]))

    def _ways(self, hand: int) -> int:
        """Return the number of solutions for a hand, correcting for the colour-swap symmetry."""
        count, tally = self._tallies.count, self._by_depth[-1]
        if self._pin:
            return (count(tally, hand) + count(tally, SWAPPED_HAND[hand])) // 2
        return count(tally, hand)

    def _sweep(self, width: int) -> bool:
        """Run the count with slots of `width` bits, and return False if they would overflow."""
        self._tallies = tallies_of(width)
        self._by_depth = [1]  # all states together
        states: dict[int, _States] = {0: {0: 1}}  # by covered cells
        has_twin: set[int] = set()
        for depth, layer in enumerate(self._layers):
            if self._tallies.may_overflow(self._by_depth[-1]):
                return False
            onward: dict[int, _States] = {}
            for before, after, place in layer:
                if before in has_twin or self._pin & place.points:
                    has_twin.add(after)
                frontiers = self._frontiers[before], self._frontiers[after]
                self._lay(place, depth, states[before], onward.setdefault(after, {}), *frontiers)
            states = onward
            alone = twins = 0
            for covered, own in states.items():
                if covered in has_twin:
                    twins = sum(own.values(), twins)
                else:
                    alone = sum(own.values(), alone)
            self._by_depth.append(alone + (twins << 1))
        return True

    def _lay(
        self, place: Place, depth: int, source: _States, target: _States, known: int, kept: int
    ) -> None:
        """Add to `target` the states reached by laying each fitting tile in one place.

        `known` is the frontier before, and `kept` the one after.
        """
        _, corners, reds_of, colouring_of = place
        if known & ~(kept | corners):  # some points matter only to the other ways on
            source = _merged(source, kept | corners)
        moves = _moves(
            self._tallies,
            depth,
            self._allowed(place.corners) if self._given else EVERY_COLOURING,
            colouring_of[known & corners],
            colouring_of[self._pin & corners],
        )
        for reds, tally in source.items():
            for colouring, lacking, shift in moves[colouring_of[reds & corners]]:
                if moved := tally & lacking:
                    key = (reds | reds_of[colouring]) & kept
                    if key in target:
                        target[key] += moved << shift
                    else:
                        target[key] = moved << shift

    def _allowed(self, place: Rhombus) -> range:
        """Return the colourings that a place may take, given the fixed tiles: all, one or none."""
        for cell in rhombus_cells(place):
            if tile := self._given.get(cell):
                own = COLOURINGS.index(tile.dots)
                return range(own, own + 1) if tile.corners == place else range(0)
        return EVERY_COLOURING


def _merged(states: _States, points: int) -> _States:
    """Return the states with those summed that have the same colours on the given points."""
    merged: _States = {}
    for reds, tally in states.items():
        key = reds & points
        merged[key] = merged[key] + tally if key in merged else tally
    return merged


def _frontiers(covers: Covers) -> dict[int, int]:
    """Return the frontier, as a bit mask of points, for each set of covered cells."""
    steps = list(chain.from_iterable(covers))
    behind = {0: 0}
    for before, after, place in steps:
        behind[after] = behind[before] | place.points
    ahead = dict.fromkeys(behind, 0)
    for before, after, place in reversed(steps):
        ahead[before] |= place.points | ahead[after]
    return {covered: points & ahead[covered] for covered, points in behind.items()}


def _busiest_point(frontiers: Iterable[int]) -> int:
    """Return the bit of the point that lies on the most and widest frontiers, to use as the pin."""
    weighed = [(1 << frontier.bit_count(), frontier) for frontier in frontiers]
    _, widest = max(weighed)
    points = [bit for place in range(widest.bit_length()) if widest & (bit := 1 << place)]
    return max(points, key=lambda bit: sum([n for n, on in weighed if on & bit]), default=0)


@lru_cache(maxsize=1024)
def _moves(
    tallies: Tallies, depth: int, allowed: range, known: int, pinned: int
) -> tuple[tuple[_Move, ...], ...]:
    """Return for each pattern of known corners the moves that fit it."""
    moves: list[list[_Move]] = [[] for _ in EVERY_COLOURING]
    for colouring in (each for each in allowed if not each & pinned):
        name = NAMES[colouring]
        moves[colouring & known].append(
            (colouring, tallies.lacking[depth][name], tallies.shift[name])
        )
    return tuple(map(tuple, moves))
