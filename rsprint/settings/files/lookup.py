"""Finds the file that a name refers to. The user's own file goes before a bundled one."""

import os
import re
from collections.abc import Iterable, Mapping
from pathlib import Path

from rsprint.inputs.files import as_stored, path_from
from rsprint.inputs.findings import Findings, quoted, suggestion
from rsprint.inputs.sources import Source
from rsprint.inputs.typed import Typed, key_form
from rsprint.messages import ByFrontEnd, Message
from rsprint.settings.jobs import is_job_file, text_in, yaml_files_in
from rsprint.settings.values import FileKind

# The key that tells one kind of YAML file from another, and what messages call that kind.
_KINDS: dict[FileKind, tuple[str, Message]] = {
    "language": ("words", Message("language")),
    "figure": ("shape", Message("figure")),
    "pad": ("columns", Message("template")),
}


def find_file(
    reference: Typed,
    bundled: Mapping[str, Path],
    kind: FileKind,
    findings: Findings,
    also: Iterable[str] = (),
) -> Path | None:
    """Return the file that a path or a name refers to, or record an error and return None.

    `also` are further names to suggest in that error.
    """
    what = _KINDS[kind][1]
    if any(mark in reference for mark in "./\\"):
        path = as_stored(path_from(reference, reference.where), findings.files)
        if not is_job_file(path, findings.files):
            return path
        message = Message("{path} is a job, not a {what}: choose another", path=path, what=what)
        findings.fault(reference.where, message)
        return None
    if built_in := bundled.get(bare_name(reference)):
        return own_namesake(reference, kind, findings, built_in) or built_in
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


def own_namesake(
    reference: Typed, kind: FileKind, findings: Findings, built_in: Path | None = None
) -> Path | None:
    """Return the user's file or folder that replaces a bundled name, with a note, or else None.

    It must be of the same kind. A default is no name that the user gave, and is never replaced.
    """
    if reference.where.origin == "default":
        return None
    for path in own_files(reference, findings):
        is_folder = findings.files.names_in(path) is not None
        files = yaml_files_in(path, findings.files) if is_folder and kind == "figure" else [path]
        is_built_in = built_in and os.path.realpath(path) == os.path.realpath(built_in)
        if not is_built_in and any(yaml_kind(each, findings.files) == kind for each in files):
            message = Message(
                "{name}: this is your {path}; rename that to get the built-in one",
                name=quoted(reference),
                path=path,
            )
            findings.note(reference.where, message)
            return path
    return None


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


def yaml_kind(path: Path, files: Source) -> FileKind | None:
    """Return whether a file is a language, a figure or a score template, or else None.

    It looks for the key of each kind, so that a file with a mistake in it is still recognised.
    """
    text = text_in(path, files)
    for kind, (key, _) in _KINDS.items():
        if re.search(rf"""(?mi)(^[^\w#]*|^ *\{{.*, *["']?){key}["']? *:""", text):
            return kind
    return None


def bare_name(reference: str) -> str:
    """Return a name in the spelling of bundled files: lower case, with hyphens."""
    return key_form(reference).replace("_", "-")
