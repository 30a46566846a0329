"""Finds where a word that is too long for its line may be broken.

Thai and Lao have no spaces, and only a dictionary knows all their syllables. So they are broken
only where the spelling leaves no doubt that one begins.
"""

import re

from rsprint.draw.text.clusters import clusters

_NEVER_FIRST, _NEVER_LAST = "、。，．：；！？）」』》”ー", "（「『《“"
_MYANMAR_FINAL = "\u103a"  # marks a consonant that closes its syllable

# Lao is laid out like Thai, 128 places on.
_AS_THAI = {code + 0x80: code for code in range(0x0E00, 0x0E80)}
_THAI = re.compile("[\u0e01-\u0e4e]")
_CONSONANT, _LEADING_VOWEL = "[\u0e01-\u0e2e]", "[\u0e40-\u0e44]"
_VOWEL_OR_TONE = "[\u0e30-\u0e39\u0e3b\u0e3c\u0e47-\u0e4b]"
_SYLLABLE_START = re.compile(
    f"{_LEADING_VOWEL}"
    f"|(?<!{_LEADING_VOWEL})(?<!{_LEADING_VOWEL}{_CONSONANT})"  # its vowel may stand before two
    f"(?!(?<={_CONSONANT})[รลว]|(?<=[หอ])[งญนมย])"  # the second of a pair of consonants
    "(?!ติ|ตุ|มิ|ธิ|..?\u0e4c)"  # a last letter with a silent vowel
    f"{_CONSONANT}(?={_VOWEL_OR_TONE})"
)


def unbreakable_pieces(word: str) -> list[str]:
    """Split an overlong word into characters, keeping together those that must share a line."""
    thai = word.translate(_AS_THAI)
    pieces: list[str] = []
    start = 0
    for cluster in clusters(word):
        in_syllable = (
            _THAI.match(thai, start)
            and _THAI.match(thai[start - 1])
            and not _SYLLABLE_START.match(thai, start)
        )
        held = in_syllable or cluster in _NEVER_FIRST or _MYANMAR_FINAL in cluster
        if pieces and (held or pieces[-1][-1] in _NEVER_LAST):
            pieces[-1] += cluster
        else:
            pieces.append(cluster)
        start += len(cluster)
    return pieces
