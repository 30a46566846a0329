"""The request handler that changes the open job's settings, or the shared ones."""

import json
from collections.abc import Iterable
from typing import Any

from msgspec import Struct

from rsprint.errors import Where, input_error
from rsprint.inputs.findings import quoted
from rsprint.inputs.yaml.tree import tree_of
from rsprint.inputs.yaml.writer import Plain, plain
from rsprint.messages import Message
from rsprint.settings.jobs import is_shared
from rsprint.settings.model import ENTRANTS_KEY, LIST_CHOICE_KEYS
from rsprint.settings.rewrite import as_typed, value_at
from rsprint.studio.calls.failures import OtherJobsError, StaleError
from rsprint.studio.calls.requests import Call
from rsprint.studio.editors import form, workbooks
from rsprint.studio.project.draft import SHARED, Values
from rsprint.studio.project.jobs import KEYS, PRINTER, Job, jobs_in
from rsprint.studio.project.things import free_name


class _Edit(Struct):
    values: dict[str, Any]  # by key; null goes back to the default
    seen: dict[str, Any] = {}  # what the page showed for those keys
    is_typed: bool = False


def change(call: Call) -> dict[str, Any]:
    """Write new setting values into the open job.

    Raises StaleError if the page was out of date.
    """
    edit, job = call.json(_Edit), call.job
    values = {key: plain(tree_of(value, Where())) or None for key, value in edit.values.items()}
    for key, value in values.items():
        if key not in KEYS or (job.id == PRINTER and not is_shared(key, value)):
            raise input_error(Where(), Message("unknown key {key}", key=quoted(key)))
    with call.draft.lock:
        shown = form.shown_values(job)
        is_readable = call.draft.values_in(job.file) is not None
        for key, seen in edit.seen.items():
            if is_readable and shown.get(key) not in (seen, values.get(key)):
                raise StaleError
        _ask_about_the_shared_file(call, values)
        if players := values.get("players"):
            values["players"] = as_typed(
                players, shown.get("players"), job.own_values().get("players")
            )
        if "scores.each" in values:
            values = _copies_for(job, values["scores.each"] == "yes", shown) | values
        typed_into = f"{job.id} {[*values]}" if edit.is_typed else ""
        files: dict[str, bytes] = {}
        if "tournament.rounds" in values and workbooks.RESULTS not in values:
            files, more = workbooks.with_rounds(job, values["tournament.rounds"])
            values |= more
        call.change(files | changed_files(job, values), typed_into=typed_into)
    return form.state(call)


def changed_files(job: Job, values: Values, beside: Iterable[str] = ()) -> dict[str, bytes]:
    """Return the files that change when the job gets the given values.

    If the entrants are replaced, their column and rows are cleared, and names that were written in
    the job are saved as a list file. `beside` are file names that are taken.
    """
    names, files = job.own_values().get(ENTRANTS_KEY), {}
    if values.get(ENTRANTS_KEY, names) != names:
        values = {**dict.fromkeys(LIST_CHOICE_KEYS), **values}
        if isinstance(names, list) and _replaces(values[ENTRANTS_KEY], names):
            kept = list_text([name for name in names if isinstance(name, str)])
            files[free_name(job.draft, "names.txt", kept, beside=beside)] = kept
    return files | job.with_values(values)


def list_text(names: list[str]) -> bytes:
    """Return the names as the bytes of a plain text list, which no spreadsheet takes for formulas.

    It has a byte-order mark and Unix line ends. No common editor saves that, so the studio can
    recognise its own lists.
    """
    return "".join(f"{line}\n" for line in ["Name", *names]).encode("utf-8-sig")


def _replaces(value: Plain | None, names: list[Plain]) -> bool:
    """Return whether a new value drops more than one of the names listed in the settings."""
    return not isinstance(value, list) or sum(name not in value for name in names) > 1


def _copies_for(job: Job, is_for_each: bool, shown: dict[str, Plain]) -> dict[str, Plain | None]:
    """Return the pad's remembered number of copies when `each` is switched, and store the current.

    The same number means sheets in all in one mode, and sheets for each person in the other.
    """
    if is_for_each == (shown.get("scores.each") == "yes"):
        return {}
    memory = job.draft.memory
    memory.update({f"{job.id}/copies {not is_for_each}": json.dumps(shown.get("scores.copies"))})
    return {"scores.copies": json.loads(memory.of_job(job.id).get(f"copies {is_for_each}", "null"))}


def _ask_about_the_shared_file(call: Call, values: Values) -> None:
    """Raise OtherJobsError if a change to rsprint.yaml would affect another job, until confirmed.

    They are two views of one file, and `tiles.backs` belongs to either, by its value.
    """
    if call.job.file != SHARED or call.answer_about_others:
        return
    given, is_printer = call.draft.values_in(SHARED), call.job.id == PRINTER
    for key, value in values.items():
        old = value_at(given, key)
        if is_printer and not is_shared(key, old):
            raise OtherJobsError([Job(call.draft, SHARED).name])
        if not is_printer and any(each and is_shared(key, each) for each in (old, value)):
            others = (job for job in jobs_in(call.draft) if job.is_job_file)
            if names := [job.name for job in others if key not in job.own_values()]:
                raise OtherJobsError(names)
