"""Arranges a set's ten tiles in rows on a 3D printer's square bed."""

from rsprint.draw.geometry import XY
from rsprint.errors import LayoutError
from rsprint.messages import Message
from rsprint.sheets.layout.rows import Rows, side_advice

TURN = 30  # degrees, from the tile's drawing

_ROWS = (3, 3, 2, 2)
_GAP = 2.0
_MARGIN = 5.0  # for a skirt


def tile_centres(side: float, bed: float) -> list[XY]:
    def fits(side: float) -> bool:
        rows, room = Rows(side, _GAP), bed - 2 * _MARGIN
        return rows.count_across(room) >= max(_ROWS) and rows.count_down(room) >= len(_ROWS)

    if not fits(side):
        message = Message(
            "tiles of {side} mm do not fit a bed of {bed} mm: {advice}",
            side=side,
            bed=bed,
            advice=side_advice(side, fits),
        )
        raise LayoutError(message, "tiles.side", "models.bed")
    rows = Rows(side, _GAP)
    return [
        (
            bed / 2 + (column - (max(_ROWS) - 1) / 2) * rows.step(),
            bed / 2 - (row - (len(_ROWS) - 1) / 2) * rows.pitch(),
        )
        for row, count in enumerate(_ROWS)
        for column in range(count)
    ]
