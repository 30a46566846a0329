"""Reads a workbook's formatting: hidden, struck-out and bold cells, and number formats.

Calamine gives the values alone, so this looks into the workbook's own XML.
"""

import posixpath
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import product
from typing import NamedTuple
from xml.etree.ElementTree import Element, fromstring
from zipfile import ZipFile

# A piece of a number format: quoted text, an escaped sign, the whole number, or a single sign.
_FORMAT_PIECE = re.compile(r'"([^"]*)"|\\(.)|(General|\.0+|[0#])|([-+/ ():$€])')
_WHOLE = re.compile(r"(\d+)(\.0*)?", re.ASCII)


Place = tuple[int, int]  # the row from 1, and the column from 0


@dataclass
class Appearance:
    """One sheet's formatting: hidden rows and columns, struck and bold cells, and shown texts."""

    hidden_rows: list[range] = field(default_factory=list)
    hidden_columns: list[range] = field(default_factory=list)
    texts: dict[Place, str] = field(default_factory=dict)  # of numbers
    failed: dict[Place, str] = field(default_factory=dict)  # formulas without a value
    struck: set[Place] = field(default_factory=set)
    bold: set[Place] = field(default_factory=set)

    def add(self, place: Place, style: "_Style") -> None:
        if style.is_struck:
            self.struck.add(place)
        if style.is_bold:
            self.bold.add(place)


class _Style(NamedTuple):
    number_format: str = ""  # the built-in ones pad nothing, and are left empty
    is_struck: bool = False
    is_bold: bool = False


def appearances(book: ZipFile) -> dict[str, Appearance]:
    """Return each sheet's appearance, by its name."""
    if "content.xml" in book.namelist():
        content = fromstring(book.read("content.xml"))
        tables, named = content.iterfind(".//{*}spreadsheet/{*}table"), _ods_styles(content)
        return {_attribute(table, "name"): _of_ods(table, named) for table in tables}
    styles = _xlsx_styles(book)
    texts = _part(book, "xl/sharedStrings.xml")
    struck_texts = {str(index) for index, text in enumerate(texts) if _has_struck_part(text)}
    return {name: _of_xlsx(_part(book, part), styles, struck_texts) for name, part in _sheets(book)}


def place_of(reference: str) -> tuple[int, int] | None:
    """Parse a cell reference such as B7 into its row (from 1) and column (from 0), or None."""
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


def _part(book: ZipFile, name: str) -> Element:
    return fromstring(book.read(name)) if name in book.namelist() else Element("missing")


def _is_on(font: Element, feature: str) -> bool:
    found = font.find("{*}" + feature)
    return found is not None and found.get("val") not in ("0", "false")


def _has_struck_part(text: Element) -> bool:
    return any(_is_on(font, "strike") for font in text.iterfind(".//{*}rPr"))


def _xlsx_styles(book: ZipFile) -> dict[str, _Style]:
    """Return the cell styles by their numbers."""
    styles = _part(book, "xl/styles.xml")
    codes = {f.get("numFmtId"): f.get("formatCode", "") for f in styles.iterfind("{*}numFmts/*")}
    fonts = {str(index): font for index, font in enumerate(styles.iterfind("{*}fonts/*"))}
    found = {}
    for index, style in enumerate(styles.iterfind("{*}cellXfs/*")):
        font = fonts.get(style.get("fontId", ""), Element("font"))
        code = codes.get(style.get("numFmtId"), "")
        found[str(index)] = _Style(code, _is_on(font, "strike"), _is_on(font, "b"))
    return found


def _of_xlsx(sheet: Element, styles: dict[str, _Style], struck_texts: set[str]) -> Appearance:
    look, line = Appearance(), 0
    for columns in sheet.iterfind("{*}cols/*"):
        if columns.get("hidden") in ("1", "true"):
            first, last = int(columns.get("min", 1)), int(columns.get("max", 0))
            look.hidden_columns.append(range(first - 1, last))
    for row in sheet.iterfind("{*}sheetData/*"):
        line, column = int(row.get("r", line + 1)), -1
        if row.get("hidden") in ("1", "true") or float(row.get("ht", 1)) == 0:
            look.hidden_rows.append(range(line, line + 1))
        for cell in row:
            place = place_of(cell.get("r", "")) or (line, column + 1)
            column, kind, value = place[1], cell.get("t", "n"), cell.findtext("{*}v") or ""
            style = styles.get(cell.get("s") or "0", _Style())
            look.add(place, style)
            if (kind == "s" and value in struck_texts) or _has_struck_part(cell):
                look.struck.add(place)
            # Google Sheets writes a whole number as 7.0.
            if style.number_format and kind == "n" and (whole := _WHOLE.fullmatch(value)):
                look.texts[place] = _formatted(whole[1], style.number_format)
            # Only a formula that gives text can rightly give nothing.
            if not value and kind != "str" and (formula := cell.find("{*}f")) is not None:
                look.failed[place] = f"={formula.text or ''}"
    return look


def _formatted(digits: str, code: str) -> str:
    """Format a whole number with a spreadsheet's number format, or return "" if it cannot."""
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


def _ods_styles(content: Element) -> dict[str, _Style]:
    """Return the styles of cells and of parts of their texts, by their names."""
    return {
        _attribute(style, "name"): _Style(
            is_struck=_attribute(text, "text-line-through-style", "none") != "none",
            is_bold=_attribute(text, "font-weight") == "bold",
        )
        for style in content.iterfind(".//{*}style")
        for text in style.iterfind("{*}text-properties")
    }


def _of_ods(table: Element, styles: dict[str, _Style]) -> Appearance:
    look = Appearance()
    for columns, element in _spans(table.findall(".//{*}table-column"), "columns", 0):
        if _attribute(element, "visibility", "visible") != "visible":
            look.hidden_columns.append(columns)
    for lines, row in _spans(table.findall(".//{*}table-row"), "rows", 1):
        if _attribute(row, "visibility", "visible") != "visible":
            look.hidden_rows.append(lines)
        for columns, cell in _spans(list(row), "columns", 0):
            shown = "".join(text for each in cell.iterfind("{*}p") for text in each.itertext())
            kinds = {value for key, value in cell.items() if key.endswith("value-type")}
            if not kinds and not _attribute(cell, "formula"):
                continue  # it may be repeated to the end of the sheet
            own = [styles.get(_attribute(each, "style-name"), _Style()) for each in cell.iter()]
            for place in product(lines, columns):
                for style in own:
                    look.add(place, style)
                if "error" in kinds or not kinds:
                    look.failed[place] = shown or _attribute(cell, "formula").removeprefix("of:")
                elif shown and "float" in kinds:
                    look.texts[place] = shown
    return look


def _spans(elements: list[Element], what: str, start: int) -> Iterator[tuple[range, Element]]:
    for element in elements:
        count = max(1, int(_attribute(element, f"number-{what}-repeated", "1")))
        yield range(start, start + count), element
        start += count
