"""Draws the pictures that explain the game, for the rules and other parts."""

import math
from collections.abc import Sequence

from rsprint.draw.geometry import XY, Rect, Transform, bounds
from rsprint.draw.outlines import circle, line, polygon
from rsprint.draw.scene import Item, Paint, Path
from rsprint.game.tile import TILES
from rsprint.sheets.look import WHITE, Hue, Look
from rsprint.sheets.tile import diagram
from rsprint.sheets.tile.backs import face_down
from rsprint.sheets.tile.examples import example, misfit
from rsprint.sheets.tile.moves import MovePicture, move_picture, with_room_for_badges
from rsprint.sheets.tile.sets import TileSet
from rsprint.tangram.covers import covers_of
from rsprint.tangram.shape import Shape, holes, parse_shape
from rsprint.tangram.solutions import solutions

# Not a figure of the library, so the leaflet gives no puzzle away.
TANGRAM_EXAMPLE = ("...^...", "^v^v^v^", "v^v^v^v", ".v^v^v.")
_LARGEST_TILE = 15.9


def star_of_tiles(box: Rect, hue: Hue, look: Look) -> list[Item]:
    tiles = example("star").tiles
    return diagram.laid_tiles(tiles, diagram.view_of(tiles, box), look, hue.strong)


def attempt(box: Rect, hue: Hue, look: Look, *, fits: bool) -> list[Item]:
    """Draw a tile laid the right or the wrong way round, with a tick or a cross."""
    picture = move_picture(example("turn") if fits else misfit(), box, look, _LARGEST_TILE)
    items = picture.in_colour(hue) if fits else picture.as_misfit(hue)
    x, y = picture.view(max(picture.move.tile.corners))
    side = diagram.side_in(picture.view)
    return items + _verdict((x + side * 0.2, y + side * 0.58), side * 0.26, look, fits=fits)


def solved_example(box: Rect, hue: Hue, look: Look) -> list[Item]:
    shape = parse_shape(TANGRAM_EXAMPLE)
    task, answer = (
        diagram.fitted(diagram.points_of(shape), half) for half in box.inset(0.4).grid(2, 1, 4)
    )
    (solution,) = solutions(covers_of(shape), TILES, 1)
    tiles = diagram.laid_tiles(solution, answer, look, hue.strong)
    return diagram.silhouette(shape, task, hue) + tiles


def _verdict(centre: XY, radius: float, look: Look, *, fits: bool) -> list[Item]:
    """Draw a white tick on a green disc, or a white cross on a red one."""
    tick, cross = [[(-5, 0), (-1, 4), (5, -4)]], [[(-4, -4), (4, 4)], [(-4, 4), (4, -4)]]
    place = Transform().scaled(radius / 10).moved(*centre)
    pen = Paint(stroke=WHITE, width=radius * 0.26)
    colour = look.theme.hue(1).strong if fits else look.theme.red
    strokes = (Path(line(*place.each(each)), pen) for each in (tick if fits else cross))
    return [Path(circle(centre, radius), Paint(colour)), *strokes]


def backs(sets: Sequence[TileSet], box: Rect, look: Look) -> list[Item]:
    row = zip(sets, diagram.standing_row(len(sets), box, 1.2), strict=True)
    return [item for each, corners in row for item in face_down(each, [corners], look.line, look)]


def whole_set(box: Rect, look: Look) -> list[Item]:
    return diagram.tile_row(TILES, box, box.width / 70, look, None, _LARGEST_TILE)


def opening(tile_set: TileSet, box: Rect, look: Look) -> list[Item]:
    """Draw the start of a game: a face-down stack, and the first tile beside it."""
    halves = box.inset(max(0, box.width / 2 - 21), 0).grid(2, 1, box.height / 20)
    pile, first = (
        diagram.upright(half.inset(half.width / 20, 2), _LARGEST_TILE) for half in halves
    )
    thickness = math.dist(*pile[:2]) / 20
    items: list[Item] = []
    for depth in range(4, 0, -1):
        below = polygon((x, y + thickness * depth) for x, y in pile)
        items.append(Path(below, Paint(WHITE, look.theme.ink)))
    opener = [(example("turn").tiles[0].dots, first)]
    items += face_down(tile_set, [pile], look.line, look)
    return items + diagram.tile_pictures(opener, look)


def scored_move(name: str, box: Rect, hue: Hue, look: Look) -> list[Item]:
    move = example(name)
    return MovePicture(move, with_room_for_badges([move], box, _LARGEST_TILE), look).in_colour(hue)


def bridge(box: Rect, hue: Hue, look: Look) -> list[Item]:
    word = look.words("hole")
    least = look.strong.smallest.width(word) + 2.5
    room = max(least, min(look.strong.width(word) + 4, box.width / 3))
    picture = move_picture(example("bridge"), box.cut_right(room)[1], look, _LARGEST_TILE)
    return picture.in_colour(hue) + _hole_label(picture.move.cells, picture.view, box, look)


def _hole_label(cells: Shape, view: Transform, box: Rect, look: Look) -> list[Item]:
    """Draw the label "hole", with a line that points to the hole in a position."""
    ink = look.theme.ink
    x, y = bounds(view.each(diagram.points_of(holes(cells)))).centre
    end = bounds(view.each(diagram.points_of(cells))).right + 1
    label = Rect(end + 1, y - 5, box.right - end - 1, 10)
    return [
        Path(line((x, y), (end, y)), Paint(stroke=ink, width=0.35)),
        Path(circle((x, y), 0.5), Paint(ink)),
        *look.strong.fit(look.words("hole"), label),
    ]
