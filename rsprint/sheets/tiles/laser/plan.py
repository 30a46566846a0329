"""Plans where every tile lies on a laser's sheets.

The back's file cuts a panel out of the sheet, and the panel is turned over in its own hole. So the
two faces meet wherever the sheet lies on the bed, and however roughly it was sawn.
"""

from functools import cache, partial
from itertools import product
from typing import NamedTuple

from rsprint.draw.geometry import IDENTITY, XY, Rect, Transform, bounds
from rsprint.draw.numbers import numbered
from rsprint.errors import LayoutError
from rsprint.game.tile import TILES
from rsprint.messages import Message
from rsprint.settings.model import Settings
from rsprint.sheets.layout.paging import batches
from rsprint.sheets.layout.rows import Rows, side_advice
from rsprint.sheets.tile.turning import behind
from rsprint.sheets.tiles.packing import Placement

_FRAME = 5.0  # stays on the bed, around the panel
_RIM = 3.0  # of the panel, around the tiles
_WEB = 1.5  # left standing between two tiles


class LaserPlan(NamedTuple):
    width: float
    height: float
    sheets: list[list[Placement]]  # as seen from the front
    rim: float

    def panel(self, index: int) -> Rect:
        """Return the rectangle around one sheet's tiles that is cut out and turned over."""
        return bounds(point for tile in self.sheets[index] for point in tile.corners).inset(
            -self.rim
        )

    def turned_over(self, index: int) -> list[tuple[XY, ...]]:
        """Return the corners of a sheet's tiles after its panel is flipped from left to right."""
        mirror = Transform(a=-1, e=2 * self.panel(index).centre[0])
        return [behind(tile.corners, mirror) for tile in self.sheets[index]]

    def file_name(self, index: int, face: str) -> str:
        return f"{numbered('laser', index, len(self.sheets))}-{face}"


def plan_laser(settings: Settings) -> LaserPlan:
    """Return the layout of all tiles on a laser's sheets.

    Raises LayoutError if none fits. The sheet lies sideways unless the settings ask for portrait.
    """
    tiles = settings.tiles
    short, long, name = tiles.sheet or settings.paper
    width, height = (short, long) if tiles.orientation == "portrait" else (long, short)
    rim = _RIM + tiles.kerf
    area = Rect(0, 0, width, height).inset(_FRAME + rim)
    wanted = list(product(range(settings.set_count), TILES))
    gap = _WEB + 2 * tiles.kerf
    places = _places(area, Rows(tiles.side, gap), len(wanted))
    if not places:
        advice = side_advice(
            tiles.side,
            lambda side: _places(area, Rows(side, gap), 1),
            Message("take a larger sheet"),
        )
        message = Message(
            "tiles of {side} mm do not fit a sheet of {sheet}: {advice}",
            side=tiles.side,
            sheet=name,
            advice=advice,
        )
        raise LayoutError(message, "tiles.side", "tiles.sheet")
    compact = cache(partial(_most_compact, area, Rows(tiles.side, gap)))
    sheets = [
        [Placement(*tile, at) for tile, at in zip(some, compact(len(some)), strict=True)]
        for some in batches(wanted, len(places))
    ]
    return LaserPlan(width, height, sheets, rim)


def _most_compact(area: Rect, rows: Rows, count: int) -> list[tuple[XY, ...]]:
    """Return the corners of `count` tiles in the arrangement with the smallest panel."""

    def size(places: list[tuple[XY, ...]]) -> float:
        box = bounds(point for place in places for point in place).inset(-_RIM)
        return round(box.width * box.height)

    widths = (area.width - fewer * rows.step() for fewer in range(int(area.width / rows.step())))
    ways = (_places(area._replace(width=width), rows, count) for width in (area.width, *widths))
    return min((places for places in ways if len(places) == count), key=size)


def _places(area: Rect, rows: Rows, most: int) -> list[tuple[XY, ...]]:
    """Return the corners of up to `most` tiles, in rows or in columns, whichever holds more."""
    across = IDENTITY.moved(area.x, area.y)
    down = IDENTITY.turned(90).moved(area.right, area.y)
    ways = (
        [tuple(turn.each(rows.corners(place))) for place in rows.places(*size)[:most]]
        for turn, size in ((across, (area.width, area.height)), (down, (area.height, area.width)))
    )
    return max(ways, key=len)
