"""The entrants that the settings give: a number, names, or the names in a file."""

from collections.abc import Iterable, Sequence

from rsprint import limits
from rsprint.errors import Where
from rsprint.settings import headings
from rsprint.settings.files import decode, path_from, read_bytes
from rsprint.settings.findings import Findings, quoted
from rsprint.settings.model import NameList, Scores
from rsprint.settings.rows import ListError, Row, text_rows
from rsprint.settings.values import Typed

Entrants = int | tuple[Typed, ...]

_MOST_LISTED = 20


def load_entrants(scores: Scores, findings: Findings) -> Entrants:
    """A number stands in for a faulty file, so that other checks can go on."""
    entrants = scores.entrants
    if isinstance(entrants, NameList):
        wish = NameList(
            entrants.file, scores.column or entrants.column, scores.sheet or entrants.sheet
        )
        try:
            entrants = _read(wish, findings) or Scores().entrants
        except ListError as error:
            findings.fault(error.where, str(error))
            entrants = Scores().entrants
    else:
        for choice in filter(None, (scores.column, scores.sheet)):
            findings.note(choice.where, f"{quoted(choice)} has no effect without a file of names")
    assert not isinstance(entrants, NameList)
    if not isinstance(entrants, int):
        _note_doubles(entrants, findings)
    return entrants


def _read(wish: NameList, findings: Findings) -> tuple[Typed, ...]:
    path = path_from(wish.file, wish.file.where)
    file = Where(str(path), origin="file")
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
            findings.note(wish.sheet.where, f"{path} has no sheets to choose from")
    return _names(rows, file, wish, findings)


def _is_heading(cell: str, wish: NameList) -> bool:
    return bool(headings.role_of(cell) or (wish.column and headings.same(cell, wish.column)))


def _sheet(data: bytes, file: Where, wish: NameList) -> tuple[Where, list[Row]]:
    """The one asked for, or the only one that is filled, or the only one with a header."""
    from rsprint.settings.workbook import workbook_sheets

    sheets = workbook_sheets(data, file, hidden=bool(wish.sheet))
    filled = [name for name, rows in sheets.items() if rows]
    if not filled:
        return file, []
    if wish.sheet:
        fitting = [name for name in sheets if headings.same(name, wish.sheet)]
    else:
        fitting = [name for name in filled if len(filled) == 1 or headings.header_of(sheets[name])]
    if len(fitting) != 1:
        fault = f"there is no sheet {quoted(wish.sheet)}" if wish.sheet else "which sheet is meant?"
        advice = _how_to_choose("sheet", (fitting or filled)[0], wish.sheet or wish.file)
        raise ListError(file, f"{fault} ({_listed(map(quoted, filled))}): {advice}")
    return file._replace(source=f"{file.source}, sheet {quoted(fitting[0])}"), sheets[fitting[0]]


def _names(rows: list[Row], file: Where, wish: NameList, findings: Findings) -> tuple[Typed, ...]:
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
            message = f"{len(name)} letters are more than the limit of {limits.NAME_LETTERS}"
            raise ListError(where, f"{message}: shorten the name")
        if name:
            names.append(Typed(name).at(where))
        else:
            findings.note(where, "this row has no name, and is left out")
        if len(names) > limits.ENTRANTS:
            raise ListError(
                where, f"more names than the limit of {limits.ENTRANTS}: split the list"
            )
    if not names:
        raise ListError(file, "there are no names here: write one in each row")
    under = (
        " and ".join(quoted(header.cell(i)) for i in columns if header.cell(i)) if header else ""
    )
    ends = " to ".join(map(quoted, names[:1] + names[1:][-1:]))
    count = f"{len(names)} name{'s' * (len(names) > 1)}"
    findings.note(file, f"read {count}{f' under {under}' * bool(under)}: {ends}")
    return tuple(names)


def _unclear_column(rows: list[Row], header: Row | None, file: Where, wish: NameList) -> ListError:
    top = header or max(rows, key=lambda row: len(row.filled))
    columns = (
        f"{headings.letter_of(i)} {quoted(top.cell(i))}" for i in headings.used_columns(rows)
    )
    fault = (
        f"no single column is {quoted(wish.column)}"
        if wish.column
        else "which column holds the names?"
    )
    worded = [i for i in top.filled if any(c.isalpha() for c in rows[-1].cell(i))]
    column = (worded or top.filled)[0]
    unique = sum(headings.same(cell, top.cell(column)) for cell in top.cells) == 1
    example = top.cell(column) if unique else headings.letter_of(column)
    advice = _how_to_choose("column", example, wish.column or wish.file)
    by_letter = "its letter" if header else "its letter if there are no headings"
    return ListError(
        file._replace(line=top.line), f"{fault} ({_listed(columns)}): {advice}, or by {by_letter}"
    )


def _how_to_choose(key: str, example: str, beside: Typed) -> str:
    way = {
        "option": f'--{key} "{example}"',
        "call": f'"{key}": "{example}" in "scores"',
    }.get(beside.where.origin, f"{key}: \"{example}\" under 'scores:'")
    return f"choose one as in {way}"


def _listed(texts: Iterable[str]) -> str:
    every = list(texts)
    return ", ".join(every[:_MOST_LISTED]) + ", ..." * (len(every) > _MOST_LISTED)


def _note_doubles(names: Sequence[Typed], findings: Findings) -> None:
    seen: dict[str, Typed] = {}
    for name in filter(None, names):
        if (first := seen.setdefault(name.casefold(), name)) is not name:
            also = f", first in line {first.where.line}" if first.where.line else ""
            message = f"{quoted(name)} is listed twice{also}: both are printed"
            findings.note(name.where, message)
