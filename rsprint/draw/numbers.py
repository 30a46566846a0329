"""Numbers as the file formats spell them."""

from collections.abc import Iterable


def spelled(values: Iterable[float], places: int = 3) -> str:
    """Short, never in exponent form, and never minus zero."""
    return " ".join(
        [f"{value:z.{places}f}".rstrip("0").rstrip(".") for value in values],
    )
