"""Computes the sizes of a round's tables, and how often pairs meet in a plan."""

from collections import Counter
from itertools import accumulate, combinations, pairwise

Round = list[list[int]]  # the entrants at each table


def table_sizes(entrants: int, size: int) -> list[int]:
    """Return the sizes of the fewest tables of at most `size`, larger ones first.

    With tables of two, an odd entrant joins a pair.
    """
    count = min(-(-entrants // size), entrants // 2)
    least, larger = divmod(entrants, count)
    return [least + (table < larger) for table in range(count)]


def split(entrants: list[int], sizes: list[int]) -> Round:
    return [entrants[start:end] for start, end in pairwise(accumulate(sizes, initial=0))]


def meetings(rounds: list[Round]) -> Counter[tuple[int, int]]:
    return Counter(
        pair for tables in rounds for table in tables for pair in combinations(sorted(table), 2)
    )


def cost(rounds: list[Round]) -> int:
    """Return a plan's penalty for repeated meetings: 1 for a second, 2 more for a third, etc."""
    return sum(times * (times - 1) // 2 for times in meetings(rounds).values())


def least_cost(sizes: list[int], rounds: int) -> int:
    """Return a lower bound on a plan's cost, reached if meetings spread evenly over all pairs."""
    pairs = sum(sizes) * (sum(sizes) - 1) // 2
    times, once_more = divmod(rounds * sum(size * (size - 1) // 2 for size in sizes), pairs)
    return pairs * times * (times - 1) // 2 + once_more * times
