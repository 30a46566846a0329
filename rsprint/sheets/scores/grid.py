"""Draws the table of one score sheet."""

from collections.abc import Sequence

from rsprint.draw.geometry import Rect
from rsprint.draw.outlines import joined, line, rectangle
from rsprint.draw.scene import Item, Paint, Path
from rsprint.settings.template import Table
from rsprint.sheets.backs import swatch
from rsprint.sheets.look import Look
from rsprint.sheets.scores.columns import PlacedColumn, label_span
from rsprint.sheets.scores.head import head_items
from rsprint.sheets.scores.lettering import in_cell, number_in_cell
from rsprint.sheets.scores.plan import Plan
from rsprint.sheets.sets import TileSet

_PAD = 0.7
_TALL_ROW = 13.0


class Grid:
    """`rows` are the table's rows on this sheet. Rows and totals share the height evenly."""

    def __init__(
        self, table: Table, plan: Plan, rows: range, box: Rect, sets: Sequence[TileSet], look: Look
    ) -> None:
        self._table, self._plan, self._rows, self._box = table, plan, rows, box
        self._sets, self._look = sets, look
        self._totals = table.totals if rows.stop == len(table.rows) else ()
        self._head, body = box.cut_top(plan.head.height * plan.growth)
        self._bands = body.grid(1, len(rows) + len(self._totals))
        self._strong = look.heading if self._bands[0].height > _TALL_ROW else look.strong

    def items(self) -> list[Item]:
        look, columns = self._look, self._plan.columns
        items: list[Item] = []
        if not look.theme.plain:
            shaded = (band for i, band in enumerate(self._bands[: len(self._rows)]) if i % 2)
            items.append(Path(joined(map(rectangle, shaded)), look.panel))
        items += head_items(self._plan.head, columns, self._head, self._sets, look)
        for placed in columns:
            for row, band in zip(self._rows, self._bands, strict=False):
                items += self._content(placed, row, band)
        for label, band in zip(self._totals, self._bands[len(self._rows) :], strict=True):
            last = columns[label_span(self._table) - 1].span.of(band)
            cell = band._replace(width=last.right - band.x)
            items += in_cell(self._strong, label, cell, min(1.3, cell.width / 8))
        return items + self._rules()

    def _content(self, placed: PlacedColumn, row: int, band: Rect) -> list[Item]:
        if placed.column.content == "blank":
            return []
        # The lines between a column's parts run through its rows, so text keeps to one part.
        look, cell = self._look, max(placed.parts, key=lambda part: part.width).of(band)
        if placed.column.content == "number":
            room = (cell.width - 2 * _PAD) / self._strong.font.width(str(self._rows.stop), 1)
            style = self._strong.but(size=min(self._strong.size, room), colour=look.theme.red)
            return number_in_cell(style, row + 1, cell, _PAD)
        text, player = self._table.rows[row]
        items: list[Item] = []
        if player is not None:
            strip, cell = cell.cut_left(min(6, cell.width / 4))
            items.append(swatch(self._sets[player], look, strip))
        return items + in_cell(look.body, text, cell, min(1.5, cell.width / 8), "left")

    def _rules(self) -> list[Item]:
        look, box, bands, plan = self._look, self._box, self._bands, self._plan
        rows_end = bands[len(self._rows) - 1].bottom
        thin = [line(*band.corners[:2]) for band in bands[1:]]
        firm = []
        for index, placed in enumerate(plan.columns):
            top = self._head.bottom - plan.head.labels * plan.growth * plan.head.labelled[index]
            thin += [line((part.x, top), (part.x, rows_end)) for part in placed.parts[1:]]
            if index:
                end = rows_end if index < label_span(self._table) else box.bottom
                firm.append(line((placed.span.x, box.y), (placed.span.x, end)))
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
