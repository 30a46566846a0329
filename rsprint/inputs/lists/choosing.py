"""Chooses the sheet, columns and rows of a list that hold names, and asks if it is unclear."""

import re
from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import NamedTuple

from rsprint.errors import Where, input_error
from rsprint.inputs.findings import Findings, quoted
from rsprint.inputs.lists.columns import (
    certain_columns,
    label_of,
    possible_columns,
    requested_columns,
)
from rsprint.inputs.lists.doubts import Entry
from rsprint.inputs.lists.rows import Row, Sheet, same, used_columns
from rsprint.inputs.lists.sheets import ListFile
from rsprint.inputs.lists.table import Columns, Table, name_in, split_at_header
from rsprint.inputs.lists.words import heading_of
from rsprint.inputs.questions import Answer, question, setting_answer
from rsprint.inputs.typed import Typed
from rsprint.messages import Listing, Message, counted

_MOST_LISTED, _CELLS_SHOWN = 12, 3
_PROSE = re.compile(r"( \S+){4}")


class ListRequest(NamedTuple):
    """A request to read names: the file, and optionally its column, sheet and rows."""

    file: Typed
    column: Typed = Typed()
    sheet: Typed = Typed()
    rows: Sequence[range] = ()

    def answer(self, label: object, key: str, value: str) -> Answer:
        """Return an answer to a question, which sets one of the list's settings to a value."""
        given = self.column or self.sheet
        beside = given if given.where.origin == "option" else self.file
        return setting_answer(label, f"scores.{key}", value, beside.where)

    def takes(self, line: int) -> bool:
        return any(line in span for span in self.rows)


def chosen_sheet(file: ListFile, request: ListRequest, findings: Findings) -> str:
    """Return the name of the sheet with the names, asking the user if several could be meant."""
    if file.is_text:
        if request.sheet:
            message = Message("{path} has no sheets to choose from", path=file.where.source)
            findings.note(request.sheet.where, message)
        return ""
    filled = [name for name, sheet in file.sheets.items() if sheet.every and not sheet.is_hidden]
    fitting = [name for name in filled if _may_list_names(file.sheets[name])] or filled
    if request.sheet:
        fitting = [name for name in file.sheets if same(name, request.sheet)]
    if len(fitting) == 1:
        return fitting[0]
    if not filled:
        raise input_error(file.where, no_names())
    text = Message("which sheet holds the names?")
    if request.sheet:
        text = Message(
            "there is no sheet {name}: which holds the names?", name=quoted(request.sheet)
        )
    answers = [
        request.answer(_sheet_sample(name, file.sheets[name]), "sheet", name) for name in filled
    ]
    return filled[findings.ask(file.where, question(text, answers))]


def chosen_columns(
    rows: Sequence[Row], file: Where, request: ListRequest, findings: Findings
) -> tuple[Table, Columns]:
    """Return the table in the rows and its name columns, asking the user if they are unclear."""
    table = _table_of_chosen_rows(rows, request) if request.rows else split_at_header(rows)
    if not table.body:
        raise input_error(file, no_names())
    if request.column and (requested := requested_columns(rows, table, request.column)):
        return (table, requested[1]) if request.rows else requested
    if not request.column and (certain := certain_columns(table)):
        return table, certain
    text = Message("which column holds the names?")
    if request.column:
        text = Message(
            "no single column is {name}: which holds the names?", name=quoted(request.column)
        )
    elif table.header is None and all(map(table.may_hold_names, used_columns(table.body))):
        text = Message("which column holds the names? If every cell does, write one name a line")
    offers, is_likely = possible_columns(table)
    answers = [
        request.answer(
            _sample(name_in(row, each) for row in table.body), "column", label_of(each, table)
        )
        for each in offers
    ]
    where = file.at_line((table.header or table.body[0]).line)
    return table, offers[findings.ask(where, question(text, answers, 0 if is_likely else None))]


def chosen_entries(
    entries: Sequence[Entry], file: Where, request: ListRequest, findings: Findings
) -> list[Entry]:
    """Return the entries to keep, asking the user about any that may not be names."""
    doubtful = [entry for entry in entries if entry.doubt]
    if not doubtful:
        return list(entries)
    certain = [entry for entry in entries if not entry.doubt]
    everyone = [entry for entry in entries if not entry.is_label]
    ways = [each for each in (certain, everyone) if each]
    ways = ways[:1] if certain == everyone else ways
    answers = [_rows_answer(each, request) for each in ways]
    answers.append(Answer(Message("decide row by row")))
    listed = Listing(list(map(_doubt_about, doubtful)), _MOST_LISTED, ";\n    ")
    text = counted(
        "which rows hold names? One differs from the others: {rows}",
        "which rows hold names? {count} differ from the others: {rows}",
        len(doubtful),
        rows=listed,
    )
    answer = findings.ask(file.at_line(doubtful[0].line), question(text, answers))
    if answer < len(ways):
        return ways[answer]
    chosen = [entry for entry in entries if not entry.doubt or _is_wanted(entry, file, findings)]
    if chosen:
        how = _rows_answer(chosen, request).how
        findings.note(file, Message("To give this answer next time: {how}", how=how))
    return chosen


def spans_text(lines: Sequence[int]) -> str:
    """Format ascending line numbers as ranges, such as "3-8,10"."""
    runs = groupby(enumerate(lines), lambda each: each[1] - each[0])
    spans = [[line for _, line in run] for _, run in runs]
    return ",".join(f"{span[0]}-{span[-1]}" if span[1:] else str(span[0]) for span in spans)


def no_names() -> Message:
    return Message("there are no names here: write one in each row")


def _may_list_names(sheet: Sheet) -> bool:
    table = split_at_header(sheet.shown)
    if table.header and any(heading_of(cell).means_names for cell in table.header.cells):
        return True
    is_a_form = 2 * sum(row.cell(row.filled[0]).endswith(":") for row in table.body) >= len(
        table.body
    )
    return (
        len(table.body) > 2
        and not is_a_form
        and any(
            table.may_hold_names(column) and not any(map(_PROSE.search, table.cells(column)))
            for column in used_columns(table.body)[:_MOST_LISTED]
        )
    )


def _table_of_chosen_rows(rows: Sequence[Row], request: ListRequest) -> Table:
    """Return a table of the rows that the user chose, with the nearest header above them."""
    body = [row for row in rows if request.takes(row.line)]
    above = [row for row in rows if body and row.line < body[0].line]
    for start in reversed(range(max(0, len(above) - _MOST_LISTED), len(above))):
        header = split_at_header([*above[start:], *body]).header
        if header and header.line < body[0].line:
            return Table((), header, body)
    header = split_at_header(rows).header
    return Table((), header if header and not request.takes(header.line) else None, body)


def _sample(texts: Iterable[str]) -> Listing:
    return Listing(list(map(quoted, filter(None, texts))), _CELLS_SHOWN)


def _sheet_sample(name: str, sheet: Sheet) -> Message:
    table = split_at_header(sheet.shown)
    columns = next(iter(possible_columns(table)[0]), ())
    names = _sample(name_in(row, columns) for row in table.body)
    return Message("{name} with {names}", name=quoted(name), names=names)


def _doubt_about(entry: Entry) -> Message:
    return Message(
        "{name} in line {line} {doubt}", name=quoted(entry.name), line=entry.line, doubt=entry.doubt
    )


def _rows_answer(chosen: Sequence[Entry], request: ListRequest) -> Answer:
    if any(entry.doubt for entry in chosen):
        label = counted("{count} name, with these", "{count} names, with these", len(chosen))
    else:
        label = counted("{count} name, without these", "{count} names, without these", len(chosen))
    return request.answer(label, "list_rows", spans_text([entry.line for entry in chosen]))


def _is_wanted(entry: Entry, file: Where, findings: Findings) -> bool:
    text = Message("{doubt}. Is it a name to print?", doubt=_doubt_about(entry))
    return findings.ask(file, question(text, [Answer(Message("yes")), Answer(Message("no"))])) == 0
