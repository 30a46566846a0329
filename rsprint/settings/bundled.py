"""The files that ship with rsprint, and how a name or a path picks a file."""

import os
from collections.abc import Iterable
from pathlib import Path

from rsprint.settings.files import as_stored, path_from
from rsprint.settings.findings import Findings, quoted, suggestion
from rsprint.settings.sources import TEMPLATES
from rsprint.settings.values import Typed, key_form

STARTER = TEMPLATES / "rsprint.yaml"
# Newer than the first release, so a user's file of the same name may well be older, and wins.
_GIVING_WAY = (TEMPLATES / "progress.yaml",)


def names_in(folder: Path) -> list[str]:
    return sorted(path.stem for path in folder.glob("*.yaml") if path != STARTER)


def own_files(reference: Typed, findings: Findings) -> list[Path]:
    """The user's files that a bare name may mean: with .yaml, and as it stands."""
    own = path_from(reference, reference.where)
    paths = (as_stored(path, findings.files) for path in (own.parent / f"{own.name}.yaml", own))
    return list(filter(findings.files.exists, paths))


def find_file(
    reference: Typed, folder: Path, what: str, findings: Findings, also: Iterable[str] = ()
) -> Path | None:
    """A bare name is a bundled file if there is one; everything else is the user's own.

    `also` are further names to suggest.
    """
    own = path_from(reference, reference.where)
    if any(mark in reference for mark in "./\\"):
        return as_stored(own, findings.files)
    name = key_form(reference).replace("_", "-")
    bundled = folder / f"{name}.yaml"
    beside = own.parent / f"{own.name}.yaml"
    if bundled in _GIVING_WAY:
        for path in own_files(reference, findings):
            if findings.files.names_in(path) is None and path not in findings.opened:
                message = f"this is your {path}; rename that to get the built-in one"
                findings.note(reference.where, f"{quoted(reference)}: {message}")
                return path
    found = [bundled] * (bundled != STARTER and os.path.exists(bundled))
    if not found:
        found = own_files(reference, findings)
    elif findings.files.exists(beside):
        found.append(beside)
    if (
        found[:2] == [bundled, beside]
        and beside not in findings.opened
        and os.path.realpath(beside) != os.path.realpath(bundled)
    ):
        message = f"this is the built-in {what}; for your own file, write {beside.name}"
        findings.note(reference.where, f"{quoted(reference)}: {message}")
    if found:
        return found[0]
    advice = suggestion(name, sorted({*names_in(folder), *also}))
    findings.fault(reference.where, f"there is no {what} {quoted(reference)}: {advice}")
    return None
