"""Opens a list's file, whatever its format, as sheets of rows."""

from collections.abc import Callable
from typing import NamedTuple

from rsprint import limits
from rsprint.errors import Where
from rsprint.inputs.files import decode, encoding_is_guessed, path_from, read_bytes
from rsprint.inputs.findings import Findings
from rsprint.inputs.lists.rows import Row, Sheet, text_rows
from rsprint.inputs.typed import Typed


class ListFile(NamedTuple):
    where: Where
    data: bytes
    sheets: dict[str, Sheet]  # a text file's one sheet has no name

    @property
    def is_text(self) -> bool:
        return "" in self.sheets

    @property
    def encoding_is_guessed(self) -> bool:
        return self.is_text and encoding_is_guessed(self.data)


def open_list(
    reference: Typed, is_heading: Callable[[str], bool], findings: Findings
) -> ListFile | None:
    """None if it cannot be read; `findings` then says why. A heading shows a text's separator."""
    path = path_from(reference, reference.where)
    file = reference.where.named_file(path)
    packed = path.suffix.lower() in (".xlsx", ".ods")
    limit = limits.LIST_PACKED_BYTES if packed else limits.LIST_TEXT_BYTES
    data = read_bytes(path, limit, reference.where, findings)
    if data is None:
        return None
    if packed or data.startswith(b"PK\x03\x04"):
        from rsprint.inputs.lists.workbook import workbook_sheets

        return ListFile(file, data, workbook_sheets(data, file))
    text = decode(data, file, findings, notes_guess=False)
    if text is None:
        return None
    rows: list[Row] = text_rows(text, file, is_heading)
    return ListFile(file, data, {"": Sheet(rows, rows)})
