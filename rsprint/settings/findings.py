"""Collects what one run's reading turns up, so that all faults are reported together."""

import difflib
from collections.abc import Iterable
from pathlib import Path

from rsprint.errors import InputError, Problem, Where
from rsprint.settings.sources import Disk, Source


class Findings:
    def __init__(self, files: Source | None = None) -> None:
        self.files = files or Disk()
        self.opened: set[Path] = set()
        self.problems: list[Problem] = []
        self.remarks: list[Problem] = []

    def fault(self, where: Where, message: str) -> None:
        self.problems.append(Problem(where, " ".join(message.splitlines())))

    def note(self, where: Where, message: str) -> None:
        if str(note := Problem(where, message)) not in self.notes:
            self.remarks.append(note)

    @property
    def notes(self) -> list[str]:
        return list(map(str, self.remarks))

    def stop_if_faulty(self) -> None:
        if self.problems:
            raise InputError(self.problems)


def quoted(text: str) -> str:
    """A user's text, short and on one line, for a message."""
    text = " ".join(text.split())
    return f"'{text if len(text) <= 70 else text[:67] + '...'}'"


def closest(text: str, choices: Iterable[str]) -> str | None:
    by_lower = {choice.lower(): choice for choice in choices}
    close = difflib.get_close_matches(text[:80].lower(), by_lower, n=1)
    return by_lower[close[0]] if close else None


def suggestion(text: str, choices: Iterable[str]) -> str:
    choices = list(choices)
    if close := closest(text, choices):
        return f"did you mean '{close}'?"
    return "choose from " + ", ".join(choices[:14]) + (", ..." if len(choices) > 14 else "")
