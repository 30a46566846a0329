"""The project's files with the unsaved changes applied.

Changed files are held apart from the folder until they are saved. If a settings file is edited on
disk meanwhile, the two are merged at once, so a preview shows what saving would write.
"""

import os
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from threading import RLock
from types import MappingProxyType

from rsprint import limits
from rsprint.errors import InputError, Problem, Where, input_error
from rsprint.inputs.findings import Findings
from rsprint.inputs.sources import Uploads
from rsprint.inputs.yaml.writer import Plain
from rsprint.kit.output.ledger import digest, holds
from rsprint.kit.output.publish import backup_path, lock_folder
from rsprint.kit.output.swap import explained, swapping
from rsprint.messages import Message, Setting
from rsprint.settings import conversion
from rsprint.settings.jobs import SHARED_FILE, is_job_file, job_files_in
from rsprint.settings.rewrite import value_at, with_values
from rsprint.settings.values import NEW_SETTINGS
from rsprint.studio.project.folder import Folder
from rsprint.studio.project.history import History, Step
from rsprint.studio.project.journal import Journal, Unsaved
from rsprint.studio.project.memory import Memory
from rsprint.studio.project.merging import (
    encoded_like,
    merged,
    settings_text,
    settings_values,
)
from rsprint.studio.project.naming import free_file_name

SHARED = SHARED_FILE.name
Files = Mapping[str, bytes | None]  # by name; None deletes
Values = Mapping[str, Plain | None]  # by key; None goes back to the default


class Draft:
    def __init__(self, config: Path, journals: Path) -> None:
        """Open the project of the settings file `config`, and restore its unsaved work."""
        config = Path(os.path.realpath(config))
        self.root, self.config_name = config.parent, config.name
        self.history = History(self._apply)
        self.lock = RLock()
        self.is_safe = True  # whether unsaved work would outlive a restart
        self.version = 0  # rises with every change
        self.files_version = 0  # rises whenever a file other than the settings changes
        self._first_values: Values = {}
        self._awaits_first_values = False
        self._conflicts: list[Problem] = []
        self._journal = Journal(config, journals)
        self._work, self.memory = self._journal.read(), Memory(self._journal)
        unparsed = self._journal.read_unparsed()
        if converted := conversion.converted_work(*unparsed, self._work.files, self):
            self._adopt(converted)
        self.is_restored = self.unsaved
        if self.is_restored:  # as one step, so that undoing it goes back to the saved project
            saved = {name: self.saved_file(name) for name in self._work.files}
            self.history.past.append(Step(saved))

    @property
    def unsaved(self) -> bool:
        return bool(self._work.files)

    def change(
        self, files: Files, view: str = "", *, view_before: str | None = None, typed_into: str = ""
    ) -> None:
        """Replace or delete files as one undoable step.

        `view` is the job that shows the change.
        """
        with self.lock:
            held = (data or b"" for data in {**self._work.files, **files}.values())
            if any(files.values()) and sum(map(len, held)) > limits.UPLOADS_BYTES:
                message = Message(
                    "unsaved files are past the limit of {most} MB: save first",
                    most=limits.UPLOADS_BYTES // 10**6,
                )
                raise input_error(Where(), message)
            if any(data != self.file(name) for name, data in files.items()):
                self.history.do(Step(dict(files), view, view_before), typed_into=typed_into)

    def file(self, name: str) -> bytes | None:
        """Return a file's bytes including unsaved changes, or None if it does not exist."""
        with self.lock:
            self._merge_outside_edit(name)
            return self._work.files[name] if name in self._work.files else self.saved_file(name)

    def saved_file(self, name: str) -> bytes | None:
        """Return a file's bytes as they are on disk, or None if it is not there."""
        path = self.root / name
        with explained(path):
            # Windows and macOS would also find the file by a name that differs in case.
            is_there = path.is_file() and not path.is_symlink() and _is_spelled_as_stored(path)
            return path.read_bytes() if is_there else None

    def names(self) -> list[str]:
        """Return the relative paths of all the project's files, including those in subfolders."""
        with self.lock:
            paths = (Path(top, name) for top, _, names in os.walk(self.root) for name in names)
            stored = {path.relative_to(self.root).as_posix(): b"" for path in paths}
            return sorted(
                name for name, data in (stored | self._work.files).items() if data is not None
            )

    def folder(self, more: Files = MappingProxyType({})) -> Folder:
        """Return a snapshot of the project's files to read from, with `more` laid over them."""
        with self.lock:
            # A file that is broken on disk shows as it is there, so that its fault is reported.
            broken = [name for name in self._work.files if not self._merge_outside_edit(name)]
            files = {name: data for name, data in self._work.files.items() if name not in broken}
            return Folder(self.root, {**files, **more})

    def offer_first_values(self, values: Values) -> None:
        """Set the language and paper that a new project starts with.

        An existing one is not changed.
        """
        with self.lock:
            self._first_values = values
            if self._awaits_first_values:
                given, self._awaits_first_values = self.values_in(self.config_name), False
                lacking = {key: values[key] for key in values if not value_at(given, key)}
                self._apply(Step({**self.with_values(self.config_name, lacking)}))
                self.is_restored = True

    def first_files(self) -> dict[str, bytes]:
        """Return the initial rsprint.yaml by its name for a new project, or else nothing."""
        folder = self.folder()
        has_settings = any(folder.exists(Path(name)) for name in (SHARED, self.config_name))
        if has_settings or job_files_in(Path(), folder):
            return {}
        return {SHARED: with_values(NEW_SETTINGS, self._first_values, SHARED).encode()}

    def values_in(self, name: str) -> Plain | None:
        """Return a settings file's values as plain data, or None if it is not valid YAML."""
        return settings_values(self._settings_file(name), name)

    def with_values(self, name: str, values: Values) -> dict[str, bytes]:
        """Return {file name: new bytes} with these values set, without storing anything."""
        data = self._settings_file(name)
        try:
            text = settings_text(data, name)
        except InputError:  # the values are merged in once the file is valid again
            text = NEW_SETTINGS
        return {name: encoded_like(with_values(text, values, name), data)}

    def check_settings(self, name: str) -> None:
        """Raise InputError if a settings file is not valid YAML, either in the draft or on disk."""
        with self.lock:
            is_merged = self._merge_outside_edit(name)
            settings_text(
                self._settings_file(name) if is_merged else self.saved_file(name) or b"", name
            )

    def save(self) -> tuple[list[str], list[Problem]]:
        """Write the unsaved changes to disk, and return the written files' names and any notes."""
        findings = Findings()
        with self.lock:
            with swapping(self.root) as swap:
                lock_folder(swap, findings)
                for name in self._work.settings_before:
                    if self._work.files[name] is not None:
                        self.check_settings(name)
                files, seen = self._work.files, self._work.files_before
                # Deleting comes first: a new name may differ from an old one by case alone.
                for name in (name for name, data in files.items() if data is None):
                    if holds(self.root / name, seen.get(name)):
                        swap.remove(self.root / name)
                    elif os.path.lexists(self.root / name):
                        message = Message("was changed meanwhile, and so is not deleted")
                        findings.note(Where(name), message)
                written = {name: data for name, data in files.items() if data is not None}
                for name, data in written.items():
                    kept = backup_path(
                        path := self.root / name, findings, seen.get(name), digest(data)
                    )
                    swap.put(swap.stage(path, data), path, kept)
            conflicts, self._conflicts = self._conflicts, []
            self._keep(Unsaved())
        return sorted(written), conflicts + findings.notes

    def _settings_file(self, name: str) -> bytes:
        data = self.file(name)
        if data is None and name == SHARED:
            data = self.first_files().get(SHARED)
        return NEW_SETTINGS.encode() if data is None else data

    def _is_settings(self, name: str, data: bytes | None) -> bool:
        if data is None:
            return False
        return name in (SHARED, self.config_name) or is_job_file(Path(name), Uploads({name: data}))

    def _apply(self, step: Step) -> Step:
        """Apply a step to the draft's files, and return the step that undoes it."""
        current = {name: self.file(name) for name in step.files}
        wanted = {name: self._beside_later_edits(name, step, current[name]) for name in step.files}
        files, digests = dict(self._work.files), dict(self._work.files_before)
        settings = dict(self._work.settings_before)
        for name, data in wanted.items():
            stored = self.saved_file(name)
            if name not in files and self._is_settings(name, stored) and data is not None:
                digests[name], settings[name] = _digest(stored), stored or b""
            elif name not in files:
                # What changed on disk after a step was made is not that step's to overwrite.
                digests[name] = step.finds_files.get(name, _digest(stored))
            files[name] = data
            if data == stored:
                for record in (files, digests, settings):
                    record.pop(name, None)
        self._keep(Unsaved(files, digests, settings))
        own = {
            name: data for name, data in wanted.items() if data and self._is_settings(name, data)
        }
        self.version += 1
        self.files_version += own.keys() != wanted.keys()
        view_before = step.view if step.view_before is None else step.view_before
        finds_files = {name: _digest(data) for name, data in wanted.items()}
        return Step(current, view_before, step.view, finds_files, own)

    def _beside_later_edits(self, name: str, step: Step, current: bytes | None) -> bytes | None:
        """Return the bytes that a step sets a file to, merged with any edits made on disk since."""
        wanted, expected = step.files[name], step.finds_settings.get(name)
        if expected is None or current in (None, expected):
            return wanted
        if wanted is not None and current is not None:
            with suppress(InputError):
                return self._merged(name, expected, wanted, current)
        return current

    def _merge_outside_edit(self, name: str) -> bool:
        """Merge changes made on disk into an unsaved settings file, and return if it worked."""
        work, base = self._work, self._work.settings_before.get(name)
        if base is None and name == SHARED and work.files_before.get(name, "") is None:
            base = b""  # it did not exist yet
        ours = work.files.get(name)
        if ours is None or base is None or (theirs := self.saved_file(name)) is None:
            return True
        if theirs == base:
            return settings_values(theirs, name) is not None
        try:
            data = self._merged(name, base, ours, theirs)
        except InputError:
            return False
        digests = work.files_before | {name: digest(theirs)}
        self._keep(
            Unsaved(work.files | {name: data}, digests, work.settings_before | {name: theirs})
        )
        return True

    def _merged(self, name: str, base: bytes, ours: bytes, theirs: bytes) -> bytes:
        data, conflicts = merged(base, ours, theirs, name)
        for key in conflicts:
            message = Message(
                "{setting} was also changed in the file: that is kept as a comment",
                setting=Setting(key),
            )
            self._conflicts.append(Problem(Where(name), message))
        return data

    def _keep(self, work: Unsaved) -> None:
        self._work, self.is_restored = work, False
        self.is_safe = self._journal.write(work)

    def _adopt(self, converted: conversion.ConvertedWork) -> None:
        """Add converted work to the unsaved work, and store both in the current format."""
        files = self._work.files | converted.settings
        for stem, text in converted.new_jobs:
            files[free_file_name([*self.names(), *files], stem, ".yaml")] = text.encode()
        digests = {name: _digest(self.saved_file(name)) for name in converted.settings_before}
        self._keep(Unsaved(files, self._work.files_before | digests, converted.settings_before))
        self.memory.update(converted.memory)
        self._awaits_first_values = converted.awaits_first_values


def _digest(data: bytes | None) -> str | None:
    return None if data is None else digest(data)


def _is_spelled_as_stored(path: Path) -> bool:
    names = os.listdir(path.parent)
    return path.name in names or path.name.casefold() not in map(str.casefold, names)
