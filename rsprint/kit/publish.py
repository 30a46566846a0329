"""Puts a run's files in the output folder, and clears what an earlier run left over."""

import os
from collections.abc import Collection, Iterable, Mapping
from itertools import count
from pathlib import Path

from rsprint.errors import Where
from rsprint.kit.ledger import digest, holds, ledger_bytes, ledger_name, read_ledger
from rsprint.kit.part import File
from rsprint.kit.request import FORMATS
from rsprint.kit.swap import Swap, explained, swapping
from rsprint.settings.findings import Findings


def publish(
    parts: Mapping[str, Iterable[File]], out: Path, formats: Collection[str], findings: Findings
) -> list[Path]:
    other_formats: set[str] = set()
    with swapping(out) as swap:
        staged = {
            part: {name: (swap.stage(out / name, data), digest(data)) for name, data in made}
            for part, made in parts.items()
        }
        # Only now is it decided whose each file is: the folder may have changed meanwhile.
        swap.wait_for_other_runs()
        for part, files in staged.items():
            earlier = read_ledger(out, part)
            ledger = {name: known for name, (_, known) in files.items()}
            for name, (file, known) in files.items():
                swap.put(file, out / name, kept_as(out / name, findings, earlier.get(name), known))
            for name in sorted(earlier.keys() - ledger.keys()):
                if not os.path.lexists(out / name):
                    continue
                if files and _page_format(name) not in (None, *formats):
                    ledger[name] = earlier[name]
                    other_formats.add(name.rpartition(".")[2].upper())
                else:
                    _clear(out / name, earlier[name], swap, findings)
            if ledger or earlier:
                record = out / ledger_name(part)
                swap.put(swap.stage(record, ledger_bytes(ledger)), record)
    if other_formats:
        kinds = " and ".join(sorted(other_formats))
        findings.note(Where(), f"the {kinds} files in {out} are from an earlier run")
    return [out / name for files in staged.values() for name in files]


def _page_format(name: str) -> str | None:
    """None for a machine's file."""
    folder = name.rpartition("/")[0] or "pdf"
    return folder if folder in FORMATS else None


def kept_as(path: Path, findings: Findings, *ours: str | None) -> Path | None:
    """A free name for the file, if it is someone else's."""
    with explained(path):
        if not os.path.lexists(path) or holds(path, *ours):
            return None
    names = (path.with_name(f"kept-{number}-{path.name}") for number in count(1))
    kept = next(free for free in names if not os.path.lexists(free))
    findings.note(Where(str(path)), f"not as rsprint wrote it, so kept as {kept.name}")
    return kept


def _clear(path: Path, known: str, swap: Swap, findings: Findings) -> None:
    with explained(path):
        if holds(path, known):
            swap.remove(path)
        else:
            findings.note(Where(str(path)), "is no part of this run, but was edited and so stays")
