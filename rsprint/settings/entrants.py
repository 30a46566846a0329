"""The entrants that the settings give: a number, names, or the names in a file."""

from collections.abc import Sequence

from rsprint.inputs.findings import Findings, quoted
from rsprint.inputs.lists.names import ListWish, read_list
from rsprint.inputs.typed import Typed
from rsprint.messages import Message
from rsprint.settings.model import USUAL_ENTRANTS, NameList, Scores

Entrants = int | tuple[Typed, ...]


def load_entrants(scores: Scores, findings: Findings) -> Entrants:
    """A number stands in for a faulty file, so that other checks can go on."""
    given = scores.entrants
    entrants: Entrants
    if isinstance(given, NameList):
        wish = ListWish(given.file, scores.column or given.column, scores.sheet or given.sheet)
        entrants = read_list(wish, findings) or USUAL_ENTRANTS
    else:
        entrants = given
        for choice in filter(None, (scores.column, scores.sheet)):
            message = Message("{text} has no effect without a file of names", text=quoted(choice))
            findings.note(choice.where, message)
    if not isinstance(entrants, int):
        _note_doubles(entrants, findings)
    return entrants


def _note_doubles(names: Sequence[Typed], findings: Findings) -> None:
    seen: dict[str, Typed] = {}
    for name in filter(None, names):
        if (first := seen.setdefault(name.casefold(), name)) is not name:
            message = Message("{name} is listed twice: both are printed", name=quoted(name))
            if first.where.line:
                message = Message(
                    "{name} is listed twice, first in line {line}: both are printed",
                    name=quoted(name),
                    line=first.where.line,
                )
            findings.note(name.where, message)
