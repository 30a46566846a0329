"""The files that the studio may read: the project's folder, with the draft's files over it."""

import errno
import os
from collections.abc import Mapping
from pathlib import Path

from rsprint.inputs.bundled import is_bundled
from rsprint.inputs.sources import Disk, Uploads
from rsprint.messages import Message


class Folder:
    def __init__(self, root: Path, files: Mapping[str, bytes]) -> None:
        self._root, self._draft, self._disk = root, Uploads(files), Disk()

    def exists(self, path: Path) -> bool:
        on_disk = self._inside(path)
        return self._draft.exists(path) or bool(on_disk and self._disk.exists(on_disk))

    def names_in(self, folder: Path) -> list[str] | None:
        on_disk = self._inside(folder)
        found = self._draft.names_in(folder), on_disk and self._disk.names_in(on_disk)
        return None if found == (None, None) else sorted({*(found[0] or ()), *(found[1] or ())})

    def read(self, path: Path, most: int) -> bytes:
        if is_bundled(path) or self._draft.exists(path):
            return self._draft.read(path, most)
        if not (on_disk := self._inside(path)):
            raise PermissionError(
                errno.EACCES, Message("it lies outside the project's folder: drop it in")
            )
        return self._disk.read(on_disk, most)

    def _inside(self, path: Path) -> Path | None:
        """Links are followed first, so that none leads out."""
        real = Path(os.path.realpath(self._root / path))
        return real if real.is_relative_to(self._root) else None
