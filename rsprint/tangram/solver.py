"""Counts every solution of a shape of up to ten tiles, in one sweep over its covers.

Two part-solutions go on in the same ways if they cover the same cells, show the same colours on
the frontier, and have used the same tiles. So the sweep lays one tile after another, and keeps for
each such state only how many ways lead to it. Solutions are traced back through those counts.

reds       a bit for each point on the frontier that is red
colouring  a bit for each corner of a tile that is red, which makes its place in COLOURINGS
pin        Swapping red and black maps solutions onto solutions. So one point is held black, and
           each state from there on also stands for its swapped twin.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from rsprint.game.lattice import Rhombus, rhombus_cells
from rsprint.game.tile import COLOURINGS, TILES, Laid, Stock, tile_name
from rsprint.tangram.covers import Covers, Step
from rsprint.tangram.tally import (
    BIT,
    HANDS,
    SWAPPED_HAND,
    WIDTHS,
    Tallies,
    hand_of,
    names_in,
    tallies_of,
)

Solution = tuple[Laid, ...]

_ALL = range(len(COLOURINGS))
_NAMES = [tile_name(dots) for dots in COLOURINGS]


class Sweep:
    """All ways to lay different tiles of the stock along `covers`, with `given` ones in place."""

    def __init__(self, covers: Covers, stock: Stock = TILES, given: Iterable[Laid] = ()) -> None:
        self._layers = covers
        self._given = {cell: tile for tile in given for cell in rhombus_cells(tile.corners)}
        self._colourings, swappable = _colourings_of(stock)
        self._pin = _busiest_point(covers) if swappable and not self._given else 0
        self._has_twin: set[int] = set()
        self._full = (1 << 2 * len(self._layers)) - 1
        for width in WIDTHS:
            if self._sweep(width):
                break

    def total(self) -> int:
        return self._tallies.total(self._by_depth[-1])

    def count(self, tiles: Iterable[str]) -> int:
        """The solutions that use just these tiles."""
        return self._ways(self._full, 0, 0, hand_of(tiles))

    def choices(self) -> dict[Stock, int]:
        """Each choice of tiles that solves the shape, with its number of solutions."""
        counts = ((hand, self._ways(self._full, 0, 0, hand)) for hand in HANDS[len(self._layers)])
        return {names_in(hand): count for hand, count in counts if count}

    def positions(self) -> list[int]:
        """How many legal positions there are with one tile down, with two, and so on."""
        return list(map(self._tallies.total, self._by_depth[1:]))

    def solutions(self, tiles: Iterable[str]) -> Iterator[Solution]:
        """The solutions that use just these tiles. The first is in print: keep the order."""
        return self._trace(self._full, 0, hand_of(tiles), ())

    def _sweep(self, width: int) -> bool:
        """False if the counts outgrow their slots."""
        self._tallies = tallies_of(width)
        self._states: dict[int, dict[int, int]] = {0: {0: 1}}  # by covered cells, then by reds
        self._by_depth = [1]  # all states together
        for depth, layer in enumerate(self._layers):
            if self._tallies.may_overflow(self._by_depth[-1]):
                return False
            for step in layer:
                self._take(step, depth)
            self._by_depth.append(sum(map(self._together, {step.after for step in layer})))
        return True

    def _together(self, covered: int) -> int:
        tally = sum(self._states[covered].values())
        return 2 * tally if covered in self._has_twin else tally

    def _take(self, step: Step, depth: int) -> None:
        frontier, reds_of = step.frontier, _reds(step)
        colouring_of, corners = dict(zip(reds_of, _ALL, strict=True)), reds_of[-1]
        if self._pin & corners or step.before in self._has_twin:
            self._has_twin.add(step.after)
        known, pinned = colouring_of[step.known & corners], colouring_of[self._pin & corners]
        moves = _moves(self._tallies, depth, self._allowed(step.corners), known, pinned)
        target = self._states.setdefault(step.after, {})
        for reds, tally in self._states[step.before].items():
            for colouring, lacking, shift in moves[colouring_of[reds & corners]]:
                if moved := tally & lacking:
                    key = (reds | reds_of[colouring]) & frontier
                    if key in target:
                        target[key] += moved << shift
                    else:
                        target[key] = moved << shift

    def _allowed(self, corners: Rhombus) -> bytes:
        if self._given:
            for cell in rhombus_cells(corners):
                if tile := self._given.get(cell):
                    return bytes([COLOURINGS.index(tile.dots)] if tile.corners == corners else [])
        return self._colourings

    def _ways(self, covered: int, frontier: int, reds: int, hand: int) -> int:
        states, count = self._states.get(covered, {}), self._tallies.count
        ways = count(states.get(reds, 0), hand)
        if covered in self._has_twin:
            ways += count(states.get(reds ^ frontier, 0), SWAPPED_HAND[hand])
        return ways

    def _trace(self, covered: int, reds: int, hand: int, later: Solution) -> Iterator[Solution]:
        if not covered:
            yield tuple(sorted(later))
            return
        for step in (step for step in self._layers[-1 - len(later)] if step.after == covered):
            reds_of = _reds(step)
            for colouring in self._allowed(step.corners):
                own, tile = reds_of[colouring], BIT[_NAMES[colouring]]
                earlier = reds & ~reds_of[-1] | own & step.known
                if (
                    hand & tile
                    and (earlier | own) & step.frontier == reds
                    and self._ways(step.before, step.known, earlier, hand ^ tile)
                ):
                    laid = Laid(step.corners, COLOURINGS[colouring])
                    yield from self._trace(step.before, earlier, hand ^ tile, (laid, *later))


@lru_cache(maxsize=16)
def _colourings_of(stock: Stock) -> tuple[bytes, bool]:
    """The colourings that a stock allows, and whether swapping colours leaves it as it is."""
    hand = hand_of(stock)
    return bytes(each for each in _ALL if _NAMES[each] in stock), SWAPPED_HAND[hand] == hand


def _busiest_point(covers: Covers) -> int:
    """A pin halves the states while it lies on the frontier, and wide frontiers have the most."""
    steps = [(1 << step.frontier.bit_count(), step.frontier) for layer in covers for step in layer]
    _, widest = max(steps, default=(0, 0))
    points = [bit for place in range(widest.bit_length()) if widest & (bit := 1 << place)]
    return max(points, key=lambda bit: sum([n for n, on in steps if on & bit]), default=0)


def _reds(step: Step) -> list[int]:
    """The red points of each colouring, in the order of COLOURINGS."""
    a, b, c, d = step.corner_bits
    last_three = [0, d, c, c | d, b, b | d, b | c, b | c | d]
    return last_three + [a | reds for reds in last_three]


@lru_cache(maxsize=1024)
def _moves(
    tallies: Tallies, depth: int, allowed: bytes, known: int, pinned: int
) -> list[list[tuple[int, int, int]]]:
    """The colourings that fit, with mask and shift, for each one of the known corners."""
    moves: list[list[tuple[int, int, int]]] = [[] for _ in _ALL]
    for colouring in (each for each in allowed if not each & pinned):
        name = _NAMES[colouring]
        moves[colouring & known].append(
            (colouring, tallies.lacking[depth][name], tallies.shift[name])
        )
    return moves
