"""The settings model as a form, and the draft as that form's values."""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from rsprint.errors import InputError, Where
from rsprint.inputs.findings import Findings
from rsprint.inputs.yaml.writer import Plain
from rsprint.kit.effects import keys_for_pack, keys_for_part
from rsprint.kit.packs import PACKS, Pack
from rsprint.kit.parts import PARTS
from rsprint.settings.binding.binder import Bound
from rsprint.settings.binding.field_types import FieldType, fields_of
from rsprint.settings.describe import as_written, describe, field_at, keys_of
from rsprint.settings.files.template import read_template
from rsprint.settings.load import changed, load_settings
from rsprint.settings.model import NameList, Settings
from rsprint.settings.rewrite import value_at
from rsprint.studio.draft import Draft

KEYS = [key for key in keys_of() if key not in ("format", "dpi")]


def form() -> dict[str, Any]:
    fields = [describe(key)._asdict() | {"shape": _shape(field_at(key).declared)} for key in KEYS]
    parts = [{"name": p.name, "options": p.options, "in_kit": p.in_kit} for p in PARTS.values()]
    return {"fields": fields, "parts": parts, "packs": list(map(_pack, PACKS.values()))}


def _pack(pack: Pack) -> dict[str, Any]:
    return {
        "name": pack.name,
        "defaults": as_written(dict(pack.defaults)),
    }


def _shape(declared: FieldType) -> dict[str, Any]:
    """Every form that a value may take, for fields that hold more than one word."""
    shape: dict[str, Any] = {"kind": declared.kind, "about": declared.about}
    if declared.kind == "model":
        shape["fields"] = {name: _shape(f.declared) for name, f in fields_of(declared.base).items()}
    elif declared.kind == "choice":
        shape["choices"] = list(map(str, declared.base))
    shape["most"] = declared.meta and (declared.meta.max_length or declared.meta.le)
    return shape | {
        "members": list(map(_shape, declared.members)),
        "takes_file": _takes_file(declared),
    }


def _takes_file(declared: FieldType) -> bool:
    """A name may always be a file's. A list of names says so, since others hold only ids."""
    if declared.kind == "list":
        return _takes_file(declared.members[0]) and "file" in (declared.about or "")
    return declared.spelling is not None and declared.spelling.placeholder == "NAME"


def _names_files(declared: FieldType) -> bool:
    fields = fields_of(declared.base).values() if declared.kind == "model" else ()
    inner = [*declared.members, *(field.declared for field in fields)]
    is_reference = declared.spelling is not None and declared.spelling.placeholder == "NAME"
    return is_reference or declared.base is NameList or any(map(_names_files, inner))


FILE_KEYS = [key for key in KEYS if _names_files(field_at(key).declared)]


def state(draft: Draft) -> dict[str, Any]:
    """The values that were given: as they were typed here, or else as they were read."""
    values: dict[str, Plain | None] = {}
    bound, findings = Bound(Settings(), {}), Findings(draft.folder())
    with suppress(InputError):  # the preview says why
        bound = settings, places = load_settings(Path(draft.name), (), Findings(draft.source()))
        typed, read = draft.given(), as_written(settings)
        values = {key: value_at(read if key in places else typed, key) for key in KEYS}
    values = {key: value for key, value in {**values, **draft.edits}.items() if value is not None}
    return {
        "values": values,
        "uses": _uses(*bound, findings),
        "unsaved": draft.unsaved,
        "files_version": draft.files_version,
        "is_safe": draft.is_safe,
        "is_restored": draft.is_restored,
        "can_undo": bool(draft.history.past),
        "can_redo": bool(draft.history.future),
        "file": draft.name,
        "folder": str(draft.root),
    }


def _uses(settings: Settings, places: Mapping[str, Where], findings: Findings) -> dict[str, Any]:
    """For each part and each pack, the settings that would change it."""
    template = read_template(settings.scores.template, findings)
    pad = template.value if template else None
    uses = {name: keys_for_part(name, settings, pad) for name in PARTS}
    for name, pack in PACKS.items():
        defaults = {key: value for key, value in pack.defaults.items() if key not in places}
        uses[name] = keys_for_pack(pack, changed(settings, defaults), pad)
    return uses
