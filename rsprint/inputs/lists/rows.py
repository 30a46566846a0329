"""The types for a list's rows and sheets, and the parser that splits text into rows."""

import csv
import re
from collections.abc import Callable, Sequence
from io import StringIO
from string import ascii_uppercase
from typing import NamedTuple

from rsprint.errors import Where, input_error
from rsprint.inputs.findings import quoted
from rsprint.inputs.letters import plain_text
from rsprint.messages import Message

_SEPARATORS = "\t;,|"
_NO_SEPARATOR = "\x1f"  # a control character, which decoding has refused
_ERROR = re.compile(r"#(N/?[AVD]|[A-Z0/¡¿]+[!?])|Err:\d+")  # as spreadsheets export one


class Row(NamedTuple):
    line: int
    cells: list[str]
    struck: frozenset[int] = frozenset()  # the columns whose text is struck out
    bold: frozenset[int] = frozenset()
    broken: frozenset[int] = frozenset()  # and those with an error, or a formula without a value

    def is_broken(self, column: int) -> bool:
        return column in self.broken or _ERROR.fullmatch(self.cell(column)) is not None

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @property
    def filled(self) -> list[int]:
        return [column for column, text in enumerate(self.cells) if text]


class Sheet(NamedTuple):
    """The non-empty rows of one sheet, both as stored and as a spreadsheet shows them."""

    every: list[Row]  # with the values that they hold
    shown: list[Row]  # as someone sees them: none that is hidden, and numbers as they are formatted
    is_hidden: bool = False


def tidy(text: str) -> str:
    return " ".join(plain_text(text).split())


def same(text: str, other: str) -> bool:
    return text.casefold().split() == other.casefold().split()


def letter_of(column: int) -> str:
    return (letter_of(column // 26 - 1) if column >= 26 else "") + ascii_uppercase[column % 26]


def used_columns(rows: Sequence[Row]) -> list[int]:
    return sorted({column for row in rows for column in row.filled})


def broken_cell(row: Row, column: int) -> Message:
    """Return the error message for a cell that holds a spreadsheet error instead of a value."""
    return Message(
        "cell {cell} holds {text} and no value: type the value in, or mend the formula and save",
        cell=f"{letter_of(column)}{row.line}",
        text=quoted(row.cell(column)),
    )


def text_rows(text: str, file: Where, is_heading: Callable[[str], bool]) -> list[Row]:
    """Split text into its non-empty rows of cells, detecting the separator."""
    text = re.sub(r"(?m)^```\w*$", "", text)  # these come along with text from a chat
    if stated := re.match(r'\s*"?sep=(.)"?[^\w\n]*\n', text, re.IGNORECASE):
        return _divided("\n" * stated[0].count("\n") + text[stated.end() :], stated[1], file)
    trials = {mark: _divided(text, mark) for mark in _SEPARATORS if mark in text}
    headed = {
        mark: max((len(row.cells) for row in rows if any(map(is_heading, row.cells))), default=0)
        for mark, rows in trials.items()
    }
    if any(headed.values()):
        usable = sorted((mark for mark in headed if headed[mark] > 1), key=lambda m: -headed[m])
    else:
        # In lines of plain text, a single comma is part of a name.
        has_series = "\n" not in text.strip() or any(
            line.count(",") > 1 for line in text.split("\n")
        )
        is_table = file.source.lower().endswith((".csv", ".tsv")) or has_series
        marks = _SEPARATORS if is_table else "\t;"
        usable = [mark for mark in trials if mark in marks and _mostly_divided(trials[mark])]
    return _divided(text, usable[0] if usable else _NO_SEPARATOR, file)


def _mostly_divided(rows: list[Row]) -> bool:
    return 2 * sum(len(row.cells) > 1 for row in rows) > len(rows)


def _divided(text: str, separator: str, file: Where | None = None) -> list[Row]:
    """Parse text as CSV with the given separator.

    Without `file`, errors are ignored.
    """
    # The empty line at the end stays a row of its own unless a quote is left open.
    reader = csv.reader(StringIO(text + "\n\n"), delimiter=separator, skipinitialspace=True)
    rows, line = [], 1
    try:
        for cells in reader:
            rows.append(Row(line, [tidy(re.sub(r'^="(.*)"$', r"\1", cell)) for cell in cells]))
            line = reader.line_num + 1
    except csv.Error:
        rows.append(Row(line, [""]))
    if file and rows[-1].cells:
        message = Message("a quote is not closed, or a cell is far too long: mend this line")
        raise input_error(file.at_line(rows[-1].line), message)
    return [row for row in rows if any(row.cells)]
