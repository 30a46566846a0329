"""Lists the solutions of a shape of up to ten tiles, by trying tiles in turn."""

from collections.abc import Iterable

from rsprint.game.tile import COLOURINGS, Laid
from rsprint.tangram.covers import Covers
from rsprint.tangram.places import EVERY_COLOURING, NAMES, Place
from rsprint.tangram.tally import BIT, hand_of

Solution = tuple[Laid, ...]

# By the corners that have a dot, and then by the red ones: each colouring that fits, and its tile.
_FITTING = [
    [
        [(each, BIT[NAMES[each]]) for each in EVERY_COLOURING if each & known == reds]
        for reds in range(known + 1)
    ]
    for known in EVERY_COLOURING
]


def solutions(covers: Covers, tiles: Iterable[str], most: int | None = None) -> list[Solution]:
    """Return up to `most` solutions that use exactly the given tiles.

    The first one is printed, so the order must not change.
    """
    leading_to: dict[int, list[tuple[int, Place]]] = {}
    for layer in covers:
        for before, after, place in layer:
            leading_to.setdefault(after, []).append((before, place))
    found: list[Solution] = []
    path: dict[int, Place] = {}  # the place that is being tried, by the number of tiles left

    def finish(covered: int, left: int, hand: int, known: int, reds: int) -> bool:
        """Search for solutions from the last place back, and return if there are enough."""
        if not left:
            found.append(tuple(sorted([_laid(place, reds) for place in path.values()])))
            return len(found) == most
        for before, place in leading_to[covered]:
            _, points, reds_of, colouring_of = path[left] = place
            for each, tile in _FITTING[colouring_of[known & points]][colouring_of[reds & points]]:
                if hand & tile and finish(
                    before, left - 1, hand ^ tile, known | points, reds | reds_of[each]
                ):
                    return True
        return False

    if leading_to:
        finish(max(leading_to), len(covers), hand_of(tiles), 0, 0)
    return found


def _laid(place: Place, reds: int) -> Laid:
    return Laid(place.corners, COLOURINGS[place.colouring_of[reds & place.points]])
