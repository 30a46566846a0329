"""Draws a player's name and picture for the back of each of their tiles.

Each is there twice, head to head, and stays so far inside the tile that a shifted print cuts
through neither. Sizes here are millimetres on paper, about the tile's centre.
"""

import math
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from rsprint import limits
from rsprint.draw.geometry import IDENTITY, Rect, bounds
from rsprint.draw.outlines import circle, line, rectangle
from rsprint.draw.scene import Group, Item, Paint, Path, Symbol, Text, Use
from rsprint.draw.text.style import LEAST_SIZE, TextStyle
from rsprint.game.lattice import ROW
from rsprint.inputs.pictures.decoder import Crop
from rsprint.inputs.pictures.picture import Picture
from rsprint.sheets.layout.picture import picture_in
from rsprint.sheets.look import WHITE, Look
from rsprint.sheets.tile.backs import line_colour
from rsprint.sheets.tile.frame import CORNERS, SIDE
from rsprint.sheets.tile.sets import TileSet

_LEAST_CLEARANCE = 1.6
_LEAST_DEPTH = LEAST_SIZE * 1.15
# As shares of the tile's side:
_CLEARANCE, _RIM, _PADDING, _CORNER = 1 / 14, 0.014, 0.03, 0.07
_TYPE_ALONE, _TYPE_WITH_PICTURE = 0.16, 0.115


class Label(NamedTuple):
    name: str = ""
    picture: Picture | None = None


class _Half(NamedTuple):
    """The triangular half of a tile's back in which one copy of the label must fit."""

    base: float
    height: float
    deepest_name: float

    def strips(self) -> list[Rect]:
        """Return the rectangles that a name could take in the triangle, from widest to tallest."""
        depths = (_LEAST_DEPTH + (self.deepest_name - _LEAST_DEPTH) * k / 12 for k in range(13))
        sizes = ((self.base * (1 - depth / self.height), depth) for depth in depths)
        return [Rect(-width / 2, 0, width, depth) for width, depth in sizes]


def label_symbol(label: Label, tile_set: TileSet, side: float, look: Look) -> Symbol:
    """Return the symbol with a player's name and picture for a tile's back, in two copies."""
    rim = Paint(WHITE, line_colour(tile_set, look), side * _RIM)
    inner = side - (2 * max(_LEAST_CLEARANCE, side * _CLEARANCE) + rim.width) / ROW
    if label.picture:  # the tile stands on its tip, like a playing card
        half, size, turn = _Half(inner, inner * ROW, inner * 0.36), _TYPE_WITH_PICTURE, 90
    else:
        half, size, turn = _Half(2 * inner * ROW, inner / 2, inner * 0.3), _TYPE_ALONE, 0
    plate: list[Item] = []
    each: list[Item] = []
    taken = rim.width
    if label.name:
        styles = tuple(
            style.but(size=side * size) for style in (look.display, look.strong, look.body)
        )
        lines, box = _lettering(label.name, styles, half, side * _PADDING)
        plate = _plate(box, side * _CORNER, rim)
        each += lines
        taken += box.height + rim.width
    if label.picture:
        each += _medallion(label.picture, half, taken, rim, look)
    copy = Symbol(tuple(each), Rect(-side, -side, 2 * side, 2 * side))
    items = (*plate, Use(copy), Use(copy, IDENTITY.turned(180)))
    return Symbol((Group(items, IDENTITY.scaled(SIDE / side).turned(turn)),), bounds(CORNERS))


def _lettering(
    name: str, styles: tuple[TextStyle, ...], half: _Half, padding: float
) -> tuple[list[Text], Rect]:
    """Lay out a name for a tile's back, and return its lines and the rectangle around them."""
    uncoloured = tuple(style._replace(colour=WHITE) for style in styles)
    best, strip = _best_setting(str(name), uncoloured, half, padding)
    lines = _set_in(name, styles[uncoloured.index(best)], strip, padding)
    width = max(each.font.width(each.text, each.size) for each in lines) + 4 * padding
    return lines, strip.inset(max(0, strip.width - max(width, 2 * strip.height)) / 2, 0)


def _set_in(name: str, style: TextStyle, strip: Rect, padding: float) -> list[Text]:
    items = style.fit(name, strip.inset(padding, 0), "centre")
    return [item for item in items if isinstance(item, Text)]


@lru_cache(maxsize=limits.ENTRANTS)  # the studio asks for a whole class at each change
def _best_setting(
    name: str, styles: tuple[TextStyle, ...], half: _Half, padding: float
) -> tuple[TextStyle, Rect]:
    """Return the text style and rectangle in which a name is most legible on a tile's back."""

    def merit(choice: tuple[TextStyle, Rect]) -> tuple[int, bool, int, float]:
        lines = _set_in(name, *choice, padding)
        words = [word for each in lines for word in each.text.replace("-", " ").split()]
        shown = len("".join(words)) if lines[-1].shortened_from else len(name) + len("...")
        unbroken = words == name.replace("-", " ").split()
        return shown, unbroken, -styles.index(choice[0]), lines[0].size

    return max(product(styles, half.strips()), key=merit)


def _plate(lettering: Rect, radius: float, rim: Paint) -> list[Item]:
    """Draw the white plate behind both copies of a name, with a dividing line."""
    reach = lettering.height + rim.width
    box = lettering._replace(y=-reach, height=2 * reach)
    divider = line((-0.3 * box.width, 0), (0.3 * box.width, 0))
    return [
        Path(rectangle(box, radius), rim),
        Path(divider, Paint(stroke=rim.stroke, width=rim.width / 2, round_ends=True)),
    ]


def _medallion(picture: Picture, half: _Half, taken: float, rim: Paint, look: Look) -> list[Item]:
    """Draw a player's picture in the largest circle that fits beside the name on a back."""
    radius = (half.height - taken) / 3
    centre, inner = (0, taken + radius), radius - 1.5 * rim.width
    room = Rect(*centre, 0, 0).inset(-inner)
    if picture.is_banner:  # with its corners on the circle
        room = room.inset(inner * (1 - max(picture.aspect, 1) / math.hypot(picture.aspect, 1)))
    image = picture_in(picture, room, look, crop=None if picture.is_banner else Crop())
    return [Path(circle(centre, radius), rim), Group((image,), clip=circle(centre, inner))]
