"""Puts the settings together: an option beats the file, and the file beats the default."""

import math
import os
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from rsprint.errors import Origin, Where
from rsprint.settings.binder import Bound, bind
from rsprint.settings.findings import Findings
from rsprint.settings.hints import hint_of
from rsprint.settings.model import BackOffset, Settings
from rsprint.settings.reader import read_tree
from rsprint.settings.tree import Node, Scalar, Table, tree_of
from rsprint.settings.values import key_form

DEFAULT_FILE = Path("rsprint.yaml")
_LEAST_PRINTABLE = 80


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


def settings_from(overrides: Iterable[Override], findings: Findings) -> Bound[Settings]:
    """Without any file."""
    return _bound(Table((), Where()), overrides, findings)


def _bound(tree: Node, overrides: Iterable[Override], findings: Findings) -> Bound[Settings]:
    for key, value, source, origin in overrides:
        for name in reversed(key.split(".") if key else []):
            value = {name: value}
        tree = _merged(tree, tree_of(value, Where(source, origin=origin)))
    bound = bind(Settings, tree, findings) or Bound(Settings(), {})
    _check_together(*bound, findings)
    return bound


def _file_tree(config: Path | None, findings: Findings) -> Node:
    tree = None
    if config or findings.files.exists(DEFAULT_FILE):
        path = Path(os.path.expanduser(config or DEFAULT_FILE))
        tree = read_tree(path, hint_of(Settings), Where(), findings)
    else:
        for slip in ("rsprint.yml", "rsprint.yaml.txt"):
            if findings.files.exists(Path(slip)):
                findings.note(Where(slip), f"not read: rename it to {DEFAULT_FILE}")
    return tree or Table((), Where())


def _merged(base: Node, extra: Node) -> Node:
    if not isinstance(extra, Table) or (isinstance(base, Scalar) and not base.text):
        return extra
    if not isinstance(base, Table):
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


def _check_together(settings: Settings, places: dict[str, Where], findings: Findings) -> None:
    """The rules that involve more than one key."""
    tiles, paper = settings.tiles, settings.paper
    if paper.width - 2 * settings.margin < _LEAST_PRINTABLE:
        where = places.get("margin") or places["paper"]
        message = f"{paper.name} less its margins is under {_LEAST_PRINTABLE} mm wide"
        findings.fault(where, f"{message}: take larger paper or a smaller margin")
    if tiles.corner_radius > tiles.side / 8:
        most = math.floor(tiles.side / 8 * 1000) / 1000
        message = f"tiles.corner_radius: would cut into the dots: write {most:g}mm or less"
        findings.fault(places["tiles.corner_radius"], message)
    if "players" in places and settings.set_count < len(settings.player_list):
        findings.note(places["tiles.sets"], "tiles.sets: there are fewer sets than players")
    laser = tiles.cutter == "laser"
    always_spaced = laser or tiles.for_silhouette or tiles.cutter == "cricut"
    needs = {
        "tiles.corner_radius": (
            tiles.layout == "spaced" or always_spaced or not tiles.corner_radius,
            "layout: spaced",
        ),
        "tiles.back_offset": (
            tiles.backs not in ("fold", "none") or tiles.back_offset == BackOffset(),
            "backs on a page of their own",
        ),
        "tiles.kerf": (laser or not tiles.kerf, "a laser as the cutter"),
        "tiles.sheet": (laser, "a laser as the cutter"),
        "back_order": (
            settings.back_order == "same" or "manual" in (tiles.backs, settings.book.duplex),
            "sheets that are turned by hand (manual)",
        ),
        "tangram.seed": (settings.tangram.generate, "generate"),
        "tangram.week": (settings.tangram.generate or settings.tangram.week == 1, "generate"),
        "scores.binding_edge": (settings.scores.binding, "a binding"),
    }
    for key, (met, need) in needs.items():
        if key in places and not met:
            findings.note(places[key], f"{key} has no effect without {need}")
