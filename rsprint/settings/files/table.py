"""The table that a score template describes for one run."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from rsprint.inputs.pictures.picture import Picture
from rsprint.settings.model import Orientation
from rsprint.tangram.puzzle import Puzzle

Content = Literal["blank", "number", "name"]


class Heading(NamedTuple):
    """The head of a column or row. `player`, from 0, marks it with that player's back."""

    text: str
    player: int | None = None
    puzzle: Puzzle | None = None  # whose picture stands above the text


class ColumnPart(NamedTuple):
    label: str
    width: float
    short: str = ""  # stands in for a label that has no room
    optional: bool = False  # left out where there is too little room to write


class Column(NamedTuple):
    heading: Heading
    content: Content
    parts: tuple[ColumnPart, ...]
    in_series: bool = False  # one of those that `repeat` gives
    for_puzzles: bool = False

    @property
    def width(self) -> float:
        return sum(part.width for part in self.parts)


class ScoreTable(NamedTuple):
    columns: tuple[Column, ...]
    rows: tuple[Heading, ...]
    totals: tuple[str, ...]
    row_height: float
    title: str = ""
    fields: tuple[str, ...] = ()
    footer: str = ""
    logo: Picture | None = None
    reminder: bool = False
    orientation: Orientation = "auto"
    lists_entrants: bool = False
    plain: bool = False  # with nothing that ties it to this game
    owners: tuple[str, ...] = ()  # each gets a copy, with their name in the field `owner_field`
    owner_field: str = ""

    @property
    def lists_puzzles(self) -> bool:
        return any(column.for_puzzles for column in self.columns)

    @property
    def lists_players(self) -> bool:
        return any(heading.player is not None for heading in self._headings())

    def as_plain(self) -> "ScoreTable":
        """The table without the players' backs and the reminder."""
        columns = (c._replace(heading=c.heading._replace(player=None)) for c in self.columns)
        rows = (row._replace(player=None) for row in self.rows)
        return self._replace(columns=tuple(columns), rows=tuple(rows), reminder=False, plain=True)

    def without_optional_parts(self) -> "ScoreTable":
        def needed(column: Column) -> Column:
            parts = tuple(part for part in column.parts if not part.optional)
            return column._replace(parts=parts or column.parts)

        return self._replace(columns=tuple(map(needed, self.columns)))

    def totals_after(self, rows: range) -> tuple[str, ...]:
        return self.totals if rows.stop == len(self.rows) else ()

    def with_puzzles(self, puzzles: Sequence[tuple[str, Puzzle]]) -> "ScoreTable":
        """The table with a numbered column for each puzzle, where a column waits for them."""
        columns: list[Column] = []
        for column in self.columns:
            headings = [
                Heading(f"{column.heading.text} {number}".strip(), puzzle=puzzle)
                for number, puzzle in puzzles
            ]
            columns += (
                [column._replace(heading=h) for h in headings] if column.for_puzzles else [column]
            )
        return self._replace(columns=tuple(columns))

    def texts(self) -> list[str]:
        parts = (text for c in self.columns for p in c.parts for text in (p.label, p.short))
        around = self.title, self.footer, *self.fields, *self.totals, *self.owners
        return [*around, *parts, *(heading.text for heading in self._headings())]

    def _headings(self) -> list[Heading]:
        return [*self.rows, *(column.heading for column in self.columns)]
