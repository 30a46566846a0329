"""Opens a list file of any format as sheets of rows."""

from collections.abc import Callable
from typing import NamedTuple

from rsprint import limits
from rsprint.errors import Where
from rsprint.inputs.files import decode, path_from, read_bytes
from rsprint.inputs.findings import Findings, quoted
from rsprint.inputs.lists.formats import XLS_MARK, ZIP_MARK, unreadable_workbook
from rsprint.inputs.lists.rows import Sheet, text_rows
from rsprint.inputs.typed import Typed
from rsprint.messages import Message


class ListFile(NamedTuple):
    where: Where
    data: bytes
    sheets: dict[str, Sheet]  # a text file's one sheet has no name
    encoding_is_guessed: bool = False

    @property
    def is_text(self) -> bool:
        return "" in self.sheets

    def place_of(self, sheet: str) -> Where:
        """Return a location that names this file and one of its sheets, for messages."""
        source = Message("{file}, sheet {name}", file=self.where.source, name=quoted(sheet))
        return self.where._replace(source=source) if sheet else self.where


def open_list(
    reference: Typed, is_heading: Callable[[str], bool], findings: Findings
) -> ListFile | None:
    """Open a text or workbook file as sheets of rows, or record an error and return None.

    `is_heading` helps to detect a text file's separator.
    """
    path = path_from(reference, reference.where)
    file = reference.where.named_file(path)
    packed = path.suffix.lower() in (".xlsx", ".xlsm", ".xls", ".ods")
    limit = limits.LIST_PACKED_BYTES if packed else limits.LIST_TEXT_BYTES
    data = read_bytes(path, limit, reference.where, findings)
    if data is None:
        return None
    # School systems also export text under the ending xls.
    if data.startswith((ZIP_MARK, XLS_MARK)) or (packed and path.suffix.lower() != ".xls"):
        from rsprint.inputs.lists.workbook import workbook_sheets

        return ListFile(file, data, workbook_sheets(data, file))
    text, is_guessed = decode(data[: limits.LIST_TEXT_BYTES + 1], file)
    if packed and (len(data) > limits.LIST_TEXT_BYTES or text.lstrip().startswith("<")):
        raise unreadable_workbook(file)
    rows = text_rows(text, file, is_heading)
    return ListFile(file, data, {"": Sheet(rows, rows)}, is_guessed)
