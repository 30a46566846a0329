"""Request handlers that build the open job for a preview or a download, and serve its files."""

from collections.abc import Sequence
from io import BytesIO
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from msgspec import Struct

from rsprint.draw.writers.svg import svg_bytes
from rsprint.errors import InputError
from rsprint.kit.packs.guide import GUIDE, with_guide
from rsprint.kit.packs.print_jobs import separate_print_jobs, title_of
from rsprint.kit.run import Layout, lay_out
from rsprint.messages import Message
from rsprint.settings.describe import as_written
from rsprint.studio.calls.builds import Build
from rsprint.studio.calls.failures import found
from rsprint.studio.calls.requests import Call, Reply, download, faults_of
from rsprint.studio.calls.words import remarks
from rsprint.studio.editors import list_table, pictures
from rsprint.studio.project.jobs import Job

PATIENCE = 0.3  # seconds that a request waits for its build, before it tells the progress instead


class _BuildRequest(Struct):
    parts: list[str] = []  # none means the whole job
    formats: list[str] = []  # none for a preview


def make(build: Build, job: Job, parts: Sequence[str], formats: Sequence[str]) -> dict[str, Any]:
    """Build a job or some of its parts, and return its documents, notes and errors as JSON data.

    Without formats it makes a preview, whose pages are rendered when they are fetched.
    """
    try:
        with job.draft.lock:
            list_table.check_unchanged(job)
            request, findings = job.request(parts, formats or ["pdf"]), job.findings()
        layout = lay_out(request, findings, build.watch)
    except InputError as error:
        return {"faults": remarks(error.problems)}
    print_jobs = _print_jobs(layout)
    if formats and GUIDE not in layout.outputs:
        layout = layout._replace(outputs=with_guide(layout.outputs, layout.project))
    build.documents = {each.document.name: each.document for each in layout.prints}
    if formats:
        made = build.watch(layout.render().values(), len(layout.outputs), Message("Writing"))
        build.files = {name: data for part in made for name, data in part}
    documents = [
        {
            "part": part,
            "name": document.name,
            "title": title_of(document),
            "advice": advice,
            "true_size": true_size,
            "pages": [[page.width, page.height] for page in document.pages],
            "print_job": print_jobs.get(f"{document.name}.pdf"),
        }
        for part, output in layout.outputs.items()
        for document, advice, true_size, *_ in output.prints
    ]
    return {
        "documents": documents,
        "files": list(build.files),
        "notes": remarks(findings.notes),
        "values_in_force": _values_in_force(layout),
    }


def start(call: Call) -> dict[str, Any]:
    """Start a build of the open job, and return its result, or its progress if it takes long."""
    request, job = call.json(_BuildRequest), call.job
    return _status(
        call.builds.start(lambda build: make(build, job, request.parts, request.formats))
    )


def follow(call: Call) -> dict[str, Any]:
    return _status(_build(call))


def cancel(call: Call) -> dict[str, Any]:
    _build(call).cancelled.set()
    return {}


def page(call: Call) -> Reply:
    document = found(_build(call).documents, call.value("document"))
    wanted = found(dict(enumerate(document.pages)), call.value("page"))
    return pictures.image(svg_bytes(wanted, document.title, document.language))


def one_file(call: Call) -> Reply:
    return download(call.value("name"), found(_build(call).files, call.value("name")))


def all_files(call: Call) -> Reply:
    return download("", zipped(_build(call).files))


def progress_of(build: Build) -> dict[str, Any]:
    return {"build": build.number, "progress": build.progress}


def _build(call: Call) -> Build:
    return call.builds.get(call.value("build"))


def _status(build: Build) -> dict[str, Any]:
    if not build.finished.wait(PATIENCE):
        return progress_of(build)
    answer = faults_of(build.error) if build.error else build.answer
    return {"build": build.number, "done": True, **answer}


def _print_jobs(layout: Layout) -> dict[str, dict[str, Any]]:
    """Return the layout's print jobs as JSON data by file name, without the start-here guide."""
    outputs = (output for part, output in layout.outputs.items() if part not in (GUIDE, "pack"))
    prints = [each for output in outputs for each in output.prints]
    jobs = [*layout.data.get("jobs", []), *(job.as_data() for job in separate_print_jobs(prints))]
    return {job["file"]: job for job in jobs}


def _values_in_force(layout: Layout) -> dict[str, str]:
    """Return the values that the build worked out for unset settings, as text by key."""
    return {
        key: str(as_written(value))
        for output in layout.outputs.values()
        for key, value in output.values_in_force.items()
        if key not in layout.project.places and isinstance(value, str | int | float)
    }


def zipped(files: dict[str, bytes], compression: int = ZIP_DEFLATED) -> bytes:
    with ZipFile(archive := BytesIO(), "w") as packing:
        for name, data in files.items():
            packing.writestr(ZipInfo(name), data, compression)
    return archive.getvalue()
