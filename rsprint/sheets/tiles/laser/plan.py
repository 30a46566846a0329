"""Where every tile lies on a laser's sheets.

The back's file cuts a panel out of the sheet, and the panel is turned over in its own hole. So the
two faces meet wherever the sheet lies on the bed, and however roughly it was sawn.
"""

from itertools import product
from typing import NamedTuple

from rsprint.draw.geometry import IDENTITY, XY, Rect, Transform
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

    @property
    def panel(self) -> Rect:
        return Rect(0, 0, self.width, self.height).inset(_FRAME)

    def turned_over(self, tile: Placement) -> tuple[XY, ...]:
        """A tile's corners once left and right have changed places."""
        return behind(tile.corners, Transform(a=-1, e=self.width))

    def file_name(self, index: int, face: str) -> str:
        return f"{numbered('laser', index, len(self.sheets))}-{face}"


def plan_laser(settings: Settings) -> LaserPlan:
    """The sheet lies sideways, as a laser's bed does, unless it is asked to stand upright."""
    tiles = settings.tiles
    short, long, name = tiles.sheet or settings.paper
    width, height = (short, long) if tiles.orientation == "portrait" else (long, short)
    blank = LaserPlan(width, height, [])
    area = blank.panel.inset(_RIM + tiles.kerf)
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
    sheets = [
        [Placement(*tile, at) for tile, at in zip(some, places, strict=False)]
        for some in batches(wanted, len(places))
    ]
    return blank._replace(sheets=sheets)


def _places(area: Rect, rows: Rows, most: int) -> list[tuple[XY, ...]]:
    """The tiles' places: in rows across the sheet, or down it if that holds more."""
    across = IDENTITY.moved(area.x, area.y)
    down = IDENTITY.turned(90).moved(area.right, area.y)
    ways = (
        [tuple(turn.each(rows.corners(place))) for place in rows.places(*size)[:most]]
        for turn, size in ((across, (area.width, area.height)), (down, (area.height, area.width)))
    )
    return max(ways, key=len)
