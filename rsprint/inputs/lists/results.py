"""Reads a tournament's results: a row for each seat, with round, table, name and points."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from itertools import groupby
from typing import NamedTuple

from rsprint import limits
from rsprint.errors import Where, input_error
from rsprint.inputs.findings import Findings, closest, quoted, too_many_letters
from rsprint.inputs.lists.record import Entrant, Headings, Record, read_record
from rsprint.inputs.lists.rows import Row, broken_cell, letter_of, same
from rsprint.inputs.lists.sheets import ListFile, open_list
from rsprint.inputs.lists.table import HEADER_WITHIN
from rsprint.inputs.questions import Answer, question, setting_answer
from rsprint.inputs.typed import Typed
from rsprint.messages import ByFrontEnd, Listing, Message, by_front_end, counted

_POINTS = re.compile(r"[-+]?\d{1,6}([.,]\d{1,2}|\.\d{4,15})?", re.ASCII)  # 1,000 is ambiguous
_COUNT = re.compile(r"\D{0,20}?(?<![-.,])(\d{1,3})([.,]0*)?", re.ASCII)  # also "Round 2" and "2."


class Seat(NamedTuple):
    round: int  # from 1, as the table is
    table: int
    name: Typed  # with the row's place
    points: Fraction | None


class Results(NamedTuple):
    rounds: list[list[list[Seat]]]  # each one's tables, in playing order
    record: Record
    file: ListFile
    reference: Typed  # the file's name, as it was given
    is_from_own_sheet: bool  # whether all seats came from the sheet that rsprint writes

    @property
    def seats(self) -> list[Seat]:
        return [seat for tables in self.rounds for table in tables for seat in table]

    @property
    def played(self) -> int:
        """Return the number of the last round that has any points."""
        return max((seat.round for seat in self.seats if seat.points is not None), default=0)

    @property
    def names(self) -> list[Typed]:
        """Return all names in the file: the listed entrants in order, and then any others."""
        names = [*(each.name for each in self.record.entrants), *(seat.name for seat in self.seats)]
        spelled: dict[str, Typed] = {}
        for name in names:
            spelled.setdefault(name.casefold(), name)
        return list(spelled.values())

    def renamed(self, old: str, new: str) -> "Results":
        """Return a copy of the results with one entrant renamed everywhere."""
        entrants = tuple(
            each._replace(name=Typed(new).at(each.name.where), former_name=old)
            if same(each.name, old)
            else each
            for each in self.record.entrants
        )
        return self.with_names({old.casefold(): new}, entrants)

    def with_names(self, new_names: Mapping[str, str], entrants: Iterable[Entrant]) -> "Results":
        """Return a copy of the results with new entrants, and with the seats' names replaced."""

        def now(name: Typed) -> Typed:
            return Typed(new_names.get(name.casefold(), name)).at(name.where)

        rounds = [
            [[seat._replace(name=now(seat.name)) for seat in table] for table in tables]
            for tables in self.rounds
        ]
        return self._replace(rounds=rounds, record=self.record._replace(entrants=tuple(entrants)))


class _Block(NamedTuple):
    """A table of results in one sheet: its header, its four columns and its rows."""

    header: Row
    columns: Sequence[int]  # of round, table, name and points
    rows: Sequence[Row]


def open_results(
    reference: Typed, languages: Sequence[Headings], findings: Findings
) -> ListFile | None:
    """Open a results file and return its sheets, or record an error and return None."""
    known = {heading.casefold() for language in languages for heading in language.columns}
    with findings.collecting():
        return open_list(reference, lambda cell: cell.casefold() in known, findings)
    return None


def read_results(
    reference: Typed,
    languages: Sequence[Headings],
    findings: Findings,
    entrants: Collection[str],
    sheet: str,
) -> Results | None:
    """Read and check a results file as it is stored, or record its errors and return None.

    Call it through `load_results`, which also converts other format versions.
    """
    earlier = len(findings.problems)
    with findings.collecting():
        if file := open_results(reference, languages, findings):
            results = _results_in(file, reference, languages, sheet, findings)
            if len(findings.problems) == earlier:
                _check_names(results, entrants, findings)
            if len(findings.problems) == earlier:
                _check_tables(results, findings)
            return results if len(findings.problems) == earlier else None
    return None


def points_from(text: str) -> Fraction | None:
    """Parse a score such as "11" or "4+4+3" into a number, or return None if it is neither."""
    terms = re.split(r"(?<=\d) *\+ *", text.replace("−", "-").removeprefix("="))
    if not all(map(_POINTS.fullmatch, terms)):
        return None
    return sum((Fraction(term.replace(",", ".")) for term in terms), Fraction())


def _results_in(
    file: ListFile, reference: Typed, languages: Sequence[Headings], sheet: str, findings: Findings
) -> Results:
    """Parse the seats, entrants and settings from an opened results file.

    Hidden rows count, since an organiser may filter by round.
    """
    found = {name: _block(own.every, languages) for name, own in file.sheets.items()}
    blocks = {name: block for name, block in found.items() if block}
    if not blocks:
        message = Message(
            "this file has no results: they need a header with {headings}, as {file} has",
            file=ByFrontEnd("tournament.xlsx", Message("the tournament's own workbook")),
            headings=Listing(languages[0].columns),
        )
        raise input_error(file.where, message)
    record = read_record(file, languages, findings)
    for name, own in file.sheets.items():
        if own.every and name not in (*blocks, record.entrants_sheet, record.event_sheet):
            message = Message(
                "not read: results need a header with {headings}",
                headings=Listing(languages[0].columns),
            )
            findings.note(file.place_of(name), message)
    sheets = _chosen_sheets(blocks, file, reference, sheet, findings)
    seats = [
        seat
        for name in sheets
        for seat in _seats(blocks[name], file.place_of(name if len(blocks) > 1 else ""), findings)
    ]
    is_own = len(sheets) == 1 and any(same(sheets[0], words.seats) for words in languages)
    results = Results(_in_rounds(seats, file.where), record, file, reference, is_own)
    return _with_new_names(results, findings)


def _block(rows: Sequence[Row], languages: Sequence[Headings]) -> _Block | None:
    spellings = list(zip(*(language.columns for language in languages), strict=True))
    for header in rows[:HEADER_WITHIN]:
        found = [
            [i for i in header.filled if any(same(header.cells[i], each) for each in spelled)]
            for spelled in spellings
        ]
        if all(len(places) == 1 for places in found):
            body = [row for row in rows if row.line > header.line and row.cells != header.cells]
            return _Block(header, [places[0] for places in found], body)
    return None


def _chosen_sheets(
    blocks: dict[str, _Block], file: ListFile, reference: Typed, requested: str, findings: Findings
) -> list[str]:
    """Return the sheets to read results from, asking the user if several have the same rounds."""
    rounds = {
        name: {_number_in(row.cell(block.columns[0])) for row in block.rows} - {0}
        for name, block in blocks.items()
    }
    sheets = list(blocks)

    def rivals_of(name: str) -> list[str]:
        return [other for other in sheets if other != name and rounds[other] & rounds[name]]

    named = [name for name in sheets if requested and same(name, requested)]
    if named and not any(map(rivals_of, sheets)):
        return named
    while contested := list(filter(rivals_of, sheets)):
        if not (chosen := [name for name in named if name in contested]):
            answers = [_sheet_answer(name, blocks[name], reference) for name in contested]
            text = Message("several sheets have the same rounds. Which one counts?")
            chosen = [contested[findings.ask(file.where, question(text, answers))]]
        sheets = [name for name in sheets if name not in rivals_of(chosen[0])]
    return sheets


def _sheet_answer(name: str, block: _Block, reference: Typed) -> Answer:
    label = counted(
        "{name}, with points in {count} row",
        "{name}, with points in {count} rows",
        sum(bool(row.cell(block.columns[-1])) for row in block.rows),
        name=quoted(name),
    )
    return setting_answer(label, "scores.sheet", name, reference.where)


def _number_in(text: str) -> int:
    found = _COUNT.fullmatch(text)
    return int(found[1]) if found else 0


def _seats(block: _Block, sheet: Where, findings: Findings) -> Iterator[Seat]:
    for row in block.rows:
        where = sheet.at_line(row.line)
        round_, table, name, points = map(row.cell, block.columns)
        if not name and not points:
            continue  # the seat of someone who was taken out
        if fault := _fault_in(row, block):
            findings.fault(where, fault)
        else:
            number, score = _number_in(table), points_from(points)
            yield Seat(_number_in(round_), number, Typed(name).at(where), score)


def _fault_in(row: Row, block: _Block) -> Message | None:
    round_, table, name, points = map(row.cell, block.columns)
    if broken := [column for column in block.columns if row.is_broken(column)]:
        return broken_cell(row, broken[0])
    if not 1 <= _number_in(round_) <= limits.ROUNDS:
        return Message(
            "{text} is not a round: write a number from 1 to {most}",
            text=quoted(round_),
            most=limits.ROUNDS,
        )
    if not _number_in(table):
        return Message("{text} is not a table: write its number", text=quoted(table))
    if not name:
        return Message("these points have no name: write whose they are")
    if len(name) > limits.NAME_LETTERS:
        return too_many_letters(len(name), limits.NAME_LETTERS)
    if points and points_from(points) is None:
        return Message(
            "the points {text} are not a number: write one such as 23, or delete the row of "
            "someone who did not play",
            text=quoted(points),
        )
    if row.struck.intersection(block.columns[2:]):
        return Message("this row is struck out: delete it, or remove the line through it")
    unheaded = (column for column in row.filled if not block.header.cell(column))
    if stray := [i for i in unheaded if not points and points_from(row.cells[i]) is not None]:
        return Message(
            "{text} stands in column {column}: move these points to column {right}",
            text=quoted(row.cells[stray[0]]),
            column=letter_of(stray[0]),
            right=letter_of(block.columns[-1]),
        )
    return None


def _with_new_names(results: Results, findings: Findings) -> Results:
    """Return the results with names edited on the entrants' sheet also changed in the seats."""
    new_names, entrants = {}, []
    for entrant in results.record.entrants:
        if entrant.seated_as and not same(entrant.seated_as, entrant.name):
            findings.note(entrant.name.where, _now_called(entrant.seated_as, entrant))
            new_names[entrant.seated_as.casefold()] = entrant.name
            entrants.append(entrant._replace(former_name=entrant.seated_as))
        else:
            entrants.append(entrant)
    return results.with_names(new_names, entrants)


def _now_called(old: str, entrant: Entrant) -> Message:
    return Message(
        "{old} is now called {new}, and keeps their stars",
        old=quoted(old),
        new=quoted(entrant.name),
    )


def _in_rounds(seats: Sequence[Seat], file: Where) -> list[list[list[Seat]]]:
    """Group the seats by round and table.

    A table without seats stays as an empty list, so that the others keep their numbers.
    """
    rounds: list[list[list[Seat]]] = [[] for _ in range(max((s.round for s in seats), default=0))]
    for seat in seats:
        tables = rounds[seat.round - 1]
        tables += [[] for _ in range(seat.table - len(tables))]
        tables[seat.table - 1].append(seat)
    if len({seat.name.casefold() for seat in seats}) > 2 * limits.ENTRANTS:
        message = Message(
            "more names than the limit of {most}: split the list", most=limits.ENTRANTS
        )
        raise input_error(file, message)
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
    right = {name.casefold() for name in (*(e.name for e in results.record.entrants), *entrants)}
    seats_of = Counter(seat.name.casefold() for seat in results.seats)
    for seat in results.seats if results.record.entrants else ():
        if seat.name.casefold() in right:
            continue
        seated = {
            each.name.casefold() for table in results.rounds[seat.round - 1] for each in table
        }
        missing = [
            each.name for each in results.record.entrants if each.name.casefold() not in seated
        ]
        advice = Message("correct it, or first add this latecomer to the entrants")
        if seats_of[seat.name.casefold()] > 1 and not closest(seat.name, missing):
            advice = Message("put their row among the entrants back, also if they have left")
        elif meant := closest(seat.name, missing) or (missing[0] if len(missing) == 1 else None):
            advice = Message("did you mean {name}?", name=quoted(meant))
        findings.fault(seat.name.where, no_entrant(seat.name, advice))


def no_entrant(name: str, advice: Message) -> Message:
    return Message("{name} is not among the entrants: {advice}", name=quoted(name), advice=advice)


def _check_tables(results: Results, findings: Findings) -> None:
    """Record errors and notes for missing rounds, bad table sizes or points in played rounds."""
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
