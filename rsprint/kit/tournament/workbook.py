"""The workbook that the organiser types the points into, and passes back."""

import zlib
from collections.abc import Sequence
from datetime import datetime
from io import BytesIO
from typing import Any
from zipfile import BadZipFile, ZipFile

from rsprint import limits
from rsprint.errors import InputError, Where
from rsprint.inputs.bundled import bundled_languages
from rsprint.inputs.findings import Findings
from rsprint.inputs.lists.results import SIZE_COLUMN, Headings, Results, results_in
from rsprint.inputs.lists.sheets import ListFile
from rsprint.settings.files.language import Words, bundled_words
from rsprint.sheets.tournament.event import Event

WORKBOOK = "tournament.xlsx"
_COLUMNS = (
    "tournament_round_column",
    "tournament_table_column",
    "name",
    "tournament_points_column",
)
_AUTHOR = "rsprint"
_FIXED_DATE = datetime(2000, 1, 1)  # so that the same input gives the same bytes
_LONGEST_SHEET_NAME = 31


def headings_in_any_language(words: Words) -> list[Headings]:
    """The kit's language comes first."""
    return list(map(_headings, (words, *map(bundled_words, bundled_languages()))))


def workbook_bytes(event: Event, words: Words) -> bytes:
    from xlsxwriter import Workbook

    file, headings = BytesIO(), _headings(words)
    with Workbook(file, {"in_memory": True}) as book:
        book.set_properties({"created": _FIXED_DATE, "author": _AUTHOR})
        head = book.add_format({"bold": True, "bg_color": "#dcebf7", "bottom": 2})
        seats = book.add_worksheet(headings.seats)
        _write_seats(event, seats, book)
        for column, (heading, width) in enumerate(
            zip(headings.columns, (9, 9, 34, 11), strict=True)
        ):
            _write_text(seats, 0, column, heading, head)
            seats.set_column(column, column, width)
        seats.freeze_panes(1, 0)
        everyone, text = book.add_worksheet(headings.entrants), book.add_format({"num_format": "@"})
        everyone.set_column(0, 0, 34, text)
        _write_text(everyone, 0, 0, words("name"), head)
        everyone.set_column(SIZE_COLUMN, SIZE_COLUMN, 24)
        _write_text(everyone, 0, SIZE_COLUMN, words("tournament_table_size"), head)
        everyone.write_number(1, SIZE_COLUMN, event.table_size)
        for row, name in enumerate(event.names, start=1):
            _write_text(everyone, row, 0, name, text)
    return file.getvalue()


def is_our_workbook(data: bytes) -> bool:
    """Spreadsheets keep a workbook's author when they save it."""
    try:
        with ZipFile(BytesIO(data)) as book, book.open("docProps/core.xml") as properties:
            return f">{_AUTHOR}<".encode() in properties.read(limits.FILE_BYTES)
    except (BadZipFile, KeyError, EOFError, RuntimeError, zlib.error):
        return False


def loses_nothing(
    event: Event, given: Results | None, words: Words, old: bytes, as_written: bool
) -> bool:
    """Whether the new workbook may replace the old one, with no copy of that kept."""
    if given and old == given.file.data:
        return not given.holds_more
    if not as_written:
        return False
    from rsprint.inputs.lists.workbook import workbook_sheets

    try:
        file = ListFile(Where(), old, workbook_sheets(old, Where()))
        seats = results_in(file, headings_in_any_language(words), Findings()).seats
    except InputError:
        return False
    points = {(index + 1, event.names[each]): own for (index, each), own in event.points.items()}
    return all(seat.points in (None, points.get((seat.round, seat.name))) for seat in seats)


def _headings(words: Words) -> Headings:
    columns: Sequence[str] = [" ".join(words(key).split()) for key in _COLUMNS]
    if len({heading.casefold() for heading in columns} - {""}) < len(_COLUMNS):
        return _headings(bundled_words("en"))  # these could not be read back
    names = [_sheet_name(words, key) for key in ("results", "entrants")]
    return Headings(columns, *(names if names[0].lower() != names[1].lower() else ["1", "2"]))


def _sheet_name(words: Words, key: str) -> str:
    """Spreadsheets forbid many signs there."""
    allowed = "".join(c for c in words(f"tournament_{key}") if c.isalnum() or c == " ")
    return allowed[:_LONGEST_SHEET_NAME].strip() or key


def _write_seats(event: Event, sheet: Any, book: Any) -> None:
    """A thin line ends each table, and a thick one each round."""
    kinds = ({"align": "center"}, {"num_format": "@"}, {"bg_color": "#fff8dc"})
    styles = [[book.add_format({**kind, "bottom": line}) for kind in kinds] for line in (4, 1, 2)]
    row = 0
    for index, tables in enumerate(event.rounds):
        for number, table in enumerate(tables, start=1):
            for entrant in table:
                row += 1
                ending = 0 if entrant != table[-1] else 1 if number < len(tables) else 2
                counted, text, to_fill = styles[ending]
                sheet.write_row(row, 0, [index + 1, number], counted)
                _write_text(sheet, row, 2, event.names[entrant], text)
                points = event.points.get((index, entrant))
                sheet.write(row, 3, None if points is None else float(points), to_fill)


def _write_text(sheet: Any, row: int, column: int, text: str, style: Any) -> None:
    if text.startswith("<r>"):  # which XlsxWriter would take for its own markup
        sheet.write_rich_string(row, column, text[0], text[1], text[2:], style)
    else:
        sheet.write_string(row, column, text, style)
