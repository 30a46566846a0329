"""Reads a file within its size limit, and decodes text however it was saved."""

import codecs
import os
import re
from collections.abc import Iterable
from pathlib import Path

from rsprint.errors import Where, cause_of
from rsprint.inputs.findings import Findings, closest, quoted
from rsprint.inputs.letters import plain_text
from rsprint.inputs.sources import Source
from rsprint.messages import Listing, Message

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x84\x86-\x9f\ud800-\udfff\ufffe\uffff]")
_UTF8_LETTER = re.compile(rb"[\xc3-\xc5\xd0\xd1][\x80-\xbf]|^\xef\xbb\xbf")


def path_from(text: str, where: Where) -> Path:
    """The file that `text` names. Either slash will do, so that settings travel."""
    return where.folder / os.path.expanduser(text.replace("\\", "/").replace("\0", ""))


def as_stored(path: Path, files: Source) -> Path:
    """The path itself if it exists, or else one that looks the same: ü may be stored as u and ¨."""
    if files.exists(path):
        return path
    found = Path()
    for part in path.parts:
        names, look = files.names_in(found) or [], plain_text(part).strip()
        alike = (name for name in names if plain_text(name).strip() == look)
        found /= part if part in names else next(alike, part)
    return found


def read_bytes(path: Path, limit: int, asked: Where, findings: Findings) -> bytes | None:
    path = as_stored(path, findings.files)
    findings.opened.add(path)
    if findings.files.names_in(path) is not None:
        findings.fault(asked, Message("{path} is a folder: name a file in it", path=path))
        return None
    try:
        data = findings.files.read(path, limit + 1)
    except (FileNotFoundError, NotADirectoryError):
        advice = _near(path, asked, findings.files)
        findings.fault(
            asked, Message("there is no file {path}: {advice}", path=path, advice=advice)
        )
        return None
    except OSError as error:
        name, cause = quoted(str(path)), cause_of(error)
        findings.fault(asked, Message("cannot read {name}: {cause}", name=name, cause=cause))
        return None
    if len(data) > limit:
        message = Message(
            "{path} is larger than the limit of {most:,} kB", path=path, most=limit // 1000
        )
        findings.fault(asked, message)
        return None
    return data


def _near(path: Path, asked: Where, files: Source) -> Message:
    """Suggests a path as it would have to be written where this one was."""
    inside = path.is_relative_to(asked.folder)
    folder = path.parent.relative_to(asked.folder) if inside else path.parent
    if name := closest(path.name, files.names_in(path.parent) or ()):
        return Message("did you mean {name}?", name=f"'{folder / name}'")
    return Message("check its name and its folder")


def decode(data: bytes, file: Where, findings: Findings, *, notes_guess: bool = True) -> str | None:
    encoding = _encoding(data)
    try:
        text = re.sub("[\ufeff\x1a]", "", re.sub("\r\n?", "\n", data.decode(encoding)))
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        message = Message(
            "this line mixes encodings or is not text: retype it, and save the file as UTF-8"
        )
        findings.fault(file._replace(line=line), message)
        return None
    if control := _CONTROL.search(text):
        line = text.count("\n", 0, control.start()) + 1
        message = Message(
            "control character U+{code:04X}: save the file as plain UTF-8 text",
            code=ord(control[0]),
        )
        findings.fault(file._replace(line=line), message)
        return None
    if notes_guess and encoding_is_guessed(data):
        _note_guess(text, file, findings)
    return text


def _note_guess(text: str, file: Where, findings: Findings) -> None:
    """Other code pages use the same bytes for other letters, which only the writer can tell."""
    lines: dict[str, int] = {}
    for number, line in enumerate(text.split("\n"), start=1):
        for word in re.split(r"(?:^|\s)#\s", line)[0].split():
            if not word.isascii():
                lines.setdefault(word.strip("[]{},\"'"), number)
    if lines:
        findings.note(file._replace(line=min(lines.values())), guessed_encoding(lines))


def encoding_is_guessed(data: bytes) -> bool:
    return _encoding(data) == "cp1252"


def guessed_encoding(words: Iterable[str]) -> Message:
    return Message(
        "the encoding was guessed as Windows-1252, which gives {words}: "
        "if that is wrong, save the file as UTF-8",
        words=Listing(list(map(quoted, words)), 8),
    )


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
