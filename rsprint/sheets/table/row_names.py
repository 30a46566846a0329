"""Draws the names of a table's rows, with their icons and hints."""

from collections.abc import Iterator, Sequence

from rsprint.draw.geometry import PT, Rect
from rsprint.draw.scene import Item
from rsprint.draw.text.style import LEAST_SIZE, Align, TextStyle
from rsprint.settings.files.table import Row
from rsprint.sheets.look import Look
from rsprint.sheets.puzzle.entry import Entry
from rsprint.sheets.table.head import puzzle_picture
from rsprint.sheets.table.icons import icon_items
from rsprint.sheets.table.lettering import common_size, fits, in_cell
from rsprint.sheets.tile.backs import swatch
from rsprint.sheets.tile.sets import TileSet
from rsprint.tangram.puzzle import Puzzle

_LARGEST_TYPE = 17 * PT
_LOWEST_LINE, _LOWEST_FOR_TWO_LINES = 3.06, 5.9
_HINT_SHARE = 0.72  # of the name's size


def type_for(row_height: float) -> float:
    """Return the font size that suits rows of the given height."""
    return max(LEAST_SIZE, min(_LARGEST_TYPE, 1.55 + 0.25 * row_height))


class RowNames:
    """Draws the names, icons and hints of a column's rows in one common font size.

    `row_height` decides on the size of type, where that is not the cell's own height.
    """

    def __init__(
        self,
        rows: Sequence[Row],
        cell: Rect,
        sets: Sequence[TileSet],
        look: Look,
        row_height: float = 0,
    ) -> None:
        self._sets, self._look = sets, look
        self._pad = min(0.8 + cell.height / 10, cell.width / 8)
        with_icons = [row for row in rows if row.icon]
        share = 0.95 if any(isinstance(row.icon, Puzzle) for row in with_icons) else 0.72
        self._icon = min(share * cell.height, cell.width / 3.5) if with_icons else 0
        self._indents_all = 2 * len(with_icons) > sum(row.kind == "row" for row in rows)
        # Without tints, only their weight sets the totals apart.
        is_bold = all(row.kind != "row" for row in rows) or (
            look.theme.wash and any(row.hint or row.kind != "row" for row in rows)
        )
        self._base = (look.strong if is_bold else look.body).but(
            size=type_for(row_height or cell.height)
        )
        places = [(row, *self._places(row, cell)) for row in rows]
        self.lacks_hints = any(row.hint and hint is None for row, _, hint in places)
        self.style = common_size(
            self._base, [(row.text, name) for row, name, _ in places], self._pad
        )
        hints = [(row.hint, hint) for row, _, hint in places if hint]
        self._hint_style = common_size(
            look.fine.but(size=_HINT_SHARE * self.style.size), hints, self._pad
        )

    def items(
        self, row: Row, cell: Rect, style: TextStyle | None = None, align: Align = "left"
    ) -> list[Item]:
        name, hint = self._places(row, cell)
        items = in_cell(style or self.style, row.text, name, self._pad, align)
        if hint:
            side: Align = "left" if hint.x == name.x else "right"
            items += in_cell(self._hint_style, row.hint, hint, self._pad, side)
        if row.player is not None:
            items.append(swatch(self._sets[row.player], self._look, self._strip(cell)[0]))
        place = Rect(cell.x + self._pad, cell.centre[1] - self._icon / 2, self._icon, self._icon)
        if isinstance(row.icon, Puzzle):
            items += puzzle_picture(Entry("", row.icon), place, self._look)
        elif row.icon:
            items += icon_items(row.icon, place, self._look)
        return items

    def _strip(self, cell: Rect) -> tuple[Rect, Rect]:
        return cell.cut_left(min(6, cell.width / 4))

    def _places(self, row: Row, cell: Rect) -> tuple[Rect, Rect | None]:
        """Return the areas of a row's name and its hint, with None for a hint that does not fit."""
        if row.player is not None:
            cell = self._strip(cell)[1]
        if row.icon or (self._icon and self._indents_all and row.kind == "row"):
            cell = cell.cut_left(self._icon + 0.7 * self._pad)[1]
        for hint, name in self._ways_to_share(row, cell) if row.hint else ():
            if self._fits(self._base, row.text, name) and self._fits(
                self._look.fine, row.hint, hint
            ):
                return name, hint
        return cell, None

    def _ways_to_share(self, row: Row, cell: Rect) -> Iterator[tuple[Rect, Rect]]:
        """Yield the possible areas for a row's hint and name: stacked, then side by side."""
        if cell.height >= _LOWEST_FOR_TWO_LINES:
            height = min(cell.height, max(_LOWEST_FOR_TWO_LINES, 2.45 * self._base.size))
            lines = cell.inset(0, (cell.height - height) / 2)
            yield lines.cut_bottom(max(0.44 * height, _LOWEST_LINE), -0.3)
            yield cell.cut_bottom(0.6 * cell.height, -0.3)
        beside_name = (
            cell.width - self._base.but(size=1.15 * LEAST_SIZE).width(row.text) - self._pad
        )
        width = min(self._look.fine.width(row.hint) + 2 * self._pad + 0.1, beside_name - 0.1)
        if width > 2 * self._pad:
            yield cell.cut_right(width, -self._pad)

    def _fits(self, style: TextStyle, text: str, cell: Rect) -> bool:
        return fits(style, text, cell.inset(max(0, self._pad - 0.45), 0))
