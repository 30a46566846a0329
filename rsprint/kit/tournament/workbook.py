"""Writes and recognises the tournament's workbook, into which the organiser types the points."""

import re
import zlib
from collections.abc import Sequence
from datetime import datetime
from io import BytesIO
from typing import Any, NamedTuple
from zipfile import BadZipFile, ZipFile

from rsprint import limits
from rsprint.inputs.bundled import bundled_languages
from rsprint.inputs.lists.record import FACTS, Entrant, Headings
from rsprint.seating.tables import Round
from rsprint.settings.files.language import Words, bundled_words
from rsprint.sheets.tournament.event import Event

WORKBOOK = "tournament.xlsx"
_COLUMNS = (
    "tournament_round_column",
    "tournament_table_column",
    "name",
    "tournament_points_column",
)
_ENTRANT_COLUMNS = (
    "name",
    "workbook_number",
    "workbook_has_left",
    "workbook_seated_as",
    "workbook_former_name",
)
_SHEETS = ("tournament_results", "tournament_entrants", "tournament_sheet")
_AUTHOR = "rsprint"
_FIXED_DATE = datetime(2000, 1, 1)  # so that the same input gives the same bytes
_LONGEST_SHEET_NAME = 31
_HEAD = {"bold": True, "bg_color": "#dcebf7", "bottom": 2}
_TEXT = {"num_format": "@"}
_TO_EDIT = {"bg_color": "#fff8dc"}
_TO_LEAVE = {"font_color": "#767676", "num_format": "@"}


class Tournament(NamedTuple):
    """The contents of a tournament's workbook: seating, points, entrants and settings."""

    event: Event
    entrants: Sequence[Entrant]  # one for each of the event's names
    planned: int  # the last round, or 0 if nobody has said
    seed: int | None
    checks: Sequence[str] | None = None  # of the seats that papers were made for, if not these


def check_of(tables: Round) -> str:
    """Return a checksum of a round's seating, for detecting edits made by hand."""
    return f"s{zlib.crc32(repr(list(filter(None, tables))).encode()):08x}"


def headings_in_any_language(words: Words) -> list[Headings]:
    """Return the workbook's headings in the given language, and then in each bundled one."""
    return list(map(_headings, (words, *map(bundled_words, bundled_languages()))))


def workbook_bytes(tournament: Tournament, words: Words) -> bytes:
    from xlsxwriter import Workbook

    file, headings = BytesIO(), _headings(words)
    with Workbook(file, {"in_memory": True}) as book:
        book.set_properties({"created": _FIXED_DATE, "author": _AUTHOR})
        _write_seats(tournament.event, headings, book)
        _write_entrants(tournament, headings, book)
        _write_facts(tournament, words, book.add_worksheet(headings.event), book)
    return file.getvalue()


def is_our_workbook(data: bytes) -> bool:
    """Return whether the bytes are one of rsprint's tournament workbooks, even if saved again."""
    if f">{_AUTHOR}<" in _part(data, "docProps/core.xml"):
        return True
    # Google Sheets keeps no author.
    sheets = set(
        re.findall(r'<(?:\w+:)?sheet [^>]*?name="([^"]*)"', _part(data, "xl/workbook.xml"))
    )
    languages = headings_in_any_language(bundled_words("en"))
    return any({each.seats, each.entrants} <= sheets for each in languages)


def is_as_written(data: bytes) -> bool:
    """Return whether rsprint wrote this workbook, and nobody has saved it since."""
    return f">{_FIXED_DATE.isoformat()}Z</dcterms:modified>" in _part(data, "docProps/core.xml")


def _part(data: bytes, name: str) -> str:
    try:
        with ZipFile(BytesIO(data)) as book, book.open(name) as part:
            return part.read(limits.FILE_BYTES).decode(errors="replace")
    except (BadZipFile, KeyError, EOFError, RuntimeError, zlib.error):
        return ""


def _headings(words: Words) -> Headings:
    columns, entrant_columns = (
        [" ".join(words(key).split()) for key in keys] for keys in (_COLUMNS, _ENTRANT_COLUMNS)
    )
    if not (_all_differ(columns) and _all_differ(entrant_columns)):
        return _headings(bundled_words("en"))  # these could not be read back
    # Spreadsheets forbid many signs in a sheet's name.
    allowed = ("".join(c for c in words(key) if c.isalnum() or c == " ") for key in _SHEETS)
    sheets = [name[:_LONGEST_SHEET_NAME].strip() for name in allowed]
    return Headings(columns, entrant_columns, *(sheets if _all_differ(sheets) else "123"))


def _all_differ(texts: Sequence[str]) -> bool:
    return len({text.casefold() for text in texts} - {""}) == len(texts)


def _headed_sheet(name: str, headings: Sequence[str], widths: Sequence[int], book: Any) -> Any:
    sheet, head = book.add_worksheet(name), book.add_format(_HEAD)
    for column, (heading, width) in enumerate(zip(headings, widths, strict=True)):
        _write_text(sheet, 0, column, heading, head)
        sheet.set_column(column, column, width)
    sheet.freeze_panes(1, 0)
    return sheet


def _write_seats(event: Event, headings: Headings, book: Any) -> None:
    """Write a row for each seat. A thin line ends each table, and a thick one each round."""
    sheet = _headed_sheet(headings.seats, headings.columns, (9, 9, 34, 11), book)
    kinds = ({"align": "center"}, _TEXT, _TO_EDIT)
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


def _write_entrants(tournament: Tournament, headings: Headings, book: Any) -> None:
    sheet = _headed_sheet(headings.entrants, headings.entrant_columns, (34, 9, 12, 34, 34), book)
    to_edit, to_leave = book.add_format(_TEXT | _TO_EDIT), book.add_format(_TO_LEAVE)
    sheet.set_column(0, 0, 34, book.add_format(_TEXT))  # so that a latecomer "007" stays that
    centred = book.add_format({"align": "center"})
    still_there = {each for table in tournament.event.rounds[-1] for each in table}
    for row, entrant in enumerate(tournament.entrants, start=1):
        _write_text(sheet, row, 0, entrant.name, to_edit)
        sheet.write_number(row, 1, entrant.number, centred)
        _write_text(sheet, row, 2, "" if row - 1 in still_there else "x", to_edit)
        _write_text(sheet, row, 3, entrant.name, to_leave)
        _write_text(sheet, row, 4, entrant.former_name, to_leave)


def _write_facts(tournament: Tournament, words: Words, sheet: Any, book: Any) -> None:
    event, checks = tournament.event, tournament.checks
    if checks is None:
        numbers = [entrant.number for entrant in tournament.entrants]
        checks = [check_of([[numbers[e] for e in table] for table in own]) for own in event.rounds]
    values = {
        "title": event.title,
        "rounds": tournament.planned or "",
        "table_size": event.table_size or "",
        "language": words.code,
        "seed": "" if tournament.seed is None else tournament.seed,
        "reseated": " ".join(str(index + 1) for index in sorted(event.reseated)),
        "check": " ".join(checks),
    }
    label, to_leave = book.add_format({"bold": True}), book.add_format(_TO_LEAVE)
    to_edit = book.add_format(_TEXT | _TO_EDIT)
    sheet.set_column(0, 1, 34)
    for row, key in enumerate(FACTS):
        word = "tournament_table_size" if key == "table_size" else f"workbook_{key}"
        _write_text(sheet, row, 0, words(word), label)
        is_ours = key in ("reseated", "check")
        _write_text(sheet, row, 1, str(values[key]), to_leave if is_ours else to_edit)
        _write_text(sheet, row, 2, key, to_leave)
    sheet.ignore_errors({"number_stored_as_text": f"B1:B{len(FACTS)}"})


def _write_text(sheet: Any, row: int, column: int, text: str, style: Any) -> None:
    if not text:
        sheet.write_blank(row, column, None, style)
    elif text.startswith("<r>"):  # which XlsxWriter would take for its own markup
        sheet.write_rich_string(row, column, text[0], text[1], text[2:], style)
    else:
        sheet.write_string(row, column, text, style)
