"""Reads settings from files and options, and turns them into the frozen model."""

import math
import os
from collections.abc import Iterable, Mapping
from operator import attrgetter
from pathlib import Path
from typing import NamedTuple, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from rsprint import limits
from rsprint.errors import Origin, Where
from rsprint.inputs.findings import Findings
from rsprint.inputs.typed import key_form
from rsprint.inputs.yaml.reader import read_tree
from rsprint.inputs.yaml.tree import (
    Node,
    Scalar,
    TableNode,
    belonging_to,
    child_of,
    key_name,
    tree_of,
)
from rsprint.messages import Message, Setting, concerning
from rsprint.settings.binding.binder import Bound, bind
from rsprint.settings.binding.field_types import FieldType, fields_of, keys_taken_by, type_of
from rsprint.settings.conversion import converted_settings
from rsprint.settings.jobs import SHARED_FILE
from rsprint.settings.model import BackOffset, Settings

NO_SETTINGS = TableNode((), Where())
_LEAST_PRINTABLE = 80
_Model = TypeVar("_Model", bound=Struct)


class Override(NamedTuple):
    key: str  # as in `tiles.side`; empty for a whole mapping of settings
    value: object
    source: str  # what a message calls it
    origin: Origin = "call"


def changed(
    settings: Settings, values: Mapping[str, object], origin: Origin = "default"
) -> Settings:
    """Return a copy of the settings with the given keys changed.

    Values are written as in a file, and None restores the default. A file of the user's
    never replaces a name whose origin is "default".
    """
    given = {key: value for key, value in values.items() if value is not None}
    overrides = [Override(key, value, "", origin) for key, value in given.items()]
    read = bind_settings(with_overrides(NO_SETTINGS, overrides), Findings()).value
    for key in values:
        settings = _with(settings, key.split("."), attrgetter(key)(read))
    return settings


def _with(model: _Model, path: list[str], value: object) -> _Model:
    name, *below = path
    return replace(model, **{name: _with(getattr(model, name), below, value) if below else value})


def settings_from(overrides: Iterable[Override], findings: Findings) -> Bound[Settings]:
    """Return the settings that these overrides give, without any file."""
    bound = bind_settings(with_overrides(NO_SETTINGS, overrides), findings)
    check_together(*bound, findings)
    return bound


def read_settings_file(path: Path, findings: Findings) -> Node:
    """Read a settings file and return its tree in the current format, or an empty one on error."""
    tree = read_tree(Path(os.path.expanduser(path)), keys_taken_by(Settings), Where(), findings)
    return NO_SETTINGS if tree is None else converted_settings(tree)


def read_shared_file(folder: Path, findings: Findings) -> Node:
    """Return the tree of the folder's rsprint.yaml, which is empty if there is none."""
    if findings.files.exists(folder / SHARED_FILE):
        return read_settings_file(folder / SHARED_FILE, findings)
    for slip in (folder / "rsprint.yml", folder / "rsprint.yaml.txt"):
        if findings.files.exists(slip):
            message = Message("not read: rename it to {name}", name=SHARED_FILE)
            findings.note(Where(str(slip)), message)
    return NO_SETTINGS


def with_overrides(tree: Node, overrides: Iterable[Override]) -> Node:
    """Return the tree with the values of options or arguments in place of its own."""
    for key, value, source, origin in overrides:
        for name in reversed(key.split(".") if key else []):
            value = {name: value}
        tree = _merged(tree, tree_of(value, Where(source, origin=origin)))
    return tree


def with_fallback(tree: Node, fallback: Node) -> Node:
    """Return the tree with its missing keys filled in from the fallback tree."""
    is_empty = isinstance(tree, Scalar) and not tree.text
    if is_empty and isinstance(fallback, TableNode):
        return fallback
    if not isinstance(tree, TableNode) or (isinstance(fallback, Scalar) and not fallback.text):
        return tree
    if not isinstance(fallback, TableNode):
        return fallback  # an invalid value, which must still be reported
    pairs = []
    for key, value in tree.pairs:
        other = child_of(fallback, key_name(key))
        pairs.append((key, value if other is None else with_fallback(value, other)))
    own = {key_name(key) for key, _ in tree.pairs}
    pairs += [(key, value) for key, value in fallback.pairs if key_name(key) not in own]
    return tree._replace(pairs=tuple(pairs))


def bind_settings(tree: Node, findings: Findings) -> Bound[Settings]:
    """Convert a tree into settings, recording each invalid value and using its default."""
    bound = bind(Settings, _with_settings(tree, type_of(Settings)), findings)
    return bound or Bound(Settings(), {})


def _merged(base: Node, extra: Node) -> Node:
    if not isinstance(extra, TableNode) or (isinstance(base, Scalar) and not base.text):
        return extra
    if not isinstance(base, TableNode):
        return base  # a fault in the file, which an option must not hide
    pairs = list(base.pairs)
    for key, value in extra.pairs:
        for i, (old_key, old) in enumerate(pairs):
            if key_form(old_key.text) == key_form(key.text):
                pairs[i] = old_key, _merged(old, value)
                break
        else:
            pairs.append((key, value))
    return base._replace(pairs=tuple(pairs))


def _with_settings(node: Node, declared: FieldType, key: str = "") -> Node:
    """Return the tree with each node's location labelled with the setting that it belongs to."""
    if declared.kind != "model" or not isinstance(node, TableNode):
        return belonging_to(node, key)
    fields, pairs = fields_of(declared.base), []
    for name, child in node.pairs:
        if (known := key_name(name)) in fields:
            child = _with_settings(child, fields[known].declared, f"{key}.{known}".lstrip("."))
        pairs.append((name, child))
    return node._replace(pairs=tuple(pairs))


def check_together(settings: Settings, places: dict[str, Where], findings: Findings) -> None:
    """Record errors and notes for combinations of settings that conflict or have no effect."""
    tiles, tangram, paper = settings.tiles, settings.tangram, settings.paper
    across, down = settings.margin.on_page(paper.width, paper.height)
    if min(paper.width - 2 * across, paper.height - 2 * down) < _LEAST_PRINTABLE:
        message = Message(
            "{paper} less its margins is under {least} mm wide: "
            "take larger paper or a smaller margin",
            paper=paper.name,
            least=_LEAST_PRINTABLE,
        )
        findings.fault(places.get("margin") or places["paper"], message)
    if tiles.corner_radius > (roundest := tiles.side / limits.SIDE_PER_RADIUS):
        most = math.floor(roundest * 1000) / 1000
        message = Message("would cut into the dots: write {most}mm or less", most=most)
        findings.fault(
            places["tiles.corner_radius"], concerning(Setting("tiles.corner_radius"), message)
        )
    if "players" in places and settings.set_count < len(settings.player_list):
        message = Message("there are fewer sets than players")
        findings.note(places["tiles.sets"], concerning(Setting("tiles.sets"), message))
    lacking: dict[str, object] = {}
    if tiles.backs in ("fold", "none") and tiles.back_offset != BackOffset():
        lacking["tiles.back_offset"] = Message("backs on a page of their own")
    if settings.back_order != "same" and "manual" not in (tiles.backs, settings.book.duplex):
        lacking["back_order"] = Message("sheets that are turned by hand")
    if not (tangram.generate or tangram.week):
        lacking["tangram.seed"] = Setting("tangram.generate")
    if tangram.generate and "tangram.count" in places:
        message = Message(
            "{setting} says how many new figures a week has", setting=Setting("tangram.generate")
        )
        findings.note(places["tangram.count"], concerning(Setting("tangram.count"), message))
    elif not tangram.week and settings.scores.weeks == 1:
        lacking["tangram.count"] = Setting("tangram.week")
    if not (settings.scores.binding or settings.scores.cover or settings.scores.sides > 1):
        lacking["scores.binding_edge"] = Setting("scores.binding")
    note_ineffective(lacking, places, findings)


def check_players_have_tiles(
    settings: Settings, places: Mapping[str, Where], findings: Findings
) -> None:
    """Record an error if there are more players than the game has sets of tiles."""
    if len(settings.pad_players) > limits.PLAYERS:
        message = Message(
            "{count} are more than this game's limit of {most}. For a class, give {entrants}; "
            "for another game's pad, {plain}",
            count=len(settings.pad_players),
            most=limits.PLAYERS,
            entrants=Setting("scores.entrants"),
            plain=Setting("scores.plain"),
        )
        where = places.get(f"players.{limits.PLAYERS}", places["players"])
        is_named = where.origin == "option"
        findings.fault(where, message if is_named else concerning(Setting("players"), message))


def note_ineffective(
    lacking: Mapping[str, object], places: Mapping[str, Where], findings: Findings
) -> None:
    """Record a note for each given setting that has no effect because another is missing."""
    for key, need in lacking.items():
        if key in places:
            message = Message(
                "{setting} has no effect without {need}", setting=Setting(key), need=need
            )
            findings.note(places[key], message)
