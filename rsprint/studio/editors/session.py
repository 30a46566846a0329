"""Request handlers for the whole project: start-up data, unfinished work, undo, redo and save."""

from typing import Any

from rsprint import limits
from rsprint.inputs.bundled import bundled_languages
from rsprint.kit.kinds import KINDS
from rsprint.kit.parts import PARTS
from rsprint.settings.files.figure import PALETTE
from rsprint.settings.model import LIST_CHOICE_KEYS
from rsprint.studio.calls.requests import Call
from rsprint.studio.calls.words import labels
from rsprint.studio.editors import form
from rsprint.studio.editors.starters import starters
from rsprint.studio.project.draft import SHARED

_LETTER_LANDS = ("US", "CA", "MX", "PH", "CL", "CO", "CR", "GT", "PA", "PR", "VE")


def start(call: Call) -> dict[str, Any]:
    """Return the data that the page loads once: the fields, kinds of job, labels and limits."""
    return {
        "fields": form.fields(),
        "list_choice_keys": LIST_CHOICE_KEYS,
        "starters": starters(),
        "kinds": list(KINDS),
        "parts": list(PARTS),
        "shared_file": SHARED,
        "language": call.language,
        "words": labels(call.language),
        "languages": list(bundled_languages()),
        "figure_colours": PALETTE,
        "upload_bytes": limits.UPLOAD_BYTES,
        "project_bytes": limits.UPLOADS_BYTES,
        "series": call.builds.series,
    }


def begin_editing(call: Call) -> dict[str, Any]:
    """Return the user's last position in the page, for a tab that has begun editing.

    A new project takes its language from that tab's page, and its paper from its browser.
    """
    values = {} if call.language == "en" else {"language": call.language}
    first_locale = call.values.get("browser", "").partition(",")[0]
    if first_locale.rpartition("-")[2] in _LETTER_LANDS:
        values["paper"] = "Letter"
    call.draft.offer_first_values(values)
    return {"place": call.draft.memory.entries.get("place")}


def remember(call: Call) -> dict[str, Any]:
    call.draft.memory.update(call.json(dict[str, str]))
    return {}


def undo(call: Call) -> dict[str, Any]:
    with call.draft.lock:
        return form.state(call, call.draft.history.undo())


def redo(call: Call) -> dict[str, Any]:
    with call.draft.lock:
        return form.state(call, call.draft.history.redo())


def save(call: Call) -> dict[str, Any]:
    files, notes = call.draft.save()
    call.draft.history.end_typing()
    return form.state(call) | {"saved": files, "notes": [{"message": n.with_place} for n in notes]}
