"""Collects what one run's reading turns up, so that all faults are reported together."""

import difflib
from collections.abc import Iterable
from pathlib import Path

from rsprint.errors import InputError, Problem, Where

Stamp = tuple[int, int, int] | None


def stamp(path: Path) -> Stamp:
    """Changes whenever the file does."""
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    return status.st_mtime_ns, status.st_size, status.st_ino


class Findings:
    def __init__(self) -> None:
        self.problems: list[Problem] = []
        self.notes: list[str] = []
        self.files: dict[Path, Stamp] = {}  # every file that was looked for, as it then was

    def looked_for(self, path: Path) -> None:
        self.files.setdefault(path, stamp(path))

    def fault(self, where: Where, message: str) -> None:
        self.problems.append(Problem(where, message))

    def note(self, where: Where, message: str) -> None:
        self.notes.append(str(Problem(where, message)))

    def stop_if_faulty(self) -> None:
        if self.problems:
            raise InputError(self.problems)


def quoted(text: str) -> str:
    """A user's text, short and on one line, for a message."""
    text = " ".join(text.split())
    return f"'{text if len(text) <= 70 else text[:67] + '...'}'"


def suggestion(text: str, choices: Iterable[str]) -> str:
    choices = list(choices)
    if close := difflib.get_close_matches(text[:80].lower(), [c.lower() for c in choices], n=1):
        return f"did you mean '{next(c for c in choices if c.lower() == close[0])}'?"
    return "choose from " + ", ".join(choices[:14]) + (", ..." if len(choices) > 14 else "")
