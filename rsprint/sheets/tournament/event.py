"""Defines a tournament's seating and ranking, from which all its papers are drawn."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple
from zlib import crc32

from rsprint.seating.ranking import Points, Standing, round_scores, standings, stars_by_place
from rsprint.seating.tables import Round
from rsprint.sheets.look import Hue, Look

Place = tuple[int, int]  # table and seat, from 1
_MARK_LETTERS = "ACDEFHJKLMNPRTUVWXY"


@dataclass(frozen=True)
class Event:
    title: str
    names: tuple[str, ...]  # also of those who have left
    rounds: list[Round]  # a played one may have a table that stayed empty
    table_size: int  # that was asked for; 0 if results do not tell
    points: Points = field(default_factory=dict)
    reseated: frozenset[int] = frozenset()  # the rounds, from 0, that the first papers lack

    @property
    def seated(self) -> list[int]:
        """Return the indices of all entrants who have a seat in any round."""
        return sorted({each for tables in self.rounds for table in tables for each in table})

    @cached_property
    def seating_mark(self) -> str:
        """Return a short code, such as K47, that identifies the current reseating on the papers."""
        number = crc32(repr([self.rounds[index] for index in sorted(self.reseated)]).encode())
        return f"{_MARK_LETTERS[number // 100 % len(_MARK_LETTERS)]}{number % 100:02}"

    @property
    def sizes(self) -> list[int]:
        """Return the distinct sizes of the tournament's tables, largest first."""
        return sorted({len(self.rounds[i][number]) for i, number in self.games()}, reverse=True)

    @property
    def most_tables(self) -> int:
        return max(map(len, self.rounds))

    @property
    def played(self) -> int:
        """Return the number of rounds up to the last one that has points."""
        return max((index + 1 for index, _ in self.points), default=0)

    def games(self) -> list[tuple[int, int]]:
        """Return the round index and table index of every game."""
        rounds = enumerate(self.rounds)
        return [(i, number) for i, tables in rounds for number, table in enumerate(tables) if table]

    def open_games(self) -> list[tuple[int, int]]:
        """Return the round index and table index of every game that has no points yet."""
        return [(i, n) for i, n in self.games() if (i, self.rounds[i][n][0]) not in self.points]

    def places_of(self, entrant: int) -> list[Place | None]:
        """Return an entrant's table and seat in each round, or None where they do not play."""
        return [
            next(
                (
                    (n, table.index(entrant) + 1)
                    for n, table in enumerate(tables, 1)
                    if entrant in table
                ),
                None,
            )
            for tables in self.rounds
        ]

    def standings(self) -> list[Standing]:
        scores = [round_scores(i, tables, self.points) for i, tables in enumerate(self.rounds)]
        return standings(self.seated, scores)


class Ranking(NamedTuple):
    """The standings of an evening or a season, with the names and facts needed to print them."""

    title: str
    names: Sequence[str]
    standings: Sequence[Standing]
    parts: int  # the rounds that were played, or the evenings
    is_season: bool
    is_final: bool
    table_sizes: Sequence[int]  # those that anyone sits at


def round_hue(index: int, look: Look) -> Hue:
    return look.theme.hue(index % len(look.theme.levels))


def new_seating(event: Event, look: Look) -> str:
    """Return the printed notice that marks the papers of a reseated round."""
    return look.words("tournament_new_seating", mark=event.seating_mark)


def stars_key(size: int, look: Look) -> str:
    return look.words("tournament_key", size=size, stars=", ".join(map(str, stars_by_place(size))))
