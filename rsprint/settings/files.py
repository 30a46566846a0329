"""Reads a file within its size limit, and decodes text however it was saved."""

import codecs
import os
import re
import unicodedata
from pathlib import Path

from rsprint.errors import Where
from rsprint.settings.findings import Findings, quoted, suggestion

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_PLAINER = {
    **dict.fromkeys(map(ord, "\u00a0\u2007\u2009\u202f"), " "),
    **dict.fromkeys(map(ord, "\r\x85\u2028\u2029"), "\n"),
    **dict.fromkeys(map(ord, "\ufeff\u200b\u2060\u00ad\x1a"), None),
}
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_UTF8_LETTER = re.compile(rb"[\xc3-\xc5\xd0\xd1][\x80-\xbf]|^\xef\xbb\xbf")


def path_from(text: str, where: Where) -> Path:
    """The file that `text` names. Either slash will do, so that settings travel."""
    return where.folder / os.path.expanduser(text.replace("\\", "/").replace("\0", ""))


def read_bytes(path: Path, limit: int, asked: Where, findings: Findings) -> bytes | None:
    findings.opened.add(path)
    if findings.files.names_in(path) is not None:
        findings.fault(asked, f"{path} is a folder: name a file in it")
        return None
    try:
        data = findings.files.read(path, limit + 1)
    except (FileNotFoundError, NotADirectoryError):
        advice = suggestion(path.name, findings.files.names_in(path.parent) or ())
        advice = advice if advice.endswith("?") else "check its name and its folder"
        findings.fault(asked, f"there is no file {path}: {advice}")
        return None
    except OSError as error:
        findings.fault(asked, f"cannot read {quoted(str(path))}: {error.strerror}")
        return None
    if len(data) > limit:
        findings.fault(asked, f"{path} is larger than the limit of {limit // 1000:,} kB")
        return None
    return data


def decode(data: bytes, file: Where, findings: Findings) -> str | None:
    try:
        text = plain_text(data.decode(_encoding(data)))
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        message = "this line mixes encodings or is not text: retype it, and save the file as UTF-8"
        findings.fault(file._replace(line=line), message)
        return None
    if control := _CONTROL.search(text):
        line = text.count("\n", 0, control.start()) + 1
        message = f"control character U+{ord(control[0]):04X}: save the file as plain UTF-8 text"
        findings.fault(file._replace(line=line), message)
        return None
    return text


def plain_text(text: str) -> str:
    return unicodedata.normalize("NFC", text.replace("\r\n", "\n").translate(_PLAINER))


def _encoding(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    if data.count(0) * 4 > len(data):
        return "utf-16-be" if data[::2].count(0) > data[1::2].count(0) else "utf-16-le"
    try:
        data.decode("utf-8")
    except UnicodeDecodeError:
        # Part UTF-8 and part not: reading it as Windows-1252 would garble the rest unnoticed.
        return "utf-8" if _UTF8_LETTER.search(data) else "cp1252"
    return "utf-8"
