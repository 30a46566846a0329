"""A seeded random generator whose results do not depend on the platform.

Printed ids and seeds rely on its exact results, so no detail of it may change.
"""

from collections.abc import Iterable, Sequence
from random import Random
from typing import TypeVar

T = TypeVar("T")


class SeededRandom:
    """A seeded random generator that gives the same results in every Python version.

    It uses only `Random.random`, since Python guarantees no other method's results.
    """

    def __init__(self, seed: int) -> None:
        self.random = Random(seed).random  # returns a float from 0 up to 1

    def below(self, limit: int) -> int:
        return int(self.random() * limit)

    def pick(self, choices: Sequence[T]) -> T:
        return choices[int(self.random() * len(choices))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        return sorted(items, key=lambda _: self.random())
