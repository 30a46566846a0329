"""Request handlers for the table in which the user ticks a list's columns and rows."""

import json
from contextlib import suppress
from typing import Any

from msgspec import Struct

from rsprint import limits
from rsprint.errors import InputError, Where, input_error
from rsprint.inputs.files import path_from
from rsprint.inputs.findings import Findings
from rsprint.inputs.lists.choosing import ListRequest, chosen_columns, chosen_sheet, spans_text
from rsprint.inputs.lists.doubts import Entry, judged_entries
from rsprint.inputs.lists.names import names_along, open_names, read_list
from rsprint.inputs.lists.rows import Row, letter_of, used_columns
from rsprint.inputs.sources import Source, Uploads
from rsprint.inputs.typed import Typed
from rsprint.inputs.yaml.writer import Plain
from rsprint.kit.output.ledger import digest
from rsprint.messages import Message
from rsprint.settings.model import ENTRANTS_KEY
from rsprint.settings.values import SpellingError, row_spans
from rsprint.studio.calls.requests import Call
from rsprint.studio.calls.words import remarks
from rsprint.studio.editors import form
from rsprint.studio.editors.settings import changed_files
from rsprint.studio.project.draft import Draft
from rsprint.studio.project.jobs import Job

_PASTED = "pasted.txt"
_ROWS_SHOWN, _COLUMNS_SHOWN, _LETTERS_SHOWN = 2 * limits.ENTRANTS, 60, 60


class Choice(Struct):
    """The user's choice of a list to read: a file or pasted text, with column, sheet and rows."""

    file: str = ""
    text: str = ""
    column: str = ""
    sheet: str = ""
    rows: str = ""


def names_of(choice: Choice, draft: Draft) -> list[str]:
    """Read the names from a chosen list, and return them, or [] if the choice is ambiguous."""
    return list(read_list(_list_request(choice), Findings(_files(choice, draft))))


def table(call: Call) -> dict[str, Any]:
    """Return a list's rows for the page, with the proposed ticks and the resulting names."""
    choice = call.json(Choice)
    files, request = _files(choice, call.draft), _list_request(choice)
    file = open_names(request, opening := Findings(files))
    opening.stop_if_faulty()
    assert file
    sheets = [name for name, each in file.sheets.items() if each.every and not each.is_hidden]
    sheet = next(iter(sheets or file.sheets), "")
    with suppress(InputError):
        sheet = chosen_sheet(file, request, Findings())
    rows = file.sheets[sheet].shown if file.sheets else []
    column, entries = _proposal(rows, request)
    ticked = [entry.line for entry in entries if not entry.doubt]
    if choice.rows:
        ticked = [row.line for row in rows if request.takes(row.line)]
    proposed = Choice(choice.file, choice.text, column, sheet, spans_text(ticked))
    unasked, findings = Findings(files), Findings(files)
    names = read_list(request, unasked)
    if not names and column and ticked:
        names = read_list(_list_request(proposed), findings)
    shown, doubts = used_columns(rows)[:_COLUMNS_SHOWN], {e.line: e.doubt for e in entries}
    return {
        "sheets": list(filter(None, sheets)),
        "sheet": sheet,
        "letters": list(map(letter_of, shown)),
        "column": column,
        "rows": [
            {
                "line": row.line,
                "cells": [row.cell(each)[:_LETTERS_SHOWN] for each in shown],
                "is_ticked": row.line in ticked,
                "doubt": doubts.get(row.line),
            }
            for row in rows[:_ROWS_SHOWN]
        ],
        "names": names,
        "doubts": remarks(unasked.problems),
        "errors": remarks(findings.problems),
        "notes": remarks(unasked.notes),
    }


def use(call: Call) -> dict[str, Any]:
    """Set the open job's list of entrants, storing only the column and rows that are needed."""
    choice, job = call.json(Choice), call.job
    with call.draft.lock:
        names = names_of(choice, call.draft)
        plainer = (
            Choice(choice.file),
            Choice(choice.file, sheet=choice.sheet),
            Choice(choice.file, column=choice.column, sheet=choice.sheet),
        )
        choice = next((each for each in plainer if names_of(each, call.draft) == names), choice)
        values: dict[str, Plain | None] = {
            ENTRANTS_KEY: choice.file,
            "scores.column": choice.column or None,
            "scores.sheet": choice.sheet or None,
            "scores.list_rows": choice.rows or None,
        }
        call.change(changed_files(job, values))
        if state := _state_of_rows(job):
            call.draft.memory.update(dict([state]))
    return form.state(call)


def has_changed(job: Job) -> bool:
    """Return whether the job's list file has changed since the user chose its rows."""
    if (state := _state_of_rows(job)) is None:
        return False
    key, now = state
    if key not in job.draft.memory.entries:
        job.draft.memory.update({key: now})
    return job.draft.memory.entries[key] != now


def check_unchanged(job: Job) -> None:
    """Raise InputError if the job's list file has changed since the user chose its rows."""
    if has_changed(job):
        message = Message("the list has changed since its rows were chosen: choose them again")
        raise input_error(Where(setting=ENTRANTS_KEY), message)


def _state_of_rows(job: Job) -> tuple[str, str] | None:
    """Return the memory key for the job's chosen rows, and the list file's hash, or None."""
    values = job.own_values()
    file, rows = values.get(ENTRANTS_KEY), values.get("scores.list_rows")
    if not rows or not isinstance(file, str):
        return None
    with suppress(OSError):
        data = job.draft.folder().read(path_from(file, Where()), limits.LIST_PACKED_BYTES)
        return f"{job.id}/rows {json.dumps([file, rows])}", json.dumps(digest(data))
    return None


def _proposal(rows: list[Row], request: ListRequest) -> tuple[str, list[Entry]]:
    """Return the letters of a list's name columns and their entries, or nothing if unclear."""
    if not request.column and names_along(rows):
        return "", []
    try:
        found, columns = chosen_columns(rows, Where(), request._replace(rows=()), Findings())
    except InputError:
        return "", []
    return ",".join(map(letter_of, columns)), judged_entries(found, columns)


def _files(choice: Choice, draft: Draft) -> Source:
    return draft.folder() if choice.file else Uploads({_PASTED: choice.text.encode()})


def _list_request(choice: Choice) -> ListRequest:
    texts = (choice.file or _PASTED, choice.column, choice.sheet)
    file, column, sheet = (Typed(text).at(Where(origin="file")) for text in texts)
    try:
        return ListRequest(file, column, sheet, row_spans(choice.rows) if choice.rows else ())
    except SpellingError as error:
        raise input_error(Where(), error.advice) from None
