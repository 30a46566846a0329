"""Request handlers that list, create, copy, rename, delete and preview jobs."""

import json
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from time import monotonic
from typing import Any, TypeVar

from msgspec import Struct

from rsprint import limits
from rsprint.draw.writers.svg import svg_bytes
from rsprint.errors import Where, input_error
from rsprint.inputs.files import path_from, read_bytes
from rsprint.inputs.findings import quoted
from rsprint.inputs.yaml.writer import Plain
from rsprint.kit.jobs import fault_in_job_name
from rsprint.kit.kinds import KINDS, KIT, keys_used_by
from rsprint.kit.packs import PACKS
from rsprint.kit.run import lay_out
from rsprint.messages import Message
from rsprint.settings.model import ENTRANTS_KEY
from rsprint.settings.rewrite import with_values
from rsprint.settings.values import NEW_SETTINGS
from rsprint.studio.calls.failures import NotFoundError, found
from rsprint.studio.calls.requests import Call, Reply
from rsprint.studio.calls.words import labels
from rsprint.studio.editors import form, pictures, points, workbooks
from rsprint.studio.editors.starters import STARTERS
from rsprint.studio.project.draft import SHARED, Draft, Files, Values
from rsprint.studio.project.jobs import PRINTER, Job, jobs_in
from rsprint.studio.project.merging import settings_text
from rsprint.studio.project.naming import free_file_name, safe_job_name

T = TypeVar("T")

_PATIENCE = 2  # seconds for a job's picture; on the site nothing else is answered meanwhile


class _Naming(Struct):
    name: str


def listed(call: Call) -> dict[str, Any]:
    return {"jobs": list(map(form.summary_of, jobs_in(call.draft)))}


def start(call: Call) -> dict[str, Any]:
    """Create a job file named after its kind, and open it."""
    starter = found(STARTERS, call.value("starter"))
    with call.draft.lock:
        file = _free_job_name(call.draft, _label_of(call.value("starter"), call))
        text = with_values(NEW_SETTINGS, {"make": starter.kind, **starter.values}, file)
        return _add(call, file, {**call.draft.first_files(), file: text.encode()}, opens=True)


def copy(call: Call) -> dict[str, Any]:
    """Copy a job, along with its workbook, so that neither job can change the other's points."""
    job = _named(call)
    with call.draft.lock:
        file, values, files = _free_job_name(call.draft, _stem_for_copy(job, call)), {}, {}
        if workbooks.is_evening(job):
            project = job.project()
            for own in project.settings.tournament.results[:1]:
                path = path_from(own, own.where)
                if data := read_bytes(path, limits.LIST_PACKED_BYTES, own.where, project.findings):
                    name = workbooks.free_workbook_name(Job(call.draft, file), path.suffix)
                    values[workbooks.RESULTS], files[name] = name, data
        return _add(call, file, {**files, file: _copied(job, values)}, opens=False)


def next_evening(call: Call) -> dict[str, Any]:
    """Copy a tournament job without its results and absentees, with a new seed, and open it."""
    job = _named(call)
    with call.draft.lock:
        project = job.project()
        seeds = [project.settings.tournament.seed, *_seeds_in(call.draft)]
        values: dict[str, Plain | None] = {workbooks.RESULTS: None, "scores.absent": None}
        if project.settings.tournament.results:
            tournament = points.seated_in(job)[2]
            event, own = tournament.event, job.own_values()
            seeds.append(tournament.seed or 0)
            stored: dict[str, Plain] = {
                ENTRANTS_KEY: [str(name) for name in event.names],
                "title": str(event.title),
                "tournament.rounds": str(tournament.planned),
                "tournament.table_size": str(event.table_size),
            }
            values |= {key: value or None for key, value in stored.items() if key not in own}
        values["tournament.seed"] = str(max(seeds) + 1)
        file = _free_job_name(call.draft, _stem_for_copy(job, call))
        return _add(call, file, {file: _copied(job, values)}, opens=True)


def rename(call: Call) -> dict[str, Any]:
    job, draft, name = _named(call), call.draft, safe_job_name(call.json(_Naming).name)
    with draft.lock:
        if not job.is_job_file:
            raise NotFoundError
        if not name:
            raise input_error(Where(), Message("a job needs a name with a letter or a digit in it"))
        file = _free_job_name(draft, name, instead_of=job.id, count_on=False)
        if Path(file).stem != name:
            taken = Message("the name {name} is taken: choose another", name=quoted(name))
            raise input_error(Where(), fault_in_job_name(name) or taken)
        if name == Path(job.id).stem:
            return form.state(call) | {"renamed": [job.id, job.id]}
        draft.check_settings(job.id)
        view = file if call.view == job.id else call.view
        draft.change({job.id: None, file: draft.file(job.id)}, view, view_before=call.view)
        draft.memory.replace_job(file, draft.memory.of_job(job.id))
    return form.state(call, view) | {"renamed": [job.id, file]}


def switch_kind(call: Call) -> dict[str, Any]:
    """Change the kind of a job.

    For a file without `make`, only the displayed kind changes.
    """
    job, kind = _named(call), found({kind: kind for kind in KINDS}, call.value("kind"))
    with call.draft.lock:
        if job.is_job_file:
            call.change(job.with_values({"make": kind}))
        else:
            call.draft.memory.update({f"{job.id}/kind": json.dumps(kind)})
    return form.state(call)


def delete(call: Call) -> dict[str, Any]:
    """Delete a job's file, or a job's keys in rsprint.yaml, and keep its lists and pictures."""
    job = _named(call)
    with call.draft.lock:
        files: Files = {job.id: None}
        if job.id == SHARED:
            call.draft.check_settings(SHARED)
            files = job.with_values(dict.fromkeys(job.own_values()))
            # Its unfinished work stays, for an undo.
            kept = {"kind": json.dumps(job.kind), "deleted": "true"}
            call.draft.memory.replace_job(SHARED, call.draft.memory.of_job(SHARED) | kept)
        call.draft.change(files, "", view_before=call.view)
    return form.state(call, "")


def picture(call: Call) -> Reply:
    """Return a thumbnail for a job, as an SVG of the first page of its main part."""
    job, deadline = _named(call), monotonic() + _PATIENCE

    def in_time(steps: Iterable[T], count: int, label: Message) -> Iterator[T]:
        for step in steps:
            if monotonic() > deadline:
                raise NotFoundError
            yield step

    kind = "game" if job.kind == KIT.name else job.kind
    part = PACKS[kind].pictured_by if kind in PACKS else kind
    document = lay_out(job.request([part]), job.findings(), in_time).prints[0].document
    return pictures.image(svg_bytes(document.pages[0], "", document.language), lasting=False)


def _seeds_in(draft: Draft) -> list[int]:
    written = (job.own_values().get("tournament.seed") for job in jobs_in(draft))
    return [
        int(each) for each in written if isinstance(each, str) and re.fullmatch("[0-9]{1,17}", each)
    ]


def _named(call: Call) -> Job:
    job = Job(call.draft, call.value("id"))
    if job.id == PRINTER or not job.exists:
        raise NotFoundError
    return job


def _add(call: Call, file: str, files: Files, *, opens: bool) -> dict[str, Any]:
    view = file if opens else call.view
    call.draft.change(files, view, view_before=call.view)
    call.draft.memory.replace_job(file, {})
    return form.state(call, view) | {"added": file}


def _stem_for_copy(job: Job, call: Call) -> str:
    return _label_of(job.kind, call) if job.id == SHARED else job.name


def _label_of(starter: str, call: Call) -> str:
    words = labels(call.language)
    return words.get(f"start.{starter}") or words.get(f"part.{starter}") or starter.capitalize()


def _copied(job: Job, values: Values) -> bytes:
    """Return the bytes of a new job file that copies this job, with the given values changed."""
    job.draft.check_settings(job.id)
    if job.is_job_file:
        text = settings_text(job.draft.file(job.id) or b"", job.id)
    else:
        used = keys_used_by(job.kind)
        own = {key: value for key, value in job.own_values().items() if key in used}
        text = with_values(NEW_SETTINGS, {"make": job.kind, **own}, job.id)
    return with_values(text, values, job.id).encode()


def _free_job_name(
    draft: Draft, preferred: str, instead_of: str = "", *, count_on: bool = True
) -> str:
    """Return an unused file name for a job.

    With `count_on`, a copy of "Evening 2" gets the first free number after "Evening", if there is a
    job of that name.
    """
    names = {*(draft.folder().names_in(Path()) or ()), SHARED, draft.config_name} - {instead_of}
    taken = names | {f"{Path(name).stem}.yaml" for name in names if name.endswith(".yml")}
    stem = safe_job_name(preferred)
    first, _, number = stem.rpartition(" ")
    if count_on and first and number.isdecimal() and f"{first}.yaml" in taken:
        stem = first
    return free_file_name(
        taken, stem, ".yaml", joint=" ", is_allowed=lambda own: not fault_in_job_name(own)
    )
