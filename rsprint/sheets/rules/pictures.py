"""The leaflet's pictures. The model has judged and scored every position."""

import math
from collections.abc import Sequence

from rsprint.draw.geometry import Rect, Transform, bounds
from rsprint.draw.outlines import circle, line, polygon
from rsprint.draw.scene import Item, Paint, Path
from rsprint.game.tile import TILES
from rsprint.sheets.look import WHITE, Hue, Look
from rsprint.sheets.tile import diagram
from rsprint.sheets.tile.backs import face_down
from rsprint.sheets.tile.examples import example
from rsprint.sheets.tile.illustrations import LARGEST_TILE
from rsprint.sheets.tile.moves import move_picture
from rsprint.sheets.tile.sets import TileSet
from rsprint.tangram.shape import Shape, holes


def backs(sets: Sequence[TileSet], box: Rect, look: Look) -> list[Item]:
    row = zip(sets, diagram.standing_row(len(sets), box, 1.2), strict=True)
    return [item for each, corners in row for item in face_down(each, [corners], look.line, look)]


def whole_set(box: Rect, hue: Hue, look: Look) -> list[Item]:
    return diagram.tile_row(TILES, box, box.width / 70, look, hue.strong, LARGEST_TILE)


def opening(tile_set: TileSet, box: Rect, hue: Hue, look: Look) -> list[Item]:
    """A stack, and beside it the first tile."""
    halves = box.inset(max(0, box.width / 2 - 21), 0).grid(2, 1, box.height / 20)
    pile, first = (diagram.upright(half.inset(half.width / 20, 2), LARGEST_TILE) for half in halves)
    thickness = math.dist(*pile[:2]) / 20
    items: list[Item] = []
    for depth in range(4, 0, -1):
        below = polygon((x, y + thickness * depth) for x, y in pile)
        items.append(Path(below, Paint(WHITE, look.theme.ink)))
    opener = [(example("turn").tiles[0].dots, first)]
    items += face_down(tile_set, [pile], look.line, look)
    return items + diagram.tile_pictures(opener, look, hue.strong)


def scored_move(name: str, box: Rect, hue: Hue, look: Look) -> list[Item]:
    return move_picture(example(name), box, look, LARGEST_TILE).in_colour(hue)


def bridge(box: Rect, hue: Hue, look: Look) -> list[Item]:
    room = min(look.strong.width(look.words("hole")) + 4, box.width / 3)
    picture = move_picture(example("bridge"), box.cut_right(room)[1], look, LARGEST_TILE)
    return picture.in_colour(hue) + _hole_label(picture.move.cells, picture.view, box, look)


def _hole_label(cells: Shape, view: Transform, box: Rect, look: Look) -> list[Item]:
    """Its line runs along the middle of a row of tiles, where it meets no dot."""
    ink = look.theme.ink
    x, y = bounds(view.each(diagram.points_of(holes(cells)))).centre
    end = bounds(view.each(diagram.points_of(cells))).right + 1
    label = Rect(end + 1, y - 5, box.right - end - 1, 10)
    return [
        Path(line((x, y), (end, y)), Paint(stroke=ink, width=0.35)),
        Path(circle((x, y), 0.5), Paint(ink)),
        *look.strong.fit(look.words("hole"), label),
    ]
