"""Numbers as file formats and file names spell them."""

from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from itertools import chain

_REMEMBERED, _OUTLINES_REMEMBERED = 32_768, 4096
_Outline = tuple[tuple[str, tuple[float, ...]], ...]
# SVG spells what PDF just has. An outline is found by its identity, since hashing it would take as
# long as spelling it, and is held, so that no other can get that identity.
_outlines: dict[int, tuple[_Outline, tuple[str, ...], tuple[str, ...]]] = {}


def spelled(values: Iterable[float], places: int = 3) -> str:
    return " ".join(map(speller(places), values))


@lru_cache(maxsize=8)
def speller(places: int) -> Callable[[float], str]:
    """A function that spells numbers: short, never in exponent form, and never minus zero."""
    return _Spellings(places).__getitem__


class _Spellings(dict[float, str]):
    """Remembers, because most numbers come again. A dict finds a float faster than `lru_cache`."""

    def __init__(self, places: int) -> None:
        self._format = f"z.{places}f"

    def __missing__(self, value: float) -> str:
        if len(self) >= _REMEMBERED:
            self.clear()
        text = self[value] = format(value, self._format).rstrip("0").rstrip(".")
        return text


def numbered(name: str, index: int, count: int) -> str:
    """Return a file name such as tiles-01, zero-padded so that the files sort in order."""
    return f"{name}-{index + 1:0{max(2, len(str(count)))}}"


def spelled_outline(outline: _Outline, patterns: Mapping[str, str]) -> str:
    """Each kind of segment has a pattern with a %s for each number. They are all filled at once."""
    if not (known := _outlines.get(id(outline))):
        if len(_outlines) >= _OUTLINES_REMEMBERED:
            _outlines.clear()
        kinds, values = zip(*outline, strict=True) if outline else ((), ())
        known = _outlines[id(outline)] = outline, kinds, tuple(map(speller(3), chain(*values)))
    _, kinds, numbers = known
    return "".join(map(patterns.__getitem__, kinds)) % numbers
