"""Replaces and removes files as one step: all of it happens, or none."""

import errno
import os
import shutil
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from rsprint.errors import OutputError

_STAGE_PREFIX = ".rsprint-unfinished-"
_ABANDONED_AFTER = 3600  # seconds; a younger stage may belong to a run beside this one
_ADVICE = {
    errno.EACCES: "close it if another program has it open, and check that you may write there",
    errno.ENOSPC: "free some space",
}


@contextmanager
def explained(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        blocked = isinstance(error, FileExistsError | NotADirectoryError)
        cause = "a file stands where a folder is needed" if blocked else error.strerror or error
        advice = _ADVICE.get(error.errno or 0, "move it away, or choose another folder")
        raise OutputError(f"cannot write {path}: {cause}: {advice}") from None


class Swap:
    """Collects the changes. Nothing outside its stage is touched until `finish`."""

    def __init__(self, stage: Path) -> None:
        self._stage = stage
        self._changes: list[tuple[Path, Path | None, Path]] = []  # target, new, old
        self._undo: list[tuple[Path, Path]] = []
        self.new_folders: list[Path] = []

    def write(self, path: Path, data: bytes, keep_old_as: Path | None = None) -> None:
        staged = self._stage / f"{len(self._changes)}.new"
        with explained(path):
            if path.is_dir():
                raise IsADirectoryError(errno.EISDIR, "a folder has that name")
            if path.exists() and not os.access(path, os.W_OK):
                raise PermissionError(errno.EACCES, "the file is read-only")
            staged.write_bytes(data)
        self._changes.append((path, staged, keep_old_as or staged.with_suffix(".old")))

    def remove(self, path: Path) -> None:
        self._changes.append((path, None, self._stage / f"{len(self._changes)}.old"))

    def finish(self) -> None:
        for path, staged, old in self._changes:
            with explained(path):
                self.new_folders += _make_folder(path.parent)
                if os.path.lexists(path):
                    self._move(path, old)
                if staged:
                    self._move(staged, path)
        self._undo.clear()
        self.new_folders.clear()

    def roll_back(self) -> None:
        for source, target in reversed(self._undo):
            if os.path.lexists(target) and not os.path.lexists(source):
                with suppress(OSError):
                    os.replace(target, source)

    def _move(self, source: Path, target: Path) -> None:
        self._undo.append((source, target))  # first, since an interrupt can come at any time
        os.replace(source, target)


@contextmanager
def swapping(folder: Path) -> Iterator[Swap]:
    with explained(folder):
        new_folders = _make_folder(folder)
        _clear_abandoned(folder)
        # Not mkdtemp: on Windows, files would keep its private permissions after the move.
        stage = folder / f"{_STAGE_PREFIX}{os.urandom(6).hex()}"
        stage.mkdir()
    swap = Swap(stage)
    swap.new_folders += new_folders
    try:
        yield swap
        swap.finish()
    finally:
        swap.roll_back()
        shutil.rmtree(stage, ignore_errors=True)
        for made in reversed(swap.new_folders):
            with suppress(OSError):
                made.rmdir()


def _make_folder(folder: Path) -> list[Path]:
    missing = [each for each in (*reversed(folder.parents), folder) if not each.exists()]
    folder.mkdir(parents=True, exist_ok=True)
    return missing


def _clear_abandoned(folder: Path) -> None:
    for stage in folder.glob(_STAGE_PREFIX + "*"):
        with suppress(OSError):
            if time.time() - stage.stat().st_mtime > _ABANDONED_AFTER:
                shutil.rmtree(stage)
