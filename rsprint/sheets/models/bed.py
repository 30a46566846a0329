"""Where the ten tiles lie on a printer's square bed: in rows, with two sides level."""

import math

from rsprint.draw.geometry import XY
from rsprint.errors import LayoutError
from rsprint.game.lattice import ROW

TURN = 30  # degrees, from the tile's drawing

_ROWS = (3, 3, 2, 2)
_GAP = 2.0
_MARGIN = 5.0  # for a skirt


def tile_centres(side: float, bed: float) -> list[XY]:
    if side > (largest := _largest_side(bed)):
        raise LayoutError(
            f"tiles of {side:g} mm do not fit a bed of {bed:g} mm:"
            f" the largest side that fits is {largest:g}mm",
            "tiles.side",
            "models.bed",
        )
    across, down = side + _GAP / ROW, side * ROW + _GAP
    return [
        (
            bed / 2 + (column - (max(_ROWS) - 1) / 2) * across,
            bed / 2 - (row - (len(_ROWS) - 1) / 2) * down,
        )
        for row, count in enumerate(_ROWS)
        for column in range(count)
    ]


def _largest_side(bed: float) -> float:
    room, columns, rows = bed - 2 * _MARGIN, max(_ROWS), len(_ROWS)
    by_width = (room - (columns - 1) * _GAP / ROW) / (columns + 0.5)
    by_depth = (room - (rows - 1) * _GAP) / (rows * ROW)
    return math.floor(10 * min(by_width, by_depth)) / 10
