"""Assigns each set of tiles a back pattern and colour that no other set in its box has."""

import math
from collections.abc import Mapping
from typing import NamedTuple

from rsprint.errors import Where
from rsprint.game.tile import SETS_A_BOX
from rsprint.inputs.findings import Findings
from rsprint.messages import Choice, Listing, Message, Setting, concerning
from rsprint.settings.model import Pattern, Player, Settings
from rsprint.sheets.look.inks import channels, lightness
from rsprint.sheets.look.theme import CLASSIC, theme_of

_LEAST_COLOUR_DISTANCE = 60
_PALEST = 232


class TileSet(NamedTuple):
    number: int  # from 1
    name: str
    pattern: Pattern
    colour: str

    @property
    def box(self) -> int:
        return (self.number - 1) // SETS_A_BOX + 1


def tile_sets(settings: Settings, count: int) -> tuple[TileSet, ...]:
    colours = {back.pattern: back.colour for back in theme_of(settings).backs}
    players = settings.player_list
    players += (Player(),) * (SETS_A_BOX - len(players))
    free = [pattern for pattern in colours if all(p.pattern != pattern for p in players)]
    # A player keeps the usual pattern unless another player has asked for it.
    kept = [
        p.pattern or (usual if usual in free else None)
        for p, usual in zip(players, colours, strict=True)
    ]
    spare = (pattern for pattern in free if pattern not in kept)
    patterns = [pattern or next(spare) for pattern in kept]
    for player, pattern in zip(players, patterns, strict=True):
        # The usual colour makes way for a player who has asked for one like it.
        if player.colour and _alike(player.colour, colours[pattern]):
            colours[pattern] = CLASSIC.back(pattern).colour
    sets = []
    for index in range(count):
        player, pattern = players[index % SETS_A_BOX], patterns[index % SETS_A_BOX]
        name = player.name if index < SETS_A_BOX else ""
        sets.append(TileSet(index + 1, name, pattern, player.colour or colours[pattern]))
    return tuple(sets)


def check_backs(
    settings: Settings, places: Mapping[str, Where], findings: Findings, *, engraved: bool
) -> None:
    sets = tile_sets(settings, len(settings.player_list))
    theme = theme_of(settings)
    colourless = theme.plain or engraved
    for index, own in enumerate(sets):
        where = places.get(f"players.{index}", Where())
        if not theme.plain and lightness(own.colour) > _PALEST:
            message = Message(
                "{colour} is too pale to see: choose a darker colour", colour=own.colour
            )
            findings.fault(where, concerning(Setting("players"), message))
        for other in sets[:index]:
            alike = colourless or _alike(own.colour, other.colour)
            pair = {"first": other.number, "second": own.number}
            if own.pattern == other.pattern and alike:
                taken = {each.pattern for each in sets}
                free = [
                    Choice("players.pattern", b.pattern)
                    for b in theme.backs
                    if b.pattern not in taken
                ]
                message = Message(
                    "players {first} and {second} have the same back: "
                    "give one another pattern ({patterns})",
                    patterns=Listing(free),
                    **pair,
                )
                findings.fault(where, message)
            elif own.pattern == other.pattern:
                message = Message(
                    "players {first} and {second} differ in colour alone, "
                    "and will not sort in grey",
                    **pair,
                )
                findings.note(where, message)


def _alike(first: str, second: str) -> bool:
    return math.dist(channels(first), channels(second)) < _LEAST_COLOUR_DISTANCE
