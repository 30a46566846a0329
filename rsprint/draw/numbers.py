"""Numbers as file formats and file names spell them."""

from collections.abc import Iterable


def spelled(values: Iterable[float], places: int = 3) -> str:
    """Short, never in exponent form, and never minus zero."""
    return " ".join(
        [f"{value:z.{places}f}".rstrip("0").rstrip(".") for value in values],
    )


def numbered(name: str, index: int, count: int) -> str:
    """As in tiles-01, with digits enough for the files to sort in order."""
    return f"{name}-{index + 1:0{max(2, len(str(count)))}}"
