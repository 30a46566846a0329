"""Arranges single tiles with gaps between them, as a cutting machine needs."""

import math
from collections.abc import Sequence

from rsprint.draw.geometry import XY, Rect, bounds
from rsprint.game.tile import TILES
from rsprint.sheets.layout.paging import batches
from rsprint.sheets.tiles.packing import TileBlock


def filled(free: Sequence[XY], side: float, sets: int) -> list[tuple[TileBlock, ...]]:
    """Distribute the sets' tiles over the given positions, and return each sheet's tiles."""
    blocks = [
        TileBlock(*divmod(number, len(TILES)), 1, 1, *free[number % len(free)], side)
        for number in range(sets * len(TILES))
    ]
    return list(map(tuple, batches(blocks, len(free))))


def extent(blocks: Sequence[TileBlock], radius: float) -> Rect:
    """Return the bounding box of the tiles' cuts, allowing for rounded corners."""
    sharp = bounds(corner for block in blocks for corner in block.corners)
    return sharp.inset(radius * (math.sqrt(3) - 1), 0)


def centred(blocks: Sequence[TileBlock], centre: XY) -> tuple[TileBlock, ...]:
    x, y = extent(blocks, 0).centre
    return tuple(b._replace(x=b.x + centre[0] - x, y=b.y + centre[1] - y) for b in blocks)
