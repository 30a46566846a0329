"""Reads a file within its size limit, and decodes its text."""

import math
import os
import re
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from rsprint.errors import Where, cause_of, input_error
from rsprint.inputs.findings import Findings, closest, quoted
from rsprint.inputs.letters import plain_text
from rsprint.inputs.sources import Source
from rsprint.messages import Listing, Message

_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x84\x86-\x9f\ud800-\udfff\ufffe\uffff]")


class Decoded(NamedTuple):
    text: str
    is_guessed: bool  # other code pages use the same bytes as Windows-1252 for other letters


def path_from(text: str, where: Where) -> Path:
    """Return the path that a setting names, relative to its file's folder.

    Both kinds of slash are accepted, so that settings work on every system.
    """
    return where.folder / os.path.expanduser(text.replace("\\", "/").replace("\0", ""))


def as_stored(path: Path, files: Source) -> Path:
    """Return the path as it is spelled on disk, allowing for other Unicode normalisations."""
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
    """Return advice for a missing file, suggesting a similar name from the same folder."""
    inside = path.is_relative_to(asked.folder)
    folder = path.parent.relative_to(asked.folder) if inside else path.parent
    if name := closest(path.name, files.names_in(path.parent) or ()):
        return Message("did you mean {name}?", name=f"'{folder / name}'")
    return Message("check its name and its folder")


def decode(data: bytes, file: Where) -> Decoded:
    """Decode a file's bytes to text with Unix line ends.

    Raises InputError if it is not text.
    """
    from charset_normalizer import from_bytes

    # The first of these that fits is right, however odd the text: a figure's shape is all signs.
    # So the library's guess at what looks like language is given one letter, and no limit.
    match = from_bytes(
        data,
        steps=1,
        chunk_size=1,
        threshold=math.inf,
        cp_isolation=["utf_8", "utf_16", "cp1252"],
        preemptive_behaviour=False,
    ).best()
    if match is None:
        message = Message("this is not a text file: save it as plain UTF-8 text")
        raise input_error(file.at_line(1), message)
    text = re.sub("[\ufeff\x1a]", "", re.sub("\r\n?", "\n", str(match)))
    if control := _CONTROL.search(text):
        message = Message(
            "control character U+{code:04X}: save the file as plain UTF-8 text",
            code=ord(control[0]),
        )
        raise input_error(file.at_line(text.count("\n", 0, control.start()) + 1), message)
    return Decoded(text, match.encoding == "cp1252")


def guessed_encoding(words: Iterable[str]) -> Message:
    """Return the note that the encoding was guessed, showing the words that it affects."""
    return Message(
        "the encoding was guessed as Windows-1252, which gives {words}: "
        "if that is wrong, save the file as UTF-8",
        words=Listing(list(map(quoted, words)), 8),
    )
