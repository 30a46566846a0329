"""Finds the header of a list, and the columns that hold the names."""

import re
import unicodedata
from collections.abc import Sequence
from string import ascii_uppercase
from typing import NamedTuple

from rsprint.inputs.lists.rows import Row

_PERSON = (
    "(team|player|pupil|student|child|entrant|participant|member)s?|children|mannschaft(en|s)?"
    "|(schue?ler|spieler|teilnehmer)(in|innen)?|teilnehmende|kind(er|es)?|mitglied(er)?"
)
_HEADINGS = {
    "first": "(first|given|fore|christian)names?|first|(vor|ruf)namen?",
    "last": "(last|family|sur)names?|last|(nach|familien|zu)namen?",
    "name": f"(full|voller|vollstandiger|{_PERSON})?name[ns]?|name(of|des|der)({_PERSON})s?"
    "|(vorundnach|vornamenach|nachnamevor|namevor)name",
    "person": _PERSON,
}
_HEADER_WITHIN, _LONE_WITHIN = 20, 4  # rows that are not empty


class NameColumns(NamedTuple):
    header: Row | None
    columns: list[int]  # to be joined; none if it is not clear which


def role_of(heading: str) -> str | None:
    letters = re.sub(r"[\W_]", "", unicodedata.normalize("NFD", heading.lower()))
    return next((role for role, words in _HEADINGS.items() if re.fullmatch(words, letters)), None)


def same(text: str, other: str) -> bool:
    return text.casefold().split() == other.casefold().split()


def letter_of(column: int) -> str:
    return (letter_of(column // 26 - 1) if column >= 26 else "") + ascii_uppercase[column % 26]


def header_of(rows: Sequence[Row]) -> Row | None:
    """A title may hold such a word too, but is vaguer or narrower than the header."""

    def rank(row: Row) -> tuple[bool, int]:
        return any(role_of(cell) not in (None, "person") for cell in row.cells), len(row.filled)

    # Further down, a lone word such as "Kind" is somebody's name.
    near = [*rows[:_LONE_WITHIN], *(r for r in rows[:_HEADER_WITHIN] if rank(r) > (False, 1))]
    headed = (row for row in near if any(map(role_of, row.cells)))
    return max(headed, key=rank, default=None)


def used_columns(rows: Sequence[Row]) -> list[int]:
    return sorted({column for row in rows for column in row.filled})


def found_columns(rows: Sequence[Row]) -> NameColumns:
    header = header_of(rows)
    if header is None:
        used = used_columns(rows)
        return NameColumns(None, used if len(used) == 1 else [])
    roles = list(map(role_of, header.cells))
    # Beside a first name, "Name" is the last name, and the other way round.
    ways = ["first", "last"], ["first", "name"], ["name", "last"], ["name"], ["first"], ["last"]
    way = next((way for way in ways if set(way) <= set(roles)), ["person"])
    clear = all(roles.count(role) == 1 for role in way)
    return NameColumns(header, [roles.index(role) for role in way] if clear else [])


def chosen_column(rows: Sequence[Row], wish: str) -> NameColumns:
    """Finds the wanted column by its heading, or else by its letter or number."""
    header = header_of(rows)
    placed = [i for i in used_columns(rows) if wish.upper() in (letter_of(i), str(i + 1))]
    # A cell that says "B" or "2" is more likely a value than a heading.
    for row in ([header] if header else []) + list(rows[: 0 if placed else _HEADER_WITHIN]):
        if columns := [i for i in row.filled if same(row.cells[i], wish)]:
            return NameColumns(row, columns if len(columns) == 1 else [])
    return NameColumns(header, placed)
