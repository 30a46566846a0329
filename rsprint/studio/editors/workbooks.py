"""Stores a tournament job's seating and points in its workbook."""

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from rsprint import limits
from rsprint.errors import InputError
from rsprint.inputs.bundled import bundled_languages
from rsprint.inputs.findings import Findings
from rsprint.inputs.lists.results import Results
from rsprint.inputs.sources import Uploads
from rsprint.inputs.typed import Typed
from rsprint.inputs.yaml.writer import Plain
from rsprint.kit.kinds import parts_in
from rsprint.kit.project import Project
from rsprint.kit.tournament.continuation import as_written
from rsprint.kit.tournament.workbook import (
    WORKBOOK,
    Tournament,
    headings_in_any_language,
    is_as_written,
    workbook_bytes,
)
from rsprint.settings.files.language import Words, bundled_words
from rsprint.settings.files.results import load_results
from rsprint.studio.project import things
from rsprint.studio.project.draft import SHARED, Draft
from rsprint.studio.project.jobs import Job
from rsprint.studio.project.references import References

RESULTS = "tournament.results"


class Change(NamedTuple):
    files: dict[str, bytes]
    values: dict[str, Plain | None]  # for the job


def is_evening(job: Job) -> bool:
    return "tournament" in parts_in(job.kind)


def storing(tournament: Tournament, job: Job, project: Project) -> Change:
    """Return the file and setting changes that save a tournament as the job's workbook.

    A plain list, or a workbook that another evening uses, is not changed: a new file is made.
    """
    data, references = checked_bytes(tournament, project.look.words), References(job.draft)
    name = next(iter(project.settings.tournament.results), "")
    is_shared = any(each != job and is_evening(each) for each in references.users_of(name))
    if references.things.get(name) == "results" and not is_shared:
        return Change(replacing(name, data, job.draft), {})
    free = free_workbook_name(job)
    return Change({free: data}, {RESULTS: free})


def replacing(name: str, data: bytes, draft: Draft) -> dict[str, bytes]:
    """Return the file changes that replace a workbook, with a backup if the user had edited it."""
    old = draft.file(name)
    if old is None or is_as_written(old):
        return {name: data}
    return {name: data, things.free_name(draft, f"kept-{name}", old): old}


def checked_bytes(tournament: Tournament, words: Words) -> bytes:
    """Return a tournament as workbook bytes.

    Raises InputError if they cannot be read back.
    """
    data = workbook_bytes(tournament, words)
    findings = Findings(Uploads({WORKBOOK: data}))
    load_results(Typed(WORKBOOK), headings_in_any_language(words), findings)
    findings.stop_if_faulty()
    return data


def with_name(job: Job, old: str, new: str) -> Change:
    """Return the changes that rename an entrant in the job's workbook, or none if it cannot."""
    with suppress(InputError):
        if is_evening(job) and (results := results_of(project := job.project())):
            others = {name.casefold() for name in results.names if name != old}
            if old in results.names and new.casefold() not in others:
                tournament = as_written(results.renamed(old, new), project.settings.title)
                return storing(tournament, job, project)
    return Change({}, {})


def with_rounds(job: Job, rounds: Plain | None) -> Change:
    """Return the changes that store a new number of rounds in the job's workbook, if possible."""
    with suppress(InputError):
        results = results_of(project := job.project()) if is_evening(job) else None
        possible = range(results.played, limits.ROUNDS + 1) if results and results.played else ()
        if results and str(rounds) in map(str, possible):
            tournament = as_written(results, project.settings.title)
            return storing(tournament._replace(planned=int(str(rounds))), job, project)
    return Change({}, {})


def results_of(project: Project, reference: Typed | None = None) -> Results | None:
    """Read the given results file or the job's first one, or return None if it has none.

    Raises InputError if the file is invalid.
    """
    if not (reference := reference or next(iter(project.settings.tournament.results), None)):
        return None
    findings, languages = (
        Findings(project.findings.files),
        headings_in_any_language(project.look.words),
    )
    results = load_results(reference, languages, findings, sheet=project.settings.scores.sheet)
    findings.stop_if_faulty()
    return results


def words_of(results: Results, project: Project) -> Words:
    """Return the words of the language that a workbook was written in, or else the project's."""
    code, own = results.record.language, project.look.words
    return bundled_words(code) if code != own.code and code in bundled_languages() else own


def free_workbook_name(job: Job, ending: str = ".xlsx") -> str:
    """Return an unused file name for a job's workbook, based on the job's name."""
    stem = Path(WORKBOOK if job.id == SHARED else job.id).stem
    return things.free_name(job.draft, stem + ending)
