"""Tells the rows that name someone from titles, totals and the labels of sections."""

from collections.abc import Sequence
from itertools import pairwise
from statistics import median_high

from rsprint.inputs.lists.headings import Split, same
from rsprint.inputs.lists.readings import Reading
from rsprint.inputs.lists.rows import Row
from rsprint.inputs.lists.words import is_aside, is_title, is_total, section_word

_FEW = 3  # rows, which can be a title or a footer; and the least that show a pattern


def entries_of(split: Split, reading: Reading) -> list[Row]:
    name_in = reading.name_in
    named = [row for row in split.body if name_in(row)]
    if header := split.header:
        named = [row for row in named if not same(name_in(row), name_in(header))]
    if not named:
        return []
    usual_width = median_high(len(row.filled) for row in named)
    # Sections have names between them. Classes that follow each other are the entrants.
    words = (section_word(name_in(row)) for row in named)
    playing = {word for word, following in pairwise(words) if word and word == following}
    top = [] if split.header else named[:_FEW]

    def is_entry(row: Row) -> bool:
        name, first = name_in(row), row.cells[row.filled[0]]
        if is_total(first) and (name == first or name.isdecimal() or row is named[-1]):
            return False
        if len(row.filled) >= usual_width > len(reading.columns) and section_word(name):
            return True
        if section_word(name) in playing:
            return True
        return not (is_title(name) if row in top else is_aside(name))

    return list(filter(is_entry, named))


def bare_entries(entries: Sequence[Row], reading: Reading) -> list[Row]:
    """The rows with one lone cell, where all the others have more than a name."""
    bare = [row for row in entries if len(row.filled) == 1]
    full = [row for row in entries if set(row.filled) - set(reading.columns)]
    is_clear_pattern = len(full) >= _FEW and len(bare) + len(full) == len(entries)
    return bare if is_clear_pattern and len(bare) < len(full) else []


def entries_apart(entries: Sequence[Row], split: Split) -> list[Row]:
    """The few rows that an empty one sets apart, at the top or the end of a longer list."""
    lines = {row.line for row in split.body}
    blocks = [list(entries[:1])]
    for before, row in pairwise(entries):
        if all(line in lines for line in range(before.line + 1, row.line)):
            blocks[-1].append(row)
        else:
            blocks.append([row])
    ends = blocks[-1:] if split.header else [blocks[0], blocks[-1]]
    longest = max(map(len, blocks))
    return [row for block in ends if len(block) <= _FEW <= longest > len(block) for row in block]
