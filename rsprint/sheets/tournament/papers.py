"""Selects which of a tournament's papers to print: all, or those that a reseating changed."""

from collections.abc import Sequence
from typing import NamedTuple

from rsprint.sheets.tournament.event import Event


class Papers(NamedTuple):
    """A selection of tournament papers to print, by round, table and entrant index."""

    rounds: Sequence[int]  # for the wall
    slips: Sequence[int]
    games: Sequence[tuple[int, int]]  # round and table
    tables: Sequence[int]  # for their cards
    standings: bool
    certificates: Sequence[int]  # for taking part
    winners: bool


def all_papers(event: Event) -> Papers:
    rounds, everyone = range(len(event.rounds)), event.seated
    return Papers(rounds, everyone, event.games(), range(event.most_tables), True, everyone, True)


def changed_papers(event: Event) -> Papers | None:
    """Return the papers to print again for reseated rounds that are unplayed, or None."""
    games = [(index, number) for index, number in event.open_games() if index in event.reseated]
    if not games:
        return None
    rounds = sorted({index for index, _ in games})
    slips = sorted({each for index in rounds for table in event.rounds[index] for each in table})
    kept = [tables for index, tables in enumerate(event.rounds) if index not in event.reseated]
    from_the_start = {each for tables in kept for table in tables for each in table}
    joined = [each for each in slips if each not in from_the_start]
    tables = range(max(map(len, kept), default=0), event.most_tables)
    # If someone has only left, the standings on the wall still have every row and round.
    has_only_leavers = not joined and len(slips) < len(from_the_start)
    return Papers(rounds, slips, games, tables, not has_only_leavers, joined, False)
