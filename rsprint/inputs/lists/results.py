"""Reads a tournament's results: a row for each seat, with round, table, name and points."""

import re
from collections.abc import Collection, Iterator, Sequence
from difflib import get_close_matches
from fractions import Fraction
from io import BytesIO
from itertools import groupby
from typing import NamedTuple
from zipfile import ZipFile

from rsprint import limits
from rsprint.errors import Where, refusal
from rsprint.inputs.findings import Findings, quoted, too_many_letters
from rsprint.inputs.lists.headings import HEADER_WITHIN, same
from rsprint.inputs.lists.rows import Row
from rsprint.inputs.lists.sheets import ListFile, open_list
from rsprint.inputs.typed import Typed
from rsprint.messages import ByFrontEnd, Listing, Message, by_front_end

SIZE_COLUMN = 2  # where the sheet that lists everyone has the size of the tables
_POINTS = re.compile(r"[-+]?\d{1,6}([.,]\d{1,2}|\.\d{4,15})?", re.ASCII)  # 1,000 is ambiguous
_COUNT = re.compile(r"\D{0,20}?(?<![-.,])(\d{1,3})([.,]0*)?", re.ASCII)  # also "Round 2" and "2."


class Headings(NamedTuple):
    """In one language."""

    columns: Sequence[str]  # for round, table, name and points
    seats: str  # the name of the first sheet
    entrants: str  # and of the one that lists everyone


class Seat(NamedTuple):
    round: int  # from 1, as the table is
    table: int
    name: Typed  # with the row's place
    points: Fraction | None


class Results(NamedTuple):
    rounds: list[list[list[Seat]]]  # each one's tables, in playing order
    listed: tuple[Typed, ...]  # everyone who was ever entered, if the file tells
    table_size: int  # 0 unless the file tells
    file: ListFile
    holds_more: bool  # than we would write back: further cells or sheets

    @property
    def seats(self) -> list[Seat]:
        return [seat for tables in self.rounds for table in tables for seat in table]

    @property
    def played(self) -> int:
        """The last round that has any points."""
        return max((seat.round for seat in self.seats if seat.points is not None), default=0)


def read_results(
    reference: Typed, languages: Sequence[Headings], entrants: Collection[str], findings: Findings
) -> Results | None:
    """None if the file is faulty; `findings` then says why. `entrants` are names that are right."""
    known = {heading.casefold() for language in languages for heading in language.columns}
    earlier = len(findings.problems)
    with findings.collecting():
        if file := open_list(reference, lambda cell: cell.casefold() in known, findings):
            results = results_in(file, languages, findings)
            if len(findings.problems) == earlier:
                _check_names(results, entrants, findings)
            if len(findings.problems) == earlier:
                _check_tables(results, findings)
            return results if len(findings.problems) == earlier else None
    return None


def results_in(file: ListFile, languages: Sequence[Headings], findings: Findings) -> Results:
    """Hidden rows count too: an organiser may well filter by round, and save."""
    filled = {name: sheet.every for name, sheet in file.sheets.items() if sheet.every}
    name, header, columns = _header(filled, languages, file.where)
    rows = filled.pop(name)
    body = [row for row in rows if row.line > header.line and row.cells != header.cells]
    seats = [_seat(row, columns, file.where._replace(line=row.line), findings) for row in body]
    lists = [each for each in filled if any(same(each, words.entrants) for words in languages)]
    listed = [row for each in lists[:1] for row in filled.pop(each)]
    holds_more = (
        bool(filled)
        or rows[0] is not header
        or any(set(row.filled) - set(columns) for row in rows)
        or any(row.filled != [0] for row in listed[2:])
        or _has_remarks(file)
    )
    names = tuple(Typed(row.cell(0)).at(file.where) for row in listed[1:] if row.cell(0))
    told = listed[1].cell(SIZE_COLUMN) if len(listed) > 1 else ""
    size = int(told) if told in map(str, range(2, limits.PLAYERS + 1)) else 0
    return Results(_in_rounds(list(filter(None, seats)), file.where), names, size, file, holds_more)


def _has_remarks(file: ListFile) -> bool:
    """Whether a workbook has comments or formulas, which its values do not show."""
    if file.is_text:
        return False
    with ZipFile(BytesIO(file.data)) as book:
        parts = book.namelist()
        sheets = (book.read(part) for part in parts if re.search(r"worksheets/\w+\.xml$", part))
        return any("comment" in part for part in parts) or any(
            re.search(b"<f[ >]", s) for s in sheets
        )


def _header(
    sheets: dict[str, list[Row]], languages: Sequence[Headings], file: Where
) -> tuple[str, Row, list[int]]:
    """The first sheet that has the header, that row, and the places of its four headings."""
    spellings = list(zip(*(language.columns for language in languages), strict=True))
    for name, rows in sheets.items():
        for row in rows[:HEADER_WITHIN]:
            found = [
                [i for i in row.filled if any(same(row.cells[i], each) for each in spelled)]
                for spelled in spellings
            ]
            if all(len(places) == 1 for places in found):
                return name, row, [places[0] for places in found]
    message = Message(
        "these are no results: they need a header with {headings}, as {file} has",
        file=ByFrontEnd("tournament.xlsx", Message("the tournament's own workbook")),
        headings=Listing(languages[0].columns),
    )
    raise refusal(file, message)


def points_from(text: str) -> Fraction | None:
    text = text.replace("−", "-")
    return Fraction(text.replace(",", ".")) if _POINTS.fullmatch(text) else None


def _seat(row: Row, columns: Sequence[int], where: Where, findings: Findings) -> Seat | None:
    round_, table, name, points = map(row.cell, columns)
    score, numbers = points_from(points), (_COUNT.fullmatch(round_), _COUNT.fullmatch(table))
    index, number = (int(found[1]) if found else 0 for found in numbers)
    if not name and not points:  # the seat of someone who was struck out
        return None
    if not 1 <= index <= limits.ROUNDS:
        fault = Message(
            "{text} is no round: write a number from 1 to {most}",
            text=quoted(round_),
            most=limits.ROUNDS,
        )
    elif not number:
        fault = Message("{text} is no table: write its number", text=quoted(table))
    elif not name:
        fault = Message("these points have no name: write whose they are")
    elif len(name) > limits.NAME_LETTERS:
        fault = too_many_letters(len(name), limits.NAME_LETTERS)
    elif points and score is None:
        fault = Message(
            "the points {text} are no number: write one such as 23, "
            "or delete the row of someone who did not play",
            text=quoted(points),
        )
    else:
        return Seat(index, number, Typed(name).at(where), score)
    findings.fault(where, fault)
    return None


def _in_rounds(seats: Sequence[Seat], file: Where) -> list[list[list[Seat]]]:
    """Tables that nobody sits at any more are empty, so that the others keep their numbers."""
    rounds: list[list[list[Seat]]] = [[] for _ in range(max((s.round for s in seats), default=0))]
    for seat in seats:
        tables = rounds[seat.round - 1]
        tables += [[] for _ in range(seat.table - len(tables))]
        tables[seat.table - 1].append(seat)
    if len({seat.name.casefold() for seat in seats}) > 2 * limits.ENTRANTS:
        message = Message(
            "more names than the limit of {most}: split the list", most=limits.ENTRANTS
        )
        raise refusal(file, message)
    return rounds


def _check_names(results: Results, entrants: Collection[str], findings: Findings) -> None:
    for _, seats in groupby(results.seats, lambda seat: seat.round):
        first: dict[str, Seat] = {}
        for seat in seats:
            if (other := first.setdefault(seat.name.casefold(), seat)) is not seat:
                message = Message(
                    "{name} sits twice in round {round}, also in line {line}: correct one of them",
                    name=quoted(seat.name),
                    round=seat.round,
                    line=other.name.where.line,
                )
                findings.fault(seat.name.where, message)
    for seat, meant in _unknown(results, entrants):
        advice = Message("correct it, or first add this latecomer to the entrants")
        if meant:
            advice = Message("did you mean {name}?", name=quoted(meant))
        message = Message("{name} is no entrant: {advice}", name=quoted(seat.name), advice=advice)
        findings.fault(seat.name.where, message)


def _unknown(results: Results, entrants: Collection[str]) -> Iterator[tuple[Seat, str]]:
    """The seats whose name is nobody's, each with the name that it may stand for.

    Without the sheet that lists everyone, a name that stands once may be of someone who has left.
    It is then unknown only where it has clearly taken another's place, or came late and is not
    among the entrants.
    """
    spelled = {name.casefold(): name for name in (*(s.name for s in results.seats), *entrants)}
    right = {name.casefold() for name in (*results.listed, *entrants)}
    present = [{s.name.casefold() for table in tables for s in table} for tables in results.rounds]
    for seat in (seat for seat in results.seats if seat.name.casefold() not in right):
        name, index = seat.name.casefold(), seat.round - 1
        before, after = set().union(*present[:index]), set().union(*present[index + 1 :])
        missing = sorted(spelled.keys() - present[index])
        alike = get_close_matches(name, missing, 1, 0.8)
        # "Team 12" may leave as "Team 13" comes.
        typos = [each for each in alike if re.findall(r"\d+", each) == re.findall(r"\d+", name)]
        meant = typos or sorted((before & after) - present[index])
        came_unasked = bool(entrants) and index > 0
        if results.listed or ((meant or came_unasked) and name not in before | after):
            yield seat, spelled[meant[0]] if meant else ""


def _check_tables(results: Results, findings: Findings) -> None:
    """Those of the rounds that stand. The others can be seated anew."""
    if not results.rounds:
        findings.fault(results.file.where, Message("there are no seats here"))
    for index, tables in enumerate(results.rounds[: results.played], start=1):
        if not tables:
            message = Message("round {round} is missing: put its rows back", round=index)
            findings.fault(results.file.where, message)
        elif all(seat.points is None for table in tables for seat in table):
            message = Message(
                "round {round} has no points, but a later one has: are they in the right rows?",
                round=index,
            )
            findings.fault(next(filter(None, tables))[0].name.where, message)
            continue
        elif max(map(len, tables)) > min(len(table) for table in tables if table) + 1:
            message = Message(
                "the tables of round {round} are uneven: check their numbers", round=index
            )
            findings.note(max(tables, key=len)[0].name.where, message)
        for number, table in enumerate(tables, start=1):
            _check_table(
                table,
                Message("table {table} of round {round}", table=number, round=index),
                findings,
            )


def _check_table(table: Sequence[Seat], called: Message, findings: Findings) -> None:
    blank = [seat for seat in table if seat.points is None]
    if table and not 2 <= len(table) <= limits.PLAYERS:
        message = Message(
            "{table} seats {count}, but a game takes 2 to {most}: correct the table's number",
            table=called,
            count=len(table),
            most=limits.PLAYERS,
        )
        findings.fault(table[-1].name.where, message)
    elif blank and len(blank) < len(table):
        message = Message(
            "{table} has no points for {name}: write them, 0 too, "
            "or delete the row of someone who did not play",
            table=called,
            name=quoted(blank[0].name),
        )
        findings.fault(blank[0].name.where, message)
    elif blank:
        message = Message("{table} has no points yet, and so gives no stars", table=called)
        findings.note(blank[0].name.where, by_front_end(message, ""))  # the studio shows each table
