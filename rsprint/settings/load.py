"""Puts the settings together: an option beats the file, and the file beats the default."""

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
from rsprint.inputs.yaml.tree import Node, Scalar, TableNode, belonging_to, key_name, tree_of
from rsprint.messages import Message, Setting, concerning
from rsprint.settings.binding.binder import Bound, bind
from rsprint.settings.binding.field_types import FieldType, fields_of, keys_taken_by, type_of
from rsprint.settings.model import BackOffset, Settings

DEFAULT_FILE = Path("rsprint.yaml")
_LEAST_PRINTABLE = 80
_Model = TypeVar("_Model", bound=Struct)


class Override(NamedTuple):
    key: str  # as in `tiles.side`; empty for a whole mapping of settings
    value: object
    source: str  # what a message calls it
    origin: Origin = "call"


def load_settings(
    config: Path | None, overrides: Iterable[Override], findings: Findings
) -> Bound[Settings]:
    """Faults go to `findings`, and defaults stand in, so that other checks can go on."""
    return _bound(_file_tree(config, findings), overrides, findings)


def changed(settings: Settings, values: Mapping[str, object]) -> Settings:
    """The settings with these keys changed. Values are as in a file, and None is the default."""
    read = settings_from(
        [Override(key, value, "") for key, value in values.items() if value is not None], Findings()
    ).value
    for key in values:
        settings = _with(settings, key.split("."), attrgetter(key)(read))
    return settings


def _with(model: _Model, path: list[str], value: object) -> _Model:
    name, *below = path
    return replace(model, **{name: _with(getattr(model, name), below, value) if below else value})


def settings_from(overrides: Iterable[Override], findings: Findings) -> Bound[Settings]:
    """The settings that overrides give, without any file."""
    return _bound(TableNode((), Where()), overrides, findings)


def _bound(tree: Node, overrides: Iterable[Override], findings: Findings) -> Bound[Settings]:
    for key, value, source, origin in overrides:
        for name in reversed(key.split(".") if key else []):
            value = {name: value}
        tree = _merged(tree, tree_of(value, Where(source, origin=origin)))
    bound = bind(Settings, _with_settings(tree, type_of(Settings)), findings) or Bound(
        Settings(), {}
    )
    _check_together(*bound, findings)
    return bound


def _file_tree(config: Path | None, findings: Findings) -> Node:
    tree = None
    if config or findings.files.exists(DEFAULT_FILE):
        path = Path(os.path.expanduser(config or DEFAULT_FILE))
        tree = read_tree(path, keys_taken_by(Settings), Where(), findings)
    else:
        for slip in ("rsprint.yml", "rsprint.yaml.txt"):
            if findings.files.exists(Path(slip)):
                findings.note(
                    Where(slip), Message("not read: rename it to {name}", name=DEFAULT_FILE)
                )
    return tree or TableNode((), Where())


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
    """The node with each place told which setting it belongs to."""
    if declared.kind != "model" or not isinstance(node, TableNode):
        return belonging_to(node, key)
    fields, pairs = fields_of(declared.base), []
    for name, child in node.pairs:
        if (known := key_name(name)) in fields:
            child = _with_settings(child, fields[known].declared, f"{key}.{known}".lstrip("."))
        pairs.append((name, child))
    return node._replace(pairs=tuple(pairs))


def _check_together(settings: Settings, places: dict[str, Where], findings: Findings) -> None:
    """The rules that involve more than one key."""
    tiles, tangram, paper = settings.tiles, settings.tangram, settings.paper
    if paper.width - 2 * settings.margin < _LEAST_PRINTABLE:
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
    if not settings.scores.binding:
        lacking["scores.binding_edge"] = Setting("scores.binding")
    note_idle(lacking, places, findings)


def note_idle(
    lacking: Mapping[str, object], places: Mapping[str, Where], findings: Findings
) -> None:
    """Notes for each of these settings that it does nothing without what it lacks."""
    for key, need in lacking.items():
        if key in places:
            message = Message(
                "{setting} has no effect without {need}", setting=Setting(key), need=need
            )
            findings.note(places[key], message)
