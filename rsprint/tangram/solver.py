"""Counts every solution of a shape exactly, in one sweep over its covers.

reds   a bit for each point on the frontier that is red
tally  one long integer of 512 slots: for each set of tiles used so far, the number of ways

A slot's number has a bit for each of the first nine tiles. The tenth needs none, because the
depth says how many tiles are down. Laying a tile is then a mask and a shift of the whole tally,
which moves all 512 counts at once.
"""

from collections.abc import Iterable
from functools import lru_cache

from rsprint.game.lattice import Rhombus, rhombus_cells
from rsprint.game.tile import COLOURINGS, TILES, Laid, tile_name
from rsprint.tangram.covers import Covers, Step, far_ends, find_covers, working_order
from rsprint.tangram.shape import Shape

_LAST = len(TILES) - 1
_ALL_TILES = (1 << len(TILES)) - 1
_SLOTS = 1 << _LAST
_TILE_OF = [TILES.index(tile_name(dots)) for dots in COLOURINGS]


def tile_count(shape: Shape) -> int | None:
    """Ten or nine; None for any other area."""
    return {2 * len(TILES): len(TILES), 2 * _LAST: _LAST}.get(len(shape))


def covers_of(shape: Shape) -> Covers:
    return find_covers(working_order(shape, far_ends(shape)[0]))


def count_solutions(shape: Shape) -> int:
    return Sweep(covers_of(shape)).total() if tile_count(shape) else 0


class Sweep:
    """All ways to lay different tiles along `covers`, keeping the `given` tiles in place."""

    def __init__(self, covers: Covers, given: Iterable[Laid] = ()) -> None:
        self._layers = covers.layers
        # No layer holds more ways than part-covers times colourings, so no slot can overflow.
        self._width = covers.points + covers.most_paths.bit_length()
        self._given = {cell: tile for tile in given for cell in rhombus_cells(tile.corners)}
        self._tallies: dict[int, dict[int, int]] = {0: {0: 1}}
        self._full = (1 << 2 * len(self._layers)) - 1
        for layer, moves in zip(self._layers, _moves(self._width), strict=False):
            for step in layer:
                self._take(step, moves)

    def total(self) -> int:
        return self._sum_of_slots(self._tallies.get(self._full, {}).get(0, 0))

    def without(self) -> dict[str, int]:
        """For a shape of nine tiles: the solutions for each tile left out."""
        tally = self._tallies.get(self._full, {}).get(0, 0)
        return {name: self._slot(tally, _tiles_but(name)) for name in TILES}

    def positions(self) -> list[int]:
        """How many legal positions there are with one tile down, with two, and so on."""
        return [
            self._sum_of_slots(
                sum(sum(self._tallies[after].values()) for after in {s.after for s in layer})
            )
            for layer in self._layers
        ]

    def solution(self, left_out: str | None = None) -> tuple[Laid, ...]:
        """One solution, traced back through the tallies. There must be one."""
        state = self._full, 0, _tiles_but(left_out)
        tiles = []
        for layer in reversed(self._layers):
            tile, state = self._step_back(layer, *state)
            tiles.append(tile)
        return tuple(sorted(tiles))

    def _take(self, step: Step, moves: list[tuple[int, int]]) -> None:
        known, live = step.known, step.live
        reds_of = _reds(step)
        fitting: dict[int, list[tuple[int, int, int]]] = {}
        for colouring in self._allowed(step.corners):
            reds = reds_of[colouring]
            fitting.setdefault(reds & known, []).append((reds & live, *moves[colouring]))
        target = self._tallies.setdefault(step.after, {})
        for reds, tally in self._tallies[step.before].items():
            kept = reds & live
            for added, unused, shift in fitting.get(reds & known, ()):
                if moved := tally & unused:
                    key = kept | added
                    if key in target:
                        target[key] += moved << shift
                    else:
                        target[key] = moved << shift

    def _allowed(self, corners: Rhombus) -> Iterable[int]:
        if self._given:
            for cell in rhombus_cells(corners):
                if tile := self._given.get(cell):
                    return [COLOURINGS.index(tile.dots)] if tile.corners == corners else []
        return range(len(COLOURINGS))

    def _step_back(
        self, layer: list[Step], covered: int, reds: int, used: int
    ) -> tuple[Laid, tuple[int, int, int]]:
        for step in (step for step in layer if step.after == covered):
            reds_of = _reds(step)
            for colouring in self._allowed(step.corners):
                own, tile = reds_of[colouring], 1 << _TILE_OF[colouring]
                earlier = reds & ~reds_of[-1] | own & step.known
                if used & tile and (earlier | own) & step.live == reds:
                    tally = self._tallies[step.before].get(earlier, 0)
                    if self._slot(tally, used ^ tile):
                        laid = Laid(step.corners, COLOURINGS[colouring])
                        return laid, (step.before, earlier, used ^ tile)
        raise ValueError("there is no solution to trace")

    def _slot(self, tally: int, used: int) -> int:
        return tally >> used % _SLOTS * self._width & (1 << self._width) - 1

    def _sum_of_slots(self, tally: int) -> int:
        # A number's digits add up to its remainder by one less than the base.
        return tally % ((1 << self._width) - 1)


def _tiles_but(name: str | None) -> int:
    return _ALL_TILES ^ 1 << TILES.index(name) if name else _ALL_TILES


def _reds(step: Step) -> list[int]:
    """The red points of each colouring, in the order of COLOURINGS."""
    a, b, c, d = step.corner_bits
    return [high | low for high in (0, b, a, a | b) for low in (0, d, c, c | d)]


@lru_cache(maxsize=32)
def _moves(width: int) -> list[list[tuple[int, int]]]:
    """For each depth and colouring: the slots that lack its tile, and how far they move."""
    lacking: list[int] = []
    by_size = [(1 << width) - 1]
    for tile in range(_LAST):
        shift = width << tile
        lacking = [mask | mask << shift for mask in lacking] + [(1 << shift) - 1]
        by_size = [a | b << shift for a, b in zip([*by_size, 0], [0, *by_size], strict=True)]
    return [
        [(lacks_last, 0) if tile == _LAST else (lacking[tile], width << tile) for tile in _TILE_OF]
        for lacks_last in by_size
    ]
