"""Builds a whole seating plan, by construction where possible and otherwise by search."""

from collections.abc import Sequence
from itertools import cycle, islice

from rsprint.chance import Chance
from rsprint.seating.designs import designed_rounds
from rsprint.seating.past import past_of
from rsprint.seating.search import searched_rounds
from rsprint.seating.tables import Round, cost, least_cost, table_sizes
from rsprint.seating.turns import in_playing_order


def reseat(
    played: list[Round], going_on: Sequence[int], size: int, count: int, seed: int
) -> list[Round]:
    """Return `count` more rounds for the remaining entrants, avoiding the earlier pairings."""
    chance, past = Chance(seed), past_of(played, going_on)
    found = searched_rounds(table_sizes(len(going_on), size), count, chance, past)
    rounds = [sorted(map(chance.shuffled, tables), key=len, reverse=True) for tables in found]
    ordered = in_playing_order(rounds, past)
    return [[[going_on[each] for each in table] for table in tables] for tables in ordered]


def seat(entrants: int, size: int, count: int, seed: int) -> list[Round]:
    """Return a seating plan of `count` rounds, with each table in playing order."""
    chance, sizes = Chance(seed), table_sizes(entrants, size)
    design = designed_rounds(len(sizes), sizes[0]) if sizes[0] == sizes[-1] else []
    plans = [list(islice(cycle(chance.shuffled(design)), count))] if design else []
    if not plans or cost(plans[0]) > least_cost(sizes, count):
        plans.append(searched_rounds(sizes, count, chance))
    drawn = chance.shuffled(range(entrants))
    rounds = [
        [chance.shuffled(drawn[each] for each in table) for table in chance.shuffled(tables)]
        for tables in min(plans, key=cost)
    ]
    return in_playing_order([sorted(tables, key=len, reverse=True) for tables in rounds])
