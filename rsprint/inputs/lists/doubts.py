"""Finds the rows of a list that differ from their neighbours and may not be entrants."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from rsprint.inputs.findings import quoted
from rsprint.inputs.lists.rows import Row, same, used_columns
from rsprint.inputs.lists.table import Columns, Table, name_in, signs_of_header, split_at
from rsprint.inputs.lists.words import (
    FOOTER,
    NOT_THERE,
    SECTION,
    STAFF,
    STATUS_HEADING,
    SUMMARY,
    TITLE,
    TITLE_WORD,
    bare,
    heading_of,
)
from rsprint.messages import Message

_FEW = 3  # rows, which can be a title or a footer; and the least that show a pattern
_COUNTER = re.compile(r"\A(?:[#(]?(\d{1,3})(?:[.):]| ?[-–]|(?= ))|[-*•–](?= |$)) *")
_ADDRESS = re.compile(r"(?<=\S) *<\S+@\S+>$")
_REMARK = re.compile(r"[(\[] ?[a-zäöü]{3}| [-–] [a-zäöü]|\?$|\+ ?\d|: |,|^~.*~$")
_RULE = re.compile(r"[-=_*~#+ ]{3,}")
_SENTENCE = re.compile(r"(\S+ ){3,}\S+[.!]")
_NO = re.compile(r"(no|nein|non|nee|false|falsch|leider)\b.*")

Doubts = Iterator[tuple[Row, Message]]


class Entry(NamedTuple):
    """A name read from one row of a list, with any doubt that it is an entrant."""

    line: int
    name: str
    doubt: Message | None = None  # why it may be no entrant
    is_label: bool = False  # whether it seems to head the rows below it


def entries_of(rows: Sequence[Row], columns: Columns) -> list[Entry]:
    """Return the name in each row, without e-mail addresses, bullets or running numbers."""
    texts = {row.line: _ADDRESS.sub("", text) for row in rows if (text := name_in(row, columns))}
    if _are_counted(list(texts.values())):
        texts = {line: _COUNTER.sub("", text) for line, text in texts.items()}
    return [Entry(line, text) for line, text in texts.items() if text]


def judged_entries(table: Table, columns: Columns) -> list[Entry]:
    """Return the table's names without titles and totals, each marked with any doubt about it."""
    rows = _without_margins(table, columns)
    entries = {entry.line: entry for entry in entries_of(rows, columns)}
    named = [row for row in rows if row.line in entries]
    labels = dict(_labels(table, rows, columns))
    found = [
        *_marked(named, columns),
        *_like_a_header(named, table, columns),
        *_unlike_names(named, entries, table.header is None),
        *_unlike_cells(named, table, columns),
        *_with_other_status(named, table, columns),
        *_sent_twice(named, columns),
        *_standing_apart(named, table),
    ]
    doubts = {row.line: doubt for row, doubt in reversed(found)}
    first_name = min(entries.keys() - labels.keys(), default=0)
    for line, text in labels.items():
        if line > first_name:
            below = Message("stands below {text}", text=quoted(text))
            doubts |= {each: below for each in entries if each > line and each not in doubts}
        doubts[line] = Message("reads as a heading")
    judged = [
        entry._replace(doubt=doubts.get(line), is_label=line in labels and line < max(entries))
        for line, entry in entries.items()
    ]
    return [*_entries_above(table, columns), *judged]


def _are_counted(texts: Sequence[str]) -> bool:
    """Return whether most texts start with a dash or a running number."""
    counters = [found for text in texts if (found := _COUNTER.match(text))]
    numbers = [int(found[1]) for found in counters if found[1]]
    # "7 Dwarfs" and "1. FC Foxes" are names.
    are_running = 2 * sum(b == a + 1 for a, b in pairwise(numbers)) >= len(numbers) - 1
    are_running |= len(counters) > _FEW and {found[0] for found in counters} == {"1. "}  # Markdown
    has_names = any(found.end() < len(found.string) for found in counters)
    return has_names and are_running and len(counters) > max(1, len(texts) / 2)


def _without_margins(table: Table, columns: Columns) -> list[Row]:
    """Return the table's rows without titles, footers, ruled lines and repeated headers."""
    header = table.header.cells if table.header else None
    rows = [
        row
        for before, row in pairwise([Row(-1, []), *table.body])
        # A long table repeats its header on each page. After a gap, it starts a second table.
        if row.cells != header or row.line > before.line + 1 or len(before.filled) < len(row.filled)
    ]
    rows = [row for row in rows if not _RULE.fullmatch("".join(row.cells))]
    while rows and FOOTER.fullmatch(bare(rows[-1].cell(rows[-1].filled[0]))):
        rows.pop()
    return rows if header or len(rows) < 2 else _without_titles(rows, columns)


def _without_titles(rows: list[Row], columns: Columns) -> list[Row]:
    """Return the rows of a list without a header, less those that are certainly titles."""
    texts = [bare(name_in(row, columns)) for row in rows]
    is_counted, classes_play = _are_counted(texts), _classes_play(texts)
    if is_counted and not _COUNTER.match(texts[-1]) and _SENTENCE.fullmatch(texts[-1]):
        rows, texts = rows[:-1], texts[:-1]
    sections = [index for index, text in enumerate(texts) if SECTION.fullmatch(text)]
    are_sections_clear = all(
        is_counted or texts[i].endswith(":") or rows[i].line > rows[i - 1].line + 1
        for i in sections[1:]
    )

    def is_title(index: int) -> bool:
        text, is_apart = texts[index], rows[index + 1].line > rows[index].line + 1
        if (_COUNTER.match(text) and is_counted) or len(rows[index].filled) > len(columns):
            return False
        if index in sections:
            return are_sections_clear and not classes_play
        if FOOTER.fullmatch(text) or (TITLE.fullmatch(text) and not text.endswith("?")):
            return True
        has_title_word = bool(TITLE_WORD.search(text)) and not TITLE_WORD.search(texts[-1])
        signs = is_apart, is_counted, has_title_word or text.endswith(("?", "!", ","))
        return sum(signs) > 1 or (is_counted and text.count(" ") > 2)

    start = next(
        index for index in range(len(rows)) if index == len(rows) - 1 or not is_title(index)
    )
    is_divided = bool(sections) and sections[0] < start
    return [row for i, row in enumerate(rows) if i >= start and not (is_divided and i in sections)]


def _classes_play(texts: Sequence[str]) -> bool:
    """Return whether the entrants are school classes, which shows in consecutive class labels."""
    return any(SECTION.fullmatch(a) and SECTION.fullmatch(b) for a, b in pairwise(texts))


def _entries_above(table: Table, columns: Columns) -> list[Entry]:
    """Return the rows above the header as doubtful entries, if they look like names, not titles."""
    plain = [
        entry
        for entry in entries_of(table.above, columns)
        if not re.search(r"[\d:]", entry.name) and not heading_of(entry.name).is_whole
    ]
    doubt = Message("stands above the header")
    is_weak = len(columns) == 1 and heading_of(table.heading(columns[0])).owner == "team"
    is_doubtful = len(plain) > _FEW or (is_weak and len(used_columns(table.body)) == 1)
    return [entry._replace(doubt=doubt) for entry in plain] if is_doubtful else []


def _labels(table: Table, rows: Sequence[Row], columns: Columns) -> Iterator[tuple[int, str]]:
    """Yield the line and the text of each row that starts another section or table."""
    classes_play = _classes_play([bare(name_in(row, columns)) for row in rows])
    for index, row in enumerate(rows):
        text, is_alone = name_in(row, columns) or row.cell(row.filled[0]), len(row.filled) == 1
        words, heading = bare(text), heading_of(text)
        if not name_in(row, columns):
            is_label = is_alone and bool(re.match(r"[^\W\d][^@]*$", text))
        elif heading.is_whole or any(same(row.cell(i), table.heading(i)) for i in row.filled):
            # Far down a list, "Kind" is a surname.
            is_early = index < min(_FEW, len(rows) - 1) or row.line > rows[index - 1].line + 1
            is_label = not is_alone or (heading.means_names and bool(heading.piece or is_early))
            is_label = is_label and (len(columns) == 1 or heading.is_whole)
        elif SECTION.fullmatch(words):
            is_label = is_alone and not classes_play
        else:
            is_label = is_alone and bool(words.endswith(":") or NOT_THERE.fullmatch(words))
        if is_label:
            yield row.line, text


def _marked(rows: Sequence[Row], columns: Columns) -> Doubts:
    bold = [row for row in rows if row.bold.intersection(columns)]
    for row in rows:
        if row.struck.intersection(columns):
            yield row, Message("is struck out")
        elif row in bold and _is_rare(bold, rows) and row in (rows[0], rows[-1]):
            yield row, Message("is bold")


def _like_a_header(rows: Sequence[Row], table: Table, columns: Columns) -> Doubts:
    may_be_one = table.header is None and rows[1:] and len(rows[0].filled) <= len(rows[1].filled)
    if not may_be_one:
        return
    below = split_at(rows, 0)
    heads_facts = heading_of(name_in(rows[0], columns)).is_whole and not below.may_hold_names(
        columns[0]
    )
    if heads_facts or signs_of_header(below, but=columns):
        yield rows[0], Message("reads as a heading")


def _unlike_names(rows: Sequence[Row], entries: dict[int, Entry], is_unheaded: bool) -> Doubts:
    names = {row.line: entries[row.line].name for row in rows}
    remarked = [row for row in rows if _REMARK.search(names[row.line])]
    counted = [row for row in rows if not same(names[row.line], " ".join(row.cells))]
    is_counted = all(len(row.filled) == 1 for row in rows) and 2 * len(counted) > len(rows)
    for row in rows:
        name = bare(names[row.line])
        is_titled = is_unheaded and row is rows[0] and len(rows) > 1 and TITLE_WORD.search(name)
        if SUMMARY.fullmatch(name) and (len(row.filled) > 1 or " " not in name):
            yield row, Message("reads as a summary")
        elif FOOTER.fullmatch(name) or name.count(" ") > 5 or TITLE.fullmatch(name):
            if not SECTION.fullmatch(name):
                yield row, Message("does not read as a name")
        elif is_titled and not TITLE_WORD.search(bare(names[rows[1].line])):
            yield row, Message("reads as a title")
        elif row in remarked and 2 * len(remarked) <= len(rows):
            yield row, Message("has a remark")
        elif is_counted and row not in counted and "@" not in counted[0].cell(counted[0].filled[0]):
            yield row, Message("has no number")


def _unlike_cells(rows: Sequence[Row], table: Table, columns: Columns) -> Doubts:
    filled = Counter(column for row in rows for column in row.filled)
    usual = {column for column, count in filled.items() if count >= max(_FEW, 0.65 * len(rows))}
    facts = usual - set(columns)
    ends = {row.line for row in (*rows[:2], *rows[-_FEW:])}
    single = [row for row in rows if " " not in name_in(row, columns)]
    rare_single = single if _is_rare(single, rows) else []
    for row in rows:
        lacking, extra = facts - set(row.filled), set(row.filled) - usual - set(columns)
        lacks_half = any(not row.cell(i) for i in usual.intersection(columns[:1] + columns[-1:]))
        # Amid the names, a number such as 007 can be neither a label nor a total.
        lacks_half &= row is rows[-1] or not name_in(row, columns).isdecimal()
        lacks_most = len(lacking) >= max(2, len(facts) / 2) and row.line in ends
        # Amid the names, one empty cell is a fact that nobody knew.
        is_usual = len(facts) == 1 and row not in (rows[0], rows[-1], *rare_single)
        if lacks_half or (lacking and not is_usual and (lacking == facts or lacks_most)):
            yield row, Message("lacks cells that the others have")
        elif any(not table.heading(column) for column in extra):
            yield row, Message("has a cell that the others lack")
        elif facts and row in rare_single and row in (rows[0], rows[-1]):
            yield row, Message("is one word among longer names")


def _with_other_status(rows: Sequence[Row], table: Table, columns: Columns) -> Doubts:
    for column in (each for each in used_columns(rows) if each not in columns):
        values, heading = (
            {row.line: bare(row.cell(column)) for row in rows},
            bare(table.heading(column)),
        )
        is_status, counts = STATUS_HEADING.search(heading), Counter(values.values())
        no_means_away = is_status and not NOT_THERE.search(heading) and heading != "abwesend"
        odd = [
            row
            for row in rows
            if "@" not in (value := values[row.line])
            and not (value == "left" and "right" in counts)
            and (
                NOT_THERE.search(value)
                or STAFF.fullmatch(value)
                or (no_means_away and _NO.match(value))
            )
        ]
        commonest, times = counts.most_common(1)[0]
        if is_status and not odd and (len(counts) <= _FEW or 3 * times >= len(rows)):
            odd = [row for row in rows if values[row.line] != commonest]
        for row in odd if len(odd) < len(rows) else ():
            if text := row.cell(column):
                yield row, Message("says {text}", text=quoted(text))
            else:
                yield row, Message("has nothing under {text}", text=quoted(table.heading(column)))


def _sent_twice(rows: Sequence[Row], columns: Columns) -> Doubts:
    """Yield the rows that repeat an earlier name in a sign-up form's responses, with a message.

    In any other list, two of a name are two people.
    """
    first: dict[str, Row] = {}
    for row in rows:
        earlier = first.setdefault(name_in(row, columns).casefold(), row)
        has_time = any(re.search(r"\d:\d\d", cell) for cell in row.cells)
        has_same_address = any("@" in cell and cell in earlier.cells for cell in row.cells)
        if earlier is not row and (has_time or has_same_address):
            yield row, Message("stands in line {line} too", line=earlier.line)


def _standing_apart(rows: Sequence[Row], table: Table) -> Doubts:
    """Yield the few rows at the top or end of a list that an empty row separates from the rest."""
    lines = {row.line for row in (*table.body, *table.above)}
    blocks = [list(rows[:1])]
    for before, row in pairwise(rows):
        if all(line in lines for line in range(before.line + 1, row.line)):
            blocks[-1].append(row)
        else:
            blocks.append([row])
    longest = max(map(len, blocks))
    for block in blocks[-1:] if table.header else (blocks[0], blocks[-1]):
        if len(block) <= _FEW <= longest > len(block):
            yield from ((row, Message("stands apart")) for row in block)


def _is_rare(some: Sequence[Row], rows: Sequence[Row]) -> bool:
    return 4 * len(some) < len(rows)
