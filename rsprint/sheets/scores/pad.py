"""Lays out a pad of score sheets, drawing each distinct sheet only once."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rsprint import limits
from rsprint.draw.geometry import IDENTITY, Rect, Transform
from rsprint.draw.outlines import joined, line
from rsprint.draw.scene import Document, Duplex, Group, Item, Page, Path, Symbol, Use
from rsprint.errors import LayoutError
from rsprint.messages import Message
from rsprint.settings.files.table import Column, ScoreTable
from rsprint.settings.model import Scores
from rsprint.sheets.layout.paging import deal
from rsprint.sheets.look import GAME, Look
from rsprint.sheets.scores.imposition import Imposition, impose
from rsprint.sheets.scores.sheet import draw_sheets, owner_items
from rsprint.sheets.table.columns import bands_of
from rsprint.sheets.table.lettering import PAD_LEVEL
from rsprint.sheets.table.plan import TablePlan, plan_table
from rsprint.sheets.tile.sets import TileSet

_LEAST_MARGIN = 4.0
_LEAST_COLUMN_SHARE = 0.45  # of the widths that the template asks for
_SHARE_WHEN_DIVIDED = 0.9  # which also keeps the pictures of puzzles large enough
_NARROWEST_SHEET = 40.0
# Large print is laid out as for a smaller sheet, in the smallest type, and then scaled up.
_LARGE_PRINT_ZOOM = 16 / 6
_LARGE_PRINT_CELLS = 1.4  # times the sizes that the template asks for
_LEAST_LARGE_PRINT_CELL = 3.6, 4.0  # before the zoom: room for one line, turned and level


class Pad(NamedTuple):
    document: Document
    imposition: Imposition
    copies: int
    plan: TablePlan
    lacks_optional_parts: bool


def pad_look(table: ScoreTable, look: Look) -> Look:
    """Return the look with the score table's own colour applied, if it has one."""
    return look.with_level_colour(PAD_LEVEL, table.colour) if table.colour else look


def sheet_look(look: Look) -> Look:
    """Return the look that a pad's sheets are drawn with, before `place_on_sheet` scales them."""
    return look.for_zoom(_LARGE_PRINT_ZOOM) if look.is_large_print else look


def score_pad(table: ScoreTable, scores: Scores, sets: Sequence[TileSet], look: Look) -> Pad:
    """Lay out a score pad and return it.

    With two sides, each page is followed by its back.
    """
    look = sheet_look(look)
    if look.is_large_print:
        table = _for_large_print(table)
    imposition, plan = _best_plan(table, scores, look)
    lacks_optional_parts = False
    if len(plan.bands) > 1 and (narrower := table.without_optional_parts()) != table:
        table, lacks_optional_parts = narrower, True
        imposition, plan = _best_plan(table, scores, look)
    slots, owners = imposition.slots, table.owners or ("",)
    copies = scores.copies or (1 if table.owners else max(1, len(slots) // plan.sheet_count))
    count = plan.sheet_count * copies * len(owners)
    if count > limits.PAD_SHEETS:
        message = Message(
            "{count:,} sheets are more than the limit of {most:,}: print fewer",
            count=count,
            most=limits.PAD_SHEETS,
        )
        raise LayoutError(message, "scores.copies", "scores.each")
    printer = _PagePrinter(table, scores, imposition, plan, copies, sets, look)
    pages = [
        printer.page([scores.sides * leaf + side for leaf in leaves], is_back=bool(side))
        for leaves in deal(count, len(slots), stacking=scores.numbered)
        for side in range(scores.sides)
    ]
    title = " ".join(table.title.split()) or look.words("score_sheet")
    title = title if table.plain else f"{GAME}: {title}"
    # Each back is drawn for a page that is turned from left to right.
    edge: Duplex = "short" if imposition.width > imposition.height else "long"
    document = Document(
        "scores", title, look.words.code, tuple(pages), (), edge if scores.sides > 1 else None
    )
    return Pad(document, imposition, copies, plan, lacks_optional_parts)


def _for_large_print(table: ScoreTable) -> ScoreTable:
    """Return the table with the sizes of its cells before the zoom, and free to lie either way."""
    factor = _LARGE_PRINT_CELLS / _LARGE_PRINT_ZOOM
    least_width, least_height = _LEAST_LARGE_PRINT_CELL

    def scaled(column: Column) -> Column:
        parts = (
            part._replace(width=max(least_width, part.width * factor)) for part in column.parts
        )
        return column._replace(parts=tuple(parts))

    return table._replace(
        columns=tuple(map(scaled, table.columns)),
        row_height=max(least_height, table.row_height * factor),
        orientation="auto",
    )


class _PagePrinter:
    """Builds a pad's pages from its sheets, reusing pages that are identical."""

    def __init__(
        self,
        table: ScoreTable,
        scores: Scores,
        imposition: Imposition,
        plan: TablePlan,
        copies: int,
        sets: Sequence[TileSet],
        look: Look,
    ) -> None:
        self._scores, self._imposition, self._plan, self._look = scores, imposition, plan, look
        drawn, owner_box = draw_sheets(table, plan, sets, look)
        self._box = printed_area(imposition, scores, look)
        self._parts = [Symbol(tuple(items), self._box.inset(-_LEAST_MARGIN)) for items in drawn]
        self._names = [tuple(owner_items(owner, owner_box, look)) for owner in table.owners]
        self._per_owner = plan.sheet_count * copies * scores.sides
        self._ticks = cut_ticks(imposition, look)
        self._made: dict[tuple[int, ...], Page] = {}

    def page(self, sheets: Sequence[int], *, is_back: bool) -> Page:
        are_alike = not (self._scores.numbered or self._names)
        key = (is_back, *(sheet % len(self._parts) if are_alike else sheet for sheet in sheets))
        if key not in self._made:
            items: list[Item] = [] if is_back else [self._ticks]
            for sheet, slot in zip(sheets, self._imposition.slots, strict=False):
                items += self._sheet(sheet, slot, is_back)
            self._made[key] = Page(self._imposition.width, self._imposition.height, tuple(items))
        return self._made[key]

    def _sheet(self, sheet: int, slot: Rect, is_back: bool) -> list[Item]:
        area = free_area(self._imposition, slot, self._scores, self._look)
        if is_back:
            area = area._replace(x=self._imposition.width - area.right)
        place = place_on_sheet(self._box, area, self._look)
        items: list[Item] = [Use(self._parts[sheet % len(self._parts)], place)]
        if self._names:
            items.append(Group(self._names[sheet // self._per_owner], place))
        if self._scores.numbered:
            box, style = self._plan.number_box, self._look.strong.but(size=2.4)
            number = style.line(str(sheet + 1), box.right, box.centre[1], "right")
            items.append(Group((number,), place))
        return items


def cut_ticks(imposition: Imposition, look: Look) -> Item:
    ticks = imposition.ticks(printer_reach(imposition, look), _clearance(look))
    return Path(joined(line(*tick) for tick in ticks), look.line)


def printer_reach(imposition: Imposition, look: Look) -> Rect:
    """Return the printable area of a pad's page."""
    return look.printable((imposition.width, imposition.height), least=_LEAST_MARGIN)


def _clearance(look: Look) -> float:
    return max(min(look.margin), _LEAST_MARGIN)


def _best_plan(table: ScoreTable, scores: Scores, look: Look) -> tuple[Imposition, TablePlan]:
    """Return the best orientation and layout for a score table.

    It prefers narrow columns to splitting the table, and raises LayoutError if nothing fits.
    """
    for divided in (True,) if table.lists_puzzles else (False, True):
        tall_enough = list(_plans(table, scores, look, divided=divided))
        if fitting := [each for each in tall_enough if each[1].column_share >= _LEAST_COLUMN_SHARE]:
            return min(fitting, key=lambda each: _cost(each[1], look))
    if look.is_large_print:
        _best_plan(table, scores, look.in_usual_type())  # raises if large print is not the cause
        message = Message(
            "in large print, the score table does not fit such a sheet: "
            "choose a larger size, or turn large print off"
        )
    elif tall_enough:
        message = Message(
            "the score table's columns are too wide for such a sheet: "
            "choose a larger size, or change the template"
        )
    else:
        message = Message(
            "the score table's heading and rows are too high for such a sheet: "
            "choose a larger size, or change the template"
        )
    raise LayoutError(message, "scores.size", "scores.template")


def _plans(
    table: ScoreTable, scores: Scores, look: Look, *, divided: bool
) -> Iterator[tuple[Imposition, TablePlan]]:
    most = limits.PAD_SHEETS // ((scores.copies or 1) * (len(table.owners) or 1))
    for orientation in ("portrait", "landscape"):
        if table.orientation in ("auto", orientation):
            imposition = impose(look.paper, scores.size, landscape=orientation == "landscape")
            box = printed_area(imposition, scores, look)
            room = box.width / _SHARE_WHEN_DIVIDED
            bands = bands_of(table.columns, room) if divided else [table.columns]
            if min(box.width, box.height) >= _NARROWEST_SHEET and (
                plan := plan_table(
                    table, bands, box, look, numbered=scores.numbered, most_sheets=most
                )
            ):
                yield imposition, plan


def _cost(plan: TablePlan, look: Look) -> tuple[float, ...]:
    losses, discomfort = (plan.head.cut_headings, len(plan.left_out)), -round(plan.comfort, 2)
    if look.is_large_print:  # which takes more sheets rather than leave anything out
        return *losses, plan.sheet_count, discomfort
    return plan.sheet_count, *losses, discomfort


def printed_area(imposition: Imposition, scores: Scores, look: Look) -> Rect:
    """Return the largest rectangle, at the origin, that fits every sheet when it is zoomed."""
    areas = [free_area(imposition, slot, scores, look) for slot in imposition.slots]
    width, height = min(area.width for area in areas), min(area.height for area in areas)
    return Rect(0, 0, width / look.zoom, height / look.zoom)


def place_on_sheet(box: Rect, area: Rect, look: Look) -> Transform:
    """Return the transform that zooms a box and centres it in a sheet's free area."""
    return IDENTITY.moved(-box.width / 2, -box.height / 2).scaled(look.zoom).moved(*area.centre)


def free_area(imposition: Imposition, slot: Rect, scores: Scores, look: Look) -> Rect:
    """Return the area of a sheet that is clear of its cuts, its binding and the margins."""
    # Large sheets look better with more white around them than the printer needs.
    roomy = 10 if min(slot.width, slot.height) > 200 else 0
    box = slot.inset(max(_clearance(look), roomy))
    box = (box.cut_top if scores.binding_edge == "top" else box.cut_left)(scores.binding)[1]
    return box.overlap(printer_reach(imposition, look)) or Rect(0, 0, 0, 0)
