"""The routes for settings, uploads, previews, downloads and saving."""

from typing import Any
from urllib.parse import quote

from msgspec import Struct
from starlette.responses import Response

from rsprint import limits
from rsprint.draw.svg import svg_bytes
from rsprint.errors import InputError, Problem, Where
from rsprint.settings.findings import quoted
from rsprint.settings.rewrite import plain
from rsprint.settings.tree import tree_of
from rsprint.studio.form import KEYS, form, state
from rsprint.studio.jobs import Job
from rsprint.studio.making import make, zipped
from rsprint.studio.requests import Call, faults_of, route
from rsprint.studio.words import LANGUAGES, page_words

_PATIENCE = 0.3  # seconds that a request waits for its job, before it tells the progress instead


class _Wish(Struct):
    parts: list[str] = []  # none means the whole kit
    formats: list[str] = []  # none for a preview


def _form(call: Call) -> dict[str, Any]:
    words = page_words(call.language if call.language in LANGUAGES else "en")
    return form() | {"words": words, "upload_bytes": limits.UPLOAD_BYTES}


def _change(call: Call) -> dict[str, Any]:
    values = call.json(dict[str, Any])
    if unknown := [key for key in values if key not in KEYS]:
        raise InputError([Problem(Where(), f"unknown key {quoted(unknown[0])}")])
    call.draft.change(
        {key: plain(tree_of(value, Where())) or None for key, value in values.items()}
    )
    return state(call.draft)


def _upload(call: Call) -> dict[str, Any]:
    return {"name": call.draft.add_file(call.values["name"], call.body)}


def _save(call: Call) -> dict[str, Any]:
    files, notes = call.draft.save()
    return state(call.draft) | {"saved": files, "notes": [{"message": note} for note in notes]}


def _start(call: Call) -> dict[str, Any]:
    wish = call.json(_Wish)
    return _standing(call.jobs.start(lambda job: make(job, call.draft, wish.parts, wish.formats)))


def _standing(job: Job) -> dict[str, Any]:
    if not job.finished.wait(_PATIENCE):
        return {"job": job.number, "progress": job.progress}
    return {"job": job.number, "done": True, **(faults_of(job.error) if job.error else job.answer)}


def _job(call: Call) -> Job:
    return call.jobs[call.values["job"]]


def _cancel(call: Call) -> dict[str, Any]:
    _job(call).cancelled.set()
    return {}


def _page(call: Call) -> Response:
    document = _job(call).documents[call.values["document"]]
    svg = svg_bytes(document.pages[call.values["page"]], document.title, document.language)
    return Response(svg, media_type="image/svg+xml", headers={"Cache-Control": "max-age=3600"})


def _file(call: Call) -> Response:
    return _download(call.values["name"], _job(call).files[call.values["name"]])


def _download(name: str, data: bytes) -> Response:
    disposition = f'attachment; filename="{quote(name.rpartition("/")[2])}"'
    return Response(data, 200, {"Content-Disposition": disposition}, "application/octet-stream")


ROUTES = [
    route("GET", "/form", _form),
    route("GET", "/state", lambda call: state(call.draft)),
    route("PATCH", "/state", _change),
    route("POST", "/files", _upload, limits.UPLOAD_BYTES),
    route("POST", "/save", _save),
    route("POST", "/jobs", _start),
    route("GET", "/jobs/{job:int}", lambda call: _standing(_job(call))),
    route("DELETE", "/jobs/{job:int}", _cancel),
    route("GET", "/jobs/{job:int}/pages/{document}/{page:int}.svg", _page),
    route("GET", "/jobs/{job:int}/files/{name:path}", _file),
    route(
        "GET",
        "/jobs/{job:int}/zip",
        lambda call: _download("rsprint.zip", zipped(_job(call).files)),
    ),
]
