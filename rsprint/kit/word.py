"""Spells a word with the library's letters and digits."""

import unicodedata
from string import ascii_lowercase, digits

from rsprint import limits
from rsprint.settings.findings import Findings, quoted
from rsprint.settings.values import Typed

# Letters that are more than a plain one with an accent, or that German spells with two.
_SPELLED = {"ä": "ae", "ö": "oe", "ü": "ue", "æ": "ae", "œ": "oe", "þ": "th"}
_SPELLED |= {"ø": "o", "ł": "l", "đ": "d", "ð": "d", "ı": "i", "ħ": "h"}


def letter_ids(word: Typed, findings: Findings) -> list[Typed]:
    spelled, changes = "", {}
    for letter in word:
        folded = letter.casefold()
        parts = _SPELLED.get(folded) or unicodedata.normalize("NFKD", folded)
        plain = "".join(part for part in parts if part in ascii_lowercase + digits)
        if not plain and letter.isalnum():
            message = f"there is no figure for {quoted(letter)}: write it with A to Z and 0 to 9"
            findings.fault(word.where, message)
        elif plain != letter.lower():
            shown = "a space" if letter.isspace() else quoted(letter)
            changes[shown] = f"{shown} is {f'laid as {plain.upper()}' if plain else 'left out'}"
        spelled += plain
    if not any(map(str.isalnum, word)) or len(spelled) > limits.WORD_LETTERS:
        findings.fault(word.where, f"write a word of 1 to {limits.WORD_LETTERS} letters or digits")
    elif changes:
        findings.note(word.where, "; ".join(changes.values()))
    return [Typed(f"{'number' if sign in digits else 'letter'}-{sign}") for sign in spelled]
