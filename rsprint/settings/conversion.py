"""Converts the settings, language files, workbooks and studio data that earlier releases stored.

Settings of format 1 were written by an `init` that spelled out the defaults, so a value that is
still as `init` wrote it was never chosen. In format 2 every value that is written counts.

The studio of commit 1dc10b5 had one settings file. It kept its unsaved work and its undo steps as
values by key. Today they are whole files. Its memory of unfinished work now belongs to a job.

The tournament workbook of that commit had no event sheet. It seated every planned round, and its
sheet of entrants had the table size beside the names, under a heading of its own.
"""

import json
import re
from collections.abc import Container, Iterator, Mapping
from contextlib import suppress
from functools import lru_cache
from itertools import takewhile
from pathlib import PurePath
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

import msgspec

from rsprint import limits
from rsprint.errors import InputError, Where
from rsprint.inputs.files import decode
from rsprint.inputs.typed import Typed
from rsprint.inputs.yaml.tree import Node, Scalar, TableNode, child_of, without_keys
from rsprint.inputs.yaml.writer import plain
from rsprint.settings.rewrite import tree_in, value_at, with_values
from rsprint.settings.values import NEW_SETTINGS, SETTINGS_FORMAT, WHOLE

if TYPE_CHECKING:
    from rsprint.inputs.lists.results import Results

# What `init` wrote at commit 1dc10b5.
_LAST_INIT = {
    "language": "en",
    "paper": "A4",
    "margin": "6mm",
    "dpi": "200",
    "back_order": "same",
    "theme": "bright",
    "palette": "colour",
    "players": "6",
    "tiles.side": "35mm",
    "tiles.layout": "shared",
    "tiles.corner_radius": "0mm",
    "tiles.backs": "duplex-long",
    "tiles.back_offset.x": "0mm",
    "tiles.back_offset.y": "0mm",
    "tiles.back_offset.angle": "0",
    "tiles.orientation": "auto",
    "tiles.cutter": "none",
    "tiles.kerf": "0mm",
    "starter.step": "rising",
    "tangram.order": "level",
    "tangram.mats": "no",
    "tangram.steps": "no",
    "tangram.solutions": "cases",
    "worksheets.seed": "1",
    "scores.template": "game",
    "scores.plain": "no",
    "scores.numbered": "no",
    "scores.binding": "0mm",
    "scores.each": "no",
    "tournament.rounds": "4",
    "tournament.table_size": "4",
    "tournament.seed": "1",
    "rules.cards": "0",
    "book.duplex": "short",
    "box.thickness": "0.4mm",
    "models.bed": "180mm",
    "models.thickness": "3mm",
    "pack.weeks": "6",
    "pack.age": "7",
}
# What `init` wrote besides: at commit 9b531c5, and what commit 29724d5 added to that.
_FIRST_INIT = {
    "tangram.per_page": "6",
    "tangram.hints": "silhouette",
    "tangram.name_line": "no",
    "scores.size": "full",
}
_SECOND_INIT = {
    "tiles.names": "no",
    "tangram.cover": "yes",
    "worksheets.week": "1",
    "tournament.certificates": "all",
    "book.size": "half",
    "box.style": "hexagon",
    "models.slicer": "prusa",
}
# A file with this many of `init`'s values was started by `init`. The studio wrote only choices.
_SIGNS_OF_INIT = 5
_KIND_OF_VIEW = {"puzzles": "book", "pads": "scores", "machine": "tiles", "kit": "all"}
# Words that a stored language file may have, and that no page prints.
_RETIRED_WORDS = (
    "box_step_wells",
    "box_steps",
    "box_well_base",
    "cricut_backs_first",
    "left_out",
    "puzzle_count",
    "start_actual",
)
_TABLE_SIZE_COLUMN = 2  # in the first workbook's sheet of entrants, right under the headings


class StudioProject(Protocol):
    """The studio's open project, as far as converting its unsaved work needs it."""

    config_name: str

    def saved_file(self, name: str) -> bytes | None: ...

    def names(self) -> list[str]: ...


class ConvertedWork(NamedTuple):
    """The earlier studio's unsaved work, in the form in which today's studio keeps it."""

    settings: dict[str, bytes]  # the edited settings file by its name, if there were edits
    settings_before: dict[str, bytes]  # what they were made to, if that was the saved file
    new_jobs: list[tuple[str, str]]  # each with its preferred name and its text
    memory: dict[str, str]
    awaits_first_values: bool  # whether the page's language and paper are still to be added


def converted_settings(tree: Node) -> Node:
    """Return a settings file's tree without the defaults that an earlier `init` wrote."""
    return without_keys(tree, ["format", *_unchosen_keys(tree)]) if _is_format_1(tree) else tree


@lru_cache(maxsize=8)  # the studio asks at each change, until the file is saved
def converted_settings_text(text: str, name: str) -> str:
    """Return a settings file's text in the current format, with unchosen values commented out.

    Raises InputError if the text is not YAML. `name` is the file's name, for messages.
    """
    tree = tree_in(text, name)
    if not _is_format_1(tree):
        return text
    lines = text.split("\n")
    # A value with an anchor may be in use elsewhere.
    unchosen = [key for key in _unchosen_keys(tree) if not _has_anchor(key, text)]
    for number in _lines_of(tree) - _lines_of(without_keys(tree, unchosen)):
        if re.fullmatch(r" *(\w+:)? *[\w.-]* *(#.*)?", lines[number - 1]):
            lines[number - 1] = f"# {lines[number - 1]}"
    # A value that shares its line with others cannot be commented out, and is removed.
    values = dict.fromkeys(unchosen) | {"format": str(SETTINGS_FORMAT)}
    return with_values("\n".join(lines), values, name)


def converted_work(
    journal_file: bytes,
    memory_file: bytes,
    unsaved_files: Mapping[str, bytes | None],
    project: StudioProject,
) -> ConvertedWork | None:
    """Convert the earlier studio's journal and memory, or return None if it stored neither.

    `unsaved_files` are the journal's whole files, whose format has not changed.
    """
    journal, memory = _parse_earlier_record(journal_file), _parse_earlier_record(memory_file)
    if not (journal or memory):
        return None
    name = project.config_name
    settings_file = unsaved_files[name] if name in unsaved_files else project.saved_file(name)
    text = NEW_SETTINGS
    with suppress(InputError):
        text = text if settings_file is None else decode(settings_file, Where(name)).text
    edited, before = {}, {}
    if journal.get("edits"):
        text_before, text = _texts_before_and_after_edits(journal, text, name)
        edited[name] = text.encode()
        if name not in unsaved_files:  # else it replaces the saved file, and is not merged with it
            before[name] = text_before.encode()
    jobs = []
    with suppress(InputError):
        jobs = list(_jobs_for_other_lists(memory, text, name, project.names()))
    awaits_first_values = bool(edited) and settings_file is None
    return ConvertedWork(edited, before, jobs, _memory_by_job(memory, name), awaits_first_values)


def converted_steps(
    steps: list[dict[str, Any]], settings: bytes, name: str
) -> list[dict[str, Any]]:
    """Return undo or redo steps as changes of whole files, converting the earlier studio's.

    The last step is the next one. `settings` is the settings file as it is now. Raises InputError
    if a step does not apply.
    """
    if not steps or "view" in steps[0]:
        return steps
    converted, text = [], converted_settings_text(decode(settings, Where(name)).text, name)
    for step in reversed(steps):
        files, finds = dict(step["files"]), {name: text.encode()}
        if name in files:  # a project was opened over this one
            text = converted_settings_text((files[name] or b"").decode("utf-8-sig"), name)
        text = with_values(text, step["values"], name)
        files[name] = text.encode()
        converted.append(
            {
                "files": files,
                "finds_files": step["finds_files"],
                "finds_settings": finds,
                "view": name,
            }
        )
    return converted[::-1]


def converted_words(words: Mapping[str, Typed]) -> dict[str, Typed]:
    """Return a language file's words without the retired ones, and with its plain footers added.

    A file that has no word for a plain footer gives the full footer's text up to the credit.
    """
    converted = {key: text for key, text in words.items() if key not in _RETIRED_WORDS}
    for key in ("progress_footer", "race_footer"):
        if key in words:
            sentences = re.split(r"(?<=[.!?]) ", words[key])
            before_credit = " ".join(takewhile(lambda each: "Eulenspiele" not in each, sentences))
            converted.setdefault(f"{key}_plain", Typed(before_credit).at(words[key].where))
    return converted


def converted_results(results: "Results") -> "Results":
    """Fill in the planned rounds and the table size, if the workbook has no event sheet."""
    record = results.record
    if record.event_sheet or not record.entrants_sheet:
        return results
    # Seats that the organiser has rebuilt on another sheet may lack the rounds to come.
    if record.entrants and results.is_from_own_sheet:
        record = record._replace(rounds=len(results.rounds))
    # A column for leavers means a current workbook, whose event sheet was deleted.
    if all(entrant.has_left is None for entrant in record.entrants):
        rows = results.file.sheets[record.entrants_sheet].every
        sizes = (row.cell(_TABLE_SIZE_COLUMN) for row in rows if row.line > record.entrants_header)
        if (size := next(sizes, "")) in map(str, range(2, limits.PLAYERS + 1)):
            record = record._replace(table_size=int(size))
    return results._replace(record=record)


def _parse_earlier_record(data: bytes) -> dict[str, Any]:
    """Parse a journal or memory file of the earlier studio, or return {} for any other file."""
    try:
        record = msgspec.json.decode(data, type=dict[str, Any])
    except msgspec.DecodeError:
        return {}
    return {} if "format" in record else record


def _texts_before_and_after_edits(
    journal: Mapping[str, Any], text: str, name: str
) -> tuple[str, str]:
    """Return a settings file's text before and after the unsaved edits in an earlier journal."""
    try:
        before = with_values(text, journal.get("values_before", {}), name)
        before = converted_settings_text(before, name)
    except InputError:  # the edits wait until the file is mended
        return text, with_values(NEW_SETTINGS, journal["edits"], name)
    return before, with_values(before, journal["edits"], name)


def _memory_by_job(memory: Mapping[str, str], name: str) -> dict[str, str]:
    """Return the earlier studio's unfinished work, with its keys moved under the named job."""
    own = {key: text for key, text in memory.items() if not key.startswith("list ")}
    view, part = (json.loads(own.pop(key, "null")) for key in ("view", "part"))
    if chosen := (part or "starter") if view == "more" else view:
        own["kind"] = json.dumps(_KIND_OF_VIEW.get(chosen, chosen))
    return {f"{name}/{key}": text for key, text in own.items()}


def _jobs_for_other_lists(
    memory: Mapping[str, str], text: str, name: str, files: Container[str]
) -> Iterator[tuple[str, str]]:
    """Yield a job's name and text for each list that had a column or ticks, but is not in use.

    The earlier studio kept those in its memory. `text` is the settings file's.
    """
    settings = plain(tree_in(converted_settings_text(text, name), name))
    for key, choices in memory.items():
        file = key.removeprefix("list ")
        if file != key and file in files and file != value_at(settings, "scores.entrants"):
            values = {"make": "class", "scores.entrants": file, **json.loads(choices)}
            values["pack"] = value_at(settings, "pack")
            yield PurePath(file).stem, with_values(NEW_SETTINGS, values, name)


def _is_format_1(tree: Node) -> bool:
    written = child_of(tree, "format")
    number = isinstance(written, Scalar) and re.fullmatch(WHOLE, written.text.strip())
    return bool(number and int(number[1]) == 1)


def _unchosen_keys(tree: Node) -> list[str]:
    """Return the keys whose values are still as a released `init` wrote them.

    The last `init` left out some values because packs choose others, such as `tiles.names: no`.
    In a file that no earlier `init` started, somebody chose those.
    """
    keys = _keys_with_values(tree, _LAST_INIT)
    if len(keys) < _SIGNS_OF_INIT:  # then this thickness asks for a box for such tiles
        return [key for key in keys if key != "models.thickness"]
    for earlier_init in (_FIRST_INIT, _SECOND_INIT):
        if 2 * sum(child_of(tree, key) is not None for key in earlier_init) > len(earlier_init):
            keys += _keys_with_values(tree, earlier_init)
    return keys


def _keys_with_values(tree: Node, values: Mapping[str, str]) -> list[str]:
    nodes = {key: child_of(tree, key) for key in values}
    return [
        key for key, node in nodes.items() if isinstance(node, Scalar) and node.text == values[key]
    ]


def _has_anchor(key: str, text: str) -> bool:
    return re.search(rf"(?m)^ *{key.rpartition('.')[2]}: *&", text) is not None


def _lines_of(node: Node) -> set[int]:
    """Return the numbers of the lines on which the tree's keys and plain values stand."""
    if not isinstance(node, TableNode):
        return {node.where.line or 1} if isinstance(node, Scalar) and node.text else set()
    return {line for key, value in node.pairs for line in (key.where.line or 1, *_lines_of(value))}
