"""Seats the entrants as the `tournament` settings ask, and gives the plan as plain data."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from rsprint import limits
from rsprint.kit.progress import unwatched
from rsprint.kit.project import Project, load_project
from rsprint.seating.plan import seat
from rsprint.seating.tables import meetings
from rsprint.settings.findings import Findings
from rsprint.settings.load import Override
from rsprint.sheets.tournament.event import Event


def find_tables(overrides: Sequence[Override], findings: Findings) -> list[dict[str, Any]]:
    """The data alone, with no pages."""
    project = load_project(None, overrides, findings, unwatched)
    names = read_names(project)
    findings.stop_if_faulty()
    return tables_data(seated(names, project))


def read_names(project: Project) -> tuple[str, ...]:
    """Empty for an entrant who has none."""
    entrants, where = project.entrants(), project.place_of("scores.entrants")
    names = ("",) * entrants if isinstance(entrants, int) else entrants
    if len(names) < 2:
        message = f"one entrant is too few for a tournament: give 2 to {limits.ENTRANTS}"
        project.findings.fault(where, message)
    elif len(names) % 2 and project.settings.tournament.table_size == 2:
        message = f"{len(names)} entrants do not pair up, so table 1 seats three in each round"
        project.findings.note(where, message)
    return names


def seated(names: Sequence[str], project: Project) -> Event:
    wish = project.settings.tournament
    shown = tuple(name or str(number) for number, name in enumerate(names, start=1))
    rounds = seat(len(names), wish.table_size, wish.rounds, wish.seed)
    return Event(project.settings.title, shown, rounds)


def tables_data(event: Event) -> list[dict[str, Any]]:
    return [
        {"round": index, "table": number, "players": [str(event.names[each]) for each in table]}
        for index, tables in enumerate(event.rounds, start=1)
        for number, table in enumerate(tables, start=1)
    ]


def repeats(event: Event) -> str:
    pairs = Counter(times for times in meetings(event.rounds).values() if times > 1)
    said = (
        ("1 pair meets " if count == 1 else f"{count} pairs meet ")
        + ("twice" if times == 2 else f"{times} times")
        for times, count in sorted(pairs.items())
    )
    return ", ".join(said) or "no pair meets twice"
