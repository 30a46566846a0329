"""Chance that falls alike on every machine. Released seeds rest on every detail of it."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import TypeVar

T = TypeVar("T")


class Chance:
    """Seeded choice, from `Random.random` alone: only that is the same in every Python."""

    def __init__(self, seed: int) -> None:
        self.share = Random(seed).random  # draws a number from 0 up to 1

    def below(self, limit: int) -> int:
        return int(self.share() * limit)

    def pick(self, choices: Sequence[T]) -> T:
        return choices[int(self.share() * len(choices))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        return sorted(items, key=lambda _: self.share())
