"""A JSON Schema of the settings, made from their model, for completion in editors."""

from typing import Any

from msgspec import Meta

from rsprint.settings import patterns, values
from rsprint.settings.hints import Hint, fields_of, hint_of
from rsprint.settings.model import Settings

Schema = dict[str, Any]

_EMPTY = {"enum": [None, ""], "doNotSuggest": True}


def settings_schema() -> Schema:
    header = {"$schema": "http://json-schema.org/draft-07/schema#", "title": "rsprint settings"}
    return header | _schema(hint_of(Settings), "#")


def _schema(hint: Hint, place: str) -> Schema:
    """`place` points to the result, so that other spellings of a key can refer to its schema."""
    if hint.kind == "model":
        schema = _model(hint.base, place)
    elif hint.kind == "list":
        schema = _list(hint, place)
    elif hint.kind == "either":
        schema = _either(hint, place)
    else:
        schema = _value(hint)
    return schema | ({"description": hint.description} if hint.description else {})


def _model(model: Any, place: str) -> Schema:
    properties = {}
    for name, field in fields_of(model).items():
        properties[name] = _schema(field.hint, f"{place}/properties/{name}")
        default = field.default.name if isinstance(field.default, values.Paper) else field.default
        if isinstance(default, str | int | float):
            properties[name]["default"] = default
    others = {
        f"^(?!{name}$){patterns.padded(patterns.key(name))}$": {
            "$ref": f"{place}/properties/{name}"
        }
        for name in properties
    }
    short = getattr(model, "SHORT_FORM", None)
    keys = {"properties": properties, "patternProperties": others, "additionalProperties": False}
    if short and fields_of(model)[short].required:
        # "required" knows only one spelling of a key.
        lacks_it = {
            "propertyNames": {"not": {"pattern": f"^{patterns.padded(patterns.key(short))}$"}}
        }
        return keys | {"anyOf": [properties[short], {"type": "object", "not": lacks_it}]}
    text: Schema = properties[short] if short else {"type": ["string", "null"], "maxLength": 0}
    return {"type": ["object", *text["type"]], "maxLength": text["maxLength"]} | keys


def _either(hint: Hint, place: str) -> Schema:
    """Beside other forms, a list needs brackets, dashes or a block of lines."""
    forms = [
        (_array if member.kind == "list" else _schema)(member, f"{place}/anyOf/{number}")
        for number, member in enumerate(hint.members)
    ]
    return {"anyOf": [*forms, {"type": "string", "pattern": r"\S\s*\n\s*\S"}]}


def _array(hint: Hint, place: str) -> Schema:
    items = _schema(hint.members[0], f"{place}/items")
    return {"type": "array", "items": items} | _bounds(
        hint, min_length="minItems", max_length="maxItems"
    )


def _list(hint: Hint, place: str) -> Schema:
    array, meta = _array(hint, f"{place}/anyOf/0"), hint.meta or Meta()
    forms = [array, array["items"]]
    if entry := _pattern(hint.members[0]):
        entry, more = patterns.padded(entry), meta.max_length - 1 if meta.max_length else ""
        forms.append(_matching(f"{entry}(?:[,\\n]{entry}){{0,{more}}}", hint.members[0]))
    return {"anyOf": forms + [_EMPTY] * (not meta.min_length)}


def _value(hint: Hint) -> Schema:
    """First what an editor offers, then what else is read."""
    offered = hint.offers.values() if hint.offers else () if hint.spelling else hint.base
    forms: list[Schema] = [{"enum": list(offered)}] if offered else []
    if pattern := _pattern(hint):
        return {"anyOf": [*forms, *_not_text(hint), _matching(patterns.padded(pattern), hint)]}
    text: Schema = {"type": ["string", "number", "boolean"]} | _bounds(hint, max_length="maxLength")
    if hint.meta and hint.meta.min_length:
        text["pattern"] = r"\S"
    else:
        text["type"].append("null")
    return {"anyOf": [*forms, text]} if forms else text


def _not_text(hint: Hint) -> list[Schema]:
    """The forms that YAML hands an editor as a number or a truth value."""
    match hint.spelling and hint.spelling.parse:
        case values.parse_length | values.parse_angle:
            return [{"type": "number"} | _bounds(hint, ge="minimum", le="maximum")]
        case values.parse_whole:
            return [{"type": "integer"} | _bounds(hint, ge="minimum", le="maximum")]
        case values.parse_format:
            return [{"const": 1}]
        case values.parse_switch:
            return [{"enum": [True, False, "yes", "no"]}, {"enum": [0, 1], "doNotSuggest": True}]
        case values.parse_colour:
            return [{"type": "integer", "minimum": 100_000, "maximum": 999_999}]
    return []


def _pattern(hint: Hint) -> str | None:
    """None for free text."""
    if hint.spelling is None:
        return patterns.either(patterns.key(str(choice)) for choice in hint.base)
    return patterns.of_value(hint.spelling, hint.meta)


def _matching(pattern: str, hint: Hint) -> Schema:
    """With a message that editors show in place of the pattern."""
    if hint.spelling is None:
        message = f"Choose from {', '.join(map(str, hint.base))}."
    elif hint.meta:
        message = f"Write {hint.meta.ge} to {hint.meta.le}{hint.spelling.unit}."
    else:
        message = "This cannot be read: `rsprint check` says what to write."
    return {"type": "string", "pattern": f"^{pattern}$", "patternErrorMessage": message}


def _bounds(hint: Hint, **keywords: str) -> Schema:
    found = ((keyword, getattr(hint.meta, name, None)) for name, keyword in keywords.items())
    return {keyword: bound for keyword, bound in found if bound is not None}
