"""The table during a game: which moves are legal, and what they score."""

from typing import NamedTuple

from rsprint.game.lattice import (
    Cell,
    Point,
    cell_between,
    cells_around,
    neighbours,
    rhombus,
    rhombus_cells,
)
from rsprint.game.tile import Laid

BRIDGE_POINTS = 4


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
        """The terms as a player writes them down, largest first."""
        return [BRIDGE_POINTS] if self.bridge else [angle.dots for angle in self.angles]

    @property
    def points(self) -> int:
        return sum(self.parts)


class Board(NamedTuple):
    tiles: tuple[Laid, ...] = ()

    def cells(self) -> set[Cell]:
        return {cell for tile in self.tiles for cell in rhombus_cells(tile.corners)}

    def fault(self, tile: Laid) -> str | None:
        """Why the tile may not be laid, or None if it may."""
        if not self.cells().isdisjoint(rhombus_cells(tile.corners)):
            return "it overlaps another tile"
        if self.tiles and not self._touching_sides(tile):
            return "it shares no whole side with another tile"
        dots = {p: dot for laid in self.tiles for p, dot in zip(*laid, strict=True)}
        if any(dots.get(point, dot) != dot for point, dot in zip(*tile, strict=True)):
            return "dots that meet differ in colour"
        return None

    def lay(self, tile: Laid) -> "Board":
        if fault := self.fault(tile):
            raise IllegalMoveError(fault)
        return Board((*self.tiles, tile))

    def moves(self, name: str) -> list[Laid]:
        """Every legal way to add the tile to those on the table."""
        rim = {beside for cell in self.cells() for beside in neighbours(cell)}
        places = {rhombus(cell, other) for cell in rim for other in neighbours(cell)}
        readings = {name, name[2:] + name[:2]}
        tries = (Laid(place, dots) for place in places for dots in readings)
        return sorted(tile for tile in tries if self.fault(tile) is None)

    def score(self, tile: Laid) -> Score:
        after = self.lay(tile)
        covered = after.cells()
        angles = [
            Angle(point, sum(point in laid.corners for laid in after.tiles))
            for point in tile.corners
            if covered.issuperset(cells_around(point))
        ]
        angles.sort(key=lambda angle: -angle.dots)
        return Score(tuple(angles), self._touching_sides(tile) in ([0, 2], [1, 3]))

    def _touching_sides(self, tile: Laid) -> list[int]:
        a, b, c, d = tile.corners
        covered = self.cells()
        sides = ((a, b, d), (b, c, d), (c, d, b), (d, a, b))
        return [side for side, corners in enumerate(sides) if _cell_across(*corners) in covered]


def _cell_across(start: Point, end: Point, inner: Point) -> Cell:
    outer = (start[0] + end[0] - inner[0], start[1] + end[1] - inner[1])
    return cell_between((start, end, outer))
