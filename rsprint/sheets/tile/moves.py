"""The picture of a move: the new tile stands out, and rings show the dots that matter."""

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from rsprint.draw.geometry import XY, Rect, Transform, between
from rsprint.draw.outlines import circle, circles, polygon, rectangle
from rsprint.draw.scene import Colour, Item, Paint, Path
from rsprint.draw.text.style import LEAST_SIZE
from rsprint.game.board import Move
from rsprint.game.lattice import Point
from rsprint.game.tile import dots_at
from rsprint.sheets.look import WHITE, Hue, Look
from rsprint.sheets.tile import diagram
from rsprint.sheets.tile.face import tile_face

_NEW_TILE_HUE = 3  # the same in every picture, so no picture may have it as its own
# In tile sides. A ring holds the dots that meet, and a badge on it hides none.
_RING, _BADGE = 0.47, 0.135


class MovePicture(NamedTuple):
    """A scored move: marked in colour for the rules, or by shape for a sheet to be copied."""

    move: Move
    view: Transform
    look: Look

    def in_colour(self, hue: Hue, *, badges: bool = True) -> list[Item]:
        """The move on a ground of `hue`, which shows through holes. Badges give the points."""
        look, side = self.look, self._side
        items = self._holes() if hue.ground == WHITE else []
        items += self._tinted_tiles(hue)
        paper, ink = (WHITE, hue.strong) if look.theme.plain else (hue.strong, WHITE)
        digits = look.display.but(size=side * _BADGE * 1.7, colour=ink)
        for point, dots in self.move.score.angles:
            items.append(self._rings([point], self._dashed(hue.strong)))
            if badges and digits.size > LEAST_SIZE:
                ends = self._edge_ends(point).difference(self.move.tile.corners)
                x, y = between(self.view(point), self.view(min(ends, key=lambda end: end[::-1])))
                # Square, so that it cannot pass for a dot.
                badge = rectangle(Rect(x, y, 0, 0).inset(-side * _BADGE), side * 0.06)
                items.append(Path(badge, Paint(paper, hue.strong)))
                items.append(digits.line(str(dots), x, y, "centre"))
        return items

    def as_misfit(self, hue: Hue) -> list[Item]:
        """Rings each place where the dots differ."""
        lying, pen = dots_at(self.move.board.tiles), self._dashed(self.look.theme.red)
        clashes = (p for p, dot in dots_at([self.move.tile]).items() if lying.get(p, dot) != dot)
        return self._tinted_tiles(hue) + [self._rings([point], pen) for point in clashes]

    def starred(self) -> list[Item]:
        """The table, with a star on the new tile."""
        move, view, look = self
        tiles = diagram.laid_tiles(move.tiles, view, look)
        return self._holes() + tiles + diagram.starred([move.tile], view, look)

    def reasons(self) -> list[Item]:
        """Marks in black: a ring around each closed angle, and the points of whatever scores."""
        score, view = self.move.score, self.view
        tip, _, far_tip, _ = view.each(self.move.tile.corners)
        middle = between(tip, far_tip)
        if score.bridge:
            return self._tag(score.points, middle, 0.2)
        pen = Paint(stroke=self.look.theme.ink, width=0.3)
        items = [self._rings(sorted(angle.point for angle in score.angles), pen)]
        for point, dots in score.angles:
            ends = sorted(view.each(self._edge_ends(point, steps=(1,))))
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
        items = diagram.laid_tiles(
            board.tiles, view, look, None if look.theme.plain else hue.strong
        )
        corners, new = view.each(last.corners), look.theme.hue(_NEW_TILE_HUE)
        outline = polygon(corners)
        items += [Path(outline, Paint(new.fill)), tile_face(last.dots, corners, look.theme)]
        if new.fill == WHITE:
            return items + diagram.starred([last], view, look)
        weight = diagram.edge_weight(self._side) * 1.2
        return [*items, Path(outline, Paint(stroke=look.theme.ink, width=weight))]

    def _rings(self, points: Iterable[Point], pen: Paint) -> Item:
        return Path(circles(self.view.each(points), _RING * self._side), pen)

    def _dashed(self, colour: Colour) -> Paint:
        side = self._side
        return Paint(None, colour, max(0.2, side * 0.03), (side * 0.07, side * 0.05))

    def _edge_ends(self, point: Point, steps: Sequence[int] = (1, -1)) -> set[Point]:
        """The far ends of older tiles' edges from a point. A number on one hides no dot."""
        meeting = (tile.corners for tile in self.move.board.tiles if point in tile.corners)
        return {corners[(corners.index(point) + step) % 4] for corners in meeting for step in steps}

    def _tag(self, points: int, centre: XY, share: float) -> list[Item]:
        look, radius = self.look, max(self._side * share, 1.5)
        return [
            Path(circle(centre, radius), Paint(WHITE, look.theme.ink, 0.3)),
            look.display.but(size=radius * 1.5).line(str(points), *centre, "centre"),
        ]


def move_picture(move: Move, box: Rect, look: Look, largest: float = 1000) -> MovePicture:
    return MovePicture(move, diagram.view_of(move.tiles, box, largest), look)
