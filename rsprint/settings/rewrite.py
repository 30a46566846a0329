"""Changes values in a settings file, and leaves its other lines and all its comments alone."""

import json
import re
from collections.abc import Mapping
from pathlib import Path

from rsprint.errors import InputError, Problem, Where
from rsprint.settings.findings import Findings
from rsprint.settings.hints import hint_of
from rsprint.settings.letters import LINE_END
from rsprint.settings.model import Settings
from rsprint.settings.reader import read_tree
from rsprint.settings.sources import Uploads
from rsprint.settings.tree import Node, Scalar, Sequence, Table
from rsprint.settings.values import key_form

Plain = str | list["Plain"] | dict[str, "Plain"]

_QUOTED = r"""(?<![^\s\[{,:])(?:"(?:[^"\\]|\\.)*"|'(?:[^']|'')*')"""
_BARE_COLOUR = r"colou?r *: *#(?:[0-9a-f]{3}){1,2}\b"
_COMMENT = re.compile(rf"{_QUOTED}|{_BARE_COLOUR}|((?:^|\s+)#.*)", re.IGNORECASE)


def tree_in(text: str, name: str) -> Node:
    """Raises InputError if the text is no YAML."""
    findings = Findings(Uploads({name: text.encode()}))
    tree = read_tree(Path(name), hint_of(Settings), Where(), findings)
    findings.stop_if_faulty()
    assert tree is not None
    return tree


def plain(node: Node) -> Plain:
    if isinstance(node, Scalar):
        return node.text
    if isinstance(node, Sequence):
        return list(map(plain, node.items))
    return {key_form(key.text): plain(value) for key, value in node.pairs}


def value_at(whole: Plain | None, key: str) -> Plain | None:
    for name in key.split("."):
        whole = whole.get(name) if isinstance(whole, dict) else None
    return whole


def with_values(text: str, values: Mapping[str, Plain | None], name: str) -> str:
    """Keys are as in `tiles.side`, and None removes one. `name` is the file's, for messages."""
    for key, value in values.items():
        tree, path = tree_in(text, name), key.split(".")
        wanted = _changed(plain(tree), path, value)
        if wanted == _changed(plain(tree), [], plain(tree)):
            continue
        lines = re.split(LINE_END, text.rstrip("\n")) if text else []
        _set(lines, range(len(lines)), tree, path, wanted, 0)
        text = "\n".join(lines) + "\n"
        try:
            meant = _changed(None, [], plain(tree_in(text, name))) == wanted
        except InputError:
            meant = False
        if not meant:
            message = f"{key} cannot be changed here without changing more: edit it in the file"
            raise InputError([Problem(Where(name), message)])
    return text


def yaml_lines(entries: Mapping[str, Plain], indent: int = 0) -> list[str]:
    lines, lead = [], " " * indent
    for key, value in entries.items():
        if isinstance(value, dict):
            lines += [f"{lead}{_inline(key)}:", *yaml_lines(value, indent + 2)]
        elif isinstance(value, list) and len(_inline(value)) > 60:
            lines += [f"{lead}{_inline(key)}:", *(f"{lead}  - {_inline(item)}" for item in value)]
        else:
            lines.append(f"{lead}{_inline(key)}: {_inline(value)}")
    return lines


def _inline(value: Plain) -> str:
    if isinstance(value, list):
        return f"[{', '.join(map(_inline, value))}]"
    if isinstance(value, dict):
        return f"{{{', '.join(f'{_inline(k)}: {_inline(v)}' for k, v in value.items())}}}"
    if re.fullmatch(r"-?\w(?:[\w./-]| \w)*", value):
        return value
    quoted = json.dumps(value, ensure_ascii=False)
    return "".join(c if c.isprintable() else f"\\U{ord(c):08x}" for c in quoted)


def _changed(whole: Plain | None, path: list[str], value: Plain | None) -> Plain | None:
    """Empty sections and values drop out, so that two ways to write nothing compare equal."""
    if not path and not isinstance(value, dict):
        return value or None
    entries = whole if path else value
    children: dict[str, Plain | None] = dict(entries) if isinstance(entries, dict) else {}
    if path:
        children[path[0]] = _changed(children.get(path[0]), path[1:], value)
    kept = {key: _changed(None, [], child) for key, child in children.items()}
    return {key: child for key, child in kept.items() if child is not None} or None


def _set(
    lines: list[str], span: range, node: Node, path: list[str], wanted: Plain | None, indent: int
) -> None:
    """`span` holds the entries of `node`, which is to become `wanted` by a change along `path`."""
    entries = wanted if isinstance(wanted, dict) else {}
    pairs = node.pairs if isinstance(node, Table) else ()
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
            else:
                _replace(lines, range(start, inner.stop), new)
            return
    end = _content_end(lines, span) if starts else span.stop
    lines[end:end] = new


def _is_block(lines: list[str], span: range, node: Node) -> bool:
    if not isinstance(node, Table):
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
    """Its content, and its comment with the spaces before that."""
    comment = next((found for found in _COMMENT.finditer(line) if found[1]), None)
    return (line[: comment.start()], comment[1]) if comment else (line, "")


def _has_content(line: str) -> bool:
    return _split(line)[0].strip() not in ("", "---", "...")


def _content_end(lines: list[str], span: range) -> int:
    return max((number + 1 for number in span if _has_content(lines[number])), default=span.start)


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip(" "))
