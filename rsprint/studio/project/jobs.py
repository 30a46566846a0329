"""The studio's view of the project's jobs, each of which is a settings file."""

import json
import re
from collections.abc import Sequence
from pathlib import Path
from types import MappingProxyType
from typing import NamedTuple

from rsprint.inputs.findings import Findings
from rsprint.inputs.yaml.writer import Plain
from rsprint.kit.kinds import KINDS
from rsprint.kit.project import Project, project_from
from rsprint.kit.request import DEFAULT_FORMATS, Request, without_progress
from rsprint.kit.resolve import resolve_settings
from rsprint.messages import Message
from rsprint.settings.describe import SETTING_KEYS
from rsprint.settings.jobs import is_job_file, is_shared, job_files_in
from rsprint.settings.load import Override
from rsprint.settings.rewrite import value_at
from rsprint.settings.values import NEW_SETTINGS
from rsprint.studio.project.draft import SHARED, Draft, Files, Values

PRINTER = "printer"  # the id of the view that edits the shared keys
KEYS = [key for key in SETTING_KEYS if key not in ("format", "make", "dpi")]  # that have a field

_USUAL_KIND = "game"
# The shared keys are previewed with a job that has no others. No real file can have this name.
_SAMPLE_JOB = {"<printer>.yaml": f"{NEW_SETTINGS}make: tiles\n".encode()}
_SAMPLE_PARTS = ("tiles", "calibrate")


class Job(NamedTuple):
    """A job as the studio edits it: a job file, another settings file, or the shared keys."""

    draft: Draft
    id: str  # its file's name, or PRINTER

    @property
    def file(self) -> str:
        return SHARED if self.id == PRINTER else self.id

    @property
    def name(self) -> str:
        if self.id == PRINTER:
            return Message("My printer and language")
        return Message("Earlier settings") if self.id == SHARED else Path(self.id).stem

    @property
    def is_job_file(self) -> bool:
        return is_job_file(Path(self.file), self.draft.folder())

    @property
    def exists(self) -> bool:
        """Return whether this job can be opened.

        The file that the studio was started on always can.
        """
        if self.id in (PRINTER, SHARED, self.draft.config_name):
            return True
        is_in_folder = (
            Path(self.id).name == self.id and not (self.draft.root / self.id).is_symlink()
        )
        return is_in_folder and self.draft.file(self.id) is not None and self.is_job_file

    @property
    def kind(self) -> str:
        """Return the kind of job: its `make` value, or else the kind last chosen for it."""
        if self.id == PRINTER:
            return _SAMPLE_PARTS[0]
        make = value_at(self.draft.values_in(self.file), "make")
        if not isinstance(make, str):
            make = str(json.loads(self.draft.memory.of_job(self.id).get("kind", '""')))
        kind = make.strip().lower()
        return kind if kind in KINDS else _USUAL_KIND

    def own_values(self) -> dict[str, Plain]:
        """Return the values that are written in this job's file and belong to it, by key."""
        given = self.draft.values_in(self.file)
        values = {key: value for key in KEYS if (value := value_at(given, key))}
        if self.file != SHARED:
            return values
        wants_shared = self.id == PRINTER
        return {key: each for key, each in values.items() if is_shared(key, each) == wants_shared}

    def with_values(self, values: Values) -> dict[str, bytes]:
        """Return {file name: new bytes} with these values set, without storing anything."""
        return self.draft.with_values(self.file, values)

    def findings(self, more: Files = MappingProxyType({})) -> Findings:
        """Return a new Findings that reads the project's files, with `more` laid over them."""
        if self.id == PRINTER:
            more = {**self.draft.first_files(), **_SAMPLE_JOB, **more}
        elif self.draft.file(self.id) is None:
            more = {self.id: NEW_SETTINGS.encode(), **more}
        return Findings(self.draft.folder(more))

    def request(
        self, parts: Sequence[str] = (), formats: Sequence[str] = DEFAULT_FORMATS
    ) -> Request:
        """Return the request that builds the whole job, or the given parts with its settings."""
        if self.id == PRINTER:
            return Request(parts or _SAMPLE_PARTS, Path(*_SAMPLE_JOB), (), formats)
        overrides = [] if self.is_job_file else [Override("make", self.kind, "")]
        return Request(parts, Path(self.id), overrides, formats)

    def project(self, *parts: str) -> Project:
        """Load the job's project, as the given parts or else the whole job would see it."""
        findings = self.findings()
        return project_from(
            resolve_settings(self.request(parts), findings), findings, without_progress
        )


def _in_order(name: str) -> str:
    """Return a sort key for a file name that compares the numbers in it by value."""
    return re.sub(r"\d+", lambda number: number[0].zfill(9), Path(name).stem.casefold())


def jobs_in(draft: Draft) -> list[Job]:
    """Return the project's jobs, starting with rsprint.yaml if it has keys that are not shared."""
    earlier = Job(draft, SHARED)
    memory = draft.memory.of_job(SHARED)
    has_unfinished_work = memory.keys() - {"kind"} and "deleted" not in memory
    names = [SHARED] if earlier.own_values() or has_unfinished_work else []
    names += [draft.config_name] if draft.config_name != SHARED else []
    names += sorted((path.name for path in job_files_in(Path(), draft.folder())), key=_in_order)
    return [job for name in dict.fromkeys(names) if (job := Job(draft, name)).exists]
