"""Draws the pictures for tasks, examples and answers, so that they survive a photocopier."""

import math
from collections.abc import Collection, Iterable, Iterator, Sequence

from rsprint.draw.geometry import XY, Rect, Transform, bounds, polar
from rsprint.draw.outlines import circle, joined, line, rectangle
from rsprint.draw.scene import Group, Item, Outline, Paint, Path
from rsprint.game.lattice import Point
from rsprint.game.tile import HIDDEN, RED, Laid, Stock, dots_at
from rsprint.pencil.task import OPEN, Task
from rsprint.sheets.layout.marks import tick_box
from rsprint.sheets.look import WHITE, Look, tint
from rsprint.sheets.tile.diagram import laid_tiles, side_in, tile_row
from rsprint.sheets.tile.frame import DOT_CENTRES, tile_frame

LARGEST_SIDE = 19
LARGEST_TO_COLOUR = 24
_TICK_BOX = 4.2
_TALLEST_TO_TICK = 20
_BLANK = 0.1  # half a square, in tile sides
_LEAST_WITH_BOXES = 62  # on a lower card, the tiles themselves are ticked
_MARKER = "#ffe45c"


def written_points(task: Task, look: Look) -> str:
    score = task.score
    if score.bridge:
        return look.words("worksheet_bridge", score=score.points)
    return look.words("worksheet_angles", score=score.written)


def triangle_grid(box: Rect, view: Transform, look: Look) -> Item:
    """Draw a dotted grid of triangles that fills the box."""
    seen = bounds(view.inverse().each(box.corners))
    top, bottom = math.floor(seen.y), math.ceil(seen.bottom)
    lines = [((seen.x, y), (seen.right, y)) for y in range(top, bottom + 1)]
    for x in range(math.floor(seen.x) - (bottom - top), math.ceil(seen.right) + (bottom - top)):
        if (x + top) % 2 == 0:
            lines += [((x, top), (x + lean * (bottom - top), bottom)) for lean in (1, -1)]
    dotted = Paint(stroke=look.theme.muted, width=0.18, dash=(0.3, 0.7))
    grid = Path(joined(line(*view.each(ends)) for ends in lines), dotted)
    return Group((grid,), clip=rectangle(box, 1.5))


def tick_row(
    stock: Stock, box: Rect, look: Look, ticked: Collection[str] = ()
) -> tuple[list[Item], Rect]:
    """Draw a row of tiles with tick boxes in a box's foot, and return it with the area above."""
    height = min(1.6 * box.width / len(stock), 0.26 * box.height, _TALLEST_TO_TICK)
    size = min(_TICK_BOX, 0.65 * box.width / len(stock))
    has_boxes = ticked or box.height >= _LEAST_WITH_BOXES
    squares, rest = box.cut_bottom(size, 0.8) if has_boxes else box.cut_bottom(0)
    row, room = rest.cut_bottom(height, min(3.5, box.height / 25))
    row = row.narrowed(min(row.width, 0.8 * height * len(stock)))
    items = tile_row(stock, row, 0.7, look)
    if not has_boxes:
        return items, room
    for name, place in zip(stock, row.grid(len(stock), 1, 0.7), strict=True):
        square = Rect(place.centre[0] - size / 2, squares.y, size, size)
        items.append(tick_box(square, look.theme.ink))
        if name in ticked:
            items.append(_tick(square, look))
    return items, room


def to_colour(tiles: Sequence[Laid], view: Transform, look: Look) -> list[Item]:
    """Draw a dot task's tiles, with an empty square in place of each dot to be coloured."""
    given = [tile._replace(dots=tile.dots.replace(OPEN, HIDDEN)) for tile in tiles]
    half = side_in(view) * _BLANK
    squares = joined(
        blank_box(centre, half) for _, dot, centre in _dots(tiles, view) if dot == OPEN
    )
    blanks = [Path(squares, look.line)] if squares else []
    return laid_tiles(given, view, look.with_arcs("none")) + blanks


def filled_in(task: Task, view: Transform, look: Look) -> list[Item]:
    """Draw the answer to a dot task, with small given dots and a large one for each answer.

    The squares around a point all take the same colour, so one large dot there answers them all.
    """
    items = laid_tiles([tile._replace(dots=HIDDEN * 4) for tile in task.tiles], view, look)
    side, theme = side_in(view), look.theme

    def dot_at(centre: XY, dot: str, radius: float) -> Item:
        if dot == RED:
            return Path(circle(centre, radius * 0.75), Paint(WHITE, theme.red, radius / 2))
        return Path(circle(centre, radius), Paint(theme.ink))

    given = (each for each in _dots(task.tiles, view) if each[0] not in task.open_points)
    radius = side * (0.1 if look.is_large_print else 0.055)
    items += [dot_at(centre, dot, radius) for _, dot, centre in given]
    marked, colours = Paint(tint(_MARKER, theme.wash), theme.ink, 0.15), dots_at(task.tiles)
    for point in sorted(task.open_points):
        items.append(Path(circle(view(point), side * 0.3), marked))
        items.append(dot_at(view(point), colours[point], side * 0.2))
    return items


def blank_box(centre: XY, half: float) -> Outline:
    return rectangle(Rect(*centre, 0, 0).inset(-half))


def _dots(tiles: Iterable[Laid], view: Transform) -> Iterator[tuple[Point, str, XY]]:
    """Yield the lattice point, colour and position on paper of each of the tiles' dots."""
    for corners, dots in tiles:
        yield from zip(corners, dots, tile_frame(view.each(corners)).each(DOT_CENTRES), strict=True)


def _tick(square: Rect, look: Look) -> Item:
    shares = (0.2, 0.55), (0.42, 0.8), (0.85, 0.2)
    points = [(square.x + x * square.width, square.y + y * square.height) for x, y in shares]
    return Path(line(*points), Paint(stroke=look.theme.ink, width=0.45, round_ends=True))


def lying(centre: XY, side: float) -> list[XY]:
    """Return the corners of a tile that lies with its long diagonal horizontal."""
    reaches = side * math.sqrt(3) / 2, side / 2
    return [polar(centre, reaches[corner % 2], 180 + 90 * corner) for corner in range(4)]
