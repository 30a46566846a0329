"""Collects the errors and notes of one run, so that they can all be reported together."""

import difflib
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from rsprint.errors import InputError, Problem, Where
from rsprint.inputs.sources import Disk, Source
from rsprint.messages import ByFrontEnd, Choice, Listing, Message

if TYPE_CHECKING:
    from rsprint.inputs.questions import Asker, Question

_NOWHERE = Where()


class Findings:
    def __init__(self, files: Source | None = None, asker: "Asker | None" = None) -> None:
        self.files, self.asker = files or Disk(), asker
        self.opened: set[Path] = set()
        self.own_files: dict[Path, list[Path]] = {}  # what each bare name was found to mean
        self.problems: list[Problem] = []
        self._notes: dict[str, Problem] = {}

    def fault(self, where: Where, message: Message) -> None:
        self.problems.append(Problem(where, message))

    def note(self, where: Where, message: Message) -> None:
        note = Problem(where, message)
        self._notes.setdefault(str(note), note)

    def ask(self, where: Where, question: "Question") -> int:
        """Ask the user a question, and return the index of the answer.

        Raises InputError if nobody can answer.
        """
        if self.asker is None or (answer := self.asker(where, question)) is None:
            raise InputError([Problem(where, question)])
        return answer

    @property
    def notes(self) -> list[Problem]:
        return list(self._notes.values())

    @contextmanager
    def collecting(self) -> Iterator[None]:
        """Catch an InputError in the block, and add its problems to the recorded ones."""
        try:
            yield
        except InputError as error:
            self.problems += error.problems

    def stop_if_faulty(self) -> None:
        if self.problems:
            raise InputError(self.problems)


def quoted(text: str) -> str:
    """Return a user's text in quotes, shortened and on one line, for use in a message."""
    text = " ".join(text.split())
    return f"'{text if len(text) <= 70 else text[:67] + '...'}'"


def closest(text: str, choices: Iterable[str]) -> str | None:
    by_lower = {choice.lower(): choice for choice in choices}
    close = difflib.get_close_matches(text[:80].lower(), by_lower, n=1, cutoff=0.65)
    return by_lower[close[0]] if close else None


def suggestion(text: str, choices: Iterable[str], setting: str = "") -> Message:
    """Return "did you mean …?" with the closest choice, or else a list of all choices."""
    choices = list(choices)
    if close := closest(text, choices):
        name = ByFrontEnd(quoted(close), Choice(setting, close)) if setting else quoted(close)
        return Message("did you mean {name}?", name=name)
    listed = [Choice(setting, choice) if setting else choice for choice in choices]
    return Message("choose from {choices}", choices=Listing(listed, 20))


def too_many_letters(count: int, most: int) -> Message:
    return Message(
        "{count} letters are more than the limit of {most}: shorten it", count=count, most=most
    )


def known_choices(
    typed: Iterable[str],
    choices: Collection[str],
    what: Message,
    findings: Findings,
    where: Where = _NOWHERE,
) -> list[str]:
    """Return the typed names that are valid choices, and record an error for each other one."""
    names = list(dict.fromkeys(text.strip().lower() for text in typed))
    for name in names:
        if name not in choices:
            message = Message(
                "{name} is not a known {what}: {advice}",
                name=quoted(name),
                what=what,
                advice=suggestion(name, choices),
            )
            findings.fault(where, message)
    return [name for name in names if name in choices]
