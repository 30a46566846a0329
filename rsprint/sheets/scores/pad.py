"""A pad of score sheets. Each different sheet is drawn once, however many copies there are."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rsprint import limits
from rsprint.draw.geometry import IDENTITY, Rect
from rsprint.draw.outlines import joined, line
from rsprint.draw.scene import Document, Group, Item, Page, Path, Symbol, Use
from rsprint.errors import LayoutError
from rsprint.messages import Message
from rsprint.settings.files.table import ScoreTable
from rsprint.settings.model import Scores
from rsprint.sheets.layout.paging import deal
from rsprint.sheets.look import GAME, Look
from rsprint.sheets.scores.imposition import Imposition, impose
from rsprint.sheets.scores.sheet import draw_sheets, owner_items
from rsprint.sheets.table.columns import bands_of
from rsprint.sheets.table.plan import TablePlan, plan_table
from rsprint.sheets.tile.sets import TileSet

_LEAST_MARGIN = 4.0
_LEAST_COLUMN_SHARE = 0.45  # of the widths that the template asks for
_SHARE_WHEN_DIVIDED = 0.9  # which also keeps the pictures of puzzles large enough
_NARROWEST_SHEET = 40.0
_LEAST_OPTIONAL = 9.0  # for a child to write two figures in


class Pad(NamedTuple):
    document: Document
    per_page: int
    copies: int
    plan: TablePlan


def score_pad(table: ScoreTable, scores: Scores, sets: Sequence[TileSet], look: Look) -> Pad:
    imposition, plan = _best_plan(table, scores, look)
    widths = (
        span.width
        for placed in plan.columns
        for part, span in zip(placed.column.parts, placed.parts, strict=True)
        if part.optional
    )
    if min(widths, default=_LEAST_OPTIONAL) < _LEAST_OPTIONAL:
        table = table.without_optional_parts()
        imposition, plan = _best_plan(table, scores, look)
    slots = imposition.slots
    per_copy, owners = plan.sheet_count, table.owners or ("",)
    copies = scores.copies or (1 if table.owners else max(1, len(slots) // per_copy))
    count = per_copy * copies * len(owners)
    if count > limits.PAD_SHEETS:
        message = Message(
            "{count:,} sheets are more than the limit of {most:,}: print fewer",
            count=count,
            most=limits.PAD_SHEETS,
        )
        raise LayoutError(message, "scores.copies", "scores.each")
    sheet_box = slots[0]._replace(x=0, y=0)
    drawn, owner_box = draw_sheets(table, plan, sets, look)
    parts = [Symbol(tuple(items), sheet_box) for items in drawn]
    names = [tuple(owner_items(owner, owner_box, look)) for owner in table.owners]
    ticks = Path(joined(line(*tick) for tick in imposition.ticks(_margin(look))), look.line)
    made: dict[tuple[int, ...], Page] = {}
    pages = []
    for sheets in deal(count, len(slots), stacking=scores.numbered):
        key = tuple(sheet if scores.numbered or names else sheet % len(parts) for sheet in sheets)
        if key not in made:
            items: list[Item] = [ticks]
            for sheet, slot in zip(sheets, slots, strict=False):
                place = IDENTITY.moved(slot.x, slot.y)
                items.append(Use(parts[sheet % len(parts)], place))
                if names:
                    items.append(Group(names[sheet // (per_copy * copies)], place))
                if scores.numbered:
                    x, y = place((plan.number_box.right, plan.number_box.centre[1]))
                    items.append(look.strong.but(size=2.4).line(str(sheet + 1), x, y, "right"))
            made[key] = Page(imposition.width, imposition.height, tuple(items))
        pages.append(made[key])
    title = " ".join(table.title.split()) or look.words("score_sheet")
    title = title if table.plain else f"{GAME}: {title}"
    document = Document("scores", title, look.words.code, tuple(pages))
    return Pad(document, len(slots), copies, plan)


def _margin(look: Look) -> float:
    return max(look.margin, _LEAST_MARGIN)


def _best_plan(table: ScoreTable, scores: Scores, look: Look) -> tuple[Imposition, TablePlan]:
    """Upright or on its side, whichever costs less. Squeezing comes before dividing."""
    for divided in (True,) if table.lists_puzzles else (False, True):
        tall_enough = list(_plans(table, scores, look, divided=divided))
        if fitting := [each for each in tall_enough if each[1].column_share >= _LEAST_COLUMN_SHARE]:
            return min(fitting, key=lambda each: _cost(each[1]))
    if tall_enough:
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
            box = _printed_area(imposition.slots[0], scores, look)
            room = box.width / _SHARE_WHEN_DIVIDED
            bands = bands_of(table.columns, room) if divided else [table.columns]
            if min(box.width, box.height) >= _NARROWEST_SHEET and (
                plan := plan_table(
                    table, bands, box, look, numbered=scores.numbered, most_sheets=most
                )
            ):
                yield imposition, plan


def _cost(plan: TablePlan) -> tuple[float, ...]:
    return plan.sheet_count, plan.head.cut_headings, len(plan.left_out), -min(1, plan.column_share)


def _printed_area(slot: Rect, scores: Scores, look: Look) -> Rect:
    # Large sheets look better with more white around them than the printer needs.
    roomy = 10 if min(slot.width, slot.height) > 200 else 0
    box = slot._replace(x=0, y=0).inset(max(_margin(look), roomy))
    return (box.cut_top if scores.binding_edge == "top" else box.cut_left)(scores.binding)[1]
