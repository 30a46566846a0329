"""Reads the names from a list, reports what it left out, and asks where the list is unclear."""

import re
from collections.abc import Sequence

from rsprint import limits
from rsprint.errors import InputError, Problem, Where, input_error
from rsprint.inputs.files import guessed_encoding
from rsprint.inputs.findings import Findings, quoted, too_many_letters
from rsprint.inputs.lists.choosing import (
    ListRequest,
    chosen_columns,
    chosen_entries,
    chosen_sheet,
    no_names,
)
from rsprint.inputs.lists.doubts import Entry, entries_of, judged_entries
from rsprint.inputs.lists.formats import XLS_MARK
from rsprint.inputs.lists.rows import Row, broken_cell, same, text_rows
from rsprint.inputs.lists.sheets import ListFile, open_list
from rsprint.inputs.lists.table import Columns, name_in
from rsprint.inputs.lists.words import heading_of
from rsprint.inputs.questions import Answer, question
from rsprint.inputs.typed import Typed
from rsprint.messages import Listing, Message, all_of, by_front_end, counted

_MOST_LISTED = 40
_AND = re.compile(" (?:and|und|et|y) ")
_LOST_LETTER = re.compile(r"\?[^\W\d]|[^\W\d]\?|\ufffd")

Names = tuple[Typed, ...]


def read_list(request: ListRequest, findings: Findings) -> Names:
    """Read the names from a list file.

    On an error, it records that and returns no names.
    """
    with findings.collecting():
        file = open_names(request, findings)
        if file is None:
            return ()
        sheet_name = chosen_sheet(file, request, findings)
        sheet, where = file.sheets[sheet_name], file.place_of(sheet_name)
        _note_unseen(file, len(sheet.every) - len(sheet.shown), where, findings)
        try:
            names, summary = _names(sheet.shown, where, request, findings)
        except InputError as error:
            # Garbled headings may be the very cause of a question.
            cells = (cell for row in sheet.shown[:2] for cell in row.cells)
            doubts = _encoding_doubt(file, list(cells), error.problems[-1].where)
            raise InputError([*error.problems, *doubts]) from None
        for doubt in _encoding_doubt(file, names, where):
            findings.note(*doubt)
        findings.note(where, by_front_end(summary, ""))  # the studio lists them
        return names
    return ()


def open_names(request: ListRequest, findings: Findings) -> ListFile | None:
    return open_list(request.file, lambda cell: _is_heading(cell, request.column), findings)


def names_in_text(text: str, where: Where, findings: Findings) -> Names:
    """Parse typed or pasted text as a list, and return its names."""
    with findings.collecting():
        rows = text_rows(text, where, lambda cell: _is_heading(cell, ""))
        return _names(rows, where, ListRequest(Typed().at(where)), findings)[0]
    return ()


def names_along(rows: Sequence[Row]) -> list[Entry] | None:
    """Return the names of a list that is written on a single line, or None for any other list."""
    cells = list(filter(None, rows[0].cells)) if len(rows) == 1 else []
    headings = list(map(heading_of, cells))
    if not cells or (
        all(each.is_whole for each in headings) and any(each.piece for each in headings)
    ):
        return None
    start = int(headings[0].means_names and headings[0].piece == "name")
    entries = entries_of([Row(i, [cell]) for i, cell in enumerate(cells[start:])], (0,))
    return [entry._replace(line=rows[0].line) for entry in entries]


def _with_last_two(entries: list[Entry], file: Where, findings: Findings) -> list[Entry]:
    """Return the names, after asking whether a last one such as "Otters and Hares" is two."""
    *others, last = entries or [Entry(0, "")]
    if file.origin != "file" or not others or any(_AND.search(each.name) for each in others):
        return entries
    if len(halves := _AND.split(last.name)) != 2:
        return entries
    answers = [
        Answer(Message("two names"), Message("write a comma between them")),
        Answer(Message("one name"), Message("write one name a line")),
    ]
    text = Message("is {name} one name or two?", name=quoted(last.name))
    if findings.ask(_place(file, last.line), question(text, answers)) == 1:
        return entries
    return [*others, *(last._replace(name=half) for half in halves)]


def _is_heading(cell: str, requested: str) -> bool:
    is_requested = any(same(cell, each) for each in (requested, *requested.split(",")) if each)
    return heading_of(cell).means_names or is_requested


def _names(
    rows: Sequence[Row], file: Where, request: ListRequest, findings: Findings
) -> tuple[Names, Message]:
    """Return the names in a sheet's rows, and a message that summarises what was read."""
    if not request.column and not request.rows and (along := names_along(rows)):
        _check_cells(rows, tuple(rows[0].filled), file)
        names = _checked(_with_last_two(along, file, findings), file, findings)
        return names, _what_was_read(names, [])
    table, columns = chosen_columns(rows, file, request, findings)
    _check_cells(table.body, columns, file)
    if request.rows:
        entries = entries_of(table.body, columns)
    else:
        entries = judged_entries(table, columns)
        _check_count([entry for entry in entries if not entry.doubt], file)
        entries = chosen_entries(entries, file, request, findings)
    names = _checked(entries, file, findings)
    taken = {row.line for row in (*entries, table.header) if row}
    _note_left_out([row for row in rows if row.line not in taken], columns, file, request, findings)
    return names, _what_was_read(names, list(filter(None, map(table.heading, columns))))


def _check_cells(rows: Sequence[Row], columns: Columns, file: Where) -> None:
    faults = [
        Problem(_place(file, row.line), broken_cell(row, column))
        for row in rows
        for column in columns
        if row.cell(column) and row.is_broken(column)
    ]
    if faults:
        raise InputError(faults)


def _check_count(entries: Sequence[Entry], file: Where) -> None:
    if len(entries) > limits.ENTRANTS:
        message = Message(
            "more names than the limit of {most}: split the list", most=limits.ENTRANTS
        )
        raise input_error(_place(file, entries[limits.ENTRANTS].line), message)


def _checked(entries: Sequence[Entry], file: Where, findings: Findings) -> Names:
    _check_count(entries, file)
    if not entries:
        raise input_error(file, no_names())
    names = tuple(Typed(entry.name).at(_place(file, entry.line)) for entry in entries)
    for name in names:
        if len(name) > limits.NAME_LETTERS:
            raise input_error(name.where, too_many_letters(len(name), limits.NAME_LETTERS))
        if _LOST_LETTER.search(name):
            message = Message(
                "{name} may have lost a letter: check it, and save the list as xlsx or as UTF-8",
                name=quoted(name),
            )
            findings.note(name.where, message)
    return names


def _place(file: Where, line: int) -> Where:
    return file.at_line(line) if file.origin == "file" else file


def _encoding_doubt(file: ListFile, texts: Sequence[str], where: Where) -> list[Problem]:
    doubtful = [text for text in texts if not text.isascii()] if file.encoding_is_guessed else []
    if not doubtful:
        return []
    first = doubtful[0]
    return [Problem(first.where if isinstance(first, Typed) else where, guessed_encoding(doubtful))]


def _note_unseen(file: ListFile, hidden: int, where: Where, findings: Findings) -> None:
    if hidden:
        message = counted(
            "{count} row is hidden or filtered out, and is left out",
            "{count} rows are hidden or filtered out, and are left out",
            hidden,
        )
        findings.note(where, message)
    if file.data.startswith(XLS_MARK):
        message = Message(
            "in this old format, hidden and struck-out rows are read too: "
            "if it has any, save it as xlsx"
        )
        findings.note(where, message)


def _note_left_out(
    rows: Sequence[Row], columns: Columns, file: Where, request: ListRequest, findings: Findings
) -> None:
    """Add notes on the rows that gave no name, without showing their other, private cells."""
    named = [row for row in rows if name_in(row, columns)]
    if request.rows and rows:
        message = counted(
            "{count} filled row is not among the chosen rows, and is left out",
            "{count} filled rows are not among the chosen rows, and are left out",
            len(rows),
        )
        shown = Listing([quoted(name_in(row, columns)) for row in named], 8)
        told = Message("{subject}: {message}", subject=message, message=shown)
        findings.note(file, by_front_end(told if named else message, ""))
        return
    for row in rows:
        message = Message("left out, as it has no name")
        if row in named:
            message = Message("left out: {text}", text=quoted(name_in(row, columns)))
        findings.note(_place(file, row.line), message)


def _what_was_read(names: Sequence[str], headings: Sequence[str]) -> Message:
    shown: object = Listing(list(map(quoted, names)))
    if len(names) > _MOST_LISTED:
        shown = Message("{first} to {last}", first=quoted(names[0]), last=quoted(names[-1]))
    if not headings:
        return counted(
            "read {count} name: {names}", "read {count} names: {names}", len(names), names=shown
        )
    return counted(
        "read {count} name under {heading}: {names}",
        "read {count} names under {heading}: {names}",
        len(names),
        heading=all_of(map(quoted, headings)),
        names=shown,
    )
