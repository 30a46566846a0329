"""Finds a list's header row, and splits its rows there."""

import re
from collections.abc import Sequence
from statistics import median_high
from typing import NamedTuple

from rsprint.inputs.lists.rows import Row
from rsprint.inputs.lists.words import TITLE, bare, heading_of

HEADER_WITHIN = 20  # rows that are not empty
_NO_NAME = re.compile(r"[\W\d]*|.*@.*|\d.{0,2}|\d[\d\W]+ ?\w{0,4}|\S*\d\S*|.{61,}|x|true|false")
_NAMES_TOO = ("first", "given", "last", "family", "sur")  # unless the other half stands beside

Columns = tuple[int, ...]  # whose cells are joined into a name, in this order


class Table(NamedTuple):
    above: Sequence[Row]
    header: Row | None
    body: Sequence[Row]

    def heading(self, column: int) -> str:
        return self.header.cell(column) if self.header else ""

    def cells(self, column: int) -> list[str]:
        """Return the column's cells below the header, without the empty ones."""
        return [text for row in self.body if (text := row.cell(column))]

    def may_hold_names(self, column: int) -> bool:
        """Return whether a column looks like names: often filled, with letters, and varied."""
        cells = self.cells(column)
        names = {cell for cell in cells if not _NO_NAME.fullmatch(cell.lower())}
        return 2 * len(names) >= len(cells) and 3 * len(cells) > len(self.body)


def name_in(row: Row, columns: Columns) -> str:
    return " ".join(filter(None, map(row.cell, columns)))


def split_at(rows: Sequence[Row], index: int) -> Table:
    return Table(rows[:index], rows[index], rows[index + 1 :])


def split_at_header(rows: Sequence[Row]) -> Table:
    """Find the header among the rows, and return them split into a table."""
    width = median_high([len(row.filled) for row in rows] or [0])
    tables = [split_at(rows, index) for index in range(min(len(rows), HEADER_WITHIN))]
    headed = [table for table in tables if _heads_names(table)]
    # A lone word above a wide table is its title, unless no other row will do.
    headed.sort(
        key=lambda table: width > 1 and len(table.header.filled if table.header else ()) < 2
    )
    if headed:
        return _lower_header(headed[0]) or headed[0]
    first = next(
        (each for each in tables if each.header and len(each.header.filled) >= width), None
    )
    return first if first and width > 1 and signs_of_header(first) > 1 else Table((), None, rows)


def _heads_names(table: Table) -> bool:
    cells = list(filter(None, table.header.cells if table.header else ()))
    headings = [heading_of(cell) for cell in cells]
    if cells[0].endswith(":") and not all(each.is_whole for each in headings):
        return False  # a label, and its value
    if not any(each.means_names for each in headings):
        return False
    pieces = [cell for cell in cells if heading_of(cell).means_names and heading_of(cell).piece]
    if pieces:
        return len(pieces) > 1 or bare(pieces[0]) not in _NAMES_TOO
    # "Kind" may be a surname, and "Team" a team.
    if len(cells) > 1:
        columns = (table.header or Row(0, [])).filled
        headed = (column for column in columns if heading_of(table.heading(column)).means_names)
        return any(map(table.may_hold_names, headed)) and signs_of_header(table) > 1
    return all(TITLE.fullmatch(bare(" ".join(row.cells))) for row in table.above)


def signs_of_header(table: Table, but: Columns = ()) -> int:
    """Return a score for how much a table's header row looks like one.

    Above 1 is convincing.
    """
    header, signs = table.header or Row(0, []), 0
    for column in (column for column in header.filled if column not in but):
        text, below, heading = (
            header.cells[column],
            table.cells(column),
            heading_of(header.cells[column]),
        )
        has_figures = bool(below) and all(re.search(r"^\d|@", cell) for cell in below)
        is_bolder = column in header.bold and not any(column in row.bold for row in table.body[:1])
        is_shorter = " " not in text and all(" " in each for each in below)
        heads_few_values = text not in below and 2 * len(set(below)) <= len(below) > 3
        if is_bolder or text.endswith("?") or (has_figures and not re.search(r"^\d|@", text)):
            signs += 2
        elif heading.is_whole or heading.mentions_names or is_shorter or heads_few_values:
            signs += 1
    return signs


def _lower_header(table: Table) -> Table | None:
    """Return the table with a two-row header merged into one, or None if it has no such header."""
    lower = table.body[0] if table.body else Row(0, [])
    halves = [i for i in lower.filled if heading_of(lower.cells[i]).piece in ("first", "last")]
    if len(halves) != 2 or not heading_of(table.heading(halves[0])).means_names:
        return None
    if table.heading(halves[1]) or not all(heading_of(lower.cells[i]).is_whole for i in halves):
        return None
    width = max(len(lower.cells), len(table.header.cells if table.header else ()))
    joined = [lower.cell(column) or table.heading(column) for column in range(width)]
    return Table(table.above, Row(lower.line, joined), table.body[1:])
