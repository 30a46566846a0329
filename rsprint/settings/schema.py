"""A JSON Schema of the settings, made from their model, for completion in editors."""

from typing import Any

from rsprint.settings.hints import Hint, fields_of, hint_of
from rsprint.settings.model import Settings
from rsprint.settings.values import Paper

_NUMBER_BOUNDS = {"ge": "minimum", "le": "maximum"}
_LIST_BOUNDS = {"min_length": "minItems", "max_length": "maxItems"}


def settings_schema() -> dict[str, Any]:
    header = {"$schema": "http://json-schema.org/draft-07/schema#", "title": "rsprint settings"}
    return header | _schema(hint_of(Settings))


def _schema(hint: Hint) -> dict[str, Any]:
    members = [_schema(member) for member in hint.members]
    schema: dict[str, Any]
    if hint.spelling:
        schema = hint.spelling.schema | _bounds(hint, _NUMBER_BOUNDS)
        if hint.offers:
            schema = {"anyOf": [{"enum": list(hint.offers.values())}, schema]}
    elif hint.kind == "choice":
        schema = {"enum": list(hint.base)}
    elif hint.kind == "either":
        schema = {"anyOf": members}
    elif hint.kind == "list":
        schema = {"type": "array", "items": members[0]} | _bounds(hint, _LIST_BOUNDS)
        if hint.members[0].kind != "model":
            schema = {"anyOf": [schema, members[0]]}
    else:
        schema = _model_schema(hint.base)
    return schema | ({"description": hint.description} if hint.description else {})


def _model_schema(model: Any) -> dict[str, Any]:
    properties = {}
    for name, field in fields_of(model).items():
        properties[name] = _schema(field.hint)
        default = field.default.name if isinstance(field.default, Paper) else field.default
        if isinstance(default, str | int | float):
            properties[name]["default"] = default
    schema = {"type": ["object", "null"], "properties": properties, "additionalProperties": False}
    short = getattr(model, "SHORT_FORM", None)
    return {"anyOf": [properties[short], schema]} if short else schema


def _bounds(hint: Hint, names: dict[str, str]) -> dict[str, Any]:
    found = ((keyword, getattr(hint.meta, name, None)) for name, keyword in names.items())
    return {keyword: bound for keyword, bound in found if bound is not None}
