"""Which settings would change a part or a pack, while the other settings stay as they are."""

from collections.abc import Iterator
from functools import lru_cache

from rsprint.kit.cutters import CUTTERS
from rsprint.kit.packs import BY_HAND, LIST_KEYS, Pack
from rsprint.kit.part import is_among
from rsprint.kit.parts import PARTS
from rsprint.kit.puzzles.entries import has_first_puzzles
from rsprint.pencil.task import KINDS
from rsprint.settings.describe import keys_of
from rsprint.settings.files.template import TemplateFile
from rsprint.settings.load import changed
from rsprint.settings.model import Settings

_EVERY_PAGE = "language paper margin theme palette font bold_font fallback_fonts"


def keys_for_part(name: str, settings: Settings, pad: TemplateFile | None) -> list[str]:
    """`pad` is the score sheet's template, if that can be read."""
    part = PARTS[name]
    used = _keys_in(" ".join([_EVERY_PAGE, *part.options, part.uses]))
    idle = _keys_in(" ".join(_idle(name, settings, pad)))
    return [key for key in used if key not in idle]


def keys_for_pack(pack: Pack, settings: Settings, pad: TemplateFile | None) -> list[str]:
    """The settings hold the pack's defaults."""
    settings = changed(settings, {**BY_HAND, **({"tangram.week": 1} if pack.weekly else {})})
    parts = [*(item.part for item in pack.items), *pack.weekly]
    used = {key for part in parts for key in keys_for_part(part, settings, pad)}
    # The print jobs decide how the sheets are turned, for all parts.
    used = used - {"back_order"} | {"book.duplex"}
    if "manual" in (settings.tiles.backs, settings.book.duplex):
        used.add("back_order")
    if pack.weekly:
        used |= {"pack.weeks", "pack.age", "title", *LIST_KEYS.split()}
        if settings.tiles.owners:
            used.discard("players")
    return [key for key in keys_of() if key in used and pack.has_use_for(key)]


@lru_cache(maxsize=256)
def _keys_in(listed: str) -> list[str]:
    return [key for key in keys_of() if is_among(key, listed)]


def _idle(part: str, settings: Settings, pad: TemplateFile | None) -> Iterator[str]:
    """Keys and sections that wait for another setting."""
    tangram = settings.tangram
    is_series = tangram.week or (part == "scores" and settings.scores.weeks > 1)
    if not tangram.generate:
        yield "tangram.seed"
    if tangram.generate or not is_series:
        yield "tangram.count"
    match part:
        case "tiles":
            yield from _idle_for_tiles(settings)
        case "scores":
            yield from _idle_for_pad(settings, pad)
        case "tangram" if not tangram.mats:
            yield "tiles.side"
        case "book":
            if settings.book.duplex != "manual":
                yield "back_order"
            if not has_first_puzzles(settings, tangram):
                yield "starter" if tangram.mats else "starter tiles.side"
        case "worksheets":
            if settings.worksheets.tasks:
                yield "worksheets.kind worksheets.count worksheets.seed worksheets.grade"
            if settings.worksheets.tasks or "dots" not in (settings.worksheets.kind or KINDS):
                yield "worksheets.tiles"
        case "triangles":
            yield "theme bold_font"

        case "standings":
            yield "scores.entrants"  # they only check the names
    if part == "tangram" and not tangram.cover:
        yield "title dedication picture"


def _idle_for_tiles(settings: Settings) -> Iterator[str]:
    tiles, cutter = settings.tiles, CUTTERS[settings.tiles.cutter]
    has_back_pages = tiles.backs not in ("fold", "none")
    has_own_sheets = cutter.engraves or (cutter.finds_print and not cutter.marks)
    waits = {
        "tiles.kerf tiles.sheet": not cutter.engraves,
        "theme tiles.backs": cutter.engraves,
        "tiles.layout": cutter.leaves_gaps,
        "tiles.corner_radius": not cutter.leaves_gaps and tiles.layout != "spaced",
        "tiles.cut": cutter.finds_print,
        "tiles.back_offset": cutter.engraves or not has_back_pages,
        "tiles.orientation": has_own_sheets,
        "back_order": tiles.backs != "manual" or cutter.engraves,
        "tiles.names": tiles.owners or tiles.backs == "none" or has_own_sheets,
        LIST_KEYS: not tiles.owners,
    }
    return (keys for keys, is_idle in waits.items() if is_idle)


def _idle_for_pad(settings: Settings, pad: TemplateFile | None) -> Iterator[str]:
    scores = settings.scores
    if not scores.binding:
        yield "scores.binding_edge"
    if pad is None:
        return
    repeats = [pad.rows, *(column.repeat for column in pad.columns)]
    if "players" not in repeats:
        yield "players"
    if "entrants" not in repeats and not scores.each:
        yield LIST_KEYS
    if "puzzles" not in repeats:
        yield "tangram scores.weeks"
