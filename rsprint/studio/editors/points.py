"""Request handlers for entering a tournament's points, which are stored in its workbook."""

from collections.abc import Mapping
from dataclasses import replace
from fractions import Fraction
from typing import Any

from msgspec import Struct

from rsprint.errors import Where, input_error
from rsprint.inputs.findings import quoted
from rsprint.inputs.lists.results import points_from
from rsprint.kit.project import Project
from rsprint.kit.tournament.seats import Entered, read_entered, seated
from rsprint.kit.tournament.standings import plain_number, ranked_evening, standings_data
from rsprint.kit.tournament.workbook import Tournament
from rsprint.messages import Message
from rsprint.sheets.tournament.event import Event
from rsprint.sheets.tournament.papers import changed_papers
from rsprint.studio.calls.failures import StaleError, found
from rsprint.studio.calls.requests import Call
from rsprint.studio.editors import form, list_table, workbooks
from rsprint.studio.project.jobs import Job


class _Game(Struct):
    round: int  # from 0, as the table is
    table: int
    points: dict[str, str]  # by name, as typed; empty for someone who did not play
    seen: dict[str, str] | None = None  # the points that the page showed before
    is_void: bool = False  # too few were left to play it


def current(call: Call) -> dict[str, Any]:
    """Return the open job's seats, points and standings."""
    project, entered, tournament = seated_in(call.job)
    event, standings, is_over = tournament.event, [], False
    if entered.results and event.played:
        ranking = ranked_evening(entered.results, project.settings, project.places).ranking
        # Latecomers have their seats before the workbook knows them.
        standings = standings_data(ranking._replace(names=event.names, standings=event.standings()))
        is_over = ranking.is_final
    present = {each for table in event.rounds[-1] for each in table}

    def seat(index: int, entrant: int) -> dict[str, Any]:
        points = event.points.get((index, entrant))
        return {
            "name": event.names[entrant],
            "points": None if points is None else plain_number(points),
        }

    return {
        "rounds": [
            [[seat(index, each) for each in table] for table in tables]
            for index, tables in enumerate(event.rounds)
        ],
        "played": event.played,
        "is_over": is_over,
        "standings": standings,
        "everyone": [
            {"name": name, "is_in": each in present} for each, name in enumerate(event.names)
        ],
        "has_changes": changed_papers(event) is not None,
    }


def enter(call: Call) -> dict[str, Any]:
    """Store the points of one table in the open job's workbook."""
    game, job = call.json(_Game), call.job
    with call.draft.lock:
        project, _, tournament = seated_in(job)
        tournament = tournament._replace(event=_with_game(tournament.event, game))
        files, values = workbooks.storing(tournament, job, project)
        call.change(files | job.with_values(values) if values else files)
    return form.state(call)


def seated_in(job: Job) -> tuple[Project, Entered, Tournament]:
    """Load a tournament job, and return its project, its entrants and its current seating."""
    list_table.check_unchanged(job)
    project = job.project()
    settings, places, findings = project.settings, project.places, project.findings
    entered = read_entered(settings, places, project.look.words, findings)
    findings.stop_if_faulty()
    return project, entered, seated(entered, settings, places, findings)


def _with_game(event: Event, game: _Game) -> Event:
    tables = list(found(dict(enumerate(event.rounds)), game.round))
    seats = {event.names[each]: each for each in found(dict(enumerate(tables)), game.table)}
    stored = {name: event.points.get((game.round, each)) for name, each in seats.items()}
    is_as_seen = game.seen is None or _rounded(_read(game.seen)) == _rounded(stored)
    if seats.keys() != game.points.keys() or not is_as_seen:
        raise StaleError
    scored = {seats[name]: points for name, points in _read(game.points).items()}
    if scored or game.is_void:
        tables[game.table] = [each for each in seats.values() if each in scored]
    earlier = {
        (index, entrant): points
        for (index, entrant), points in event.points.items()
        if index != game.round or entrant not in seats.values()
    }
    return replace(
        event,
        rounds=[tables if index == game.round else own for index, own in enumerate(event.rounds)],
        points=earlier | {(game.round, entrant): points for entrant, points in scored.items()},
    )


def _rounded(points: Mapping[str, Fraction | None]) -> dict[str, Fraction]:
    """Return the points that are not None, rounded to the two decimals that the page shows."""
    return {name: round(each, 2) for name, each in points.items() if each is not None}


def _read(typed: Mapping[str, str]) -> dict[str, Fraction]:
    read = {}
    for name, text in typed.items():
        if (points := points_from(text.strip())) is not None:
            read[name] = points
        elif text.strip():
            message = Message("{text} is not a number: write one such as 23", text=quoted(text))
            raise input_error(Where(), message)
    return read
