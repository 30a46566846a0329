"""Computes the entrants' stars, lead and places from their points.

See docs/tournament.md.
"""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple

from rsprint.seating.tables import Round

_MOST_STARS = 60  # divides by any number of opponents

Points = Mapping[tuple[int, int], Fraction]  # by round and entrant, both from 0


class Score(NamedTuple):
    """One entrant's stars, lead, points and games in a round or an evening."""

    stars: Fraction
    lead: Fraction
    points: Fraction
    games: int = 1


class Standing(NamedTuple):
    place: int | None  # none for someone who has not played
    entrant: int
    total: Score
    stars_by_part: Mapping[int, Fraction]  # by round or evening, from 0


def stars_by_place(size: int) -> list[int]:
    """Return the stars for each place at a table of this size, falling evenly from 60 to 0."""
    return [_MOST_STARS * beaten // (size - 1) for beaten in reversed(range(size))]


def round_scores(index: int, tables: Round, points: Points) -> dict[int, Score]:
    """Return each entrant's score in a round, skipping tables that have no points."""
    scores = {}
    for table in (table for table in tables if table and (index, table[0]) in points):
        own = [points[index, entrant] for entrant in table]
        prizes = list(zip(sorted(own, reverse=True), stars_by_place(len(table)), strict=True))
        for entrant, made in zip(table, own, strict=True):
            shared = [prize for each, prize in prizes if each == made]
            lead = made - Fraction(sum(own), len(own))
            scores[entrant] = Score(Fraction(sum(shared), len(shared)), lead, made)
    return scores


def standings(entrants: Sequence[int], parts: Sequence[Mapping[int, Score]]) -> list[Standing]:
    """Sum the entrants' scores over the rounds or evenings, and return them ranked."""
    unplaced = []
    for entrant in entrants:
        own = {index: part[entrant] for index, part in enumerate(parts) if entrant in part}
        total = Score(
            sum((each.stars for each in own.values()), Fraction()),
            sum((each.lead for each in own.values()), Fraction()),
            sum((each.points for each in own.values()), Fraction()),
            sum(each.games for each in own.values()),
        )
        stars = {index: score.stars for index, score in own.items()}
        unplaced.append(Standing(None, entrant, total, stars))
    played = [each for each in unplaced if each.total.games]
    merits = sorted(((each.total.stars, each.total.lead) for each in played), reverse=True)
    placed = [
        each._replace(place=merits.index((each.total.stars, each.total.lead)) + 1)
        for each in played
    ]
    return [*sorted(placed), *(each for each in unplaced if not each.total.games)]
