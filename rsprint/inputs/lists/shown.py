"""What a spreadsheet shows of its values: which rows and columns are hidden, and how numbers read.

Calamine gives the values alone, so this looks into the workbook's own XML.
"""

import posixpath
import re
from collections.abc import Iterator
from typing import NamedTuple
from xml.etree.ElementTree import Element, fromstring
from zipfile import ZipFile

# A piece of a number format: quoted text, an escaped sign, the whole number, or a single sign.
_FORMAT_PIECE = re.compile(r'"([^"]*)"|\\(.)|(General|\.0+|[0#])|([-+/ ():$€])')


class Appearance(NamedTuple):
    """Rows count from 1, and columns from 0."""

    hidden_rows: list[range]
    hidden_columns: list[range]
    texts: dict[tuple[int, int], str]  # of numbers, by row and column


def appearances(book: ZipFile) -> dict[str, Appearance]:
    """Each sheet's, by its name."""
    if "content.xml" in book.namelist():
        tables = fromstring(book.read("content.xml")).iterfind(".//{*}spreadsheet/{*}table")
        return {_attribute(table, "name"): _of_ods(table) for table in tables}
    formats = _number_formats(book)
    return {name: _of_xlsx(fromstring(book.read(part)), formats) for name, part in _sheets(book)}


def place_of(reference: str) -> tuple[int, int] | None:
    """The row and the column of a cell such as B7."""
    if place := re.fullmatch(r"([A-Z]+)(\d+)", reference.upper()):
        letters = place[1][::-1][:9]
        return int(place[2]), sum((ord(c) - 64) * 26**i for i, c in enumerate(letters)) - 1
    return None


def _attribute(element: Element, name: str, otherwise: str = "") -> str:
    values = (value for key, value in element.items() if key.rpartition("}")[2] == name)
    return next(values, otherwise)


def _sheets(book: ZipFile) -> Iterator[tuple[str, str]]:
    links = fromstring(book.read("xl/_rels/workbook.xml.rels"))
    targets = {link.get("Id"): link.get("Target", "") for link in links}
    for sheet in fromstring(book.read("xl/workbook.xml")).iterfind(".//{*}sheet"):
        part = posixpath.normpath(posixpath.join("/xl", targets[_attribute(sheet, "id")]))[1:]
        if part in book.namelist():
            yield sheet.get("name", ""), part


def _number_formats(book: ZipFile) -> list[str]:
    """The format of each cell style. The built-in ones pad nothing, and are left empty."""
    if "xl/styles.xml" not in book.namelist():
        return []
    styles = fromstring(book.read("xl/styles.xml"))
    codes = {f.get("numFmtId"): f.get("formatCode", "") for f in styles.iterfind("{*}numFmts/*")}
    return [codes.get(style.get("numFmtId"), "") for style in styles.iterfind("{*}cellXfs/*")]


def _of_xlsx(sheet: Element, formats: list[str]) -> Appearance:
    look, line = Appearance([], [], {}), 0
    for columns in sheet.iterfind("{*}cols/*"):
        if columns.get("hidden") in ("1", "true"):
            first, last = int(columns.get("min", 1)), int(columns.get("max", 0))
            look.hidden_columns.append(range(first - 1, last))
    for row in sheet.iterfind("{*}sheetData/*"):
        line = int(row.get("r", line + 1))
        if row.get("hidden") in ("1", "true") or float(row.get("ht", 1)) == 0:
            look.hidden_rows.append(range(line, line + 1))
        for cell in row:
            style, value = int(cell.get("s", 0)), cell.findtext("{*}v") or ""
            code = formats[style] if style < len(formats) else ""
            place = place_of(cell.get("r", ""))
            if code and place and cell.get("t", "n") == "n" and value.isdecimal():
                look.texts[place] = _formatted(value, code)
    return look


def _formatted(digits: str, code: str) -> str:
    """A whole number in a format of digits and text. Empty for any other, such as a date's."""
    code = code.partition(";")[0]
    if _FORMAT_PIECE.sub("", code):
        return ""
    pieces, shown = _FORMAT_PIECE.findall(code), ""
    places = sum(mark in ("0", "#", "General") for _, _, mark, _ in pieces)
    for quoted, escaped, mark, sign in reversed(pieces):
        if mark in ("0", "#", "General"):
            places -= 1
            cut = -1 if places else 0  # the first place takes all the digits that are left
            mark, digits = digits[cut:] or ("0" if mark == "0" else ""), digits[:cut]
        shown = quoted + escaped + mark + sign + shown
    return shown


def _of_ods(table: Element) -> Appearance:
    look = Appearance([], [], {})
    for columns, element in _spans(table.findall(".//{*}table-column"), "columns", 0):
        if _attribute(element, "visibility", "visible") != "visible":
            look.hidden_columns.append(columns)
    for lines, row in _spans(table.findall(".//{*}table-row"), "rows", 1):
        if _attribute(row, "visibility", "visible") != "visible":
            look.hidden_rows.append(lines)
        for columns, cell in _spans(list(row), "columns", 0):
            shown = "".join(text for each in cell.iterfind("{*}p") for text in each.itertext())
            if shown and _attribute(cell, "value-type") == "float":
                look.texts.update({(line, column): shown for line in lines for column in columns})
    return look


def _spans(elements: list[Element], what: str, start: int) -> Iterator[tuple[range, Element]]:
    for element in elements:
        count = max(1, int(_attribute(element, f"number-{what}-repeated", "1")))
        yield range(start, start + count), element
        start += count
