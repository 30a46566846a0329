"""Tells whether two names might belong to one entrant, despite typos or abbreviations."""

import re
from difflib import SequenceMatcher

from rsprint.inputs.lists.words import bare

_NAMESAKES_NUMBER = re.compile(r" \(\d+\)$")
_LEAST_LIKENESS = 0.75


def without_number(name: str) -> str:
    """Return the name without a trailing namesake's number, such as the "(2)" in "Foxes (2)"."""
    return _NAMESAKES_NUMBER.sub("", name)


def are_alike(name: str, other: str) -> bool:
    """Return whether two names are similar enough to be the same entrant."""
    shorter, longer = sorted(map(_words, (name, other)), key=lambda words: len("".join(words)))
    figures = [re.findall(r"\d+", " ".join(words)) for words in (shorter, longer)]
    if all(figures) and figures[0] != figures[1]:
        return False  # "Team 12" may leave as "Team 13" comes
    if shorter and all(any(each.startswith(word) for each in longer) for word in shorter):
        return True  # "Foxes" and "R. Foxes" for "Red Foxes"
    likeness = SequenceMatcher(None, " ".join(shorter), " ".join(longer), autojunk=False)
    least = _LEAST_LIKENESS if len("".join(longer)) > 3 else 0.66  # one letter of three differs
    return likeness.quick_ratio() >= least and likeness.ratio() >= least


def _words(name: str) -> list[str]:
    return re.findall(r"\w+", bare(without_number(name))) or [name]
