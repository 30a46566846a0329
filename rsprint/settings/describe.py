"""What a front end needs to offer a setting, taken from the model."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec import Struct

from rsprint.settings.hints import Field, Hint, fields_of
from rsprint.settings.model import NameList, Settings
from rsprint.settings.values import Paper

_NO_REAL_BOUND = 10**6


class Setting(NamedTuple):
    key: str  # as in `tiles.side`
    about: str
    placeholder: str
    is_switch: bool
    is_list: bool
    choices: tuple[str, ...]
    takes_others: bool  # than the choices
    bounds: tuple[float, float] | None
    unit: str
    default: str  # as one would type it; empty if there is none

    @property
    def help(self) -> str:
        sentences = [self.about]
        if self.choices:
            sentences.append(
                f"{'Such as' if self.takes_others else 'Choose from'} {', '.join(self.choices)}."
            )
        if self.bounds and self.bounds[1] < _NO_REAL_BOUND:
            sentences.append(f"From {self.bounds[0]} to {self.bounds[1]}{self.unit}.")
        if self.default:
            sentences.append(f"Default: {self.default}.")
        return " ".join(sentences)


def describe(key: str) -> Setting:
    *sections, name = key.split(".")
    model: type[Struct] = Settings
    for section in sections:
        model = fields_of(model)[section].hint.base
    field = fields_of(model)[name]
    value = _single_value(field.hint)
    is_list, unit = field.hint.kind == "list", value.spelling.unit if value.spelling else ""
    choices = value.offers.values() if value.offers else () if value.spelling else value.base
    least, most = (value.meta.ge, value.meta.le) if value.meta else (None, None)
    return Setting(
        key=key,
        about=field.hint.description,
        placeholder="LIST"
        if is_list
        else "FILE|N"
        if any(member.base is NameList for member in field.hint.members)
        else value.spelling.placeholder
        if value.spelling
        else "CHOICE",
        is_switch=value.base is bool,
        is_list=is_list,
        choices=tuple(map(str, choices)),
        takes_others=value.spelling is not None,
        bounds=None if least is None or most is None else (least, most),
        unit=unit,
        default=_typed(field, unit),
    )


def keys_of(model: type[Struct] = Settings, prefix: str = "") -> Iterator[str]:
    for name, field in fields_of(model).items():
        if field.hint.kind == "model":
            yield from keys_of(field.hint.base, f"{prefix}{name}.")
        else:
            yield prefix + name


def _single_value(hint: Hint) -> Hint:
    """A list's entry, or the first of several forms: what one word of text would be read as."""
    return _single_value(hint.members[0]) if hint.members else hint


def _typed(field: Field, unit: str) -> str:
    match field.default:
        case Paper(name=name):
            return name
        case bool(switch):
            return "yes" if switch else "no"
        case str() | int() | float():
            return f"{field.default}{unit.strip()}"
    return ""
