"""The types and helpers with which a part or a pack declares the settings that it uses."""

from collections.abc import Callable, Collection, Iterable
from typing import NamedTuple

from rsprint.messages import Message
from rsprint.settings.describe import SETTING_KEYS
from rsprint.settings.model import Settings


class Situation(NamedTuple):
    """The settings and facts that a condition looks at to tell whether a setting has an effect."""

    settings: Settings
    pad_repeats: Collection[object] | None  # what the pad's rows and columns repeat, if it is known


Condition = Callable[[Situation], bool]


class Use(NamedTuple):
    """Declares that a part or pack uses a setting or section, and under which condition."""

    key: str
    is_option: bool = False
    when: Condition | None = None  # without one, it always has an effect
    help: Message | None = None  # for the option, where the setting's own help is untrue here
    heading: Message | None = None  # under which the help lists the option
    with_facts: bool = True  # whether the help ends with the setting's usual range and default


def options(
    *keys: str,
    when: Condition | None = None,
    help: Message | None = None,
    heading: Message | None = None,
    with_facts: bool = True,
) -> list[Use]:
    """Return declarations of settings that the command also offers as options."""
    return [Use(key, True, when, help, heading, with_facts) for key in keys]


def in_file(*keys: str, when: Condition | None = None) -> list[Use]:
    """Return declarations of settings or sections that can be given only in a file."""
    return [Use(key, when=when) for key in keys]


def by_key(uses: Iterable[Use]) -> dict[str, Use]:
    """Return the declarations by key, with sections expanded and the first for each key kept.

    Raises KeyError for a key that the model lacks.
    """
    declared: dict[str, Use] = {}
    for use in uses:
        for key in [use.key] if use.key in SETTING_KEYS else _keys_in_section(use.key):
            declared.setdefault(key, use._replace(key=key))
    return declared


def _keys_in_section(section: str) -> list[str]:
    if not (keys := [key for key in SETTING_KEYS if key.startswith(f"{section}.")]):
        raise KeyError(section)
    return keys


EVERY_PAGE = [
    *options("paper", "language", "theme", "type_size", "dpi"),
    *in_file("margin", "palette", "font", "bold_font", "fallback_fonts"),
]
