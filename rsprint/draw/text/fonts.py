"""Loads fonts, tells which letters they have, and measures the width of text."""

import hashlib
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import cached_property, lru_cache
from importlib.util import find_spec
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from rsprint.errors import Where, input_error
from rsprint.messages import Message, Setting, concerning

if TYPE_CHECKING:
    from rsprint.draw.text.faces import FontFace
    from rsprint.draw.text.shaping import Shaper

REGULAR, BOLD = 400, 700

# Scripts that join, reorder or run from right to left, the marks that steer them, and all beyond
# the basic plane, which reportlab cannot keep selectable.
_NEVER_PLAIN = re.compile(
    "[\u0590-\u109f\u1100-\u11ff\u1700-\u1aaf\u1b00-\u1c4f\u200c-\u200f\ua800-\uaaff\uabc0-\uabff"
    "\ufb1d-\ufdff\ufe70-\ufeff\U00010000-\U0010ffff]"
)


class FontFile:
    """A parsed font file, or the first font of a collection.

    Open one with `font_from`, which caches it.
    """

    def __init__(self, data: bytes) -> None:
        from reportlab.pdfbase.ttfonts import TTFError, TTFont

        self.data = data
        self.name = "F" + hashlib.sha1(data, usedforsecurity=False).hexdigest()[:10]
        self.plain_widths: dict[str, float] = {}  # of letters that reportlab sets side by side
        with suppress(TTFError):
            # By default, every PDF would embed all ASCII letters, and not only those it prints.
            self.embeddable = TTFont(self.name, BytesIO(data), asciiReadable=False)
            face = self.embeddable.face
            # reportlab would take two fonts with the same internal name for one.
            face.name = face.name.split(b"_")[0] + b"_" + self.name.encode()

            if "fvar" not in face.table:  # or reportlab would know one weight only
                letters = "".join(chr(code) for code, glyph in face.charToGlyph.items() if glyph)
                self.plain_widths = {
                    letter: face.charWidths[ord(letter)] / 1000
                    for letter in _NEVER_PLAIN.sub("", letters)
                    if ord(letter) in face.charWidths
                }
        self.plain_width = lru_cache(maxsize=8192)(self._plain_width)
        if not self.plain_widths:
            from rsprint.draw.text.faces import candidates_in

            if not any(candidate.number == 0 for candidate in candidates_in(data)):
                raise ValueError("no font that can be embedded")

    def _plain_width(self, text: str) -> float:
        return sum(map(self.plain_widths.__getitem__, text))

    @cached_property
    def face(self) -> "FontFace":
        """Return this font opened with HarfBuzz, which draws its letters."""
        from rsprint.draw.text.faces import FontFace

        return FontFace(self.data, 0, REGULAR)


class Font:
    """A font at one weight, together with the fallback fonts for letters that it lacks.

    Plain text is set letter by letter from the file. All other text goes to the shaper.
    """

    def __init__(self, file: FontFile, weight: int, fallbacks: "tuple[FontFace, ...]" = ()) -> None:
        self.file, self._weight, self._fallbacks = file, weight, fallbacks
        self._widths = file.plain_widths
        self._key = file.name, weight, fallbacks

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Font) and self._key == other._key

    def __hash__(self) -> int:
        return hash(self.file.name)

    def with_fallbacks(self, faces: "Iterable[FontFace]") -> "Font":
        return Font(self.file, self._weight, (*self._fallbacks, *faces))

    @cached_property
    def shaper(self) -> "Shaper":
        from rsprint.draw.text.faces import FontFace
        from rsprint.draw.text.shaping import Shaper

        return Shaper((FontFace(self.file.data, 0, self._weight), *self._fallbacks))

    def is_plain(self, text: str) -> bool:
        return bool(self._widths) and self._widths.keys() >= set(text)

    def lacks(self, text: str) -> list[str]:
        if self.is_plain(text):
            return []
        lacking = [letter for letter in dict.fromkeys(text) if letter not in self._widths]
        if lacking and (self._fallbacks or not self._widths or _NEVER_PLAIN.search(text)):
            return self.shaper.lacks(text)
        return lacking

    def width(self, text: str, size: float) -> float:
        try:
            return size * self.file.plain_width(text)
        except KeyError:
            if "\n" in text:  # measured as one line, which is how `TextStyle.line` sets it
                return self.width(text.replace("\n", " "), size)
            return size * sum(shape.width for shape in self.shaper.shapes(text))


class Typeface(NamedTuple):
    regular: Font
    bold: Font
    display: Font

    def lacks(self, text: str) -> list[str]:
        return [letter for font in self for letter in font.lacks(text)]

    def with_fallbacks(self, regular: "list[FontFace]", bold: "list[FontFace]") -> "Typeface":
        return Typeface(*map(Font.with_fallbacks, self, (regular, bold, bold)))


def is_font_file(data: bytes) -> bool:
    return data.startswith((b"\0\1\0\0", b"true", b"OTTO", b"ttcf"))


@contextmanager
def damage_explained() -> Iterator[None]:
    """Turn any exception in the block into an InputError that says the font is damaged."""
    try:
        yield
    except Exception as error:
        message = Message("the shapes of its letters are damaged: choose another font")
        raise input_error(Where(setting="font"), concerning(Setting("font"), message)) from error


_opened = lru_cache(maxsize=8)(FontFile)


def font_from(data: bytes, weight: int = REGULAR) -> Font:
    file = _opened(data)
    return Font(file, REGULAR if file.plain_widths else weight)


@lru_cache(maxsize=1)
def bundled_typeface() -> Typeface:
    # Importing the font package would load Pillow's font engine for nothing.
    spec = find_spec("ttf_opensans")
    if spec is None or spec.origin is None:
        raise ModuleNotFoundError("ttf_opensans")
    folder = Path(spec.origin).parent / "ttf"
    files = (folder / f"OpenSans-{weight}.ttf" for weight in ("Regular", "Bold", "ExtraBold"))
    return Typeface(*(font_from(file.read_bytes()) for file in files))
