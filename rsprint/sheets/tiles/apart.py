"""Single tiles in rows, with room for bleed between them, as a cutter needs them."""

import math
from collections.abc import Callable, Sequence

from rsprint.draw.geometry import XY, Rect, bounds
from rsprint.errors import LayoutError
from rsprint.game.lattice import ROW
from rsprint.game.tile import TILES
from rsprint.sheets.tiles.packing import GAP, Block

_SMALLEST_SIDE = 15  # as the settings demand


def pitch(side: float) -> float:
    return side + GAP / ROW


def places(room: Rect, side: float, *, staggered: bool = False) -> list[XY]:
    """Staggered rows put all tiles on one triangular lattice."""
    step = pitch(side)
    found = []
    for row in range(math.floor((room.height - side * ROW) / (step * ROW)) + 1):
        indent = step / 2 if staggered and row % 2 else 0
        columns = math.floor((room.width - indent - 1.5 * side) / step) + 1
        found += [(indent + column * step, row * step * ROW) for column in range(columns)]
    return found


def filled(free: Sequence[XY], side: float, sets: int) -> list[tuple[Block, ...]]:
    """As many sheets with these places as the sets need."""
    blocks = [
        Block(*divmod(number, len(TILES)), 1, 1, *free[number % len(free)], side)
        for number in range(sets * len(TILES))
    ]
    return [tuple(blocks[first : first + len(free)]) for first in range(0, len(blocks), len(free))]


def extent(blocks: Sequence[Block], radius: float) -> Rect:
    """Of the cuts. A round corner shortens each acute tip."""
    sharp = bounds(corner for block in blocks for corner in block.corners)
    return sharp.inset(radius * (math.sqrt(3) - 1), 0)


def centred(blocks: Sequence[Block], centre: XY) -> tuple[Block, ...]:
    x, y = extent(blocks, 0).centre
    return tuple(b._replace(x=b.x + centre[0] - x, y=b.y + centre[1] - y) for b in blocks)


def too_large(message: str, side: float, fits: Callable[[float], bool]) -> LayoutError:
    tenths = range(math.ceil(side * 10), _SMALLEST_SIDE * 10 - 1, -1)
    largest = next((each / 10 for each in tenths if fits(each / 10)), None)
    advice = f"the largest side that fits is {largest:g}mm" if largest else "take larger paper"
    return LayoutError(f"{message}: {advice}", "tiles.side")
