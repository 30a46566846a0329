"""Expands a score template into a table, using the players, entrants and language."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from msgspec.structs import replace

from rsprint import limits
from rsprint.errors import Where
from rsprint.inputs.findings import Findings, quoted, suggestion
from rsprint.inputs.pictures.picture import load_picture
from rsprint.inputs.typed import Typed, key_form
from rsprint.messages import Message, Setting, by_front_end, concerning
from rsprint.settings.entrants import Entrants
from rsprint.settings.files.language import Words, unknown_word
from rsprint.settings.files.lookup import bare_name
from rsprint.settings.files.table import (
    ICONS,
    Column,
    ColumnPart,
    Heading,
    Icon,
    Row,
    RowKind,
    ScoreTable,
)
from rsprint.settings.files.template import (
    USUAL_ROWS,
    ColumnEntry,
    Label,
    RowEntry,
    TemplateFile,
    read_template,
)
from rsprint.settings.load import check_players_have_tiles
from rsprint.settings.model import Player, Settings

_CREDIT_WORDS = ("credit", "credit_short")


def label_text(label: Label, words: Words, findings: Findings) -> Typed:
    if isinstance(label, str) or "word" not in label:
        return words.pick(label)
    key, known = key_form(label["word"]), words.words
    if key not in known:
        findings.fault(label["word"].where, unknown_word(key, known))
    return known.get(key, Typed())


def load_table(
    settings: Settings,
    places: Mapping[str, Where],
    entrants: Callable[[], Entrants],
    words: Words,
    findings: Findings,
) -> ScoreTable | None:
    """Load the score template and return its table, or None if it has an error.

    `entrants` is called only if the template needs them.
    """
    scores = settings.scores
    if (bound := read_template(scores.template, findings)) is None:
        return None
    file = bound.value
    is_plain = scores.plain if "scores.plain" in places else scores.plain or file.plain
    players = settings.pad_players
    if file.players and "players" not in places:
        players = (Player(),) * file.players
    expander = _Expander(players, entrants, words, findings)
    columns = tuple(column for entry in file.columns for column in expander.columns(entry))
    rows = expander.rows(file, bound.places, scores.rows)
    _check_count("columns", len(columns), limits.TABLE_COLUMNS, bound.places, findings)
    _check_count("rows", len(rows), limits.TABLE_ROWS, bound.places, findings)
    has_names = not isinstance(file.rows, int | tuple) or any(
        row.kind == "row" and (row.text or row.hint or row.icon) for row in rows
    )
    logo = scores.logo or file.logo
    logo_key: Setting | str = Setting("scores.logo") if scores.logo else "logo"
    table = ScoreTable(
        title=scores.title or expander.text(file.title),
        fields=tuple(map(expander.text, file.fields)),
        columns=_with_name_column(columns, bound.places, findings) if has_names else columns,
        rows=rows,
        totals=tuple(map(expander.text, file.totals)),
        notes=tuple(map(expander.text, file.notes)),
        footer=expander.footer(file.footer, is_plain),
        logo=load_picture(logo, logo_key, findings) if logo else None,
        icons=tuple(filter(None, (expander.icon(name, "icons") for name in file.icons))),
        colour=scores.colour or file.colour,
        reminder=file.reminder,
        row_height=file.row_height,
        totals_span=file.totals_span or 0,
        rule_every=file.rule_every or 0,
        orientation=file.orientation,
        lists_entrants=file.rows == "entrants",
        waits_for_figures=file.rows == "puzzles",
        has_numbered_rows=isinstance(file.rows, tuple) and len(_runs_in(file.rows)) == 1,
        usual_players=file.players,
    )
    if is_plain:
        table = table.as_plain()
    elif table.lists_players and len(players) > limits.PLAYERS:
        if "players" in places:
            check_players_have_tiles(settings, places, findings)
        else:
            message = by_front_end(
                Message("more than six need a plain pad: add 'plain: yes'"),
                Message("more than six need a pad for any game"),
            )
            findings.fault(bound.places["players"], concerning("players", message))
    return _for_each(table, entrants(), words("name")) if scores.each else table


def _runs_in(rows: Sequence[Label | RowEntry]) -> list[int]:
    return [index for index, row in enumerate(rows) if isinstance(row, RowEntry) and row.repeat]


def _check_count(
    key: str, count: int, most: int, places: Mapping[str, Where], findings: Findings
) -> None:
    if count > most and key in places:
        message = Message("{count} are more than the limit of {most}", count=count, most=most)
        findings.fault(places[key], concerning(key, message))


def _with_name_column(
    columns: tuple[Column, ...], places: Mapping[str, Where], findings: Findings
) -> tuple[Column, ...]:
    """Return the columns with the first one set to hold the row names, unless another does."""
    first = columns[0]
    if any(column.content == "name" for column in columns):
        return columns
    if first.content == "blank" and first.heading.player is None and not first.for_puzzles:
        return (first._replace(content="name"), *columns[1:])
    message = by_front_end(
        Message("their names need a column: add one with 'content: name'"),
        Message("their names need a column: let one hold names"),
    )
    findings.fault(places["rows"], concerning("rows", message))
    return columns


def _for_each(table: ScoreTable, entrants: Entrants, label: str) -> ScoreTable:
    """Return the table set up to print one copy for each entrant, with their name in a field."""
    own = [field for field in table.fields if key_form(field).rstrip(":") == key_form(label)]
    return table._replace(
        fields=table.fields if own else (label, *table.fields),
        owners=("",) * entrants if isinstance(entrants, int) else entrants,
        owner_field=own[0] if own else label,
    )


class _Expander:
    def __init__(
        self,
        players: Sequence[Player],
        entrants: Callable[[], Entrants],
        words: Words,
        findings: Findings,
    ) -> None:
        self.text = partial(label_text, words=words, findings=findings)
        self._entrants, self._words, self._findings = entrants, words, findings
        self._players = tuple(Heading(p.name, i) for i, p in enumerate(players))

    def footer(self, label: Label, is_plain: bool) -> Typed:
        """Return the footer's text. On a plain pad, a printed word loses its credit line."""
        text = self.text(label)
        if not is_plain or isinstance(label, str) or "word" not in label:
            return text
        key = key_form(label["word"])
        return Typed() if key in _CREDIT_WORDS else self._words.words.get(f"{key}_plain", text)

    def columns(self, entry: ColumnEntry) -> list[Column]:
        label = self.text(entry.label)
        parts = tuple(
            ColumnPart(
                self.text(part.label),
                part.width,
                self.text(part.short),
                part.optional,
                part.cell or entry.cell,
            )
            for part in entry.parts
        ) or (ColumnPart("", entry.width, cell=entry.cell),)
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

    def icon(self, name: Typed, key: str) -> Icon | None:
        if bare_name(name) in ICONS:
            return bare_name(name)
        if "." in name:
            return load_picture(name, key, self._findings)
        message = Message(
            "{name} is neither an icon nor a picture file: {advice}",
            name=quoted(name),
            advice=suggestion(name, ICONS),
        )
        self._findings.fault(name.where, concerning(key, message))
        return None

    def rows(
        self, file: TemplateFile, places: Mapping[str, Where], count: int | None
    ) -> tuple[Row, ...]:
        """Return the table's rows, expanded from the template's entries.

        `count` replaces the number of blank rows, or of numbered rows if there is one series of
        those. Otherwise it adds blank rows after the named ones.
        """
        given = self._entrants() if file.rows == "entrants" else file.rows
        if isinstance(given, int) or given == "puzzles":
            return (Row(""),) * (count or (USUAL_ROWS if given == "puzzles" else given))
        if given == "players":
            named = [Row(each.text, each.player) for each in self._players]
        else:
            entries = [each if isinstance(each, RowEntry) else RowEntry(each) for each in given]
            if count and len(runs := _runs_in(entries)) == 1:
                entries[runs[0]], count = replace(entries[runs[0]], repeat=count), None
            named = [
                row
                for index, entry in enumerate(entries)
                for row in self._rows_of(entry, places.get(f"rows.{index}", Where()))
            ]
        return (*named, *[Row("")] * ((count or 0) - len(named)))

    def _rows_of(self, entry: RowEntry, where: Where) -> list[Row]:
        label, section = self.text(entry.label), self.text(entry.section)
        icon, hint = (
            self.icon(entry.icon, "rows.icon") if entry.icon else None,
            self.text(entry.hint),
        )
        if section and (label or entry.total or entry.repeat or entry.value):
            message = Message("a section is a row of its own: put the rest into the next row")
            self._findings.fault(where, concerning("rows", message))
        if section:
            return [Row(section, None, "section", hint, icon, entry.colour)]
        kind: RowKind = "total" if entry.total else "row"
        row = Row(label, None, kind, hint, icon, entry.colour, self.text(entry.value))
        if entry.repeat is None or not label:
            return [row] * (entry.repeat or 1)
        numbered = (Typed(f"{label} {n + 1}") for n in range(entry.repeat))
        return [row._replace(text=text.at(label.where)) for text in numbered]
