"""The exception classes, and the types that say where in the input a problem lies."""

import errno
from collections.abc import Iterable
from pathlib import Path
from typing import Literal, NamedTuple

from rsprint.messages import Message, concerning

Origin = Literal["default", "file", "option", "call"]


class Where(NamedTuple):
    """The origin of a value: a line of a file, a command-line option, or an API argument.

    Relative paths in the value start from `folder`.
    """

    source: str = ""
    line: int | None = None
    folder: Path = Path()
    origin: Origin = "default"
    setting: str = ""  # the setting that has this value, or that named this file
    entry: int | None = None  # the index in that setting's list

    def __str__(self) -> str:
        return f"{self.source}, line {self.line}" if self.line else self.source

    def at_line(self, line: int | None) -> "Where":
        """Return the location of a line in the same file."""
        return self._replace(line=line)

    def named_file(self, path: Path) -> "Where":
        """Return the location of a file that this value names, tied to the same setting."""
        return Where(str(path), None, path.parent, "file", self.setting, self.entry)


class Problem(NamedTuple):
    """An error or a note about the input, together with its location."""

    where: Where
    message: Message

    @property
    def with_place(self) -> Message:
        source, line = self.where[:2]
        if source and line:
            return Message(
                "{file}, line {line}: {message}", file=source, line=line, message=self.message
            )
        return concerning(source, self.message) if source else self.message

    def __str__(self) -> str:
        return str(self.with_place)


class RsprintError(Exception):
    """The base class of all errors that are shown to the user as a message.

    `problems` lists what is wrong, and `status` is the command's exit status.
    """

    status = 1

    def __init__(self, *messages: Message) -> None:
        super().__init__("\n".join(map(str, messages)))
        self.problems = [Problem(Where(), message) for message in messages]


class InputError(RsprintError):
    """Raised for invalid input, with every problem that was found in it."""

    status = 2

    def __init__(self, problems: Iterable[Problem]) -> None:
        unique = list({str(problem): problem for problem in problems}.values())
        sources = [problem.where.source for problem in unique]
        unique.sort(key=lambda each: (sources.index(each.where.source), each.where.line or 0))
        super().__init__(*(problem.with_place for problem in unique))
        self.problems = unique

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (self.problems,), self.__dict__


class NoSolutionError(RsprintError):
    """Raised if a figure to be printed has no solution, or the generator finds no more."""


class OutputError(RsprintError):
    """Raised if an output file cannot be written."""


class LayoutError(Exception):
    """Raised if a page cannot be laid out with the given settings.

    `keys` names the settings that the user should change, such as `tiles.side`.
    """

    def __init__(self, message: Message, *keys: str) -> None:
        super().__init__(message)
        self.message, self.keys = message, keys


def input_error(where: Where, message: Message) -> InputError:
    return InputError([Problem(where, message)])


def cause_of(error: OSError) -> object:
    """Return the reason for an OSError, as a translatable message if it is a common one."""
    usual = {
        errno.EACCES: Message("Permission denied"),
        errno.EPERM: Message("Operation not permitted"),
        errno.ENOENT: Message("No such file or directory"),
        errno.ENOSPC: Message("No space left on device"),
        errno.EROFS: Message("Read-only file system"),
        errno.EISDIR: Message("Is a directory"),
        errno.ENAMETOOLONG: Message("File name too long"),
    }
    if isinstance(error.strerror, Message):
        return error.strerror
    return usual.get(error.errno or 0) or error.strerror or error
