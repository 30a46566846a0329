"""What tasks, examples and answers show. All of it is told by shape, so it survives a copier."""

import math
from collections.abc import Collection, Iterable

from rsprint.draw.geometry import XY, Rect, Transform, between, bounds, polar
from rsprint.draw.outlines import circle, joined, line, rectangle
from rsprint.draw.scene import Group, Item, Paint, Path
from rsprint.game.board import Board
from rsprint.game.lattice import Point
from rsprint.game.tile import TILES, Laid
from rsprint.pencil.task import Task
from rsprint.sheets.diagram import (
    fitted,
    hatched_holes,
    laid_tiles,
    side_in,
    starred,
    tile_pictures,
    upright,
)
from rsprint.sheets.look import Look
from rsprint.sheets.marks import tick_box
from rsprint.sheets.theme import WHITE

_LARGEST_SIDE = 19
_RING = 0.47  # in tile sides: holds just the dots that meet at a point
_TICK_BOX = 4.2


def view_of(tiles: Iterable[Laid], box: Rect, largest: float = _LARGEST_SIDE) -> Transform:
    return fitted((point for tile in tiles for point in tile.corners), box.inset(0.6), 0, largest)


def played(task: Task, view: Transform, look: Look) -> list[Item]:
    """The table with the new tile marked."""
    items = hatched_holes(frozenset(Board(tuple(task.tiles)).cells()), view, look) + laid_tiles(
        task.tiles, view, look
    )
    return items + starred([task.last], view, look)


def reasons(task: Task, view: Transform, look: Look) -> list[Item]:
    """A ring around each closed angle, and the points of whatever scores."""
    score, side = task.score, side_in(view)
    a, _, c, _ = view.each(task.last.corners)
    if score.bridge:
        return _tag(score.points, between(a, c), side * 0.2, look)
    items = _rings((angle.point for angle in score.angles), view, look)
    edges = {(t.corners[i - 1], t.corners[i]) for t in task.table for i in range(4)}
    for point, dots in score.angles:
        # On an edge between two tiles the number hides no dot.
        ends = sorted(view(end) for start, end in edges if start == point)
        farthest = max(ends, key=lambda end: round(math.dist(end, between(a, c)), 3))
        items += _tag(dots, between(view(point), farthest), side * 0.16, look)
    return items


def _rings(points: Iterable[Point], view: Transform, look: Look) -> list[Item]:
    outline = joined(circle(view(point), _RING * side_in(view)) for point in sorted(points))
    return [Path(outline, Paint(stroke=look.theme.ink, width=0.3))]


def written_points(task: Task, look: Look) -> str:
    score = task.score
    if score.bridge:
        return look.words("worksheet_bridge", score=score.points)
    terms = " + ".join(map(str, score.parts))
    total = f"{terms} = {score.points}" if len(score.parts) > 1 else terms
    return look.words("worksheet_angles", score=total)


def triangle_grid(box: Rect, view: Transform, look: Look) -> Item:
    """Dotted, since a copier drops pale lines."""
    seen = bounds(view.inverse().each(box.corners))
    top, bottom = math.floor(seen.y), math.ceil(seen.bottom)
    lines = [((seen.x, y), (seen.right, y)) for y in range(top, bottom + 1)]
    for x in range(math.floor(seen.x) - (bottom - top), math.ceil(seen.right) + (bottom - top)):
        if (x + top) % 2 == 0:
            lines += [((x, top), (x + lean * (bottom - top), bottom)) for lean in (1, -1)]
    dotted = Paint(stroke=look.theme.muted, width=0.18, dash=(0.3, 0.7))
    grid = Path(joined(line(*view.each(ends)) for ends in lines), dotted)
    return Group((grid,), clip=rectangle(box, 1.5))


def tick_row(box: Rect, look: Look, ticked: Collection[str] = ()) -> tuple[list[Item], Rect]:
    """The ten tiles along the foot of the box, each with a square to tick, and the room above."""
    height = min(1.6 * box.width / len(TILES), 0.22 * box.height)
    squares, rest = box.cut_bottom(_TICK_BOX, 0.8)
    row, room = rest.cut_bottom(height, 3.5)
    places = row.grid(len(TILES), 1, 0.7)
    items = tile_pictures(zip(TILES, map(upright, places), strict=True), look)
    for name, place in zip(TILES, places, strict=True):
        square = Rect(place.centre[0] - _TICK_BOX / 2, squares.y, _TICK_BOX, _TICK_BOX)
        items.append(tick_box(square, look.theme.ink))
        if name in ticked:
            items.append(_tick(square, look))
    return items, room


def _tick(square: Rect, look: Look) -> Item:
    shares = (0.2, 0.55), (0.42, 0.8), (0.85, 0.2)
    points = [(square.x + x * square.width, square.y + y * square.height) for x, y in shares]
    return Path(line(*points), Paint(stroke=look.theme.ink, width=0.45, round_ends=True))


def lying(centre: XY, side: float) -> list[XY]:
    """The corners of a tile with its long diagonal level."""
    reaches = side * math.sqrt(3) / 2, side / 2
    return [polar(centre, reaches[corner % 2], 180 + 90 * corner) for corner in range(4)]


def _tag(points: int, centre: XY, radius: float, look: Look) -> list[Item]:
    radius = max(radius, 1.5)
    return [
        Path(circle(centre, radius), Paint(WHITE, look.theme.ink, 0.3)),
        look.display.but(size=radius * 1.5).line(str(points), *centre, "centre"),
    ]
