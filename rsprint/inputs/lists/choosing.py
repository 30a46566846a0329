"""Chooses a list's sheet and columns: those asked for, or the clear ones. Otherwise it asks."""

from collections.abc import Sequence
from typing import NamedTuple

from rsprint.errors import InputError, Where, refusal
from rsprint.inputs.findings import Findings, quoted
from rsprint.inputs.lists.headings import (
    HEADER_WITHIN,
    Split,
    letter_of,
    same,
    split_at,
    split_at_header,
    used_columns,
)
from rsprint.inputs.lists.readings import CLEAR_LEAD, Reading, readings_of
from rsprint.inputs.lists.rows import Row, Sheet
from rsprint.inputs.lists.sheets import ListFile
from rsprint.inputs.lists.words import meaning_of
from rsprint.inputs.typed import Typed
from rsprint.messages import ByFrontEnd, Listing, Message

_MOST_LISTED, _MOST_READINGS, _CELLS_SHOWN = 20, 5, 3


class ListWish(NamedTuple):
    """Which names to read. Without a column or a sheet, the list must show which is meant."""

    file: Typed
    column: Typed
    sheet: Typed


def chosen_sheet(file: ListFile, wish: ListWish, findings: Findings) -> tuple[Where, Sheet]:
    """The one asked for, or the only one that is filled, or the only one that heads names."""
    sheets, where = file.sheets, file.where
    if file.is_text:
        if wish.sheet:
            message = Message("{path} has no sheets to choose from", path=where.source)
            findings.note(wish.sheet.where, message)
        return where, sheets[""]
    filled = [name for name, sheet in sheets.items() if sheet.every and not sheet.is_hidden]
    if wish.sheet:
        fitting = [name for name in sheets if same(name, wish.sheet)]
    elif not filled:
        return where, Sheet([], [])
    else:
        fitting = [name for name in filled if len(filled) == 1 or _heads_names(sheets[name])]
    if len(fitting) == 1:
        source = Message("{file}, sheet {name}", file=where.source, name=quoted(fitting[0]))
        return where._replace(source=source), sheets[fitting[0]]
    listed = Listing(list(map(quoted, filled)), _MOST_LISTED)
    advice = _how_to_choose("sheet", (fitting or filled or [*sheets])[0], wish.sheet or wish.file)
    message = Message("which sheet is meant? ({sheets}): {advice}", sheets=listed, advice=advice)
    if wish.sheet:
        message = Message(
            "there is no sheet {name} ({sheets}): {advice}",
            name=quoted(wish.sheet),
            sheets=listed,
            advice=advice,
        )
    raise refusal(where, message)


def chosen_reading(rows: Sequence[Row], file: Where, wish: ListWish) -> tuple[Split, Reading]:
    split = split_at_header(rows)
    if not split.body:
        return split, Reading((), 0)
    if wish.column:
        for wished in ([wish.column], wish.column.split(",")):
            if found := _wished(rows, split, [each.strip() for each in wished]):
                return found
    readings = readings_of(split)
    rivals = [each for each in readings if readings[0].weight - each.weight < CLEAR_LEAD]
    is_unheaded = split.header is not None and not readings[0].is_headed
    if wish.column or len(rivals) > 1 or (is_unheaded and len(used_columns(split.body)) > 1):
        raise _question(split, readings if wish.column else rivals, file, wish)
    return split, readings[0]


def column_advice(reading: Reading, split: Split, wish: ListWish) -> ByFrontEnd:
    return _how_to_choose("column", _label(reading, split), wish.column or wish.file)


def _heads_names(sheet: Sheet) -> bool:
    header = split_at_header(sheet.shown).header
    return header is not None and any(meaning_of(cell).heads_names for cell in header.cells)


def _wished(rows: Sequence[Row], split: Split, wished: list[str]) -> tuple[Split, Reading] | None:
    """Finds each column by its heading, or else by its letter or number."""
    places = {key: i for i in used_columns(rows) for key in (letter_of(i), str(i + 1))}
    splits = [split]
    # A cell that says "B" or "2" is more likely a value than a heading.
    if not all(each.upper() in places for each in wished):
        splits += [split_at(rows, index) for index in range(min(len(rows), HEADER_WITHIN))]
    for each in splits:
        header, columns = each.header or Row(0, []), []
        for heading in wished:
            headed = [i for i in header.filled if same(header.cells[i], heading)]
            placed = [places[heading.upper()]] if heading.upper() in places else []
            columns.append(headed or placed)
        if all(len(found) == 1 for found in columns):
            return each, Reading(tuple(found[0] for found in columns), 0)
    return None


def _question(split: Split, readings: Sequence[Reading], file: Where, wish: ListWish) -> InputError:
    shown = Listing([_sample(each, split) for each in readings], _MOST_READINGS, "; ")
    advice = column_advice(readings[0], split, wish)
    message = Message(
        "which column holds the names? ({columns}): {advice}", columns=shown, advice=advice
    )
    if wish.column:
        message = Message(
            "no single column is {name} ({columns}): {advice}",
            name=quoted(wish.column),
            columns=shown,
            advice=advice,
        )
    return refusal(file._replace(line=(split.header or split.body[0]).line), message)


def _sample(reading: Reading, split: Split) -> Message:
    names = list(filter(None, map(reading.name_in, split.body)))
    return Message(
        "{columns} gives {names}",
        columns=_label(reading, split),
        names=Listing(list(map(quoted, names)), _CELLS_SHOWN),
    )


def _label(reading: Reading, split: Split) -> str:
    """How to ask for it: by its headings where those are easy to type, else by its letters."""
    cells = split.header.cells if split.header else []
    headings = [cells[column] if column < len(cells) else "" for column in reading.columns]
    are_easy = all(
        heading.replace(" ", "").isalpha() and sum(same(heading, cell) for cell in cells) == 1
        for heading in headings
    )
    return ",".join(headings if are_easy else map(letter_of, reading.columns))


def _how_to_choose(key: str, example: str, beside: Typed) -> ByFrontEnd:
    return ByFrontEnd(_how_to_type(key, example, beside), Message("pick it in the table"))


def _how_to_type(key: str, example: str, beside: Typed) -> Message:
    """Advice to set a key, as an option or a setting: as the value beside it was given."""
    ways = {
        "option": f'--{key} "{example}"',
        "call": Message("{inner} in {outer}", inner=f'"{key}": "{example}"', outer='"scores"'),
    }
    in_file = Message("{inner} under {outer}", inner=f'{key}: "{example}"', outer="'scores:'")
    return Message("choose one as in {example}", example=ways.get(beside.where.origin, in_file))
