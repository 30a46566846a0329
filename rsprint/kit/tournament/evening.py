"""Adds the standings to a tournament job, and protects the points typed into its workbook."""

import os
from pathlib import Path

from rsprint.errors import input_error
from rsprint.inputs.files import path_from
from rsprint.inputs.findings import Findings
from rsprint.inputs.lists.results import Results
from rsprint.inputs.typed import Typed
from rsprint.inputs.yaml.writer import inline
from rsprint.kit.part import Output
from rsprint.kit.project import Project
from rsprint.kit.stages import outputs_of
from rsprint.kit.tournament.seats import read_entered
from rsprint.kit.tournament.workbook import WORKBOOK, headings_in_any_language, is_as_written
from rsprint.messages import ByFrontEnd, Message, Setting
from rsprint.settings.files.results import load_results


def standings_so_far(project: Project) -> dict[str, Output]:
    """Return the output of the standings part, or an empty dict if no points have been entered."""
    results = _results_of(project)
    if results is None or not results.played:
        return {}
    return {"standings": outputs_of([("standings", project)])[0]}


def check_workbook_in(out: Path, project: Project) -> None:
    """Raise InputError if the folder's workbook has points that the job does not read."""
    workbook, read = out / WORKBOOK, _path_of_results(project)
    if read and read.resolve() != workbook.resolve():
        _note_other_jobs_workbook(read, out, project)
    if not project.findings.files.exists(workbook) or (
        read and read.resolve() == workbook.resolve()
    ):
        return
    languages = headings_in_any_language(project.look.words)
    there = load_results(Typed(workbook), languages, Findings(project.findings.files))
    if there and (not there.played or (read and _adds_nothing(there, _results_of(project)))):
        return
    job = project.place_of("make")
    message = Message(
        "{workbook} has points that this job does not read: {advice}. "
        "To start afresh, move that file away",
        workbook=workbook,
        advice=_how_to_read(workbook, project),
    )
    raise input_error(job, message)


def workbook_advice(out: Path, project: Project) -> Message:
    """Return advice on what the user should do with the workbook that a job has just written."""
    workbook, read = out / WORKBOOK, _path_of_results(project)
    if read is None:
        return Message("type the points in, and {advice}", advice=_how_to_read(workbook, project))
    if read.resolve() == workbook.resolve():
        return Message("type the points in")
    return Message(
        "has the seats as they are now; this job reads {read}, unless you {advice}",
        read=read,
        advice=_how_to_read(workbook, project),
    )


def _results_of(project: Project) -> Results | None:
    settings, places = project.settings, project.places
    if not settings.tournament.results:
        return None
    return read_entered(settings, places, project.look.words, project.findings).results


def _path_of_results(project: Project) -> Path | None:
    references = project.settings.tournament.results
    return path_from(references[0], references[0].where) if references else None


def _adds_nothing(there: Results, read: Results | None) -> bool:
    """Return whether every score in one workbook is also in the results that the job reads."""
    typed = {seat for seat in there.seats if seat.points is not None}
    return is_as_written(there.file.data) or (read is not None and typed <= set(read.seats))


def _note_other_jobs_workbook(read: Path, out: Path, project: Project) -> None:
    other = project.place_of("make").folder / f"{read.parent.name}.yaml"
    if read.resolve().parent.parent == out.resolve().parent and project.findings.files.exists(
        other
    ):
        message = Message(
            "these are the results of {job}: for a new evening, remove this line", job=other
        )
        project.note(message, "tournament.results")


def _how_to_read(workbook: Path, project: Project) -> ByFrontEnd:
    try:
        path = Path(os.path.relpath(workbook, project.place_of("make").folder)).as_posix()
    except ValueError:  # on Windows, it lies on another drive
        path = workbook.absolute().as_posix()
    return ByFrontEnd(
        Message("write 'results: {path}' under 'tournament:'", path=inline(path)),
        Setting("tournament.results"),
    )
