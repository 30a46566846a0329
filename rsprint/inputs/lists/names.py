"""Reads the names from a list, says what it left out, or asks where the list is unclear."""

import re
from collections.abc import Sequence
from statistics import median_high

from rsprint import limits
from rsprint.errors import Where, refusal
from rsprint.inputs.files import guessed_encoding
from rsprint.inputs.findings import Findings, quoted, too_many_letters
from rsprint.inputs.lists.choosing import ListWish, chosen_reading, chosen_sheet
from rsprint.inputs.lists.headings import Split, same
from rsprint.inputs.lists.readings import Reading
from rsprint.inputs.lists.rows import Row, text_rows
from rsprint.inputs.lists.sheets import open_list
from rsprint.inputs.lists.words import is_aside, is_title, meaning_of
from rsprint.inputs.typed import Typed
from rsprint.messages import Listing, Message, all_of, counted

_MOST_LISTED = 40
_LOST_LETTER = re.compile(r"\?[^\W\d]|[^\W\d]\?|\ufffd")
_NO_WISH = ListWish(Typed(), Typed(), Typed())

Names = tuple[Typed, ...]


def read_list(wish: ListWish, findings: Findings) -> Names:
    """The names in a file. Empty if it is faulty; `findings` then says why."""
    with findings.collecting():
        file = open_list(wish.file, lambda cell: _is_heading(cell, wish), findings)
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
        findings.note(where, summary)
        return names
    return ()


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
    if len(rows) == 1 and not wish.column and _is_line_of_names(rows[0]):
        rows = [Row(rows[0].line, [cell]) for cell in rows[0].cells if cell]
    split, reading = chosen_reading(rows, file, wish)
    entries = _entries(split, reading)
    names: list[Typed] = []
    for row in entries:
        where = file._replace(line=row.line) if file.origin == "file" else file
        name = reading.name_in(row)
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


def _is_line_of_names(row: Row) -> bool:
    """One row holds names, unless it is a header alone."""
    return not any(meaning_of(cell).is_sure for cell in row.cells[1:])


def _entries(split: Split, reading: Reading) -> list[Row]:
    """The rows that name someone: no titles, totals, labels of sections or repeated headers."""
    named = [row for row in split.body if reading.name_in(row)]
    if header := split.header:
        named = [row for row in named if not same(reading.name_in(row), reading.name_in(header))]
    if not named:
        return []
    usual_width = median_high(len(row.filled) for row in named)

    def is_entry(row: Row) -> bool:
        name, first = reading.name_in(row), row.cells[row.filled[0]]
        is_narrow = len(row.filled) < usual_width
        at_an_end = row is named[-1] or (row is named[0] and not split.header)
        if is_aside(name) or (at_an_end and is_title(name)):
            return False
        # A total may stand beside the names, and its number among them.
        return not (is_aside(first) and (is_narrow or name.isdecimal()) and not first[0].isdigit())

    entries = list(filter(is_entry, named))
    # Where classes or groups play each other, those are the names.
    are_labels = sum(is_aside(reading.name_in(row)) for row in named) > len(named) / 2
    if are_labels and len({reading.name_in(row).split()[0] for row in named}) <= 2:
        return [row for row in named if re.search(r"\d", reading.name_in(row)) or row in entries]
    return entries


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
