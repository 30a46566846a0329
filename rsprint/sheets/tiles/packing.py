"""Plans where every tile lies.

Fronts, backs, cut files and --json all follow this one plan.

shelf  a band of one, two or five rows of tiles across the sheet
block  tiles of one set that share their cuts; in the spaced layout, a single tile
"""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from rsprint.draw.geometry import XY, Rect, Transform, bounds
from rsprint.errors import LayoutError
from rsprint.game.lattice import ROW
from rsprint.game.tile import TILES
from rsprint.messages import Message
from rsprint.settings.model import Settings
from rsprint.sheets.layout.rows import Rows, side_advice
from rsprint.sheets.tile.turning import Axis, turning_axis

BLEED = 2.5
GAP = 5.4  # two bleeds and a white line; three blocks of 35 mm tiles just fit across A4
MARK_ROOM = 8.0  # for a registration mark
_TICK_ROOM = 4.0
_COLUMN, _WIDEST_COLUMN, _SHORTEST_COLUMN = 46.0, 60.0, 90.0
_BAND, _SHORTEST_BAND, _SHORTEST_TURNED_BAND = 27.0, 80.0, 150.0
_LEGEND_GAP = 3.0
_FOLD_GAP = 2.0


class Placement(NamedTuple):
    set_index: int
    dots: str
    corners: tuple[XY, ...]


class TileBlock(NamedTuple):
    set_index: int
    first_tile: int
    rows: int
    columns: int
    x: float  # of the bottom left corner
    y: float  # of the top edge
    side: float

    def at(self, row: int, column: int) -> XY:
        return self.x + (column + (self.rows - row) / 2) * self.side, self.y + row * self.side * ROW

    @property
    def corners(self) -> tuple[XY, ...]:
        return self._corners(0, 0, self.rows, self.columns)

    def placements(self) -> list[Placement]:
        cells = product(range(self.rows), range(self.columns))
        return [
            Placement(self.set_index, dots, self._corners(row, column, row + 1, column + 1))
            for dots, (row, column) in zip(TILES[self.first_tile :], cells, strict=False)
        ]

    def _corners(self, top: int, left: int, bottom: int, right: int) -> tuple[XY, ...]:
        return (
            self.at(bottom, left),
            self.at(top, left),
            self.at(top, right),
            self.at(bottom, right),
        )


class SheetPlan(NamedTuple):
    width: float
    height: float
    front: Rect  # all that the fronts may use: half the sheet if it is folded
    legend: Rect
    axis: Axis
    sheets: tuple[tuple[TileBlock, ...], ...]

    @property
    def mirror(self) -> Transform:
        """Return the transform from a point on a sheet's front to the point behind it."""
        if self.axis == "x":
            return Transform(a=-1, e=self.width)
        return Transform(d=-1, f=self.height)

    @property
    def has_column(self) -> bool:
        return self.legend.height > self.legend.width

    @property
    def has_turned_band(self) -> bool:
        """Return whether the legend is drawn as a rotated band, being too narrow for a column."""
        return self.has_column and self.legend.width < _COLUMN - 1e-6

    @property
    def registration_marks(self) -> list[XY]:
        """Return the positions of a tile sheet's three registration marks."""
        top_left, top_right, bottom_right, bottom_left = self.front.inset(3).corners
        return [top_left, top_right if self.has_column else bottom_left, bottom_right]


def legend_box(settings: Settings, plan: SheetPlan) -> Rect:
    """Return the area for a tile sheet's legend, clear of any registration marks."""
    box = plan.legend.inset(0.2)
    if not settings.tiles.cut and settings.tiles.backs != "separate":
        return box
    return box.inset(0, MARK_ROOM) if plan.has_column else box.inset(MARK_ROOM, 0)


def plan_sheets(settings: Settings) -> SheetPlan:
    """Return the layout of the tiles that needs the fewest sheets, and then the fewest blocks."""
    plans = list(_plans(settings, settings.tiles.side, settings.set_count))
    if not plans:
        raise _too_large(settings)
    return _centred(min(plans, key=lambda p: (len(p.sheets), sum(map(len, p.sheets)))))


def _plans(settings: Settings, side: float, sets: int) -> Iterator[SheetPlan]:
    spaced = settings.tiles.layout == "spaced"
    # The rows of a shelf, and the fewest and most columns of a block.
    shelves = (
        [(1, 1, 1)]
        if spaced
        else [(2, 5, 5), (5, 2, 2), (1, 10, 10), (2, 1, 5), (5, 1, 2), (1, 1, 10)]
    )
    for shelf, (blank, area) in product(shelves, _blank_plans(settings)):
        if sheets := _flow(area, side, sets, *shelf):
            yield blank._replace(sheets=sheets)


def _blank_plans(settings: Settings) -> Iterator[tuple[SheetPlan, Rect]]:
    """Yield each combination of orientation and legend position, with the area left for tiles."""
    short, long, _ = settings.paper
    tiles = settings.tiles
    for orientation, width, height in (("landscape", long, short), ("portrait", short, long)):
        if tiles.orientation not in ("auto", orientation):
            continue
        printable = Rect(0, 0, width, height).inset(*settings.margin.on_page(width, height))
        fronts: list[tuple[Axis, Rect]] = [(turning_axis(width, height, tiles.backs), printable)]
        if tiles.backs == "fold":
            gap = 2 * _FOLD_GAP
            fronts = [("y", printable.grid(1, 2, gap)[0]), ("x", printable.grid(2, 1, gap)[0])]
        for axis, front in fronts:
            cuts = []
            if front.height >= _SHORTEST_COLUMN:
                cuts.append(front.cut_right(_COLUMN, _LEGEND_GAP))
            if front.width >= _SHORTEST_BAND:
                cuts.append(front.cut_bottom(_BAND, _LEGEND_GAP))
            # A band along the short edge wins back what a wider margin there has taken.
            has_wide_ends = settings.margin.short_edges > settings.margin.long_edges
            if has_wide_ends and width > height and front.height >= _SHORTEST_TURNED_BAND:
                cuts.append(front.cut_right(_BAND, _LEGEND_GAP))
            for legend, area in cuts:
                yield SheetPlan(width, height, front, legend, axis, ()), area


def _flow(
    area: Rect, side: float, sets: int, rows: int, fewest: int, most: int
) -> tuple[tuple[TileBlock, ...], ...]:
    lean = rows * side / 2
    left = area.x + _TICK_ROOM + max(0, MARK_ROOM + _TICK_ROOM - lean)
    right = area.right - _TICK_ROOM - lean + 1e-9
    spacing = Rows(side, GAP)
    shelves = spacing.count_down(area.height - 2 * BLEED, rows)
    if shelves < 1 or left + fewest * side > right:
        return ()
    sheets: list[list[TileBlock]] = []
    x, shelf = right, -1
    for set_index in range(sets):
        done = 0
        while done < len(TILES):
            if x + fewest * side > right:
                x, shelf = left, shelf + 1
                if shelf % shelves == 0:
                    sheets.append([])
            columns = min(most, (len(TILES) - done) // rows, max(1, int((right - x) / side)))
            y = area.y + BLEED + shelf % shelves * spacing.pitch(rows)
            sheets[-1].append(TileBlock(set_index, done, rows, columns, x, y, side))
            done += rows * columns
            x += spacing.step(columns)
    return tuple(map(tuple, sheets))


def _centred(plan: SheetPlan) -> SheetPlan:
    """Return the plan with its tiles centred, after giving spare width to the legend."""
    used = bounds(p for sheet in plan.sheets for block in sheet for p in block.corners)
    legend, right, bottom = plan.legend, plan.front.right, plan.front.bottom
    if plan.has_column:
        spare = right - used.right - _TICK_ROOM - _LEGEND_GAP
        legend = plan.front.cut_right(min(_WIDEST_COLUMN, spare))[0]
        right = legend.x - _LEGEND_GAP
    else:
        bottom = legend.y - _LEGEND_GAP
    across, down = (right - _TICK_ROOM - used.right) / 2, (bottom - BLEED - used.bottom) / 2
    sheets = tuple(
        tuple(block._replace(x=block.x + across, y=block.y + down) for block in sheet)
        for sheet in plan.sheets
    )
    return plan._replace(legend=legend, sheets=sheets)


def _too_large(settings: Settings) -> LayoutError:
    side = settings.tiles.side
    message = Message(
        "tiles of {side} mm do not fit {paper} with these margins and backs: {advice}",
        side=side,
        paper=settings.paper.name,
        advice=side_advice(side, lambda smaller: any(_plans(settings, smaller, 1))),
    )
    return LayoutError(message, "tiles.side")
