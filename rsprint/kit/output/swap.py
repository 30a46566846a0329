"""Replaces and removes several files as one transaction, which is rolled back on failure.

New files are written to a staging folder. An old file is backed up before the new one takes its
place, so its name is never missing, and the backup is deleted only at the end.
"""

import errno
import os
import shutil
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from rsprint.errors import OutputError, cause_of
from rsprint.messages import Message, all_of

_STAGE_PREFIX = ".rsprint-unfinished-"
_EARLIER_PREFIX = "earlier-files-"  # not hidden, since it stays only if the user needs it
_ABANDONED_AFTER = 3600  # seconds; a younger stage may belong to a run beside this one
_ADVICE = {
    errno.EACCES: Message(
        "close it if another program has it open, and check that you may write there"
    ),
    errno.ENOSPC: Message("free some space"),
}


@contextmanager
def explained(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        blocked = isinstance(error, FileExistsError | NotADirectoryError)
        cause = Message("a file stands where a folder is needed") if blocked else cause_of(error)
        advice = _ADVICE.get(error.errno or 0, Message("move it away, or choose another folder"))
        message = Message(
            "cannot write {path}: {cause}: {advice}", path=path, cause=cause, advice=advice
        )
        raise OutputError(message) from None


class _Change(NamedTuple):
    path: Path
    staged: Path | None  # None for a removal
    old: Path | None  # the backup of the file that was there


class Swap:
    def __init__(self, folder: Path, undo: ExitStack) -> None:
        self._folder, self._undo = folder, undo
        # Not mkdtemp: on Windows, files would keep its private permissions after the move.
        mark = os.urandom(6).hex()
        self._stage = folder / (_STAGE_PREFIX + mark)
        self.earlier = folder / (_EARLIER_PREFIX + mark)
        self._staged = 0
        self._changes: list[_Change] = []
        self._make_folder(folder)
        undo.callback(shutil.rmtree, self._stage, ignore_errors=True)
        self._stage.mkdir()

    def stage(self, path: Path, data: bytes) -> Path:
        """Write the data to a temporary file in the staging folder, and return that file's path."""
        self._staged += 1
        staged = self._stage / str(self._staged)
        with explained(path):
            staged.write_bytes(data)
        return staged

    def wait_for_other_runs(self) -> None:
        """Lock the folder until the swap ends, waiting while another run holds the lock."""
        with explained(self._folder):
            self._undo.callback(os.close, lock(self._folder))

    def clear_earlier(self) -> list[Path]:
        """Delete needless backups left by an interrupted run, and return the folders that remain.

        Call it after locking the folder, and before any change.
        """
        folders = sorted(self._folder.glob(_EARLIER_PREFIX + "[0-9a-f]" * 12))
        for folder in (each for each in folders if not each.is_symlink()):
            for inner, _, names in os.walk(folder, topdown=False):
                for old in (Path(inner, name) for name in names):
                    with suppress(OSError):
                        if are_equal(old, self._folder / old.relative_to(folder)):
                            old.unlink()
                _remove_if_empty(Path(inner))
        return list(filter(os.path.lexists, folders))

    def put(self, staged: Path, path: Path, keep_old_as: Path | None = None) -> None:
        with explained(path):
            if path.is_dir():
                raise IsADirectoryError(errno.EISDIR, Message("a folder has that name"))
            if path.exists() and not os.access(path, os.W_OK):
                raise PermissionError(errno.EACCES, Message("the file is read-only"))
            self._make_folder(path.parent)
            old = (keep_old_as or self._aside(path)) if os.path.lexists(path) else None
            # Record the change first, so that it is rolled back after an interrupt.
            self._changes.append(_Change(path, staged, old))
            if old:
                _second_name(path, old)
            os.replace(staged, path)

    def remove(self, path: Path) -> None:
        with explained(path):
            old = self._aside(path)
            self._changes.append(_Change(path, None, old))
            os.replace(path, old)

    def roll_back(self) -> list[Path]:
        """Undo all changes, and return the backups that could not be restored."""
        stranded = []
        for path, staged, old in reversed(self._changes):
            done = not os.path.lexists(staged or path)
            try:
                if done and old:
                    os.replace(old, path)
                elif spare := path if done else old:
                    spare.unlink(missing_ok=True)
            except OSError:
                if done and old:
                    stranded.append(old)
        return stranded

    def _aside(self, path: Path) -> Path:
        old = self.earlier / path.relative_to(self._folder)
        old.parent.mkdir(parents=True, exist_ok=True)
        return old

    def _make_folder(self, folder: Path) -> None:
        if not folder.is_dir():
            for each in (*reversed(folder.parents), folder):
                if not each.exists():
                    self._undo.callback(_remove_if_empty, each)
            folder.mkdir(parents=True, exist_ok=True)


@contextmanager
def swapping(folder: Path) -> Iterator[Swap]:
    with ExitStack() as undo:
        with explained(folder):
            _clear_abandoned(folder)
            swap = Swap(folder, undo)
        try:
            yield swap
        except BaseException as error:
            if stranded := swap.roll_back():
                places = {swap.earlier if swap.earlier in old.parents else old for old in stranded}
                causes = error.problems if isinstance(error, OutputError) else []
                message = Message(
                    "some earlier files could not be put back, and are now in {places}",
                    places=all_of(sorted(places)),
                )
                raise OutputError(*(cause.message for cause in causes), message) from error
            shutil.rmtree(swap.earlier, ignore_errors=True)
            raise
        shutil.rmtree(swap.earlier, ignore_errors=True)


def are_equal(first: Path, second: Path) -> bool:
    """Return whether both paths are regular files with the same bytes."""
    plain = all(path.is_file() and not path.is_symlink() for path in (first, second))
    return plain and first.read_bytes() == second.read_bytes()


def _second_name(path: Path, name: Path) -> None:
    try:
        os.link(path, name, follow_symlinks=False)
    except (OSError, NotImplementedError, AttributeError):  # no links: a memory stick, a browser
        shutil.copy2(path, name, follow_symlinks=False)


def lock(folder: Path, *, wait: bool = True) -> int:
    """Take the system's lock on a folder, and return the descriptor that holds it until closed.

    The system releases it if the process dies. Without `wait`, it raises BlockingIOError while
    another process holds it.
    """
    if sys.platform == "win32":
        import msvcrt

        # Windows locks only files. This one is deleted when the last process closes it.
        descriptor = os.open(folder / ".rsprint-lock", os.O_CREAT | os.O_RDWR | os.O_TEMPORARY)
        while True:
            with suppress(PermissionError):
                msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
                return descriptor
            if not wait:
                os.close(descriptor)
                raise BlockingIOError
            time.sleep(0.05)
    import fcntl

    descriptor = os.open(folder, os.O_RDONLY)
    try:
        fcntl.flock(descriptor, fcntl.LOCK_EX | (0 if wait else fcntl.LOCK_NB))
    except BlockingIOError:
        os.close(descriptor)
        raise
    except OSError:  # some network drives cannot lock
        pass
    return descriptor


def _remove_if_empty(folder: Path) -> None:
    with suppress(OSError):
        folder.rmdir()


def _clear_abandoned(folder: Path) -> None:
    for stage in folder.glob(_STAGE_PREFIX + "*"):
        with suppress(OSError):
            if time.time() - stage.stat().st_mtime > _ABANDONED_AFTER:
                shutil.rmtree(stage)
