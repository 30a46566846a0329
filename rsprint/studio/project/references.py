"""Finds the jobs and pads that refer to a file, and updates them if it is renamed or deleted."""

import os
import re
from collections.abc import Iterator

from rsprint.inputs.yaml.writer import Plain, inline
from rsprint.settings.binding.field_types import FieldType, fields_of
from rsprint.settings.describe import describe, field_at
from rsprint.settings.model import ENTRANTS_KEY, LIST_CHOICE_KEYS
from rsprint.settings.values import FileKind
from rsprint.studio.project.draft import Draft
from rsprint.studio.project.jobs import KEYS, PRINTER, Job, jobs_in
from rsprint.studio.project.things import things_in


def file_kinds(declared: FieldType) -> Iterator[FileKind]:
    """Yield the kinds of file that a value of this type, or any part of it, may name."""
    if declared.file_kind:
        yield declared.file_kind
    fields = fields_of(declared.base).values() if declared.kind == "model" else ()
    for inner in (*declared.members, *(field.declared for field in fields)):
        yield from file_kinds(inner)


_FILE_KEYS = {key: kinds for key in KEYS if (kinds := set(file_kinds(field_at(key).declared)))}


class References:
    """An index of which jobs and pads refer to which of the project's files."""

    def __init__(self, draft: Draft) -> None:
        self._draft, self.things = draft, things_in(draft)
        self._values = {job: job.own_values() for job in (Job(draft, PRINTER), *jobs_in(draft))}

    def keys_naming(self, job: Job, name: str) -> list[str]:
        """Return the keys of the job's settings that refer to the given file."""
        return list(self._redirected(self._values.get(job, {}), name, None))

    def users_of(self, name: str) -> list[Job]:
        """Return the jobs that use a file, directly or as the logo of their score template."""
        names = [name, *self._pads_with_logo(name, None)]
        users = [job for job in self._values if any(self.keys_naming(job, each) for each in names)]
        if any(job.id == PRINTER for job in users):  # every job takes the shared keys
            return list(self._values)
        if self.things.get(name) == "figure":
            users += [job for job in self._values if job not in users and self._takes_folder(job)]
        return users

    def _takes_folder(self, job: Job) -> bool:
        """Return whether the job prints every figure in the project's folder."""
        figures = self._values[job].get("tangram.figures", [])
        entries = figures.split(",") if isinstance(figures, str) else figures
        return any(isinstance(each, str) and each.strip() in (".", "./") for each in entries)

    def following(self, old: str, new: str | None) -> dict[str, bytes]:
        """Return the files that refer to `old`, changed to refer to `new`, or to nothing."""
        changes: dict[str, dict[str, Plain | None]] = {}
        for job, values in self._values.items():
            self._draft.check_settings(job.file)  # an unreadable file might name it
            own = self._redirected(values, old, new)
            if new is None and ENTRANTS_KEY in own:
                own |= dict.fromkeys(LIST_CHOICE_KEYS)
            changes.setdefault(job.file, {}).update(own)
        files = self._pads_with_logo(old, new)
        for name, own in changes.items():
            files |= self._draft.with_values(name, own) if own else {}
        return files

    def _pads_with_logo(self, old: str, new: str | None) -> dict[str, bytes]:
        name = re.escape(old.encode())
        line = re.compile(rb"""(?m)^(logo: *)(["']?)(?:\./)?%b\2(?=\s|$)""" % name)
        new_line = b"" if new is None else rb"\g<1>" + inline(new).encode().replace(b"\\", b"\\\\")
        pads = {
            pad: self._draft.file(pad) or b"" for pad, kind in self.things.items() if kind == "pad"
        }
        return {pad: line.sub(new_line, data) for pad, data in pads.items() if line.search(data)}

    def _redirected(
        self, values: dict[str, Plain], old: str, new: str | None
    ) -> dict[str, Plain | None]:
        stem, ending = os.path.splitext(old)
        paths = [path.casefold() for path in (old, f"./{old}", str(self._draft.root / old))]
        changed: dict[str, Plain | None] = {}
        for key in (key for key in _FILE_KEYS if key in values):
            is_meant_bare = ending == ".yaml" and self.things.get(old) in _FILE_KEYS[key]
            value = values[key]
            if isinstance(value, str) and describe(key).is_list and "," in value:
                if value.casefold() in paths:
                    changed[key] = new
                    continue
                value = [entry.strip() for entry in value.split(",")]
            meant = [*paths, stem.casefold()] if is_meant_bare else paths
            if (own := _replaced(value, meant, new)) != value:
                changed[key] = own
        return changed


def _replaced(value: Plain, meant: list[str], new: str | None) -> Plain | None:
    if isinstance(value, str):
        return new if value.casefold() in meant else value
    if isinstance(value, list):
        entries = (_replaced(each, meant, new) for each in value)
        return [each for each in entries if each is not None] or None
    fields = {key: _replaced(each, meant, new) for key, each in value.items()}
    if "file" in fields and fields["file"] is None:  # a list's column goes with it
        return None
    return {key: each for key, each in fields.items() if each is not None}
