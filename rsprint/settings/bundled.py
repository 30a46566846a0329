"""The files that ship with rsprint, and how a name or a path picks a file."""

import os
from pathlib import Path

from rsprint.settings.files import path_from
from rsprint.settings.findings import Findings, quoted, suggestion
from rsprint.settings.values import Typed, key_form


def _folder(name: str) -> Path:
    """Inside the package once it is installed, and beside it in a checkout."""
    package = Path(__file__).parent.parent
    return package / name if (package / name).is_dir() else package.parent / name


FIGURES = _folder("figures")
TEMPLATES = _folder("templates")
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
    beside = own.parent / f"{own.name}.yaml"
    in_other_use = beside in findings.files
    findings.looked_for(beside)
    found = [p for p in (bundled, beside, own) if p != STARTER and os.path.exists(p)]
    if found[:2] == [bundled, beside] and not in_other_use and not bundled.samefile(beside):
        message = f"this is the built-in {what}; for your own file, write {beside.name}"
        findings.note(reference.where, f"{quoted(reference)}: {message}")
    if found:
        return found[0]
    advice = suggestion(name, names_in(folder))
    findings.fault(reference.where, f"there is no {what} {quoted(reference)}: {advice}")
    return None
