"""Request handlers that upload, list, copy, rename and delete the project's files."""

import os
from typing import Any

from msgspec import Struct

from rsprint.inputs.yaml.writer import Quoted
from rsprint.settings.rewrite import with_values
from rsprint.studio.calls.failures import found
from rsprint.studio.calls.requests import Call, Reply, download
from rsprint.studio.editors import form
from rsprint.studio.editors.figures import check_name
from rsprint.studio.editors.uploads import check_upload
from rsprint.studio.project.merging import encoded_like, text_of
from rsprint.studio.project.naming import safe_parts
from rsprint.studio.project.references import References
from rsprint.studio.project.things import free_name, things_in


class _Naming(Struct):
    name: str


def upload(call: Call) -> dict[str, Any]:
    """Add an uploaded file to the project.

    Raises InputError if it cannot be read as its kind.
    """
    name = "".join(safe_parts(call.value("name")))
    check_upload(name, call.body, call.values.get("kind"))
    with call.draft.lock:
        name = free_name(call.draft, name, call.body)
        call.change({name: call.body})
    return form.state(call) | {"name": name}


def listed(call: Call) -> dict[str, Any]:
    """Return the project's figures, pads, lists and pictures, each with the jobs that use it."""
    references = References(call.draft)
    return {
        "things": [
            {
                "name": name,
                "kind": kind,
                "used": references.keys_naming(call.job, name) if call.view else [],
                "jobs": [job.name for job in references.users_of(name)],
            }
            for name, kind in references.things.items()
        ]
    }


def fetch(call: Call) -> Reply:
    return download(call.value("name"), _contents(call))


def copy(call: Call) -> dict[str, Any]:
    with call.draft.lock:
        call.change({free_name(call.draft, call.value("name")): _contents(call)})
    return form.state(call)


def rename(call: Call) -> dict[str, Any]:
    """Rename a project file, and update all references to it.

    A figure's printed name changes too.
    """
    old, draft = call.value("name"), call.draft
    ending = os.path.splitext(old)[1]
    preferred = call.json(_Naming).name.strip().removesuffix(ending)
    with draft.lock:
        data, references = _contents(call), References(draft)
        if references.things[old] == "figure":
            check_name(preferred, call)
            call.ask_about_others(old)
            text = with_values(text_of(data, old), {"name": Quoted(preferred)}, old)
            data = encoded_like(text, data)
        new = free_name(draft, preferred + ending, instead_of=old)
        following = references.following(old, new) if new != old else {}
        call.change({old: None, **following, new: data})
    return form.state(call) | {"name": new}


def delete(call: Call) -> dict[str, Any]:
    name = call.value("name")
    with call.draft.lock:
        references = References(call.draft)
        found(references.things, name)
        call.ask_about_others(name)
        call.change({**references.following(name, None), name: None})
    return form.state(call)


def _contents(call: Call) -> bytes:
    found(things_in(call.draft), call.value("name"))
    return call.draft.file(call.value("name")) or b""
