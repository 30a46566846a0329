"""Previews and downloads: the draft, handed to the library."""

from collections.abc import Sequence
from io import BytesIO
from pathlib import Path
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from rsprint.errors import InputError
from rsprint.inputs.findings import Findings
from rsprint.kit.request import Request
from rsprint.kit.run import lay_out
from rsprint.messages import Message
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
    job.documents = {each.document.name: each.document for each in layout.prints}
    if formats:
        made = job.watch(layout.render().values(), len(layout.outputs), Message("Writing"))
        job.files = {name: data for part in made for name, data in part}
    documents = [
        {
            "part": part,
            "name": document.name,
            "title": document.title,
            "advice": advice,
            "true_size": true_size,
            "pages": [[page.width, page.height] for page in document.pages],
        }
        for part, output in layout.outputs.items()
        for document, advice, true_size, *_ in output.prints
    ]
    return {"documents": documents, "files": list(job.files), "notes": remarks(findings.notes)}


def zipped(files: dict[str, bytes]) -> bytes:
    with ZipFile(archive := BytesIO(), "w") as packing:
        for name, data in files.items():
            packing.writestr(ZipInfo(name), data, ZIP_DEFLATED)
    return archive.getvalue()
