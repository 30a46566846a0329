"""A tournament's points, typed in table by table. They are kept in the tournament's workbook."""

from collections.abc import Mapping
from contextlib import suppress
from fractions import Fraction
from typing import Any

from msgspec import Struct

from rsprint.errors import InputError, Where, refusal
from rsprint.inputs.findings import Findings, quoted
from rsprint.inputs.lists.results import points_from, read_results
from rsprint.inputs.sources import Uploads
from rsprint.inputs.typed import Typed
from rsprint.kit.project import Project
from rsprint.kit.tournament.going_on import as_written
from rsprint.kit.tournament.seats import Entered, read_entered, seated
from rsprint.kit.tournament.standings import plain_number, standings_data
from rsprint.kit.tournament.workbook import WORKBOOK, headings_in_any_language, workbook_bytes
from rsprint.messages import Message
from rsprint.sheets.tournament.event import Event
from rsprint.sheets.tournament.papers import changed_papers
from rsprint.studio import form, gallery, things
from rsprint.studio.draft import Draft
from rsprint.studio.failures import NotFoundError, found
from rsprint.studio.requests import Call


class _Game(Struct):
    round: int  # from 0, as the table is
    table: int
    points: dict[str, str]  # by name, as typed; empty for someone who did not play
    is_void: bool = False  # too few were left to play it


def current(call: Call) -> dict[str, Any]:
    entered, before, event = _seated(gallery.project_of(call))
    results = entered.results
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
        "standings": standings_data(as_written(results, "")) if results and event.played else [],
        "everyone": [
            {"name": name, "is_in": each in present} for each, name in enumerate(event.names)
        ],
        "has_changes": before is not None and any(changed_papers(before, event)),
    }


def enter(call: Call) -> dict[str, Any]:
    game, draft = call.json(_Game), call.draft
    with draft.lock:
        project = gallery.project_of(call)
        entered, _, event = _seated(project)
        name, data = _workbook(_with_game(event, game), entered, project, draft)
        draft.change({"tournament.results": name}, {name: data})
    return form.state(draft)


def with_name(call: Call, old: str, new: str) -> tuple[str, bytes] | None:
    """The workbook in which a corrected name keeps its seats and points, if it has any."""
    with suppress(InputError):
        project = gallery.project_of(call)
        if project.settings.tournament.results:
            entered, _, event = _seated(project)
            if old in event.names and new.casefold() not in {
                n.casefold() for n in event.names if n != old
            }:
                names = tuple(new if name == old else name for name in event.names)
                return _workbook(event._replace(names=names), entered, project, call.draft)
    return None


def _workbook(event: Event, entered: Entered, project: Project, draft: Draft) -> tuple[str, bytes]:
    """Its name and its bytes. One that holds more than points stays, and a new one takes over."""
    words, results = project.look.words, entered.results
    data = workbook_bytes(event, words)
    findings = Findings(Uploads({WORKBOOK: data}))
    read_results(Typed(WORKBOOK), headings_in_any_language(words), (), findings)
    findings.stop_if_faulty()
    name = str(project.settings.tournament.results or "")
    if results and not results.holds_more and things.things_in(draft).get(name) == "results":
        return name, data
    return things.free_name(draft, WORKBOOK), data


def _seated(project: Project) -> tuple[Entered, Event | None, Event]:
    settings, places, findings = project.settings, project.places, project.findings
    entered = read_entered(project.entrants, settings, places, project.look.words, findings)
    findings.stop_if_faulty()
    return entered, *seated(entered, settings, places, findings)


def _with_game(event: Event, game: _Game) -> Event:
    tables = list(found(dict(enumerate(event.rounds)), game.round))
    seats = {event.names[each]: each for each in found(dict(enumerate(tables)), game.table)}
    if seats.keys() != game.points.keys():  # they were seated anew meanwhile
        raise NotFoundError
    scored = {seats[name]: points for name, points in _read(game.points).items()}
    if scored or game.is_void:
        tables[game.table] = [each for each in seats.values() if each in scored]
    earlier = {
        (index, entrant): points
        for (index, entrant), points in event.points.items()
        if index != game.round or entrant not in seats.values()
    }
    return event._replace(
        rounds=[tables if index == game.round else own for index, own in enumerate(event.rounds)],
        points=earlier | {(game.round, entrant): points for entrant, points in scored.items()},
    )


def _read(typed: Mapping[str, str]) -> dict[str, Fraction]:
    read = {}
    for name, text in typed.items():
        if (points := points_from(text.strip())) is not None:
            read[name] = points
        elif text.strip():
            message = Message("{text} is no number: write one such as 23", text=quoted(text))
            raise refusal(Where(), message)
    return read
