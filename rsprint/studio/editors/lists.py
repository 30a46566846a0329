"""Request handlers for viewing and editing a job's list of entrants."""

from itertools import count
from pathlib import Path
from typing import Annotated, Any

from msgspec import Meta, Struct

from rsprint import limits
from rsprint.errors import Where, input_error
from rsprint.inputs.findings import too_many_letters
from rsprint.inputs.lists.rows import tidy
from rsprint.inputs.typed import Typed
from rsprint.inputs.yaml.writer import Plain
from rsprint.kit.resolve import resolve_settings
from rsprint.messages import Message
from rsprint.settings.entrants import everyone_listed
from rsprint.settings.model import ENTRANTS_KEY, NameList, Scores
from rsprint.studio.calls.failures import StaleError
from rsprint.studio.calls.requests import Call
from rsprint.studio.editors import form, workbooks
from rsprint.studio.editors.list_table import Choice, has_changed, names_of
from rsprint.studio.editors.settings import changed_files, list_text
from rsprint.studio.project import things
from rsprint.studio.project.draft import SHARED, Draft
from rsprint.studio.project.jobs import Job

_Names = Annotated[list[str], Meta(max_length=10 * limits.ENTRANTS)]  # `_checked` tells the limit


class _Roster(Struct):
    names: _Names
    absent: _Names = []
    is_new: bool = False  # if false, it is an edit of the list in use
    seen: "_Roster | None" = None  # what the page showed before


def current(call: Call) -> dict[str, Any]:
    scores, names = _listed(call.job)
    given = scores.entrants if isinstance(scores.entrants, NameList) else NameList(Typed())
    return {
        "roster": roster(names, scores),
        "file": given.file,
        "has_table": bool(given.file) and not _is_ours(call.draft, given.file, names),
        "column": scores.column or given.column,
        "sheet": scores.sheet or given.sheet,
        "rows": "" if has_changed(call.job) else ",".join(scores.list_rows),
    }


def roster(names: list[str], scores: Scores) -> list[dict[str, Any]]:
    absent = set(map(str.casefold, scores.absent))
    return [{"name": name, "is_in": name.casefold() not in absent} for name in names]


def replace(call: Call) -> dict[str, Any]:
    """Replace the open job's entrants and absentees with those in the request.

    A file that the studio did not write is not changed: the corrected names become a new list.
    """
    request, job = call.json(_Roster), call.job
    names = _checked(request.names)
    absent: Plain = [name for name in request.absent if name in names]
    values: dict[str, Plain | None] = {"scores.absent": absent or None}
    files: dict[str, bytes] = {}
    with call.draft.lock:
        scores, before = _listed(job)
        if request.seen and before and not _is_as_seen(request.seen, before, scores):
            raise StaleError
        sharing: list[Job] = []
        if request.is_new or names != before:
            values[ENTRANTS_KEY], files, sharing = _stored(
                names, before, scores, request.is_new, call
            )
        if correction := None if request.is_new else _correction(before, names):
            workbook = workbooks.with_name(job, *correction)
            files, values = files | workbook.files, values | workbook.values
            for other in sharing:
                files |= _following(other, *correction)
        call.change(files | changed_files(job, values, beside=files))
    return form.state(call)


def _is_as_seen(seen: _Roster, names: list[str], scores: Scores) -> bool:
    absent = {each["name"] for each in roster(names, scores) if not each["is_in"]}
    are_same_names = names in (seen.names, _checked(seen.names))
    return are_same_names and absent == set(seen.absent).intersection(names)


def _stored(
    names: list[str], before: list[str], scores: Scores, is_new: bool, call: Call
) -> tuple[Plain | None, dict[str, bytes], list[Job]]:
    """Return how to store the names: the setting's value, a list file, and other jobs using it."""
    data, draft = list_text(names), call.draft
    is_written_out = isinstance(scores.entrants, tuple) and not is_new
    # The reader leaves out what looks like a title or a total. The settings take any name.
    if is_written_out or not names or names_of(Choice(text=data.decode()), draft) != names:
        return [*names] or None, {}, []
    file = str(scores.entrants.file) if isinstance(scores.entrants, NameList) and not is_new else ""
    if _is_ours(draft, file, before):
        others = call.ask_about_others(file, can_copy=True)
        if not others or call.answer_about_others == "change":
            return file, {file: data}, others
    stem = Path("names" if call.view == SHARED else call.view).stem
    file = things.free_name(draft, f"{stem}.txt")
    return file, {file: data}, []


def _correction(before: list[str], names: list[str]) -> tuple[str, str] | None:
    """Return the old and the new name if exactly one name differs between the lists, or None."""
    if len(names) != len(before):
        return None
    changed = [pair for pair in zip(before, names, strict=True) if pair[0] != pair[1]]
    return changed[0] if len(changed) == 1 else None


def _following(job: Job, old: str, new: str) -> dict[str, bytes]:
    """Return another job's files with an entrant renamed in its workbook and its absentees."""
    files, values = workbooks.with_name(job, old, new)
    absent = _listed(job)[0].absent
    if old.casefold() in map(str.casefold, absent):
        values["scores.absent"] = [
            new if each.casefold() == old.casefold() else each for each in absent
        ]
    return files | (job.with_values(values) if values else {})


def _checked(typed: list[str]) -> list[str]:
    """Return the names tidied, with a number added to each repeat.

    Raises InputError past a limit.
    """
    names: dict[str, str] = {}
    for name in filter(None, map(tidy, typed)):
        if len(name) > limits.NAME_LETTERS:
            raise input_error(Where(), too_many_letters(len(name), limits.NAME_LETTERS))
        tries = (f"{name} ({number})" if number > 1 else name for number in count(1))
        free = next(each for each in tries if each.casefold() not in names)
        names[free.casefold()] = free
    if len(names) > limits.ENTRANTS:
        message = Message(
            "more names than the limit of {most}: split the list", most=limits.ENTRANTS
        )
        raise input_error(Where(), message)
    return list(names.values())


def _listed(job: Job) -> tuple[Scores, list[str]]:
    """Return the job's `scores` settings, and all names on its list of entrants."""
    findings = job.findings()
    scores = resolve_settings(job.request(["scores"]), findings).settings.scores
    names = everyone_listed(scores, findings)
    written = job.own_values().get(ENTRANTS_KEY)
    if isinstance(written, list) and (isinstance(names, int) or len(names) < len(written)):
        # includes invalid ones, so that they can be corrected
        names = tuple(Typed(each) for each in written)
    return scores, [] if isinstance(names, int) else list(map(str, names))


def _is_ours(draft: Draft, file: str, names: list[str]) -> bool:
    return (
        file.endswith(".txt")
        and file in things.things_in(draft)
        and draft.file(file) == list_text(names)
    )
