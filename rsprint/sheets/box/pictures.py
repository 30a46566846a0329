"""Draws the pictures on the box, which are made of real tiles."""

import math
from collections.abc import Sequence

from rsprint.draw.geometry import Rect, Transform, polar
from rsprint.draw.outlines import CLOSE, arc, circle, joined, line, polygon, rectangle
from rsprint.draw.scene import Item, Paint, Path
from rsprint.game.position import position
from rsprint.game.tile import Laid
from rsprint.sheets.look import WHITE, Look
from rsprint.sheets.tile.backs import face_down
from rsprint.sheets.tile.diagram import fitted, laid_tiles, lattice_view, side_in, upright
from rsprint.sheets.tile.examples import example
from rsprint.sheets.tile.sets import TileSet

BLUE, _ORANGE = 2, 3  # among the theme's hues
_RING_CENTRE = (4, 2)
_SWAN = ["AAB", ".CB", "DCEEFFGG", "DHHII**"]
_SWAN_REDS = {(1, 1), (4, 0), (4, 2), (5, 1), (5, 3), (6, 2), (7, 3), (8, 2), (8, 4)}
_BEAK = [(1.55, 0.45), (1, 1), (0.2, 1.12)]


def solid(look: Look) -> bool:
    """Return whether the theme allows large areas to be filled with colour."""
    return bool(look.theme.wash)


def ring(side: float, look: Look) -> list[Item]:
    """Draw a ring of nine tiles around a white hexagon, centred on the origin."""
    view = lattice_view(side)
    x, y = view(_RING_CENTRE)
    hole = Path(polygon(polar((0, 0), side, 60 * k) for k in range(6)), Paint(WHITE))
    return [hole, *_outlined(example("ring").tiles, view.moved(-x, -y), look)]


def swan(ground: Rect, box: Rect, look: Look) -> list[Item]:
    """Draw a swan of ten tiles in `box`, with sky and water filling `ground`."""
    tiles = position(_SWAN, _SWAN_REDS.__contains__, starts_up=True).tiles
    view = fitted((point for tile in tiles for point in tile.corners), box)
    side, blue, orange = side_in(view), look.theme.hue(BLUE), look.theme.hue(_ORANGE)
    sun, level = view((7.9, 0.55)), view((0, 3.25))[1]
    rays = joined(line(*(polar(sun, side * r, 30 * k) for r in (0.56, 0.76))) for k in range(12))
    weight, filled = side * 0.05, solid(look)
    items: list[Item] = [Path(rectangle(ground), Paint(blue.fill))] if filled else []
    sun_paint, sea_paint = (
        Paint(c if filled else None, c, weight) for c in (orange.strong, blue.strong)
    )
    items += [
        Path(rays, Paint(None, orange.strong, weight * (1.4 if filled else 1), round_ends=True)),
        Path(circle(sun, side * 0.4), sun_paint),
        _wave(ground, level, side * 0.9, sea_paint),
    ]
    ripple = Paint(None, blue.fill if filled else blue.strong, weight * 0.7)
    for row in range(1, round((ground.bottom - level) / (side * 0.42))):
        shifted = ground.inset(-side * 0.45 * (row % 2), 0)
        items.append(_wave(shifted, level + row * side * 0.42, side * 0.9, ripple))
    beak = Paint(orange.strong if filled else WHITE, look.theme.ink, side * 0.03)
    return [*items, Path(polygon(view.each(_BEAK)), beak), *_outlined(tiles, view, look)]


def back_row(sets: Sequence[TileSet], box: Rect, look: Look) -> list[Item]:
    """Draw a row of face-down tiles, one from each set."""
    pitch = min(box.width / len(sets), box.height * 0.68)
    places = box.narrowed(pitch * len(sets)).grid(len(sets), 1)
    edge, items = Paint(stroke=look.theme.ink, width=0.3), list[Item]()
    for own, place in zip(sets, places, strict=True):
        items += face_down(own, [upright(place.inset(pitch * 0.06, 0))], edge, look)
    return items


def _outlined(tiles: Sequence[Laid], view: Transform, look: Look) -> list[Item]:
    """Draw laid tiles with a bold outline around the whole group."""
    edges = joined(polygon(view.each(tile.corners)) for tile in tiles)
    bold = Paint(stroke=look.theme.ink, width=side_in(view) * 0.09)
    return [Path(edges, bold), *laid_tiles(tiles, view, look)]


def _wave(ground: Rect, level: float, length: float, paint: Paint) -> Path:
    """Draw a wavy line with its crests at `level`, filled down to the bottom if it has a fill."""
    radius = length / math.sqrt(2)
    crests = [ground.x + length * n for n in range(math.ceil(ground.width / length))]
    troughs = (arc((x + length / 2, level - length / 2), radius, 135, -90) for x in crests)
    outline = line((ground.x, level)) + joined(troughs)
    if paint.fill:
        right = crests[-1] + length
        outline += line((0, 0), (right, ground.bottom), (ground.x, ground.bottom))[1:] + CLOSE
    return Path(outline, paint)
