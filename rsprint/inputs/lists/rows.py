"""The rows of a list, and how text files are divided into them."""

import csv
import re
from collections.abc import Callable
from io import StringIO
from typing import NamedTuple

from rsprint.errors import Where, refusal
from rsprint.inputs.letters import plain_text
from rsprint.messages import Message

_SEPARATORS = "\t;,|"
_NO_SEPARATOR = "\x1f"  # a control character, which decoding has refused


class Row(NamedTuple):
    line: int
    cells: list[str]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @property
    def filled(self) -> list[int]:
        return [column for column, text in enumerate(self.cells) if text]


class Sheet(NamedTuple):
    """Its rows that are not empty."""

    every: list[Row]  # with the values that they hold
    shown: list[Row]  # as someone sees them: none that is hidden, and numbers as they are formatted
    is_hidden: bool = False


def tidy(text: str) -> str:
    return " ".join(plain_text(text).split())


def text_rows(text: str, file: Where, is_heading: Callable[[str], bool]) -> list[Row]:
    """The rows that are not empty. The header shows the separator, or else most lines do."""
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
    """Splits the text into cells. Without `file` this is a trial, which passes over faults."""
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
        raise refusal(file._replace(line=rows[-1].line), message)
    return [row for row in rows if any(row.cells)]
