"""What tasks, examples and answers show. All of it is told by shape, so it survives a copier."""

import math
from collections.abc import Collection

from rsprint.draw.geometry import XY, Rect, Transform, bounds, polar
from rsprint.draw.outlines import joined, line, rectangle
from rsprint.draw.scene import Group, Item, Paint, Path
from rsprint.game.tile import TILES
from rsprint.pencil.task import Task
from rsprint.sheets.layout.marks import tick_box
from rsprint.sheets.look import Look
from rsprint.sheets.tile.diagram import tile_row

LARGEST_SIDE = 19
_TICK_BOX = 4.2


def written_points(task: Task, look: Look) -> str:
    score = task.score
    if score.bridge:
        return look.words("worksheet_bridge", score=score.points)
    return look.words("worksheet_angles", score=score.written)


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
    items = tile_row(TILES, row, 0.7, look)
    for name, place in zip(TILES, row.grid(len(TILES), 1, 0.7), strict=True):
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
