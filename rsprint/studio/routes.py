"""All routes, and the answers for settings, uploads, previews, downloads and saving."""

from pathlib import Path
from typing import Any

from msgspec import Struct
from starlette.responses import Response

from rsprint import limits
from rsprint.draw.writers.svg import svg_bytes
from rsprint.inputs.bundled import bundled_languages, language_for
from rsprint.inputs.findings import Findings
from rsprint.settings.load import load_settings
from rsprint.studio import editing, editor, gallery, lists, pads, pictures, points, things
from rsprint.studio.building import make, zipped
from rsprint.studio.failures import found
from rsprint.studio.form import form, state
from rsprint.studio.jobs import Job
from rsprint.studio.requests import Call, download, faults_of, route
from rsprint.studio.words import labels

_LETTER_LANDS = ("US", "CA", "MX", "PH", "CL", "CO", "CR", "GT", "PA", "PR", "VE")
_PATIENCE = 0.3  # seconds that a request waits for its job, before it tells the progress instead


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
        | {"memory": call.draft.memory}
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


def _standing(job: Job) -> dict[str, Any]:
    if not job.finished.wait(_PATIENCE):
        return {"job": job.number, "progress": job.progress}
    return {"job": job.number, "done": True, **(faults_of(job.error) if job.error else job.answer)}


def _job(call: Call) -> Job:
    return call.jobs.get(call.value("job"))


def _cancel(call: Call) -> dict[str, Any]:
    _job(call).cancelled.set()
    return {}


def _page(call: Call) -> Response:
    document = found(_job(call).documents, call.value("document"))
    page = found(dict(enumerate(document.pages)), call.value("page"))
    return pictures.image(svg_bytes(page, document.title, document.language))


def _file(call: Call) -> Response:
    return download(call.value("name"), found(_job(call).files, call.value("name")))


def _zip(call: Call) -> Response:
    return download("", zipped(_job(call).files))


ROUTES = [
    route("GET", "/form", _form),
    route("GET", "/state", lambda call: state(call.draft)),
    route("PATCH", "/state", editing.change),
    route("PUT", "/memory", _remember),
    route("POST", "/undo", _undo),
    route("POST", "/redo", _redo),
    route("POST", "/files", things.upload, limits.UPLOAD_BYTES),
    route("GET", "/things", things.listed),
    route("GET", "/things/{name}", things.fetch),
    route("POST", "/things/{name}", things.copy),
    route("PATCH", "/things/{name}", things.rename),
    route("DELETE", "/things/{name}", things.delete),
    route("GET", "/list", lists.current),
    route("PUT", "/list", lists.replace),
    route("POST", "/list/table", lists.table, limits.LIST_TEXT_BYTES),
    route("GET", "/points", points.current),
    route("PUT", "/points", points.enter),
    route("POST", "/save", _save),
    route("POST", "/jobs", _start),
    route("GET", "/jobs/{job:int}", lambda call: _standing(_job(call))),
    route("DELETE", "/jobs/{job:int}", _cancel),
    route("GET", "/jobs/{job:int}/pages/{document}/{page:int}.svg", _page),
    route("GET", "/jobs/{job:int}/files/{name:path}", _file),
    route("GET", "/jobs/{job:int}/zip", _zip),
    route("GET", "/figures", gallery.library_figures),
    route("GET", "/figures/chosen", gallery.chosen),
    route("GET", "/figures/own.svg", gallery.own_picture),
    route("GET", "/figures/library/{id}.svg", gallery.library_picture),
    route("GET", "/swatches/look.svg", pictures.look_swatch),
    route("GET", "/swatches/backs/{pattern}.svg", pictures.back_swatch),
    route("POST", "/drawing/verdict", editor.verdict),
    route("POST", "/drawing/repairs", editor.nearest),
    route("GET", "/drawing", editor.opened),
    route("POST", "/drawing", editor.add_to_book),
    route("GET", "/pads/{name}.svg", pads.built_in_picture),
    route("GET", "/pad", pads.current),
    route("POST", "/pad/preview", pads.preview),
    route("PUT", "/pad", pads.use),
]
