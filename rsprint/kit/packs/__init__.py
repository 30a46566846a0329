"""Declares the packs: which parts go into each, and with which defaults."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import Literal, NamedTuple

from rsprint import limits
from rsprint.inputs.findings import Findings, known_choices
from rsprint.kit import conditions
from rsprint.kit.uses import Use, in_file, options
from rsprint.messages import Message
from rsprint.settings.describe import describe
from rsprint.settings.model import ENTRANTS_KEY, LIST_CHOICE_KEYS

_PUPILS = 24
_NONE: Mapping[str, object] = MappingProxyType({})
# A pack is for scissors and card: no files for a machine, no PNG pages, and no glued pad.
_BY_HAND: Mapping[str, object] = dict.fromkeys(
    (
        *("tiles.cutter", "tiles.cut", "tiles.kerf", "tiles.sheet", "box.cut"),
        *("models.bed", "models.thickness", "models.slicer", "dpi"),
        *("scores.cover", "scores.sides"),
    )
)


class Item(NamedTuple):
    """One part in a pack, with the details of how the pack prints it."""

    part: str
    print_job: str = ""  # without one, its documents go to "card" or "paper", by their stock
    leaves_out: str = ""  # the names of documents to omit, with spaces between them
    only: Sequence[str] | None = None  # the part's settings that the user may give, if not all
    on_card: bool = False
    both_sides: bool = False  # though the part prints it on one
    title: str = ""  # the key of a printed word that replaces the document's title in the guide
    step: str = ""  # the key of a printed word that replaces the text of the part's step
    copies: Literal["one", "for groups"] = "one"
    in_later_terms: bool = True  # or else the class has it from its first term
    keeps_apart: str = ""  # the name of a document that stays a file of its own


class Pack(NamedTuple):
    """The declaration of a pack: its parts, its settings and its defaults."""

    name: str
    about: Message
    items: Sequence[Item]
    settings: Sequence[Use]  # its options, and what its parts do not declare
    asks_first: Sequence[str]  # the keys that a job starts with
    defaults: Mapping[str, object] = _NONE  # values for the keys that the user has not given
    fixed: Mapping[str, object] = _BY_HAND  # values that the user cannot change; None is default
    weekly: Sequence[str] = ()  # the parts on a pupil's weekly sheet
    # Further defaults for a printer that prints on one side only.
    one_sided_defaults: Mapping[str, object] = _NONE
    large_print_defaults: Mapping[str, object] = _NONE
    pictured_by: str = "tiles"  # the part whose first page stands for it in the studio


_EVERY_PACK = [
    *options("title", help=Message("The title of the present, the class or the tournament.")),
    *options("tiles.backs"),
    # The print jobs decide how the sheets are turned, for all parts.
    *options("back_order", when=conditions.anything_is_turned_by_hand),
    *in_file("book.duplex"),
]
_FOR_PLAYERS = [
    *_EVERY_PACK,
    *options("players", "dedication", "picture"),
    *options("picture_crop", when=conditions.has_picture),
]
_FOR_A_LIST = [
    *_EVERY_PACK,
    *options(
        ENTRANTS_KEY,
        help=Message(
            "The pupils or players: a file of names, the names themselves, or their number. "
            "At most {most}. Default: {pupils} for a class, and {players} for a club.",
            most=limits.ENTRANTS,
            pupils=_PUPILS,
            players=describe(ENTRANTS_KEY).default,
        ),
        with_facts=False,
    ),
    *options(*LIST_CHOICE_KEYS),
]

_PACKS = (
    Pack(
        "game",
        Message("the whole game, with its puzzles and its box"),
        [
            Item("tiles"),
            Item("box"),
            Item("rules"),
            Item("starter", both_sides=True),
            Item("tangram"),
            Item("scores"),
        ],
        [*_FOR_PLAYERS, *in_file("scores.binding_edge", when=conditions.pad_has_binding)],
        asks_first=("players", "theme", "title", "type_size", "tiles.side", "tiles.backs"),
        defaults={
            "tangram.hints": "rising",
            "scores.size": "half",
            "scores.sides": 2,
            "scores.copies": 4,
        },
        one_sided_defaults={"scores.sides": 1, "scores.copies": 8},
        large_print_defaults={"scores.size": "full"},
    ),
    Pack(
        "present",
        Message("named tiles, a stapled book and a pad, in a case"),
        [
            Item("tiles"),
            Item("box"),
            Item("book", leaves_out="book-guide"),
            Item("rules"),
            Item("starter", both_sides=True),
            Item("scores"),
        ],
        _FOR_PLAYERS,
        asks_first=("players", "picture", "picture_crop", "title", "dedication", "theme"),
        defaults={
            "tiles.names": True,
            "book.size": "quarter",
            "book.first_puzzles": False,
            "box.style": "case",
            "scores.size": "quarter",
            "scores.copies": 8,
        },
        one_sided_defaults={"book.duplex": "manual"},
        large_print_defaults={"scores.size": "full"},
        pictured_by="book",
    ),
    Pack(
        "class",
        Message("tiles for each pupil, a sheet a week, and the teacher's pages"),
        [
            Item("tiles", "tiles", in_later_terms=False),
            Item(
                "starter",
                "first-puzzles",
                "starter-solutions",
                on_card=True,
                step="step_first_puzzles",
                copies="for groups",
                in_later_terms=False,
            ),
            Item("rules", "teacher"),
            Item("starter", "teacher", "starter", step="step_first_puzzles", in_later_terms=False),
            Item(
                "scores",
                "teacher",
                title="progress_sheet",
                only=("scores.title", "scores.logo", "scores.rows"),
            ),
        ],
        [
            *_FOR_A_LIST,
            *options("pack.weeks", "pack.first_week", "pack.age"),
            *in_file("tangram.seed", when=conditions.course_may_generate_figures),
            *in_file("players", when=conditions.sets_are_for_players),
        ],
        asks_first=(ENTRANTS_KEY, "pack.age", "pack.weeks", "pack.first_week", "title", "theme"),
        defaults={
            "scores.entrants": _PUPILS,
            "tiles.owners": True,
            "starter.step": "silhouette",  # the same pictures come as puzzles on the weekly sheets
            "tangram.count": 4,
            "tangram.per_page": 4,
            "tangram.name_line": True,
            "worksheets.count": 4,
            "worksheets.mixed": True,
            "worksheets.instructions": False,
        },
        fixed={
            **_BY_HAND,
            "scores.template": "progress",
            "tangram.week": 1,
            "tangram.cover": False,
            "tangram.solutions": "one",
            **dict.fromkeys(("tangram.word", "tangram.mats", "tangram.steps")),
            **dict.fromkeys(("dedication", "picture", "worksheets.week", "worksheets.tasks")),
        },
        weekly=("tangram", "worksheets"),
        one_sided_defaults={"book.duplex": "manual"},
        pictured_by="worksheets",
    ),
    Pack(
        "club",
        Message("a tournament's papers, with its sets and a rule card for each table"),
        [
            Item("tiles"),
            Item("rules", leaves_out="rules"),
            Item("tournament", keeps_apart="tournament-changes"),
        ],
        [
            *_FOR_A_LIST,
            *options("tournament.rounds", "tournament.table_size", "tournament.seed"),
            *options("tournament.results"),
        ],
        asks_first=(
            ENTRANTS_KEY,
            "tournament.rounds",
            "tournament.table_size",
            "tournament.results",
            "title",
        ),
        defaults={"tournament.certificates": "winners"},
        pictured_by="tournament",
    ),
)
PACKS = {pack.name: pack for pack in _PACKS}


def known_pack(name: str) -> str:
    """Return the pack that the user has named. Raises InputError if there is no such pack."""
    packs = known_choices([name], PACKS, Message("pack"), findings := Findings())
    findings.stop_if_faulty()
    return packs[0]
