"""Loads a class's or tournament's entrants, given as a number, as names, or as a file."""

from collections import Counter
from collections.abc import Container, Sequence
from itertools import count

from rsprint.inputs.findings import Findings, quoted
from rsprint.inputs.questions import Answer, question, setting_answer
from rsprint.inputs.typed import Typed
from rsprint.messages import Listing, Message
from rsprint.settings.model import USUAL_ENTRANTS, NameList, Scores
from rsprint.settings.values import row_spans

Entrants = int | tuple[Typed, ...]


def load_entrants(scores: Scores, findings: Findings) -> Entrants:
    """Return the entrants who are not absent, as names or as a number.

    An invalid list gives a number, so that the other checks can go on.
    """
    earlier = len(findings.problems)
    listed = everyone_listed(scores, findings)
    if not scores.absent or len(findings.problems) > earlier:
        return listed
    if isinstance(listed, int):
        message = Message("{text} has no effect without names", text=quoted(scores.absent[0]))
        findings.note(scores.absent[0].where, message)
        return listed
    with findings.collecting():
        absent = absent_among(listed, scores.absent, findings)
        if present := tuple(name for name in listed if name not in absent):
            return present
        message = Message("everyone on the list is left out: let one take part at least")
        findings.fault(listed[0].where._replace(line=None, entry=None), message)
    return listed


def everyone_listed(scores: Scores, findings: Findings) -> Entrants:
    """Return everyone on the list, with a number after each name that several share."""
    listed = as_listed(scores, findings)
    return listed if isinstance(listed, int) else told_apart(listed, findings)


def as_listed(scores: Scores, findings: Findings) -> Entrants:
    """Return the entrants' names exactly as listed, or their number if there are no names."""
    given = scores.entrants
    if isinstance(given, NameList):
        from rsprint.inputs.lists.choosing import ListRequest
        from rsprint.inputs.lists.names import read_list

        rows = [span for text in scores.list_rows for span in row_spans(text)]
        request = ListRequest(
            given.file, scores.column or given.column, scores.sheet or given.sheet, rows
        )
        return read_list(request, findings) or USUAL_ENTRANTS
    for choice in filter(None, (scores.column, scores.sheet, *scores.list_rows[:1])):
        message = Message("{text} has no effect without a file of names", text=quoted(choice))
        findings.note(choice.where, message)
    if isinstance(given, int):
        return given
    if given[0].where.origin == "option":
        from rsprint.inputs.lists.names import names_in_text

        given = names_in_text(",".join(given), given[0].where, findings)
    return given or USUAL_ENTRANTS


def told_apart(names: Sequence[Typed], findings: Findings) -> tuple[Typed, ...]:
    """Return the names with (1), (2) and so on appended to any that occur more than once."""
    counts = Counter(name.casefold() for name in names if name)
    taken, numbered = set(counts), list(names)
    for shared in (name for name, times in counts.items() if times > 1):
        places = [place for place, name in enumerate(names) if name.casefold() == shared]
        free = (number for number in count(1) if f"{shared} ({number})" not in taken)
        for place, number in zip(places, free, strict=False):
            numbered[place] = Typed(f"{names[place]} ({number})").at(names[place].where)
        message = Message(
            "{name} is listed {count} times, and printed as {names}: "
            "if they are one, remove the others",
            name=quoted(names[places[0]]),
            count=len(places),
            names=Listing([quoted(numbered[place]) for place in places], 4),
        )
        findings.note(names[places[1]].where, message)
    return tuple(numbered)


def absent_among(names: Sequence[str], absent: Sequence[Typed], findings: Findings) -> list[str]:
    """Return the entrants who are marked absent, and ask the user about any unknown name."""
    spelled = {name.casefold(): name for name in names}
    typed, found = rejoined(absent, spelled), []
    for name in typed:
        if name.casefold() in spelled:
            found.append(spelled[name.casefold()])
        else:
            found += _meant_by(name, typed, names, findings)
    return found


def rejoined(typed: Sequence[Typed], spelled: Container[str]) -> list[Typed]:
    """Return the names, rejoining any that an option split at a comma, such as "Foxes, Red"."""
    joined: list[Typed] = []
    for name in typed:
        if joined and (whole := f"{joined[-1]}, {name}").casefold() in spelled:
            joined[-1] = Typed(whole).at(name.where)
        else:
            joined.append(name)
    return joined


def _meant_by(
    name: Typed, absent: Sequence[Typed], names: Sequence[str], findings: Findings
) -> list[str]:
    from rsprint.inputs.lists.alike import are_alike

    others = [str(each) for each in absent if each is not name]
    candidates = [each for each in names if are_alike(each, name)]
    text = Message("no single entrant is called {name}. Who is absent?", name=quoted(name))
    answers = [
        setting_answer(quoted(each), "scores.absent", [*others, each], name.where)
        for each in candidates or names
    ]
    how = Message("remove {name}", name=quoted(name))
    answers.append(Answer(Message("none of these"), how, {"scores.absent": others}))
    answer = findings.ask(name.where, question(text, answers))
    return list(candidates or names)[answer : answer + 1]
