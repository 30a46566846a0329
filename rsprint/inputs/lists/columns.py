"""Finds the columns of a list that certainly or possibly hold its names."""

import re
from collections.abc import Sequence
from itertools import pairwise

from rsprint.inputs.lists.rows import Row, letter_of, same, used_columns
from rsprint.inputs.lists.table import HEADER_WITHIN, Columns, Table, split_at
from rsprint.inputs.lists.words import Heading, heading_of

_MOST_COLUMNS = 60


def certain_columns(table: Table) -> Columns | None:
    """Return the columns that hold the names if that is beyond doubt, or else None."""
    used = used_columns(table.body)[:_MOST_COLUMNS]
    if len(used) == 1 and (table.header is None or _heading(table, used[0]).means_names):
        return tuple(used)
    if table.header is None:
        # Beside names there may be their numbers, and a remark on a few of them.
        rest = [
            column
            for column in used
            if not _is_counting(table.cells(column))
            and 2 * len(table.cells(column)) > len(table.body)
        ]
        return (rest[0],) if len(rest) == 1 and table.may_hold_names(rest[0]) else None
    headed = _headed_columns(table)
    if not headed or any(_is_rival(column, headed[0], table) for column in used):
        return None
    return headed[0]


def possible_columns(table: Table) -> tuple[list[Columns], bool]:
    """Return the possible name columns, likeliest first, and whether the first is very likely."""
    used = used_columns(table.body)[:_MOST_COLUMNS]
    like_names = [column for column in used if table.may_hold_names(column)] or used
    single = [column for column in like_names if _are_single_words(table, column)]
    firsts = [column for column in single if _heading(table, column).piece == "first"]
    halves = [(first, other) for first in firsts[:1] for other in single if other not in firsts]
    for left, right in [pair for pair in pairwise(single) if pair[1] == pair[0] + 1][:1]:
        halves = halves or [(left, right), (right, left)]
    offers = list(dict.fromkeys([*_headed_columns(table), *halves, *zip(like_names)]))
    own = [each for each in offers if "other" not in {_heading(table, i).owner for i in each}]
    own.sort(key=lambda each: not any(_heading(table, i).owner == "person" for i in each))
    personal = [each for each in own if _heading(table, each[0]).owner == "person"]
    is_likely = len(own) == 1 or (
        len(personal) == 1 and bool(_heading(table, personal[0][0]).piece)
    )
    return list(dict.fromkeys([*own, *offers])), is_likely


def requested_columns(
    rows: Sequence[Row], table: Table, requested: str
) -> tuple[Table, Columns] | None:
    """Return the table and columns that the user named by heading, letter or number, or None."""
    places = {key: i for i in used_columns(rows) for key in (letter_of(i), str(i + 1))}
    others = [split_at(rows, index) for index in range(min(len(rows), HEADER_WITHIN))]
    for texts in ([requested], [each.strip() for each in requested.split(",")]):
        # A cell that says "B" or "2" is more likely a value than a heading.
        are_places = all(each.upper() in places for each in texts)
        for each in [table] if are_places else [table, *others]:
            found = [_matching_columns(each, text, places) for text in texts]
            if all(len(columns) == 1 for columns in found):
                return each, tuple(columns[0] for columns in found)
    return None


def label_of(columns: Columns, table: Table) -> str:
    """Return the --column value for the columns: their headings if simple, or else letters."""
    headings = [table.heading(column) for column in columns]
    are_easy = all(
        heading.replace(" ", "").isalpha() and len(_matching_columns(table, heading, {})) == 1
        for heading in headings
    )
    return ",".join(headings if are_easy else map(letter_of, columns))


def _matching_columns(table: Table, text: str, places: dict[str, int]) -> list[int]:
    headed = [i for i in (table.header or Row(0, [])).filled if same(table.heading(i), text)]
    return headed or ([places[text.upper()]] if text.upper() in places else [])


def _heading(table: Table, column: int) -> Heading:
    return heading_of(table.heading(column))


def _headed_columns(table: Table) -> list[Columns]:
    """Return the groups of columns whose headings mean a name, with people's before teams'."""
    headings = {
        column: heading
        for column in used_columns(table.body)[:_MOST_COLUMNS]
        if (heading := _heading(table, column)).means_names
        and (heading.piece in ("first", "infix", "last") or table.may_hold_names(column))
    }
    found = []
    for is_variant in (False, True):
        for owner in ("person", "", "team"):
            own = [i for i, each in headings.items() if each[1:] == (owner, True, is_variant)]
            found += _joined(own, table)
    # "Preferred forename" and "Child's first name" both go with a plain "Surname".
    lone = [each[0] for each in found if len(each) == 1]
    if sorted(headings[column].piece for column in lone) == ["first", "last"]:
        return _joined(lone, table)
    return found


def _joined(columns: Sequence[int], table: Table) -> list[Columns]:
    """Return the columns in groups that form one name, joining first and last names."""
    first, infix, last, whole = (
        [column for column in columns if (_heading(table, column).piece or "name") == piece]
        for piece in ("first", "infix", "last", "name")
    )
    if len(last) == 2 and all("apellido" in table.heading(column).lower() for column in last):
        infix, last = last[:1], last[1:]  # Spanish has two surnames
    if len(first) == len(last) == 1:
        return [(*first, *infix, *last), *zip(whole)]
    # Beside a first name, "Name" is the last name, and the other way round.
    if len(first + last) == len(whole) == 1 and not _contains(table, whole[0], [*first, *last][0]):
        is_half = _heading(table, whole[0]).piece and (last or _are_single_words(table, whole[0]))
        if is_half:
            return [(*(first or whole), *infix, *(last or whole))]
    return list(zip(whole + first + last))


def _is_rival(column: int, chosen: Columns, table: Table) -> bool:
    """Return whether another column than the chosen ones could also hold the names."""
    heading, own = _heading(table, column), _heading(table, chosen[0])
    if column not in chosen and same(table.heading(column), table.heading(chosen[0])):
        return True  # a second block of names, however short
    if column in chosen or heading.owner == "other" or not table.may_hold_names(column):
        return False
    if _contains(table, column, chosen[0]) or _contains(table, chosen[0], column):
        return False  # the same people again
    is_half = len(chosen) == 1 and own.piece in ("first", "last")
    if is_half or own.owner == "team" or not own.piece:
        return True
    if heading.is_variant or (heading.owner == "team" and not heading.piece):
        return False
    if own.owner == "person" and heading.owner != "person" and not heading.is_whole:
        return False  # "Buyer's name" beside "Attendee's name"
    return heading.mentions_names or (not table.heading(column) and column - 1 in chosen)


def _contains(table: Table, whole: int, part: int) -> bool:
    """Return whether most cells of one column contain all words of another's, and more."""
    pairs = [(_words(row.cell(whole)), _words(row.cell(part))) for row in table.body]
    pairs = [(long, short) for long, short in pairs if short]
    return 2 * sum(short < long for long, short in pairs) > len(pairs)


def _words(text: str) -> set[str]:
    return set(re.findall(r"\w+", text.casefold()))


def _are_single_words(table: Table, column: int) -> bool:
    cells = table.cells(column)
    return 2 * sum(" " not in cell for cell in cells) >= len(cells)


def _is_counting(cells: Sequence[str]) -> bool:
    return all(re.fullmatch(r"\d{1,3}[.)]?", cell) for cell in cells)
