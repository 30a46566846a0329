"""Turns a tree of typed text into a frozen model, and notes every fault on the way.

msgspec checks each value against its bounds. It would stop at the first fault and knows no
lines, so the walk over the tree is done here. A faulty value falls back to its default.
"""

import re
from collections.abc import Iterator
from pathlib import Path
from textwrap import dedent
from typing import Annotated, Any, Generic, NamedTuple, TypeVar

import msgspec

from rsprint.errors import Where
from rsprint.settings import advice
from rsprint.settings.findings import Findings, quoted, suggestion
from rsprint.settings.hints import Hint, fields_of, hint_of
from rsprint.settings.letters import CURLY_QUOTES, plain_text
from rsprint.settings.list_name import looks_like_file
from rsprint.settings.reader import read_tree
from rsprint.settings.tree import Node, Scalar, Sequence, Table
from rsprint.settings.values import Typed, key_form

M = TypeVar("M", bound=msgspec.Struct)


class Bound(NamedTuple, Generic[M]):
    value: M
    places: dict[str, Where]  # of each key that was given, as in `tiles.side` or `players.0`


class _FaultError(Exception):
    def __init__(self, where: Where, message: str = "") -> None:
        super().__init__(message)
        self.where = where


def bind(model: type[M], tree: Node, findings: Findings) -> Bound[M] | None:
    binder = _Binder(findings)
    value = binder.attempt(hint_of(model), tree, "")
    return None if value is None else Bound(value, binder.places)


def read_model(model: type[M], path: Path, asked: Where, findings: Findings) -> Bound[M] | None:
    tree = read_tree(path, hint_of(model), asked, findings)
    return None if tree is None else bind(model, tree, findings)


class _Binder:
    def __init__(self, findings: Findings) -> None:
        self._findings = findings
        self.places: dict[str, Where] = {}

    def attempt(self, hint: Hint, node: Node, path: str) -> Any:
        self.places[path] = node.where
        try:
            return self._value(hint, node, path)
        except _FaultError as fault:
            del self.places[path]
            if str(fault):
                is_option = fault.where.origin == "option"  # which already names the key
                name = "" if is_option else re.sub(r"\.\d+\b", "", path)
                self._findings.fault(fault.where, f"{name}: {fault}" if name else str(fault))
            return None

    def _value(self, hint: Hint, node: Node, path: str) -> Any:
        if isinstance(node, Scalar) and _lines_divide(hint, node):
            node = _lines_as_list(node)
        elif isinstance(node, Scalar) and _commas_divide_names(hint, node):
            names = filter(None, map(str.strip, node.text.strip("[] ").split(",")))
            node = Sequence(tuple(node._replace(text=name) for name in names), node.where)
        match hint.kind:
            case "either":
                return self._value(_alternative(hint, node, path), node, path)
            case "model":
                return self._model(hint.base, node, path)
            case "list":
                return self._list(hint, node, path)
            case "table":
                entries = (
                    (name, self.attempt(hint.members[0], value, f"{path}.{name}"))
                    for name, _, value in self._entries(node, "en")
                )
                return {name: value for name, value in entries if value is not None}
        if not isinstance(node, Scalar):
            raise _FaultError(node.where, advice.one_value(node.where))
        value = _scalar(hint, node)
        if hint.base is Typed and not node.style and _in_curly_quotes(value):
            if hint.spelling and not hint.spelling.printed:
                raise _FaultError(node.where, advice.straight_quotes(value))
            self._findings.note(node.where, advice.straight_quotes(value))
        return value

    def _model(self, model: type[msgspec.Struct], node: Node, path: str) -> Any:
        fields = fields_of(model)
        short = getattr(model, "SHORT_FORM", None)
        if short and isinstance(node, Scalar):
            if (
                not node.style
                and key_form(node.text.partition(":")[0]) in fields
                and ":" in node.text
            ):
                raise _FaultError(node.where, advice.missing_space(node.text))
            return model(**{short: self._value(fields[short].hint, node, path)})
        values = {}
        given = set()
        for name, key, child in self._entries(node, next(k for k in fields if k != "format")):
            if name not in fields:
                self._findings.fault(key.where, advice.unknown_key(key, child, model))
                continue
            given.add(name)
            value = self.attempt(fields[name].hint, child, f"{path}.{name}".lstrip("."))
            if value is not None:
                values[name] = value
        missing = [name for name, field in fields.items() if field.required and name not in values]
        if missing:
            absent = " and ".join(f"'{name}:'" for name in missing if name not in given)
            lack = f"{absent} is missing" if path else f"the file is missing {absent}"
            raise _FaultError(node.where, absent and f"{lack}: add that")
        return model(**values)

    def _entries(self, node: Node, some_key: str) -> Iterator[tuple[str, Scalar, Node]]:
        if isinstance(node, Scalar) and not node.text:
            return
        if not isinstance(node, Table):
            found = quoted(node.text) if isinstance(node, Scalar) else "a list"
            raise _FaultError(node.where, f"found {found}: {advice.keys(some_key, node.where)}")
        seen: dict[str, Where] = {}
        for key, value in node.pairs:
            name = key_form(plain_text(key.text).strip(CURLY_QUOTES))
            if name in seen:
                first = f", first in line {seen[name].line}" if seen[name].line else ""
                self._findings.fault(
                    key.where, f"{quoted(key.text)} is given twice{first}: keep one"
                )
            else:
                seen[name] = key.where
                yield name, key, value

    def _list(self, hint: Hint, node: Node, path: str) -> tuple[Any, ...]:
        items = _items(hint.members[0], node)
        if len(items) == 1 and isinstance(node, Scalar) and len(advice.lines_of(node)) > 1:
            self._findings.note(
                node.where, f"read as one entry: for several, {advice.listing(node)}"
            )
        most = hint.meta and hint.meta.max_length
        if most and len(items) > most:
            message = f"{len(items)} entries are more than the limit of {most}: remove the rest"
            more = f"; for a class, give {advice.nested(['tiles', 'sets'], node.where)}"
            raise _FaultError(items[most].where, message + more * (path == "players"))
        if hint.meta and hint.meta.min_length and not items:
            raise _FaultError(node.where, "the list is empty: add an entry, or leave the key out")
        values = [
            self.attempt(hint.members[0], item, f"{path}.{i}") for i, item in enumerate(items)
        ]
        if items and all(value is None for value in values):
            raise _FaultError(node.where)
        return tuple(value for value in values if value is not None)


def _items(entry: Hint, node: Node) -> tuple[Node, ...]:
    if not isinstance(node, Scalar):
        return node.items if isinstance(node, Sequence) else (node,)
    if not node.text:
        return ()
    if _commas_divide(entry, node):
        return tuple(node._replace(text=part) for part in node.text.split(","))
    return (node,)


def _lines_as_list(node: Scalar) -> Sequence:
    lines = enumerate(node.text.split("\n"), start=(node.where.line or 0) + 1)
    items = (Scalar(text, node.where._replace(line=n), "|") for n, text in lines if text.strip())
    return Sequence(tuple(items), node.where)


def _lines_divide(hint: Hint, node: Scalar) -> bool:
    """A block of lines is a list, where a list is taken and one text of several lines is not."""
    if node.style != "|" or "\n" not in node.text.strip():
        return False
    first = hint.members[0] if hint.members else hint
    is_text = first.kind in ("model", "either") or (first.spelling and first.spelling.printed)
    return not is_text and "list" in (each.kind for each in (hint, *hint.members))


def _commas_divide(entry: Hint, node: Scalar) -> bool:
    """A list may go without brackets, unless its entries are text that is printed."""
    if entry.spelling is None:
        return entry.kind == "choice"
    return not entry.spelling.printed and not node.style


def _file_form(hint: Hint) -> Hint | None:
    """The alternative that the name of a file is short for."""
    return next((m for m in hint.members if getattr(m.base, "SHORT_FORM", "") == "file"), None)


def _commas_divide_names(hint: Hint, node: Scalar) -> bool:
    """An option has no other way to give a list."""
    listed = node.where.origin == "option" and "," in node.text and not looks_like_file(node.text)
    return listed and _file_form(hint) is not None


def _alternative(hint: Hint, node: Node, path: str) -> Hint:
    """Scalars take the first alternative, unless they are words and there is a choice of words."""
    kinds = {Scalar: ("value", "choice"), Sequence: ("list",), Table: ("table", "model")}
    fitting = [member for member in hint.members if member.kind in kinds[type(node)]]
    if isinstance(node, Table) and not fitting:
        raise _FaultError(node.where, advice.entries(node.where))
    if not isinstance(node, Scalar):
        return (fitting or hint.members)[0]
    text = plain_text(node.text).strip()
    if (file := _file_form(hint)) and looks_like_file(text) and len(advice.lines_of(node)) < 2:
        return file
    if file and node.where.origin == "option" and any(map(str.isalpha, text)):
        raise _FaultError(node.where, advice.number_file_or_names(text))
    if fitting[0].base is int and any(member.kind == "list" for member in hint.members):
        if node.where.origin == "file" and text[:1] == "-" and text[1:2].isalpha():
            raise _FaultError(node.where, "a space is missing after the dash")
        are_names = len(fitting) == 1 and any(map(str.isalpha, text))
        if are_names or len(advice.lines_of(node)) > 1:
            raise _FaultError(node.where, advice.number_or_names(node, path))
    return fitting[0] if text[:1].isdigit() else fitting[-1]


def _scalar(hint: Hint, node: Scalar) -> Any:
    if hint.spelling and hint.spelling.keeps_lines:
        return _drawing(node)
    is_text = hint.base is Typed
    if hint.spelling and is_text:
        text = _text_as_typed(node, printed=hint.spelling.printed)
    else:
        text = plain_text(node.text).replace("\t", " ").strip().strip(CURLY_QUOTES)
    if not text and not is_text:
        raise _FaultError(node.where, advice.missing_value(node.where))
    if hint.spelling is None:
        for choice in hint.base:
            if key_form(str(choice)) == key_form(text):
                return choice
        choices = suggestion(text, map(str, hint.base))
        raise _FaultError(node.where, f"{quoted(text)} is not a choice: {choices}")
    try:
        value = hint.spelling.parse(text)
    except ValueError as error:
        span = f" ({_span(hint.meta, hint.spelling.unit)})" if hint.meta else ""
        raise _FaultError(node.where, f"cannot read {quoted(text)}: {error}{span}") from None
    if hint.meta:
        _check_bounds(value, hint.meta, hint.spelling.unit, node)
    return value.at(node.where) if is_text else value


def _drawing(node: Scalar) -> Typed:
    """After `>`, YAML joins rows that no empty line keeps apart, so they are taken as typed."""
    typed = dedent("\n".join(node.rows[1:]))
    text = typed if node.style == ">" and "\n\n" not in typed.strip() else node.text
    first_line = node.where.line and node.where.line + (node.style in ("|", ">"))
    return Typed(plain_text(text)).at(node.where._replace(line=first_line))


def _text_as_typed(node: Scalar, *, printed: bool) -> str:
    """What is not printed may be a path, in which every character counts."""
    text = node.text.strip()
    if printed:
        lines = plain_text(text).replace("\t", " ").strip().split("\n")
        text = "\n".join(line.strip(" ") for line in lines)
    if not node.style and re.match(r"\s*#\d" if text else r"\s*#\S", node.follows):
        raise _FaultError(node.where, "# starts a comment: put the whole text in quotes")
    return text


def _in_curly_quotes(text: str) -> bool:
    return len(text) > 1 and text[0] in CURLY_QUOTES and text[-1] in CURLY_QUOTES + '"'


def _span(meta: msgspec.Meta, unit: str) -> str:
    return f"{meta.ge} to {meta.le}{unit}"


def _check_bounds(value: Any, meta: msgspec.Meta, unit: str, node: Scalar) -> None:
    plain = str(value) if isinstance(value, str) else value
    try:
        msgspec.convert(plain, Annotated[type(plain), meta])
    except msgspec.ValidationError:
        if not isinstance(value, str):
            message = f"{quoted(node.text)} is past the limit: write {_span(meta, unit)}"
        elif value:
            message = (
                f"{len(value)} letters are more than the limit of {meta.max_length}: shorten it"
            )
        else:
            message = advice.missing_value(node.where)
        raise _FaultError(node.where, message) from None
