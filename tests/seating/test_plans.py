import hashlib
import json

import pytest

import rsprint
from rsprint.seating.plan import seat
from support.seating_checker import check_first_turns, check_plan, times_met


def checked_plan(entrants, size, rounds, seed=1):
    tables = [
        {"round": index, "table": number, "players": players}
        for index, seated in enumerate(seat(entrants, size, rounds, seed), start=1)
        for number, players in enumerate(seated, start=1)
    ]
    check_plan(tables, range(entrants), size, rounds)
    return tables


@pytest.mark.parametrize(
    "wish", [(9, 3, 4), (16, 4, 5), (32, 4, 6), (32, 4, 9), (25, 5, 6), (27, 3, 10), (14, 2, 13)]
)
def test_constructed_plans_are_perfect_for_every_seed(wish):
    plans = [checked_plan(*wish, seed) for seed in range(40)]
    assert all(list(times_met(plan)) == [1] for plan in plans)
    assert len(set(map(str, plans))) == 40


@pytest.mark.parametrize("wish", [(12, 3, 4), (23, 4, 5), (24, 4, 5), (239, 6, 6), (240, 4, 8)])
def test_the_search_parts_all_pairs(wish):
    assert list(times_met(checked_plan(*wish))) == [1]


@pytest.mark.parametrize("size", range(2, 7))
def test_any_number_is_seated_fairly(size, monkeypatch):
    monkeypatch.setattr("rsprint.seating.search._MOST_STEPS", 400)
    for entrants in [*range(2, 42), 97, 239, 240]:
        checked_plan(entrants, size, 1 + entrants * size % 11, seed=entrants)


def test_the_checker_sees_a_first_turn_that_could_be_passed_on():
    with pytest.raises(AssertionError):
        check_first_turns(["ab", "ab", "bc"])


@pytest.mark.parametrize(
    ("entrants", "size", "rounds", "digest"),
    [(32, 4, 6, "5811293803db"), (23, 4, 5, "8adc86286e8f"), (7, 3, 3, "643721487e59")],
)
def test_a_seed_keeps_its_plan(entrants, size, rounds, digest):
    plan = rsprint.tournament(entrants, table_size=size, rounds=rounds, seed=7)
    assert hashlib.sha256(json.dumps(plan).encode()).hexdigest()[:12] == digest
