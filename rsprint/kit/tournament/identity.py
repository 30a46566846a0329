"""Matches the names in a results file to a list of entrants, and asks about similar ones."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from itertools import combinations

from rsprint.errors import input_error
from rsprint.inputs.findings import Findings, quoted
from rsprint.inputs.lists.alike import are_alike, without_number
from rsprint.inputs.lists.results import Results, no_entrant
from rsprint.inputs.lists.rows import same
from rsprint.inputs.questions import Answer, Renaming, question, setting_answer
from rsprint.inputs.typed import Typed
from rsprint.kit.tournament.continuation import is_changed_by_hand
from rsprint.messages import Listing, Message
from rsprint.settings.entrants import absent_among, rejoined, told_apart


def who_plays_on(
    results: Results,
    listed: Sequence[Typed] | None,
    typed_absent: Sequence[Typed],
    findings: Findings,
) -> tuple[Results, list[str]]:
    """Return the results with misspelt names corrected, and the names of those who still play.

    These are the names on the list, or without a list those seated last, less the absent.
    """
    listed = listed and _with_further_namesakes(listed, results)
    known = _folded(map(without_number, results.names)) | _folded(results.names)
    known |= _folded(each.former_name for each in results.record.entrants)
    newcomers = told_apart(
        [name for name in listed or () if name.casefold() not in known], findings
    )
    absent = absent_among([*results.names, *newcomers], typed_absent, findings)
    if not results.record.entrants:
        results = _with_one_spelling(results, listed or (), absent, findings)
    if listed is None:
        _note_unseated(results, findings)
        return results, [name for name in still_there(results) if name not in absent]
    present = _as_entered(listed, newcomers, results, absent, findings)
    entered = _folded(results.names)
    for name in present.copy():
        if name.casefold() not in entered:
            results = _with_any_renaming(results, name, present, absent, findings)
    return results, [name for name in present if name.casefold() not in _folded(absent)]


def still_there(results: Results) -> list[Typed]:
    """Return the entrants seated in the last round, adjusted by the "has left" marks."""
    there = _folded(seat.name for table in results.rounds[-1] for seat in table)
    # Whoever was taken out of the seats by hand has no mark yet, and is not coming back.
    are_marks_current = not is_changed_by_hand(results, len(results.rounds) - 1)
    for entrant in results.record.entrants:
        if entrant.has_left:
            there.discard(entrant.name.casefold())
        elif entrant.has_left is False and (are_marks_current or not entrant.number):
            there.add(entrant.name.casefold())
    return [name for name in results.names if name.casefold() in there]


def check_list_against_workbook(
    results: Results, playing: Sequence[str], typed_absent: Sequence[Typed], findings: Findings
) -> None:
    """Record an error for each latecomer or leaver in the workbook whom the list contradicts.

    Only what was typed since the workbook was written counts: its other marks repeat the seats.
    """
    seated = _folded(seat.name for table in results.rounds[-1] for seat in table)
    there, listed = _folded(still_there(results)), _folded(playing)
    absent = _folded(rejoined(typed_absent, _folded(results.names)))
    unlisted_latecomers = there - seated - listed - absent
    listed_leavers = (seated - there) & listed
    for name in (entrant.name for entrant in results.record.entrants):
        if name.casefold() in unlisted_latecomers:
            message = Message(
                "{name} joins in this workbook, but is not on your list of entrants: "
                "add the name to the list, or give no list",
                name=quoted(name),
            )
            findings.fault(name.where, message)
        elif name.casefold() in listed_leavers:
            message = Message(
                "{name} has left in this workbook, but is still on your list of entrants: "
                "take the name off the list, or give no list",
                name=quoted(name),
            )
            findings.fault(name.where, message)


def renaming_answer(results: Results, old: str, new: str, label: Message) -> Answer:
    """Return an answer to a question that renames an entrant in a results file."""
    record, file = results.record, results.file.where.source
    cell = next((each.cell for each in record.entrants if same(each.name, old)), "")
    if cell and record.event_sheet:
        how = Message(
            "write {new} in cell {cell} of the sheet {sheet} of {file}",
            new=quoted(new),
            cell=cell,
            sheet=quoted(record.entrants_sheet),
            file=file,
        )
    else:
        how = Message(
            "replace {old} with {new} throughout {file}",
            old=quoted(old),
            new=quoted(new),
            file=file,
        )
    return Answer(label, how, renaming=Renaming(results.reference, old, new))


def leaver_answer(name: str, absent: Sequence[str], results: Results, label: Message) -> Answer:
    """Return an answer to a question that marks an entrant as having left."""
    return setting_answer(label, "scores.absent", [*absent, name], results.reference.where)


def _folded(names: Iterable[str]) -> set[str]:
    return {name.casefold() for name in names}


def _note_unseated(results: Results, findings: Findings) -> None:
    """Add a note for each entrant who has no seat in a workbook without a "has left" column.

    Once the organiser has deleted that column, a latecomer cannot be told from a leaver.
    """
    seated = _folded(seat.name for seat in results.seats)
    for entrant in results.record.entrants:
        if entrant.has_left is None and entrant.name.casefold() not in seated:
            message = Message(
                "{name} has no seat: to let them join, give the whole list of entrants",
                name=quoted(entrant.name),
            )
            findings.note(entrant.name.where, message)


def _with_further_namesakes(listed: Sequence[Typed], results: Results) -> list[Typed]:
    """Return the list with a repeated name numbered, if the results have fewer of that name."""
    numbered, known = list(listed), results.names
    for shared, times in Counter(name.casefold() for name in listed).items():
        own = [str(each) for each in known if same(without_number(each), shared)]
        if 0 < len(own) < times and shared not in _folded(own):
            labels = (f"{without_number(own[0])} ({number})" for number in range(1, 2 * times))
            own += [label for label in labels if label not in own][: times - len(own)]
            places = (place for place, name in enumerate(listed) if name.casefold() == shared)
            for place, label in zip(places, sorted(own), strict=True):
                numbered[place] = Typed(label).at(listed[place].where)
    return numbered


def _with_one_spelling(
    results: Results, listed: Collection[str], absent: list[str], findings: Findings
) -> Results:
    """Return the results with one spelling per entrant, after asking about similar names."""
    rounds: dict[str, set[int]] = {name.casefold(): set() for name in results.names}
    for seat in results.seats:
        rounds[seat.name.casefold()].add(seat.round)
    for earlier, later in combinations(results.names, 2):
        own, other = rounds[earlier.casefold()], rounds[later.casefold()]
        pair = _folded((earlier, later))
        if not own or not other or own & other or pair <= _folded(listed) or pair & _folded(absent):
            continue
        stands_in = len(other) == 1 and min(own) < min(other) < max(own)
        if stands_in or are_alike(earlier, later):
            old, new = (earlier, later) if later.casefold() in _folded(listed) else (later, earlier)
            if _ask_if_one(later, earlier, (old, new), results, absent, findings):
                results = results.renamed(old, new)
                rounds[new.casefold()], rounds[old.casefold()] = own | other, set()
    for name in results.names if listed else ():
        own = rounds[name.casefold()]
        is_known = name.casefold() in _folded((*listed, *absent))
        if len(own) == 1 and own != {1} and not is_known:
            advice = Message("correct it, or first add this latecomer to the entrants")
            raise input_error(name.where, no_entrant(name, advice))
    return results


def _with_any_renaming(
    results: Results, newcomer: str, present: Sequence[str], absent: list[str], findings: Findings
) -> Results:
    """Ask whether a newcomer is a missing entrant with a similar name, and rename if so."""
    leavers = (
        name for name in results.names if name.casefold() not in _folded((*present, *absent))
    )
    for leaver in (name for name in leavers if are_alike(name, newcomer)):
        if _ask_if_one(newcomer, leaver, (leaver, newcomer), results, absent, findings):
            return results.renamed(leaver, newcomer)
    return results


def _ask_if_one(
    name: str,
    earlier: str,
    renaming: tuple[str, str],
    results: Results,
    absent: list[str],
    findings: Findings,
) -> bool:
    text = Message(
        "is {name} the same entrant as {other}?", name=quoted(name), other=quoted(earlier)
    )
    answers = [
        renaming_answer(results, *renaming, Message("the same entrant, who keeps their stars")),
        leaver_answer(
            earlier,
            absent,
            results,
            Message("a different entrant: {name} has left", name=quoted(earlier)),
        ),
    ]
    where = name.where if isinstance(name, Typed) else results.file.where
    return findings.ask(where, question(text, answers)) == 0


def _as_entered(
    listed: Sequence[Typed],
    newcomers: Sequence[Typed],
    results: Results,
    absent: list[str],
    findings: Findings,
) -> list[str]:
    """Return the list's names spelled as in the results, such as "Foxes (2)" for a namesake."""
    counts, new_names = Counter(name.casefold() for name in listed), list(newcomers)
    renamed = {each.former_name.casefold(): each.name for each in results.record.entrants}
    entered: dict[str, list[str]] = {}
    present: list[str] = []
    known = results.names
    for name in listed:
        key = name.casefold()
        if key not in entered:
            own = [
                each
                for each in known
                if same(each, name)
                or (same(without_number(each), name) and each.casefold() not in counts)
            ]
            if not own and key in renamed and renamed[key].casefold() not in counts:
                own = [renamed[key]]
            entered[key] = (
                _staying(name, counts[key], own, results, absent, findings) if own else []
            )
        if entered[key]:
            # The list decides on capital letters.
            present.append(name if same(entered[key][0], name) else entered[key][0])
            del entered[key][0]
        elif new_names and same(without_number(new_names[0]), without_number(name)):
            present.append(new_names.pop(0))
        elif key not in _folded((*present, *known, *map(without_number, known))):
            present.append(name)
    return present


def _staying(
    name: Typed,
    count: int,
    namesakes: Sequence[str],
    results: Results,
    absent: list[str],
    findings: Findings,
) -> list[str]:
    """Return which of several entrants with one name are still playing, asking if it is unclear.

    `count` is how often the list has that name.
    """
    if count > len(namesakes):
        message = Message(
            "{name} has played already: give the latecomer another name", name=quoted(name)
        )
        raise input_error(name.where, message)
    if count == len(namesakes):
        return list(namesakes)
    staying = [each for each in namesakes if each not in absent]
    if len(there := [each for each in staying if each in still_there(results)]) == count:
        return there
    while len(staying) > count:
        text = Message(
            "{names} were entered, but the list has only {count} of them. Who has left?",
            names=Listing(list(map(quoted, staying))),
            count=count,
        )
        answers = [
            leaver_answer(each, absent, results, Message("{text}", text=quoted(each)))
            for each in staying
        ]
        absent.append(staying.pop(findings.ask(name.where, question(text, answers))))
    return staying
