"""Translatable messages with typed arguments, and the formatter that turns them into text.

The English wording is the key to each language's gettext catalogue, so write it as one literal
text, in whole sentences. `python make.py words` collects them.
"""

from collections.abc import Iterable, Mapping, Sequence
from functools import reduce
from gettext import NullTranslations
from string import Formatter
from typing import Any, NamedTuple, Self


class Setting(NamedTuple):
    key: str  # as in `tiles.side`


class Choice(NamedTuple):
    """A message argument that names one of a setting's possible values."""

    key: str
    value: str


class PartName(NamedTuple):
    name: str


class ByFrontEnd(NamedTuple):
    """A message argument with one text for the terminal and another for the studio."""

    terminal: object
    studio: object


class Listing(NamedTuple):
    items: Sequence[object]
    most: int | None = None  # an ellipsis replaces any further items
    joint: str = ", "


class Message(str):
    """A translatable message, which is also a string that holds its English text.

    An argument is one of the types above, a further message, a number, a path, or a user's text.
    """

    wording: str
    plural: str
    arguments: Mapping[str, Any]

    def __new__(cls, wording: str, plural: str = "", /, **arguments: object) -> Self:
        self = super().__new__(cls, _ENGLISH.filled(wording, plural, arguments))
        self.wording, self.plural, self.arguments = wording, plural, arguments
        return self

    def __getnewargs_ex__(self) -> tuple[tuple[str, str], Mapping[str, object]]:
        return (self.wording, self.plural), self.arguments


def counted(singular: str, plural: str, /, count: int, **arguments: object) -> Message:
    """Return a message with a singular and a plural form, of which the count selects one."""
    return Message(singular, plural, count=count, **arguments)


def concerning(subject: Setting | str, message: object) -> Message:
    """Return the message prefixed with the setting or key that it is about."""
    return Message("{subject}: {message}", subject=subject, message=message)


def set_to(key: str, value: str) -> ByFrontEnd:
    """Return advice to set a setting to a value, phrased for both the terminal and the studio."""
    return ByFrontEnd(
        Message("write '{name}: {value}'", name=key.rpartition(".")[2], value=value),
        Message("choose {choice} for {setting}", choice=Choice(key, value), setting=Setting(key)),
    )


def by_front_end(terminal: object, studio: object) -> Message:
    """Return a message with one text for the terminal and another for the studio.

    The studio omits the message if its text is empty.
    """
    return Message("{text}", text=ByFrontEnd(terminal, studio))


def one_of(ways: Iterable[object]) -> object:
    return reduce(
        lambda first, second: Message("{first}, or {second}", first=first, second=second), ways
    )


def all_of(things: Iterable[object]) -> object:
    return reduce(
        lambda first, second: Message("{first} and {second}", first=first, second=second), things
    )


class MessageFormatter(Formatter):
    """Formats messages in one language, naming settings and choices as a file spells them."""

    def __init__(self, catalogue: NullTranslations) -> None:
        self._catalogue = catalogue
        marks = catalogue.pgettext("decimal mark", ".") + catalogue.pgettext("thousands mark", ",")
        self._number_marks = str.maketrans(".,", marks)

    def __call__(self, value: object) -> str:
        return self.format_field(value, "")

    def filled(self, wording: str, plural: str, arguments: Mapping[str, Any]) -> str:
        if plural:
            wording = self._catalogue.ngettext(wording, plural, arguments["count"])
        elif wording:  # gettext answers an empty text with the catalogue's header
            wording = self._catalogue.gettext(wording)
        return self.vformat(wording, (), arguments) if "{" in wording or "}" in wording else wording

    def format_field(self, value: object, format_spec: str) -> str:
        match value:
            case Message():
                return self.filled(value.wording, value.plural, value.arguments)
            case Setting() | Choice() | PartName() | ByFrontEnd():
                return self.name(value)
            case Listing(items, most, joint):
                shown = [self(item) for item in items[:most]]
                return joint.join(shown if len(shown) == len(items) else [*shown, "..."])
            case int():
                return format(value, format_spec).translate(self._number_marks)
            case float():
                return format(value, format_spec or "g").translate(self._number_marks)
        return " ".join(str(value).splitlines())

    def name(self, thing: Setting | Choice | PartName | ByFrontEnd) -> str:
        match thing:
            case Setting(text) | Choice(_, text) | PartName(text):
                return text
        return self(thing.terminal)


_ENGLISH = MessageFormatter(NullTranslations())


def and_then(first: Message, second: object) -> Message:
    return Message("{first}; {second}", first=first, second=second)
