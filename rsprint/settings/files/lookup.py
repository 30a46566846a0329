"""Finds the file that a name refers to. The user's own file goes before a bundled one."""

import os
import re
from collections.abc import Iterable, Mapping
from pathlib import Path

from rsprint.inputs.files import as_stored, path_from
from rsprint.inputs.findings import Findings, closest, quoted, suggestion
from rsprint.inputs.sources import Source
from rsprint.inputs.typed import Typed, key_form
from rsprint.messages import ByFrontEnd, Message
from rsprint.settings.binding.field_types import fields_of
from rsprint.settings.jobs import YAML_SUFFIXES, is_job_file, text_in, yaml_files_in
from rsprint.settings.model import Settings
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
    if is_path(reference):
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
    if kind == "language":
        start = reference[:2].lower()  # as in "fr_FR" and "français"
        advice = ByFrontEnd(
            Message(
                "{advice}\n  To add a language, run 'rsprint init --words en', "
                "translate that file, and give its name as the language",
                advice=suggestion(
                    start if start in bundled else bare_name(reference), sorted(bundled)
                ),
            ),
            Message("choose another, or drop in a language file of your own"),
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

    A file of another kind is passed over. A default is not a name that the user gave, and is never
    replaced.
    """
    if reference.where.origin == "default":
        return None
    as_bundled = Typed(bare_name(reference)).at(reference.where)
    for path in (*own_files(reference, findings), *own_files(as_bundled, findings)):
        is_folder = findings.files.names_in(path) is not None
        files = yaml_files_in(path, findings.files) if is_folder and kind == "figure" else [path]
        is_built_in = built_in and os.path.realpath(path) == os.path.realpath(built_in)
        if not is_built_in and any(_may_be(kind, each, findings.files) for each in files):
            message = Message(
                "{name}: your own {path} is used; rename it to get the built-in one",
                name=quoted(reference),
                path=path,
            )
            findings.note(reference.where, message)
            return path
    return None


def own_files(reference: Typed, findings: Findings) -> list[Path]:
    """Return the user's files that a name may refer to, with or without an ending, except jobs."""
    own = path_from(reference, reference.where)
    if own not in findings.own_files:
        names = (own.name + ending for ending in (*YAML_SUFFIXES, ""))
        paths = (as_stored(own.parent / name, findings.files) for name in names)
        findings.own_files[own] = [
            path
            for path in paths
            if findings.files.exists(path) and not is_job_file(path, findings.files)
        ]
    return findings.own_files[own]


def yaml_kind(path: Path, files: Source) -> FileKind | None:
    """Return whether a file is a language, a figure or a score template, or else None."""
    keys = _top_level_keys(text_in(path, files))
    return next((kind for kind, (key, _) in _KINDS.items() if key in keys), None)


def _may_be(kind: FileKind, path: Path, files: Source) -> bool:
    """Return whether a file is of this kind, or is a YAML file that has its key mistyped.

    Reading the latter then reports that key.
    """
    if found := yaml_kind(path, files):
        return found == kind
    keys = _top_level_keys(text_in(path, files)) - fields_of(Settings).keys()
    return path.suffix in YAML_SUFFIXES and closest(_KINDS[kind][0], keys) is not None


def _top_level_keys(text: str) -> set[str]:
    """Return the least indented keys of a YAML text, even if the text does not parse."""
    if re.match(r"(\s|#.*\n|---)*\{", text):  # the whole file stands in braces
        return set(map(key_form, re.findall(r"""[{,]\s*["']?([\w-]+)["']? *:""", text)))
    lines = re.findall(r"""(?m)^([^\S\n]*)["']?(\w[\w-]*)["']? *:""", text)
    least = min((len(indent) for indent, _ in lines), default=0)
    return {key_form(key) for indent, key in lines if len(indent) == least}


def is_path(reference: str) -> bool:
    """Return whether a reference is written as a path, and so cannot be a bundled name."""
    return any(mark in reference for mark in "./\\")


def bare_name(reference: str) -> str:
    """Return a name in the spelling of bundled files: lower case, with hyphens."""
    return key_form(reference).replace("_", "-")
