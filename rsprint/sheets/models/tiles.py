"""Builds a set of tiles as four solids, one for each filament, lying face up.

The body is a shallow tray. The dots stand in it, just lower than its rim, so that fingers find
them and tiles still stack. Under it lies the back, a thin plate with the pattern cut through.
"""

from collections.abc import Sequence
from functools import lru_cache

from rsprint.draw.geometry import IDENTITY, XY, Transform, between, polar, towards
from rsprint.draw.mesh.solids import Mesh, Solid, lofted, moved, plate
from rsprint.game.lattice import ROW
from rsprint.game.tile import BLACK, RED, TILES
from rsprint.settings.model import Pattern
from rsprint.sheets.look import WHITE
from rsprint.sheets.look.theme import BRIGHT
from rsprint.sheets.models.bed import TURN
from rsprint.sheets.tile.frame import CORNERS, SIDE
from rsprint.sheets.tile.relief import back_shapes
from rsprint.sheets.tile.sets import TileSet

FILAMENTS = "body", "red", "black", "back"  # the parts, in the order of their filaments
# Heights, in millimetres: whole layers of 0.2.
_BACK, _TRAY, _DOT_HEIGHT = 0.4, 1.2, 1.0
# Widths, in the tile's drawing.
_RIM = 1.3
_FROM_ACUTE, _FROM_OBTUSE = 14.0, 8.1
_DOT, _OPENING, _TIP = 4.0, 2.7, 1.2
_NOTCH_DEPTH, _NOTCH_GAP, _NOTCH_FOR_ONE, _NOTCH_FOR_FIVE = 0.9, 1.1, 1.2, 2.6
_FACETS = 32
# Millimetres. A first layer spreads, and in one mesh back and body must share no edge.
_BACK_INSET = 0.1


def set_solids(
    tile_set: TileSet, side: float, thickness: float, centres: Sequence[XY]
) -> list[Solid]:
    def on_every_tile(mesh: Mesh) -> Mesh:
        return [triangle for centre in centres for triangle in moved(mesh, centre)]

    def dots(colour: str) -> Mesh:
        meshes = [_dot(colour, corner, side, thickness - _TRAY) for corner in range(4)]
        return [
            triangle
            for name, centre in zip(TILES, centres, strict=True)
            for dot, mesh in zip(name, meshes, strict=True)
            if dot == colour
            for triangle in moved(mesh, centre)
        ]

    back = _back(tile_set.pattern, tile_set.box, side)
    colours = WHITE, BRIGHT.red, BRIGHT.ink, tile_set.colour
    meshes = on_every_tile(_body(side, thickness)), dots(RED), dots(BLACK), on_every_tile(back)
    return list(map(Solid, FILAMENTS, colours, meshes))


def _frame(side: float) -> Transform:
    return IDENTITY.scaled(side / SIDE).turned(TURN)


def _body(side: float, thickness: float) -> Mesh:
    outer = _frame(side).each(CORNERS)
    inner = _frame(side * (1 - 2 * _RIM / (SIDE * ROW))).each(CORNERS)
    return lofted(
        (outer, _BACK), (outer, thickness), (inner, thickness), (inner, thickness - _TRAY)
    )


@lru_cache(maxsize=16)
def _dot(colour: str, corner: int, side: float, floor: float) -> Mesh:
    """Return the mesh of one raised dot: a ring for red, and a blunt cone for black."""
    centre = towards(CORNERS[corner], (0, 0), _FROM_OBTUSE if corner % 2 else _FROM_ACUTE)

    def circle(radius: float) -> list[XY]:
        return _frame(side).each(polar(centre, radius, 360 * n / _FACETS) for n in range(_FACETS))

    foot, top = circle(_DOT), floor + _DOT_HEIGHT
    if colour == RED:
        return plate(foot, [circle(_OPENING)], floor, top)
    return lofted((foot, floor), (foot, floor + _DOT_HEIGHT / 5), (circle(_TIP), top))


def _back(pattern: Pattern, box: int, side: float) -> Mesh:
    frame = _frame(side)
    # Mirrored, because it is seen from below.
    holes = [frame.each((-x, y) for x, y in reversed(shape)) for shape in back_shapes(pattern)]
    outline = _frame(side - 2 * _BACK_INSET / ROW).each(_notched_outline(box))
    return plate(outline, holes, 0, _BACK)


def _notched_outline(box: int) -> list[XY]:
    """Return a tile's outline with notches that show its box number, from the second box on."""
    fives, ones = divmod(box, 5) if box > 1 else (0, 0)
    half = [
        *_notched_side(CORNERS[0], CORNERS[1], ones, _NOTCH_FOR_ONE),
        *_notched_side(CORNERS[1], CORNERS[2], fives, _NOTCH_FOR_FIVE),
    ]
    return half + [(-x, -y) for x, y in half]


def _notched_side(start: XY, end: XY, count: int, width: float) -> list[XY]:
    along = (end[0] - start[0]) / SIDE, (end[1] - start[1]) / SIDE
    frame = Transform(*along, -along[1], along[0], *between(start, end))
    points = [start]
    for index in range(count):
        left = (index - (count - 1) / 2) * (width + _NOTCH_GAP) - width / 2
        right = left + width
        points += frame.each([(left, 0), (left, _NOTCH_DEPTH), (right, _NOTCH_DEPTH), (right, 0)])
    return points
