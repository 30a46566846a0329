"""Draws the table of one score sheet."""

from collections.abc import Sequence
from itertools import accumulate

from rsprint.draw.geometry import Rect
from rsprint.draw.outlines import joined, line, rectangle
from rsprint.draw.scene import Item, Paint, Path
from rsprint.settings.template import Column, Table
from rsprint.sheets.backs import swatch
from rsprint.sheets.look import Look
from rsprint.sheets.sets import TileSet

_PAD = 0.7
_TALL_ROW = 13.0


def least_head_height(table: Table) -> float:
    marked = any(column.heading.player is not None for column in table.columns)
    return 6.5 + 2.5 * marked + 3 * _has_parts(table)


def _has_parts(table: Table) -> bool:
    return any(label for column in table.columns for label, _ in column.parts)


def _widths(columns: Sequence[Column], room: float) -> list[float]:
    """Spare room goes to the columns that are written in, not to the row numbers."""
    stretch = room / sum(column.width for column in columns)
    shares = [c.width * min(stretch, 1.2 if c.content == "number" else stretch) for c in columns]
    return [share * room / sum(shares) for share in shares]


class Grid:
    """`rows` are the table's rows on this sheet. Rows and totals share the height evenly."""

    def __init__(
        self, table: Table, rows: range, box: Rect, head: float, sets: Sequence[TileSet], look: Look
    ) -> None:
        self._table, self._rows, self._box, self._sets, self._look = table, rows, box, sets, look
        self._totals = table.totals if rows.stop == len(table.rows) else ()
        self._edges = list(accumulate(_widths(table.columns, box.width), initial=box.x))
        self._head, body = box.cut_top(head)
        self._bands = body.grid(1, len(rows) + len(self._totals))
        self._strong = look.heading if self._bands[0].height > _TALL_ROW else look.strong
        self._parts_height = 3 * head / least_head_height(table) if _has_parts(table) else 0

    def items(self) -> list[Item]:
        look = self._look
        items: list[Item] = []
        if not look.theme.plain:
            shaded = (band for i, band in enumerate(self._bands[: len(self._rows)]) if i % 2)
            items.append(Path(joined(map(rectangle, shaded)), look.panel))
        for index, column in enumerate(self._table.columns):
            items += self._heading(column, self._cell(self._head, index))
            for row, band in zip(self._rows, self._bands, strict=False):
                items += self._content(column, row, self._cell(band, index))
        for label, band in zip(self._totals, self._bands[len(self._rows) :], strict=True):
            cell = self._cell(band, 0)._replace(width=self._edges[self._label_span()] - band.x)
            items += self._strong.fit(label, cell.inset(min(1.3, cell.width / 8), _PAD), "centre")
        return items + self._rules()

    def _cell(self, band: Rect, index: int) -> Rect:
        return band._replace(
            x=self._edges[index], width=self._edges[index + 1] - self._edges[index]
        )

    def _label_span(self) -> int:
        """A total's label runs across the leading columns that are printed, not written in."""
        columns = self._table.columns
        return max(1, next((i for i, c in enumerate(columns) if c.content == "blank"), 1))

    def _parts(self, column: Column, cell: Rect) -> list[Rect]:
        widths = [width * cell.width / column.width for _, width in column.parts]
        starts = accumulate(widths, initial=cell.x)
        return [cell._replace(x=x, width=width) for x, width in zip(starts, widths, strict=False)]

    def _heading(self, column: Column, cell: Rect) -> list[Item]:
        look, items = self._look, list[Item]()
        text, player = column.heading
        if player is not None:
            strip, cell = cell.cut_top(2.5 + (cell.height - least_head_height(self._table)) * 0.3)
            items.append(swatch(self._sets[player], look, strip, min(0.4, strip.height / 10)))
            items.append(Path(line(*strip.corners[2:]), look.hairline))
        if any(label for label, _ in column.parts):
            labels, cell = cell.cut_bottom(self._parts_height)
            items.append(Path(line(*labels.corners[:2]), look.hairline))
            for (label, _), part in zip(column.parts, self._parts(column, labels), strict=True):
                items += look.fine.fit(label, part.inset(0.4, 0.1), "centre")
        return items + look.strong.fit(text, cell.inset(_PAD, 0.3), "centre")

    def _content(self, column: Column, row: int, cell: Rect) -> list[Item]:
        look = self._look
        if column.content == "number":
            style = self._strong.but(colour=look.theme.red)
            return style.fit(str(row + 1), cell.inset(_PAD), "centre")
        if column.content == "blank":
            return []
        text, player = self._table.rows[row]
        items: list[Item] = []
        if player is not None:
            strip, cell = cell.cut_left(min(6, cell.width / 4))
            items.append(swatch(self._sets[player], look, strip))
        return items + look.body.fit(text, cell.inset(min(1.5, cell.width / 8), 0.3))

    def _rules(self) -> list[Item]:
        look, box, bands = self._look, self._box, self._bands
        rows_end = bands[len(self._rows) - 1].bottom
        thin = [line(*band.corners[:2]) for band in bands[1:]]
        firm = []
        for index, column in enumerate(self._table.columns):
            cell = self._cell(self._head, index)
            labelled = any(label for label, _ in column.parts)
            top = cell.bottom - self._parts_height * labelled
            thin += [line((p.x, top), (p.x, rows_end)) for p in self._parts(column, cell)[1:]]
            if index:
                end = rows_end if index < self._label_span() else box.bottom
                firm.append(line((cell.x, box.y), (cell.x, end)))
        bold = (
            rectangle(box)
            + line(*self._head.corners[2:])
            + line((box.x, rows_end), (box.right, rows_end))
        )
        return [
            Path(joined(thin), look.hairline),
            Path(joined(firm), look.line),
            Path(bold, Paint(stroke=look.theme.ink, width=0.4)),
        ]
