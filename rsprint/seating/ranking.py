"""Stars, lead and places. See docs/tournament.md."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple

from rsprint.seating.tables import Round

_MOST_STARS = 60  # divides by any number of opponents

Points = Mapping[tuple[int, int], Fraction]  # by round and entrant, both from 0


class Standing(NamedTuple):
    place: int
    entrant: int
    stars: Fraction
    lead: Fraction
    points: Fraction
    by_round: Mapping[int, Fraction]  # the stars of each game


def stars_by_place(size: int) -> list[int]:
    """Equal steps from first to last, so that the average is the same at any table."""
    return [_MOST_STARS * beaten // (size - 1) for beaten in reversed(range(size))]


def standings(entrants: int, rounds: Sequence[Round], points: Points) -> list[Standing]:
    """Everyone in order of place. A table counts once it has points."""
    stars: list[dict[int, Fraction]] = [{} for _ in range(entrants)]
    leads, sums = [Fraction()] * entrants, [Fraction()] * entrants
    for index, tables in enumerate(rounds):
        for table in (table for table in tables if (index, table[0]) in points):
            scores = [points[index, entrant] for entrant in table]
            prizes = list(
                zip(sorted(scores, reverse=True), stars_by_place(len(table)), strict=True)
            )
            for entrant, score in zip(table, scores, strict=True):
                shared = [prize for each, prize in prizes if each == score]
                stars[entrant][index] = Fraction(sum(shared), len(shared))
                leads[entrant] += score - Fraction(sum(scores), len(scores))
                sums[entrant] += score
    merits = [(sum(own.values(), Fraction()), lead) for own, lead in zip(stars, leads, strict=True)]
    ranked = sorted(merits, reverse=True)
    return sorted(
        Standing(ranked.index(merit) + 1, entrant, *merit, sums[entrant], stars[entrant])
        for entrant, merit in enumerate(merits)
    )
