"""Seats the entrants as the `tournament` settings ask, and gives the plan as plain data."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple

from rsprint import limits
from rsprint.errors import Where
from rsprint.inputs.findings import Findings
from rsprint.inputs.lists.results import Results, read_results
from rsprint.kit.tournament.going_on import going_on
from rsprint.kit.tournament.workbook import headings_in_any_language
from rsprint.messages import Listing, Message, counted
from rsprint.seating.plan import seat
from rsprint.seating.tables import meetings
from rsprint.settings.entrants import Entrants, load_entrants
from rsprint.settings.files.language import Words, bundled_words
from rsprint.settings.load import Override, settings_from
from rsprint.settings.model import Settings
from rsprint.sheets.tournament.event import Event


class Entered(NamedTuple):
    """Who takes part, and what was played."""

    names: tuple[str, ...]  # each is empty for a number of entrants; none if the results decide
    results: Results | None

    def texts(self) -> list[str]:
        return [*self.names, *(seat.name for seat in (self.results.seats if self.results else ()))]


def find_tables(overrides: Sequence[Override], findings: Findings) -> list[dict[str, Any]]:
    """The data alone, with no pages."""
    settings, places = settings_from(overrides, findings)
    entrants = partial(load_entrants, settings.scores, findings)
    entered = read_entered(entrants, settings, places, bundled_words("en"), findings)
    findings.stop_if_faulty()
    return tables_data(seated(entered, settings, places, findings)[1])


def read_entered(
    entrants: Callable[[], Entrants],
    settings: Settings,
    places: Mapping[str, Where],
    words: Words,
    findings: Findings,
) -> Entered:
    names: tuple[str, ...] = ()
    if "scores.entrants" in places or not settings.tournament.results:
        names = _checked_names(entrants(), settings, places, findings)
    return Entered(names, given_results(settings, _shown(names), words, findings))


def given_results(
    settings: Settings, entrants: Sequence[str], words: Words, findings: Findings
) -> Results | None:
    if file := settings.tournament.results:
        return read_results(file, headings_in_any_language(words), entrants, findings)
    return None


def _checked_names(
    entrants: Entrants, settings: Settings, places: Mapping[str, Where], findings: Findings
) -> tuple[str, ...]:
    """The entrants' names, which are empty if only their number is given."""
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


def seated(
    entered: Entered, settings: Settings, places: Mapping[str, Where], findings: Findings
) -> tuple[Event | None, Event]:
    """The tournament as any results have it, and as it is to be played."""
    wish, names = settings.tournament, _shown(entered.names)
    if entered.results is None:
        rounds = seat(len(names), wish.table_size, wish.rounds, wish.seed)
        return None, Event(settings.title, names, rounds, wish.table_size)
    return going_on(entered.results, names, settings, places, findings)


def _shown(names: Sequence[str]) -> tuple[str, ...]:
    return tuple(name or str(number) for number, name in enumerate(names, start=1))


def tables_data(event: Event) -> list[dict[str, Any]]:
    return [
        {"round": index, "table": number, "players": [str(event.names[each]) for each in table]}
        for index, tables in enumerate(event.rounds, start=1)
        for number, table in enumerate(tables, start=1)
        if table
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
