"""Gives every set of tiles a back that no other set has."""

import math
from collections.abc import Mapping
from typing import NamedTuple

from rsprint.errors import Where
from rsprint.game.tile import SETS_A_BOX
from rsprint.settings.findings import Findings
from rsprint.settings.model import Pattern, Player, Settings
from rsprint.sheets.colours import channels, lightness
from rsprint.sheets.theme import CLASSIC, theme_of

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


def check_backs(settings: Settings, places: Mapping[str, Where], findings: Findings) -> None:
    sets = tile_sets(settings, len(settings.player_list))
    theme = theme_of(settings)
    colourless = theme.plain or settings.tiles.cutter == "laser"
    for index, own in enumerate(sets):
        where = places.get(f"players.{index}", Where())
        if not theme.plain and lightness(own.colour) > _PALEST:
            findings.fault(
                where, f"players: {own.colour} is too pale to see: choose a darker colour"
            )
        for other in sets[:index]:
            alike = colourless or _alike(own.colour, other.colour)
            pair = f"players {other.number} and {own.number}"
            if own.pattern == other.pattern and alike:
                taken = {each.pattern for each in sets}
                free = ", ".join(b.pattern for b in theme.backs if b.pattern not in taken)
                findings.fault(
                    where, f"{pair} have the same back: give one another pattern ({free})"
                )
            elif own.pattern == other.pattern:
                findings.note(where, f"{pair} differ in colour alone, and will not sort in grey")


def _alike(first: str, second: str) -> bool:
    return math.dist(channels(first), channels(second)) < _LEAST_COLOUR_DISTANCE
