"""Resolves a request's settings from its options, job, shared keys, pack and defaults."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from rsprint.errors import Where, input_error
from rsprint.inputs.findings import Findings, known_choices
from rsprint.inputs.yaml.tree import Node, child_of, without_keys
from rsprint.kit.kinds import KINDS, KIT, keys_used_by
from rsprint.kit.packs import PACKS, Pack
from rsprint.kit.parts import PARTS
from rsprint.kit.request import Request
from rsprint.kit.uses import Situation
from rsprint.messages import Message, Setting
from rsprint.settings.describe import SETTING_KEYS, is_among
from rsprint.settings.files.template import read_template
from rsprint.settings.jobs import JOBS_OWN_BACKS, SHARED_FILE, shared_part
from rsprint.settings.load import (
    NO_SETTINGS,
    bind_settings,
    changed,
    check_together,
    read_settings_file,
    read_shared_file,
    with_fallback,
    with_overrides,
)
from rsprint.settings.model import Settings

_ABOUT_THE_FILE = ("format", "make")
_LEAST_LENGTH_FOR_WIDE_MARGINS = 148  # that of A6: they would leave too little of smaller paper


class Resolved(NamedTuple):
    settings: Settings
    places: dict[str, Where]  # of the keys that were given and count
    kinds: list[str]  # what is to be built: one pack, the kit, or any parts
    is_job: bool  # whether that is what the key `make` names


def resolve_settings(request: Request, findings: Findings) -> Resolved:
    """Return the settings in force.

    The order is option, job, a tournament's workbook, shared key, pack, default.
    Faults go to `findings`, and defaults stand in, so that other checks can go on.
    """
    own, shared = _read_files(request.config, findings)
    own = with_overrides(own, request.overrides)
    settings, places = bind_settings(with_fallback(own, shared), findings)
    job_kind = _job_kind(settings, findings)
    kinds = _requested_kinds(request.parts, findings) if request.parts else [job_kind or KIT.name]
    is_job = job_kind is not None and not request.parts

    pack = next((PACKS[kind] for kind in kinds if kind in PACKS), None)
    if pack or is_job:
        used = [*_ABOUT_THE_FILE, *keys_used_by(kinds[0])]
        unused = [key for key in SETTING_KEYS if key in places and key not in used]
        _note_unused([key for key in unused if child_of(own, key)], pack, places, findings)
    if pack:
        settings = changed(settings, dict.fromkeys(unused) | dict(pack.fixed), "call")
        places = {key: where for key, where in places.items() if _concerns(key, used)}

    if settings.tournament.results and any("tournament.results" in keys_used_by(k) for k in kinds):
        from rsprint.kit.tournament.stored import stored_settings

        stored = stored_settings(settings, findings)
        stored = {key: value for key, value in stored.items() if not child_of(own, key)}
        settings = changed(settings, stored)
        places = {key: where for key, where in places.items() if key not in stored}

    # One part of a job, such as an evening's standings, has the defaults of the job's pack.
    if pack := pack or PACKS.get(job_kind or ""):
        defaults = defaults_of(pack, settings).items()
        settings = changed(settings, {key: value for key, value in defaults if key not in places})
    if "margin" not in places and settings.paper.height < _LEAST_LENGTH_FOR_WIDE_MARGINS:
        settings = changed(settings, {"margin": settings.margin.long_edges})
    if settings.type_size == "large" and "tiles.side" not in places:
        from rsprint.kit.large_print import large_tile_side

        side = large_tile_side(settings, findings, has_models="models" in (*kinds, *places))
        settings = changed(settings, {"tiles.side": side})
    check_together(settings, places, findings)
    return Resolved(settings, places, kinds, is_job)


def defaults_of(pack: Pack, settings: Settings) -> dict[str, object]:
    """Return a pack's default values, adjusted for large print and for a printer without duplex."""
    defaults = dict(pack.defaults)
    if settings.type_size == "large":
        defaults |= pack.large_print_defaults
    if settings.tiles.backs in JOBS_OWN_BACKS:
        return defaults | dict(pack.one_sided_defaults)
    if settings.book.duplex == "manual":
        return defaults | {"tiles.backs": "manual"}
    return defaults


def situation_of(settings: Settings, findings: Findings) -> Situation:
    """Return the settings with the facts about the score template that the conditions need."""
    if (template := read_template(settings.scores.template, findings)) is None:
        return Situation(settings, None)
    pad = template.value
    return Situation(settings, [pad.rows, *(column.repeat for column in pad.columns)])


def _read_files(config: Path | None, findings: Findings) -> tuple[Node, Node]:
    """Read the settings file, and return its tree and the tree of the shared keys.

    The second is empty unless the file is a job.
    """
    tree = read_settings_file(config, findings) if config else read_shared_file(Path(), findings)
    if config is None or config.name == SHARED_FILE.name:
        return _without_make(tree, findings), NO_SETTINGS
    if child_of(tree, "make") is None:
        return tree, NO_SETTINGS
    return tree, shared_part(_without_make(read_shared_file(config.parent, findings), findings))


def _without_make(shared_file: Node, findings: Findings) -> Node:
    if make := child_of(shared_file, "make"):
        message = Message(
            "this file is shared by all jobs: move the line with {key} into a new file beside it",
            key="make",
        )
        findings.fault(make.where, message)
    return without_keys(shared_file, ["make"])


def _job_kind(settings: Settings, findings: Findings) -> str | None:
    if not (make := settings.make):
        return None
    kinds = known_choices([make], KINDS, Message("kind of job"), findings, make.where)
    if not kinds:
        findings.stop_if_faulty()
    return kinds[0]


def _requested_kinds(parts: Sequence[str], findings: Findings) -> list[str]:
    if len(parts) == 1 and parts[0] in KINDS:
        return list(parts)
    if len(parts) > 1 and (packs := [part for part in parts if part in PACKS]):
        message = Message("{pack} is a pack: make it by itself, without other parts", pack=packs[0])
        raise input_error(Where(), message)
    return known_choices(parts, KINDS if len(parts) == 1 else PARTS, Message("part"), findings)


def _note_unused(
    keys: Iterable[str], pack: Pack | None, places: dict[str, Where], findings: Findings
) -> None:
    for key in keys:
        if pack:
            message = Message("this pack has no use for {setting}", setting=Setting(key))
        else:
            message = Message("this job has no use for {setting}", setting=Setting(key))
        findings.note(places[key], message)


def _concerns(place: str, keys: Sequence[str]) -> bool:
    """Return whether a dotted path is empty, or is one of the keys, its section, or inside it."""
    return not place or is_among(place, keys) or any(key.startswith(f"{place}.") for key in keys)
