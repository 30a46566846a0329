"""Takes a model's type annotations apart, for the binder, the JSON Schema and the help."""

import re
from functools import lru_cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, NamedTuple, Union, get_args, get_origin

from msgspec import Meta, Struct, structs

from rsprint.settings.values import Offers, Spelling

Kind = Literal["value", "choice", "list", "table", "model", "either"]

_IN_PLACE_OF_TEXT = r"word|[a-z]{2}(_[a-z0-9]+)?"  # as in {word: date} and {de: Datum}


class Hint(NamedTuple):
    kind: Kind
    base: Any
    members: tuple["Hint", ...] = ()  # a list's or table's entry, or the alternatives
    spelling: Spelling | None = None
    meta: Meta | None = None
    description: str = ""
    offers: Offers | None = None


class Field(NamedTuple):
    hint: Hint
    default: Any
    required: bool


def about(description: str) -> Meta:
    return Meta(description=description)


@lru_cache(maxsize=64)
def fields_of(model: type[Struct]) -> dict[str, Field]:
    return {
        field.name: Field(hint_of(field.type), field.default, field.required)
        for field in structs.fields(model)
    }


def hint_of(annotation: Any) -> Hint:
    base, *extras = get_args(annotation) if get_origin(annotation) is Annotated else [annotation]
    spelling = next((extra for extra in extras if isinstance(extra, Spelling)), None)
    hint = Hint("value", base, spelling=spelling) if spelling else _structure(base)
    for extra in extras:
        if isinstance(extra, Meta) and extra.description:
            hint = hint._replace(description=extra.description)
        elif isinstance(extra, Meta):
            hint = hint._replace(meta=extra)
        elif isinstance(extra, Offers):
            hint = hint._replace(offers=extra)
    return hint


def takes_key(hint: Hint, keys: tuple[str, ...], *, or_text: bool = False) -> bool:
    """Whether the last of these nested keys is surely a key there, and not the start of a text."""
    key, inner = keys[0], keys[1:]
    if hint.kind == "model":
        field = fields_of(hint.base).get(key)
        if inner:
            return field is not None and takes_key(field.hint, inner)
        return field is not None or not hasattr(hint.base, "SHORT_FORM")
    if hint.kind == "table":
        return not inner and (not or_text or re.fullmatch(_IN_PLACE_OF_TEXT, key) is not None)
    return any(takes_key(member, keys, or_text=hint.kind == "either") for member in hint.members)


def _structure(base: Any) -> Hint:
    origin, arguments = get_origin(base), get_args(base)
    if origin in (Union, UnionType):
        members = tuple(hint_of(member) for member in arguments if member is not NoneType)
        return members[0] if len(members) == 1 else Hint("either", base, members)
    if origin is Literal:
        return Hint("choice", arguments)
    if origin is tuple:
        return Hint("list", tuple, (hint_of(arguments[0]),))
    if origin is dict:
        return Hint("table", dict, (hint_of(arguments[1]),))
    return Hint("model", base)
