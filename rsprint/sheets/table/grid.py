"""Draws the table of one score sheet."""

from collections.abc import Sequence

from rsprint.draw.geometry import Rect
from rsprint.draw.outlines import circle, joined, line, rectangle
from rsprint.draw.scene import Group, Item, Paint, Path
from rsprint.settings.files.table import ScoreTable
from rsprint.sheets.look import WHITE, Look, tint
from rsprint.sheets.table.columns import PlacedColumn, label_span
from rsprint.sheets.table.head import head_items
from rsprint.sheets.table.lettering import in_cell, number_in_cell, pad_hue
from rsprint.sheets.table.plan import FRAME, TablePlan
from rsprint.sheets.tile.backs import swatch
from rsprint.sheets.tile.sets import TileSet

_PAD = 0.7
_TALL_ROW = 13.0
_CORNER, _ROUNDEST = 1.5, 3.5  # a sheet that is short of room has text close to its corners
_DISC = 1.9  # around a row's number, in sizes of its type


class Grid:
    """`rows` are the table's rows on this sheet. Rows and totals share the height evenly."""

    def __init__(
        self,
        table: ScoreTable,
        plan: TablePlan,
        rows: range,
        box: Rect,
        sets: Sequence[TileSet],
        look: Look,
    ) -> None:
        self._table, self._plan, self._rows, self._box = table, plan, rows, box
        self._sets, self._look = sets, look
        self._totals = table.totals_after(rows)
        self._head, body = box.cut_top(plan.head.height * plan.growth)
        self._bands = body.grid(1, len(rows) + len(self._totals))
        self._strong = look.heading if self._bands[0].height > _TALL_ROW else look.strong
        self._hue = pad_hue(look)
        self._frame = rectangle(box, min(_ROUNDEST, _CORNER * plan.growth**2))

    def items(self) -> list[Item]:
        look, columns = self._look, self._plan.columns
        items = self._grounds() + head_items(self._plan.head, columns, self._head, self._sets, look)
        for placed in columns:
            for row, band in zip(self._rows, self._bands, strict=False):
                items += self._content(placed, row, band)
        for label, band in zip(self._totals, self._bands[len(self._rows) :], strict=True):
            last = columns[label_span(self._table) - 1].span.of(band)
            cell = band._replace(width=last.right - band.x)
            items += in_cell(self._strong, label, cell, min(1.3, cell.width / 8))
        return [Group(tuple(items), clip=self._frame), *self._rules()]

    def _grounds(self) -> list[Item]:
        """Pale enough for pencil to show."""
        if self._hue.ground == WHITE:
            return []
        rows, totals = self._bands[: len(self._rows)], self._bands[len(self._rows) :]
        return [
            Path(joined(map(rectangle, rows[1::2])), Paint(tint(self._hue.ground, 0.4))),
            Path(joined(map(rectangle, [self._head, *totals])), Paint(self._hue.ground)),
        ]

    def _content(self, placed: PlacedColumn, row: int, band: Rect) -> list[Item]:
        if placed.column.content == "blank":
            return []
        # The lines between a column's parts run through its rows, so text keeps to one part.
        look, cell = self._look, max(placed.parts, key=lambda part: part.width).of(band)
        if placed.column.content == "number":
            return self._number(row + 1, cell)
        text, player, _ = self._table.rows[row]
        items: list[Item] = []
        if player is not None:
            strip, cell = cell.cut_left(min(6, cell.width / 4))
            items.append(swatch(self._sets[player], look, strip))
        return items + in_cell(look.body, text, cell, min(1.5, cell.width / 8), "left")

    def _number(self, number: int, cell: Rect) -> list[Item]:
        """A number in a cell: on a disc, where that leaves it large enough to read."""
        strong, hue = self._strong, self._hue
        figures = strong.font.width(str(self._rows.stop), 1)
        across = max(_DISC, figures + 0.6)
        size = min(strong.size, (min(cell.width, cell.height) - 2 * _PAD) / across)
        if size >= self._look.small.size and hue.ground != WHITE:
            disc = Path(circle(cell.centre, size * across / 2), Paint(hue.strong))
            white = strong.but(size=size, colour=WHITE)
            return [disc, white.line(str(number), *cell.centre, "centre")]
        size = min(strong.size, (cell.width - 2 * _PAD) / figures)
        return number_in_cell(strong.but(size=size, colour=hue.strong), number, cell, _PAD)

    def _rules(self) -> list[Item]:
        look, box, bands, plan = self._look, self._box, self._bands, self._plan
        rows_end = bands[len(self._rows) - 1].bottom
        thin = [line(*band.corners[:2]) for band in bands[1:]]
        firm = []
        for index, placed in enumerate(plan.columns):
            labels = plan.head.labels * plan.growth if plan.head.labelled[index] else 0
            top = self._head.bottom - labels
            thin += [line((part.x, top), (part.x, rows_end)) for part in placed.parts[1:]]
            if index:
                end = rows_end if index < label_span(self._table) else box.bottom
                firm.append(line((placed.span.x, box.y), (placed.span.x, end)))
        bold = self._frame + line(*self._head.corners[2:])
        if self._totals:
            bold += line((box.x, rows_end), (box.right, rows_end))
        return [
            Path(joined(thin), look.hairline),
            Path(joined(firm), Paint(stroke=self._hue.strong, width=0.25)),
            Path(bold, Paint(stroke=self._hue.strong, width=2 * FRAME)),
        ]
