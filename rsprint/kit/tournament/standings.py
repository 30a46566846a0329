"""Computes the standings from results files, and decides whether they are final."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from typing import Any, NamedTuple

from rsprint.errors import Where, input_error
from rsprint.inputs.findings import Findings, quoted
from rsprint.inputs.lists.results import Results
from rsprint.inputs.questions import how_to_set
from rsprint.kit.tournament.continuation import as_written, is_changed_by_hand
from rsprint.kit.tournament.season import evenings_of, season_standings
from rsprint.kit.tournament.seats import entered_in, listed_names
from rsprint.messages import ByFrontEnd, Listing, Message, Setting, concerning
from rsprint.settings.files.language import Words, load_words
from rsprint.settings.load import Override, settings_from
from rsprint.settings.model import Settings
from rsprint.sheets.tournament.event import Event, Ranking

_MOST_LISTED = 6


class Ranked(NamedTuple):
    ranking: Ranking
    lacking: Sequence[Message]  # why it is not final


def find_standings(overrides: Sequence[Override], findings: Findings) -> list[dict[str, Any]]:
    """Return the standings for the given settings as plain data, without laying out pages."""
    settings, places = settings_from(overrides, findings)
    ranked = read_ranking(settings, places, load_words(settings.language, findings), findings)
    findings.stop_if_faulty()
    assert ranked is not None
    return standings_data(ranked.ranking)


def read_ranking(
    settings: Settings, places: Mapping[str, Where], words: Words, findings: Findings
) -> Ranked | None:
    """Read the results, and return the standings of an evening or a season, or None on error."""
    references = settings.tournament.results
    if not references:
        how = ByFrontEnd("--results out/tournament.xlsx", Setting("tournament.results"))
        message = Message(
            "standings need the workbook with the points: give it with {how}", how=how
        )
        findings.fault(Where(setting="tournament.results"), message)
        return None
    with findings.collecting():
        if references[1:]:
            return _season(settings, places, words, findings)
        if results := entered_in(references[0], settings, places, words, findings).results:
            if not results.played:
                raise input_error(results.file.where, _no_points())
            return ranked_evening(results, settings, places)
    return None


def ranked_evening(results: Results, settings: Settings, places: Mapping[str, Where]) -> Ranked:
    """Return one evening's standings. Raises InputError if it has points after its last round."""
    last = settings.tournament.rounds if "tournament.rounds" in places else results.record.rounds
    for seat in results.seats:
        if seat.points is not None and 0 < last < seat.round:
            message = Message(
                "round {round} has points, but round {last} is to be the last: "
                "delete these points, or ask for more rounds",
                round=seat.round,
                last=last,
            )
            raise input_error(seat.name.where, message)
    event = as_written(results, settings.title).event
    event = replace(event, rounds=event.rounds[: last or None])
    lacking = _lacking(event, last, results, settings.scores.absent)
    standings = event.standings()
    ranking = Ranking(
        event.title, event.names, standings, event.played, False, not lacking, event.sizes
    )
    return Ranked(ranking, [lacking] if lacking else [])


def standings_data(ranking: Ranking) -> list[dict[str, Any]]:
    return [
        {
            "place": each.place,
            "name": str(ranking.names[each.entrant]),
            "stars": plain_number(each.total.stars),
            "lead": plain_number(each.total.lead),
            "points": plain_number(each.total.points),
            "games": each.total.games,
        }
        for each in ranking.standings
    ]


def plain_number(value: Fraction) -> int | float:
    return int(value) if value.denominator == 1 else float(value)


def _no_points() -> Message:
    return Message("there are no points here yet: type them in, and save the file")


def _season(
    settings: Settings, places: Mapping[str, Where], words: Words, findings: Findings
) -> Ranked:
    listed = listed_names(settings, places, findings) or ()
    evenings = evenings_of(settings, listed, words, findings)
    if not any(results.played for results in evenings):
        raise input_error(evenings[0].file.where, _no_points())
    ranked = [ranked_evening(results, settings, places) for results in evenings]
    rankings = [each.ranking for each in ranked]
    names, standings = season_standings(evenings, rankings, listed, findings)
    lacking = [
        concerning(results.file.where.source, message)
        for results, each in zip(evenings, ranked, strict=True)
        for message in each.lacking
    ]
    sizes = sorted({size for each in rankings for size in each.table_sizes})
    ranking = Ranking(settings.title, names, standings, len(evenings), True, not lacking, sizes)
    return Ranked(ranking, lacking)


def _lacking(event: Event, last: int, results: Results, absent: Sequence[str]) -> Message | None:
    """Return a message that says why the standings are not final, or None if they are."""
    empty_tables = [
        Message("table {table} of round {round}", table=number + 1, round=index + 1)
        for index, number in event.open_games()
        if index < event.played
    ]
    if empty_tables and event.played >= max(last, len(event.rounds)):
        tables = Listing(empty_tables, _MOST_LISTED)
        return Message("certificates come once there are points for {tables}", tables=tables)
    if event.played < max(last, len(event.rounds)):
        last = max(last, len(event.rounds))
        return Message("certificates come once round {last} has its points", last=last)
    if not last:
        how = how_to_set("tournament.rounds", str(event.played), results.reference.where)
        return Message(
            "for certificates, say that round {last} was the last: {how}",
            last=event.played,
            how=ByFrontEnd(how, Setting("tournament.rounds")),
        )
    may_lack_a_table = not results.record.entrants or is_changed_by_hand(results, last - 1)
    if may_lack_a_table and (gone := _gone_with_their_table(event, absent)):
        how = how_to_set("scores.absent", [*absent, *gone], results.reference.where)
        return Message(
            "round {last} lacks {names}: for certificates, add their table, or confirm that "
            "they left: {how}",
            last=last,
            names=Listing(list(map(quoted, gone)), _MOST_LISTED),
            how=ByFrontEnd(how, Setting("scores.absent")),
        )
    return None


def _gone_with_their_table(event: Event, absent: Sequence[str]) -> list[str]:
    """Return the entrants missing from the last round, if they could fill a forgotten table."""
    before, last = ({e for table in tables for e in table} for tables in [[], *event.rounds][-2:])
    confirmed = {name.casefold() for name in absent}
    gone = [event.names[each] for each in sorted(before - last)]
    gone = [name for name in gone if name.casefold() not in confirmed]
    return gone if len(gone) - len(last - before) > 1 else []
