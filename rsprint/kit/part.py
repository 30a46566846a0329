"""The types with which a part of the kit is declared, and in which it returns its output."""

from collections.abc import Iterable, Mapping, Sequence
from importlib import import_module
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from rsprint.kit.uses import Use
from rsprint.messages import ByFrontEnd, Message, and_then, by_front_end

if TYPE_CHECKING:
    from rsprint.draw.scene import Document
    from rsprint.sheets.layout.flow import Draw
    from rsprint.sheets.layout.steps import AssemblyStep


Stock = Literal["card", "paper", "screen"]
File = tuple[str, bytes]  # the name is relative to the output folder, with / between folders
Data = Mapping[str, list[dict[str, Any]]]  # lists of plain entries, by what they list


class Print(NamedTuple):
    """A laid-out document, with the paper and printer settings that it needs."""

    document: "Document"
    advice: Message
    true_size: bool  # whether scaling it would spoil it
    stock: Stock = "paper"
    one_sided: bool = False  # its back must stay blank, since it is cut up, glued or hung up
    is_backs: bool = False  # it goes on the sheets of the print before it
    has_ruler: bool = True  # whether it has a ruler for checking the size
    needs_both_sides: bool = False  # it is useless if each page takes a sheet of its own


class Output(NamedTuple):
    prints: Sequence[Print] = ()
    machine_files: Iterable[File] = ()  # written as they are, whatever formats the pages have
    data: Data = MappingProxyType({})
    # The files that the user is meant to edit, and whether each already holds the user's entries.
    typed_into: Mapping[str, bool] = MappingProxyType({})
    steps: "Sequence[AssemblyStep]" = ()  # what to do with the printed sheets, for start-here.pdf
    materials: Sequence[str] = ()  # what a machine needs, likewise
    answers: "Sequence[Draw]" = ()  # functions that each draw one answer, for a teacher's page
    # the values that the part worked out for unset settings
    values_in_force: Mapping[str, object] = MappingProxyType({})


class Part(NamedTuple):
    """The declaration of a part of the kit, such as the tiles: its name, help and settings.

    Its code is the module of that name in `kit.parts`, which has `read(project)` and
    `lay_out(project, what_was_read)`. All parts read before any is laid out, so that every error is
    reported at once.
    """

    name: str
    about: Message
    settings: Sequence[Use]  # besides those that every page uses
    asks_first: Sequence[str] = ()  # the keys that a new job asks for; by default its options
    in_kit: Literal["always", "if it fits", "no"] = "no"
    about_data: Message | None = None  # for --json, if it has data
    has_large_print: bool = True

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
