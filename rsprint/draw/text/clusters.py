"""Splits text into clusters: letters and marks that must stay on one line and in one font."""

import re
import unicodedata

VIRAMA = 9  # the combining class of the signs that tie two consonants into one shape
# Joiners, direction marks and variation selectors steer the shaping, and need no glyph.
UNSEEN = re.compile("[\u061c\u180b-\u180f\u200c-\u200f\U000e0100-\U000e01ef]")
_TRAILING = "\u0e33\u0eb3"  # Thai and Lao vowels that count as letters, yet reach over the last one


def clusters(text: str) -> list[str]:
    found: list[str] = []
    for letter in text:
        if found and _continues(found[-1], letter):
            found[-1] += letter
        else:
            found.append(letter)
    return found


def _continues(cluster: str, letter: str) -> bool:
    kind = unicodedata.category(letter)
    if kind.startswith("M") or letter in _TRAILING or UNSEEN.match(letter):
        return True
    last = cluster.rstrip("\u200d")[-1:]
    return kind == "Lo" and bool(last) and unicodedata.combining(last) == VIRAMA


def is_emoji(cluster: str) -> bool:
    """Return whether a cluster is an emoji, which is dropped if no font has it."""
    first = cluster[0]
    return (
        "\U0001f000" <= first <= "\U0001faff"
        or "\u2600" <= first <= "\u27bf"
        or first in "⭐⭕⏰⌛"
    )
