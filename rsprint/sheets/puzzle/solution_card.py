"""Draws the card that shows one or several solutions of a figure."""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from rsprint.draw.geometry import XY, Rect, between, bounds
from rsprint.draw.outlines import rectangle
from rsprint.draw.scene import Item, Path
from rsprint.game.lattice import ROW
from rsprint.game.tile import TILES
from rsprint.sheets.layout.cards import card_frame, heading
from rsprint.sheets.look import Look
from rsprint.sheets.puzzle.entry import Entry
from rsprint.sheets.tile import diagram
from rsprint.tangram import sizes
from rsprint.tangram.hints import possible_spares
from rsprint.tangram.shape import Shape, sides
from rsprint.tangram.solutions import Solution

_LARGEST_SIDE = 16.0
_SPARE = 0.6  # the side of a tile that is left over, as a share of the others'
_PAD, _BETWEEN, _HEADING = 2.5, 2.0, 5.5


class SolutionCard(NamedTuple):
    entry: Entry
    solutions: Sequence[Solution]
    caption: str

    def side_in(self, box: Rect, look: Look) -> float:
        """Return the largest side of a tile with which the solutions fit a card of this size."""
        return self._best_grid(self._rooms(box, look)[1])[0]

    def capacity(self, box: Rect, side: float, look: Look) -> int:
        """Return how many solutions with tiles of this side fit a card of this size, at least 1."""
        room, size = self._rooms(box, look)[1], _with_spare(self.entry)[1]
        return math.prod(
            max(1, int((length + _BETWEEN) / (each * side + _BETWEEN) + 1e-9))
            for length, each in zip((room.width, room.height), size, strict=True)
        )

    def draw(self, box: Rect, look: Look) -> list[Item]:
        entry, hue = self.entry, self.entry.hue(look)
        top, room, foot = self._rooms(box, look)
        side, columns, rows = self._best_grid(room)
        items = [
            card_frame(box, hue, tinted=True),
            *heading(entry.label, entry.puzzle.figure.name, top, hue, look.strong),
        ]
        places = room.grid(columns, rows, _BETWEEN)
        for solution, place in zip(self.solutions, places, strict=False):
            if len(places) > 1:  # so that each spare tile is seen to belong to its solution
                items.append(Path(rectangle(place.inset(-0.6), 1.5), look.hairline))
            items += _solved(entry, solution, place, side, look)
        return items + look.small.fit(self.caption, foot, "centre")

    def _rooms(self, box: Rect, look: Look) -> tuple[Rect, Rect, Rect]:
        """Divide a solution card into areas for its heading, its solutions and its caption."""
        top, rest = box.inset(_PAD).cut_top(_HEADING, _BETWEEN / 2)
        height = min(look.small.height(self.caption, rest.width), rest.height / 3)
        foot, room = rest.cut_bottom(height, _BETWEEN / 2)
        return top, room, foot

    def _best_grid(self, room: Rect) -> tuple[float, int, int]:
        """Return the largest tile side at which all solutions fit, with columns and rows."""
        (across, down), count = _with_spare(self.entry)[1], len(self.solutions)

        def with_columns(columns: int) -> tuple[float, int, int]:
            rows = math.ceil(count / columns)
            width = (room.width + _BETWEEN) / columns - _BETWEEN
            height = (room.height + _BETWEEN) / rows - _BETWEEN
            return min(width / across, height / down), columns, rows

        side, columns, rows = max(map(with_columns, range(1, count + 1)))
        return min(side, _LARGEST_SIDE), columns, rows


def spare_note(entry: Entry, look: Look) -> str:
    """Return the note that other tiles could be left over too, or "" if that is not so."""
    if entry.puzzle.tiles != sizes.ONE_SPARE:
        return ""
    count = len(possible_spares(entry.puzzle, entry.hint))
    if count == len(TILES):
        return look.words("any_spare")
    return look.words("other_spares") if count > 1 else ""


def _with_spare(entry: Entry) -> tuple[XY, XY]:
    """Return the position of a solution's spare tile, and the size of figure and tile together."""
    figure = entry.puzzle.figure
    return _spare_place_and_size(
        figure.shape, figure.turn, has_spare=entry.puzzle.tiles == sizes.ONE_SPARE
    )


@lru_cache(maxsize=256)  # each grid that is tried asks again
def _spare_place_and_size(shape: Shape, turn: float, *, has_spare: bool) -> tuple[XY, XY]:
    """Return the centre of the spare tile, and the size of the figure with it, in tile sides."""
    points = diagram.points_of(shape)
    extent = bounds(diagram.lattice_view(1, turn).each(points))
    if not has_spare:
        return (0, 0), (extent.width, extent.height)
    view = diagram.fitted(points, extent._replace(x=-extent.width / 2, y=-extent.height / 2), turn)
    edges = sides(shape, inner=False)
    rim = [between(view(a), view(b), step / 4) for a, b in edges for step in range(4)]
    half_x, half_y = _SPARE / 2, _SPARE * ROW
    for outward in (step / 5 for step in range(10)):
        x, y = extent.width / 2 - half_x + outward, max(0, extent.height / 2 - half_y)
        for spot in ((x, y), (x, -y), (-x, y), (-x, -y)):
            gaps = (abs(a - spot[0]) / half_x + abs(b - spot[1]) / half_y for a, b in rim)
            if min(gaps) > 1.8:
                return spot, (extent.width + outward, extent.height)
    raise AssertionError("the last place tried lies well outside the figure")


def _solved(entry: Entry, solution: Solution, box: Rect, side: float, look: Look) -> list[Item]:
    (spare_x, spare_y), (across, _) = _with_spare(entry)
    aside = math.copysign(across * side - entry.extent(side).width, spare_x) / 2
    box = box._replace(x=box.x - aside)
    view, items = entry.view(box, side), list[Item]()
    if entry.puzzle.tiles == sizes.ONE_SPARE:
        (spare,) = set(TILES) - {tile.name for tile in solution}
        x, y = box.centre[0] + spare_x * side, box.centre[1] + spare_y * side
        corners = diagram.upright(Rect(x, y, 0, 0).inset(-side), side * _SPARE)
        items += diagram.tile_pictures([(spare, corners)], look)
    items += diagram.hatched_holes(entry.puzzle.figure.shape, view, look)
    items += diagram.laid_tiles(solution, view, look, entry.hue(look).strong)
    return items + diagram.starred(entry.clues, view, look)
