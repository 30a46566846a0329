"""Text as it looks: without the invisible and look-alike characters that pasting brings."""

import re
import unicodedata

CURLY_QUOTES = "“”„‟‘’‚«»"
LINE_END = "\r\n|[\n\r\x85\u2028\u2029]"

_SPACE = "[\u00a0\u1680\u2000-\u200a\u202f\u205f\u3000]"
_DASHES = str.maketrans("\u2010\u2011\u2043\ufe63\uff0d\u2012\ufe58", "-----–—")
_INVISIBLE = (
    "[\x1a\u00ad\u034f\u061c\u200b\u200e\u200f\u202a-\u202e\u2060-\u206f\ufe00-\ufe0f\ufeff"
    "\ufff9-\ufffc\U0001bca0-\U0001bca3\U0001d173-\U0001d17a\U000e0000-\U000e007f]"
)
_JOINERS = "[\u180e\u200c\u200d]+"
# From Arabic to Sinhala, Tibetan and Myanmar, Khmer and Mongolian, and Arabic's fixed forms.
_JOINING = "[\u0620-\u0dff\u0f00-\u109f\u1780-\u18af\ufb50-\ufdff\ufe70-\ufefc]"
_VIRAMA = 9  # its combining class: a joiner after it counts even at the end of a word


def plain_text(text: str) -> str:
    text = re.sub(LINE_END, "\n", text)
    if text.isascii():
        return text.replace("\x1a", "")
    text = re.sub(_JOINERS, _if_joining, re.sub(_INVISIBLE, "", text))
    return unicodedata.normalize("NFC", re.sub(_SPACE, " ", text).translate(_DASHES))


def _if_joining(joiners: re.Match[str]) -> str:
    text, (start, end) = joiners.string, joiners.span()
    before, after = text[start - 1 : start] or " ", text[end : end + 1]
    between = re.fullmatch(_JOINING * 2, before + after)
    return joiners[0] if between or unicodedata.combining(before) == _VIRAMA else ""
