"""Draws a score sheet: heading, fields, table, notes, reminder and footer."""

from collections.abc import Sequence

from rsprint.draw.geometry import Rect
from rsprint.draw.outlines import line
from rsprint.draw.scene import Item, Path
from rsprint.draw.text.style import LEAST_SIZE, TextStyle
from rsprint.settings.files.table import ScoreTable
from rsprint.sheets.layout.picture import picture_in
from rsprint.sheets.look import Look
from rsprint.sheets.table.grid import Grid
from rsprint.sheets.table.head import WIDE_SHEET
from rsprint.sheets.table.icons import icon_items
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
    """Draw each sheet of a score table, and return them with the area for an owner's name."""
    surround, growth = plan.surround, plan.growth
    gap = surround.gap * growth
    footer, body = plan.box.cut_bottom(surround.footer, FOOTER_GAP)
    notes, body = body.cut_bottom(surround.notes)
    heading, body = body.cut_top(HEADING * growth, gap)
    shared = look.fine.fit(table.footer, footer.cut_right(plan.number_box.width, 1)[1])
    shared += look.body.but(size=surround.notes_size).fit("\n".join(table.notes), notes)
    if table.logo or table.icons:
        place, heading = heading.cut_right(logo_width(table, plan.box), HEADING_GAP)
        shared += _logo_or_icons(table, place, look)
    fields: list[tuple[str, Rect]] = []
    if surround.fields_beside_title:
        band, heading = heading.cut_right(surround.fields_beside_title, HEADING_GAP)
        fields += _fields(table.fields, band)
    for labels in surround.field_rows:
        band, body = body.cut_top(surround.field_height * growth, gap)
        fields += _fields(labels, band)
    captions = _captions(fields, plan, look)
    owners = []
    for label, cell in fields:
        caption, space = cell.cut_bottom(_CAPTION * captions.size / look.fine.size)
        shared += [Path(line(*space.corners[2:]), look.line), *captions.fit(label, caption)]
        owners += [space] if label == table.owner_field else []
    mark, title = heading.cut_top(heading.height * WORDMARK_SHARE)
    owner_on_top = any(table.owners) and not owners
    if table.plain and not owner_on_top:
        title = heading
    wordmark = [] if owner_on_top or table.plain else look.wordmark(mark)
    sheets = []
    for number, (own, rows) in enumerate(plan.sheets(), 1):
        count = f"({number}/{plan.sheet_count})" if plan.sheet_count > 1 else ""
        items = wordmark + _title(table.title, count, title, look)
        height = plan.head.height * growth + lines_of(table, rows) * plan.row_height
        grid, rest = body.cut_top(height, gap)
        part = table._replace(columns=tuple(placed.column for placed in own.columns))
        items += Grid(part, own, rows, grid.inset(FRAME, 0), sets, look).items()
        if surround.reminder:
            items += reminder(rest.cut_top(surround.reminder * growth)[0], look)
        sheets.append(items + shared)
    return sheets, owners[0] if owners else mark


def _logo_or_icons(table: ScoreTable, box: Rect, look: Look) -> list[Item]:
    if table.logo:
        place = box.cut_right(min(box.width, box.height * table.logo.aspect))[0]
        return [picture_in(table.logo, place, look)]
    cells = zip(
        table.icons, box.inset(0, box.height / 10).grid(len(table.icons), 1, 0.6), strict=True
    )
    return [item for icon, cell in cells for item in icon_items(icon, cell, look)]


def _captions(fields: Sequence[tuple[str, Rect]], plan: TablePlan, look: Look) -> TextStyle:
    """Return the text style for the labels of a sheet's fields, scaled with the sheet."""
    least_size = look.small.size if plan.box.width >= WIDE_SHEET else 0
    size = max(least_size, look.fine.size * min(1.45, plan.growth**0.7))
    for label, cell in fields:
        size = min(size, cell.width / max(1, look.fine.font.width(" ".join(label.split()), 1)))
    return look.fine.but(size=size, colour=look.theme.ink)


def owner_items(name: str, box: Rect, look: Look) -> list[Item]:
    return look.heading.fit(name, box.cut_bottom(min(box.height, _OWNER_LINE))[0])


def _title(title: str, count: str, box: Rect, look: Look) -> list[Item]:
    style = look.title.but(size=min(11.5, box.height / 1.37), colour=pad_hue(look).strong)
    least = style.but(size=LEAST_SIZE)
    if not count:
        return style.fit(title, box)
    if least.fits(f"{title} {count}", box):
        return style.fit(f"{title} {count}", box)
    end, box = box.cut_right(least.width(count), 1)
    return [*least.fit(title, box), least.line(count, end.x, end.centre[1])]


def _fields(labels: Sequence[str], band: Rect) -> list[tuple[str, Rect]]:
    return list(zip(labels, band.grid(len(labels), 1, FIELD_GAP), strict=True))
