"""Reads the names from a list, or says what is unclear about it."""

from collections.abc import Sequence
from typing import NamedTuple

from rsprint import limits
from rsprint.errors import InputError, Where, refusal
from rsprint.inputs.files import decode, path_from, read_bytes
from rsprint.inputs.findings import Findings, quoted, too_many_letters
from rsprint.inputs.lists import headings
from rsprint.inputs.lists.rows import Row, text_rows
from rsprint.inputs.typed import Typed
from rsprint.messages import ByFrontEnd, Listing, Message, Setting, all_of, counted, one_of

_MOST_LISTED = 20


class ListWish(NamedTuple):
    """Which names to read. Without a column or a sheet, the list must show which is meant."""

    file: Typed
    column: Typed
    sheet: Typed


def read_list(wish: ListWish, findings: Findings) -> tuple[Typed, ...]:
    """The names in a file. Empty if it is faulty; `findings` then says why."""
    with findings.collecting():
        return _read(wish, findings)
    return ()


def _read(wish: ListWish, findings: Findings) -> tuple[Typed, ...]:
    path = path_from(wish.file, wish.file.where)
    file = wish.file.where.named_file(path)
    packed = path.suffix.lower() in (".xlsx", ".ods")
    limit = limits.LIST_PACKED_BYTES if packed else limits.LIST_TEXT_BYTES
    data = read_bytes(path, limit, wish.file.where, findings)
    if data is None:
        return ()
    if packed or data.startswith(b"PK\x03\x04"):
        file, rows = _sheet(data, file, wish)
    elif (text := decode(data, file, findings)) is None:
        return ()
    else:
        rows = text_rows(text, file, lambda cell: _is_heading(cell, wish))
        if wish.sheet:
            findings.note(
                wish.sheet.where, Message("{path} has no sheets to choose from", path=path)
            )
    return _names(rows, file, wish, findings)


def _is_heading(cell: str, wish: ListWish) -> bool:
    return bool(headings.role_of(cell) or (wish.column and headings.same(cell, wish.column)))


def _sheet(data: bytes, file: Where, wish: ListWish) -> tuple[Where, list[Row]]:
    """The one asked for, or the only one that is filled, or the only one with a header."""
    from rsprint.inputs.lists.workbook import workbook_sheets

    sheets = workbook_sheets(data, file, hidden=bool(wish.sheet))
    filled = [name for name, rows in sheets.items() if rows]
    if not filled:
        return file, []
    if wish.sheet:
        fitting = [name for name in sheets if headings.same(name, wish.sheet)]
    else:
        fitting = [name for name in filled if len(filled) == 1 or headings.header_of(sheets[name])]
    if len(fitting) != 1:
        facts = {
            "sheets": Listing(list(map(quoted, filled)), _MOST_LISTED),
            "advice": _how_to_choose("sheet", (fitting or filled)[0], wish.sheet or wish.file),
        }
        if wish.sheet:
            raise refusal(
                file,
                Message(
                    "there is no sheet {name} ({sheets}): {advice}",
                    name=quoted(wish.sheet),
                    **facts,
                ),
            )
        raise refusal(file, Message("which sheet is meant? ({sheets}): {advice}", **facts))
    source = Message("{file}, sheet {name}", file=file.source, name=quoted(fitting[0]))
    return file._replace(source=source), sheets[fitting[0]]


def _names(rows: list[Row], file: Where, wish: ListWish, findings: Findings) -> tuple[Typed, ...]:
    header, columns = (
        headings.chosen_column(rows, wish.column) if wish.column else headings.found_columns(rows)
    )
    if rows and not columns:
        raise _unclear_column(rows, header, file, wish)
    names = []
    for row in rows:
        if header and (row.line <= header.line or row.cells == header.cells):
            continue
        where = file._replace(line=row.line)
        name = " ".join(filter(None, map(row.cell, columns)))
        if len(name) > limits.NAME_LETTERS:
            raise refusal(where, too_many_letters(len(name), limits.NAME_LETTERS))
        if name:
            names.append(Typed(name).at(where))
        else:
            findings.note(where, Message("this row has no name, and is left out"))
        if len(names) > limits.ENTRANTS:
            raise refusal(
                where,
                Message(
                    "more names than the limit of {most}: split the list", most=limits.ENTRANTS
                ),
            )
    if not names:
        raise refusal(file, Message("there are no names here: write one in each row"))
    titles = [quoted(header.cell(i)) for i in columns if header.cell(i)] if header else []
    findings.note(file, _what_was_read(names, titles))
    return tuple(names)


def _what_was_read(names: Sequence[str], titles: Sequence[str]) -> Message:
    ends = quoted(names[0])
    if len(names) > 1:
        ends = Message("{first} to {last}", first=ends, last=quoted(names[-1]))
    if not titles:
        return counted(
            "read {count} name: {names}", "read {count} names: {names}", len(names), names=ends
        )
    return counted(
        "read {count} name under {heading}: {names}",
        "read {count} names under {heading}: {names}",
        len(names),
        heading=all_of(titles),
        names=ends,
    )


def _unclear_column(rows: list[Row], header: Row | None, file: Where, wish: ListWish) -> InputError:
    top = header or max(rows, key=lambda row: len(row.filled))
    used = [f"{headings.letter_of(i)} {quoted(top.cell(i))}" for i in headings.used_columns(rows)]
    worded = [i for i in top.filled if any(c.isalpha() for c in rows[-1].cell(i))]
    column = (worded or top.filled)[0]
    unique = sum(headings.same(cell, top.cell(column)) for cell in top.cells) == 1
    example = top.cell(column) if unique else headings.letter_of(column)
    by_heading = _how_to_choose("column", example, wish.column or wish.file)
    by_letter = (
        Message("by its letter") if header else Message("by its letter if there are no headings")
    )
    facts = {"columns": Listing(used, _MOST_LISTED), "advice": one_of([by_heading, by_letter])}
    message = Message("which column holds the names? ({columns}): {advice}", **facts)
    if wish.column:
        message = Message(
            "no single column is {name} ({columns}): {advice}", name=quoted(wish.column), **facts
        )
    return refusal(file._replace(line=top.line), message)


def _how_to_choose(key: str, example: str, beside: Typed) -> ByFrontEnd:
    """Advice to set a key, as an option or a setting: as the value beside it was given."""
    ways = {
        "option": f'--{key} "{example}"',
        "call": Message("{inner} in {outer}", inner=f'"{key}": "{example}"', outer='"scores"'),
    }
    in_file = Message("{inner} under {outer}", inner=f'{key}: "{example}"', outer="'scores:'")
    return ByFrontEnd(
        Message("choose one as in {example}", example=ways.get(beside.where.origin, in_file)),
        Message(
            "choose one in {setting}, such as {example}",
            setting=Setting(f"scores.{key}"),
            example=quoted(example),
        ),
    )
