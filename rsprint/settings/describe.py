"""Describes a setting's help, choices, bounds and default, for options and the studio's form."""

from collections.abc import Iterable, Iterator
from functools import partial
from typing import NamedTuple

from msgspec import Struct, structs

from rsprint.inputs.yaml.writer import Plain
from rsprint.messages import Listing, Message
from rsprint.settings.binding.field_types import Field, FieldType, fields_of
from rsprint.settings.model import NameList, Settings
from rsprint.settings.values import Margin, Paper

_NO_REAL_BOUND = 10**6


class Description(NamedTuple):
    key: str  # as in `tiles.side`
    about: Message
    placeholder: str
    is_switch: bool
    is_list: bool
    choices: tuple[str, ...]
    takes_others: bool  # whether values besides the choices are allowed
    bounds: tuple[float, float] | None
    span: Message | None  # the bounds in words
    unit: str
    default: str  # as one would type it; empty if there is none

    @property
    def facts(self) -> list[Message]:
        """Return the sentences on choices, range and default that end an option's help."""
        facts, choices = [], Listing(self.choices)
        if self.choices and self.takes_others:
            facts.append(Message("Such as {choices}.", choices=choices))
        elif self.choices:
            facts.append(Message("Choose from {choices}.", choices=choices))
        if self.bounds and self.bounds[1] < _NO_REAL_BOUND:
            facts.append(Message("From {span}.", span=self.span))
        if self.default:
            facts.append(Message("Default: {value}.", value=self.default))
        return facts


def describe(key: str) -> Description:
    field = field_at(key)
    assert field.declared.about, f"{key} has no help"
    value = _single_value(field.declared)
    unit = value.spelling.unit if value.spelling else ""
    least, most = (value.meta.ge, value.meta.le) if value.meta else (None, None)
    suffix = "mm" if unit == "mm" else ""
    has_default = isinstance(field.default, Paper | Margin | str | int | float)
    return Description(
        key=key,
        about=field.declared.about,
        placeholder=_placeholder(field.declared),
        is_switch=value.base is bool,
        is_list=field.declared.kind == "list",
        choices=tuple(map(str, value.choices)),
        takes_others=value.spelling is not None,
        bounds=None if least is None or most is None else (least, most),
        span=value.span,
        unit=unit,
        default=f"{as_written(field.default)}{suffix}" if has_default else "",
    )


def field_at(key: str) -> Field:
    *sections, name = key.split(".")
    model: type[Struct] = Settings
    for section in sections:
        model = fields_of(model)[section].declared.base
    return fields_of(model)[name]


def keys_of(model: type[Struct], prefix: str = "") -> Iterator[str]:
    """Yield the dotted key of every value in a model, such as `tiles.side`."""
    for name, field in fields_of(model).items():
        if field.declared.kind == "model":
            yield from keys_of(field.declared.base, f"{prefix}{name}.")
        else:
            yield prefix + name


SETTING_KEYS = tuple(keys_of(Settings))


def is_among(key: str, listed: Iterable[str]) -> bool:
    """Return whether the key, or a section that contains it, is in the list."""
    return any(key == each or key.startswith(f"{each}.") for each in listed)


def _single_value(declared: FieldType) -> FieldType:
    """Return the type of a list's entries or of a union's first member, or else the type itself."""
    return _single_value(declared.members[0]) if declared.members else declared


def _placeholder(declared: FieldType) -> str:
    """Return the placeholder that stands for an option's value in its help, such as LIST."""
    if declared.kind == "list":
        return "LIST"
    if any(member.base is NameList for member in declared.members):
        return "FILE|N"
    if any(member.kind == "list" for member in declared.members):
        return "NAMES|N"
    spelling = _single_value(declared).spelling
    return spelling.placeholder if spelling else "CHOICE"


def as_written(value: object, *, defaults: bool = True, unit: str = "") -> Plain:
    """Return a setting's value as the plain strings, lists and dicts that a YAML file holds.

    `unit` is appended to each float. With `defaults` false, fields at their default are omitted.
    """
    written = partial(as_written, defaults=defaults, unit=unit)
    match value:
        case Struct():
            fields = ((field, getattr(value, field.name)) for field in structs.fields(value))
            return {
                field.name: written(each)
                for field, each in fields
                if each is not None and (defaults or each != field.default)
            }
        case Paper():
            return value.name
        case Margin():
            return value.text
        case dict():
            return {key: written(each) for key, each in value.items()}
        case tuple():
            return list(map(written, value))
        case bool():
            return "yes" if value else "no"
        case float():
            return f"{value:.10g}{unit}"
    return str(value)
