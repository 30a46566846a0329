"""Draws a move, highlighting the new tile and the dots that score."""

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from rsprint.draw.geometry import XY, Rect, Transform, between
from rsprint.draw.outlines import circle, circles, line, polygon, rectangle
from rsprint.draw.scene import Colour, Item, Paint, Path
from rsprint.game.board import Move
from rsprint.game.lattice import Point, cells_around
from rsprint.game.tile import RED, dots_at
from rsprint.sheets.look import WHITE, Hue, Look, tint
from rsprint.sheets.tile import diagram
from rsprint.sheets.tile.face import tile_face

_NEW_TILE_HUE = 3  # the same in every picture, so no picture may have it as its own
# In tile sides. A ring holds the dots that meet, and a badge lies off the rim.
_RING, _BADGE, _BADGE_OFF = 0.46, 0.17, 0.38


class MovePicture(NamedTuple):
    """Draws one move in several styles: in colour for the rules, or in black for worksheets."""

    move: Move
    view: Transform
    look: Look

    def in_colour(self, hue: Hue, *, badges: bool = True) -> list[Item]:
        """Draw the move in colour, with a ring and a score badge for each closed angle."""
        items, theme = self._holes() if hue.ground == WHITE else [], self.look.theme
        items += self._tinted_tiles(hue)
        for point, dots in self.move.score.angles:
            pen = self._dashed(hue.strong)
            if theme.arcs_on == "all":  # the ring that the arcs make, drawn over them
                colour = theme.red if dots_at(self.move.tiles)[point] == RED else theme.ink
                pen = Paint(stroke=colour, width=self._side * 0.035)
            items.append(self._rings([point], pen))
            if badges:
                items += self._badge(point, dots, hue)
        return items

    def _badge(self, point: Point, dots: int, hue: Hue) -> list[Item]:
        """Draw a square badge with an angle's points, and a line that leads to the angle."""
        look, view, side = self.look, self.view, self._side
        way, half = view.each([point, *_way_to_badge(self.move, point)]), max(2, side * _BADGE)
        centre = way[-1]
        paper, ink = (WHITE, hue.strong) if look.theme.plain else (hue.strong, WHITE)
        return [
            Path(line(*way), Paint(None, hue.strong, side * 0.045, round_ends=True)),
            # Square, so that it cannot pass for a dot.
            Path(rectangle(Rect(*centre, 0, 0).inset(-half), half / 3), Paint(paper, hue.strong)),
            look.display.but(size=half * 1.6, colour=ink).line(str(dots), *centre, "centre"),
        ]

    def as_misfit(self, hue: Hue) -> list[Item]:
        """Draw an illegal move, with a red ring wherever the meeting dots differ."""
        lying, pen = dots_at(self.move.board.tiles), self._dashed(self.look.theme.red)
        clashes = (p for p, dot in dots_at([self.move.tile]).items() if lying.get(p, dot) != dot)

        return self._tinted_tiles(hue) + [self._rings([point], pen) for point in clashes]

    def starred(self) -> list[Item]:
        """Draw the position after the move, with a star on the new tile."""
        move, view, look = self
        tiles = diagram.laid_tiles(move.tiles, view, look)
        return self._holes() + tiles + diagram.starred([move.tile], view, look)

    def reasons(self) -> list[Item]:
        """Draw black marks that explain a move's score: rings around angles, and their points."""
        score, view = self.move.score, self.view
        tip, _, far_tip, _ = view.each(self.move.tile.corners)
        middle = between(tip, far_tip)
        if score.bridge:
            return self._tag(score.points, middle, 0.2)
        pen = Paint(stroke=self.look.theme.ink, width=0.3)
        items = [self._rings(sorted(angle.point for angle in score.angles), pen)]
        for point, dots in score.angles:
            ends = sorted(view.each(_edge_ends(self.move, point, steps=(1,))))
            farthest = max(ends, key=lambda end: round(math.dist(end, middle), 3))
            items += self._tag(dots, between(view(point), farthest), 0.16)
        return items

    @property
    def _side(self) -> float:
        return diagram.side_in(self.view)

    def _holes(self) -> list[Item]:
        return diagram.hatched_holes(self.move.cells, self.view, self.look)

    def _tinted_tiles(self, hue: Hue) -> list[Item]:
        (board, last), view, look = self
        # Black edges must be thin, or the new tile's would not stand out.
        is_black = look.theme.plain or look.theme.arcs_on == "all"
        items = diagram.laid_tiles(board.tiles, view, look, None if is_black else hue.strong)
        corners, new = view.each(last.corners), look.theme.hue(_NEW_TILE_HUE)
        outline = polygon(corners)
        items += [
            Path(outline, Paint(tint(new.fill, 0.7))),
            tile_face(last.dots, corners, look.theme),
        ]
        if new.fill == WHITE:
            return items + diagram.starred([last], view, look)
        weight = diagram.edge_weight(self._side) * 1.2
        return [*items, Path(outline, Paint(stroke=look.theme.ink, width=weight))]

    def _rings(self, points: Iterable[Point], pen: Paint) -> Item:
        return Path(circles(self.view.each(points), _RING * self._side), pen)

    def _dashed(self, colour: Colour) -> Paint:
        side = self._side
        return Paint(None, colour, max(0.2, side * 0.03), (side * 0.07, side * 0.05))

    def _tag(self, points: int, centre: XY, share: float) -> list[Item]:
        look, radius = self.look, max(self._side * share, 1.5)
        if look.is_large_print:
            radius = max(radius, look.display.least_size / 1.5)
        return [
            Path(circle(centre, radius), Paint(WHITE, look.theme.ink, 0.3)),
            look.display.but(size=radius * 1.5).line(str(points), *centre, "centre"),
        ]


def move_picture(move: Move, box: Rect, look: Look, largest: float = 1000) -> MovePicture:
    return MovePicture(move, diagram.view_of(move.tiles, box, largest), look)


def with_room_for_badges(moves: Sequence[Move], box: Rect, largest: float) -> Transform:
    """Return one transform that fits all the moves and their score badges into the box."""
    points: list[XY] = [point for move in moves for tile in move.tiles for point in tile.corners]
    for move in moves:
        for x, y in (_way_to_badge(move, angle.point)[1] for angle in move.score.angles):
            points += [(x - 2 * _BADGE, y - _BADGE), (x + 2 * _BADGE, y + _BADGE)]
    return diagram.fitted(points, box.inset(0.6), 0, largest)


def _way_to_badge(move: Move, point: Point) -> tuple[XY, XY]:
    """Return the two points of the line that leads from an angle to its badge, clear of tiles."""

    def cost(way: tuple[Point, Point]) -> tuple[bool, bool, bool]:
        end, beyond = way
        is_blocked = not move.cells.isdisjoint(set(cells_around(end)) & set(cells_around(beyond)))
        return is_blocked, beyond[1] != end[1], end[1] != point[1]  # level ways take least room

    ways = (
        ((x, y), beyond)
        for x, y in sorted(_edge_ends(move, point))
        for beyond in ((x - 2, y), (x + 2, y), (2 * x - point[0], 2 * y - point[1]))
    )
    end, beyond = min(ways, key=cost)
    return end, between(end, beyond, _BADGE_OFF)


def _edge_ends(move: Move, point: Point, steps: Sequence[int] = (1, -1)) -> set[Point]:
    """Return the far ends of the earlier tiles' edges that start at a point."""
    meeting = (tile.corners for tile in move.board.tiles if point in tile.corners)
    return {corners[(corners.index(point) + step) % 4] for corners in meeting for step in steps}
