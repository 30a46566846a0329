"""A change of settings, with what follows from it."""

from collections.abc import Mapping
from pathlib import Path
from types import MappingProxyType
from typing import Any

from rsprint.errors import Where, refusal
from rsprint.inputs.findings import Findings, quoted
from rsprint.inputs.yaml.tree import tree_of
from rsprint.inputs.yaml.writer import Plain, plain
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
            if isinstance(names, list) and _replaces(values[ENTRANTS], names):
                kept = list_text([name for name in names if isinstance(name, str)])
                files[free_name(draft, "names.txt", kept, beside=files)] = kept
        if given and (players := values.get("players")):
            settings = load_settings(Path(draft.name), (), Findings(draft.source())).value
            read = as_written(settings.players)
            values["players"] = as_typed(players, read, value_at(given, "players"))
        cleared = dict.fromkeys(key for key in stale if value_at(given, key))
        draft.change(cleared | values, files, typed=typed)


def _replaces(value: Plain | None, names: list[Plain]) -> bool:
    """Whether names that stand in the settings would be gone, and not just changed."""
    return not isinstance(value, list) or (len(names) > 1 and not any(n in value for n in names))


def list_text(names: list[str]) -> bytes:
    """A list as the studio writes one. Plain text, so that no spreadsheet takes it for formulas."""
    return "".join(f"{line}\n" for line in ["Name", *names]).encode()
