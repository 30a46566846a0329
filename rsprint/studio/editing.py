"""A change of settings, with what follows from it."""

import json
from collections.abc import Mapping
from pathlib import Path
from types import MappingProxyType
from typing import Any

from rsprint.errors import Where, refusal
from rsprint.inputs.findings import Findings, quoted
from rsprint.inputs.yaml.tree import tree_of
from rsprint.inputs.yaml.writer import Plain, plain
from rsprint.kit.puzzles import library
from rsprint.messages import Message
from rsprint.settings.describe import as_written
from rsprint.settings.load import load_settings
from rsprint.settings.rewrite import as_typed, value_at
from rsprint.studio.draft import Draft
from rsprint.studio.form import KEYS, state
from rsprint.studio.requests import Call
from rsprint.studio.things import OF_THE_LIST, free_name

ENTRANTS = "scores.entrants"


def change(call: Call) -> dict[str, Any]:
    values = call.json(dict[str, Any])
    if unknown := [key for key in values if key not in KEYS]:
        raise refusal(Where(), Message("unknown key {key}", key=quoted(unknown[0])))
    given = {key: plain(tree_of(value, Where())) or None for key, value in values.items()}
    apply(call.draft, given, typed="typed" in call.values)
    return state(call.draft)


def apply(
    draft: Draft,
    values: Mapping[str, Plain | None],
    files: Mapping[str, bytes] = MappingProxyType({}),
    *,
    typed: bool = False,
) -> None:
    """One step, in which settings give way that would no longer mean what they did."""
    with draft.lock:
        given, values, files = draft.given(), dict(values), dict(files)
        stale = ["scores.copies"] if values.get("scores.each") == "yes" else []
        names = value_at(given, ENTRANTS)
        if values.get(ENTRANTS, names) != names:
            stale += OF_THE_LIST
            values = _choices_for(draft, given, values[ENTRANTS]) | values
            if isinstance(names, list) and _replaces(values[ENTRANTS], names):
                kept = list_text([name for name in names if isinstance(name, str)])
                files[free_name(draft, "names.txt", kept, beside=files)] = kept
        if given and (players := values.get("players")):
            values["players"] = _players_as_typed(draft, players, value_at(given, "players"))
        if _only_adds_to_the_booklet(given, values.get("tangram.figures")):
            values["book.first_puzzles"] = "yes"  # which choosing figures would leave out
        cleared = dict.fromkeys(key for key in stale if value_at(given, key))
        draft.change(cleared | values, files, typed=typed)


def _only_adds_to_the_booklet(given: Plain | None, figures: Plain | None) -> bool:
    """Whether the usual figures are written out for the first time, in any order or with more."""
    is_first = not any(value_at(given, key) for key in ("tangram.figures", "book.first_puzzles"))
    if not is_first or not isinstance(figures, list):
        return False
    return all(path.stem in figures for path in library.collection("booklet"))


def _choices_for(
    draft: Draft, given: Plain | None, entrants: Plain | None
) -> dict[str, Plain | None]:
    """The column and ticks that a list had when last used. Those of the present one are kept."""
    if isinstance(file := value_at(given, ENTRANTS), str) and not file.isdecimal():
        own = {key: value for key in OF_THE_LIST if (value := value_at(given, key))}
        draft.remember(f"list {file}", json.dumps(own) if own else "")
    return dict(json.loads(draft.memory.get(f"list {entrants}", "{}")))


def _players_as_typed(draft: Draft, players: Plain, typed: Plain | None) -> Plain:
    """A faulty spelling is not kept: it was read as a default, and so looks unchanged."""
    findings = Findings(draft.source())
    read = as_written(load_settings(Path(draft.name), (), findings).value.players)
    is_faulty = any(where.setting == "players" for where, _ in findings.problems)
    return as_typed(players, read, None if is_faulty else typed)


def _replaces(value: Plain | None, names: list[Plain]) -> bool:
    """Whether names that stand in the settings would be gone: more than one that is corrected."""
    return not isinstance(value, list) or sum(name not in value for name in names) > 1


def list_text(names: list[str]) -> bytes:
    """A list as the studio writes one. Plain text, so that no spreadsheet takes it for formulas.

    No common editor saves this mark with these line ends, which tells it from someone's own file.
    """
    return "".join(f"{line}\n" for line in ["Name", *names]).encode("utf-8-sig")
