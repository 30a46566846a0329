"""The list of names: to tick, correct and add to, and as a table to pick its column in."""

from itertools import count
from pathlib import Path
from typing import Annotated, Any

from msgspec import Meta, Struct

from rsprint import limits
from rsprint.errors import Where, refusal
from rsprint.inputs.findings import Findings, too_many_letters
from rsprint.inputs.lists.choosing import ListWish
from rsprint.inputs.lists.headings import letter_of, used_columns
from rsprint.inputs.lists.names import open_names, read_list
from rsprint.inputs.lists.rows import tidy
from rsprint.inputs.sources import Uploads
from rsprint.inputs.typed import Typed
from rsprint.inputs.yaml.writer import Plain
from rsprint.messages import Message
from rsprint.settings.entrants import everyone_listed
from rsprint.settings.load import load_settings
from rsprint.settings.model import NameList, Scores
from rsprint.settings.rewrite import value_at
from rsprint.studio import form, points, things
from rsprint.studio.draft import Draft
from rsprint.studio.editing import ENTRANTS, apply, list_text
from rsprint.studio.requests import Call
from rsprint.studio.words import remarks

_PASTED = "pasted.txt"
_ROWS_SHOWN, _COLUMNS_SHOWN = 12, 60
_Names = Annotated[list[str], Meta(max_length=10 * limits.ENTRANTS)]  # `_checked` tells the limit


class _Roster(Struct):
    names: _Names
    absent: _Names = []
    is_new: bool = False  # and else it is the list in use, changed


class _Reading(Struct):
    """Of a file in the project, or else of pasted text."""

    file: str = ""
    text: str = ""
    column: str = ""
    sheet: str = ""


def current(call: Call) -> dict[str, Any]:
    scores, names = _listed(call.draft)
    given = scores.entrants if isinstance(scores.entrants, NameList) else NameList(Typed())
    return {
        "roster": roster(names, scores),
        "file": given.file,
        "has_table": bool(given.file) and not _is_ours(call.draft, given.file, names),
        "column": scores.column or given.column,
        "sheet": scores.sheet or given.sheet,
        "picked": [
            key.removeprefix("list ")
            for key, choices in call.draft.memory.items()
            if key.startswith("list ") and "scores.column" in choices
        ],
    }


def roster(names: list[str], scores: Scores) -> list[dict[str, Any]]:
    absent = set(map(str.casefold, scores.absent))
    return [{"name": name, "is_in": name.casefold() not in absent} for name in names]


def replace(call: Call) -> dict[str, Any]:
    """A file that the studio did not write stays as it is: its corrected names are a new list."""
    wish, draft = call.json(_Roster), call.draft
    names = _checked(wish.names)
    absent: Plain = [name for name in wish.absent if name in names]
    values: dict[str, Plain | None] = {"scores.absent": absent or None}
    files: dict[str, bytes] = {}
    with draft.lock:
        scores, before = _listed(draft)
        file = scores.entrants.file if isinstance(scores.entrants, NameList) else ""
        is_written_out = isinstance(scores.entrants, tuple) and not wish.is_new
        if wish.is_new or names != before:
            data = list_text(names)
            # The reader leaves out what looks like a title or a total. The settings take any name.
            if is_written_out or not names or _read(_Reading(text=data.decode()), draft) != names:
                values[ENTRANTS] = [*names] or None
            else:
                if wish.is_new or not _is_ours(draft, file, before):
                    stem = Path(file).stem if file and not wish.is_new else "names"
                    file = Typed(things.free_name(draft, f"{stem}.txt"))
                values[ENTRANTS], files[str(file)] = str(file), data
        if not wish.is_new and len(names) == len(before):
            corrected = [pair for pair in zip(before, names, strict=True) if pair[0] != pair[1]]
            if len(corrected) == 1 and (workbook := points.with_name(call, *corrected[0])):
                values["tournament.results"], files[workbook[0]] = workbook
        apply(draft, values, files)
    return form.state(draft)


def _checked(typed: list[str]) -> list[str]:
    """A namesake gets a number. The first keeps their name, and so their tick and their points."""
    names: dict[str, str] = {}
    for name in filter(None, map(tidy, typed)):
        if len(name) > limits.NAME_LETTERS:
            raise refusal(Where(), too_many_letters(len(name), limits.NAME_LETTERS))
        tries = (f"{name} ({number})" if number > 1 else name for number in count(1))
        free = next(each for each in tries if each.casefold() not in names)
        names[free.casefold()] = free
    if len(names) > limits.ENTRANTS:
        message = Message(
            "more names than the limit of {most}: split the list", most=limits.ENTRANTS
        )
        raise refusal(Where(), message)
    return list(names.values())


def table(call: Call) -> dict[str, Any]:
    """The first rows, and the names that this choice of sheet and columns gives."""
    reading = call.json(_Reading)
    wish, findings = _wish(reading, call.draft)
    file = open_names(wish, findings)
    findings.stop_if_faulty()
    assert file
    sheets = {name: each for name, each in file.sheets.items() if each.every and not each.is_hidden}
    names = read_list(wish, findings)
    sheet = reading.sheet if reading.sheet in sheets else next(iter(sheets), "")
    rows = sheets[sheet].shown if sheets else []
    columns = used_columns(rows)[:_COLUMNS_SHOWN]
    return {
        "sheets": list(filter(None, sheets)),
        "sheet": sheet,
        "letters": list(map(letter_of, columns)),
        "rows": [list(map(row.cell, columns)) for row in rows[:_ROWS_SHOWN]],
        "names": names,
        "doubts": remarks(findings.problems),
        "notes": remarks(findings.notes),
    }


def _listed(draft: Draft) -> tuple[Scores, list[str]]:
    source = draft.source()
    scores = load_settings(Path(draft.name), (), Findings(source)).value.scores
    names = everyone_listed(scores, Findings(source))
    written = value_at(draft.given(), ENTRANTS)
    if isinstance(written, list) and (isinstance(names, int) or len(names) < len(written)):
        names = tuple(Typed(each) for each in written)  # faulty ones too, to be mended
    return scores, [] if isinstance(names, int) else list(map(str, names))


def _is_ours(draft: Draft, file: str, names: list[str]) -> bool:
    return (
        file.endswith(".txt")
        and file in things.things_in(draft)
        and draft.file(file) == list_text(names)
    )


def _read(reading: _Reading, draft: Draft) -> list[str]:
    return list(read_list(*_wish(reading, draft)))


def _wish(reading: _Reading, draft: Draft) -> tuple[ListWish, Findings]:
    files = draft.folder() if reading.file else Uploads({_PASTED: reading.text.encode()})
    parts = (reading.file or _PASTED, reading.column, reading.sheet)
    return ListWish(*(Typed(part).at(Where(origin="file")) for part in parts)), Findings(files)
