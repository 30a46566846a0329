"""A copy of the unsaved work, outside the project, so that it outlives the studio."""

import os
import shutil
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct, structs

from rsprint.kit.output.ledger import digest


class Unsaved(Struct):
    edits: dict[str, Any] = {}  # by key; None goes back to the default
    files: dict[str, bytes | None] = {}  # by name; None is deleted
    # What the disk had when each was first changed: a key's value, and a file's digest.
    values_before: dict[str, Any] = {}
    files_before: dict[str, str | None] = {}


class Journal:
    """One folder for each project. Each file is written once, under its digest."""

    def __init__(self, config: Path, journals: Path) -> None:
        self._folder = journals / digest(os.fsencode(config))[:16]
        self._index = self._folder / "work.json"
        self._digests: dict[bytes, str] = {}

    def read(self) -> Unsaved:
        """Empty if there is none, or it is damaged."""
        try:
            work = msgspec.json.decode(self._index.read_bytes(), type=Unsaved)
            files = {
                name: None if key is None else (self._folder / key.hex()).read_bytes()
                for name, key in work.files.items()
            }
        except (OSError, msgspec.DecodeError):
            return Unsaved()
        return structs.replace(work, files=files)

    def write(self, work: Unsaved) -> bool:
        """Tells whether the work is now safe."""
        if not (work.edits or work.files):
            shutil.rmtree(self._folder, ignore_errors=True)
            return True
        contents = (data for data in work.files.values() if data is not None)
        self._digests = {data: self._digests.get(data) or digest(data) for data in contents}
        files = {
            name: None if data is None else bytes.fromhex(self._digests[data])
            for name, data in work.files.items()
        }
        try:
            self._folder.mkdir(0o700, parents=True, exist_ok=True)
            for data, name in self._digests.items():
                if not (self._folder / name).exists():
                    self._put(self._folder / name, data)
            self._put(self._index, msgspec.json.encode(structs.replace(work, files=files)))
            for path in self._folder.iterdir():
                if path != self._index and path.name not in self._digests.values():
                    path.unlink()
        except OSError:
            return False
        return True

    def _put(self, path: Path, data: bytes) -> None:
        (partial := self._folder / "partial").write_bytes(data)
        partial.replace(path)
