"""Reads the names from a list, says what it left out, or asks where the list is unclear."""

import re
from collections.abc import Sequence

from rsprint import limits
from rsprint.errors import Where, refusal
from rsprint.inputs.files import guessed_encoding
from rsprint.inputs.findings import Findings, quoted, too_many_letters
from rsprint.inputs.lists.choosing import ListWish, chosen_reading, chosen_sheet, column_advice
from rsprint.inputs.lists.entries import bare_entries, entries_apart, entries_of
from rsprint.inputs.lists.headings import Split, same
from rsprint.inputs.lists.readings import Reading
from rsprint.inputs.lists.rows import Row, text_rows
from rsprint.inputs.lists.sheets import ListFile, open_list
from rsprint.inputs.lists.words import meaning_of
from rsprint.inputs.typed import Typed
from rsprint.messages import Listing, Message, all_of, by_front_end, counted

_MOST_LISTED = 40
_LOST_LETTER = re.compile(r"\?[^\W\d]|[^\W\d]\?|\ufffd")
_COUNTER = re.compile(r"\A(\d+[.)]|[-*•]) +(?=\S)")  # as a pasted list has before each name
_ADDRESS = re.compile(r"(?<=\S) *<\S+@\S+>$")
_NO_WISH = ListWish(Typed(), Typed(), Typed())

Names = tuple[Typed, ...]


def read_list(wish: ListWish, findings: Findings) -> Names:
    """The names in a file. Empty if it is faulty; `findings` then says why."""
    with findings.collecting():
        file = open_names(wish, findings)
        if file is None:
            return ()
        where, sheet = chosen_sheet(file, wish, findings)
        if hidden := len(sheet.every) - len(sheet.shown):
            message = counted(
                "{count} row is hidden or filtered out, and is left out",
                "{count} rows are hidden or filtered out, and are left out",
                hidden,
            )
            findings.note(where, message)
        names, summary = _names(sheet.shown, where, wish, findings)
        if file.encoding_is_guessed and (doubtful := [n for n in names if not n.isascii()]):
            findings.note(doubtful[0].where, guessed_encoding(doubtful))
        findings.note(where, by_front_end(summary, ""))  # the studio lists them
        return names
    return ()


def open_names(wish: ListWish, findings: Findings) -> ListFile | None:
    return open_list(wish.file, lambda cell: _is_heading(cell, wish), findings)


def names_in_text(text: str, where: Where, findings: Findings) -> Names:
    """The names in text that was typed or pasted, read as a file's would be."""
    with findings.collecting():
        rows = text_rows(text, where, lambda cell: _is_heading(cell, _NO_WISH))
        return _names(rows, where, _NO_WISH, findings)[0]
    return ()


def _is_heading(cell: str, wish: ListWish) -> bool:
    meaning = meaning_of(cell)
    is_wished = any(same(cell, each) for each in (wish.column, *wish.column.split(",")) if each)
    return (meaning.is_sure and meaning.heads_names) or is_wished


def _names(
    rows: Sequence[Row], file: Where, wish: ListWish, findings: Findings
) -> tuple[Names, Message]:
    """The names, and a message that tells what was read."""
    if len(rows) == 1 and not wish.column and (line := _line_of_names(rows[0])):
        split, reading, entries = line, Reading((0,), 0), list(line.body)
    else:
        split, reading = chosen_reading(rows, file, wish)
        entries = entries_of(split, reading)
        _query_odd_rows(entries, split, reading, file, wish, findings)
    names: list[Typed] = []
    are_counted = len(entries) > 1 and all(_COUNTER.match(reading.name_in(row)) for row in entries)
    for row in entries:
        where = file._replace(line=row.line) if file.origin == "file" else file
        name = _ADDRESS.sub("", reading.name_in(row))
        name = _COUNTER.sub("", name) if are_counted else name
        if len(name) > limits.NAME_LETTERS:
            raise refusal(where, too_many_letters(len(name), limits.NAME_LETTERS))
        if len(names) == limits.ENTRANTS:
            message = Message(
                "more names than the limit of {most}: split the list", most=limits.ENTRANTS
            )
            raise refusal(where, message)
        if _LOST_LETTER.search(name):
            message = Message(
                "{name} may have lost a letter: check it, and save the list as xlsx or as UTF-8",
                name=quoted(name),
            )
            findings.note(where, message)
        names.append(Typed(name).at(where))
    if not names:
        raise refusal(file, Message("there are no names here: write one in each row"))
    taken = set(map(id, entries))
    _note_left_out([r for r in (*split.above, *split.body) if id(r) not in taken], file, findings)
    headings = map(split.header.cell, reading.columns) if split.header else ()
    return tuple(names), _what_was_read(names, list(map(quoted, filter(None, headings))))


def _line_of_names(row: Row) -> Split | None:
    """One row of several cells holds names, perhaps after "Name". None for a header alone."""
    cells = [Row(row.line, [cell]) for cell in row.cells if cell]
    meanings = [meaning_of(each.cells[0]) for each in cells]
    if all(meaning.is_sure for meaning in meanings) and any(meaning.piece for meaning in meanings):
        return None
    if meanings[0].is_sure and meanings[0].piece == "name":
        return Split((), cells[0], cells[1:])
    return Split((), None, cells)


def _query_odd_rows(
    entries: Sequence[Row],
    split: Split,
    reading: Reading,
    file: Where,
    wish: ListWish,
    findings: Findings,
) -> None:
    """Asks about a row that lacks what all others have. To choose the column is to answer yes."""
    if not wish.column and (bare := bare_entries(entries, reading)):
        message = Message(
            "is {text} a name? Its row lacks what the others have. If not, delete or hide it; "
            "if so, confirm the column: {advice}",
            text=quoted(reading.name_in(bare[0])),
            advice=column_advice(reading, split, wish),
        )
        raise refusal(file._replace(line=bare[0].line), message)
    for row in entries_apart(entries, split):
        message = Message(
            "{text} stands apart, and is taken as a name: if it is none, delete it",
            text=quoted(reading.name_in(row)),
        )
        findings.note(file._replace(line=row.line) if file.origin == "file" else file, message)


def _note_left_out(rows: Sequence[Row], file: Where, findings: Findings) -> None:
    for row in rows:
        text = quoted(" ".join(filter(None, row.cells)))
        where = file._replace(line=row.line) if file.origin == "file" else file
        findings.note(where, Message("left out, as it names nobody: {text}", text=text))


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
        heading=all_of(headings),
        names=shown,
    )
