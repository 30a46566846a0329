"""Score-sheet templates: the file format, and how it unfolds into a table."""

import re
from collections.abc import Callable
from functools import lru_cache, partial
from itertools import takewhile
from pathlib import Path
from typing import Annotated, Literal

from msgspec import Meta, Struct

from rsprint import limits
from rsprint.errors import Where
from rsprint.inputs.bundled import bundled_templates, is_bundled
from rsprint.inputs.findings import Findings
from rsprint.inputs.pictures.picture import load_picture
from rsprint.inputs.typed import Typed, key_form
from rsprint.messages import Message, Setting, by_front_end, concerning
from rsprint.settings.binding.binder import Bound, read_model
from rsprint.settings.entrants import Entrants
from rsprint.settings.files.language import Translated, Words, unknown_word
from rsprint.settings.files.lookup import find_file
from rsprint.settings.files.table import Column, ColumnPart, Content, Heading, ScoreTable
from rsprint.settings.model import Orientation, Settings
from rsprint.settings.values import Format, Length, Reference, Switch, Whole

MOST_LABELS, MOST_PARTS = 6, 4  # fields or totals on a sheet; parts of a column

Label = Translated  # or {word: key}, from the language file
Labels = Annotated[tuple[Label, ...], Meta(max_length=MOST_LABELS)]
Width = Annotated[Length, Meta(ge=5, le=400)]


class PartEntry(Struct, frozen=True):
    label: Label = Typed()
    width: Width = 12
    short: Label = Typed()
    optional: Switch = False


class ColumnEntry(Struct, frozen=True):
    SHORT_FORM = "label"

    label: Label = Typed()
    width: Width = 20
    content: Content = "blank"
    repeat: (
        Annotated[Whole, Meta(ge=1, le=limits.TABLE_COLUMNS)] | Literal["players", "puzzles"]
    ) = 1
    parts: Annotated[tuple[PartEntry, ...], Meta(max_length=MOST_PARTS)] = ()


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


def read_template(reference: Typed, findings: Findings) -> Bound[TemplateFile] | None:
    path = find_file(reference, bundled_templates(), Message("template"), findings)
    if path and is_bundled(path):
        return _built_in(path, reference.where.setting)
    return read_model(TemplateFile, path, reference.where, findings) if path else None


@lru_cache(maxsize=16)  # the studio asks at each change
def _built_in(path: Path, setting: str) -> Bound[TemplateFile] | None:
    bound = read_model(TemplateFile, path, Where(setting=setting), findings := Findings())
    findings.stop_if_faulty()
    return bound


def label_text(label: Label, words: Words, findings: Findings) -> Typed:
    if isinstance(label, str) or "word" not in label:
        return words.pick(label)
    key, known = key_form(label["word"]), words.words
    if key not in known:
        findings.fault(label["word"].where, unknown_word(key, known))
    return known.get(key, Typed())


def load_table(
    settings: Settings, entrants: Callable[[], Entrants], words: Words, findings: Findings
) -> ScoreTable | None:
    """`entrants` is called only if the table needs them."""
    scores = settings.scores
    bound = read_template(scores.template, findings)
    if bound is None:
        return None
    file = bound.value
    expander = _Expander(settings, entrants, words, findings)
    columns = tuple(column for entry in file.columns for column in expander.columns(entry))
    if len(columns) > limits.TABLE_COLUMNS:
        message = Message(
            "{count} are more than the limit of {most}",
            count=len(columns),
            most=limits.TABLE_COLUMNS,
        )
        findings.fault(bound.places["columns"], concerning("columns", message))
    if not isinstance(file.rows, int) and all(column.content != "name" for column in columns):
        if (
            columns[0].content == "blank"
            and columns[0].heading.player is None
            and not columns[0].for_puzzles
        ):
            columns = (columns[0]._replace(content="name"), *columns[1:])
        else:
            message = by_front_end(
                Message("their names need a column: add one with 'content: name'"),
                Message("their names need a column: let one hold names"),
            )
            findings.fault(bound.places["rows"], concerning("rows", message))
    logo = scores.logo or file.logo
    logo_key: Setting | str = Setting("scores.logo") if scores.logo else "logo"
    table = ScoreTable(
        title=scores.title or expander.text(file.title),
        fields=tuple(map(expander.text, file.fields)),
        columns=columns,
        rows=expander.rows(file, scores.rows),
        totals=tuple(map(expander.text, file.totals)),
        footer=expander.footer(file.footer),
        logo=load_picture(logo, logo_key, findings) if logo else None,
        reminder=file.reminder,
        row_height=file.row_height,
        orientation=file.orientation,
        lists_entrants=file.rows == "entrants",
    )
    return _for_each(table, entrants(), words("name")) if scores.each else table


def _for_each(table: ScoreTable, entrants: Entrants, label: str) -> ScoreTable:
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
        self.text = partial(label_text, words=words, findings=findings)
        self._entrants, self._plain = entrants, settings.scores.plain
        self._players = tuple(Heading(p.name, i) for i, p in enumerate(settings.player_list))

    def footer(self, label: Label) -> Typed:
        """A plain pad drops the credit from our own words. What the user wrote stays."""
        text = self.text(label)
        if not self._plain or isinstance(label, str) or "word" not in label:
            return text
        sentences = re.split(r"(?<=[.!?]) ", text)
        before_credit = takewhile(lambda sentence: "Eulenspiele" not in sentence, sentences)
        return Typed(" ".join(before_credit)).at(text.where)

    def columns(self, entry: ColumnEntry) -> list[Column]:
        label = self.text(entry.label)
        parts = tuple(
            ColumnPart(self.text(part.label), part.width, self.text(part.short), part.optional)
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

    def rows(self, file: TemplateFile, count: int | None) -> tuple[Heading, ...]:
        """`count` replaces a number of rows. Named ones all stay, with blank ones after them."""
        rows = self._entrants() if file.rows == "entrants" else file.rows
        if isinstance(rows, int):
            return (Heading(""),) * (count or rows)
        named = self._players if rows == "players" else tuple(Heading(self.text(r)) for r in rows)
        return named + (Heading(""),) * ((count or 0) - len(named))
