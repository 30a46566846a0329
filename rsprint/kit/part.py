"""How a part of the kit is declared. The front ends know a part by this alone."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, Generic, Literal, NamedTuple, TypeVar

from rsprint.messages import Message

if TYPE_CHECKING:
    from rsprint.draw.scene import Document
    from rsprint.kit.project import Project

T = TypeVar("T")

File = tuple[str, bytes]  # the name is relative to the output folder, with / between folders
Data = Mapping[str, list[dict[str, Any]]]  # lists of plain entries, by what they list


class Print(NamedTuple):
    """A document, and how it is printed."""

    document: "Document"
    advice: Message
    true_size: bool  # whether scaling it would spoil it


class Output(NamedTuple):
    prints: Sequence[Print] = ()
    machine_files: Iterable[File] = ()  # written as they are, whatever formats the pages have
    data: Data = MappingProxyType({})


class Part(NamedTuple, Generic[T]):
    """`read` runs for all parts before any `lay_out`, so that every fault is reported at once.

    Both import what they need themselves: a run pays only for the parts that it makes.
    """

    name: str
    about: Message
    options: tuple[str, ...]  # the settings that its command offers
    read: Callable[["Project"], T]
    lay_out: Callable[["Project", T], Output]
    in_kit: Literal["always", "if it fits", "no"]
    about_data: Message | None = None  # for --json, if it has data
    own_help: Mapping[str, Message] = MappingProxyType({})  # where a setting's is not true here


# The settings that choose the figures, for the parts that print or list them.
FIGURE_OPTIONS = tuple(
    f"tangram.{name}"
    for name in ("figures", "grade", "kind", "tiles", "generate", "seed", "week", "word", "order")
)
