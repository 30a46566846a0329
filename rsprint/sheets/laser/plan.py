"""Where every tile lies on a laser's sheets.

The back's file cuts a panel out of the sheet, and the panel is turned over in its own hole. So the
two faces meet wherever the sheet lies on the bed, and however roughly it was sawn.
"""

import math
from itertools import product
from typing import NamedTuple

from rsprint.draw.geometry import IDENTITY, XY, Rect, Transform
from rsprint.draw.numbers import numbered
from rsprint.errors import LayoutError
from rsprint.game.lattice import ROW
from rsprint.game.tile import TILES
from rsprint.settings.model import Settings
from rsprint.sheets.tiles.packing import Placement, behind

_FRAME = 5.0  # stays on the bed, around the panel
_RIM = 3.0  # of the panel, around the tiles
_WEB = 1.5  # left standing between two tiles
_LEAST_SIDE = 15


class Plan(NamedTuple):
    width: float
    height: float
    sheets: list[list[Placement]]  # as seen from the front

    @property
    def panel(self) -> Rect:
        return Rect(0, 0, self.width, self.height).inset(_FRAME)

    def turned_over(self, tile: Placement) -> tuple[XY, ...]:
        """Its corners once left and right have changed places."""
        return behind(tile.corners, Transform(a=-1, e=self.width))

    def file_name(self, index: int, face: str) -> str:
        return f"{numbered('laser', index, len(self.sheets))}-{face}"


def plan_laser(settings: Settings) -> Plan:
    """The sheet lies sideways, as a laser's bed does, unless it is asked to stand upright."""
    tiles = settings.tiles
    short, long, name = tiles.sheet or settings.paper
    blank = Plan(short, long, []) if tiles.orientation == "portrait" else Plan(long, short, [])
    area = blank.panel.inset(_RIM + tiles.kerf)
    wanted = list(product(range(settings.set_count), TILES))
    places = _places(area, tiles.side, _WEB + 2 * tiles.kerf, len(wanted))
    if not places:
        raise _too_large(tiles.side, area, name)
    each = len(places)
    sheets = [
        [Placement(*tile, at) for tile, at in zip(wanted[first:], places, strict=False)]
        for first in range(0, len(wanted), each)
    ]
    return blank._replace(sheets=sheets)


def _places(area: Rect, side: float, gap: float, most: int) -> list[tuple[XY, ...]]:
    """In rows across the sheet, or down it if that holds more."""
    across = IDENTITY.moved(area.x, area.y)
    down = IDENTITY.turned(90).moved(area.right, area.y)
    ways = (
        [tuple(place.each(corners)) for corners in _rows(*size, side, gap)[:most]]
        for place, size in ((across, (area.width, area.height)), (down, (area.height, area.width)))
    )
    return max(ways, key=len)


def _rows(width: float, height: float, side: float, gap: float) -> list[list[XY]]:
    step, pitch = side + gap / ROW, side * ROW + gap
    columns = math.floor((width - 1.5 * side) / step + 1e-9) + 1
    rows = math.floor((height - side * ROW) / pitch + 1e-9) + 1
    tile = [(0, side * ROW), (side / 2, 0), (1.5 * side, 0), (side, side * ROW)]
    return [
        IDENTITY.moved(column * step, row * pitch).each(tile)
        for row, column in product(range(rows), range(columns))
    ]


def _too_large(side: float, area: Rect, sheet: str) -> LayoutError:
    short, long = sorted((area.width, area.height))
    largest = math.floor(min(long / 1.5, short / ROW) * 10) / 10
    fits = largest >= _LEAST_SIDE
    advice = f"the largest side that fits is {largest:g}mm" if fits else "take a larger sheet"
    message = f"tiles of {side:g} mm do not fit a sheet of {sheet}"
    return LayoutError(f"{message}: {advice}", "tiles.side", "tiles.sheet")
