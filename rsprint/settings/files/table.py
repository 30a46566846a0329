"""The types that describe a score table, once its template has been expanded."""

from collections.abc import Sequence
from itertools import accumulate
from typing import Literal, NamedTuple

from rsprint.inputs.pictures.picture import Picture
from rsprint.settings.model import Orientation
from rsprint.tangram.puzzle import Puzzle

Content = Literal["blank", "number", "name"]
Cell = Literal["blank", "tick", "tally", "split", "corner-1", "corner-2", "corner-3"]
RowKind = Literal["row", "section", "total"]
Icon = str | Picture  # one of ICONS, or the user's own

ICONS = (
    *(f"die-{eyes}" for eyes in range(1, 7)),
    *("clubs", "spades", "hearts", "diamonds", "star", "coin", "flag", "tile"),
)


class Heading(NamedTuple):
    """A column's heading.

    `player` is the index of the player whose back marks it.
    """

    text: str
    player: int | None = None
    puzzle: Puzzle | None = None  # whose picture stands above the text


class Row(NamedTuple):
    """A row of a score table.

    `player` is the index of the player whose back marks it.
    """

    text: str
    player: int | None = None
    kind: RowKind = "row"
    hint: str = ""
    icon: Icon | Puzzle | None = None
    colour: str | None = None
    value: str = ""  # printed faintly in each cell


class ColumnPart(NamedTuple):
    label: str
    width: float
    short: str = ""  # stands in for a label that has no room
    optional: bool = False  # left out if the table would not fit one sheet otherwise
    cell: Cell = "blank"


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
    rows: tuple[Row, ...]
    totals: tuple[str, ...]
    row_height: float  # the preferred height; rows shrink or grow to fill one sheet
    title: str = ""
    fields: tuple[str, ...] = ()
    footer: str = ""
    logo: Picture | None = None
    reminder: bool = False
    orientation: Orientation = "auto"
    lists_entrants: bool = False
    plain: bool = False  # whether it leaves out everything that ties it to this game
    owners: tuple[str, ...] = ()  # each gets a copy, with their name in the field `owner_field`
    owner_field: str = ""
    colour: str | None = None
    icons: tuple[Icon, ...] = ()  # beside the title, and on the cover
    rule_every: int = 0
    totals_span: int = 0  # the columns that a total's label runs across, if the template says
    notes: tuple[str, ...] = ()
    waits_for_figures: bool = False  # whether the figures are to be its rows
    has_numbered_rows: bool = False  # whose count the settings can change
    usual_players: int | None = None  # if the template says how many play

    @property
    def lists_puzzles(self) -> bool:
        return any(column.for_puzzles for column in self.columns)

    @property
    def lists_players(self) -> bool:
        return any(heading.player is not None for heading in self._headings())

    def as_plain(self) -> "ScoreTable":
        """Return the table without the players' back patterns and the scoring reminder."""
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
        """Return the table with its `puzzles` column expanded to one numbered column per puzzle."""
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

    def with_figures(self, figures: Sequence[Row], least: int) -> "ScoreTable":
        """Return the table with a row for each figure, and blank ones up to `least` rows."""
        return self._replace(rows=(*figures, *[Row("")] * (least - len(figures))))

    def numbers(self) -> list[int]:
        """Return the printed number of each row.

        Section and total rows repeat the one before.
        """
        return list(accumulate(int(row.kind == "row") for row in self.rows))

    def texts(self) -> list[str]:
        parts = (text for c in self.columns for p in c.parts for text in (p.label, p.short))
        around = self.title, self.footer, *self.fields, *self.totals, *self.owners
        in_rows = (text for row in self.rows for text in (row.hint, row.value))
        return [*around, *self.notes, *parts, *in_rows, *(each.text for each in self._headings())]

    def _headings(self) -> list[Heading | Row]:
        return [*self.rows, *(column.heading for column in self.columns)]
