"""Reads the sheets of a workbook, after checking that it is not too large when unpacked."""

from collections.abc import Mapping, Sequence
from io import BytesIO
from xml.parsers import expat
from zipfile import ZipFile

from python_calamine import CalamineWorkbook, CellError, SheetTypeEnum, SheetVisibleEnum

from rsprint import limits
from rsprint.errors import InputError, Where, input_error
from rsprint.inputs.lists.formats import XLS_MARK, unreadable_workbook
from rsprint.inputs.lists.rows import Row, Sheet, tidy
from rsprint.inputs.lists.shown import Appearance, appearances, place_of
from rsprint.messages import Message

_TEXT_PARTS = (".xml", ".rels", "mimetype")


def workbook_sheets(data: bytes, file: Where) -> dict[str, Sheet]:
    """Return a workbook's sheets by their names. Raises InputError if it cannot be read."""
    try:
        is_packed = not data.startswith(XLS_MARK)
        copy = _measured(data, file) if is_packed else BytesIO(data)
        looks = appearances(ZipFile(copy)) if is_packed else {}
        copy.seek(0)
        book = CalamineWorkbook.from_filelike(copy)
        return {
            tidy(sheet.name) or "?": _sheet(
                _grid(book, sheet.name, file),
                looks.get(sheet.name) or Appearance(),
                is_hidden=sheet.visible != SheetVisibleEnum.Visible,
            )
            for sheet in book.sheets_metadata
            if sheet.typ == SheetTypeEnum.WorkSheet
        }
    except (InputError, KeyboardInterrupt):
        raise
    except BaseException:  # damage gives errors of any type, and Rust's panics are no Exception
        raise unreadable_workbook(file) from None


def _grid(book: CalamineWorkbook, name: str, file: Where) -> Sequence[Sequence[object]]:
    sheet = book.get_sheet_by_name(name, load_merged_cells=False)
    last_row, last_column = sheet.end or (0, 0)
    if (last_row + 1) * (last_column + 1) > limits.LIST_CELLS:  # an xls file was not measured
        raise _too_many_cells(file)
    return sheet.to_python(skip_empty_area=False, preserve_errors=True)


def _sheet(grid: Sequence[Sequence[object]], look: Appearance, *, is_hidden: bool) -> Sheet:
    values = {line: dict(enumerate(cells)) for line, cells in enumerate(grid, 1)}
    for (line, column), formula in look.failed.items():
        values.setdefault(line, {})[column] = formula
    rows = (_row(line, values[line], look) for line in sorted(values))
    every = [row for row in rows if row.filled]
    hidden_rows = _within(look.hidden_rows, len(grid) + 1)
    hidden_columns = _within(look.hidden_columns, len(grid[0]) if grid else 0)
    shown = []
    for row in (row for row in every if row.line not in hidden_rows):
        seen = [
            "" if column in hidden_columns else tidy(look.texts.get((row.line, column), "")) or cell
            for column, cell in enumerate(row.cells)
        ]
        if any(seen):
            shown.append(row._replace(cells=seen))
    return Sheet(every, shown, is_hidden)


def _row(line: int, values: Mapping[int, object], look: Appearance) -> Row:
    cells = [_as_text(values.get(column, "")) for column in range(max(values, default=-1) + 1)]
    errors = (column for column, value in values.items() if isinstance(value, CellError))
    return Row(
        line,
        cells,
        struck=frozenset(column for column in values if (line, column) in look.struck),
        bold=frozenset(column for column in values if (line, column) in look.bold),
        broken=frozenset((*errors, *(each for each in values if (line, each) in look.failed))),
    )


def _within(spans: Sequence[range], end: int) -> set[int]:
    return {each for span in spans for each in range(max(0, span.start), min(span.stop, end))}


def _as_text(value: object) -> str:
    return f"{value:.15g}" if isinstance(value, float) else tidy(str(value))


def _measured(data: bytes, file: Where) -> BytesIO:
    """Check a zipped workbook against the size limits, and return a copy of the checked parts."""
    copy, extent = BytesIO(), _Extent(file)
    with ZipFile(BytesIO(data)) as packed, ZipFile(copy, "w") as plain:
        if sum(part.file_size for part in packed.infolist()) > limits.LIST_UNPACKED_BYTES:
            message = Message(
                "unpacked, this is larger than the limit of {most} MB: "
                "copy the names into a new file",
                most=limits.LIST_UNPACKED_BYTES // 10**6,
            )
            raise input_error(file, message)
        parts = {part.filename.replace("\\", "/"): part for part in packed.infolist()}
        for name, part in parts.items():
            if name.endswith(_TEXT_PARTS):
                with packed.open(part) as stream:
                    content = stream.read(part.file_size)
                if content and name != "mimetype":
                    extent.measure(content)
                plain.writestr(name, content)
    copy.seek(0)
    return copy


class _Extent:
    """Scans a workbook's XML, and raises InputError if its cells or texts exceed the limits."""

    def __init__(self, file: Where) -> None:
        self._file = file
        self._earlier_cells = self._height = self._width = 0
        self._row = self._column = 0  # the last that the open row and cell cover
        self._repeats = self._rows_repeated = 1
        self._texts = self._letters = self._longest = 0
        self._has_cells = False  # whether the part that is being read holds cells or their texts

    def measure(self, xml: bytes) -> None:
        parser, self._has_cells = expat.ParserCreate(), False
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
                self._letters, self._has_cells = 0, True
            case "s":
                self._add_letters(_count(given, "c"))
            case "sst" if _count(given, "uniqueCount") > limits.LIST_CELLS:
                self._refuse()

    def _cell(self, given: dict[str, str]) -> None:
        self._repeats, self._letters = _count(given, "number-columns-repeated"), 0
        self._column += self._repeats
        self._has_cells = True
        if given.get("t") == "s" or "value-type" in given:  # a shared text, or any cell of ods
            self._texts += self._repeats * self._rows_repeated
        if place := place_of(given.get("r", "")):
            self._row, self._column = place[0], place[1] + 1
        if any("value" in key or key == "formula" for key in given):
            self._value()
            self._add_letters(len(given.get("string-value", "")))

    def _value(self) -> None:
        self._height, self._width = max(self._height, self._row), max(self._width, self._column)
        if self._earlier_cells + self._height * self._width > limits.LIST_CELLS:
            self._refuse()

    def _add_letters(self, count: int) -> None:
        """Count a cell's letters, and raise InputError if the total could be too large."""
        self._letters += count if self._has_cells else 0
        self._longest = max(self._longest, self._letters)
        if self._longest * max(1, self._texts) > limits.LIST_LETTERS:
            message = Message(
                "this workbook's cells could hold far more text than a list needs: "
                "copy the names into a new file"
            )
            raise input_error(self._file, message)

    def _refuse(self) -> None:
        raise _too_many_cells(self._file)


def _too_many_cells(file: Where) -> InputError:
    message = Message(
        "the sheets span more than the limit of {most:,} cells: copy the names into a new file",
        most=limits.LIST_CELLS,
    )
    return input_error(file, message)


def _count(attributes: dict[str, str], key: str) -> int:
    return max(1, int(attributes.get(key, 1)))
