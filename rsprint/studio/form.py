"""The settings model as a form, and the draft as that form's values and faults."""

import re
from pathlib import Path
from typing import Any

import msgspec

from rsprint.errors import InputError, Problem
from rsprint.kit.parts import PARTS
from rsprint.settings.describe import describe, keys_of
from rsprint.settings.findings import Findings
from rsprint.settings.hints import Hint, fields_of
from rsprint.settings.load import load_settings
from rsprint.settings.model import Settings
from rsprint.settings.rewrite import Plain, plain, tree_in, value_at
from rsprint.settings.sources import Source
from rsprint.settings.tree import Node, Sequence, Table
from rsprint.settings.values import Paper, key_form
from rsprint.studio.draft import Draft

KEYS = [key for key in keys_of() if key != "format"]
_WHOLE_FILE = 10**9


def form() -> dict[str, Any]:
    fields = [describe(key)._asdict() | {"shape": _shape(_hint_at(key))} for key in KEYS]
    parts = [{"name": p.name, "options": p.options, "in_kit": p.in_kit} for p in PARTS.values()]
    return {"fields": fields, "parts": parts}


def _hint_at(key: str) -> Hint:
    hint = Hint("model", Settings)
    for name in key.split("."):
        hint = fields_of(hint.base)[name].hint
    return hint


def _shape(hint: Hint) -> dict[str, Any]:
    """Every form that a value may take, for fields that hold more than one word."""
    shape: dict[str, Any] = {"kind": hint.kind, "about": hint.description}
    if hint.kind == "model":
        shape["fields"] = {name: _shape(f.hint) for name, f in fields_of(hint.base).items()}
    elif hint.kind == "choice":
        shape["choices"] = list(map(str, hint.base))
    shape["most"] = hint.meta and (hint.meta.max_length or hint.meta.le)
    return shape | {"members": list(map(_shape, hint.members)), "takes_file": _takes_file(hint)}


def _takes_file(hint: Hint) -> bool:
    """A name may always be a file's. A list of names says so, since others hold only ids."""
    if hint.kind == "list":
        return _takes_file(hint.members[0]) and "file" in hint.description
    return hint.spelling is not None and hint.spelling.placeholder == "NAME"


def state(draft: Draft) -> dict[str, Any]:
    """The values that were given: as they were typed here, or else as they were read."""
    values: dict[str, Plain | None] = {}
    try:
        source = draft.source()
    except InputError:  # the preview says why
        pass
    else:
        settings, places = load_settings(Path(draft.name), (), Findings(source))
        typed, read = plain(_tree(source, draft.name)), _as_text(settings)
        values = {key: value_at(read if key in places else typed, key) for key in KEYS}
    values = {key: value for key, value in (values | draft.edits).items() if value is not None}
    return {
        "values": values,
        "unsaved": draft.unsaved,
        "file": draft.name,
        "folder": str(draft.root),
    }


def _as_text(value: object) -> Plain:
    match value:
        case msgspec.Struct():
            entries = msgspec.structs.asdict(value).items()
            return {key: _as_text(each) for key, each in entries if each is not None}
        case Paper():
            return value.name
        case tuple():
            return list(map(_as_text, value))
        case bool():
            return "yes" if value else "no"
        case float():
            return f"{value:.10g}"
    return str(value)


def _tree(source: Source, name: str) -> Node:
    return tree_in(source.read(Path(name), _WHOLE_FILE).decode(), name)


class Places:
    """Finds the field that a fault or a note belongs beside."""

    def __init__(self, source: Source, name: str) -> None:
        self._name, tree = name, _tree(source, name)
        self._values = {key: value_at(plain(tree), key) for key in KEYS}
        self._lines = sorted(_lines_of(tree, ""))

    def field(self, problem: Problem) -> dict[str, Any]:
        """Its key, and in a list the entry. Both are None if it belongs to no field."""
        source, line = problem.where.source, problem.where.line or 0
        if source != self._name:
            names = (k for k, value in self._values.items() if source and source in str(value))
            return {"key": next(names, None), "entry": None}
        above = [each for each in self._lines if each[0] <= line]
        # Entries in braces share a line, but most messages start with their key.
        named = [each for each in above if re.match(rf"{each[1]}\b", problem.message)]
        _, key, entry = (named or above or [(0, "", -1)])[-1]
        return {"key": key if key in KEYS else None, "entry": None if entry < 0 else entry}


def _lines_of(node: Node, prefix: str) -> list[tuple[int, str, int]]:
    found = []
    for name, child in node.pairs if isinstance(node, Table) else ():
        key, line = prefix + key_form(name.text), name.where.line or 0
        found.append((line, key, -1))
        if isinstance(child, Sequence):
            own = ((item.where.line or 0, key, index) for index, item in enumerate(child.items))
            found += [each for each in own if each[0] > line]
        elif key not in KEYS:
            found += _lines_of(child, f"{key}.")
    return found
