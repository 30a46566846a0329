"""What all of a tournament's papers are drawn from."""

from typing import NamedTuple

from rsprint.seating.tables import Round
from rsprint.sheets.look import Hue, Look

_MOST_STARS = 60  # divides by any number of opponents


class Event(NamedTuple):
    title: str
    names: tuple[str, ...]
    rounds: list[Round]

    @property
    def sizes(self) -> list[int]:
        """The sizes of its tables, the larger first."""
        return list(dict.fromkeys(map(len, self.rounds[0])))


def round_hue(index: int, look: Look) -> Hue:
    return look.theme.hue(index % len(look.theme.levels))


def stars_key(size: int, look: Look) -> str:
    """Equal steps from first to last, so that the average is the same at any table."""
    stars = (_MOST_STARS * beaten // (size - 1) for beaten in reversed(range(size)))
    return look.words("tournament_key", size=size, stars=", ".join(map(str, stars)))
