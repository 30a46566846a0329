"""A choice among a tournament's papers: all of them, or those that a new seating has changed."""

from collections.abc import Sequence
from typing import NamedTuple

from rsprint.sheets.tournament.event import Event


class Papers(NamedTuple):
    """Rounds, tables and entrants count from 0."""

    rounds: Sequence[int]  # for the wall
    slips: Sequence[int]
    games: Sequence[tuple[int, int]]  # round and table
    tables: Sequence[int]  # for their cards
    standings: bool
    certificates: Sequence[int]  # for taking part
    winners: bool


def all_papers(event: Event) -> Papers:
    everyone = range(len(event.names))
    slips = [entrant for entrant in everyone if any(event.places_of(entrant))]
    rounds = range(len(event.rounds))
    return Papers(rounds, slips, event.games(), range(event.most_tables), True, everyone, True)


def changed_papers(before: Event, event: Event) -> Papers:
    """The two share their names. Whoever has left needs no new slip."""
    earlier = {(index, number): before.rounds[index][number] for index, number in before.games()}
    games = [(i, n) for i, n in event.games() if earlier.get((i, n)) != event.rounds[i][n]]
    rounds = [i for i, tables in enumerate(event.rounds) if [tables] != before.rounds[i : i + 1]]
    slips, joined = [], []
    for entrant in range(len(event.names)):
        old, new = before.places_of(entrant), event.places_of(entrant)
        if any(new[event.played :]) and new != old:
            slips.append(entrant)
        if any(new) and not any(old):
            joined.append(entrant)
    standings = bool(joined) or len(event.rounds) > len(before.rounds)
    tables = range(before.most_tables, event.most_tables)
    return Papers(rounds, slips, games, tables, standings, joined, False)
