"""Pictures that explain the game, for the rules and for other parts. The model judges each."""

from rsprint.draw.geometry import XY, Rect, Transform
from rsprint.draw.outlines import circle, line
from rsprint.draw.scene import Item, Paint, Path
from rsprint.game.tile import TILES
from rsprint.sheets.look import WHITE, Hue, Look
from rsprint.sheets.tile import diagram
from rsprint.sheets.tile.examples import example, misfit
from rsprint.sheets.tile.moves import move_picture
from rsprint.tangram.covers import covers_of
from rsprint.tangram.shape import parse_shape
from rsprint.tangram.solver import Sweep

# Not a figure of the library, so the leaflet gives no puzzle away.
TANGRAM_EXAMPLE = ("...^...", "^v^v^v^", "v^v^v^v", ".v^v^v.")
LARGEST_TILE = 15.9  # a larger tile has halos, which would cover the new tile's tint


def star_of_tiles(box: Rect, hue: Hue, look: Look) -> list[Item]:
    tiles = example("star").tiles
    return diagram.laid_tiles(tiles, diagram.view_of(tiles, box), look, hue.strong)


def attempt(box: Rect, hue: Hue, look: Look, *, fits: bool) -> list[Item]:
    """One tile in one place, the right or the wrong way round."""
    picture = move_picture(example("turn") if fits else misfit(), box, look, LARGEST_TILE)
    items = picture.in_colour(hue) if fits else picture.as_misfit(hue)
    x, y = picture.view(max(picture.move.tile.corners))
    side = diagram.side_in(picture.view)
    return items + _verdict((x + side * 0.2, y + side * 0.58), side * 0.26, look, fits=fits)


def solved_example(box: Rect, hue: Hue, look: Look) -> list[Item]:
    shape = parse_shape(TANGRAM_EXAMPLE)
    task, answer = (
        diagram.fitted(diagram.points_of(shape), half) for half in box.inset(0.4).grid(2, 1, 4)
    )
    solution = next(Sweep(covers_of(shape)).solutions(TILES))
    tiles = diagram.laid_tiles(solution, answer, look, hue.strong)
    return diagram.silhouette(shape, task, hue) + tiles


def _verdict(centre: XY, radius: float, look: Look, *, fits: bool) -> list[Item]:
    """A tick or a cross, on a disc."""
    tick, cross = [[(-5, 0), (-1, 4), (5, -4)]], [[(-4, -4), (4, 4)], [(-4, 4), (4, -4)]]
    place = Transform().scaled(radius / 10).moved(*centre)
    pen = Paint(stroke=WHITE, width=radius * 0.26)
    colour = look.theme.hue(1).strong if fits else look.theme.red
    strokes = (Path(line(*place.each(each)), pen) for each in (tick if fits else cross))
    return [Path(circle(centre, radius), Paint(colour)), *strokes]
