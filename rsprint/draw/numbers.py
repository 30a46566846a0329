"""Numbers as file formats and file names spell them."""

from collections.abc import Callable, Iterable
from functools import lru_cache


def spelled(values: Iterable[float], places: int = 3) -> str:
    return " ".join(map(speller(places), values))


@lru_cache(maxsize=8)
def speller(places: int) -> Callable[[float], str]:
    """A function that spells numbers. It remembers them, because most come again."""

    @lru_cache(maxsize=32_768)
    def spell(value: float) -> str:
        """Short, never in exponent form, and never minus zero."""
        return f"{value:z.{places}f}".rstrip("0").rstrip(".")

    return spell


def numbered(name: str, index: int, count: int) -> str:
    """A name such as tiles-01, with digits enough for the files to sort in order."""
    return f"{name}-{index + 1:0{max(2, len(str(count)))}}"
