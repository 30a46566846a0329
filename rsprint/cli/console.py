"""Writes to the terminal: answers to standard output, messages to standard error."""

import io
import json
import os
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from time import monotonic
from typing import TypeVar

import typer

from rsprint.errors import OutputError, Problem, RsprintError, cause_of
from rsprint.inputs.bundled import catalogue, language_for
from rsprint.messages import Message, MessageFormatter

T = TypeVar("T")

_MOST_FAULTS_SHOWN = 40
_BAR_AFTER = 0.4  # seconds


def prepare() -> None:
    """Make stdout and stderr print an escape code for characters that they cannot encode."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


def language() -> str:
    """Return the bundled language that best matches the locale's environment variables."""
    locales = (os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    return language_for(*next(filter(None, locales), "").split(":"))


def help_text(wording: str, /, **arguments: object) -> str:
    """Return a help text, translated into the system's language."""
    return translated(Message(wording, **arguments))


def translated(message: object) -> str:
    return _formatter(language())(message)


@lru_cache(maxsize=4)
def _formatter(code: str) -> MessageFormatter:
    return MessageFormatter(catalogue(code))


def answer(text: str) -> None:
    print(text, flush=True)


def lose_answers(error: OSError) -> None:
    failure(OutputError(Message("cannot write the output: {cause}", cause=cause_of(error))))
    # Python would try the unwritten rest again at exit, and complain.
    with suppress(OSError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def answer_json(entries: Iterable[object]) -> None:
    """Print the entries as a JSON array in ASCII, one entry per line."""
    answer("[\n" + ",\n".join(map(json.dumps, entries)) + "\n]")


def say(message: Message, below: str = "") -> None:
    with suppress(OSError):  # standard error may be closed
        print(f"{translated(message)}\n{below}".rstrip("\n"), file=sys.stderr, flush=True)


def notes(found: Iterable[Problem]) -> None:
    for note in found:
        say(Message("Note: {note}", note=note.with_place))


def failure(error: RsprintError) -> None:
    for fault in error.problems[:_MOST_FAULTS_SHOWN]:
        say(Message("Error: {fault}", fault=fault.with_place))
    if (more := len(error.problems) - _MOST_FAULTS_SHOWN) > 0:
        say(Message("... and {count} more.", count=more))


def table(cells: Sequence[Sequence[object]]) -> str:
    rows = [list(map(translated, row)) for row in cells]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)


def progress(steps: Iterable[T], count: int, label: Message) -> Iterator[T]:
    """Yield the steps, and show a progress bar if they take long.

    Without a terminal, only the label is printed.
    """
    start, rest = monotonic(), iter(steps)
    for done, step in enumerate(rest, start=1):
        yield step
        if monotonic() - start > _BAR_AFTER and done < count:
            with typer.progressbar(rest, count, label=translated(label), file=sys.stderr) as bar:
                bar.update(done)
                yield from bar
