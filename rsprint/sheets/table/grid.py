"""Draws the table on one score sheet."""

from collections.abc import Iterator, Sequence
from itertools import accumulate, groupby, pairwise

from rsprint.draw.geometry import Rect
from rsprint.draw.outlines import joined, line, rectangle
from rsprint.draw.scene import Group, Item, Outline, Paint, Path
from rsprint.draw.text.style import Align
from rsprint.settings.files.table import Row, ScoreTable
from rsprint.sheets.look import WHITE, Look, tint
from rsprint.sheets.look.inks import dark_enough, lightness
from rsprint.sheets.table.cells import cell_marks, faint_values
from rsprint.sheets.table.columns import PlacedColumn, label_span
from rsprint.sheets.table.head import head_items
from rsprint.sheets.table.lettering import number_in_cell, pad_hue
from rsprint.sheets.table.plan import FRAME, TablePlan, height_share
from rsprint.sheets.table.row_names import RowNames, type_for
from rsprint.sheets.tile.sets import TileSet

_PAD = 0.7
_CORNER, _ROUNDEST = 1.5, 3.5  # a sheet that is short of room has text close to its corners
_FIRM = 0.25
_USUAL_DARKNESS = 120  # of a pad's colour, from 0 to 255


class Grid:
    """Draws a table's head, the given rows and its totals, filling a box."""

    def __init__(
        self,
        table: ScoreTable,
        plan: TablePlan,
        rows: range,
        box: Rect,
        sets: Sequence[TileSet],
        look: Look,
    ) -> None:
        self._table, self._plan, self._box, self._sets, self._look = table, plan, box, sets, look
        self._hue = pad_hue(look)
        self._head, body = box.cut_top(plan.head.height * plan.growth)
        totals = [Row(text, kind="total") for text in table.totals_after(rows)]
        own = [*table.rows[rows.start : rows.stop], *totals]
        shares = list(map(height_share, own))
        self._row_height = body.height / sum(shares)
        heights = [share * self._row_height for share in shares]
        tops = accumulate(heights, initial=body.y)
        self._lines = [
            (row, body._replace(y=top, height=height))
            for row, top, height in zip(own, tops, heights, strict=False)
        ]
        self._numbers = table.numbers()[rows.start : rows.stop]
        self._label_span = label_span(table)
        narrowest = min(plan.columns[0].span.width, plan.columns[-1].span.width, self._row_height)
        self._frame = rectangle(box, min(_ROUNDEST, _CORNER * plan.growth**2, narrowest / 5))

    def items(self) -> list[Item]:
        head = head_items(self._plan.head, self._plan.columns, self._head, self._sets, self._look)
        items = [*self._grounds(), *head]
        for placed in (each for each in self._plan.columns if each.column.content == "number"):
            items += self._row_numbers(placed)
        items += [*self._names(), *self._sections(), *self._cells()]
        return [Group(tuple(items), clip=self._frame), *self._rules()]

    def _of_kind(self, kind: str) -> list[tuple[Row, Rect]]:
        return [(row, band) for row, band in self._lines if row.kind == kind]

    def _grounds(self) -> Iterator[Item]:
        """Yield the pale backgrounds of the table's head and of its coloured rows."""
        if self._hue.ground == WHITE:
            return
        yield Path(rectangle(self._head), Paint(tint(self._hue.ground, 0.7)))
        for row, band in self._lines:
            strength = {"row": 0.13 if row.colour else 0, "total": 0.1, "section": 0.24}[row.kind]
            if strength:
                colour = row.colour or self._hue.strong
                # A pale colour needs more of itself to show at all.
                strength *= max(1, _USUAL_DARKNESS / max(50, 255 - lightness(colour)))
                yield Path(rectangle(band), Paint(tint(colour, min(1, strength))))

    def _names(self) -> list[Item]:
        """Draw the rows' names and the totals' labels, all in one font size."""
        items: list[Item] = []
        look, totals = self._look, self._of_kind("total")
        first = Rect(0, 0, 0, self._row_height)
        size = type_for(self._row_height)
        for placed in (each for each in self._plan.columns if each.column.content == "name"):
            cell = _widest_part(placed, first)
            rows = [row for row in self._table.rows if row.kind != "section"]
            names = RowNames(rows, cell, self._sets, look)
            size = min(size, names.style.size)
            for row, band in self._of_kind("row"):
                items += names.items(row, _widest_part(placed, band))
        if totals:
            last = self._plan.columns[self._label_span - 1].span
            width = last.x + last.width - self._box.x
            labels = RowNames(
                [row for row, _ in totals], first._replace(width=width), self._sets, look
            )
            style = labels.style.but(size=min(size, labels.style.size), colour=self._hue.strong)
            is_under_numbers = (
                self._label_span == 1 and self._plan.columns[0].column.content != "name"
            )
            align: Align = "centre" if is_under_numbers else "left"
            for row, band in totals:
                items += labels.items(row, band._replace(width=width), style, align)
        return items

    def _sections(self) -> list[Item]:
        items: list[Item] = []
        if sections := self._of_kind("section"):
            names = RowNames(
                [row for row, _ in sections],
                sections[0][1],
                self._sets,
                self._look,
                self._row_height,
            )
            for row, band in sections:
                colour = (
                    self._hue.strong if self._look.theme.plain else row.colour or self._hue.strong
                )
                items += names.items(row, band, names.style.but(colour=dark_enough(colour)))
        return items

    def _cells(self) -> list[Item]:
        written_in = [each for each in self._plan.columns if each.column.content == "blank"]
        cells = [
            (row, part.cell, span.of(band))
            for row, band in self._of_kind("row")
            for placed in written_in
            for part, span in zip(placed.column.parts, placed.parts, strict=True)
        ]
        # A value takes the place of a box, a guide or a diagonal.
        marks = [(kind, cell) for row, kind, cell in cells if not row.value]
        values = [(row.value, cell) for row, _, cell in cells if row.value]
        values += [
            (row.value, placed.span.of(band))
            for row, band in self._of_kind("total")
            for placed in self._plan.columns[self._label_span :]
            if row.value and placed in written_in
        ]
        return cell_marks(marks, self._look) + faint_values(values, self._look)

    def _row_numbers(self, placed: PlacedColumn) -> list[Item]:
        strong = self._look.strong
        width = max(part.width for part in placed.parts) - 2 * _PAD
        size = min(
            type_for(self._row_height), width / strong.font.width(str(self._table.numbers()[-1]), 1)
        )
        style = strong.but(size=size, colour=self._hue.strong)
        return [
            item
            for number, (row, band) in zip(self._numbers, self._lines, strict=False)
            if row.kind == "row"
            for item in number_in_cell(style, number, _widest_part(placed, band), _PAD)
        ]

    def _rules(self) -> list[Item]:
        thin, firm = self._upright_rules()
        bold = self._frame + line(*self._head.corners[2:])
        is_untinted = self._hue.ground == WHITE
        every, in_a_row = self._table.rule_every, 0
        for (before, _), (row, band) in pairwise(self._lines):
            in_a_row = in_a_row + 1 if before.kind == "row" else 0
            ends_a_group = before.kind == "row" and every and in_a_row % every == 0
            rule = line(*band.corners[:2])
            if (
                ends_a_group
                or (before.kind == "row" != row.kind)
                or (is_untinted and row.kind != "row")
            ):
                bold += rule
            elif before.kind == "total" != row.kind:
                firm.append(rule)
            else:
                thin.append(rule)
        return [
            Path(joined(thin), self._look.hairline),
            Path(joined(firm), Paint(stroke=self._hue.strong, width=_FIRM)),
            Path(bold, Paint(stroke=self._hue.strong, width=2 * FRAME)),
        ]

    def _upright_rules(self) -> tuple[list[Outline], list[Outline]]:
        """Return the table's vertical lines: thin within columns, and firm between them."""
        plan, thin, firm = self._plan, [], []
        for index, placed in enumerate(plan.columns):
            labels = plan.head.labels * plan.growth if plan.head.labelled[index] else 0
            for part in placed.parts[1:]:
                thin += self._upright(part.x, self._head.bottom - labels, ("row",))
            if index:
                kinds = ("row",) if index < self._label_span else ("row", "total")
                firm += self._upright(placed.span.x, self._box.y, kinds)
        return thin, firm

    def _upright(self, x: float, top: float, kinds: Sequence[str]) -> list[Outline]:
        """Return the segments of a vertical line from `top` through the rows of the given kinds."""
        head = self._head._replace(y=top, height=self._head.bottom - top)
        pieces = [(True, head), *((row.kind in kinds, band) for row, band in self._lines)]
        runs = (
            [band for _, band in run]
            for is_ruled, run in groupby(pieces, lambda each: each[0])
            if is_ruled
        )
        return [
            line((x, run[0].y), (x, run[-1].bottom)) for run in runs if run[-1].bottom > run[0].y
        ]


def _widest_part(placed: PlacedColumn, band: Rect) -> Rect:
    """Return the rectangle of a column's widest part within one row."""
    return max(placed.parts, key=lambda part: part.width).of(band)
