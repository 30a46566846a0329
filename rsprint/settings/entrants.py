"""The entrants that the settings give: a number, names, or the names in a file."""

from collections import Counter
from collections.abc import Sequence
from itertools import count

from rsprint.inputs.findings import Findings, quoted
from rsprint.inputs.typed import Typed
from rsprint.messages import Listing, Message
from rsprint.settings.model import USUAL_ENTRANTS, NameList, Scores

Entrants = int | tuple[Typed, ...]


def load_entrants(scores: Scores, findings: Findings) -> Entrants:
    """Those who take part. A number stands in for a faulty file, so that other checks can go on."""
    earlier = len(findings.problems)
    listed = everyone_listed(scores, findings)
    if not scores.absent or len(findings.problems) > earlier:
        return listed
    names = () if isinstance(listed, int) else listed
    known, absent = set(map(str.casefold, names)), set(map(str.casefold, scores.absent))
    for name in (name for name in scores.absent if name.casefold() not in known):
        message = Message("{name} is not on the list, and so is not left out", name=quoted(name))
        findings.note(name.where, message)
    present = tuple(name for name in names if name.casefold() not in absent)
    if names and not present:
        message = Message("everyone on the list is left out: let one take part at least")
        findings.fault(names[0].where._replace(line=None, entry=None), message)
    return present or listed


def everyone_listed(scores: Scores, findings: Findings) -> Entrants:
    given = scores.entrants
    if isinstance(given, NameList):
        from rsprint.inputs.lists.choosing import ListWish
        from rsprint.inputs.lists.names import read_list

        wish = ListWish(given.file, scores.column or given.column, scores.sheet or given.sheet)
        return _told_apart(read_list(wish, findings), findings) or USUAL_ENTRANTS
    for choice in filter(None, (scores.column, scores.sheet)):
        message = Message("{text} has no effect without a file of names", text=quoted(choice))
        findings.note(choice.where, message)
    if isinstance(given, int):
        return given
    if given[0].where.origin == "option":
        from rsprint.inputs.lists.names import names_in_text

        given = names_in_text(",".join(given), given[0].where, findings)
    return _told_apart(given, findings) or USUAL_ENTRANTS


def _told_apart(names: Sequence[Typed], findings: Findings) -> tuple[Typed, ...]:
    """Numbers those who share a name, in the order of the list."""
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
