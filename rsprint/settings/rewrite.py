"""Changes values in a settings file, and leaves its other lines and all its comments alone."""

import re
from collections.abc import Mapping
from difflib import SequenceMatcher
from functools import lru_cache
from itertools import pairwise, zip_longest
from pathlib import Path

from rsprint.errors import InputError, Where, refusal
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


@lru_cache(maxsize=16)  # one change reads the same text several times
def tree_in(text: str, name: str) -> Node:
    """Raises InputError if the text is no YAML."""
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
    """Keys are as in `tiles.side`, and None removes one. `name` is the file's, for messages."""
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
            raise refusal(Where(name), message)
    return text


def _reads_as(text: str, wanted: Plain | None, name: str) -> bool:
    try:
        return _pruned(plain(tree_in(text, name))) == wanted
    except InputError:
        return False


def _with_value(whole: Plain | None, path: list[str], value: Plain | None) -> Plain:
    """A copy, with the value at the end of this path of keys."""
    if not path:
        return value or ""
    entries = whole if isinstance(whole, dict) else {}
    name, *deeper = path
    return entries | {name: _with_value(entries.get(name), deeper, value)}


def _pruned(value: Plain) -> Plain | None:
    """Drops empty sections and values, so that two ways to write nothing compare equal."""
    if isinstance(value, dict):
        value = {key: kept for key, child in value.items() if (kept := _pruned(child))}
    return value or None


def _set(
    lines: list[str], span: range, node: Node, path: list[str], wanted: Plain | None, indent: int
) -> None:
    """`span` holds the entries of `node`, which is to become `wanted` by a change along `path`."""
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
    """Changes only the entries that differ, where it can. Tells whether it has."""
    if not isinstance(node, ListNode) or not isinstance(wanted, list):
        return False
    starts = [(item.where.line or 0) - 1 for item in node.items]
    dashes = [re.match(r" *- +", lines[start]) for start in starts]
    if not starts or not all(dashes) or len(set(starts)) < len(starts):
        return _edit_in_brackets(lines, span, node, wanted)
    ends = [_content_end(lines, range(*each)) for each in pairwise([*starts, span.stop])]
    lead = dashes[0][0] if dashes[0] else ""
    old, new = ([inline(each) for each in side] for side in (map(plain, node.items), wanted))
    # From the end, so that the lines still to come keep their numbers.
    for kind, first, last, *news in SequenceMatcher(None, old, new, False).get_opcodes()[::-1]:
        if kind == "equal":
            continue
        entries = wanted[slice(*news)]
        at = ends[last - 1] if last else starts[0]
        lines[at:at] = [lead + inline(each) for each in entries[last - first :]]
        for index, entry in list(zip_longest(range(first, last), entries[: last - first]))[::-1]:
            _edit_entry(lines, range(starts[index], ends[index]), node.items[index], entry, lead)
    return True


def _edit_entry(lines: list[str], span: range, node: Node, wanted: Plain | None, lead: str) -> None:
    """`lead` is the dash with its spaces."""
    before, is_block = plain(node), lines[span.start][len(lead) :][:1] != "{"
    if is_block and isinstance(before, dict) and isinstance(wanted, dict):
        changes = [key for key in before | wanted if before.get(key) != wanted.get(key)]
        if len(changes) == 1 and changes[0] in wanted:
            lines[span.start] = " " * len(lead) + lines[span.start][len(lead) :]
            _set(lines, span, node, changes, wanted, len(lead))
            lines[span.start] = lead + lines[span.start][len(lead) :]
            return
    _replace(lines, span, [] if wanted is None else [lead + inline(wanted)])


def _edit_in_brackets(lines: list[str], span: range, node: ListNode, wanted: list[Plain]) -> bool:
    """Replaces one entry, if that is all, and it is clear where that stands."""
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
    """`new` is a change of `read`. Whatever it has left alone is spelled as it was `typed`."""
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
    """A line's content, and its comment with the spaces before that."""
    comment = next((found for found in _COMMENT.finditer(line) if found[1]), None)
    return (line[: comment.start()], comment[1]) if comment else (line, "")


def _has_content(line: str) -> bool:
    return _split(line)[0].strip() not in ("", "---", "...")


def _content_end(lines: list[str], span: range) -> int:
    return max((number + 1 for number in span if _has_content(lines[number])), default=span.start)


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip(" "))
