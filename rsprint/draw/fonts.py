"""TrueType fonts: where the bundled ones are, which letters a font has, how wide text is."""

import hashlib
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from importlib.util import find_spec
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

from rsprint.errors import InputError, Problem, Where


class Font:
    """Of a collection, the first font. `font_from` makes one without parsing it twice."""

    def __init__(self, data: bytes) -> None:
        from reportlab.pdfbase.ttfonts import TTFont

        self.data = data
        self.name = "F" + hashlib.sha1(data, usedforsecurity=False).hexdigest()[:10]
        self.embeddable = TTFont(self.name, BytesIO(data))
        face = self.embeddable.face
        # reportlab would take two fonts with the same internal name for one.
        face.name = face.name.split(b"_")[0] + b"_" + self.name.encode()
        self._widths: dict[str, float] = {
            chr(code): face.charWidths[code] / 1000
            for code, glyph in face.charToGlyph.items()
            # reportlab cannot keep letters beyond the basic plane selectable.
            if glyph and code <= 0xFFFF and code in face.charWidths
        }

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Font) and self.name == other.name

    def __hash__(self) -> int:
        return hash(self.name)

    def glyph_number(self, letter: str) -> int:
        return int(self.embeddable.face.charToGlyph[ord(letter)])

    def lacks(self, text: str) -> list[str]:
        return [letter for letter in dict.fromkeys(text) if letter not in self._widths]

    def width(self, text: str, size: float) -> float:
        return size * sum(map(self._widths.__getitem__, text))


class Typeface(NamedTuple):
    regular: Font
    bold: Font
    display: Font


@contextmanager
def damage_explained() -> Iterator[None]:
    """Around reading a font's outlines, where the libraries answer damage with any error."""
    try:
        yield
    except Exception as error:
        message = "font: the shapes of its letters are damaged: choose another font"
        raise InputError([Problem(Where(), message)]) from error


@lru_cache(maxsize=8)
def font_from(data: bytes) -> Font:
    return Font(data)


@lru_cache(maxsize=1)
def bundled_typeface() -> Typeface:
    # Importing the font package would load Pillow's font engine for nothing.
    spec = find_spec("ttf_opensans")
    if spec is None or spec.origin is None:
        raise ModuleNotFoundError("ttf_opensans")
    folder = Path(spec.origin).parent / "ttf"
    files = (folder / f"OpenSans-{weight}.ttf" for weight in ("Regular", "Bold", "ExtraBold"))
    return Typeface(*(font_from(file.read_bytes()) for file in files))
