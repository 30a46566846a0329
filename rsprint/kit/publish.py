"""Puts a run's files in the output folder, and clears what an earlier run left over."""

import os
from collections.abc import Collection, Iterable, Mapping
from itertools import count
from pathlib import Path

from rsprint.errors import Where
from rsprint.kit.ledger import Ledger, digest, holds, ledger_bytes, ledger_name, read_ledger
from rsprint.kit.part import File
from rsprint.kit.swap import Swap, explained, swapping
from rsprint.settings.findings import Findings


def publish(
    parts: Mapping[str, Iterable[File]], out: Path, formats: Collection[str], findings: Findings
) -> list[Path]:
    written: list[Path] = []
    other_formats: set[str] = set()
    with swapping(out) as swap:
        for part, files in parts.items():
            earlier = read_ledger(out, part)
            ledger = _write(files, out, earlier, swap, findings)
            written += [out / name for name in ledger]
            for name in sorted(earlier.keys() - ledger.keys()):
                if not os.path.lexists(out / name):
                    continue
                ending = name.rpartition(".")[2]
                if ledger and ending not in formats and not name.startswith("cut/"):
                    ledger[name] = earlier[name]
                    other_formats.add(ending.upper())
                else:
                    _clear(out / name, earlier[name], swap, findings)
            if ledger or earlier:
                swap.write(out / ledger_name(part), ledger_bytes(ledger))
    if other_formats:
        kinds = " and ".join(sorted(other_formats))
        findings.note(Where(), f"the {kinds} files in {out} are from an earlier run")
    return written


def _write(
    files: Iterable[File], out: Path, earlier: Ledger, swap: Swap, findings: Findings
) -> Ledger:
    ledger = {}
    for name, data in files:
        path, kept = out / name, None
        ledger[name] = digest(data)
        with explained(path):
            if os.path.lexists(path) and not holds(path, earlier.get(name), ledger[name]):
                names = (path.with_name(f"kept-{number}-{path.name}") for number in count(1))
                kept = next(free for free in names if not os.path.lexists(free))
                findings.note(Where(str(path)), f"not as rsprint wrote it, so kept as {kept.name}")
        swap.write(path, data, kept)
    return ledger


def _clear(path: Path, known: str, swap: Swap, findings: Findings) -> None:
    with explained(path):
        if holds(path, known):
            swap.remove(path)
        else:
            findings.note(Where(str(path)), "is no part of this run, but was edited and so stays")
