"""Changes values in a settings file, and leaves its other lines and all its comments alone."""

import re
from collections.abc import Mapping
from functools import lru_cache
from itertools import pairwise
from pathlib import Path

from rsprint.errors import InputError, Where, input_error
from rsprint.inputs.findings import Findings
from rsprint.inputs.letters import LINE_END
from rsprint.inputs.sources import Uploads
from rsprint.inputs.typed import key_form
from rsprint.inputs.yaml.reader import read_tree
from rsprint.inputs.yaml.tree import ListNode, Node, Scalar, TableNode
from rsprint.inputs.yaml.writer import Plain, inline, plain, yaml_lines
from rsprint.messages import Message, Setting
from rsprint.settings.binding.field_types import keys_taken_by
from rsprint.settings.model import Settings

_QUOTED = r"""(?<![^\s\[{,:])(?:"(?:[^"\\]|\\.)*"|'(?:[^']|'')*')"""
_BARE_COLOUR = r"colou?r *: *#(?:[0-9a-f]{3}){1,2}\b"
_COMMENT = re.compile(rf"{_QUOTED}|{_BARE_COLOUR}|((?:^|\s+)#.*)", re.IGNORECASE)


@lru_cache(maxsize=64)  # one change reads each job's text several times
def tree_in(text: str, name: str) -> Node:
    """Parse a settings file's text into a tree.

    Raises InputError if it is not valid YAML.
    """
    findings = Findings(Uploads({name: text.encode()}))
    tree = read_tree(Path(name), keys_taken_by(Settings), Where(), findings)
    findings.stop_if_faulty()
    assert tree is not None
    return tree


def value_at(whole: Plain | None, key: str) -> Plain | None:
    for name in key.split("."):
        whole = whole.get(name) if isinstance(whole, dict) else None
    return whole


def with_values(text: str, values: Mapping[str, Plain | None], name: str) -> str:
    """Return a settings file's text with the given keys set, keeping comments and layout.

    Keys are dotted, as in `tiles.side`, and None removes one. `name` is the file's name, for
    messages.
    """
    for key, value in values.items():
        tree, path = tree_in(text, name), key.split(".")
        before = plain(tree)
        wanted = _pruned(_with_value(before, path, value))
        if wanted == _pruned(before):
            continue
        lines = re.split(LINE_END, text.rstrip("\n")) if text else []
        _set(lines, range(len(lines)), tree, path, wanted, 0)
        text = "\n".join(lines) + "\n"
        if not _reads_as(text, wanted, name):
            message = Message(
                "{setting} cannot be changed here without changing more: edit it in the file",
                setting=Setting(key),
            )
            raise input_error(Where(name), message)
    return text


def _reads_as(text: str, wanted: Plain | None, name: str) -> bool:
    try:
        return _pruned(plain(tree_in(text, name))) == wanted
    except InputError:
        return False


def _with_value(whole: Plain | None, path: list[str], value: Plain | None) -> Plain:
    """Return a copy of nested dicts with the value set at the given path of keys."""
    if not path:
        return value or ""
    entries = whole if isinstance(whole, dict) else {}
    name, *deeper = path
    return entries | {name: _with_value(entries.get(name), deeper, value)}


def _pruned(value: Plain) -> Plain | None:
    """Return the value without empty sections and entries, or None if nothing is left."""
    if isinstance(value, dict):
        value = {key: kept for key, child in value.items() if (kept := _pruned(child))}
    return value or None


def _set(
    lines: list[str], span: range, node: Node, path: list[str], wanted: Plain | None, indent: int
) -> None:
    """Edit the lines of a YAML mapping in place, to change the value at one path of keys.

    `span` is the lines of `node`, and `wanted` is the whole mapping's new value.
    """
    entries = wanted if isinstance(wanted, dict) else {}
    pairs = node.pairs if isinstance(node, TableNode) else ()
    starts = [(key.where.line or 0) - 1 for key, _ in pairs]
    if not _is_block(lines, span, node):
        _replace(lines, span, yaml_lines(entries, indent))
        return
    indent = _indent(lines[starts[0]]) if starts else indent
    name, *deeper = path
    new = yaml_lines({name: entries[name]}, indent) if name in entries else []
    for (key, child), start, end in zip(pairs, starts, [*starts[1:], span.stop], strict=False):
        if key_form(key.text) == name:
            inner = range(start + 1, _content_end(lines, range(start + 1, end)))
            opens_block = re.fullmatch(r"[^:]*:\s*", _split(lines[start])[0])
            if deeper and opens_block:
                _set(lines, inner, child, deeper, entries.get(name), indent + 2)
            elif deeper or not _edit_list(
                lines, range(start, inner.stop), child, entries.get(name)
            ):
                _replace(lines, range(start, inner.stop), new)
            return
    end = _content_end(lines, span) if starts else span.stop
    lines[end:end] = new


def _edit_list(lines: list[str], span: range, node: Node, wanted: Plain | None) -> bool:
    """Edit a YAML list's lines in place, keeping each entry's comments, and return if it worked."""
    if not isinstance(node, ListNode) or not isinstance(wanted, list) or not node.items:
        return False
    starts = [(item.where.line or 0) - 1 for item in node.items]
    dashes = [re.match(r" *- +", lines[start]) for start in starts]
    if len(set(starts)) < len(starts) or not all(dashes):
        return _edit_in_brackets(lines, span, node, wanted) or _spell_out(lines, span, node, wanted)
    ends = [_content_end(lines, range(*each)) for each in pairwise([*starts, span.stop])]
    above = [lines[end:start] for end, start in zip([span.start + 1, *ends], starts, strict=False)]
    if not any(above[1:]):  # the comment is about the whole list
        above[0] = []
    first_line, lead = starts[0] - len(above[0]), dashes[0][0] if dashes[0] else ""
    sources, new = _sources_of(wanted, list(map(plain, node.items))), []
    for entry, index in zip(wanted, sources, strict=True):
        if index is None:
            new.append(lead + inline(entry))
            continue
        own = lines[starts[index] : ends[index]]
        if plain(node.items[index]) != entry:
            edited = lines[: ends[index]]
            _edit_entry(edited, range(starts[index], ends[index]), node.items[index], entry, lead)
            own = edited[starts[index] :]
        new += [*above[index], *own]
    removed = (index for index in range(len(starts)) if index not in sources)
    # An entry that was commented out is no comment on the one below it.
    new += [line for index in removed for line in above[index] if re.match(r" *# *- ", line)]
    lines[first_line : ends[-1]] = new
    return True


def _sources_of(entries: list[Plain], before: list[Plain]) -> list[int | None]:
    """Return the index that each entry had in the earlier list, or None for a new entry."""
    sources: list[int | None] = [None] * len(entries)
    for identity in (inline, _name_of):
        free = [index for index in range(len(before)) if index not in sources]
        for place, entry in enumerate(entries):
            same = [index for index in free if identity(before[index]) == identity(entry)]
            if sources[place] is None and same:
                sources[place] = place if place in same else same[0]
                free.remove(place if place in same else same[0])
    # If no entry has moved, treat each changed entry as an edit of the one in its place.
    is_in_place = all(source in (None, place) for place, source in enumerate(sources))
    return list(range(len(entries))) if len(entries) == len(before) and is_in_place else sources


def _name_of(entry: Plain) -> str:
    return inline(entry.get("name", entry) if isinstance(entry, dict) else entry).casefold()


def _spell_out(lines: list[str], span: range, node: ListNode, wanted: list[Plain]) -> bool:
    """Rewrite a bracketed list with dashes if its entries have comments, and return if it did."""
    numbers = [(item.where.line or 0) - 1 for item in node.items]
    comments = {number: _split(lines[number])[1] for number in span if _split(lines[number])[1]}
    if len(numbers) < 2 or len(set(numbers)) < len(numbers) or comments.keys().isdisjoint(numbers):
        return False
    lead = " " * (_indent(lines[span.start]) + 2)
    entries = [
        f"{lead}- {inline(entry)}{'' if index is None else comments.get(numbers[index], '')}"
        for entry, index in zip(
            wanted, _sources_of(wanted, list(map(plain, node.items))), strict=True
        )
    ]
    others = [lead + text.strip() for number, text in comments.items() if number not in numbers]
    lines[span.start : span.stop] = [lines[span.start].partition(":")[0] + ":", *others, *entries]
    return True


def _edit_entry(lines: list[str], span: range, node: Node, wanted: Plain, lead: str) -> None:
    """Edit the lines of one list entry in place.

    `lead` is the entry's dash with its spaces.
    """
    before, is_block = plain(node), lines[span.start][len(lead) :][:1] != "{"
    if is_block and isinstance(before, dict) and isinstance(wanted, dict):
        changes = [key for key in before | wanted if before.get(key) != wanted.get(key)]
        if len(changes) == 1 and changes[0] in wanted:
            lines[span.start] = " " * len(lead) + lines[span.start][len(lead) :]
            _set(lines, span, node, changes, wanted, len(lead))
            lines[span.start] = lead + lines[span.start][len(lead) :]
            return
    _replace(lines, span, [lead + inline(wanted)])


def _edit_in_brackets(lines: list[str], span: range, node: ListNode, wanted: list[Plain]) -> bool:
    """Replace the only changed entry of a bracketed list in place, and return if that worked."""
    changes = [
        (old, new) for old, new in zip(node.items, wanted, strict=False) if plain(old) != new
    ]
    if len(changes) != 1 or len(wanted) != len(node.items):
        return False
    ((old, new),) = changes
    number = (old.where.line or 0) - 1
    if not isinstance(old, Scalar) or number not in span:
        return False
    entry = rf"""(?:^|[\[,]) *((["']?){re.escape(old.text)}\2)(?= *(?:[,\]]|$))"""
    found = list(re.finditer(entry, _split(lines[number])[0]))
    if len(found) == 1:
        start, end = found[0].span(1)
        lines[number] = lines[number][:start] + inline(new) + lines[number][end:]
    return len(found) == 1


def as_typed(new: Plain, read: Plain | None, typed: Plain | None) -> Plain:
    """Return the new value, with its unchanged parts spelled as the user had typed them.

    `read` is the old value as parsed, and `typed` is the old value as written.
    """
    if new == read and typed is not None:
        return typed
    if isinstance(new, list):
        if not (isinstance(read, list) and isinstance(typed, list) and len(read) == len(typed)):
            read, typed = [], []
        pairs = dict(enumerate(zip(read, typed, strict=True)))
        return [
            as_typed(each, *pairs.get(read.index(each) if each in read else place, (None, None)))
            for place, each in enumerate(new)
        ]
    if not isinstance(new, dict):
        return new
    if isinstance(read, dict) and isinstance(typed, dict) and any(typed.values()):
        return {key: as_typed(each, read.get(key), typed.get(key)) for key, each in new.items()}
    return new["name"] if list(new) == ["name"] and new["name"] else new


def _is_block(lines: list[str], span: range, node: Node) -> bool:
    if not isinstance(node, TableNode):
        return isinstance(node, Scalar) and not node.text
    firsts = (lines[number].lstrip()[:1] for number in span if _has_content(lines[number]))
    return next(firsts, "") != "{" and all((k.where.line or 0) - 1 in span for k, _ in node.pairs)


def _replace(lines: list[str], span: range, new: list[str]) -> None:
    comments = [(number, _split(lines[number])[1]) for number in span if _split(lines[number])[1]]
    lead = " " * _indent(lines[span.start]) if span else ""
    # YAML would take a comment that starts with a digit for part of the value.
    if (
        new
        and comments
        and comments[0][0] == span.start
        and not re.match(r"\s*#\d", comments[0][1])
    ):
        new = [f"{new[0]} {comments.pop(0)[1][1:]}", *new[1:]]
    lines[span.start : span.stop] = [*new, *(lead + text.strip() for _, text in comments)]


def _split(line: str) -> tuple[str, str]:
    """Split a YAML line into its content and its comment, which keeps the spaces before it."""
    comment = next((found for found in _COMMENT.finditer(line) if found[1]), None)
    return (line[: comment.start()], comment[1]) if comment else (line, "")


def _has_content(line: str) -> bool:
    return _split(line)[0].strip() not in ("", "---", "...")


def _content_end(lines: list[str], span: range) -> int:
    return max((number + 1 for number in span if _has_content(lines[number])), default=span.start)


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip(" "))
