"""Seats the entrants as the `tournament` settings ask, and converts the plan to plain data."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from rsprint import limits
from rsprint.errors import Where
from rsprint.inputs.findings import Findings
from rsprint.inputs.lists.record import Entrant
from rsprint.inputs.lists.results import Results
from rsprint.inputs.typed import Typed
from rsprint.kit.tournament.continuation import continued_tournament
from rsprint.kit.tournament.identity import check_list_against_workbook, who_plays_on
from rsprint.kit.tournament.workbook import Tournament, headings_in_any_language
from rsprint.messages import Listing, Message, counted
from rsprint.seating.plan import seat
from rsprint.seating.tables import meetings
from rsprint.settings.entrants import as_listed, load_entrants
from rsprint.settings.files.language import Words, bundled_words
from rsprint.settings.files.results import load_results
from rsprint.settings.load import Override, changed, settings_from
from rsprint.settings.model import ENTRANTS_KEY, NameList, Settings
from rsprint.sheets.tournament.event import Event


class Entered(NamedTuple):
    """The names of a tournament's entrants, and its results so far if there are any."""

    names: tuple[str, ...]  # each is empty for a number of entrants who have not played yet
    results: Results | None

    def texts(self) -> list[str]:
        return [*self.names, *(self.results.names if self.results else ())]


def find_tables(overrides: Sequence[Override], findings: Findings) -> list[dict[str, Any]]:
    """Return the seating plan for the given settings as plain data, without laying out pages."""
    settings, places = settings_from(overrides, findings)
    entered = read_entered(settings, places, bundled_words("en"), findings)
    findings.stop_if_faulty()
    return tables_data(seated(entered, settings, places, findings).event)


def read_entered(
    settings: Settings, places: Mapping[str, Where], words: Words, findings: Findings
) -> Entered:
    """Read the entrants who play the remaining rounds, and any results.

    Errors go to `findings`.
    """
    references = settings.tournament.results
    if references[1:]:
        message = Message(
            "a tournament takes one results file: only the standings of a season take several"
        )
        findings.fault(references[1].where, message)
    elif references:
        names, results = entered_in(references[0], settings, places, words, findings)
        if results and ENTRANTS_KEY in places:
            check_list_against_workbook(results, names, settings.scores.absent, findings)
        return Entered(names, results)
    entrants = load_entrants(settings.scores, findings)
    names = ("",) * entrants if isinstance(entrants, int) else entrants
    _check_count(len(names), settings, places.get(ENTRANTS_KEY, Where()), findings)
    return Entered(names, None)


def entered_in(
    reference: Typed,
    settings: Settings,
    places: Mapping[str, Where],
    words: Words,
    findings: Findings,
) -> Entered:
    """Read a results file, and return it with the entrants who still play.

    After an error, the results are None.
    """
    earlier, listed = len(findings.problems), listed_names(settings, places, findings)
    languages, sheet = headings_in_any_language(words), settings.scores.sheet
    results = load_results(reference, languages, findings, entrants=listed or (), sheet=sheet)
    if results and len(findings.problems) == earlier:
        with findings.collecting():
            results, names = who_plays_on(results, listed, settings.scores.absent, findings)
            return Entered(tuple(names), results)
    return Entered((), None)


def listed_names(
    settings: Settings, places: Mapping[str, Where], findings: Findings
) -> Sequence[Typed] | None:
    """Return the names of the entrants given in the settings, or None if none were given."""
    if ENTRANTS_KEY not in places:
        return None
    if not isinstance(settings.scores.entrants, NameList):
        settings = changed(settings, {"scores.sheet": None})  # it is meant for the results
    listed = as_listed(settings.scores, findings)
    names = [Typed()] * listed if isinstance(listed, int) else listed
    return [name or Typed(number).at(places[ENTRANTS_KEY]) for number, name in enumerate(names, 1)]


def _check_count(count: int, settings: Settings, where: Where, findings: Findings) -> None:
    if count < 2:
        message = Message(
            "one entrant is too few for a tournament: give 2 to {most}", most=limits.ENTRANTS
        )
        findings.fault(where, message)
    elif count % 2 and settings.tournament.table_size == 2:
        message = Message(
            "{count} entrants do not pair up, so table 1 seats three in each round", count=count
        )
        findings.note(where, message)


def seated(
    entered: Entered, settings: Settings, places: Mapping[str, Where], findings: Findings
) -> Tournament:
    """Seat the entrants, continuing from any results, and return the tournament."""
    if entered.results:
        _check_count(len(entered.names), settings, places["tournament.results"], findings)
        findings.stop_if_faulty()
        return continued_tournament(entered.results, entered.names, settings, places, findings)
    options = settings.tournament
    names = tuple(name or str(number) for number, name in enumerate(entered.names, start=1))
    rounds = seat(len(names), options.table_size, options.rounds, options.seed)
    entrants = [Entrant(Typed(name), number) for number, name in enumerate(names, start=1)]
    event = Event(settings.title, names, rounds, options.table_size)
    return Tournament(event, entrants, options.rounds, options.seed)


def tables_data(event: Event) -> list[dict[str, Any]]:
    return [
        {"round": index, "table": number, "players": [str(event.names[each]) for each in table]}
        for index, tables in enumerate(event.rounds, start=1)
        for number, table in enumerate(tables, start=1)
        if table
    ]


def repeats(event: Event) -> object:
    """Return a message that says how many pairs of entrants meet more than once."""
    pairs = Counter(times for times in meetings(event.rounds).values() if times > 1)
    said = []
    for times, count in sorted(pairs.items()):
        often = Message("twice") if times == 2 else Message("{count} times", count=times)
        said.append(
            counted("{count} pair meets {often}", "{count} pairs meet {often}", count, often=often)
        )
    return Listing(said) if said else Message("no pair meets twice")
