"""The board during a game: checks which moves are legal, and computes what they score."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import product
from typing import NamedTuple

from rsprint.game.lattice import (
    Cell,
    Point,
    Rhombus,
    cell_between,
    cells_around,
    neighbours,
    rhombus,
    rhombus_cells,
)
from rsprint.game.tile import Laid, dots_at

BRIDGE_POINTS = 4

_Waiting = tuple[str | None, ...]  # the colour that lies at each corner of a place, if any does


class IllegalMoveError(ValueError):
    pass


class Angle(NamedTuple):
    point: Point
    dots: int


class Score(NamedTuple):
    angles: tuple[Angle, ...]
    bridge: bool

    @property
    def parts(self) -> list[int]:
        """Return the points of each angle or of the bridge, largest first."""
        return [BRIDGE_POINTS] if self.bridge else [angle.dots for angle in self.angles]

    @property
    def points(self) -> int:
        return sum(self.parts)

    @property
    def written(self) -> str:
        """Return the score as a written sum, such as "3" or "4 + 4 + 3 = 11"."""
        terms = " + ".join(map(str, self.parts))
        return f"{terms} = {self.points}" if len(self.parts) > 1 else str(self.points)


@dataclass(frozen=True)
class Board:
    tiles: tuple[Laid, ...] = ()

    def cells(self) -> set[Cell]:
        return set(self._covered)

    def fault(self, tile: Laid) -> str | None:
        """Return the reason why a tile may not be laid, or None if the move is legal."""
        if not self._covered.isdisjoint(rhombus_cells(tile.corners)):
            return "it overlaps another tile"
        if self.tiles and not self._touching_sides(tile.corners):
            return "it shares no whole side with another tile"
        if tuple(map(self._dots.get, tile.corners)) not in _matching(tile.dots):
            return "dots that meet differ in colour"
        return None

    def lay(self, tile: Laid) -> "Board":
        if fault := self.fault(tile):
            raise IllegalMoveError(fault)
        return Board((*self.tiles, tile))

    def moves(self, name: str) -> list[Laid]:
        """Return every legal way to lay the named tile on the board, sorted."""
        readings = [(dots, _matching(dots)) for dots in {name, name[2:] + name[:2]}]
        return sorted(
            Laid(place, dots)
            for place, waiting in self._places.items()
            for dots, matching in readings
            if waiting in matching
        )

    def score(self, tile: Laid) -> Score:
        if fault := self.fault(tile):
            raise IllegalMoveError(fault)
        return self.score_at(tile.corners)

    def score_at(self, place: Rhombus) -> Score:
        """Return the score of a tile laid in this free place, assuming that its dots match."""
        angles = [
            Angle(point, self._meeting[point] + 1)
            for point, rest_of_ring in _rings(place)
            if self._covered >= rest_of_ring
        ]
        angles.sort(key=lambda angle: -angle.dots)
        return Score(tuple(angles), self._touching_sides(place) in ([0, 2], [1, 3]))

    @cached_property
    def _covered(self) -> frozenset[Cell]:
        return frozenset(cell for tile in self.tiles for cell in rhombus_cells(tile.corners))

    @cached_property
    def _dots(self) -> dict[Point, str]:
        return dots_at(self.tiles)

    @cached_property
    def _meeting(self) -> Counter[Point]:
        return Counter(point for tile in self.tiles for point in tile.corners)

    @cached_property
    def _places(self) -> dict[Rhombus, _Waiting]:
        """Return the free places beside the laid tiles, each with the colours at its corners."""
        covered = self._covered
        rim = {beside for cell in covered for beside in neighbours(cell)} - covered
        places = {rhombus(a, b) for a in rim for b in neighbours(a) if b not in covered}
        return {place: tuple(map(self._dots.get, place)) for place in places}

    def _touching_sides(self, place: Rhombus) -> list[int]:
        return [side for side, cell in enumerate(cells_across(place)) if cell in self._covered]


class Move(NamedTuple):
    """A move: a tile, and the board as it was before the tile was laid."""

    board: Board
    tile: Laid

    @property
    def tiles(self) -> tuple[Laid, ...]:
        return *self.board.tiles, self.tile

    @property
    def score(self) -> Score:
        return self.board.score(self.tile)

    @property
    def cells(self) -> frozenset[Cell]:
        return frozenset(cell for tile in self.tiles for cell in rhombus_cells(tile.corners))


@lru_cache(maxsize=4096)
def cells_across(place: Rhombus) -> tuple[Cell, ...]:
    """Return the four cells that border a rhombus, one across each side."""
    a, b, c, d = place
    return tuple(
        cell_between((start, end, (start[0] + end[0] - inner[0], start[1] + end[1] - inner[1])))
        for start, end, inner in ((a, b, d), (b, c, d), (c, d, b), (d, a, b))
    )


@lru_cache(maxsize=4096)
def _rings(place: Rhombus) -> tuple[tuple[Point, frozenset[Cell]], ...]:
    """Return each corner of a rhombus, with the cells around it that the rhombus leaves free."""
    own = frozenset(rhombus_cells(place))
    return tuple((point, frozenset(cells_around(point)) - own) for point in place)


@lru_cache(maxsize=16)
def _matching(dots: str) -> frozenset[_Waiting]:
    return frozenset(product(*((dot, None) for dot in dots)))
