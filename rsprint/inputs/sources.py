"""The file sources that all input is read through: the disk, or files given in memory."""

import errno
import os
from collections.abc import Mapping
from pathlib import Path
from typing import Protocol

from rsprint.inputs.bundled import is_bundled
from rsprint.messages import Message

Stamp = tuple[int, int, int] | None


class Source(Protocol):
    def exists(self, path: Path) -> bool: ...

    def names_in(self, folder: Path) -> list[str] | None:
        """Return the sorted names in a folder, or None if it is not a readable folder."""

    def read(self, path: Path, most: int) -> bytes:
        """Return up to `most` bytes from the start of a file.

        Raises OSError if it cannot be read.
        """


def stamp(path: Path) -> Stamp:
    """Return a file's time, size and inode for detecting changes, or None if it is missing."""
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    return status.st_mtime_ns, status.st_size, status.st_ino


class Disk:
    def __init__(self) -> None:
        self.seen: dict[Path, Stamp] = {}  # every file that was looked for, as it then was

    def exists(self, path: Path) -> bool:
        self.seen.setdefault(path, stamp(path))
        return os.path.lexists(path)

    def names_in(self, folder: Path) -> list[str] | None:
        try:
            return sorted(os.listdir(folder))
        except OSError:
            return None

    def read(self, path: Path, most: int) -> bytes:
        self.seen.setdefault(path, stamp(path))
        with path.open("rb") as file:
            return file.read(most)


class Uploads:
    """A source of files held in memory.

    From the disk it reads only the bundled files.
    """

    def __init__(self, files: Mapping[str, bytes]) -> None:
        self._files = {_normal(Path(name)): data for name, data in files.items()}

    def exists(self, path: Path) -> bool:
        return _normal(path) in self._files or self.names_in(path) is not None

    def names_in(self, folder: Path) -> list[str] | None:
        folder = _normal(folder)
        inside = (path.relative_to(folder) for path in self._files if folder in path.parents)
        return sorted({path.parts[0] for path in inside}) or None

    def read(self, path: Path, most: int) -> bytes:
        if is_bundled(path):
            return Disk().read(path, most)
        if _normal(path) not in self._files:
            raise FileNotFoundError(
                errno.ENOENT, Message("it is not among the files that were passed in")
            )
        return self._files[_normal(path)][:most]


def _normal(path: Path) -> Path:
    return Path(os.path.normpath(path))
