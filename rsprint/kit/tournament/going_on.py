"""Takes a tournament on from its results: played rounds stand, and later ones fit who is there."""

import re
from collections.abc import Mapping, Sequence

from rsprint import limits
from rsprint.errors import Where, refusal
from rsprint.inputs.findings import Findings, quoted
from rsprint.inputs.lists.results import Results
from rsprint.messages import Listing, Message
from rsprint.seating.plan import reseat, seat
from rsprint.seating.tables import Round, table_sizes
from rsprint.settings.model import Settings, Tournament
from rsprint.sheets.tournament.event import Event

_MOST_LISTED = 12


def as_written(results: Results, title: str, entrants: Sequence[str] = ()) -> Event:
    """The tournament of the file. It knows the entrants too, and spells their names as they do."""
    seated = {seat.name.casefold(): seat.name for seat in results.seats}
    listed = {name.casefold(): name for name in results.listed if name.casefold() in seated}
    names = listed | seated | {name.casefold(): name for name in entrants}
    number = {key: place for place, key in enumerate(names)}
    rounds = [
        [[number[seat.name.casefold()] for seat in table] for table in tables]
        for tables in results.rounds
    ]
    points = {
        (seat.round - 1, number[seat.name.casefold()]): seat.points
        for seat in results.seats
        if seat.points is not None
    }
    return Event(title, tuple(names.values()), rounds, results.table_size, points)


def going_on(
    results: Results,
    entrants: Sequence[str],
    settings: Settings,
    places: Mapping[str, Where],
    findings: Findings,
) -> tuple[Event, Event]:
    """The tournament before and after.

    What the settings do not give is as in the file: entrants, rounds and the tables' size.
    """
    before = as_written(results, settings.title, entrants)
    wish, played = settings.tournament, before.rounds[: before.played]
    present = list(map(before.names.index, entrants)) or _at(before.rounds[-1])
    count = len(before.rounds)
    # Our workbook has all rounds. Any other list may hold just those that were played.
    if "tournament.rounds" in places or (count == len(played) and not results.listed):
        count = max(wish.rounds, len(played))
    if count < len(before.rounds):
        message = Message("the rounds after round {last} are dropped", last=count)
        findings.note(places["tournament.rounds"], message)
    size = wish.table_size
    if "tournament.table_size" not in places:
        size = before.table_size or _table_size(before)
    if len(present) < 2:
        raise refusal(places["tournament.results"], Message("there are no seats here"))
    _note_changes(before, present, places["tournament.results"], findings)
    sizes = table_sizes(len(present), size) if "tournament.table_size" in places else None
    later = before.rounds[len(played) : count]
    if not all(_seats_all(tables, present, sizes) for tables in later):
        later = []
    rounds = played + later
    if len(rounds) < count:
        rounds = _first_plan(rounds, present, size, count, wish) or rounds + reseat(
            rounds, present, size, count - len(rounds), wish.seed
        )
    return before, before._replace(rounds=rounds, table_size=size)


def _at(tables: Round) -> list[int]:
    return sorted(entrant for table in tables for entrant in table)


def _table_size(event: Event) -> int:
    """The size of its largest table, unless that is the odd one among pairs."""
    sizes = sorted(filter(None, map(len, event.rounds[0])), reverse=True)
    if len(sizes) > 3 and sizes[:2] == [3, 2]:
        return 2
    return min(limits.PLAYERS, max(2, event.sizes[0]))


def _seats_all(tables: Round, present: Sequence[int], sizes: list[int] | None) -> bool:
    own = sorted(map(len, tables), reverse=True)
    return (
        _at(tables) == sorted(present)
        and own == (sizes or own)
        and 2 <= own[-1] <= own[0] <= limits.PLAYERS
    )


def _first_plan(
    rounds: list[Round], present: Sequence[int], size: int, count: int, wish: Tournament
) -> list[Round]:
    """The plan that these entrants get without results, if the rounds so far have followed it."""
    if any(_at(tables) != sorted(present) for tables in rounds):
        return []
    plan = seat(len(present), size, count, wish.seed)
    plan = [[[present[each] for each in table] for table in tables] for tables in plan]
    return plan if plan[: len(rounds)] == rounds else []


def _note_changes(before: Event, present: Sequence[int], where: Where, findings: Findings) -> None:
    were = _at(before.rounds[-1])
    left = [before.names[each] for each in were if each not in present]
    joined = [before.names[each] for each in present if each not in were]
    for name in joined:
        numbered = [each for each in left if re.sub(r" \(\d+\)$", "", each) == name]
        if len(numbered) > 1:
            message = Message(
                "several were called {name}: say which one stays, as one of {names}",
                name=quoted(name),
                names=Listing(list(map(quoted, numbered))),
            )
            raise refusal(where, message)
    for name in left:
        if f"{name} (1)" in joined:
            message = Message(
                "{name} has played already: give the latecomer another name", name=quoted(name)
            )
            raise refusal(where, message)
    if left:
        listed = Listing(list(map(quoted, left)), _MOST_LISTED)
        findings.note(where, Message("leaving, with their stars kept: {names}", names=listed))
    if joined:
        listed = Listing(list(map(quoted, joined)), _MOST_LISTED)
        findings.note(where, Message("joining: {names}", names=listed))
