"""Writes a run's files to the output folder, and removes those left from an earlier run."""

import os
from collections.abc import Collection, Iterable, Mapping, Sequence
from contextlib import ExitStack
from itertools import count
from pathlib import Path
from typing import NamedTuple

from rsprint.errors import Where
from rsprint.inputs.findings import Findings
from rsprint.kit.output.ledger import (
    digest,
    holds,
    ledger_bytes,
    ledger_name,
    read_ledger,
    recorded_pack,
    recorded_parts,
)
from rsprint.kit.output.swap import Swap, are_equal, explained, swapping
from rsprint.kit.part import File
from rsprint.kit.request import FORMATS
from rsprint.messages import Listing, Message, all_of

_MOST_NAMED = 12
_Staged = dict[str, tuple[Path, str]]  # by file name: its path in the staging folder, and its hash


class Delivery(NamedTuple):
    """The rendered files for one output folder, with what is needed to write them there."""

    folder: Path
    parts: Mapping[str, Iterable[File]]
    formats: Collection[str]
    findings: Findings
    typed_into: Mapping[str, bool]  # as in Output
    pack: str
    owns_folder: bool = False  # whether the files of parts that are not in this run are removed


def publish(deliveries: Sequence[Delivery]) -> list[list[Path]]:
    """Write the files of all deliveries or of none, and return the paths of each."""
    with ExitStack() as swaps:
        writers = [_Writer(each, swaps.enter_context(swapping(each.folder))) for each in deliveries]
        # Lock the folders in a fixed order, so that two runs cannot deadlock.
        for writer in sorted(writers, key=lambda writer: writer.folder.resolve()):
            writer.put_in_place()
    return [writer.paths for writer in writers]


class _Writer:
    def __init__(self, delivery: Delivery, swap: Swap) -> None:
        """Write the delivery's files to a staging folder, without changing the output folder."""
        self.folder, self._findings = delivery.folder, delivery.findings
        self._delivery, self._swap = delivery, swap
        self._staged: dict[str, _Staged] = {
            part: {
                name: (swap.stage(self.folder / name, data), digest(data)) for name, data in made
            }
            for part, made in delivery.parts.items()
        }
        self.paths = [self.folder / name for files in self._staged.values() for name in files]
        self._other_formats: set[str] = set()
        self._replaced: list[str] = []

    def put_in_place(self) -> None:
        """Move the staged files into the output folder, and note which files they replace."""
        # Check the existing files only after locking, since the folder may have changed.
        lock_folder(self._swap, self._findings)
        left_over = recorded_parts(self.folder) if self._delivery.owns_folder else []
        for part in dict.fromkeys([*self._staged, *left_over]):
            self._put_part(part, self._staged.get(part, {}))
        if self._replaced:
            message = Message(
                "this run replaced or removed what an earlier one made in {folder}: {files}",
                folder=self.folder,
                files=Listing(sorted(self._replaced), _MOST_NAMED),
            )
            self._findings.note(Where(), message)
        if self._other_formats:
            message = Message(
                "the {kinds} files in {folder} are from an earlier run",
                kinds=all_of(sorted(self._other_formats)),
                folder=self.folder,
            )
            self._findings.note(Where(), message)

    def _put_part(self, part: str, files: _Staged) -> None:
        earlier, pack = read_ledger(self.folder, part), self._delivery.pack
        ledger = {name: known for name, (_, known) in files.items()}
        for name, (file, known) in files.items():
            self._put_file(name, file, known, earlier.get(name))
        if recorded_pack(self.folder, part) != pack:
            self._replaced += [
                name for name in ledger if earlier.get(name) not in (None, ledger[name])
            ]
        for name in sorted(earlier.keys() - ledger.keys()):
            if os.path.lexists(self.folder / name) and self._stays(name, bool(files)):
                ledger[name] = earlier[name]
            elif os.path.lexists(self.folder / name):
                self._clear(name, earlier[name])
        # A workbook with points in it is not recorded, so that no run overwrites it.
        ledger = {name: ledger[name] for name in ledger if not self._delivery.typed_into.get(name)}
        if ledger or earlier:
            record = self.folder / ledger_name(part)
            self._swap.put(self._swap.stage(record, ledger_bytes(ledger, pack)), record)

    def _put_file(self, name: str, staged: Path, known: str, ours: str | None) -> None:
        path, is_typed_into = self.folder / name, name in self._delivery.typed_into
        written = [ours, known]
        if is_typed_into:
            if holds(path, known):
                return  # left alone, since it may be open, or watched
            # A pack and a command write the same workbook.
            written += [
                read_ledger(self.folder, part).get(name) for part in recorded_parts(self.folder)
            ]
        kept = backup_path(path, self._findings, *written)
        self._swap.put(staged, path, kept)
        was_read = path.resolve() in {each.resolve() for each in self._findings.opened}
        if kept and is_typed_into and not was_read:
            message = Message(
                "this file has the points that you typed: pass it as the results to go on from "
                "there"
            )
            self._findings.note(Where(str(kept)), message)

    def _stays(self, name: str, part_has_files: bool) -> bool:
        """Return whether to keep a file from an earlier run that this run does not write.

        Workbooks are kept, and so are pages in a format that was not requested.
        """
        if part_has_files and _page_format(name) not in (None, *self._delivery.formats):
            self._other_formats.add(name.rpartition(".")[2].upper())
            return True
        return name.endswith(".xlsx")

    def _clear(self, name: str, known: str) -> None:
        path = self.folder / name
        with explained(path):
            if not holds(path, known):
                message = Message(
                    "this run does not need the file, but you edited it, so it is not deleted"
                )
                self._findings.note(Where(str(path)), message)
                return
            self._swap.remove(path)
        if _page_format(name) in (None, "pdf"):  # single pages change too often to be worth a note
            self._replaced.append(name)


def lock_folder(swap: Swap, findings: Findings) -> None:
    """Lock the output folder, and add a note for any backups that an interrupted run left."""
    swap.wait_for_other_runs()
    for folder in swap.clear_earlier():
        message = Message(
            "holds earlier files, from a run that was stopped: "
            "take out what you need, and delete it"
        )
        findings.note(Where(str(folder)), message)


def _page_format(name: str) -> str | None:
    """Return the format of a page's file from its name, or None for a file for a machine."""
    folder = name.rpartition("/")[0] or "pdf"
    return folder if folder in FORMATS else None


def backup_path(path: Path, findings: Findings, *ours: str | None) -> Path | None:
    """Return a backup path for a file that the user edited, and name it in a note.

    Returns None if the file is missing or as rsprint wrote it, or if an equal backup exists.
    """
    with explained(path):
        if not os.path.lexists(path) or holds(path, *ours):
            return None
        for kept in (path.with_name(f"kept-{number}-{path.name}") for number in count(1)):
            is_free = not os.path.lexists(kept)
            if is_free or are_equal(path, kept):  # a stopped run may have kept it already
                break
    message = Message("you edited this file, so your version is kept as {name}", name=kept.name)
    if path.suffix == ".xlsx":
        message = Message("written anew; the one before is kept as {name}", name=kept.name)
    findings.note(Where(str(path)), message)
    return kept if is_free else None
