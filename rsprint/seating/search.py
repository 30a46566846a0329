"""Searches for a seating plan with few repeated meetings, by simulated annealing."""

from itertools import permutations

from rsprint.seating.past import NO_PAST, Past
from rsprint.seating.tables import Round, cost, least_cost, meetings, split
from rsprint.seeded_random import SeededRandom

_STEPS_A_SEAT, _MOST_STEPS = 2000, 200_000


def searched_rounds(
    sizes: list[int], count: int, rng: SeededRandom, past: Past = NO_PAST
) -> list[Round]:
    entrants = sum(sizes)
    room = _Room(_fair_start(sizes, count, rng, past), past)
    best, lowest, ideal = room.copy(), room.cost, least_cost(sizes, count)
    steps = min(_MOST_STEPS, _STEPS_A_SEAT * entrants * count)
    for step in range(steps):
        if lowest == ideal:
            break
        turn, a, b = rng.below(count), rng.below(entrants), rng.below(entrants)
        if room.table_of[turn][a] is room.table_of[turn][b]:
            continue
        turns = room.fair_turns(turn, a, b, rng)
        if not turns:
            continue
        rise = room.rise(turns, a, b)
        # Each unit of a rise is risked with odds that fall from 1 in twice the entrants to none.
        if all(rng.below(2 * entrants * steps) < steps - step for _ in range(rise)):
            room.swap(turns, a, b, rise)
            if room.cost < lowest:
                best, lowest = room.copy(), room.cost
    return best


def _fair_start(sizes: list[int], count: int, rng: SeededRandom, past: Past) -> list[Round]:
    """Return random rounds in which the entrants take turns at the smaller tables."""
    entrants, larger_seats = sum(sizes), sum(size for size in sizes if size > sizes[-1])
    at_smaller = [past.at_smaller[each] for each in range(entrants)]
    rounds = []
    for _ in range(count):
        queue = sorted(rng.shuffled(range(entrants)), key=lambda each: -at_smaller[each])
        for entrant in queue[larger_seats:]:
            at_smaller[entrant] += 1
        rounds.append(split(queue, sizes))
    return rounds


class _Room:
    """A seating plan under search, with the meeting counts needed to price a swap."""

    def __init__(self, rounds: list[Round], past: Past) -> None:
        entrants = range(sum(map(len, rounds[0])))
        again = sum(times * past.met[pair] for pair, times in meetings(rounds).items())
        self._rounds, self.cost = rounds, cost(rounds) + again
        self.table_of = [{each: table for table in tables for each in table} for tables in rounds]
        self._company = [
            sum(len(at[each]) for at in self.table_of) - past.at_smaller[each] for each in entrants
        ]
        self._met = [[0 for _ in entrants] for _ in entrants]
        for a, b in (p for tables in rounds for table in tables for p in permutations(table, 2)):
            self._met[a][b] += 1
        for (a, b), times in past.met.items():
            self._met[a][b] += times
            self._met[b][a] += times

    def copy(self) -> list[Round]:
        return [[table.copy() for table in tables] for tables in self._rounds]

    def fair_turns(self, turn: int, a: int, b: int, rng: SeededRandom) -> list[int]:
        """Return the rounds in which `a` and `b` swap seats, if they are to swap in round `turn`.

        Everyone must sit at the smaller tables about equally often. If the swap would upset that,
        a random second round evens it out. Without such a round, the list is empty.
        """
        gain = len(self.table_of[turn][b]) - len(self.table_of[turn][a])
        if not gain or gain == self._company[b] - self._company[a]:
            return [turn]
        others = [i for i, at in enumerate(self.table_of) if len(at[a]) - len(at[b]) == gain]
        return [turn, rng.pick(others)] if others else []

    def rise(self, turns: list[int], a: int, b: int) -> int:
        """Return how much the plan's cost would rise if `a` and `b` swapped in these rounds."""
        gains: dict[int, int] = {}  # meetings that pass from b to a
        for turn in turns:
            for other in self.table_of[turn][b]:
                gains[other] = gains.get(other, 0) + 1
            for other in self.table_of[turn][a]:
                gains[other] = gains.get(other, 0) - 1
        del gains[a], gains[b]
        met_a, met_b = self._met[a], self._met[b]
        return sum([gain * (met_a[other] - met_b[other] + gain) for other, gain in gains.items()])

    def swap(self, turns: list[int], a: int, b: int, rise: int) -> None:
        self.cost += rise
        for turn in turns:
            at = self.table_of[turn]
            self._replace(at[a], a, b)
            self._replace(at[b], b, a)
            at[a], at[b] = at[b], at[a]

    def _replace(self, table: list[int], leaving: int, coming: int) -> None:
        table.remove(leaving)
        for entrant, change in ((leaving, -1), (coming, 1)):
            self._company[entrant] += change * (len(table) + 1)
            for other in table:
                self._met[entrant][other] += change
                self._met[other][entrant] += change
        table.append(coming)
