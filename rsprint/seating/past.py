"""Summarises the rounds already played, so that later rounds can even things out."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from rsprint.seating.tables import Round, meetings


class Past(NamedTuple):
    """Counts of the meetings, smaller tables and seats that the remaining entrants have had."""

    met: Counter[tuple[int, int]]  # with the lower number first
    at_smaller: Counter[int]  # the rounds at a table that was not the largest
    seats: Counter[tuple[int, int]]  # by entrant and seat


NO_PAST = Past(Counter(), Counter(), Counter())


def past_of(played: Sequence[Round], going_on: Sequence[int]) -> Past:
    """Count the past meetings, smaller tables and seats of the entrants who go on.

    They are renumbered by their index in `going_on`.
    """
    number = {entrant: place for place, entrant in enumerate(going_on)}
    own = [[[number[e] for e in table if e in number] for table in tables] for tables in played]
    past = Past(meetings(own), Counter(), Counter())
    for tables in played:
        largest = max(map(len, tables))
        for table in tables:
            staying = [(number[e], seat) for seat, e in enumerate(table) if e in number]
            past.seats.update(staying)
            past.at_smaller.update(entrant for entrant, _ in staying if len(table) < largest)
    return past
