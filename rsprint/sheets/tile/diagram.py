"""Draws shapes and laid tiles from the lattice on paper."""

import math
from collections.abc import Iterable

from rsprint.draw.geometry import IDENTITY, XY, Rect, Transform, between, bounds
from rsprint.draw.outlines import joined, line, polygon, star
from rsprint.draw.scene import Colour, Group, Item, Outline, Paint, Path
from rsprint.game.lattice import ROW, Point, cell_corners
from rsprint.game.tile import TILES, Laid, Stock
from rsprint.sheets.look import WHITE, Hue, Look
from rsprint.sheets.tile.face import tile_face
from rsprint.tangram.shape import Shape, holes, outlines, sides


def lattice_view(side: float, turn: float = 0) -> Transform:
    return Transform(side / 2, 0, 0, side * ROW).turned(turn)


def side_in(view: Transform) -> float:
    return math.dist(view((0, 0)), view((2, 0)))


def fitted(points: Iterable[XY], box: Rect, turn: float = 0, largest: float = 1000) -> Transform:
    """Return the transform that centres lattice points in a box, as large as fits.

    A tile's side is at most `largest`.
    """
    extent = bounds(lattice_view(1, turn).each(points))
    side = min(largest, box.width / extent.width, box.height / extent.height)
    (x, y), (box_x, box_y) = extent.centre, box.centre
    return lattice_view(side, turn).moved(box_x - x * side, box_y - y * side)


def view_of(tiles: Iterable[Laid], box: Rect, largest: float = 1000) -> Transform:
    """Return the transform that fits laid tiles into a box, with room for their edges."""
    return fitted((point for tile in tiles for point in tile.corners), box.inset(0.6), 0, largest)


def points_of(shape: Shape) -> frozenset[Point]:
    return frozenset(point for cell in shape for point in cell_corners(cell))


def rim(shape: Shape, view: Transform) -> Outline:
    return joined(polygon(view.each(loop)) for loop in outlines(shape))


def edge_weight(side: float) -> float:
    return min(1.0, max(0.25, side * 0.05))


def silhouette(shape: Shape, view: Transform, hue: Hue, inside: Iterable[Item] = ()) -> list[Item]:
    """Draw a filled shape, then the items `inside` it, and then its outline on top."""
    outline, weight = rim(shape, view), edge_weight(side_in(view))
    return [Path(outline, Paint(hue.fill)), *inside, Path(outline, Paint(None, hue.strong, weight))]


def triangles(shape: Shape, view: Transform, colour: Colour) -> Item:
    lines = joined(line(view(start), view(end)) for start, end in sides(shape, inner=True))
    return Path(lines, Paint(stroke=colour, width=0.15))


def tile_pictures(
    tiles: Iterable[tuple[str, list[XY]]], look: Look, edge: Colour | None = None
) -> list[Item]:
    """Draw face-up tiles at the given corners, with thin dark edges or bold ones in `edge`."""
    tiles = list(tiles)
    if not tiles:
        return []
    side = math.dist(*tiles[0][1][:2])
    weight = edge_weight(side) if edge else min(0.35, max(0.18, side * 0.028))
    edges = joined(polygon(corners) for _, corners in tiles)
    faces = [tile_face(dots, corners, look.theme) for dots, corners in tiles]
    outline = Path(edges, Paint(stroke=edge or look.theme.ink, width=weight))
    return [Path(edges, Paint(WHITE)), *faces, outline]


def laid_tiles(
    tiles: Iterable[Laid], view: Transform, look: Look, edge: Colour | None = None
) -> list[Item]:
    return tile_pictures(((tile.dots, view.each(tile.corners)) for tile in tiles), look, edge)


def hatched_holes(shape: Shape, view: Transform, look: Look) -> list[Item]:
    """Draw hatching in a shape's holes, so that none is mistaken for a white tile."""
    if not (gaps := holes(shape)):
        return []
    box, step = bounds(view.each(points_of(gaps))), max(1, side_in(view) / 9)
    starts = (box.x + step * n for n in range(int((box.width + box.height) / step) + 1))
    lines = joined(line((x, box.y), (x - box.height, box.bottom)) for x in starts)
    return [Group((Path(lines, look.line),), clip=rim(gaps, view))]


def starred(tiles: Iterable[Laid], view: Transform, look: Look) -> list[Item]:
    """Highlight laid tiles without colour, by drawing a bold edge and a star on each."""
    side, ink = side_in(view), look.theme.ink
    items: list[Item] = []
    for corners in (view.each(tile.corners) for tile in tiles):
        items.append(Path(polygon(corners), Paint(stroke=ink, width=0.25 + side * 0.045)))
        mark = star((0, 0), side * 0.19, side * 0.08, 5)
        place = IDENTITY.turned(-90).moved(*between(corners[0], corners[2]))
        items.append(Group((Path(mark, Paint(ink)),), place))
    return items


def upright(box: Rect, largest: float = 1000) -> list[XY]:
    """Return the corners of a tile that stands on its tip, centred in the box."""
    side = min(largest, box.width, box.height / (2 * ROW))
    x, y = box.centre
    return [(x, y - side * ROW), (x + side / 2, y), (x, y + side * ROW), (x - side / 2, y)]


def standing_row(count: int, box: Rect, gap: float, largest: float = 1000) -> list[list[XY]]:
    """Return the corners of `count` tiles that stand side by side on their tips in the box."""
    return [upright(cell, largest) for cell in box.grid(count, 1, gap)]


def tile_row(
    tiles: Stock,
    box: Rect,
    gap: float,
    look: Look,
    edge: Colour | None = None,
    largest: float = 1000,
) -> list[Item]:
    places = standing_row(len(tiles), box, gap, largest)
    return tile_pictures(zip(tiles, places, strict=True), look, edge)


def whole_set(box: Rect, look: Look) -> list[Item]:
    return tile_row(TILES, box, min(2, box.width / 90), look)


def tiles_to_take(tiles: Stock, box: Rect, look: Look) -> list[Item]:
    """Draw the given tiles face up in up to three rows, as large as fits the box."""
    widest = 20 if look.is_large_print else 10

    def pitch_in(rows: int) -> float:
        return min(box.width / math.ceil(len(tiles) / rows), box.height / rows / 1.6, widest)

    rows = max(range(1, min(3, (len(tiles) + 1) // 2) + 1), key=pitch_in)
    pitch, each = pitch_in(rows), math.ceil(len(tiles) / rows)
    items: list[Item] = []
    for index, row in enumerate(
        box.inset(0, max(0, box.height - 1.7 * pitch * rows) / 2).grid(1, rows)
    ):
        own = tiles[index * each :][:each]
        items += tile_row(own, row.narrowed(pitch * len(own)), pitch / 9, look)
    return items


def triangle_field(area: Rect, side: float, look: Look) -> list[Item]:
    rows, columns = int(area.height / (side * ROW)), int(area.width / (side / 2)) - 1
    shape = frozenset((row, column) for row in range(rows) for column in range(columns))
    view, hue = fitted(points_of(shape), area, largest=side), look.theme.hue(2)
    edge = Path(rim(shape, view), Paint(stroke=hue.strong, width=0.3))
    return [triangles(shape, view, hue.strong), edge]
