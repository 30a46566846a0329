"""Formats numbers for output files and for file names."""

from collections.abc import Iterable


def format_number(value: float, places: int = 3) -> str:
    """Return a number as text, without trailing zeros, an exponent, or a minus before zero."""
    return f"{value:z.{places}f}".rstrip("0").rstrip(".")


def format_numbers(values: Iterable[float], places: int = 3) -> str:
    return " ".join([format_number(value, places) for value in values])


def numbered(name: str, index: int, count: int) -> str:
    """Return a file name such as tiles-01, zero-padded so that the files sort in order."""
    return f"{name}-{index + 1:0{max(2, len(str(count)))}}"
