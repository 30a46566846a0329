"""Puts a run's files in the output folder, and clears what an earlier run left over."""

import os
from collections.abc import Collection, Iterable, Mapping
from itertools import count
from pathlib import Path
from types import MappingProxyType

from rsprint.errors import Where
from rsprint.inputs.findings import Findings
from rsprint.kit.output.ledger import digest, holds, ledger_bytes, ledger_name, read_ledger
from rsprint.kit.output.swap import Swap, are_equal, explained, swapping
from rsprint.kit.part import File, MayReplace
from rsprint.kit.request import FORMATS
from rsprint.messages import Message, all_of


def publish(
    parts: Mapping[str, Iterable[File]],
    out: Path,
    formats: Collection[str],
    findings: Findings,
    typed_into: Mapping[str, MayReplace] = MappingProxyType({}),
) -> list[Path]:
    other_formats: set[str] = set()
    with swapping(out) as swap:
        staged = {
            part: {name: (swap.stage(out / name, data), digest(data)) for name, data in made}
            for part, made in parts.items()
        }
        # Only now is it decided whose each file is: the folder may have changed meanwhile.
        take_turn(swap, findings)
        for part, files in staged.items():
            earlier = read_ledger(out, part)
            ledger = {name: known for name, (_, known) in files.items()}
            for name, (file, known) in files.items():
                path, ours = out / name, earlier.get(name)
                if name in typed_into:
                    if holds(path, known):
                        continue  # left alone, since it may be open, or watched
                    ours = _replaceable(path, ours, typed_into[name])
                kept = kept_as(path, findings, ours, known)
                swap.put(file, path, kept)
                if kept and name in typed_into:
                    message = Message("holds what you typed: to go on from that, pass this file")
                    findings.note(Where(str(kept)), message)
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
        message = Message(
            "the {kinds} files in {folder} are from an earlier run",
            kinds=all_of(sorted(other_formats)),
            folder=out,
        )
        findings.note(Where(), message)
    return [out / name for files in staged.values() for name in files]


def _replaceable(path: Path, written: str | None, may_replace: MayReplace) -> str | None:
    """The digest of a file that users type into, if the new one holds all that it does."""
    with explained(path):
        old = path.read_bytes() if path.is_file() else None
    return digest(old) if old and may_replace(old, digest(old) == written) else None


def take_turn(swap: Swap, findings: Findings) -> None:
    """Waits for other runs, and names what a stopped one has left behind."""
    swap.wait_for_other_runs()
    for folder in swap.clear_earlier():
        message = Message(
            "holds earlier files, from a run that was stopped: "
            "take out what you need, and delete it"
        )
        findings.note(Where(str(folder)), message)


def _page_format(name: str) -> str | None:
    """The format of a page's file, or None for a machine's file."""
    folder = name.rpartition("/")[0] or "pdf"
    return folder if folder in FORMATS else None


def kept_as(path: Path, findings: Findings, *ours: str | None) -> Path | None:
    """A free name for the file, if it is someone else's and has no second name yet."""
    with explained(path):
        if not os.path.lexists(path) or holds(path, *ours):
            return None
        for kept in (path.with_name(f"kept-{number}-{path.name}") for number in count(1)):
            is_free = not os.path.lexists(kept)
            if is_free or are_equal(path, kept):  # a stopped run may have kept it already
                break
    message = Message("not as rsprint wrote it, so kept as {name}", name=kept.name)
    findings.note(Where(str(path)), message)
    return kept if is_free else None


def _clear(path: Path, known: str, swap: Swap, findings: Findings) -> None:
    with explained(path):
        if holds(path, known):
            swap.remove(path)
        else:
            message = Message("is no part of this run, but was edited and so stays")
            findings.note(Where(str(path)), message)
