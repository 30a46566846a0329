"""Finds the file that a name refers to, among the user's files and the bundled ones."""

import os
from collections.abc import Iterable, Mapping
from pathlib import Path

from rsprint.inputs.bundled import LANGUAGES, TEMPLATES
from rsprint.inputs.files import as_stored, path_from
from rsprint.inputs.findings import Findings, quoted, suggestion
from rsprint.inputs.typed import Typed, key_form
from rsprint.messages import ByFrontEnd, Message
from rsprint.settings.jobs import is_job_file

# A user's file may well be older than a bundled one that came later, and then keeps its name.
FIRST_TEMPLATES, _FIRST_LANGUAGES = ("game", "race", "solo", "tournament"), ("de", "en")


def own_files(reference: Typed, findings: Findings) -> list[Path]:
    """Return the user's files that a name may refer to, with or without .yaml, except jobs."""
    own = path_from(reference, reference.where)
    if own not in findings.own_files:
        paths = (as_stored(path, findings.files) for path in (own.parent / f"{own.name}.yaml", own))
        findings.own_files[own] = [
            path
            for path in paths
            if findings.files.exists(path) and not is_job_file(path, findings.files)
        ]
    return findings.own_files[own]


def bare_name(reference: str) -> str:
    """Return a name in the spelling of bundled files: lower case, with hyphens."""
    return key_form(reference).replace("_", "-")


def find_file(
    reference: Typed,
    bundled: Mapping[str, Path],
    what: Message,
    findings: Findings,
    also: Iterable[str] = (),
) -> Path | None:
    """A bare name is a bundled file if there is one; everything else is the user's own.

    `also` are further names to suggest.
    """
    if any(mark in reference for mark in "./\\"):
        path = as_stored(path_from(reference, reference.where), findings.files)
        if not is_job_file(path, findings.files):
            return path
        message = Message("{path} is a job, and no {what}: choose another", path=path, what=what)
        findings.fault(reference.where, message)
        return None
    if built_in := bundled.get(bare_name(reference)):
        return _between(built_in, reference, what, findings)
    if own := own_files(reference, findings):
        return own[0]
    advice = ByFrontEnd(
        suggestion(bare_name(reference), sorted({*bundled, *also})), Message("choose another")
    )
    message = Message(
        "there is no {what} {name}: {advice}", what=what, name=quoted(reference), advice=advice
    )
    findings.fault(reference.where, message)
    return None


def note_own_file(reference: Typed, own: Path, findings: Findings) -> None:
    message = Message(
        "{name}: this is your {path}; rename that to get the built-in one",
        name=quoted(reference),
        path=own,
    )
    findings.note(reference.where, message)


def _between(built_in: Path, reference: Typed, what: Message, findings: Findings) -> Path:
    """The bundled file or the user's, with a note if both have the name."""
    rivals = [
        path
        for path in own_files(reference, findings)
        if findings.files.names_in(path) is None
        and path not in findings.opened
        and os.path.realpath(path) != os.path.realpath(built_in)
    ]
    if rivals and _came_later(built_in):
        note_own_file(reference, rivals[0], findings)
        return rivals[0]
    if rivals and rivals[0].suffix:
        message = Message(
            "{name}: this is the built-in {what}; for your own file, write {file}",
            name=quoted(reference),
            what=what,
            file=rivals[0].name,
        )
        findings.note(reference.where, message)
    return built_in


def _came_later(built_in: Path) -> bool:
    if LANGUAGES in built_in.parents:
        return built_in.parent.name not in _FIRST_LANGUAGES
    return built_in.parent == TEMPLATES and built_in.stem not in FIRST_TEMPLATES
