"""Lays out one score sheet: heading, fields, as much of the table as fits, reminder, footer."""

import math
from collections.abc import Sequence

from rsprint.draw.geometry import Rect
from rsprint.draw.scene import Image, Item
from rsprint.settings.template import Table
from rsprint.sheets.diagram import move_diagram
from rsprint.sheets.examples import example, written_score
from rsprint.sheets.look import Look
from rsprint.sheets.marks import write_in
from rsprint.sheets.scores.grid import Grid, least_head_height
from rsprint.sheets.sets import TileSet

_HEADING, _FIELDS, _REMINDER, _FOOTER, _GAP = 10.0, 9.0, 10.5, 3.2, 1.5
_NUMBER = 8.0
_LETTERS_A_MILLIMETRE = 1.05  # of a footer; any more, and it gets a second line
_NARROWEST_FIELD = 26.0
_MOST_GROWTH = 2.2


class SheetLayout:
    """Everything starts at its least height, and grows by one factor to fill the sheet."""

    def __init__(self, table: Table, box: Rect, *, numbered: bool) -> None:
        self._table, self._box = table, box
        self.number_box = box.cut_bottom(_FOOTER)[0].cut_right(_NUMBER * numbered)[0]
        self.column_share = box.width / sum(column.width for column in table.columns)
        self._logo_width = (
            min(box.width / 5, _HEADING * 1.4 * table.logo.aspect) if table.logo else 0
        )
        beside_title = (box.width - self._logo_width) * 0.6 / _NARROWEST_FIELD
        self._per_row = max(1, int(box.width / (_NARROWEST_FIELD + 4)))
        inline = len(table.fields) <= beside_title
        self._field_rows = 0 if inline else math.ceil(len(table.fields) / self._per_row)
        self._footer = _FOOTER * (2 if len(table.footer) > box.width * _LETTERS_A_MILLIMETRE else 1)
        fixed = _HEADING + _GAP + self._field_rows * (_FIELDS + _GAP) + least_head_height(table)
        fixed += _GAP + _REMINDER * table.reminder
        room = box.height - self._footer - 0.5
        self.parts = _split(table, int((room - fixed) / table.row_height + 1e-9))
        if self.parts:
            tallest = max(self._lines(part) for part in self.parts)
            self._growth = min(_MOST_GROWTH, room / (fixed + tallest * table.row_height))

    def items(self, part: int, sets: Sequence[TileSet], look: Look) -> list[Item]:
        table, rows, growth = self._table, self.parts[part], self._growth
        footer, rest = self._box.cut_bottom(self._footer, 0.5)
        heading, rest = rest.cut_top(_HEADING * growth, _GAP * growth)
        items = self._heading(heading, part, look)
        for row in range(self._field_rows):
            band, rest = rest.cut_top(_FIELDS * growth, _GAP * growth)
            items += _fields(table.fields[row * self._per_row :][: self._per_row], band, look)
        head = least_head_height(table) * growth
        grid, rest = rest.cut_top(
            head + self._lines(rows) * table.row_height * growth, _GAP * growth
        )
        items += Grid(table, rows, grid.inset(0.2, 0), head, sets, look).items()
        if table.reminder:
            items += _reminder(rest.cut_top(_REMINDER * growth)[0].inset(0, growth - 1), look)
        return items + look.fine.fit(table.footer, footer.cut_right(self.number_box.width, 1)[1])

    def _lines(self, rows: range) -> int:
        return len(rows) + len(self._table.totals) * (rows.stop == len(self._table.rows))

    def _heading(self, box: Rect, part: int, look: Look) -> list[Item]:
        table, items = self._table, list[Item]()
        if table.logo:
            place, box = box.cut_right(self._logo_width, 3)
            width = min(place.width, place.height * table.logo.aspect)
            fitted = place.cut_right(width)[0].inset(
                0, (place.height - width / table.logo.aspect) / 2
            )
            items.append(Image(fitted, table.logo.png))
        if table.fields and not self._field_rows:
            band, box = box.cut_right(min(box.width * 0.6, 55 * len(table.fields)), 3)
            items += _fields(table.fields, band, look)
        mark, title = box.cut_top(box.height * 0.36)
        text = table.title
        if len(self.parts) > 1:
            text = f"{text} ({part + 1}/{len(self.parts)})"
        style = look.title.but(size=min(8, title.height / 1.4))
        return items + look.wordmark(mark) + style.fit(text, title)


def _split(table: Table, lines: int) -> list[range]:
    """The rows of each sheet, or none if a sheet cannot hold one row and the totals."""
    rows, totals = len(table.rows), len(table.totals)
    if lines <= totals:
        return []
    sheets = math.ceil((rows + totals) / lines)
    each = max(math.ceil((rows + totals) / sheets), totals + 1)
    starts = [min(sheet * each, rows - 1) for sheet in range(sheets)]
    return [range(start, end) for start, end in zip(starts, [*starts[1:], rows], strict=True)]


def _fields(labels: Sequence[str], band: Rect, look: Look) -> list[Item]:
    cells = band.grid(len(labels), 1, 4)
    return [
        i for label, cell in zip(labels, cells, strict=True) for i in write_in(label, cell, look)
    ]


def _reminder(box: Rect, look: Look) -> list[Item]:
    items: list[Item] = []
    for name, cell in zip(("angle", "bridge"), box.grid(2, 1, 2), strict=True):
        board, last = example(name)
        picture, text = cell.cut_left(min(cell.width * 0.45, cell.height * 1.15), 2)
        wording = look.words(f"reminder_{name}", score=written_score(board, last))
        items += move_diagram(board, last, picture, look) + look.small.fit(wording, text)
    return items
