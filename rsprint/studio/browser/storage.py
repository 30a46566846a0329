"""Keeps the project in a folder that the worker copies to and from the browser's storage.

Each change is saved at once, as ordinary project files.
"""

import shutil
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

import msgspec

from rsprint.errors import InputError, RsprintError
from rsprint.inputs.sources import Stamp, stamp
from rsprint.kit.output.ledger import digest
from rsprint.settings.conversion import converted_steps
from rsprint.studio.project.draft import SHARED, Draft
from rsprint.studio.project.history import Step


class StoredProject:
    def __init__(self, folder: Path, files: Mapping[str, bytes]) -> None:
        """Recreate the folder from the files that the browser has stored, and open the project."""
        self._folder, self._steps = folder, folder / "steps"
        self._order = self._steps / "order.json"
        shutil.rmtree(folder, ignore_errors=True)
        for path in (folder / "project", self._steps, *((folder / name).parent for name in files)):
            path.mkdir(parents=True, exist_ok=True)
        for name, data in files.items():
            (folder / name).write_bytes(data)
        self.draft = Draft(folder / "project" / SHARED, folder / "unsaved")
        self._names: dict[int, tuple[Step, str]] = {}  # of the steps, by their identity
        self._read_history()
        self._stored = self._listed = self._stamps()

    def save(self) -> None:
        with suppress(RsprintError):  # the draft's journal then holds the work
            if self.draft.unsaved:
                self.draft.save()
        for folder in sorted(self.draft.root.rglob("*/"), reverse=True):
            with suppress(OSError):  # an empty one would be in the way of a file of its name
                folder.rmdir()
        self._write_history()

    def changes(self, *, is_whole: bool = False) -> dict[str, bytes | None]:
        """Return the files that changed since they were last stored, with None for deleted ones.

        With `is_whole`, it returns all files.
        """
        now = self._listed = self._stamps()
        stored = {} if is_whole else self._stored
        changed = (name for name in now | stored if now.get(name) != stored.get(name))
        return {
            name: (self._folder / name).read_bytes() if name in now else None for name in changed
        }

    def mark_stored(self) -> None:
        self._stored = self._listed

    def _stamps(self) -> dict[str, Stamp]:
        files = (path for path in self._folder.rglob("*") if path.is_file())
        return {path.relative_to(self._folder).as_posix(): stamp(path) for path in files}

    def _read_history(self) -> None:
        """Read the undo and redo steps. If they are damaged, the project opens without them."""

        def steps(names: list[str]) -> list[Step]:
            records = [msgspec.msgpack.decode((self._steps / name).read_bytes()) for name in names]
            settings = self.draft.file(SHARED) or b""
            return [Step(**record) for record in converted_steps(records, settings, SHARED)]

        with suppress(OSError, TypeError, ValueError, KeyError, InputError, msgspec.DecodeError):
            past, future = map(steps, msgspec.json.decode(self._order.read_bytes()))
            self.draft.history.past, self.draft.history.future = past, future

    def _write_history(self) -> None:
        """Write the undo and redo steps to the folder, one file each, and delete unused ones."""
        history = self.draft.history
        newest = [*history.past[-1:], *history.future[-1:]]
        known = {key: each for key, each in self._names.items() if key not in map(id, newest)}
        self._names = {
            id(step): known.get(id(step)) or (step, self._written(step))
            for step in (*history.past, *history.future)
        }
        names = [
            [self._names[id(step)][1] for step in each] for each in (history.past, history.future)
        ]
        order = msgspec.json.encode(names)
        if order == (self._order.read_bytes() if self._order.exists() else b"[[],[]]"):
            return
        (partial := self._steps / "partial").write_bytes(order)
        partial.replace(self._order)
        for name in {path.name for path in self._steps.iterdir()}.difference(
            *names, [self._order.name]
        ):
            (self._steps / name).unlink()

    def _written(self, step: Step) -> str:
        data = msgspec.msgpack.encode(step, enc_hook=str)
        if not (path := self._steps / digest(data)).exists():
            path.write_bytes(data)
        return path.name
