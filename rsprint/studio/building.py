"""Previews and downloads: the draft, handed to the library."""

from collections.abc import Sequence
from io import BytesIO
from pathlib import Path
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from rsprint.errors import InputError
from rsprint.inputs.findings import Findings
from rsprint.kit.packs.guide import GUIDE, with_guide
from rsprint.kit.packs.jobs import jobs_as_they_are, title_of
from rsprint.kit.request import Request
from rsprint.kit.run import Layout, lay_out
from rsprint.messages import Message
from rsprint.settings.describe import as_written
from rsprint.studio.draft import Draft
from rsprint.studio.jobs import Job
from rsprint.studio.words import remarks


def make(job: Job, draft: Draft, parts: Sequence[str], formats: Sequence[str]) -> dict[str, Any]:
    """Builds parts. Without formats it only lays out, and each page is drawn when fetched."""
    try:
        findings = Findings(draft.source())
        layout = lay_out(
            Request(parts, Path(draft.name), (), formats or "pdf"), findings, job.watch
        )
    except InputError as error:
        return {"faults": remarks(error.faults)}
    print_jobs = _print_jobs(layout)
    if formats and GUIDE not in layout.outputs:
        layout = layout._replace(outputs=with_guide(layout.outputs, layout.project))
    job.documents = {each.document.name: each.document for each in layout.prints}
    if formats:
        made = job.watch(layout.render().values(), len(layout.outputs), Message("Writing"))
        job.files = {name: data for part in made for name, data in part}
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
        "files": list(job.files),
        "notes": remarks(findings.notes),
        "took": _took(layout),
    }


def _print_jobs(layout: Layout) -> dict[str, dict[str, Any]]:
    """By their files. The guide is read on the screen, and is none."""
    outputs = (output for part, output in layout.outputs.items() if part != GUIDE)
    prints = [each for output in outputs for each in output.prints]
    jobs = layout.data.get("jobs") or [job.as_data() for job in jobs_as_they_are(prints)]
    return {job["file"]: job for job in jobs}


def _took(layout: Layout) -> dict[str, str]:
    """The values in force for settings that nobody gave, where a default does not tell."""
    return {
        key: str(as_written(value))
        for output in layout.outputs.values()
        for key, value in output.took.items()
        if key not in layout.project.places and isinstance(value, str | int | float)
    }


def zipped(files: dict[str, bytes]) -> bytes:
    with ZipFile(archive := BytesIO(), "w") as packing:
        for name, data in files.items():
            packing.writestr(ZipInfo(name), data, ZIP_DEFLATED)
    return archive.getvalue()
