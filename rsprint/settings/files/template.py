"""The models of a score template's file format, and the function that reads such a file."""

from functools import lru_cache
from pathlib import Path
from typing import Annotated, Literal

from msgspec import Meta, Struct

from rsprint import limits
from rsprint.errors import Where
from rsprint.inputs.bundled import bundled_templates, is_bundled
from rsprint.inputs.findings import Findings
from rsprint.inputs.typed import Typed
from rsprint.settings.binding.binder import Bound, read_model
from rsprint.settings.files.language import Translated
from rsprint.settings.files.lookup import find_file
from rsprint.settings.files.table import ICONS, Cell, Content
from rsprint.settings.model import Orientation, PictureFile
from rsprint.settings.values import Colour, Format, Length, Suggestions, Switch, Whole

USUAL_ROWS = 10

Label = Translated  # or {word: key}, from the language file
Labels = Annotated[tuple[Label, ...], Meta(max_length=6)]
Width = Annotated[Length, Meta(ge=4, le=400)]
RowCount = Annotated[Whole, Meta(ge=1, le=limits.TABLE_ROWS)]
IconName = Annotated[PictureFile, Suggestions(lambda: ICONS)]


class PartEntry(Struct, frozen=True):
    label: Label = Typed()
    width: Width = 12
    short: Label = Typed()
    cell: Cell | None = None  # without one, its column's
    optional: Switch = False


class ColumnEntry(Struct, frozen=True):
    SHORT_FORM = "label"

    label: Label = Typed()
    width: Width = 20
    content: Content = "blank"
    repeat: (
        Annotated[Whole, Meta(ge=1, le=limits.TABLE_COLUMNS)] | Literal["players", "puzzles"]
    ) = 1
    cell: Cell = "blank"
    parts: Annotated[tuple[PartEntry, ...], Meta(max_length=12)] = ()


class RowEntry(Struct, frozen=True):
    SHORT_FORM = "label"

    label: Label = Typed()
    hint: Label = Typed()
    icon: IconName | None = None
    value: Label = Typed()
    colour: Colour | None = None
    repeat: RowCount | None = None
    total: Switch = False
    section: Label = Typed()


class TemplateFile(Struct, frozen=True, kw_only=True):
    title: Label = Typed()
    plain: Switch = False
    colour: Colour | None = None
    orientation: Orientation = "auto"
    players: Annotated[Whole, Meta(ge=1, le=limits.PAD_PLAYERS)] | None = None
    logo: PictureFile | None = None
    icons: Annotated[tuple[IconName, ...], Meta(max_length=6)] = ()
    fields: Labels = ()
    columns: Annotated[tuple[ColumnEntry, ...], Meta(min_length=1, max_length=limits.TABLE_COLUMNS)]
    rows: (
        RowCount
        | Literal["players", "entrants", "puzzles"]
        | Annotated[tuple[Label | RowEntry, ...], Meta(min_length=1, max_length=limits.TABLE_ROWS)]
    ) = USUAL_ROWS
    row_height: Annotated[Length, Meta(ge=4, le=60)] = 8
    rule_every: RowCount | None = None
    totals: Labels = ()
    totals_span: Annotated[Whole, Meta(ge=1, le=limits.TABLE_COLUMNS)] | None = None
    notes: Labels = ()
    footer: Label = Typed()
    reminder: Switch = False
    format: Format = 1


def read_template(reference: Typed, findings: Findings) -> Bound[TemplateFile] | None:
    path = find_file(reference, bundled_templates(), "pad", findings)
    if path and is_bundled(path):
        return _built_in(path, reference.where.setting)
    return read_model(TemplateFile, path, reference.where, findings) if path else None


@lru_cache(maxsize=16)  # the studio asks at each change
def _built_in(path: Path, setting: str) -> Bound[TemplateFile] | None:
    bound = read_model(TemplateFile, path, Where(setting=setting), findings := Findings())
    findings.stop_if_faulty()
    return bound
