"""Formats numbers for output files and for file names."""

from collections.abc import Iterable, Mapping
from functools import lru_cache

from rsprint.draw.scene import Outline


# Most numbers recur, and formatting each afresh would take a third of a long document's time.
@lru_cache(maxsize=2**15)
def format_number(value: float, places: int = 3) -> str:
    """Return a number as text, without trailing zeros, an exponent, or a minus before zero."""
    return f"{value:z.{places}f}".rstrip("0").rstrip(".")


def format_numbers(values: Iterable[float], places: int = 3) -> str:
    return " ".join([format_number(value, places) for value in values])


def format_outline(outline: Outline, patterns: Mapping[str, str]) -> str:
    """Return an outline as text. Each kind of segment has a pattern, with %s for each number."""
    return "".join([patterns[kind] for kind, _ in outline]) % _numbers_in(outline)


@lru_cache(maxsize=512)  # an outline is filled and stroked, on many pages, and in two formats
def _numbers_in(outline: Outline) -> tuple[str, ...]:
    return tuple([format_number(value) for _, values in outline for value in values])


def numbered(name: str, index: int, count: int) -> str:
    """Return a file name such as tiles-01, zero-padded so that the files sort in order."""
    return f"{name}-{index + 1:0{max(2, len(str(count)))}}"
