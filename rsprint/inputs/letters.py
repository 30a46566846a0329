"""Normalises pasted text, removing invisible characters and replacing look-alike ones."""

import re
import unicodedata

from rsprint import limits
from rsprint.draw.text.clusters import VIRAMA
from rsprint.draw.text.directions import has_right_to_left, levels, visual_order

CURLY_QUOTES = "“”„‟‘’‚«»"
LINE_END = "\r\n|[\n\r\x85\u2028\u2029]"

_SPACE = "[\u00a0\u1680\u2000-\u200a\u202f\u205f\u3000]"
_DASHES = str.maketrans("\u2010\u2011\u2043\ufe63\uff0d\u2012\ufe58", "-----–—")
_INVISIBLE = (
    "[\x1a\u00ad\u034f\u200b\u202a-\u202e\u2060-\u206f\ufe00-\ufe0f\ufeff"
    "\ufff9-\ufffc\U0001bca0-\U0001bca3\U0001d173-\U0001d17a\U000e0000-\U000e007f]"
)
_JOINERS = "[\u180e\u200c\u200d]+"
# From Arabic to Sinhala, Tibetan and Myanmar, Khmer and Mongolian, and Arabic's fixed forms.
_JOINING = "[\u0620-\u0dff\u0f00-\u109f\u1780-\u18af\ufb50-\ufdff\ufe70-\ufefc]"
_MARKS = "\u061c\u200e\u200f"
# Around YAML's own signs, a mark is a slip.
_BESIDE_SYNTAX = rf"""(?<![^-: ])[{_MARKS}]+(?=[\s"'\[{{#]|- )|(?<=["'\]}}])[{_MARKS}]+$"""
# Of a pasted embedding or isolate, the direction that it opens with is kept, as a mark.
_AS_MARKS = str.maketrans("\u202a\u2066\u202b\u2067", "\u200e\u200e\u200f\u200f")


def plain_text(text: str) -> str:
    if text.isascii() and text.isprintable():
        return str(text)
    text = re.sub(LINE_END, "\n", text)
    if text.isascii():
        return text.replace("\x1a", "")
    text = re.sub(_INVISIBLE, "", text.translate(_AS_MARKS))
    text = "\n".join(map(_without_idle_marks, text.split("\n")))
    text = re.sub(_JOINERS, _if_joining, text)
    return unicodedata.normalize("NFC", re.sub(_SPACE, " ", text).translate(_DASHES))


def _if_joining(joiners: re.Match[str]) -> str:
    text, (start, end) = joiners.string, joiners.span()
    before, after = text[start - 1 : start] or " ", text[end : end + 1]
    between = re.fullmatch(_JOINING * 2, before + after)
    # After a virama, a joiner counts even at the end of a word.
    return joiners[0] if between or unicodedata.combining(before) == VIRAMA else ""


def _without_idle_marks(line: str) -> str:
    """Return the line without its direction marks, unless they change the order of its letters."""
    bare = re.sub(f"[{_MARKS}]", "", line)
    if bare == line or len(line) > limits.TEXT_LETTERS or not has_right_to_left(bare):
        return bare
    line = re.sub(_BESIDE_SYNTAX, "", line)
    return bare if _as_shown(bare) == _as_shown(line) else line


def _as_shown(line: str) -> list[str]:
    printed = re.sub(r"[\x00-\x1f]", " ", line)
    return [line[i] for i in visual_order(levels(printed)) if line[i] not in _MARKS]
