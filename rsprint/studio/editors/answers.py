"""Applies the answer that the user has clicked below a question."""

from pathlib import Path
from typing import Any

from msgspec import Struct

from rsprint.inputs.questions import Renaming
from rsprint.inputs.yaml.writer import Plain
from rsprint.kit.tournament.continuation import as_written
from rsprint.settings.model import LIST_KEYS
from rsprint.studio.calls.failures import NotFoundError, StaleError
from rsprint.studio.calls.requests import Call
from rsprint.studio.editors import form, workbooks
from rsprint.studio.project import things


class _Answer(Struct):
    settings: dict[str, str | list[str]] = {}
    renaming: Renaming | None = None


def give(call: Call) -> dict[str, Any]:
    answer = call.json(_Answer)
    if not answer.settings.keys() <= set(LIST_KEYS):
        raise NotFoundError
    values: dict[str, Plain | None] = {
        key: (value if isinstance(value, str) else [*value]) or None
        for key, value in answer.settings.items()
    }
    with call.draft.lock:
        files, more = _renaming(answer.renaming, call) if answer.renaming else ({}, {})
        call.change(files | call.job.with_values(values | more))
    return form.state(call)


def _renaming(renaming: Renaming, call: Call) -> workbooks.Change:
    """Return the file changes that rename an entrant in one of the job's results files."""
    project = call.job.project()
    references = project.settings.tournament.results
    reference = next((each for each in references if each == renaming.file), None)
    results = workbooks.results_of(project, reference) if reference else None
    if results is None or renaming.old not in results.names or not reference:
        raise StaleError
    tournament = as_written(results.renamed(renaming.old, renaming.new), results.record.title)
    data = workbooks.checked_bytes(tournament, workbooks.words_of(results, project))
    if things.things_in(call.draft).get(reference) == "results":
        call.ask_about_others(reference)
        return workbooks.Change(workbooks.replacing(reference, data, call.draft), {})
    name = things.free_name(call.draft, f"{Path(reference).stem}.xlsx")
    named: Plain = [name if each == reference else str(each) for each in references]
    return workbooks.Change({name: data}, {workbooks.RESULTS: named})
