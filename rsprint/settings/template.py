"""Score-sheet templates: the file format, and the table that it describes for one run."""

from collections.abc import Callable, Sequence
from typing import Annotated, Literal, NamedTuple

from msgspec import Meta, Struct

from rsprint import limits
from rsprint.settings.binder import read_model
from rsprint.settings.bundled import find_file
from rsprint.settings.entrants import Entrants
from rsprint.settings.findings import Findings, quoted, suggestion
from rsprint.settings.language import Translated, Words
from rsprint.settings.model import Orientation, Settings
from rsprint.settings.picture import Picture, load_picture
from rsprint.settings.sources import TEMPLATES
from rsprint.settings.values import Format, Length, Reference, Switch, Typed, Whole, key_form
from rsprint.tangram.puzzle import Puzzle

Label = Translated  # or {word: key}, from the language file
Labels = Annotated[tuple[Label, ...], Meta(max_length=6)]
Width = Annotated[Length, Meta(ge=5, le=400)]
Content = Literal["blank", "number", "name"]


class PartEntry(Struct, frozen=True):
    label: Label = Typed()
    width: Width = 12
    short: Label = Typed()


class ColumnEntry(Struct, frozen=True):
    SHORT_FORM = "label"

    label: Label = Typed()
    width: Width = 20
    content: Content = "blank"
    repeat: (
        Annotated[Whole, Meta(ge=1, le=limits.TABLE_COLUMNS)] | Literal["players", "puzzles"]
    ) = 1
    parts: Annotated[tuple[PartEntry, ...], Meta(max_length=4)] = ()


class TemplateFile(Struct, frozen=True):
    columns: Annotated[tuple[ColumnEntry, ...], Meta(min_length=1, max_length=limits.TABLE_COLUMNS)]
    rows: (
        Annotated[Whole, Meta(ge=1, le=limits.TABLE_ROWS)]
        | Literal["players", "entrants"]
        | Annotated[tuple[Label, ...], Meta(min_length=1, max_length=limits.TABLE_ROWS)]
    ) = 10
    title: Label = Typed()
    fields: Labels = ()
    totals: Labels = ()
    footer: Label = Typed()
    logo: Reference | None = None
    reminder: Switch = False
    row_height: Annotated[Length, Meta(ge=5, le=60)] = 8
    orientation: Orientation = "auto"
    format: Format = 1


class Heading(NamedTuple):
    """Of a column or a row. `player`, counted from 0, marks it with that player's back."""

    text: str
    player: int | None = None
    puzzle: Puzzle | None = None  # whose picture stands above the text


class ColumnPart(NamedTuple):
    label: str
    width: float
    short: str = ""  # stands in for a label that has no room


class Column(NamedTuple):
    heading: Heading
    content: Content
    parts: tuple[ColumnPart, ...]
    in_series: bool = False  # one of those that `repeat` gives
    for_puzzles: bool = False

    @property
    def width(self) -> float:
        return sum(part.width for part in self.parts)


class Table(NamedTuple):
    title: str
    fields: tuple[str, ...]
    columns: tuple[Column, ...]
    rows: tuple[Heading, ...]
    totals: tuple[str, ...]
    footer: str
    logo: Picture | None
    reminder: bool
    row_height: float
    orientation: Orientation
    lists_entrants: bool
    owners: tuple[str, ...] = ()  # each gets a copy, with their name in the field `owner_field`
    owner_field: str = ""

    @property
    def lists_puzzles(self) -> bool:
        return any(column.for_puzzles for column in self.columns)

    def with_puzzles(self, puzzles: Sequence[tuple[str, Puzzle]]) -> "Table":
        """Each column that waits for puzzles becomes one for each, headed by its number."""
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
        headings = (*self.rows, *(column.heading for column in self.columns))
        parts = (text for c in self.columns for p in c.parts for text in (p.label, p.short))
        return [
            self.title,
            self.footer,
            *self.fields,
            *self.totals,
            *self.owners,
            *parts,
            *(h.text for h in headings),
        ]


def load_table(
    settings: Settings, entrants: Callable[[], Entrants], words: Words, findings: Findings
) -> Table | None:
    """`entrants` is called only if the table needs them."""
    scores = settings.scores
    reference = scores.template
    path = find_file(reference, TEMPLATES, "template", findings)
    bound = read_model(TemplateFile, path, reference.where, findings) if path else None
    if bound is None:
        return None
    file = bound.value
    expander = _Expander(settings, entrants, words, findings)
    columns = tuple(column for entry in file.columns for column in expander.columns(entry))
    if len(columns) > limits.TABLE_COLUMNS:
        message = f"columns: {len(columns)} are more than the limit of {limits.TABLE_COLUMNS}"
        findings.fault(bound.places["columns"], message)
    if not isinstance(file.rows, int) and all(column.content != "name" for column in columns):
        if (
            columns[0].content == "blank"
            and columns[0].heading.player is None
            and not columns[0].for_puzzles
        ):
            columns = (columns[0]._replace(content="name"), *columns[1:])
        else:
            message = "rows: their names need a column: add one with 'content: name'"
            findings.fault(bound.places["rows"], message)
    logo = scores.logo or file.logo
    table = Table(
        title=scores.title or expander.text(file.title),
        fields=tuple(map(expander.text, file.fields)),
        columns=columns,
        rows=expander.rows(file),
        totals=tuple(map(expander.text, file.totals)),
        footer=expander.text(file.footer),
        logo=load_picture(logo, "logo", findings) if logo else None,
        reminder=file.reminder,
        row_height=file.row_height,
        orientation=file.orientation,
        lists_entrants=file.rows == "entrants",
    )
    return _for_each(table, entrants(), words("name")) if scores.each else table


def _for_each(table: Table, entrants: Entrants, label: str) -> Table:
    """The names go into the template's field for a name, or into a new one."""
    own = [field for field in table.fields if key_form(field).rstrip(":") == key_form(label)]
    return table._replace(
        fields=table.fields if own else (label, *table.fields),
        owners=("",) * entrants if isinstance(entrants, int) else entrants,
        owner_field=own[0] if own else label,
    )


class _Expander:
    def __init__(
        self, settings: Settings, entrants: Callable[[], Entrants], words: Words, findings: Findings
    ) -> None:
        self._words, self._findings = words, findings
        self._entrants = entrants
        self._players = tuple(Heading(p.name, i) for i, p in enumerate(settings.player_list))

    def text(self, label: Label) -> Typed:
        if isinstance(label, str) or "word" not in label:
            return self._words.pick(label)
        key, known = key_form(label["word"]), self._words.words
        if key not in known:
            message = f"there is no word {quoted(key)}: {suggestion(key, known)}"
            self._findings.fault(label["word"].where, message)
        return known.get(key, Typed())

    def columns(self, entry: ColumnEntry) -> list[Column]:
        label = self.text(entry.label)
        parts = tuple(
            ColumnPart(self.text(part.label), part.width, self.text(part.short))
            for part in entry.parts
        ) or (ColumnPart("", entry.width),)
        if entry.repeat == "players":
            headings = [player._replace(text=player.text or label) for player in self._players]
        elif entry.repeat == 1 or entry.repeat == "puzzles":
            headings = [Heading(label)]
        else:
            numbered = (Typed(f"{label} {n + 1}".strip()) for n in range(entry.repeat))
            headings = [Heading(text.at(label.where)) for text in numbered]
        return [
            Column(each, entry.content, parts, entry.repeat != 1, entry.repeat == "puzzles")
            for each in headings
        ]

    def rows(self, file: TemplateFile) -> tuple[Heading, ...]:
        if file.rows == "players":
            return self._players
        rows = self._entrants() if file.rows == "entrants" else file.rows
        if isinstance(rows, int):
            return (Heading(""),) * rows
        return tuple(Heading(self.text(row)) for row in rows)
