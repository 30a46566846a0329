"""Lists the kinds of job (packs, parts and the whole kit), and the settings that each uses."""

from collections.abc import Iterator
from functools import lru_cache

from rsprint.kit.packs import PACKS, Item, Pack
from rsprint.kit.part import Part
from rsprint.kit.parts import PARTS, parts_of_kit
from rsprint.kit.uses import EVERY_PAGE, Situation, Use, by_key, options
from rsprint.messages import Listing, Message
from rsprint.settings.describe import SETTING_KEYS

KIT = Part(
    "all",
    Message("Make the whole kit: {parts}.", parts=Listing(parts_of_kit())),
    options("players"),
    asks_first=PACKS["game"].asks_first,
)
KINDS: dict[str, Pack | Part] = {**PACKS, KIT.name: KIT, **PARTS}


def parts_in(kind: str) -> list[str]:
    """Return the parts that this kind of job is made of."""
    return list(dict.fromkeys(item.part for item in _items_in(kind)))


def options_of(kind: str) -> list[Use]:
    """Return the settings for which this kind's command has command-line options."""
    uses = by_key([*KINDS[kind].settings, *EVERY_PAGE])
    if kind in PARTS and not PARTS[kind].has_large_print:
        usual_type = Message(
            "These pages have no large print. With large, only tiles at their true size grow."
        )
        uses["type_size"] = uses["type_size"]._replace(help=usual_type)
    return [use for use in uses.values() if use.is_option]


def first_questions(kind: str) -> list[str]:
    """Return the keys of the settings that a new job of this kind asks the user for first."""
    declared = KINDS[kind]
    return list(declared.asks_first) or [use.key for use in declared.settings if use.is_option]


def keys_used_by(kind: str) -> list[str]:
    """Return the settings that can change this kind of job, in the model's order."""
    return list(_uses_of(kind))


def keys_in_effect(kind: str, situation: Situation) -> list[str]:
    """Return the keys of the settings that have an effect on a job, given its other settings."""
    return [
        key
        for key, uses in _uses_of(kind).items()
        if any(use.when is None or use.when(situation) for use in uses)
    ]


def _items_in(kind: str) -> list[Item]:
    if pack := PACKS.get(kind):
        return [*pack.items, *map(Item, pack.weekly)]
    return list(map(Item, parts_of_kit() if kind == KIT.name else [kind]))


@lru_cache(maxsize=64)
def _uses_of(kind: str) -> dict[str, list[Use]]:
    """Return the declarations of each setting that a kind of job uses, by key.

    The kind's own declaration replaces those of its parts.
    """
    own, of_parts = by_key(KINDS[kind].settings), list(_uses_of_parts(kind))
    fixed = PACKS[kind].fixed if kind in PACKS else {}
    uses = {
        key: [own[key]] if key in own else [use for use in of_parts if use.key == key]
        for key in SETTING_KEYS
        if key not in fixed
    }
    return {key: declared for key, declared in uses.items() if declared}


def _uses_of_parts(kind: str) -> Iterator[Use]:
    for item in _items_in(kind):
        uses = by_key([*PARTS[item.part].settings, *EVERY_PAGE])
        yield from (uses[key] for key in (uses if item.only is None else item.only))
