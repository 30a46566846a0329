"""The request that a front end passes in, and the interface for reporting progress."""

import os
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, Protocol, TypeVar

from rsprint.messages import Message

if TYPE_CHECKING:
    from rsprint.settings.load import Override

FORMATS = ("pdf", "svg", "png")
DEFAULT_FORMATS = ("pdf", "svg")
DEFAULT_OUT = "out"
T = TypeVar("T")


def expanded_path(path: str | os.PathLike[str]) -> Path:
    """Return the path with ~ expanded, which a shell does not do in `--out=~/x` or on Windows."""
    return Path(os.path.expanduser(path))


class Request(NamedTuple):
    parts: Sequence[str] = ()  # or one pack; without any, what the job names, or the whole kit
    config: Path | None = None
    overrides: Sequence["Override"] = ()
    formats: str | Sequence[str] = DEFAULT_FORMATS


class Progress(Protocol):
    def __call__(self, steps: Iterable[T], count: int, label: Message) -> Iterable[T]: ...


def without_progress(steps: Iterable[T], count: int, label: Message) -> Iterable[T]:
    return steps
