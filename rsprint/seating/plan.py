"""Builds a whole seating plan, by construction where possible and otherwise by search."""

from collections.abc import Sequence
from itertools import cycle, islice

from rsprint.seating.designs import designed_rounds
from rsprint.seating.past import past_of
from rsprint.seating.search import searched_rounds
from rsprint.seating.tables import Round, cost, least_cost, table_sizes
from rsprint.seating.turns import in_playing_order
from rsprint.seeded_random import SeededRandom


def reseat(
    played: list[Round], going_on: Sequence[int], size: int, count: int, seed: int
) -> list[Round]:
    """Return `count` more rounds for the remaining entrants, avoiding the earlier pairings."""
    rng, past = SeededRandom(seed), past_of(played, going_on)
    found = searched_rounds(table_sizes(len(going_on), size), count, rng, past)
    rounds = [sorted(map(rng.shuffled, tables), key=len, reverse=True) for tables in found]
    ordered = in_playing_order(rounds, past)
    return [[[going_on[each] for each in table] for table in tables] for tables in ordered]


def seat(entrants: int, size: int, count: int, seed: int) -> list[Round]:
    """Return a seating plan of `count` rounds, with each table in playing order."""
    rng, sizes = SeededRandom(seed), table_sizes(entrants, size)
    design = designed_rounds(len(sizes), sizes[0]) if sizes[0] == sizes[-1] else []
    plans = [list(islice(cycle(rng.shuffled(design)), count))] if design else []
    if not plans or cost(plans[0]) > least_cost(sizes, count):
        plans.append(searched_rounds(sizes, count, rng))
    drawn = rng.shuffled(range(entrants))
    rounds = [
        [rng.shuffled(drawn[each] for each in table) for table in rng.shuffled(tables)]
        for tables in min(plans, key=cost)
    ]
    return in_playing_order([sorted(tables, key=len, reverse=True) for tables in rounds])
