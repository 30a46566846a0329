"""Tiles and silhouettes read back from a page of the puzzle book or the rules."""

import math

from shapely import Point, Polygon, STRtree, affinity, union_all

from rsprint.settings.files.figure import PALETTE
from rsprint.settings.values import parse_colour
from rsprint.sheets.look.theme import BRIGHT
from support.checker import ROW, is_clockwise, triangles
from support.paths import marks

_DOTS = {(26, 26, 26): "B", (212, 32, 44): "R"}
_HUES = [
    *map(BRIGHT.hue, range(len(BRIGHT.levels))),
    BRIGHT.expert_hue,
    *(BRIGHT.picture_hue(parse_colour(name)) for name in PALETTE),
]
TINTS = [tuple(bytes.fromhex(hue.fill[1:])) for hue in _HUES]  # inside a silhouette


def printed_tiles(path, number):
    """Each rhombus that holds four dots, with the weight of its outline."""
    found = marks(path, number)
    dots = [(m.area.centroid, _DOTS[m.fill]) for m in found if m.curved and m.fill in _DOTS]
    tiles, tree = [], STRtree([centre for centre, _ in dots])
    for mark in found:
        if mark.stroke and not mark.curved and len(mark.points) == 5:
            corners, area = mark.points[:4], mark.area
            inside = [dots[index] for index in tree.query(area, "contains")]
            if len(inside) == 4:
                assert is_clockwise(*corners[:3])
                near = [min(inside, key=lambda dot: dot[0].distance(Point(c)))[1] for c in corners]
                tiles.append(
                    {"dots": "".join(near), "corners": corners, "area": area, "weight": mark.width}
                )
    return tiles


def outlined_tiles(path, number):
    """Each rhombus with its dots, and a space where a dot is not shown."""
    found = marks(path, number)
    dots = [(m.area.centroid, _DOTS[m.fill]) for m in found if m.curved and m.fill in _DOTS]
    tiles = []
    for mark in (m for m in found if m.stroke and not m.curved and len(m.points) == 5):
        corners, area = mark.points[:4], mark.area
        if abs(area.area / math.dist(*corners[:2]) ** 2 - ROW) < 0.001:
            inside = (dot for dot in dots if area.contains(dot[0]))
            shown = {min(corners, key=lambda c: at.distance(Point(c))): dot for at, dot in inside}
            text = "".join(shown.get(corner, " ") for corner in corners)
            tiles.append({"dots": text, "corners": corners, "area": area})
    return tiles


def joined_up(tiles):
    """The tiles in groups that touch, in the order that they were drawn."""
    pieces = union_all([tile["area"].buffer(0.05) for tile in tiles])
    groups = [
        [tile for tile in tiles if piece.contains(tile["area"].centroid)]
        for piece in getattr(pieces, "geoms", [pieces])
    ]
    return sorted(groups, key=lambda group: tiles.index(group[0]))


def in_tile_sides(tiles, turn=0):
    """As the JSON would give them: unturned, and from their top left."""
    back = complex(math.cos(math.radians(turn)), -math.sin(math.radians(turn)))
    side = math.dist(*tiles[0]["corners"][:2])
    points = [[complex(*corner) * back / side for corner in tile["corners"]] for tile in tiles]
    flat = [point for corners in points for point in corners]
    left, top = min(p.real for p in flat), min(p.imag for p in flat)
    return [
        {"dots": tile["dots"], "corners": [(p.real - left, p.imag - top) for p in corners]}
        for tile, corners in zip(tiles, points, strict=True)
    ]


def silhouettes(path, number):
    """The tinted shapes, holes taken out, in the order that they were drawn."""
    shapes = []
    for area in (mark.area.buffer(0) for mark in marks(path, number) if mark.fill in TINTS):
        if shapes and shapes[-1].intersects(area):
            area = shapes.pop().symmetric_difference(area)
        shapes.append(area)
    return shapes


def diagram_in(path, number):
    """The page's largest shape: a hinted challenge has a small picture beside it."""
    return max(silhouettes(path, number), key=lambda shape: shape.area)


def shape_of(rows, turn=0):
    cells = [Polygon([(x / 2, y * ROW) for x, y in each]).buffer(1e-6) for each in triangles(rows)]
    return affinity.rotate(union_all(cells), turn)


def same_shape(first, second):
    """Up to size and place, but not up to turning."""

    def normal(shape):
        moved = affinity.translate(shape, -shape.centroid.x, -shape.centroid.y)
        return affinity.scale(moved, shape.area**-0.5, shape.area**-0.5, origin=(0, 0))

    return normal(first).symmetric_difference(normal(second)).area < 0.005
