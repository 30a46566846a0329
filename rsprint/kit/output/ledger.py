"""Reads and writes the record of which files rsprint wrote, so that it deletes no others."""

import hashlib
import json
import re
from pathlib import Path

FOLDER = ".rsprint"
_FOLDERS = ("svg", "png", "cut", "models")
_ENDINGS = ("pdf", "svg", "png", "dxf", "3mf", "xlsx")
FOLDERS_IN_OUT = (FOLDER, *_FOLDERS)
_PACK = "pack"  # the one entry of a record that is no file: the name of the pack that wrote it
# A record that was edited, or came from elsewhere, must not reach outside the output folder.
_OWN_NAME = re.compile(
    rf"(({'|'.join(_FOLDERS)}|models/bambu-orca)/)?[a-z0-9][a-z0-9.-]*\.({'|'.join(_ENDINGS)})"
)

Ledger = dict[str, str]  # a file's name, and the digest of what was written


def ledger_name(part: str) -> str:
    return f"{FOLDER}/{part}.json"


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def ledger_bytes(ledger: Ledger, pack: str = "") -> bytes:
    return (
        json.dumps(ledger | ({_PACK: pack} if pack else {}), indent=1, sort_keys=True).encode()
        + b"\n"
    )


def read_ledger(out: Path, part: str) -> Ledger:
    """Return the names and hashes of the files that a part last wrote into the folder.

    The result is empty if the record is missing or damaged.
    """
    return {name: text for name, text in _entries(out, part).items() if _OWN_NAME.fullmatch(name)}


def recorded_pack(out: Path, part: str) -> str:
    """Return the pack that a part's files were last written for, or an empty text."""
    return _entries(out, part).get(_PACK, "")


def recorded_parts(out: Path) -> list[str]:
    """Return the parts that have written into this folder."""
    return sorted(path.stem for path in (out / FOLDER).glob("*.json"))


def _entries(out: Path, part: str) -> dict[str, str]:
    try:
        entries = json.loads((out / ledger_name(part)).read_bytes())
        return {name: str(value) for name, value in entries.items()}
    except (OSError, ValueError, AttributeError, RecursionError):
        return {}


def holds(path: Path, *digests: str | None) -> bool:
    return path.is_file() and not path.is_symlink() and digest(path.read_bytes()) in digests
