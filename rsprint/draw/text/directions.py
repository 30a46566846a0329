"""Finds the direction of each letter in a line, by Unicode's bidirectional algorithm."""

import unicodedata
from typing import Any, Literal

Direction = Literal["", "L", "R"]  # of a paragraph; empty where its first letter decides

_STRONG: dict[str, Direction] = {"L": "L", "R": "R", "AL": "R"}
_SIDES = {"L": "L", "R": "R", "EN": "R", "AN": "R"}
_CLOSERS = {"(": ")", "[": "]", "{": "}", "（": "）"}


def has_right_to_left(text: str) -> bool:
    return not text.isascii() and "R" in map(_strong, text)


def direction_of(paragraph: str) -> Direction:
    return next(filter(None, map(_strong, paragraph)), "L")


def _strong(letter: str) -> Direction:
    return _STRONG.get(unicodedata.bidirectional(letter), "")


def levels(text: str, direction: Direction = "") -> list[int]:
    """Return each letter's bidirectional embedding level.

    Odd levels run from right to left.
    """
    direction = direction or direction_of(text)
    if direction == "L" and not has_right_to_left(text):
        return [0] * len(text)
    # Only these steps of python-bidi tell the levels. Its newer half just reorders.
    from bidi import algorithm

    base = int(direction == "R")
    storage = algorithm.get_empty_storage() | {"base_level": base, "base_dir": direction}
    algorithm.get_embedding_levels(text, storage)
    letters = list(storage["chars"])
    for letter in letters:
        letter["type"] = letter["type"] or "L"  # newer than this Python
    algorithm.explicit_embed_and_overrides(storage, False)
    algorithm.resolve_weak_types(storage, False)
    _pair_brackets(storage["chars"], direction)
    algorithm.resolve_neutral_types(storage, False)
    algorithm.resolve_implicit_levels(storage, False)
    return [letter["level"] for letter in letters]


def _pair_brackets(letters: list[dict[str, Any]], direction: Direction) -> None:
    """Give both brackets of each pair the same direction, as rule N0 requires.

    python-bidi lacks that rule.
    """
    opened, pairs = [], []
    for index, letter in enumerate(letters):
        if letter["ch"] in _CLOSERS:
            opened.append(index)
        elif opened and letter["ch"] == _CLOSERS[letters[opened[-1]]["ch"]]:
            pairs.append((opened.pop(), index))
    for start, end in sorted(pairs):
        sides = [_SIDES.get(letter["type"]) for letter in letters[:end]]
        if inside := set(filter(None, sides[start:])):
            before = next(filter(None, reversed(sides[:start])), direction)
            side = direction if direction in inside else before
            letters[start]["type"] = letters[end]["type"] = side


def visual_order(levels: list[int]) -> list[int]:
    """Return the indices of items with the given embedding levels, in left-to-right order."""
    order = list(range(len(levels)))
    for level in range(max(levels, default=0), 0, -1):
        start = 0
        for end in range(len(order) + 1):
            if end == len(order) or levels[order[end]] < level:
                order[start:end] = order[start:end][::-1]
                start = end + 1
    return order
