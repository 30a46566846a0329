"""Pictures of a move: the new tile stands out, and rings show the dots that matter."""

from rsprint.draw.geometry import XY, Rect, Transform, between
from rsprint.draw.outlines import circle, polygon, rectangle
from rsprint.draw.scene import Colour, Item, Paint, Path
from rsprint.draw.text import LEAST_SIZE
from rsprint.game.board import Board
from rsprint.game.lattice import Point
from rsprint.game.tile import Laid
from rsprint.sheets import diagram
from rsprint.sheets.look import Look
from rsprint.sheets.theme import WHITE, Hue
from rsprint.sheets.tile_face import tile_face

_NEW_TILE_HUE = 3  # the same in every picture, so no picture may have it as its own
# In tile sides. A ring holds the dots that meet, and a badge on it hides none.
_RING, _BADGE = 0.47, 0.135


def move_view(board: Board, last: Laid, box: Rect, largest: float = 1000) -> Transform:
    points = (point for tile in (*board.tiles, last) for point in tile.corners)
    return diagram.fitted(points, box.inset(0.6), 0, largest)


def move_diagram(
    board: Board, last: Laid, view: Transform, hue: Hue, look: Look, *, badges: bool = True
) -> list[Item]:
    """For a ground of `hue`, which shows through any hole. Badges give each angle's points."""
    side, angles = diagram.side_in(view), board.score(last).angles
    items: list[Item] = []
    if hue.ground == WHITE:
        items += diagram.hatched_holes(frozenset(board.lay(last).cells()), view, look)
    items += _tiles(board, last, view, hue, look)
    paper, ink = (WHITE, hue.strong) if look.theme.plain else (hue.strong, WHITE)
    digits = look.display.but(size=side * _BADGE * 1.7, colour=ink)
    for point, dots in angles:
        items.append(_ring(view(point), side, hue.strong))
        if badges and digits.size > LEAST_SIZE:
            x, y = _on_ring(point, board, last, view)
            # Square, so that it cannot pass for a dot.
            badge = rectangle(Rect(x, y, 0, 0).inset(-side * _BADGE), side * 0.06)
            items.append(Path(badge, Paint(paper, hue.strong)))
            items.append(digits.line(str(dots), x, y, "centre"))
    return items


def misfit_diagram(board: Board, last: Laid, view: Transform, hue: Hue, look: Look) -> list[Item]:
    """Rings each place where the dots differ."""
    lying = {point: dot for tile in board.tiles for point, dot in zip(*tile, strict=True)}
    clashes = (point for point, dot in zip(*last, strict=True) if lying.get(point, dot) != dot)
    rings = [_ring(view(point), diagram.side_in(view), look.theme.red) for point in clashes]
    return _tiles(board, last, view, hue, look) + rings


def _tiles(board: Board, last: Laid, view: Transform, hue: Hue, look: Look) -> list[Item]:
    # Black edges must be thin, or the new tile's would not stand out.
    items = diagram.laid_tiles(board.tiles, view, look, None if look.theme.plain else hue.strong)
    corners, new = view.each(last.corners), look.theme.hue(_NEW_TILE_HUE)
    outline, face = polygon(corners), tile_face(last.dots, corners, look.theme)
    items += [Path(outline, Paint(new.fill)), face]
    if new.fill == WHITE:
        return items + diagram.starred([last], view, look)
    weight = diagram.edge_weight(diagram.side_in(view)) * 1.2
    return [*items, Path(outline, Paint(stroke=look.theme.ink, width=weight))]


def _ring(centre: XY, side: float, colour: Colour) -> Item:
    pen = Paint(None, colour, max(0.2, side * 0.03), (side * 0.07, side * 0.05))
    return Path(circle(centre, side * _RING), pen)


def _on_ring(point: Point, board: Board, last: Laid, view: Transform) -> XY:
    """The middle of an edge that leads away from the new tile."""
    ends = (
        tile.corners[(tile.corners.index(point) + step) % 4]
        for tile in board.tiles
        if point in tile.corners
        for step in (1, -1)
    )
    end = min((end for end in ends if end not in last.corners), key=lambda end: end[::-1])
    return between(view(point), view(end))
