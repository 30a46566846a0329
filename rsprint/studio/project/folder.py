"""A read-only view of the project's folder, with the unsaved files laid over it."""

import errno
import os
from collections.abc import Mapping
from pathlib import Path

from rsprint.inputs.bundled import is_bundled
from rsprint.inputs.sources import Disk, Uploads
from rsprint.messages import Message


class Folder:
    def __init__(self, root: Path, files: Mapping[str, bytes | None]) -> None:
        """Store the folder and the unsaved files, among which None marks a deleted one."""
        self._root, self._disk = root, Disk()
        self._draft = Uploads({name: data for name, data in files.items() if data is not None})
        self._deleted = {root / name for name, data in files.items() if data is None}

    def exists(self, path: Path) -> bool:
        on_disk = self._inside(path)
        is_stored = on_disk and on_disk not in self._deleted and self._disk.exists(on_disk)
        return self._draft.exists(path) or bool(is_stored)

    def names_in(self, folder: Path) -> list[str] | None:
        on_disk = self._inside(folder)
        found = self._draft.names_in(folder), on_disk and self._disk.names_in(on_disk)
        if found == (None, None):
            return None
        deleted = {path.name for path in self._deleted if path.parent == on_disk}
        return sorted({*(found[0] or ()), *(found[1] or ())} - deleted)

    def read(self, path: Path, most: int) -> bytes:
        if is_bundled(path) or self._draft.exists(path):
            return self._draft.read(path, most)
        if not (on_disk := self._inside(path)):
            raise PermissionError(
                errno.EACCES,
                Message("it lies outside the project's folder: drag it into the studio"),
            )
        if on_disk in self._deleted:
            raise FileNotFoundError(errno.ENOENT, os.strerror(errno.ENOENT))
        return self._disk.read(on_disk, most)

    def _inside(self, path: Path) -> Path | None:
        """Return the path with its links resolved, or None if it is outside the project."""
        real = self._root / path
        if len(path.parts) > 1 or path.name == ".." or os.path.islink(real):
            real = Path(os.path.realpath(real))
        return real if real.is_relative_to(self._root) else None
