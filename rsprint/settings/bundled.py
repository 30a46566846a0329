"""The files that ship with rsprint, and how a name or a path picks a file."""

import os
from importlib import import_module
from pathlib import Path

from rsprint.settings.files import path_from
from rsprint.settings.findings import Findings, quoted, suggestion
from rsprint.settings.values import Typed, key_form


def _folder(package: str) -> Path:
    return Path(import_module(package).__path__[0])


FIGURES = _folder("rsprint.figures")
TEMPLATES = _folder("rsprint.templates")
LANGUAGES = TEMPLATES / "languages"
STARTER = TEMPLATES / "rsprint.yaml"


def names_in(folder: Path) -> list[str]:
    return sorted(path.stem for path in folder.glob("*.yaml") if path != STARTER)


def find_file(reference: Typed, folder: Path, what: str, findings: Findings) -> Path | None:
    """A bare name is a bundled file if there is one; everything else is the user's own."""
    own = path_from(reference, reference.where)
    if any(mark in reference for mark in "./\\"):
        return own
    name = key_form(reference).replace("_", "-")
    bundled = folder / f"{name}.yaml"
    for path in (bundled, own.parent / f"{own.name}.yaml", own):
        if path != STARTER and os.path.isfile(path):
            return path
    advice = suggestion(name, names_in(folder))
    findings.fault(reference.where, f"there is no {what} {quoted(reference)}: {advice}")
    return None
