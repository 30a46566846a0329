"""Adds several evenings up to a season, matching entrants by name and asking when in doubt."""

from collections.abc import Sequence
from itertools import combinations

from rsprint.errors import input_error
from rsprint.inputs.findings import Findings, quoted
from rsprint.inputs.lists.alike import are_alike, without_number
from rsprint.inputs.lists.results import Results
from rsprint.inputs.lists.rows import same
from rsprint.inputs.questions import Answer, question, setting_answer
from rsprint.inputs.typed import Typed
from rsprint.kit.tournament.identity import renaming_answer, who_plays_on
from rsprint.kit.tournament.workbook import headings_in_any_language
from rsprint.messages import Listing, Message
from rsprint.seating.ranking import Score, Standing, standings
from rsprint.settings.entrants import absent_among
from rsprint.settings.files.language import Words
from rsprint.settings.files.results import load_results
from rsprint.settings.model import ENTRANTS_KEY, Settings
from rsprint.sheets.tournament.event import Ranking


def evenings_of(
    settings: Settings, listed: Sequence[str], words: Words, findings: Findings
) -> list[Results]:
    """Read each evening's results.

    Raises InputError if one is invalid or is given twice.
    """
    languages, scores = headings_in_any_language(words), settings.scores
    read = [
        load_results(reference, languages, findings, entrants=listed, sheet=scores.sheet)
        for reference in settings.tournament.results
    ]
    findings.stop_if_faulty()
    evenings = [results for results in read if results]
    for first, second in combinations(evenings, 2):
        if _are_one_evening(first, second):
            message = Message(
                "this is the same evening as {other}: give each evening once",
                other=first.file.where.source,
            )
            raise input_error(second.file.where, message)
    everyone = list(dict.fromkeys(name for results in evenings for name in results.names))
    absent = absent_among(everyone, scores.absent, findings)
    return [
        who_plays_on(results, None, [n for n in results.names if _is_in(n, absent)], findings)[0]
        for results in evenings
    ]


def season_standings(
    evenings: Sequence[Results],
    rankings: Sequence[Ranking],
    listed: Sequence[str],
    findings: Findings,
) -> tuple[list[str], list[Standing]]:
    """Return the names of a season's entrants, and their standings summed over all evenings.

    `listed` are names that the user has confirmed.
    """
    season = _Season(evenings, listed, findings)
    parts: list[dict[int, Score]] = []
    for results, ranking in zip(evenings, rankings, strict=True):
        places = season.enter([ranking.names[each.entrant] for each in ranking.standings], results)
        played = zip(places, ranking.standings, strict=True)
        parts.append({place: each.total for place, each in played if each.place})
    return season.names, standings(range(len(season.names)), parts)


def _are_one_evening(first: Results, second: Results) -> bool:
    """Return whether two results files have nearly the same points, and so are the same evening."""
    own, other = (
        {seat[:3]: seat.points for seat in results.seats if seat.points is not None}
        for results in (first, second)
    )
    common = own.keys() & other.keys()
    differing = sum(own[seat] != other[seat] for seat in common)
    is_copy = 2 * (len(common) - differing) > min(len(own), len(other))
    return first.file.data == second.file.data or (
        is_copy and differing <= max(1, len(common) // 10)
    )


def _is_in(name: str, names: Sequence[str]) -> bool:
    return any(same(name, each) for each in names)


class _Season:
    """Tracks a season's entrants from evening to evening, and matches their names."""

    def __init__(
        self, evenings: Sequence[Results], listed: Sequence[str], findings: Findings
    ) -> None:
        self.names: list[str] = []
        self._last_seen: dict[int, Results] = {}  # by an entrant's place in `names`
        self._listed, self._findings = list(map(str, listed)), findings
        self._evenings = [{name.casefold() for name in results.names} for results in evenings]
        self._renamings = {
            frozenset((each.name.casefold(), each.former_name.casefold()))
            for results in evenings
            for each in results.record.entrants
        }
        self._unsettled = self._unsettled_namesakes(evenings)

    def enter(self, names: Sequence[str], results: Results) -> list[int]:
        """Add an evening's entrants to the season, and return each one's index in `names`."""
        earlier = {name.casefold(): place for place, name in enumerate(self.names)}
        former = {str(each.name): each.former_name.casefold() for each in results.record.entrants}
        places: dict[str, int] = {}
        # A renamed entrant goes first, since someone else may have taken their former name.
        for name in names:
            if name.casefold() not in earlier and former.get(name) in earlier:
                places[name] = self._asked_place(name, [earlier[former[name]]], results)
        for name in (name for name in names if name not in places and not self._is_unsettled(name)):
            if (place := earlier.get(name.casefold())) is not None and place not in places.values():
                places[name] = place
        for name in (name for name in names if name not in places):
            free = [place for place in earlier.values() if place not in places.values()]
            candidates = [place for place in free if self._may_be(name, self.names[place])]
            places[name] = self._asked_place(name, candidates, results)
        for name, place in places.items():
            self.names[place], self._last_seen[place] = name, results
        return [places[name] for name in names]

    def _unsettled_namesakes(self, evenings: Sequence[Results]) -> set[str]:
        """Ask if numbered namesakes are the same each evening, and return those that are not."""
        groups: dict[str, dict[str, str]] = {}
        for name in (name for results in evenings for name in results.names):
            groups.setdefault(without_number(name).casefold(), {})[name.casefold()] = name
        unsettled = set()
        for shared, group in groups.items():
            names = sorted(group.values())
            there = [each for each in evenings if any(_is_in(name, names) for name in each.names)]
            if len(names) < 2 or len(there) < 2 or self._are_listed(names):
                continue
            text = Message(
                "each evening numbers equal names afresh. Is each of {names} the same entrant on "
                "all evenings?",
                names=Listing(list(map(quoted, names))),
            )
            answers = [
                self._confirming(Message("yes"), names, there[-1]),
                Answer(Message("no"), Message("give them names of their own in each workbook")),
            ]
            if self._findings.ask(there[-1].file.where, question(text, answers)) == 1:
                unsettled.add(shared)
        return unsettled

    def _is_unsettled(self, name: str) -> bool:
        return without_number(name).casefold() in self._unsettled

    def _are_listed(self, names: Sequence[str]) -> bool:
        """Return whether the user's list of entrants contains all the given names."""
        listed = f", {', '.join(self._listed)}, ".casefold()
        return all(f", {name.casefold()}, " in listed for name in names)

    def _may_be(self, name: str, other: str) -> bool:
        if same(without_number(name), without_number(other)):
            return self._is_unsettled(name)
        pair = frozenset((name.casefold(), other.casefold()))
        have_met = any(pair <= each for each in self._evenings)
        return not have_met and (pair in self._renamings or are_alike(name, other))

    def _asked_place(self, name: str, candidates: Sequence[int], results: Results) -> int:
        """Ask which earlier entrant a name is, and return their index, or add it as a new one."""
        if not self._is_unsettled(name):
            candidates = [
                each for each in candidates if not self._are_listed([name, self.names[each]])
            ]
        if candidates:
            others = [self.names[place] for place in candidates]
            answers = [self._answer_same(name, place, results) for place in candidates]
            answers.append(self._confirming(Message("someone new"), [name, *others], results))
            if self._is_unsettled(name):  # nothing but other names could give these in advance
                answers = [Answer(each.label) for each in answers]
            text = Message("who is this evening's {name}?", name=quoted(name))
            where = name.where if isinstance(name, Typed) else results.file.where
            if (answer := self._findings.ask(where, question(text, answers))) < len(candidates):
                return candidates[answer]
        self.names.append(name)
        return len(self.names) - 1

    def _answer_same(self, name: str, place: int, results: Results) -> Answer:
        """Return an answer that merges two names by renaming one of them in a results file."""
        other, before = self.names[place], self._last_seen[place]
        label = Message("{name} from an earlier evening", name=quoted(other))
        is_renamed = any(same(each.former_name, other) for each in results.record.entrants)
        if is_renamed or _is_in(other, results.names):
            return renaming_answer(before, other, name, label)
        return renaming_answer(results, name, other, label)

    def _confirming(self, label: Message, names: Sequence[str], results: Results) -> Answer:
        """Return an answer that confirms the given names as separate entrants."""
        more = [str(name) for name in names if not self._are_listed([name])]
        return setting_answer(label, ENTRANTS_KEY, [*self._listed, *more], results.reference.where)
