"""Gives every set of tiles a back that no other set has."""

import math
from collections.abc import Mapping
from typing import NamedTuple

from rsprint.errors import Where
from rsprint.settings.findings import Findings
from rsprint.settings.model import Pattern, Player, Settings

# Hues that stay apart for the common kinds of colour blindness, after Okabe and Ito.
COLOURS: dict[Pattern, str] = {
    "stars": "#e69f00",
    "waves": "#0072b2",
    "honeycomb": "#009e73",
    "rings": "#a6509b",
    "stripes": "#3fa9dc",
    "diamonds": "#d55e00",
}
SETS_A_BOX = len(COLOURS)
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
    players = settings.player_list
    players += (Player(),) * (SETS_A_BOX - len(players))
    free = [pattern for pattern in COLOURS if all(p.pattern != pattern for p in players)]
    # A player keeps the usual pattern unless another player has asked for it.
    kept = [
        p.pattern or (usual if usual in free else None)
        for p, usual in zip(players, COLOURS, strict=True)
    ]
    spare = (pattern for pattern in free if pattern not in kept)
    patterns = [pattern or next(spare) for pattern in kept]
    sets = []
    for index in range(count):
        player, pattern = players[index % SETS_A_BOX], patterns[index % SETS_A_BOX]
        name = player.name if index < SETS_A_BOX else ""
        sets.append(TileSet(index + 1, name, pattern, player.colour or COLOURS[pattern]))
    return tuple(sets)


def check_backs(settings: Settings, places: Mapping[str, Where], findings: Findings) -> None:
    sets = tile_sets(settings, len(settings.player_list))
    plain = settings.palette == "black-white"
    for index, own in enumerate(sets):
        where = places.get(f"players.{index}", Where())
        red, green, blue = _channels(own)
        if not plain and 0.3 * red + 0.59 * green + 0.11 * blue > _PALEST:
            findings.fault(
                where, f"players: {own.colour} is too pale to see: choose a darker colour"
            )
        for other in sets[:index]:
            alike = plain or math.dist(_channels(own), _channels(other)) < _LEAST_COLOUR_DISTANCE
            pair = f"players {other.number} and {own.number}"
            if own.pattern == other.pattern and alike:
                free = ", ".join(p for p in COLOURS if all(s.pattern != p for s in sets))
                findings.fault(
                    where, f"{pair} have the same back: give one another pattern ({free})"
                )
            elif own.pattern == other.pattern:
                findings.note(where, f"{pair} differ in colour alone, and will not sort in grey")


def _channels(tile_set: TileSet) -> tuple[int, ...]:
    return tuple(bytes.fromhex(tile_set.colour[1:]))
