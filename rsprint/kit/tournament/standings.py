"""The standings that a file of results gives, as plain data."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Any

from rsprint.errors import Where
from rsprint.inputs.findings import Findings
from rsprint.kit.tournament.going_on import as_written
from rsprint.kit.tournament.seats import given_results
from rsprint.messages import ByFrontEnd, Message, Setting
from rsprint.settings.files.language import Words, load_words
from rsprint.settings.load import Override, settings_from
from rsprint.settings.model import Settings
from rsprint.sheets.tournament.event import Event


def find_standings(overrides: Sequence[Override], findings: Findings) -> list[dict[str, Any]]:
    """The data alone, with no pages."""
    settings, _ = settings_from(overrides, findings)
    event = read_played(settings, (), load_words(settings.language, findings), findings)
    findings.stop_if_faulty()
    assert event is not None
    return standings_data(event)


def read_played(
    settings: Settings, entrants: Sequence[str], words: Words, findings: Findings
) -> Event | None:
    """None if there are no points to rank; `findings` then says why."""
    if not settings.tournament.results:
        how = ByFrontEnd("--results out/tournament.xlsx", Setting("tournament.results"))
        message = Message(
            "standings need the workbook with the points: give it with {how}", how=how
        )
        findings.fault(Where(setting="tournament.results"), message)
        return None
    results = given_results(settings, entrants, words, findings)
    if results and not results.played:
        message = Message("there are no points here yet: type them in, and save the file")
        findings.fault(results.file.where, message)
    return as_written(results, settings.title) if results and results.played else None


def standings_data(event: Event) -> list[dict[str, Any]]:
    return [
        {
            "place": each.place,
            "name": str(event.names[each.entrant]),
            "stars": plain_number(each.stars),
            "lead": plain_number(each.lead),
            "points": plain_number(each.points),
            "games": len(each.by_round),
        }
        for each in event.standings()
    ]


def plain_number(value: Fraction) -> int | float:
    return int(value) if value.denominator == 1 else float(value)
