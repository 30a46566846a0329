"""Inspects a model's type annotations, for the binder, the JSON Schema and the help."""

import re
from functools import lru_cache, partial
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, NamedTuple, Union, get_args, get_origin

from msgspec import Meta, Struct, structs

from rsprint.inputs.yaml.tree import TakesKey
from rsprint.messages import Message
from rsprint.settings.values import Example, FileKind, NamesFile, Spelling, Suggestions

Kind = Literal["value", "choice", "list", "table", "model", "either"]

_IN_PLACE_OF_TEXT = r"word|[a-z]{2}(_[a-z0-9]+)?"  # as in {word: date} and {de: Datum}


class FieldType(NamedTuple):
    kind: Kind
    base: Any
    members: tuple["FieldType", ...] = ()  # a list's or table's entry, or the alternatives
    spelling: Spelling | None = None
    meta: Meta | None = None
    about: Message | None = None
    suggestions: Suggestions | None = None
    file_kind: FileKind | None = None
    example: str = ""

    @property
    def choices(self) -> tuple[Any, ...]:
        """Return the allowed values of a choice, or the suggested values of another field."""
        if self.suggestions:
            return tuple(self.suggestions.values())
        return self.base if self.kind == "choice" else ()

    @property
    def span(self) -> Message | None:
        """Return a number's allowed range as a message, or None if it has no bounds."""
        if not (self.meta and self.spelling) or self.meta.ge is None:
            return None
        ends = {"least": self.meta.ge, "most": self.meta.le}
        if self.spelling.unit == "mm":
            return Message("{least} to {most} mm", **ends)
        if self.spelling.unit == "degrees":
            return Message("{least} to {most} degrees", **ends)
        return Message("{first} to {last}", first=self.meta.ge, last=self.meta.le)


class Field(NamedTuple):
    declared: FieldType
    default: Any
    required: bool


@lru_cache(maxsize=64)
def fields_of(model: type[Struct]) -> dict[str, Field]:
    return {
        field.name: Field(type_of(field.type), field.default, field.required)
        for field in structs.fields(model)
    }


def type_of(annotation: Any) -> FieldType:
    base, *extras = get_args(annotation) if get_origin(annotation) is Annotated else [annotation]
    spelling = next((extra for extra in extras if isinstance(extra, Spelling)), None)
    declared = FieldType("value", base, spelling=spelling) if spelling else _structure(base)
    for extra in extras:
        if isinstance(extra, Message):
            declared = declared._replace(about=extra)
        elif isinstance(extra, Meta):
            declared = declared._replace(meta=extra)
        elif isinstance(extra, Suggestions):
            declared = declared._replace(suggestions=extra)
        elif isinstance(extra, Example):
            declared = declared._replace(example=extra.text)
        elif isinstance(extra, NamesFile):
            declared = declared._replace(file_kind=extra.kind)
    return declared


def keys_taken_by(model: type[Struct]) -> TakesKey:
    return partial(_takes_key, type_of(model))


def _takes_key(declared: FieldType, keys: tuple[str, ...], *, or_text: bool = False) -> bool:
    """Return whether the last of the nested keys is certainly a key, and not part of a text."""
    key, inner = keys[0], keys[1:]
    if declared.kind == "model":
        field = fields_of(declared.base).get(key)
        if inner:
            return field is not None and _takes_key(field.declared, inner)
        return field is not None or not hasattr(declared.base, "SHORT_FORM")
    if declared.kind == "table":
        return not inner and (not or_text or re.fullmatch(_IN_PLACE_OF_TEXT, key) is not None)
    return any(
        _takes_key(member, keys, or_text=declared.kind == "either") for member in declared.members
    )


def _structure(base: Any) -> FieldType:
    origin, arguments = get_origin(base), get_args(base)
    if origin in (Union, UnionType):
        members = tuple(type_of(member) for member in arguments if member is not NoneType)
        return members[0] if len(members) == 1 else FieldType("either", base, members)
    if origin is Literal:
        return FieldType("choice", arguments)
    if origin is tuple:
        return FieldType("list", tuple, (type_of(arguments[0]),))
    if origin is dict:
        return FieldType("table", dict, (type_of(arguments[1]),))
    return FieldType("model", base)
