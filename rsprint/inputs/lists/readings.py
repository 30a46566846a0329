"""The ways to read names from a list's columns, each weighed by its headings and its cells."""

import re
from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

from rsprint.inputs.lists.headings import Split, used_columns
from rsprint.inputs.lists.rows import Row
from rsprint.inputs.lists.words import Meaning, Owner, meaning_of

CLEAR_LEAD = 1.0  # by which a reading must beat the next, to be taken without asking

# By whose name a heading says it is: with a word for a name, and without one.
_NAMED = {"person": 3.5, "": 2.5, "team": 2.0}
_BARE = {"person": 2.0, "team": 1.5}
_UNHEADED, _BOTH_HALVES, _UNLIKE_NAMES = 0.5, 0.5, -1.5
_NO_NAME = re.compile(r"[\W\d]*|.*@.*|\d.{0,2}|.{61,}|yes|no|ja|nein|x|true|false", re.IGNORECASE)
_MOST_COLUMNS = 60


class Reading(NamedTuple):
    columns: tuple[int, ...]  # to be joined, in this order
    weight: float
    is_headed: bool = True  # as a name's

    def name_in(self, row: Row) -> str:
        return " ".join(filter(None, map(row.cell, self.columns)))


def readings_of(split: Split) -> list[Reading]:
    """The likeliest comes first. There is one at least, if the list has any entries."""
    used = used_columns(split.body)[:_MOST_COLUMNS]
    header = split.header or Row(0, [])
    meanings = {column: meaning_of(header.cell(column)) for column in used}
    like_names = [column for column in used if _hold_names([column], split.body)]
    unknown = [column for column in like_names if meanings[column][:2] == ("", "")]
    found = [
        reading if _hold_names(reading.columns, split.body) else _lighter(reading, _UNLIKE_NAMES)
        for owner in ("person", "", "team")
        for reading in _headed(meanings, owner, unknown, split)
    ]
    whole = [each for each in found if not any(_is_half_of(each, other) for other in found)]
    if split.header is None and len(unknown) > 1 and unknown[1] == unknown[0] + 1:
        whole.append(Reading(tuple(unknown[:2]), _UNHEADED, False))
    whole += [Reading((column,), _UNHEADED, False) for column in unknown]
    if not whole and len(used) > 1:
        whole = [Reading((column,), 0, False) for column in dict.fromkeys([*like_names, *used])]
    return sorted(whole or [Reading(tuple(used), 0)], key=lambda reading: -reading.weight)


def _headed(
    meanings: dict[int, Meaning], owner: Owner, unknown: Sequence[int], split: Split
) -> Iterator[Reading]:
    """The readings of one owner's name. A half that names no owner may complete it."""

    def columns(piece: str, *, borrow: bool = False) -> list[int]:
        own = [i for i, meaning in meanings.items() if meaning[:2] == (piece, owner)]
        plain = [i for i, meaning in meanings.items() if meaning[:2] == (piece, "")]
        return own or (plain if borrow else [])

    weight = _NAMED[owner]
    if owner:
        yield from (Reading((column,), _BARE[owner]) for column in columns(""))
    has_half = owner != "team" and bool(columns("first") or columns("last"))
    completes = owner == "person" and bool(columns("name"))
    firsts, lasts = (columns(half, borrow=has_half or completes) for half in ("first", "last"))
    names = columns("name", borrow=has_half and not (firsts and lasts))
    if owner == "team" or not (firsts or lasts):
        yield from (Reading((column,), weight) for column in names)
    elif (firsts and lasts) or names:
        # Beside a first name, "Name" is the last name, and the other way round.
        for first, last in product(firsts or names, _as_one(lasts or names, split)):
            joined = _without_repeat((first, *columns("infix", borrow=True), *last), split.body)
            yield Reading(joined, weight + _BOTH_HALVES)
    else:
        for half in firsts or lasts:
            yield Reading((half,), weight)
            beside = (column for column in unknown if abs(column - half) == 1)
            yield from (Reading((half, i) if firsts else (i, half), weight - 0.5) for i in beside)


def _as_one(lasts: Sequence[int], split: Split) -> list[tuple[int, ...]]:
    """Spanish has two surnames. Any other two are rivals."""
    headings = (split.header.cell(column).lower() if split.header else "" for column in lasts)
    if all("apellido" in heading for heading in headings):
        return [tuple(lasts)]
    return [(column,) for column in lasts]


def _without_repeat(columns: tuple[int, ...], body: Sequence[Row]) -> tuple[int, ...]:
    """One column alone, if it holds the whole name already."""
    for whole, half in ((columns[-1], columns[0]), (columns[0], columns[-1])):
        pairs = [(row.cell(whole), row.cell(half)) for row in body if row.cell(half)]
        if pairs and 2 * sum(_has_words(text, part) for text, part in pairs) > len(pairs):
            return (whole,)
    return columns


def _has_words(text: str, part: str) -> bool:
    return set(re.findall(r"\w+", part)) < set(re.findall(r"\w+", text))


def _is_half_of(reading: Reading, other: Reading) -> bool:
    is_within = set(reading.columns) < set(other.columns) and other.weight > reading.weight
    return is_within or (reading.columns == other.columns and other.weight > reading.weight)


def _hold_names(columns: Sequence[int], body: Sequence[Row]) -> bool:
    """Names have letters, mostly differ, and stand in most rows."""
    cells = [text for row in body if (text := Reading(tuple(columns), 0).name_in(row))]
    names = {cell for cell in cells if not _NO_NAME.fullmatch(cell)}
    return 2 * len(names) >= len(cells) and 3 * len(cells) > len(body)


def _lighter(reading: Reading, change: float) -> Reading:
    return reading._replace(weight=reading.weight + change)
