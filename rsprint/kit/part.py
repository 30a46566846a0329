"""How a part of the kit is declared. The front ends know a part by this alone."""

from collections.abc import Iterable, Mapping, Sequence
from importlib import import_module
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from rsprint.kit.uses import Use
from rsprint.messages import ByFrontEnd, Message, and_then, by_front_end

if TYPE_CHECKING:
    from rsprint.draw.scene import Document
    from rsprint.sheets.layout.flow import Draw
    from rsprint.sheets.layout.steps import Handiwork


Stock = Literal["card", "paper", "screen"]
File = tuple[str, bytes]  # the name is relative to the output folder, with / between folders
Data = Mapping[str, list[dict[str, Any]]]  # lists of plain entries, by what they list


class Print(NamedTuple):
    """A document, and how it is printed."""

    document: "Document"
    advice: Message
    true_size: bool  # whether scaling it would spoil it
    stock: Stock = "paper"
    one_sided: bool = False  # its back must stay blank, since it is cut up, glued or hung up
    is_backs: bool = False  # it goes on the sheets of the print before it
    has_ruler: bool = True  # to check a true size by
    needs_both_sides: bool = False  # it is useless if each page takes a sheet of its own


class Output(NamedTuple):
    prints: Sequence[Print] = ()
    machine_files: Iterable[File] = ()  # written as they are, whatever formats the pages have
    data: Data = MappingProxyType({})
    # The files that are meant to be edited, and whether each holds typed things already.
    typed_into: Mapping[str, bool] = MappingProxyType({})
    steps: "Sequence[Handiwork]" = ()  # what to do with the printed sheets, for start-here.pdf
    materials: Sequence[str] = ()  # what a machine needs, likewise
    answers: "Sequence[Draw]" = ()  # each draws one in a box, for a teacher's page
    took: Mapping[str, object] = MappingProxyType({})  # by key: values that no default tells


class Part(NamedTuple):
    """A part of the kit. Its code is the module of its name in `kit.parts`, loaded on first use.

    That has `read(project)`, and `lay_out(project, what_was_read)`. All parts read before any is
    laid out, so that every fault is reported at once.
    """

    name: str
    about: Message
    settings: Sequence[Use]  # beside those of every page
    asks_first: Sequence[str] = ()  # the keys that a job starts with; without them, the options
    in_kit: Literal["always", "if it fits", "no"] = "no"
    about_data: Message | None = None  # for --json, if it has data

    @property
    def module(self) -> Any:
        return import_module(f"rsprint.kit.parts.{self.name}")


# Advice for printing that several parts give.
PAPER = by_front_end(Message("paper"), Message("paper, one side or both"))
PAPER_ONE_SIDE = Message("paper, one side")
CARD_ONE_SIDE = Message("card, one side")
PAPER_BOTH_SIDES = {
    "long": Message("paper, both sides, flip on the long edge"),
    "short": Message("paper, both sides, flip on the short edge"),
}
CARD_BOTH_SIDES = {
    "long": Message("card, both sides, flip on the long edge"),
    "short": Message("card, both sides, flip on the short edge"),
}


def turned_by_hand(fronts: Message, backs_file: str) -> Message:
    backs = ByFrontEnd(backs_file, Message("the backs"))
    return and_then(fronts, Message("then turn the sheets and print {backs}", backs=backs))
