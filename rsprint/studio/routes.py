"""All routes, and the answers for settings, uploads, previews, downloads and saving."""

from pathlib import Path
from typing import Any

from msgspec import Struct

from rsprint import limits
from rsprint.draw.writers.svg import svg_bytes
from rsprint.inputs.bundled import bundled_languages, language_for
from rsprint.inputs.findings import Findings
from rsprint.settings.load import load_settings
from rsprint.studio import editing, editor, gallery, lists, pads, pictures, points, shared, things
from rsprint.studio.building import make, zipped
from rsprint.studio.failures import found
from rsprint.studio.form import form, state
from rsprint.studio.jobs import Job
from rsprint.studio.requests import Call, Reply, Route, download, faults_of
from rsprint.studio.words import labels

_LETTER_LANDS = ("US", "CA", "MX", "PH", "CL", "CO", "CR", "GT", "PA", "PR", "VE")
PATIENCE = 0.3  # seconds that a request waits for its job, before it tells the progress instead


class _Wish(Struct):
    parts: list[str] = []  # none means the whole kit
    formats: list[str] = []  # none for a preview


def _form(call: Call) -> dict[str, Any]:
    if "browser" in call.values:
        call.draft.first_values = _usual_for(call.values["browser"].split(","))
    words = {"language": call.language, "words": labels(call.language)}
    return (
        form()
        | words
        | {"languages": list(bundled_languages()), "upload_bytes": limits.UPLOAD_BYTES}
        | {
            "project_bytes": limits.UPLOADS_BYTES,
            "memory": call.draft.memory,
            "series": call.jobs.series,
        }
    )


def _usual_for(tags: list[str]) -> dict[str, str]:
    """The language and paper for a browser's languages, such as de-AT. Defaults are left out."""
    values = {"language": language} if (language := language_for(*tags)) != "en" else {}
    return values | ({"paper": "Letter"} if tags[0].rpartition("-")[2] in _LETTER_LANDS else {})


def _remember(call: Call) -> dict[str, Any]:
    call.draft.remember(*call.json(tuple[str, str]))
    return {}


def _undo(call: Call) -> dict[str, Any]:
    with call.draft.lock:
        call.draft.history.undo()
    return state(call.draft)


def _redo(call: Call) -> dict[str, Any]:
    with call.draft.lock:
        call.draft.history.redo()
    return state(call.draft)


def _save(call: Call) -> dict[str, Any]:
    files, notes = call.draft.save()
    call.draft.history.end_typing()
    findings = Findings(call.draft.source())
    load_settings(Path(call.draft.name), (), findings)
    return state(call.draft) | {
        "is_faulty": bool(findings.problems),
        "saved": files,
        "notes": [{"message": note.with_place} for note in notes],
    }


def _start(call: Call) -> dict[str, Any]:
    wish = call.json(_Wish)
    return _standing(call.jobs.start(lambda job: make(job, call.draft, wish.parts, wish.formats)))


def progress_of(job: Job) -> dict[str, Any]:
    return {"job": job.number, "progress": job.progress}


def _standing(job: Job) -> dict[str, Any]:
    if not job.finished.wait(PATIENCE):
        return progress_of(job)
    return {"job": job.number, "done": True, **(faults_of(job.error) if job.error else job.answer)}


def _job(call: Call) -> Job:
    return call.jobs.get(call.value("job"))


def _cancel(call: Call) -> dict[str, Any]:
    _job(call).cancelled.set()
    return {}


def _page(call: Call) -> Reply:
    document = found(_job(call).documents, call.value("document"))
    page = found(dict(enumerate(document.pages)), call.value("page"))
    return pictures.image(svg_bytes(page, document.title, document.language))


def _file(call: Call) -> Reply:
    return download(call.value("name"), found(_job(call).files, call.value("name")))


def _zip(call: Call) -> Reply:
    return download("", zipped(_job(call).files))


ROUTES = [
    Route("GET", "api/form", _form),
    Route("GET", "api/state", lambda call: state(call.draft)),
    Route("PATCH", "api/state", editing.change),
    Route("PUT", "api/memory", _remember),
    Route("POST", "api/undo", _undo),
    Route("POST", "api/redo", _redo),
    Route("POST", "api/files", things.upload, limits.UPLOAD_BYTES),
    Route("GET", "api/things", things.listed),
    Route("GET", "api/things/{name}", things.fetch),
    Route("POST", "api/things/{name}", things.copy),
    Route("PATCH", "api/things/{name}", things.rename),
    Route("DELETE", "api/things/{name}", things.delete),
    Route("GET", "api/list", lists.current),
    Route("PUT", "api/list", lists.replace),
    Route("POST", "api/list/table", lists.table, limits.LIST_TEXT_BYTES),
    Route("GET", "api/points", points.current),
    Route("PUT", "api/points", points.enter),
    Route("POST", "api/save", _save),
    Route("POST", "api/jobs", _start),
    Route("GET", "api/jobs/{job:int}", lambda call: _standing(_job(call))),
    Route("DELETE", "api/jobs/{job:int}", _cancel),
    Route("GET", "api/jobs/{job:int}/pages/{document}/{page:int}.svg", _page),
    Route("GET", "api/jobs/{job:int}/files/{name:path}", _file),
    Route("GET", "api/jobs/{job:int}/zip", _zip),
    Route("GET", "api/figures", gallery.library_figures),
    Route("GET", "api/figures/chosen", gallery.chosen),
    Route("GET", "api/figures/own.svg", gallery.own_picture),
    Route("GET", "api/figures/library/{id}.svg", gallery.library_picture),
    Route("GET", "api/swatches/look.svg", pictures.look_swatch),
    Route("GET", "api/swatches/backs/{pattern}.svg", pictures.back_swatch),
    Route("POST", "api/drawing/verdict", editor.verdict),
    Route("POST", "api/drawing/repairs", editor.nearest),
    Route("GET", "api/drawing", editor.opened),
    Route("POST", "api/drawing", editor.add_to_book),
    Route("GET", "api/shared", shared.opened),
    Route("GET", "api/pads/{name}.svg", pads.built_in_picture),
    Route("GET", "api/pad", pads.current),
    Route("POST", "api/pad/preview", pads.preview),
    Route("PUT", "api/pad", pads.use),
]
