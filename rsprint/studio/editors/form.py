"""Describes the settings as form fields, and returns the open job's state for the page."""

from typing import Any

from rsprint.errors import InputError
from rsprint.inputs.findings import Findings
from rsprint.inputs.yaml.writer import Plain
from rsprint.kit.kinds import first_questions, keys_in_effect, parts_in
from rsprint.kit.packs import PACKS
from rsprint.kit.resolve import Resolved, defaults_of, resolve_settings, situation_of
from rsprint.settings.binding.field_types import Field, FieldType, fields_of
from rsprint.settings.describe import as_written, describe, field_at
from rsprint.settings.jobs import JOBS_OWN_BACKS, SHARED_KEYS
from rsprint.settings.model import Settings
from rsprint.settings.rewrite import value_at
from rsprint.studio.calls.requests import Call
from rsprint.studio.project.draft import SHARED
from rsprint.studio.project.jobs import KEYS, PRINTER, Job
from rsprint.studio.project.references import file_kinds

_PRINTER_ASKS_FIRST = (
    "language",
    "paper",
    "tiles.backs",
    "back_order",
    "book.duplex",
    "palette",
    "type_size",
)
_NO_JOB: dict[str, Any] = {"view": "", "job": None, "values": {}, "defaults": {}, "uses": []}


def fields() -> list[dict[str, Any]]:
    """Return the description of every setting, from which the page builds its form."""
    return [
        describe(key)._asdict()
        | {"shape": shape_of(field_at(key).declared), "is_shared": key in SHARED_KEYS}
        for key in KEYS
    ]


def shape_of(declared: FieldType) -> dict[str, Any]:
    """Return a field's type as nested JSON data, for values that are lists or have several keys."""
    shape: dict[str, Any] = {"kind": declared.kind, "about": declared.about}
    if declared.kind == "model":
        shape["fields"] = {
            name: shape_of(field.declared) | {"usual": _usual(field)}
            for name, field in fields_of(declared.base).items()
        }
    elif declared.choices:
        shape["choices"] = list(map(str, declared.choices))
    if declared.spelling:
        shape["written_as"] = "SWITCH" if declared.base is bool else declared.spelling.placeholder
    shape["most"] = declared.meta and (declared.meta.max_length or declared.meta.le)
    members = list(map(shape_of, declared.members))
    return shape | {"members": members, "file_kind": next(file_kinds(declared), None)}


def _usual(field: Field) -> Plain | None:
    return None if field.required or field.default is None else as_written(field.default)


def state(call: Call, view: str | None = None) -> dict[str, Any]:
    """Return the state of the project and of the open job, or of the job `view` if it is given."""
    draft, job = call.draft, Job(call.draft, call.view if view is None else view)
    with draft.lock:
        return {
            **(_job_state(job) if job.id and job.exists else _NO_JOB),
            "memory": draft.memory.of_job(job.id),
            "unsaved": draft.unsaved,
            "version": draft.version,
            "files_version": draft.files_version,
            "is_safe": draft.is_safe,
            "is_restored": draft.is_restored,
            "can_undo": bool(draft.history.past),
            "can_redo": bool(draft.history.future),
            "folder": str(draft.root),
        }


def summary_of(job: Job) -> dict[str, Any]:
    """Return a job's name, file, kind and first questions, for the page."""
    is_printer = job.id == PRINTER
    return {
        "id": job.id,
        "name": job.name,
        "file": job.file,
        "kind": job.kind,
        "is_printer": is_printer,
        "is_job_file": not is_printer and job.is_job_file,
        "is_evening": "tournament" in parts_in(job.kind),
        "asks_first": _PRINTER_ASKS_FIRST if is_printer else first_questions(job.kind),
    }


def shown_values(job: Job) -> dict[str, Plain]:
    """Return the job's own setting values by key, spelled as the form's fields show them."""
    findings = job.findings()
    return _shown_values(job, _resolved(job, findings), findings)


def _job_state(job: Job) -> dict[str, Any]:
    findings = job.findings()
    resolved = _resolved(job, findings)
    values = _shown_values(job, resolved, findings)
    state = {"view": job.id, "job": summary_of(job), "values": values}
    if job.id == PRINTER:
        backs = [each for each in describe("tiles.backs").choices if each not in JOBS_OWN_BACKS]
        uses = [key for key in SHARED_KEYS if key in KEYS]
        return state | {"defaults": {}, "uses": uses, "choices": {"tiles.backs": backs}}
    uses = keys_in_effect(job.kind, situation_of(resolved.settings, job.findings()))
    if job.id == SHARED:  # shared keys are edited under "My printer and language"
        uses = [key for key in uses if key not in SHARED_KEYS or key == "tiles.backs"]
    defaults = defaults_of(PACKS[job.kind], resolved.settings) if job.kind in PACKS else {}
    if resolved.settings.type_size == "large" and "tiles.side" not in resolved.places:
        defaults["tiles.side"] = resolved.settings.tiles.side
    written = {key: as_written(value) for key, value in defaults.items()}
    if job.id == SHARED or job.is_job_file:
        written |= shown_values(Job(job.draft, PRINTER))
    return state | {"defaults": written, "uses": uses, "choices": {}}


def _resolved(job: Job, findings: Findings) -> Resolved:
    try:
        return resolve_settings(job.request(), findings)
    except InputError:  # the preview says why
        return Resolved(Settings(), {}, [job.kind], is_job=False)


def _shown_values(job: Job, resolved: Resolved, findings: Findings) -> dict[str, Plain]:
    """Return the job's own values for the form: text as typed, and valid choices normalised."""
    faulty, read = {where.setting for where, _ in findings.problems}, as_written(resolved.settings)
    shown = {}
    for key, typed in job.own_values().items():
        setting = describe(key)
        as_read = value_at(read, key) if key in resolved.places and key not in faulty else None
        is_text = field_at(key).declared.kind == "value" and not setting.is_switch
        if (
            as_read is None
            or isinstance(as_read, dict)
            or (is_text and as_read not in setting.choices)
        ):
            is_length = setting.unit == "mm" and isinstance(typed, str)
            shown[key] = str(typed).removesuffix("mm") or typed if is_length else typed
        else:
            shown[key] = as_read
    return shown
