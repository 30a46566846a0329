"""Writes to the terminal: answers to standard output, messages to standard error."""

import io
import json
import os
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from time import monotonic
from typing import TypeVar

import typer

from rsprint.errors import RsprintError

T = TypeVar("T")

_MOST_FAULTS_SHOWN = 40
_BAR_AFTER = 0.4  # seconds


def prepare() -> None:
    """A console that lacks a letter shows its code instead."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


def answer(text: str) -> None:
    print(text, flush=True)


def lose_answers(error: OSError) -> None:
    say(f"Error: cannot write the output: {error.strerror or error}")
    # Python would try the unwritten rest again at exit, and complain.
    with suppress(OSError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def answer_json(entries: Iterable[object]) -> None:
    """One entry a line, in ASCII alone, so that any console passes it on unharmed."""
    answer("[\n" + ",\n".join(map(json.dumps, entries)) + "\n]")


def say(text: str) -> None:
    with suppress(OSError):  # nobody is listening any more
        print(text, file=sys.stderr, flush=True)


def notes(texts: Iterable[str]) -> None:
    for text in texts:
        say(f"Note: {text}")


def failure(error: RsprintError) -> None:
    faults = str(error).split("\n")
    for fault in faults[:_MOST_FAULTS_SHOWN]:
        say(f"Error: {fault}")
    if len(faults) > _MOST_FAULTS_SHOWN:
        say(f"... and {len(faults) - _MOST_FAULTS_SHOWN} more.")


def table(rows: Sequence[Sequence[str]]) -> str:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)


def counted(count: int, thing: str) -> str:
    return f"{count} {thing}{'' if count == 1 else 's'}"


def progress(steps: Iterable[T], count: int, label: str) -> Iterator[T]:
    """A bar appears once the work proves long. Without a terminal, only its label does."""
    start, rest = monotonic(), iter(steps)
    for done, step in enumerate(rest, start=1):
        yield step
        if monotonic() - start > _BAR_AFTER and done < count:
            with typer.progressbar(rest, count, label=label, file=sys.stderr) as bar:
                bar.update(done)
                yield from bar
