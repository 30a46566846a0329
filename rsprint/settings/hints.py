"""Takes a model's type annotations apart, for the binder, the JSON Schema and the help."""

from functools import lru_cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, NamedTuple, Union, get_args, get_origin

from msgspec import Meta, Struct, structs

from rsprint.settings.values import Offers, Spelling

Kind = Literal["value", "choice", "list", "table", "model", "either"]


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
