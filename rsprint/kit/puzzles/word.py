"""Spells a word with the library's letters and digits."""

import unicodedata
from functools import reduce
from string import ascii_lowercase, digits

from rsprint import limits
from rsprint.inputs.findings import Findings, quoted
from rsprint.inputs.typed import Typed
from rsprint.messages import Message, and_then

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
            message = Message(
                "there is no figure for {letter}: write it with A to Z and 0 to 9",
                letter=quoted(letter),
            )
            findings.fault(word.where, message)
        elif plain != letter.lower():
            shown = Message("a space") if letter.isspace() else quoted(letter)
            changes[shown] = Message("{sign} is left out", sign=shown)
            if plain:
                changes[shown] = Message(
                    "{sign} is laid as {letters}", sign=shown, letters=plain.upper()
                )
        spelled += plain
    if not any(map(str.isalnum, word)) or len(spelled) > limits.WORD_LETTERS:
        message = Message("write a word of 1 to {most} letters or digits", most=limits.WORD_LETTERS)
        findings.fault(word.where, message)
    elif changes:
        findings.note(word.where, reduce(and_then, changes.values()))
    return [Typed(f"{'number' if sign in digits else 'letter'}-{sign}") for sign in spelled]
