"""What can go wrong, in words for the person who ran the command."""

from collections.abc import Iterable
from pathlib import Path
from typing import Literal, NamedTuple

Origin = Literal["default", "file", "option", "call"]


class Where(NamedTuple):
    """A line of a file, an option or an argument. Paths written there start from `folder`."""

    source: str = ""
    line: int | None = None
    folder: Path = Path()
    origin: Origin = "default"

    def __str__(self) -> str:
        return f"{self.source}, line {self.line}" if self.line else self.source


class Problem(NamedTuple):
    where: Where
    message: str

    def __str__(self) -> str:
        return f"{self.where}: {self.message}" if self.where.source else self.message


class RsprintError(Exception):
    """Any failure that rsprint explains. `status` is the command's exit status."""

    status = 1


class InputError(RsprintError):
    """Bad input. `problems` holds every fault that was found."""

    status = 2

    def __init__(self, problems: Iterable[Problem]) -> None:
        unique = list(dict.fromkeys(problems))
        sources = [problem.where.source for problem in unique]
        self.problems = sorted(
            unique, key=lambda p: (sources.index(p.where.source), p.where.line or 0)
        )
        super().__init__("\n".join(map(str, self.problems)))

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (self.problems,), self.__dict__


class NoSolutionError(RsprintError):
    """A figure that was to be printed has no solution, or the generator has run out."""


class OutputError(RsprintError):
    """A file cannot be written."""


class LayoutError(Exception):
    """A sheet cannot be laid out. `keys` are the settings to change, such as `tiles.side`."""

    def __init__(self, message: str, *keys: str) -> None:
        super().__init__(message)
        self.keys = keys
