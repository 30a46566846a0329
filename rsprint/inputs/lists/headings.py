"""Finds the header of a list, which may lie below titles and take two rows."""

import re
from collections.abc import Sequence
from string import ascii_uppercase
from typing import NamedTuple

from rsprint.inputs.lists.rows import Row
from rsprint.inputs.lists.words import is_title, meaning_of

HEADER_WITHIN = 20  # rows that are not empty
_TITLES_IN_ONE_COLUMN = 3


class Split(NamedTuple):
    """A list's rows, divided at its header."""

    above: Sequence[Row]
    header: Row | None  # with the headings of two rows joined
    body: Sequence[Row]


def same(text: str, other: str) -> bool:
    return text.casefold().split() == other.casefold().split()


def letter_of(column: int) -> str:
    return (letter_of(column // 26 - 1) if column >= 26 else "") + ascii_uppercase[column % 26]


def used_columns(rows: Sequence[Row]) -> list[int]:
    return sorted({column for row in rows for column in row.filled})


def split_at_header(rows: Sequence[Row]) -> Split:
    """The header is the row that is most like one, if any is."""
    merits = [_merit(rows, index) for index in range(min(len(rows), HEADER_WITHIN))]
    if max(merits, default=0) <= 0:
        return Split((), None, rows)
    return split_at(rows, merits.index(max(merits)))


def split_at(rows: Sequence[Row], index: int) -> Split:
    for upper in (index, index - 1):
        if 0 <= upper < len(rows) - 1 and _divides(rows[upper], rows[upper + 1]):
            return Split(rows[:upper], _joined(rows[upper], rows[upper + 1]), rows[upper + 2 :])
    return Split(rows[:index], rows[index], rows[index + 1 :])


def _merit(rows: Sequence[Row], index: int) -> float:
    """Headings count for a row, and values against it. Above 0, it may be the header."""
    row, below = rows[index], rows[index + 1 : index + 1 + HEADER_WITHIN]
    meanings = {column: meaning_of(row.cells[column]) for column in row.filled}
    sure = [meaning for meaning in meanings.values() if meaning.is_sure]
    alike_above = [each for each in rows[:index] if set(row.filled) <= set(each.filled)]
    entries_above = [each for each in alike_above if not is_title(each.cell(each.filled[0]))]
    # "Kind" may be a surname, and "Team" a team. "Name" is nobody's name, but may follow a title.
    names_a_name = any(meaning.piece and meaning.heads_names for meaning in sure)
    if len(entries_above) > (_TITLES_IN_ONE_COLUMN if names_a_name or len(sure) > 1 else 0):
        return 0
    if len(meanings) == 1:
        is_question = row.cell(row.filled[0]).endswith("?") and index == 0
        return 1 if is_question or any(meaning.heads_names for meaning in sure) else 0
    if row.cell(row.filled[0]).endswith(":") and len(sure) < len(meanings):
        return 0  # a label, and its value
    merit = 0.0
    for column, meaning in meanings.items():
        cell = row.cells[column]
        if meaning.is_sure:
            merit += 2 if meaning.heads_names or _heads_numbers(row, below, column) else 1
        elif meaning.piece == "name" or cell.endswith("?") or _heads_numbers(row, below, column):
            merit += 2
        elif re.search(r"\d", cell) and not meaning_of(re.sub(r"\d", "", cell)).is_sure:
            merit -= 1
    return merit if merit > 1 or (names_a_name and merit > 0) else 0


def _heads_numbers(row: Row, below: Sequence[Row], column: int) -> bool:
    cells = [each.cell(column) for each in below if each.cell(column)]
    are_numbers = len(cells) > 1 and all(cell[0].isdigit() for cell in cells)
    return are_numbers and not re.search(r"\d", row.cells[column])


def _divides(upper: Row, lower: Row) -> bool:
    """Whether the lower row divides a heading of the upper one into first and last name."""
    meanings = {column: meaning_of(lower.cells[column]) for column in lower.filled}
    spanned = [column for column in meanings if not upper.cell(column)]
    is_headed = any(meaning_of(upper.cell(column)).is_sure for column in meanings)
    are_halves = all(meaning.is_sure for meaning in meanings.values()) and any(
        meaning.piece in ("first", "last") for meaning in meanings.values()
    )
    return bool(spanned) and is_headed and are_halves and not is_title(upper.cell(upper.filled[0]))


def _joined(upper: Row, lower: Row) -> Row:
    cells, spanning = [], ""
    for column in range(max(len(upper.cells), len(lower.cells))):
        spanning = upper.cell(column) or (spanning if lower.cell(column) else "")
        says_whose = meaning_of(spanning).owner or not lower.cell(column)
        cells.append(f"{spanning if says_whose else ''} {lower.cell(column)}".strip())
    return Row(lower.line, cells)
