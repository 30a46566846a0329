"""How long work reports its progress, without knowing who watches."""

from collections.abc import Iterable
from typing import Protocol, TypeVar

from rsprint.messages import Message

T = TypeVar("T")


class Progress(Protocol):
    def __call__(self, steps: Iterable[T], count: int, label: Message) -> Iterable[T]: ...


def unwatched(steps: Iterable[T], count: int, label: Message) -> Iterable[T]:
    return steps
