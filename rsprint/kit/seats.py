"""Seats the entrants as the `tournament` settings ask, and gives the plan as plain data."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from rsprint import limits
from rsprint.errors import Where
from rsprint.inputs.findings import Findings
from rsprint.messages import Listing, Message, counted
from rsprint.seating.plan import seat
from rsprint.seating.tables import meetings
from rsprint.settings.entrants import Entrants, load_entrants
from rsprint.settings.load import Override, settings_from
from rsprint.settings.model import Settings
from rsprint.sheets.tournament.event import Event


def find_tables(overrides: Sequence[Override], findings: Findings) -> list[dict[str, Any]]:
    """The data alone, with no pages."""
    settings, places = settings_from(overrides, findings)
    names = checked_names(load_entrants(settings.scores, findings), settings, places, findings)
    findings.stop_if_faulty()
    return tables_data(seated(names, settings))


def checked_names(
    entrants: Entrants, settings: Settings, places: Mapping[str, Where], findings: Findings
) -> tuple[str, ...]:
    """The entrants' names, checked for doubles and for letters. Empty for one who has none."""
    names = ("",) * entrants if isinstance(entrants, int) else entrants
    if len(names) < 2:
        message = Message(
            "one entrant is too few for a tournament: give 2 to {most}", most=limits.ENTRANTS
        )
        findings.fault(places["scores.entrants"], message)
    elif len(names) % 2 and settings.tournament.table_size == 2:
        message = Message(
            "{count} entrants do not pair up, so table 1 seats three in each round",
            count=len(names),
        )
        findings.note(places["scores.entrants"], message)
    return names


def seated(names: Sequence[str], settings: Settings) -> Event:
    wish = settings.tournament
    shown = tuple(name or str(number) for number, name in enumerate(names, start=1))
    rounds = seat(len(names), wish.table_size, wish.rounds, wish.seed)
    return Event(settings.title, shown, rounds)


def tables_data(event: Event) -> list[dict[str, Any]]:
    return [
        {"round": index, "table": number, "players": [str(event.names[each]) for each in table]}
        for index, tables in enumerate(event.rounds, start=1)
        for number, table in enumerate(tables, start=1)
    ]


def repeats(event: Event) -> object:
    """How many pairs meet more than once, in words."""
    pairs = Counter(times for times in meetings(event.rounds).values() if times > 1)
    said = []
    for times, count in sorted(pairs.items()):
        often = Message("twice") if times == 2 else Message("{count} times", count=times)
        said.append(
            counted("{count} pair meets {often}", "{count} pairs meet {often}", count, often=often)
        )
    return Listing(said) if said else Message("no pair meets twice")
