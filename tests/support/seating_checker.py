"""Judges a seating plan from its JSON alone, with no code of the product's."""

from collections import Counter


def times_met(tables):
    """How many pairs meet once, twice, and so on."""
    pairs = Counter((a, b) for t in tables for a in t["players"] for b in t["players"] if a < b)
    return Counter(pairs.values())


def check_plan(tables, names, size, rounds):
    assert [t["round"] for t in tables] == sorted(t["round"] for t in tables)
    assert {t["round"] for t in tables} == set(range(1, rounds + 1))
    for number in range(1, rounds + 1):
        own = [t for t in tables if t["round"] == number]
        assert [t["table"] for t in own] == list(range(1, len(own) + 1))
        assert sorted(name for t in own for name in t["players"]) == sorted(names)
        assert (len(own) - 1) * size < len(names)
    games = [t["players"] for t in tables]
    smallest, largest = min(map(len, games)), max(map(len, games))
    assert 2 <= smallest <= largest <= smallest + 1
    assert largest <= size or (size == 2 and len(names) % 2)
    at_smaller = [sum(name in game for game in games if len(game) < largest) for name in names]
    assert max(at_smaller) - min(at_smaller) <= 1
    check_first_turns(games)


def check_first_turns(games):
    """They are as even as can be if no chain of games passes one to somebody with two fewer."""
    starts = Counter(game[0] for game in games)
    for level in set(starts.values()):
        reached, known = {name for name in starts if starts[name] >= level}, set()
        while reached != known:
            known = reached
            reached = known | {name for game in games if game[0] in known for name in game}
        assert min(starts[name] for name in reached) >= level - 1
