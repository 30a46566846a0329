"""Reads the sheets of an xlsx or ods file, once it is known to stay small when unpacked."""

from collections.abc import Sequence
from io import BytesIO
from xml.parsers import expat
from zipfile import ZipFile

from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from rsprint import limits
from rsprint.errors import InputError, Where, refusal
from rsprint.inputs.lists.rows import Row, Sheet, tidy
from rsprint.inputs.lists.shown import Appearance, appearances, place_of
from rsprint.messages import Message

_TEXT_PARTS = (".xml", ".rels", "mimetype")


def workbook_sheets(data: bytes, file: Where) -> dict[str, Sheet]:
    try:
        copy = _measured(data, file)
        looks = appearances(ZipFile(copy))
        copy.seek(0)
        book = CalamineWorkbook.from_filelike(copy)
        return {
            tidy(sheet.name) or "?": _sheet(
                book.get_sheet_by_name(sheet.name).to_python(skip_empty_area=False),
                looks.get(sheet.name, Appearance([], [], {})),
                is_hidden=sheet.visible != SheetVisibleEnum.Visible,
            )
            for sheet in book.sheets_metadata
            if sheet.typ == SheetTypeEnum.WorkSheet
        }
    except (InputError, KeyboardInterrupt):
        raise
    except BaseException:  # damage gives errors of any type, and Rust's panics are no Exception
        message = Message(
            "cannot read this workbook: save it again as xlsx or ods, without a password"
        )
        raise refusal(file, message) from None


def _sheet(grid: Sequence[Sequence[object]], look: Appearance, *, is_hidden: bool) -> Sheet:
    rows = (Row(line, list(map(_as_text, cells))) for line, cells in enumerate(grid, 1))
    every = [row for row in rows if row.filled]
    hidden_rows = _within(look.hidden_rows, len(grid) + 1)
    hidden_columns = _within(look.hidden_columns, len(grid[0]) if grid else 0)
    shown = []
    for line, cells in (row for row in every if row.line not in hidden_rows):
        seen = [
            "" if column in hidden_columns else tidy(look.texts.get((line, column), "")) or cell
            for column, cell in enumerate(cells)
        ]
        if any(seen):
            shown.append(Row(line, seen))
    return Sheet(every, shown, is_hidden)


def _within(spans: Sequence[range], end: int) -> set[int]:
    return {each for span in spans for each in range(max(0, span.start), min(span.stop, end))}


def _as_text(value: object) -> str:
    return f"{value:.15g}" if isinstance(value, float) else tidy(str(value))


def _measured(data: bytes, file: Where) -> BytesIO:
    """A copy that holds only what was measured, whatever sizes the original claims."""
    copy, extent = BytesIO(), _Extent(file)
    with ZipFile(BytesIO(data)) as packed, ZipFile(copy, "w") as plain:
        if sum(part.file_size for part in packed.infolist()) > limits.LIST_UNPACKED_BYTES:
            message = Message(
                "unpacked, this is larger than the limit of {most} MB: "
                "copy the names into a new file",
                most=limits.LIST_UNPACKED_BYTES // 10**6,
            )
            raise refusal(file, message)
        for part in {part.filename: part for part in packed.infolist()}.values():
            if part.filename.endswith(_TEXT_PARTS):
                with packed.open(part) as stream:
                    content = stream.read(part.file_size)
                if content and part.filename != "mimetype":
                    extent.measure(content)
                plain.writestr(part.filename, content)
    copy.seek(0)
    return copy


class _Extent:
    """Counts the cells from each sheet's corner to its last value, as all of them take memory."""

    def __init__(self, file: Where) -> None:
        self._file = file
        self._earlier_cells = self._height = self._width = 0
        self._row = self._column = 0  # the last that the open row and cell cover
        self._repeats = self._rows_repeated = 1
        self._values = self._letters = self._longest = 0

    def measure(self, xml: bytes) -> None:
        parser = expat.ParserCreate()
        parser.StartElementHandler = self._element
        parser.CharacterDataHandler = lambda text: self._add_letters(len(text))
        parser.EntityDeclHandler = lambda *_: self._refuse()
        parser.Parse(xml, True)

    def _element(self, tag: str, attributes: dict[str, str]) -> None:
        given = {key.rpartition(":")[2]: value for key, value in attributes.items()}
        match tag.rpartition(":")[2]:
            case "sheetData" | "table":
                self._earlier_cells += self._height * self._width
                self._height = self._width = self._row = 0
            case "row" | "table-row":
                self._rows_repeated = _count(given, "number-rows-repeated")
                self._row = int(given.get("r", self._row + self._rows_repeated))
                self._column = 0
            case "c" | "table-cell" | "covered-table-cell":
                self._cell(given)
            case "v" | "is" | "f":
                self._value()
            case "si":
                self._letters = 0
            case "s":
                self._add_letters(_count(given, "c"))
            case "sst" if _count(given, "uniqueCount") > limits.LIST_CELLS:
                self._refuse()

    def _cell(self, given: dict[str, str]) -> None:
        self._repeats, self._letters = _count(given, "number-columns-repeated"), 0
        self._column += self._repeats
        if place := place_of(given.get("r", "")):
            self._row, self._column = place[0], place[1] + 1
        if any("value" in key or key == "formula" for key in given):
            self._value()
            self._add_letters(len(given.get("string-value", "")))

    def _value(self) -> None:
        self._values += self._repeats * self._rows_repeated
        self._height, self._width = max(self._height, self._row), max(self._width, self._column)
        if self._earlier_cells + self._height * self._width > limits.LIST_CELLS:
            self._refuse()

    def _add_letters(self, count: int) -> None:
        """Any cell may repeat the longest text."""
        self._letters += count
        self._longest = max(self._longest, self._letters)
        if self._longest * max(1, self._values) > limits.LIST_LETTERS:
            message = Message(
                "this workbook's cells could hold far more text than a list needs: "
                "copy the names into a new file"
            )
            raise refusal(self._file, message)

    def _refuse(self) -> None:
        message = Message(
            "the sheets span more than the limit of {most:,} cells: copy the names into a new file",
            most=limits.LIST_CELLS,
        )
        raise refusal(self._file, message)


def _count(attributes: dict[str, str], key: str) -> int:
    return max(1, int(attributes.get(key, 1)))
