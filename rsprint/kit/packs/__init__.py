"""The packs: which parts make a whole job, and with which defaults. A new one is an entry below."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import Literal, NamedTuple

from rsprint.kit.part import is_among
from rsprint.messages import Message

_NONE: Mapping[str, object] = MappingProxyType({})


class Item(NamedTuple):
    """A part in a pack."""

    part: str
    job: str = ""  # without one, its documents go to "card" or "paper", by their stock
    leaves_out: str = ""  # the names of documents
    fixed: Mapping[str, object] = _NONE  # settings that make it what it is
    on_card: bool = False
    both_sides: bool = False  # though the part prints it on one
    copies: Literal["one", "for groups"] = "one"


class Pack(NamedTuple):
    name: str
    about: Message
    items: Sequence[Item]
    uses: str  # the keys and sections that have an effect, beside those that every pack has
    defaults: Mapping[str, object] = _NONE
    weekly: Sequence[str] = ()  # the parts on a pupil's sheet

    def has_use_for(self, key: str) -> bool:
        return is_among(key, f"{_EVERY_PACK_USES} {self.uses}")


_EVERY_PACK_USES = (
    "format language paper margin back_order theme palette font bold_font fallback_fonts title "
    "players tiles.side tiles.layout tiles.corner_radius tiles.sets tiles.backs tiles.back_offset "
    "tiles.orientation tiles.names tiles.owners book.duplex rules"
)
# A pack is for scissors, and has no files for a machine.
BY_HAND = MappingProxyType({"tiles.cutter": "none", "tiles.cut": None, "box.cut": None})
LIST_KEYS = "scores.entrants scores.column scores.sheet scores.absent"
# What is left in the settings from a pad must not multiply a class's chart.
_CHART = {"scores.template": "progress"} | dict.fromkeys(
    f"scores.{key}" for key in ("copies", "each", "size", "numbered", "binding", "plain")
)

_PACKS = (
    Pack(
        "game",
        Message("the whole game, with its puzzles and its box"),
        [Item(part) for part in ("tiles", "box", "rules", "starter", "tangram", "scores")],
        "dedication picture starter tangram scores box.style box.thickness",
        {"tangram.hints": "rising", "scores.copies": 2},
    ),
    Pack(
        "present",
        Message("named tiles, a stapled book and a pad, in a case"),
        [
            Item("tiles"),
            Item("box"),
            Item("book", leaves_out="book-guide"),
            Item("rules"),
            Item("starter", leaves_out="starter-solutions", both_sides=True),
            Item("scores"),
        ],
        "dedication picture starter tangram scores book box.style box.thickness",
        {
            "tiles.names": True,
            "book.size": "quarter",
            "book.first_puzzles": True,
            "box.style": "case",
            "scores.size": "quarter",
            "scores.copies": 8,
        },
    ),
    Pack(
        "class",
        Message("tiles for each pupil, a sheet a week, and the teacher's pages"),
        [
            Item("tiles", "tiles"),
            Item(
                "starter", "first-puzzles", "starter-solutions", on_card=True, copies="for groups"
            ),
            Item("rules", "teacher"),
            Item("starter", "teacher", "starter"),
            Item("scores", "teacher", fixed=_CHART),
        ],
        f"pack starter {LIST_KEYS} scores.title scores.logo scores.rows tangram.figures "
        "tangram.grade tangram.kind tangram.tiles tangram.generate tangram.seed tangram.count "
        "tangram.title tangram.order tangram.per_page tangram.hints tangram.name_line "
        "worksheets.kind worksheets.count worksheets.seed worksheets.grade worksheets.tiles "
        "worksheets.title worksheets.mixed worksheets.instructions",
        {
            "scores.entrants": 24,
            "tiles.owners": True,
            "tangram.count": 4,
            "tangram.per_page": 4,
            "tangram.name_line": True,
            "worksheets.count": 4,
            "worksheets.mixed": True,
            "worksheets.instructions": False,
        },
        weekly=("tangram", "worksheets"),
    ),
    Pack(
        "club",
        Message("a tournament's papers, with its sets and a rule card for each table"),
        [
            Item("tiles"),
            Item("rules", leaves_out="rules"),
            Item("tournament", leaves_out="tournament-changes"),
        ],
        f"tournament {LIST_KEYS}",
        {"tournament.certificates": "winners"},
    ),
)
PACKS = {pack.name: pack for pack in _PACKS}


def pack_named(parts: Sequence[str]) -> str | None:
    """What these parts call a pack, as in "pack game" or just "game". None if they name none."""
    names = " ".join(parts).lower().replace("pack-", "pack ").split()
    if "pack" not in names and PACKS.keys().isdisjoint(names):
        return None
    return " ".join(name for name in names if name != "pack") or "game"
