"""The tables of a round, and how often pairs meet at them."""

from collections import Counter
from itertools import accumulate, combinations, pairwise

Round = list[list[int]]  # the entrants at each table


def table_sizes(entrants: int, size: int) -> list[int]:
    """The fewest tables of at most `size`, larger ones first. An odd one out joins a pair."""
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
    """A pair's second meeting costs 1, its third 2 more, and so on."""
    return sum(times * (times - 1) // 2 for times in meetings(rounds).values())


def least_cost(sizes: list[int], rounds: int) -> int:
    """The cost if the meetings spread evenly over all pairs. No such plan may exist."""
    pairs = sum(sizes) * (sum(sizes) - 1) // 2
    times, once_more = divmod(rounds * sum(size * (size - 1) // 2 for size in sizes), pairs)
    return pairs * times * (times - 1) // 2 + once_more * times
