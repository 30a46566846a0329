"""Finds job files, and builds or checks several of them as one run."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from rsprint import limits
from rsprint.errors import InputError, NoSolutionError, Problem, Where
from rsprint.inputs.findings import Findings, quoted, suggestion
from rsprint.inputs.letters import plain_text
from rsprint.inputs.yaml.reader import read_tree
from rsprint.kit.output.ledger import FOLDERS_IN_OUT
from rsprint.kit.output.publish import publish
from rsprint.kit.request import Progress, Request, expanded_path, without_progress
from rsprint.kit.run import Layout, check_settings, lay_out
from rsprint.messages import ByFrontEnd, Message, concerning
from rsprint.settings.binding.field_types import keys_taken_by
from rsprint.settings.files.figure import FigureFile
from rsprint.settings.files.language import LanguageFile
from rsprint.settings.files.template import TemplateFile
from rsprint.settings.jobs import SHARED_FILE, is_job_file, job_files_in, yaml_files_in
from rsprint.settings.load import read_settings_file
from rsprint.settings.model import Settings

_HOW_TO_START = ByFrontEnd(Message("start one with 'rsprint init --job class'"), "")


class BuiltJob(NamedTuple):
    layout: Layout
    folder: Path
    files: list[Path]


def find_jobs(names: Sequence[str], findings: Findings) -> list[Path]:
    """Return the job files for the given names, files or folders, or all in the current folder."""
    paths = [path for name in names or ["."] for path in _jobs_named(name, findings)]
    findings.stop_if_faulty()
    return list({path.resolve(): path for path in paths}.values())


def build_jobs(
    jobs: Sequence[Path], request: Request, out: Path, findings: Findings, progress: Progress
) -> list[BuiltJob]:
    """Build each job into its own subfolder of `out`.

    If any job has an error, nothing is written.
    """
    layouts, deliveries = _lay_out_jobs(jobs, request, findings, progress), []
    for job, layout in layouts.items():
        with findings.collecting():
            deliveries.append(layout.delivery(out / job.stem)._replace(owns_folder=True))
    findings.stop_if_faulty()
    written = zip(layouts.values(), deliveries, publish(deliveries), strict=True)
    return [BuiltJob(layout, delivery.folder, files) for layout, delivery, files in written]


def check_all(
    request: Request, findings: Findings, progress: Progress = without_progress
) -> list[str]:
    """Check a settings file, and return the names of the files that were checked.

    With rsprint.yaml, every job file beside it is checked too.
    """
    config, checked = request.config or SHARED_FILE, []
    jobs = job_files_in(config.parent, findings.files) if config.name == SHARED_FILE.name else []
    if is_job_file(config, findings.files):
        jobs = [config]
    else:
        with findings.collecting():
            checked.append(check_settings(request, findings, progress).place_of("").source)
    for job, layout in _lay_out_jobs(jobs, request, findings, progress).items():
        for note in layout.project.findings.notes:
            findings.note(*_placed(note, job))
    findings.stop_if_faulty()
    return [*filter(None, checked), *map(str, jobs)]


def fault_in_job_name(name: str) -> Message | None:
    """Return an error message if a job may not have this name, or else None."""
    if name.casefold().rstrip(". ") not in (*FOLDERS_IN_OUT, ""):
        return None
    return Message(
        "a job cannot be called {name}, since the output has a folder of that name: rename it",
        name=quoted(name),
    )


def _jobs_named(name: str, findings: Findings) -> list[Path]:
    """Return the job file with this name or path, or all job files if the path is a folder."""
    path, files = expanded_path(name), findings.files
    beside = job_files_in(path.parent, files)
    for form in (str, _comparable):
        if named := [job for job in beside if form(path.name) in (form(job.name), form(job.stem))]:
            return named
    if files.names_in(path) is not None:
        return _all_jobs_in(path, findings)
    others = [
        each for each in yaml_files_in(path.parent, files) if path.name in (each.name, each.stem)
    ]
    if others:
        read_settings_file(others[0], findings)  # reports a YAML error that may hide its `make` key
        advice = ByFrontEnd(Message("give it a line such as 'make: class'"), "")
        findings.fault(
            Where(str(others[0])), Message("this is not a job file: {advice}", advice=advice)
        )
    else:
        how = suggestion(path.stem, [job.stem for job in beside]) if beside else _HOW_TO_START
        message = Message("there is no job {name}: {advice}", name=quoted(name), advice=how)
        findings.fault(Where(), message)
    return []


def _all_jobs_in(folder: Path, findings: Findings) -> list[Path]:
    """Return a folder's job files, and record an error for any YAML file that does not parse.

    Such a file may be meant as a job.
    """
    jobs = job_files_in(folder, findings.files)
    for path in yaml_files_in(folder, findings.files):
        if path not in jobs and not _is_oversize(path, findings) and not _parses(path, findings):
            read_settings_file(path, findings)
    if not jobs and not findings.problems:
        message = Message(
            "there is no job in {folder}: {advice}", folder=folder.absolute(), advice=_HOW_TO_START
        )
        findings.fault(Where(), message)
    return jobs


def _is_oversize(path: Path, findings: Findings) -> bool:
    """Return whether a file is larger than any job, and so belongs to another program."""
    try:
        return len(findings.files.read(path, limits.FILE_BYTES + 1)) > limits.FILE_BYTES
    except OSError:
        return False


def _parses(path: Path, findings: Findings) -> bool:
    """Return whether a YAML file parses as settings, a figure, a template or a language."""
    return any(
        read_tree(path, keys_taken_by(model), Where(), Findings(findings.files)) is not None
        for model in (Settings, FigureFile, TemplateFile, LanguageFile)
    )


def _comparable(name: str) -> str:
    """Return a file name normalised for comparison, ignoring case as Windows and macOS do."""
    return plain_text(name).casefold()


def _lay_out_jobs(
    jobs: Sequence[Path], request: Request, findings: Findings, progress: Progress
) -> dict[Path, Layout]:
    """Lay out each job, and return the layouts by job file.

    Each layout keeps its own notes, and all errors go to `findings`.
    """
    layouts = {}
    by_name: dict[str, Path] = {}
    for job in jobs:
        if fault := fault_in_job_name(job.stem):
            findings.fault(Where(str(job)), fault)
        if (namesake := by_name.setdefault(_comparable(job.stem), job)) != job:
            message = Message("{other} has the same name: rename one of them", other=namesake)
            findings.fault(Where(str(job)), message)
        with findings.collecting(), _naming_the_job(job):
            own = Findings(findings.files, findings.asker)
            layouts[job] = lay_out(request._replace(config=job), own, progress)
    return layouts


def _placed(problem: Problem, job: Path) -> Problem:
    """Return the problem with the job file as its location, unless it already has one."""
    if problem.where.source:
        return problem
    return problem._replace(where=problem.where._replace(source=str(job)))


@contextmanager
def _naming_the_job(job: Path) -> Iterator[None]:
    """Add the job file's name to any error in the block that names no file."""
    try:
        yield
    except InputError as error:
        raise InputError(_placed(fault, job) for fault in error.problems) from None
    except NoSolutionError as error:
        raise NoSolutionError(
            *(concerning(str(job), each.message) for each in error.problems)
        ) from None
