"""Stores unsaved work outside the project's folder, so that it survives a restart."""

import os
import shutil
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import msgspec
from msgspec import Struct, structs

from rsprint.kit.output.ledger import digest
from rsprint.kit.output.swap import lock

_MOST_STUDIOS = 9
_FORMAT = 2


class Unsaved(Struct):
    files: dict[str, bytes | None] = {}  # by name; None is deleted
    # What the disk had when each was first changed: its digest, and a settings file whole.
    files_before: dict[str, str | None] = {}
    settings_before: dict[str, bytes] = {}
    format: int = _FORMAT


class _Memory(Struct):
    entries: dict[str, str]
    format: int = _FORMAT


class Journal:
    """Reads and writes one project's unsaved work, storing each file under its hash."""

    def __init__(self, config: Path, journals: Path) -> None:
        self._folder = journals / _name_for(config)
        self._memory = self._folder.with_suffix(".json")
        self._index = self._folder / "work.json"
        self._digests: dict[bytes, str] = {}

    def read(self) -> Unsaved:
        """Return the stored unsaved work, which is empty if the journal is missing or damaged."""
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
        """Store the unsaved work, and return whether that succeeded."""
        if not work.files:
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

    def read_memory(self) -> dict[str, str]:
        try:
            return msgspec.json.decode(self._memory.read_bytes(), type=_Memory).entries
        except (OSError, msgspec.DecodeError):
            return {}

    def read_unparsed(self) -> tuple[bytes, bytes]:
        """Return the bytes of the journal's index and of the memory file, for converting them."""
        return _bytes_of(self._index), _bytes_of(self._memory)

    def write_memory(self, memory: dict[str, str]) -> None:
        """Store the page's unfinished work, or delete its file if there is none."""
        with suppress(OSError):
            self._memory.parent.mkdir(0o700, parents=True, exist_ok=True)
            if memory:
                self._put(self._memory, msgspec.json.encode(_Memory(memory)))
            else:
                self._memory.unlink()

    def _put(self, path: Path, data: bytes) -> None:
        (partial := path.with_suffix(".partial")).write_bytes(data)
        partial.replace(path)


def _bytes_of(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError:
        return b""


@contextmanager
def claimed(config: Path, journals: Path) -> Iterator[Path]:
    """Lock and yield a journal folder that no other studio on this project is using.

    A folder that holds unsaved work is preferred.
    """
    name = _name_for(Path(os.path.realpath(config)))
    folders = [journals, *(journals / f"studio-{number}" for number in range(2, _MOST_STUDIOS + 1))]
    with ExitStack() as held:
        for folder in sorted(folders, key=lambda folder: not os.path.isdir(folder / name)):
            with suppress(OSError):
                folder.mkdir(0o700, parents=True, exist_ok=True)
                (claim := folder / f"{name}.claim").mkdir(exist_ok=True)
                held.callback(os.close, lock(claim, wait=False))
                break
        yield folder


def _name_for(config: Path) -> str:
    return digest(os.fsencode(config))[:16]
