"""Plans a score sheet's layout, and decides what is left out if room is short."""

import math
from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise, product, starmap
from typing import NamedTuple

from rsprint.draw.geometry import Rect
from rsprint.messages import Message
from rsprint.settings.files.table import Row, ScoreTable
from rsprint.sheets.look import Look
from rsprint.sheets.table.columns import Band, PlacedColumn, place_columns
from rsprint.sheets.table.head import Head, possible_heads
from rsprint.sheets.table.row_names import RowNames
from rsprint.sheets.table.surround import FOOTER_LINE, Surround, possible_surrounds, sheet_scale

FOOTER_GAP = 0.5
FRAME = 0.2  # half the width of the line around the table
_NUMBER = 7.0
_MOST_GROWTH = 1.9
_LOWEST_ROW = 4.0
_SECTION_SHARE = 0.8  # of a row's height


class TablePlan(NamedTuple):
    """The computed layout of a score table: columns, head, row height, and split into sheets."""

    box: Rect
    number_box: Rect
    columns: list[PlacedColumn]  # of all bands, one after the other
    bands: list[slice]  # the columns of each sheet
    head: Head
    surround: Surround
    parts: list[range]  # the rows of each sheet
    growth: float
    row_height: float
    column_share: float  # of the widths that the template asks for
    left_out: list[Message]
    comfort: float  # 1 if the cells are as wide and as high as the template asks for, or else less

    @property
    def sheet_count(self) -> int:
        return len(self.parts) * len(self.bands)

    def sheets(self) -> Iterator[tuple["TablePlan", range]]:
        """Yield for each sheet a plan with only its columns, and the range of its rows."""
        for rows, band in product(self.parts, self.bands):
            head = self.head._replace(labelled=self.head.labelled[band])
            yield self._replace(columns=self.columns[band], bands=[slice(None)], head=head), rows


def plan_table(
    table: ScoreTable,
    bands: Sequence[Band],
    box: Rect,
    look: Look,
    *,
    numbered: bool,
    most_sheets: int,
) -> TablePlan | None:
    """Compute the layout of a score table in a box, or return None if not even one row fits."""
    number_box = box.cut_bottom(FOOTER_LINE)[0].cut_right(_NUMBER if numbered else 0)[0]
    inside = box.inset(FRAME, 0)
    columns = [
        c for band in bands for c in place_columns(table._replace(columns=band), inside, look)
    ]
    slices = [slice(*ends) for ends in pairwise(accumulate(map(len, bands), initial=0))]
    heads = possible_heads(columns, box.height / 3, look)
    surrounds = possible_surrounds(table, box, box.width - number_box.width - 1, look)

    def room(surround: Surround) -> float:
        return box.height - surround.fixed_height - FOOTER_GAP

    def for_rows(head: Head, surround: Surround) -> float:
        return room(surround) - surround.growing_height - head.height

    def fits_one_sheet(head: Head, surround: Surround) -> bool:
        lowest = min(table.row_height, max(_LOWEST_ROW, surround.lowest_row))
        return for_rows(head, surround) + 1e-9 >= lowest * lines_of(table, range(len(table.rows)))

    def split(head: Head, surround: Surround) -> list[range]:
        return _split(table, int(for_rows(head, surround) / table.row_height + 1e-9))

    # To stay on one sheet the rows shrink, the surround gives way, and the head while legible.
    last_legible = next(index for index, head in enumerate(heads) if head.worth_a_sheet)
    legible = product(heads[: last_legible + 1], surrounds)
    if look.is_large_print:  # which takes more sheets rather than leave anything out
        legible = product(heads[:1], surrounds[:2])
    if on_one_sheet := next((each for each in legible if fits_one_sheet(*each)), None):
        (head, surround), parts = on_one_sheet, [range(len(table.rows))]
    else:
        continued = (
            each
            for each in product(heads, surrounds)
            if 0 < len(split(*each)) * len(bands) <= most_sheets
        )
        barest = heads[-1], surrounds[-1]._replace(footer=FOOTER_LINE)
        head, surround = next(continued, barest)
        if not (parts := split(head, surround)):
            return None
    lines, growing = (
        max(lines_of(table, part) for part in parts),
        surround.growing_height + head.height,
    )
    most_growth = min(_MOST_GROWTH, 1.1 * sheet_scale(box))
    growth = max(1, min(most_growth, room(surround) / (growing + lines * table.row_height)))
    row_height = (room(surround) - growth * growing) / lines
    share = box.width / max(sum(column.width for column in band) for band in bands)
    comfort = min(1, share, row_height / table.row_height)
    left_out = _left_out(table, head, surround)
    if _lacks_hints(table, columns, row_height, look):
        left_out.append(Message("all hints"))
    return TablePlan(
        box,
        number_box,
        columns,
        slices,
        head,
        surround,
        parts,
        growth,
        row_height,
        share,
        left_out,
        comfort,
    )


def height_share(row: Row) -> float:
    return _SECTION_SHARE if row.kind == "section" else 1


def lines_of(table: ScoreTable, rows: range) -> float:
    """Return the height of the given rows and any totals after them, counted in ordinary rows."""
    return sum(map(height_share, table.rows[rows.start : rows.stop])) + len(
        table.totals_after(rows)
    )


def _split(table: ScoreTable, lines: int) -> list[range]:
    """Split a table's rows into one range per sheet, or return [] if a sheet is too low."""
    rows, totals = len(table.rows), len(table.totals)
    if lines <= totals:
        return []
    fewest = math.ceil((rows + totals) / lines)
    ways = (
        _even_parts(table, sheets, is_tidy)
        for is_tidy in (True, False)
        for sheets in (fewest, fewest + 1)
    )
    return next(
        parts
        for parts in ways
        if all(0 < len(part) + len(table.totals_after(part)) <= lines for part in parts)
    )


def _even_parts(table: ScoreTable, sheets: int, is_tidy: bool) -> list[range]:
    rows, totals = len(table.rows), len(table.totals)
    each = max(math.ceil((rows + totals) / sheets), totals + 1)
    starts = sorted({min(sheet * each, rows - 1) for sheet in range(sheets)})
    if is_tidy:
        starts = [_tidy_start(table.rows, start) for start in starts]
    return list(starmap(range, pairwise([*sorted(set(starts)), rows])))


def _tidy_start(rows: Sequence[Row], start: int) -> int:
    """Return where a sheet should start, so that the one before ends on no heading or stray row."""
    is_stray = start > 1 and (rows[start - 1].kind == "section" or rows[start - 2].kind == "total")
    return start - (is_stray and rows[start - 1].kind != "total")


def _lacks_hints(
    table: ScoreTable, columns: Sequence[PlacedColumn], row_height: float, look: Look
) -> bool:
    if not any(row.hint for row in table.rows):
        return False
    rows = [row for row in table.rows if row.kind != "section"]
    widths = (max(part.width for part in c.parts) for c in columns if c.column.content == "name")
    return any(
        RowNames(rows, Rect(0, 0, width, row_height), (), look).lacks_hints for width in widths
    )


def _left_out(table: ScoreTable, head: Head, surround: Surround) -> list[Message]:
    missing = {
        Message("the reminder"): table.reminder and not surround.reminder,
        Message("the fields"): table.fields
        and not (surround.fields_beside_title or surround.field_rows),
        Message("the labels of the columns' parts"): head.lacks_labels,
    }
    return [what for what, is_missing in missing.items() if is_missing]
