"""TrueType fonts: where the bundled ones are, which letters a font has, how wide text is."""

import hashlib
from functools import cache, lru_cache
from importlib.util import find_spec
from io import BytesIO
from pathlib import Path
from typing import NamedTuple


class Font:
    """Equal data gives the same object: make it with `font_from`."""

    def __init__(self, data: bytes) -> None:
        from reportlab.pdfbase.ttfonts import TTFont

        self.data = data
        self.name = "F" + hashlib.sha1(data, usedforsecurity=False).hexdigest()[:10]
        self.embeddable = TTFont(self.name, BytesIO(data))
        face = self.embeddable.face
        self._widths: dict[str, float] = {
            chr(code): face.charWidths[code] / 1000
            for code, glyph in face.charToGlyph.items()
            # reportlab cannot keep letters beyond the basic plane selectable.
            if glyph and code <= 0xFFFF and code in face.charWidths
        }

    def lacks(self, text: str) -> list[str]:
        return [letter for letter in dict.fromkeys(text) if letter not in self._widths]

    def width(self, text: str, size: float) -> float:
        return size * sum(map(self._widths.__getitem__, text))


class Typeface(NamedTuple):
    regular: Font
    bold: Font
    display: Font


@lru_cache(maxsize=16)
def font_from(data: bytes) -> Font:
    return Font(data)


@cache
def bundled_typeface() -> Typeface:
    # Importing the font package would load Pillow's font engine for nothing.
    spec = find_spec("ttf_opensans")
    if spec is None or spec.origin is None:
        raise ModuleNotFoundError("ttf_opensans")
    folder = Path(spec.origin).parent / "ttf"
    files = (folder / f"OpenSans-{weight}.ttf" for weight in ("Regular", "Bold", "ExtraBold"))
    return Typeface(*(font_from(file.read_bytes()) for file in files))
