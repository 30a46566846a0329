"""Where marks, tiles and cuts lie on a sheet for a Silhouette.

The page is drawn as it lies on the mat: its top edge goes in first. The cuts of every sheet are
centred on it, because Silhouette Studio forgets a file's page, but can centre what it has read.
"""

import math

from rsprint.draw.cutting import CutSheet, cut_layer
from rsprint.draw.geometry import Rect
from rsprint.errors import LayoutError
from rsprint.settings.model import Settings
from rsprint.sheets.tiles import apart
from rsprint.sheets.tiles.cuts import block_cuts, cut_file_name
from rsprint.sheets.tiles.packing import BLEED, Plan, turning_axis

ARM, STROKE, SQUARE = 20, 0.5, 5
_LEAST_INSET = 10
_BLANK = ARM + 1.5  # each way from a mark's corner
_SHORTEST_BAND = 80
_MAT_WIDTH, _MAT_LENGTH = 305, 610


def mark_inset(settings: Settings) -> int:
    return max(_LEAST_INSET, math.ceil(settings.margin + STROKE / 2))


def bands(marked: Rect) -> tuple[Rect, Rect]:
    """For text: between the blank zones at the top, and between those at the bottom."""
    between = marked.inset(_BLANK + 2, 0)
    return between.cut_top(ARM)[0], between.cut_bottom(ARM)[0]


def silhouette_plan(settings: Settings) -> Plan:
    """Its `front` is the rectangle that has the marks at its corners."""
    tiles, page = settings.tiles, _page(settings)
    marked = page.inset(mark_inset(settings))
    top, _ = bands(marked)
    if top.width < _SHORTEST_BAND:
        message = f"{settings.paper.name} has no room between a Silhouette's marks"
        raise LayoutError(f"{message}: take larger paper or a smaller margin", "margin")
    offset, swing = tiles.back_offset, abs(math.sin(math.radians(tiles.back_offset.angle))) / 2
    # Moved backs need room too.
    across, down = abs(offset.x) + swing * page.height, abs(offset.y) + swing * page.width
    room = marked.inset(BLEED + across, _BLANK + BLEED + down)
    if not (free := apart.places(room, tiles.side)):
        raise apart.too_large(
            f"tiles of {tiles.side:g} mm do not fit between the marks on {settings.paper.name}",
            tiles.side,
            lambda side: bool(apart.places(room, side)),
        )
    sheets = apart.filled(free, tiles.side, settings.set_count)
    axis = turning_axis(page.width, page.height, tiles.backs)
    centred = tuple(apart.centred(blocks, page.centre) for blocks in sheets)
    return Plan(page.width, page.height, marked, top, axis, centred)


def silhouette_cuts(plan: Plan, radius: float) -> list[CutSheet]:
    """Nothing but the tiles: the machine would cut a guide as well."""
    return [
        CutSheet(
            cut_file_name(index, len(plan.sheets)),
            plan.width,
            plan.height,
            (cut_layer(path for block in blocks for path in block_cuts(block, radius)),),
        )
        for index, blocks in enumerate(plan.sheets)
    ]


def _page(settings: Settings) -> Rect:
    """Upright unless asked otherwise, since the narrow machines take no other way."""
    short, long, name = settings.paper
    if short > _MAT_WIDTH or long > _MAT_LENGTH:
        advice = f"the largest paper that fits is {_MAT_WIDTH}x{_MAT_LENGTH}mm"
        raise LayoutError(f"{name} does not fit a Silhouette's mat: {advice}", "paper")
    if settings.tiles.orientation != "landscape":
        return Rect(0, 0, short, long)
    if long > _MAT_WIDTH:
        message = f"{name} fits a Silhouette's mat only upright: write 'orientation: portrait'"
        raise LayoutError(message, "tiles.orientation")
    return Rect(0, 0, long, short)
