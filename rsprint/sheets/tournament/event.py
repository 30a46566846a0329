"""What all of a tournament's papers are drawn from."""

from types import MappingProxyType
from typing import NamedTuple

from rsprint.seating.ranking import Points, Standing, standings, stars_by_place
from rsprint.seating.tables import Round
from rsprint.sheets.look import Hue, Look

Place = tuple[int, int]  # table and seat, from 1


class Event(NamedTuple):
    title: str
    names: tuple[str, ...]  # also of those who have left
    rounds: list[Round]  # a played one may have a table that stayed empty
    table_size: int  # that was asked for; 0 if results do not tell
    points: Points = MappingProxyType({})

    @property
    def sizes(self) -> list[int]:
        """The sizes of its tables, the larger first."""
        return sorted({len(self.rounds[i][number]) for i, number in self.games()}, reverse=True)

    @property
    def most_tables(self) -> int:
        return max(map(len, self.rounds))

    @property
    def played(self) -> int:
        """The rounds up to the last one that has points."""
        return max((index + 1 for index, _ in self.points), default=0)

    @property
    def is_over(self) -> bool:
        return all((i, self.rounds[i][number][0]) in self.points for i, number in self.games())

    def games(self) -> list[tuple[int, int]]:
        """Each one's round and table, from 0."""
        rounds = enumerate(self.rounds)
        return [(i, number) for i, tables in rounds for number, table in enumerate(tables) if table]

    def places_of(self, entrant: int) -> list[Place | None]:
        """Where someone sits in each round, if at all."""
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
        return standings(len(self.names), [list(filter(None, r)) for r in self.rounds], self.points)


def round_hue(index: int, look: Look) -> Hue:
    return look.theme.hue(index % len(look.theme.levels))


def stars_key(size: int, look: Look) -> str:
    return look.words("tournament_key", size=size, stars=", ".join(map(str, stars_by_place(size))))
