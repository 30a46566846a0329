"""Generates a JSON Schema from the settings model, for completion in editors.

It accepts all that the reader does, and more: a number with a unit is only held to be text.
"""

import re
from typing import Any

from rsprint import limits
from rsprint.inputs.typed import key_form
from rsprint.settings.binding.field_types import FieldType, fields_of, type_of
from rsprint.settings.describe import as_written
from rsprint.settings.model import Settings
from rsprint.settings.values import Margin, Paper

Schema = dict[str, Any]

_EMPTY = {"enum": [None, ""], "doNotSuggest": True}
_SEVERAL = {"type": "string", "pattern": r"[,\n]"}
_ANY_VALUE = ["string", "number", "boolean"]
_NUMBER_TYPES = {int: "integer", float: "number"}


def settings_schema() -> Schema:
    header = {"$schema": "http://json-schema.org/draft-07/schema#", "title": "rsprint settings"}
    return header | _schema(type_of(Settings), "#")


def _schema(declared: FieldType, place: str) -> Schema:
    """Return the JSON Schema of a field's type.

    `place` is the JSON pointer to the result.
    """
    if declared.kind == "model":
        schema = _model(declared.base, place)
    elif declared.kind == "list":
        schema = _list(declared, place)
    elif declared.kind == "either":
        forms = [
            (_array if form.kind == "list" else _schema)(form, f"{place}/anyOf/{number}")
            for number, form in enumerate(declared.members)
        ]
        schema = {"anyOf": [*forms, _SEVERAL]}
    else:
        schema = _value(declared)
    return schema | ({"description": str(declared.about)} if declared.about else {})


def _model(model: Any, place: str) -> Schema:
    properties = {}
    for name, field in fields_of(model).items():
        properties[name] = _schema(field.declared, f"{place}/properties/{name}")
        default = field.default
        if isinstance(default, Paper | Margin):
            default = as_written(default)
        if isinstance(default, str | int | float):
            properties[name]["default"] = default
    others = {
        f"^(?!{name}$){_spellings(name)}$": {"$ref": f"{place}/properties/{name}"}
        for name in properties
    }
    keys = {"properties": properties, "patternProperties": others, "additionalProperties": False}
    if hasattr(model, "SHORT_FORM"):
        return {"type": ["object", "null", *_ANY_VALUE]} | keys
    return {"type": ["object", "null", "string"], "maxLength": 0} | keys


def _list(declared: FieldType, place: str) -> Schema:
    """Return the schema of a list field, which also accepts one entry or comma-separated text."""
    array, entry = _array(declared, f"{place}/anyOf/0"), {"$ref": f"{place}/anyOf/0/items"}
    return {"anyOf": [array, entry, _SEVERAL, _EMPTY]}


def _array(declared: FieldType, place: str) -> Schema:
    array = {"type": "array", "items": _schema(declared.members[0], f"{place}/items")}
    return array | _bounds(declared, min_length="minItems", max_length="maxItems")


def _value(declared: FieldType) -> Schema:
    """Return the schema of a single value, with the suggested values first."""
    offered = [True, False] if declared.base is bool else list(declared.choices)
    forms: list[Schema] = [{"enum": offered}] if offered else []
    if declared.kind == "choice":
        words = "|".join(_spellings(str(choice)) for choice in offered)
        advice = f"Choose from {', '.join(map(str, offered))}."
        forms.append({"type": "string", "pattern": f"^(?:{words})$", "patternErrorMessage": advice})
    elif declared.base in _NUMBER_TYPES:
        number = {"type": _NUMBER_TYPES[declared.base]}
        forms.append(number | _bounds(declared, ge="minimum", le="maximum"))
        forms.append({"type": "string", "pattern": r"\d"})
    elif declared.base is Margin:
        forms.append({"type": "number", "minimum": 0, "maximum": limits.MARGIN})
        forms.append({"type": "string", "pattern": r"\d"})
    else:
        forms.append({"type": [*_ANY_VALUE, "null"]} | _bounds(declared, max_length="maxLength"))
    return {"anyOf": forms} if len(forms) > 1 else forms[0]


def _spellings(word: str) -> str:
    """Return a regular expression that matches a word in any case and with any separators.

    Editors run it without flags.
    """

    def any_case(text: str) -> str:
        return re.sub("[a-z]", lambda letter: f"[{letter[0]}{letter[0].upper()}]", text)

    pattern = any_case(key_form(word).replace("colour", "colou?r")).replace("_", r"[\W_]+")
    return rf"\W*{pattern}\W*"


def _bounds(declared: FieldType, **keywords: str) -> Schema:
    found = ((keyword, getattr(declared.meta, name, None)) for name, keyword in keywords.items())
    return {keyword: bound for keyword, bound in found if bound is not None}
