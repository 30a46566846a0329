"""What has been changed in the studio and not yet saved.

Changes are kept apart from the settings file, and laid over it as it now stands on disk. So an
edit that is made there meanwhile shows at once, and the preview is of just what saving would write.
"""

import os
from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from pathlib import Path
from threading import RLock
from types import MappingProxyType

from rsprint import limits
from rsprint.errors import InputError, Problem, Where, refusal
from rsprint.inputs.files import decode, read_bytes
from rsprint.inputs.findings import Findings
from rsprint.inputs.yaml.writer import Plain, plain, yaml_lines
from rsprint.kit.output.ledger import digest, holds
from rsprint.kit.output.publish import kept_as, take_turn
from rsprint.kit.output.swap import Swap, explained, swapping
from rsprint.messages import Message, Setting
from rsprint.settings.rewrite import tree_in, value_at, with_values
from rsprint.studio.changes import Change, History
from rsprint.studio.folder import Folder
from rsprint.studio.journal import Journal, Unsaved

_REMEMBERED = 40


class Draft:
    def __init__(self, config: Path, journals: Path) -> None:
        config = Path(os.path.realpath(config))
        self.root, self.name = config.parent, config.name
        self.first_values: dict[str, str] = {}  # of a project that has no settings file yet
        self.history = History(self._apply)
        self.lock = RLock()
        self.is_safe = True  # whether unsaved work would outlive a restart
        self.files_version = 0  # rises whenever a file changes
        self._journal = Journal(config, journals)
        self._work = work = self._journal.read()
        self.memory = self._journal.read_memory()  # the page's unfinished drawings and the like
        self.is_restored = self.unsaved
        if self.is_restored:  # as one step, so that undoing it goes back to the saved project
            files = {name: self._stored(name) for name in work.files}
            self.history.past.append(Change({}, files, list(work.edits)))

    @property
    def edits(self) -> Mapping[str, Plain | None]:
        return self._work.edits

    @property
    def unsaved(self) -> bool:
        return bool(self._work.edits or self._work.files)

    def change(
        self,
        values: Mapping[str, Plain | None],
        files: Mapping[str, bytes | None] = MappingProxyType({}),
        *,
        typed: bool = False,
    ) -> None:
        """One step that can be undone."""
        with self.lock:
            held = (data or b"" for data in {**self._work.files, **files}.values())
            if any(files.values()) and sum(map(len, held)) > limits.UPLOADS_BYTES:
                message = Message(
                    "unsaved files are past the limit of {most} MB: save first",
                    most=limits.UPLOADS_BYTES // 10**6,
                )
                raise refusal(Where(), message)
            if self._values_on_disk() is not None:  # else the edit waits until the file is mended
                with_values(self._on_disk(), {**self.edits, **values}, self.name)  # may refuse
            self.history.do(Change(dict(values), dict(files)), typed=typed)

    def remember(self, key: str, text: str) -> None:
        """Empty text forgets it. So does time: only the newest are kept."""
        with self.lock:
            others = [each for each in self.memory.items() if each[0] != key]
            self.memory = dict([*others, (key, text)][-_REMEMBERED:] if text else others)
            self._journal.write_memory(self.memory)

    def names(self) -> list[str]:
        """Of all the project's files as they would be once saved, also in its folders."""
        with self.lock:
            paths = (Path(top, name) for top, _, names in os.walk(self.root) for name in names)
            stored = {path.relative_to(self.root).as_posix(): b"" for path in paths}
            return sorted(
                name for name, data in (stored | self._work.files).items() if data is not None
            )

    def given(self) -> Plain | None:
        """All settings as they are written. None while their file cannot be read."""
        with suppress(InputError):
            return plain(tree_in(self.text(), self.name))
        return None

    def file(self, name: str) -> bytes | None:
        """A file of the project as it would be once saved. None if there is none."""
        with self.lock:
            return self._work.files[name] if name in self._work.files else self._stored(name)

    def text(self) -> str:
        """The settings file's text, as it would be once saved."""
        with self.lock:
            return with_values(self._on_disk(), self.edits, self.name)

    def folder(self, more: Mapping[str, bytes] = MappingProxyType({})) -> Folder:
        """The project's files as they would be once saved. Later changes do not touch them."""
        with self.lock:
            return Folder(self.root, {**self._work.files, **more})

    def source(self) -> Folder:
        """Those files, and the settings."""
        with self.lock:
            return self.folder({self.name: self.text().encode()})

    def save(self) -> tuple[list[str], list[Problem]]:
        """Gives the files that were written, and notes."""
        findings = Findings()
        with self.lock:
            with swapping(self.root) as swap:
                take_turn(swap, findings)
                before = self._on_disk()
                values = plain(tree_in(before, self.name))
                text = with_values(before, self.edits, self.name)
                text += self._overruled(values, findings)
                written = self._save_files(swap, findings)
                path = self.root / self.name
                line_end = "\r\n" if path.is_file() and b"\r\n" in path.read_bytes() else "\n"
                swap.put(swap.stage(path, text.replace("\n", line_end).encode()), path)
            self.history.keep_from_disk(partial(value_at, values))
            self._keep(Unsaved())
        return [self.name, *written], findings.notes

    def _save_files(self, swap: Swap, findings: Findings) -> list[str]:
        """Only what the studio has seen is replaced or deleted."""
        files = {name: data for name, data in self._work.files.items() if name != self.name}
        for name, data in files.items():
            path, seen = self.root / name, self._work.files_before.get(name)
            if data is not None:
                swap.put(swap.stage(path, data), path, kept_as(path, findings, seen, digest(data)))
            elif holds(path, seen):
                swap.remove(path)
            elif os.path.lexists(path):
                findings.note(Where(name), Message("was changed meanwhile, and so is not deleted"))
        return [name for name, data in files.items() if data is not None]

    def _apply(self, change: Change) -> Change:
        work, on_disk = self._work, self._values_on_disk()
        keys = [*change.values, *change.as_on_disk]
        undoing = Change(
            {key: work.edits[key] for key in keys if key in work.edits},
            {name: self.file(name) for name in change.files},
            [key for key in keys if key not in work.edits],
            {key: change.values.get(key, value_at(on_disk, key)) for key in keys},
            _digests(change.files),
        )
        stored = {name: self._stored(name) for name in change.files}
        edits = {
            key: value
            for key, value in (work.edits | change.values).items()
            if key not in change.as_on_disk
            and (on_disk is None or key not in keys or value != value_at(on_disk, key))
        }
        files = {
            name: data
            for name, data in (work.files | change.files).items()
            if name not in stored or data != stored[name]
        }
        # What changed on disk after a step was made is not that step's to overwrite.
        known = {key: value_at(on_disk, key) for key in edits} | change.finds_values
        seen = _digests(stored) | change.finds_files | work.files_before
        values_before = {key: work.values_before.get(key, known[key]) for key in edits}
        self._keep(Unsaved(edits, files, values_before, {name: seen.get(name) for name in files}))
        self.files_version += bool(change.files)
        return undoing

    def _keep(self, work: Unsaved) -> None:
        self._work, self.is_restored = work, False
        self.is_safe = self._journal.write(work)

    def _stored(self, name: str) -> bytes | None:
        path = self.root / name
        with explained(path):
            return path.read_bytes() if path.is_file() and not path.is_symlink() else None

    def _on_disk(self) -> str:
        """A project that is opened over this one brings its own settings file."""
        findings, path = Findings(self.folder()), Path(self.name)
        if not findings.files.exists(path):
            return "".join(f"{line}\n" for line in yaml_lines({"format": "1", **self.first_values}))
        data = read_bytes(path, limits.FILE_BYTES, Where(), findings)
        text = None if data is None else decode(data, Where(self.name), findings)
        findings.stop_if_faulty()
        return text or ""

    def _values_on_disk(self) -> Plain | None:
        """None while the settings file cannot be read."""
        with suppress(InputError):
            return plain(tree_in(self._on_disk(), self.name))
        return None

    def _overruled(self, on_disk: Plain, findings: Findings) -> str:
        """Comments with the values that changed on disk meanwhile, and in the studio too."""
        lines = []
        for key, value in self.edits.items():
            theirs = value_at(on_disk, key)
            if theirs is not None and theirs not in (self._work.values_before.get(key), value):
                lines += yaml_lines({key: theirs})
                message = Message(
                    "{setting} was also changed in the file: that is kept as a comment",
                    setting=Setting(key),
                )
                findings.note(Where(self.name), message)
        return "".join(f"# {line}\n" for line in lines)


def _digests(files: Mapping[str, bytes | None]) -> dict[str, str | None]:
    return {name: None if data is None else digest(data) for name, data in files.items()}
