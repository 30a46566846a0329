"""The leaflet's pictures. The model has judged and scored every position."""

import math
from collections.abc import Sequence

from rsprint.draw.geometry import XY, Rect, Transform, bounds
from rsprint.draw.outlines import circle, line, polygon
from rsprint.draw.scene import Item, Paint, Path
from rsprint.game.board import Board
from rsprint.game.tile import TILES
from rsprint.sheets import diagram
from rsprint.sheets.backs import patterned
from rsprint.sheets.examples import example, misfit
from rsprint.sheets.look import Look
from rsprint.sheets.moves import misfit_diagram, move_diagram, move_view
from rsprint.sheets.sets import TileSet
from rsprint.sheets.theme import WHITE, Hue
from rsprint.sheets.tile_frame import tile_frame
from rsprint.tangram.covers import covers_of
from rsprint.tangram.shape import holes, parse_shape
from rsprint.tangram.solver import Sweep

# Not a figure of the library, so the leaflet gives no puzzle away.
TANGRAM_EXAMPLE = ("...^...", "^v^v^v^", "v^v^v^v", ".v^v^v.")
_TILE = 15.9  # a larger tile has halos, which would cover the new tile's tint


def star(box: Rect, hue: Hue, look: Look) -> list[Item]:
    board, last = example("star")
    view = move_view(board, last, box)
    return diagram.laid_tiles([*board.tiles, last], view, look, hue.strong)


def backs(sets: Sequence[TileSet], box: Rect, look: Look) -> list[Item]:
    places = map(diagram.upright, box.grid(len(sets), 1, 1.2))
    return [item for each, at in zip(sets, places, strict=True) for item in back(each, at, look)]


def whole_set(box: Rect, hue: Hue, look: Look) -> list[Item]:
    places = (diagram.upright(cell, _TILE) for cell in box.grid(len(TILES), 1, box.width / 70))
    return diagram.tile_pictures(zip(TILES, places, strict=True), look, hue.strong)


def opening(tile_set: TileSet, box: Rect, hue: Hue, look: Look) -> list[Item]:
    """A stack, and beside it the first tile."""
    halves = box.inset(max(0, box.width / 2 - 21), 0).grid(2, 1, box.height / 20)
    pile, first = (diagram.upright(half.inset(half.width / 20, 2), _TILE) for half in halves)
    thickness = math.dist(*pile[:2]) / 20
    items: list[Item] = []
    for depth in range(4, 0, -1):
        below = polygon((x, y + thickness * depth) for x, y in pile)
        items.append(Path(below, Paint(WHITE, look.theme.ink)))
    opener = [(example("turn")[0].tiles[0].dots, first)]
    return items + back(tile_set, pile, look) + diagram.tile_pictures(opener, look, hue.strong)


def attempt(box: Rect, hue: Hue, look: Look, *, fits: bool) -> list[Item]:
    """One tile in one place, the right or the wrong way round."""
    board, last = example("turn") if fits else misfit()
    view = move_view(board, last, box, _TILE)
    items = (move_diagram if fits else misfit_diagram)(board, last, view, hue, look)
    x, y = view(max(last.corners))
    side = diagram.side_in(view)
    return items + _verdict((x + side * 0.2, y + side * 0.58), side * 0.26, look, fits=fits)


def scored_move(name: str, box: Rect, hue: Hue, look: Look) -> list[Item]:
    board, last = example(name)
    return move_diagram(board, last, move_view(board, last, box, _TILE), hue, look)


def bridge(box: Rect, hue: Hue, look: Look) -> list[Item]:
    board, last = example("bridge")
    room = min(look.strong.width(look.words("hole")) + 4, box.width / 3)
    view = move_view(board, last, box.cut_right(room)[1], _TILE)
    items = move_diagram(board, last, view, hue, look)
    return items + _hole_label(board.lay(last), view, box, look)


def tangram(box: Rect, hue: Hue, look: Look) -> list[Item]:
    shape = parse_shape(TANGRAM_EXAMPLE)
    task, answer = (
        diagram.fitted(diagram.points_of(shape), half) for half in box.inset(0.4).grid(2, 1, 4)
    )
    solution = next(Sweep(covers_of(shape)).solutions(TILES))
    tiles = diagram.laid_tiles(solution, answer, look, hue.strong)
    return diagram.silhouette(shape, task, hue) + tiles


def back(tile_set: TileSet, corners: list[XY], look: Look) -> list[Item]:
    outline = polygon(corners)
    pattern = patterned(tile_set, look, tile_frame(corners), corners, outline)
    return [Path(outline, Paint(WHITE)), pattern, Path(outline, look.line)]


def _verdict(centre: XY, radius: float, look: Look, *, fits: bool) -> list[Item]:
    """A tick or a cross, on a disc."""
    tick, cross = [[(-5, 0), (-1, 4), (5, -4)]], [[(-4, -4), (4, 4)], [(-4, 4), (4, -4)]]
    place = Transform().scaled(radius / 10).moved(*centre)
    pen = Paint(stroke=WHITE, width=radius * 0.26)
    colour = look.theme.hue(1).strong if fits else look.theme.red
    strokes = (Path(line(*place.each(each)), pen) for each in (tick if fits else cross))
    return [Path(circle(centre, radius), Paint(colour)), *strokes]


def _hole_label(board: Board, view: Transform, box: Rect, look: Look) -> list[Item]:
    """Its line runs along the middle of a row of tiles, where it meets no dot."""
    cells, ink = frozenset(board.cells()), look.theme.ink
    x, y = bounds(view.each(diagram.points_of(holes(cells)))).centre
    end = bounds(view.each(diagram.points_of(cells))).right + 1
    label = Rect(end + 1, y - 5, box.right - end - 1, 10)
    return [
        Path(line((x, y), (end, y)), Paint(stroke=ink, width=0.35)),
        Path(circle((x, y), 0.5), Paint(ink)),
        *look.strong.fit(look.words("hole"), label),
    ]
