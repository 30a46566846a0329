"""Draws the sheets of one table: heading, fields, a part of the table, reminder, footer."""

from collections.abc import Sequence

from rsprint.draw.geometry import Rect
from rsprint.draw.scene import Item
from rsprint.draw.text.style import LEAST_SIZE
from rsprint.settings.files.table import ScoreTable
from rsprint.sheets.layout.marks import write_in
from rsprint.sheets.layout.picture import picture_in
from rsprint.sheets.look import Look
from rsprint.sheets.table.grid import Grid
from rsprint.sheets.table.lettering import pad_hue
from rsprint.sheets.table.plan import FOOTER_GAP, FRAME, TablePlan, lines_of
from rsprint.sheets.table.reminder import reminder
from rsprint.sheets.table.surround import (
    FIELD_GAP,
    HEADING,
    HEADING_GAP,
    WORDMARK_SHARE,
    logo_width,
)
from rsprint.sheets.tile.sets import TileSet

_CAPTION = 3.2  # below a field's line
_OWNER_LINE = 8.0


def draw_sheets(
    table: ScoreTable, plan: TablePlan, sets: Sequence[TileSet], look: Look
) -> tuple[list[list[Item]], Rect]:
    """Draws the sheets, and finds room for an owner's name: its field, or the game's name."""
    surround, growth = plan.surround, plan.growth
    gap = surround.gap * growth
    footer, body = plan.box.cut_bottom(surround.footer, FOOTER_GAP)
    heading, body = body.cut_top(HEADING * growth, gap)
    shared = look.fine.fit(table.footer, footer.cut_right(plan.number_box.width, 1)[1])
    if table.logo:
        place, heading = heading.cut_right(logo_width(table, plan.box), HEADING_GAP)
        place = place.cut_right(min(place.width, place.height * table.logo.aspect))[0]
        shared.append(picture_in(table.logo, place, look))
    fields: list[tuple[str, Rect]] = []
    if surround.fields_beside_title:
        band, heading = heading.cut_right(surround.fields_beside_title, HEADING_GAP)
        fields += _fields(table.fields, band)
    for labels in surround.field_rows:
        band, body = body.cut_top(surround.field_height * growth, gap)
        fields += _fields(labels, band)
    shared += [item for label, cell in fields for item in write_in(label, cell, look)]
    owners = [cell.cut_bottom(_CAPTION)[1] for label, cell in fields if label == table.owner_field]
    mark, title = heading.cut_top(heading.height * WORDMARK_SHARE)
    owner_on_top = any(table.owners) and not owners
    wordmark = [] if owner_on_top or table.plain else look.wordmark(mark)
    sheets = []
    for number, (own, rows) in enumerate(plan.sheets(), 1):
        count = f"({number}/{plan.sheet_count})" if plan.sheet_count > 1 else ""
        items = wordmark + _title(table.title, count, title, look)
        height = plan.head.height + lines_of(table, rows) * table.row_height
        grid, rest = body.cut_top(height * growth, gap)
        part = table._replace(columns=tuple(placed.column for placed in own.columns))
        items += Grid(part, own, rows, grid.inset(FRAME, 0), sets, look).items()
        if surround.reminder:
            items += reminder(rest.cut_top(surround.reminder * growth)[0], look)
        sheets.append(items + shared)
    return sheets, owners[0] if owners else mark


def owner_items(name: str, box: Rect, look: Look) -> list[Item]:
    line = box.cut_bottom(min(box.height, _OWNER_LINE))[0]
    return look.heading.fit(name, line)


def _title(title: str, count: str, box: Rect, look: Look) -> list[Item]:
    style = look.title.but(size=min(9, box.height / 1.37), colour=pad_hue(look).strong)
    least = style.but(size=LEAST_SIZE)
    if not count:
        return style.fit(title, box)
    if least.fits(f"{title} {count}", box):
        return style.fit(f"{title} {count}", box)
    end, box = box.cut_right(least.width(count), 1)
    return [*least.fit(title, box), least.line(count, end.x, end.centre[1])]


def _fields(labels: Sequence[str], band: Rect) -> list[tuple[str, Rect]]:
    return list(zip(labels, band.grid(len(labels), 1, FIELD_GAP), strict=True))
