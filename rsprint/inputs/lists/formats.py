"""The first bytes by which a workbook is known, and the error for one that cannot be read."""

from rsprint.errors import InputError, Where, input_error
from rsprint.messages import Message

ZIP_MARK, XLS_MARK = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"


def unreadable_workbook(file: Where) -> InputError:
    message = Message("cannot read this workbook: save it again as xlsx or ods, without a password")
    return input_error(file, message)
