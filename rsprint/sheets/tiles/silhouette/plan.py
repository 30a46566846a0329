"""Plans where the marks, tiles and cuts lie on a sheet for a Silhouette.

The page is drawn as it lies on the mat: its top edge goes in first. The cuts of every sheet are
centred on it, because Silhouette Studio forgets a file's page, but can centre what it has read.
"""

import math

from rsprint.draw.geometry import XY, Rect
from rsprint.errors import LayoutError
from rsprint.messages import Message, set_to
from rsprint.settings.model import Settings
from rsprint.sheets.layout.rows import Rows, side_advice
from rsprint.sheets.tile.turning import turning_axis
from rsprint.sheets.tiles import apart
from rsprint.sheets.tiles.packing import BLEED, GAP, SheetPlan

ARM, STROKE, SQUARE = 20, 0.5, 5
_LEAST_INSET = 10
_BLANK = ARM + 1.5  # each way from a mark's corner
_SHORTEST_BAND = 80
_MAT_WIDTH, _MAT_LENGTH = 305, 610
CHOOSE_UPRIGHT = set_to("tiles.orientation", "portrait")


def _marked_area(settings: Settings, page: Rect) -> Rect:
    """Return the rectangle that has a Silhouette's marks at its corners."""
    margins = settings.margin.on_page(page.width, page.height)
    return page.inset(*(max(_LEAST_INSET, math.ceil(each + STROKE / 2)) for each in margins))


def bands(marked: Rect) -> tuple[Rect, Rect]:
    """Return the areas for text between the top marks and between the bottom marks."""
    between = marked.inset(_BLANK + 2, 0)
    return between.cut_top(ARM)[0], between.cut_bottom(ARM)[0]


def silhouette_plan(settings: Settings) -> SheetPlan:
    """Return the layout of the tiles between a Silhouette's marks.

    Its `front` is the rectangle that has the marks at its corners.
    """
    tiles, page = settings.tiles, _page(settings)
    marked = _marked_area(settings, page)
    top, _ = bands(marked)
    if top.width < _SHORTEST_BAND:
        message = Message(
            "{paper} has no room between a Silhouette's marks: "
            "take larger paper or a smaller margin",
            paper=settings.paper.name,
        )
        raise LayoutError(message, "margin")
    offset, swing = tiles.back_offset, abs(math.sin(math.radians(tiles.back_offset.angle))) / 2
    # Moved backs need room too.
    across, down = abs(offset.x) + swing * page.height, abs(offset.y) + swing * page.width
    room = marked.inset(BLEED + across, _BLANK + BLEED + down)

    def places(side: float) -> list[XY]:
        return Rows(side, GAP).places(room.width, room.height)

    if not (free := places(tiles.side)):
        message = Message(
            "tiles of {side} mm do not fit between the marks on {paper}: {advice}",
            side=tiles.side,
            paper=settings.paper.name,
            advice=side_advice(tiles.side, places),
        )
        raise LayoutError(message, "tiles.side")
    sheets = apart.filled(free, tiles.side, settings.set_count)
    axis = turning_axis(page.width, page.height, tiles.backs)
    centred = tuple(apart.centred(blocks, page.centre) for blocks in sheets)
    return SheetPlan(page.width, page.height, marked, top, axis, centred)


def _page(settings: Settings) -> Rect:
    """Return the page for a Silhouette, upright by default.

    Raises LayoutError if it is too large.
    """
    short, long, name = settings.paper
    if short > _MAT_WIDTH or long > _MAT_LENGTH:
        message = Message(
            "{paper} does not fit a Silhouette's mat: "
            "the largest paper that fits is {width}x{length}mm",
            paper=name,
            width=_MAT_WIDTH,
            length=_MAT_LENGTH,
        )
        raise LayoutError(message, "paper")
    if settings.tiles.orientation != "landscape":
        return Rect(0, 0, short, long)
    if long > _MAT_WIDTH:
        message = Message(
            "{paper} fits a Silhouette's mat only upright: {advice}",
            paper=name,
            advice=CHOOSE_UPRIGHT,
        )
        raise LayoutError(message, "tiles.orientation")
    return Rect(0, 0, long, short)
