"""Continues a tournament from its results, keeping played rounds and reseating later ones."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import count

from rsprint import limits
from rsprint.errors import Where
from rsprint.inputs.findings import Findings, quoted
from rsprint.inputs.lists.record import Entrant
from rsprint.inputs.lists.results import Results
from rsprint.inputs.typed import Typed
from rsprint.kit.tournament.workbook import Tournament, check_of
from rsprint.messages import Listing, Message
from rsprint.seating.plan import reseat, seat
from rsprint.seating.tables import Round, table_sizes
from rsprint.settings.model import Settings
from rsprint.sheets.tournament.event import Event

_MOST_LISTED = 12


def as_written(results: Results, title: str, present: Sequence[str] = ()) -> Tournament:
    """Return the tournament that a results file describes, with any newcomers added."""
    record = results.record
    names = {name.casefold(): name for name in (*results.names, *present)}
    places = {key: place for place, key in enumerate(names)}
    recorded = {each.name.casefold(): each for each in record.entrants}
    free = count(max((each.number for each in record.entrants), default=0) + 1)
    entrants = []
    for key, name in names.items():
        known = recorded.get(key, Entrant(Typed()))
        entrants.append(known._replace(name=Typed(name), number=known.number or next(free)))
    rounds = [
        [[places[seat.name.casefold()] for seat in table] for table in tables]
        for tables in results.rounds
    ]
    points = {
        (seat.round - 1, places[seat.name.casefold()]): seat.points
        for seat in results.seats
        if seat.points is not None
    }
    reseated = record.reseated.intersection(range(len(rounds)))
    event = Event(title, tuple(names.values()), rounds, record.table_size, points, reseated)
    return Tournament(event, entrants, record.rounds, record.seed, record.checks or None)


def continued_tournament(
    results: Results,
    names: Sequence[str],
    settings: Settings,
    places: Mapping[str, Where],
    findings: Findings,
) -> Tournament:
    """Return the tournament with its remaining rounds seated for the given names.

    The rounds, table size and seed come from the results file unless the settings give them.
    """
    written = as_written(results, settings.title, names)
    before, options = written.event, settings.tournament
    present = list(map(before.names.index, names))
    _note_changes(before, present, places["tournament.results"], findings)
    total = _round_count(results, settings, places, findings)
    size = table_size_in_force(results, settings, places)
    seed = options.seed if "tournament.seed" in places or written.seed is None else written.seed

    to_come = range(before.played, len(before.rounds))
    by_hand = {index for index in to_come if is_changed_by_hand(results, index)}
    later = before.rounds[before.played : total]
    # Tables that the organiser has made uneven stay so, unless a size is asked for.
    is_size_binding = "tournament.table_size" in places or (written.checks and not by_hand)
    sizes = table_sizes(len(present), size) if is_size_binding else None
    if written.seed not in (None, seed) or not all(_seats_all(t, present, sizes) for t in later):
        later = []
    rounds, first_plan = before.rounds[: before.played] + later, []
    if len(rounds) < total:
        first_plan = _first_plan(rounds, present, size, total, seed)
        rounds = first_plan or rounds + reseat(rounds, present, size, total - len(rounds), seed)

    differing = {i for i, tables in enumerate(rounds) if [tables] != before.rounds[i : i + 1]}
    # A list of the played rounds lacks the others, which were printed all the same.
    if first_plan and not results.record.rounds:
        differing -= set(range(len(before.rounds), total))
    reseated = (before.reseated | by_hand | differing).intersection(range(total))
    event = replace(before, rounds=rounds, table_size=size, reseated=reseated)
    return Tournament(event, written.entrants, total, seed)


def table_size_in_force(
    results: Results | None, settings: Settings, places: Mapping[str, Where]
) -> int:
    """Return the table size: the user's setting if it is given, or else the one in the results."""
    if results is None or "tournament.table_size" in places:
        return settings.tournament.table_size
    if results.record.table_size:
        return results.record.table_size
    # That of the largest table, unless it is the odd one among pairs.
    sizes = sorted(filter(None, map(len, results.rounds[0])), reverse=True)
    if len(sizes) > 3 and sizes[:2] == [3, 2]:
        return 2
    return min(limits.PLAYERS, max(2, *(len(each) for tables in results.rounds for each in tables)))


def _round_count(
    results: Results, settings: Settings, places: Mapping[str, Where], findings: Findings
) -> int:
    requested, seated = settings.tournament.rounds, len(results.rounds)
    if "tournament.rounds" not in places:
        requested = results.record.rounds or (seated if seated > results.played else requested)
    total = max(requested, results.played)
    if total < seated:
        message = Message("the rounds after round {last} are dropped", last=total)
        findings.note(places.get("tournament.rounds", results.file.where), message)
    return total


def is_changed_by_hand(results: Results, index: int) -> bool:
    """Return whether the user has edited a round's seats since the workbook was written."""
    numbers = {each.name.casefold(): each.number for each in results.record.entrants}
    tables = [
        [numbers.get(seat.name.casefold(), 0) for seat in each] for each in results.rounds[index]
    ]
    return any(check != check_of(tables) for check in results.record.checks[index : index + 1])


def _at(tables: Round) -> list[int]:
    return sorted(entrant for table in tables for entrant in table)


def _seats_all(tables: Round, present: Sequence[int], sizes: list[int] | None) -> bool:
    own = sorted(map(len, tables), reverse=True)
    return (
        _at(tables) == sorted(present)
        and own == (sizes or own)
        and 2 <= own[-1] <= own[0] <= limits.PLAYERS
    )


def _first_plan(
    rounds: list[Round], present: Sequence[int], size: int, total: int, seed: int
) -> list[Round]:
    """Return the fresh seating plan for these entrants if it starts with the given rounds.

    Otherwise it returns an empty list.
    """
    if any(_at(tables) != sorted(present) for tables in rounds):
        return []
    plan = seat(len(present), size, total, seed)
    plan = [[[present[each] for each in table] for table in tables] for tables in plan]
    return plan if plan[: len(rounds)] == rounds else []


def _note_changes(before: Event, present: Sequence[int], where: Where, findings: Findings) -> None:
    were = _at(before.rounds[-1])
    left = [before.names[each] for each in were if each not in present]
    joined = [before.names[each] for each in present if each not in were]
    if left:
        listed = Listing(list(map(quoted, left)), _MOST_LISTED)
        findings.note(where, Message("leaving, with their stars kept: {names}", names=listed))
    if joined:
        listed = Listing(list(map(quoted, joined)), _MOST_LISTED)
        findings.note(where, Message("joining: {names}", names=listed))
