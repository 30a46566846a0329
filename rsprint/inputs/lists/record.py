"""Reads the entrants and the event's settings from a tournament's workbook."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from rsprint import limits
from rsprint.errors import Where
from rsprint.inputs.findings import Findings, quoted, too_many_letters
from rsprint.inputs.lists.rows import Row, broken_cell, letter_of, same
from rsprint.inputs.lists.sheets import ListFile
from rsprint.inputs.typed import Typed
from rsprint.messages import Message

# Each row of the event's sheet has a label in the workbook's language, its value, and one of these.
FACTS = ("title", "rounds", "table_size", "language", "seed", "reseated", "check")
_VALUE, _KEY = 1, 2


class Headings(NamedTuple):
    """The column headings and sheet names of a tournament's workbook in one language."""

    columns: Sequence[str]  # for round, table, name and points
    entrant_columns: Sequence[str]  # name, number, has left, name in the seats, former name
    seats: str  # the names of the three sheets
    entrants: str
    event: str


class Entrant(NamedTuple):
    name: Typed
    number: int = 0  # none for a latecomer whom the organiser has typed in
    seated_as: str = ""  # differs from the name once the organiser has changed that
    former_name: str = ""
    cell: str = ""  # that holds the name
    has_left: bool | None = None  # if the workbook tells


class Record(NamedTuple):
    """The entrants and settings stored in a workbook.

    Fields that it lacks are empty.
    """

    entrants: tuple[Entrant, ...] = ()  # everyone who was ever entered, by their numbers
    entrants_sheet: str = ""
    entrants_header: int = 0  # the line of that sheet's column headings
    event_sheet: str = ""
    title: str = ""
    language: str = ""
    rounds: int = 0
    table_size: int = 0
    seed: int | None = None
    reseated: frozenset[int] = frozenset()  # the rounds, from 0, that differ from the first plan
    checks: Sequence[str] = ()  # of each round's seats, as they were written


def read_record(file: ListFile, languages: Sequence[Headings], findings: Findings) -> Record:
    """Read a workbook's entrants and event settings, recording errors in `findings`."""
    record = Record()
    for name, sheet in file.sheets.items():
        facts = {row.cell(_KEY): row for row in sheet.every[: 3 * len(FACTS)]}
        if not record.event_sheet and {"rounds", "table_size"} <= facts.keys():
            record = _with_facts(record, facts, file.place_of(name), findings)
            record = record._replace(event_sheet=name)
    for name, sheet in file.sheets.items():
        if sheet.every and any(same(name, words.entrants) for words in languages):
            headed = (
                i for i, row in enumerate(sheet.every) if _column_of(0, row, languages) is not None
            )
            header, *rows = sheet.every[next(headed, 0) :]
            entrants = _entrants(header, rows, languages, file.place_of(name), findings)
            return record._replace(
                entrants=entrants, entrants_sheet=name, entrants_header=header.line
            )
    return record


def _with_facts(
    record: Record, facts: Mapping[str, Row], sheet: Where, findings: Findings
) -> Record:
    texts = {key: facts[key].cell(_VALUE) if key in facts else "" for key in FACTS}

    def number(key: str, least: int, most: int) -> int | None:
        text = texts[key]
        if re.fullmatch(r"\d{1,19}", text, re.ASCII) and least <= int(text) <= most:
            return int(text)
        if text:
            findings.fault(sheet.at_line(facts[key].line), _no_number(text, least, most))
        return None

    return record._replace(
        title=texts["title"],
        language=texts["language"].lower(),
        rounds=number("rounds", 1, limits.ROUNDS) or 0,
        table_size=number("table_size", 2, limits.PLAYERS) or 0,
        seed=number("seed", 0, 10**18),
        reseated=frozenset(int(each) - 1 for each in re.findall(r"\d{1,2}", texts["reseated"])),
        checks=texts["check"].split(),
    )


def _no_number(text: str, least: int, most: int) -> Message:
    return Message(
        "{text} does not fit here: write a number from {least} to {most}",
        text=quoted(text),
        least=least,
        most=most,
    )


def _column_of(which: int, header: Row, languages: Iterable[Headings]) -> int | None:
    spellings = [words.entrant_columns[which] for words in languages]
    fitting = (i for i in header.filled if any(same(header.cells[i], each) for each in spellings))
    return next(fitting, None)


def _entrants(
    header: Row,
    rows: Sequence[Row],
    languages: Sequence[Headings],
    sheet: Where,
    findings: Findings,
) -> tuple[Entrant, ...]:
    name_column, *others = (_column_of(which, header, languages) for which in range(5))
    name_column = name_column or 0
    entrants: list[Entrant] = []
    first_lines: dict[object, int] = {}  # by name and by number
    for row in (row for row in rows if row.cell(name_column)):
        name = Typed(row.cell(name_column)).at(sheet.at_line(row.line))
        number, left, seated_as, former = (
            "" if each is None else row.cell(each) for each in others
        )
        twice = [key for key in (name.casefold(), ("number", number)) if key in first_lines]
        if row.is_broken(name_column):
            findings.fault(name.where, broken_cell(row, name_column))
        elif len(name) > limits.NAME_LETTERS:
            findings.fault(name.where, too_many_letters(len(name), limits.NAME_LETTERS))
        elif not re.fullmatch(r"([1-9]\d{0,3})?", number, re.ASCII):
            findings.fault(name.where, _no_number(number, 1, 9999))
        elif twice:
            message = Message(
                "line {line} has the same name or number. A latecomer needs a name of their own; "
                "to bring a leaver back, remove the x from their row",
                line=first_lines[twice[0]],
            )
            findings.fault(name.where, message)
        else:
            first_lines[name.casefold()] = row.line
            if number:
                first_lines["number", number] = row.line
            cell = f"{letter_of(name_column)}{row.line}"
            has_left = None if others[1] is None else bool(left)
            entrants.append(Entrant(name, int(number or 0), seated_as, former, cell, has_left))
    return tuple(sorted(entrants, key=lambda each: (not each.number, each.number)))
