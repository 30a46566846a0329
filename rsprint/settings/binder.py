"""Turns a tree of typed text into a frozen model, and notes every fault on the way.

msgspec checks each value against its bounds. It would stop at the first fault and knows no
lines, so the walk over the tree is done here. A faulty value falls back to its default.
"""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any, Generic, NamedTuple, TypeVar

import msgspec

from rsprint.errors import Where
from rsprint.settings.findings import Findings, quoted, suggestion
from rsprint.settings.hints import Hint, fields_of, hint_of
from rsprint.settings.reader import Node, Scalar, Sequence, Table, read_tree
from rsprint.settings.slips import CURLY_QUOTES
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
    tree = read_tree(path, asked, findings)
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
        match hint.kind:
            case "either":
                return self._value(_alternative(hint, node), node, path)
            case "model":
                return self._model(hint.base, node, path)
            case "list":
                return self._list(hint, node, path)
            case "table":
                entries = (
                    (name, self.attempt(hint.members[0], value, f"{path}.{name}"))
                    for name, _, value in self._entries(node, "en: Swan")
                )
                return {name: value for name, value in entries if value is not None}
        if not isinstance(node, Scalar):
            advice = "put text with brackets, braces or a colon in quotes"
            raise _FaultError(node.where, f"one value is expected here: {advice}")
        return _scalar(hint, node)

    def _model(self, model: type[msgspec.Struct], node: Node, path: str) -> Any:
        fields = fields_of(model)
        short = getattr(model, "SHORT_FORM", None)
        if short and isinstance(node, Scalar):
            if (
                not node.style
                and key_form(node.text.partition(":")[0]) in fields
                and ":" in node.text
            ):
                raise _FaultError(node.where, _missing_space(node.text))
            return model(**{short: self._value(fields[short].hint, node, path)})
        values = {}
        given = set()
        for name, key, child in self._entries(
            node, f"{next(k for k in fields if k != 'format')}: ..."
        ):
            if name not in fields:
                self._findings.fault(key.where, _unknown_key(key.text, child, model))
                continue
            given.add(name)
            value = self.attempt(fields[name].hint, child, f"{path}.{name}".lstrip("."))
            if value is not None:
                values[name] = value
        missing = [name for name, field in fields.items() if field.required and name not in values]
        if missing:
            absent = " and ".join(f"'{name}:'" for name in missing if name not in given)
            raise _FaultError(node.where, absent and f"the file is missing {absent}: add that")
        return model(**values)

    def _entries(self, node: Node, example: str) -> Iterator[tuple[str, Scalar, Node]]:
        if isinstance(node, Scalar) and not node.text:
            return
        if not isinstance(node, Table):
            found = quoted(node.text) if isinstance(node, Scalar) else "a list"
            raise _FaultError(node.where, f"found {found}: write lines such as '{example}' here")
        seen: dict[str, Where] = {}
        for key, value in node.pairs:
            name = key_form(key.text.strip(CURLY_QUOTES))
            if name in seen:
                first = f", first in line {seen[name].line}" if seen[name].line else ""
                self._findings.fault(
                    key.where, f"{quoted(key.text)} is given twice{first}: keep one"
                )
            else:
                seen[name] = key.where
                yield name, key, value

    def _list(self, hint: Hint, node: Node, path: str) -> tuple[Any, ...]:
        if isinstance(node, Sequence):
            items = node.items
        elif isinstance(node, Scalar) and not node.text:
            items = ()
        elif isinstance(node, Scalar) and _commas_divide(hint.members[0], node):
            items = tuple(node._replace(text=part) for part in node.text.split(","))
        else:
            items = (node,)
        most = hint.meta and hint.meta.max_length
        if most and len(items) > most:
            message = f"{len(items)} entries are more than the limit of {most}: remove the rest"
            advice = "; for a class, use tiles.sets" if path == "players" else ""
            raise _FaultError(items[most].where, message + advice)
        if hint.meta and hint.meta.min_length and not items:
            raise _FaultError(node.where, "the list is empty: add an entry, or leave the key out")
        values = [
            self.attempt(hint.members[0], item, f"{path}.{i}") for i, item in enumerate(items)
        ]
        if items and all(value is None for value in values):
            raise _FaultError(node.where)
        return tuple(value for value in values if value is not None)


def _commas_divide(entry: Hint, node: Scalar) -> bool:
    """A list may go without brackets, unless its entries are text that is printed."""
    if entry.spelling is None:
        return entry.kind == "choice"
    return not entry.spelling.printed and not node.style


def _alternative(hint: Hint, node: Node) -> Hint:
    """Scalars take the first alternative, unless they are words and there is a choice of words."""
    kinds = {Scalar: ("value", "choice"), Sequence: ("list",), Table: ("table", "model")}
    fitting = [member for member in hint.members if member.kind in kinds[type(node)]]
    if isinstance(node, Table) and not fitting:
        raise _FaultError(node.where, "start each entry on a line of its own, with '- '")
    if isinstance(node, Scalar) and not node.text[:1].isdigit():
        if fitting[-1].base is int and node.text[:1] == "-" and node.text[1:2].isalpha():
            raise _FaultError(node.where, "a space is missing after the dash")
        if fitting[-1].base is int and node.text[:1].isalpha():
            raise _FaultError(node.where, f"write a number, or a list such as [{node.text[:60]}]")
        return fitting[-1]
    return (fitting or hint.members)[0]


def _scalar(hint: Hint, node: Scalar) -> Any:
    if hint.spelling and hint.spelling.keeps_lines:
        first_line = node.where.line and node.where.line + (node.style in ("|", ">"))
        return Typed(node.text).at(node.where._replace(line=first_line))
    is_text = hint.base is Typed
    text = _text_as_typed(node) if is_text else node.text.strip().strip(CURLY_QUOTES)
    if not text and not is_text:
        raise _FaultError(node.where, "the value is missing: add one, or remove the line")
    if hint.spelling is None:
        for choice in hint.base:
            if key_form(str(choice)) == key_form(text):
                return choice
        advice = suggestion(text, map(str, hint.base))
        raise _FaultError(node.where, f"{quoted(text)} is not a choice: {advice}")
    try:
        value = hint.spelling.parse(text)
    except ValueError as error:
        raise _FaultError(node.where, f"cannot read {quoted(text)}: {error}") from None
    if hint.meta:
        _check_bounds(value, hint.meta, hint.spelling.unit, node)
    return value.at(node.where) if is_text else value


def _text_as_typed(node: Scalar) -> str:
    text = "\n".join(line.strip(" ") for line in node.text.replace("\t", " ").strip().split("\n"))
    if node.style:
        return text
    if re.match(r" *#\d" if text else r" *#[^ ]", node.follows):
        raise _FaultError(node.where, "# starts a comment: put the whole text in quotes")
    if len(text) > 1 and text[0] in CURLY_QUOTES and text[-1] in CURLY_QUOTES + '"':
        advice = f'write "{text[1:-1][:60]}", or put straight quotes around them to print them'
        raise _FaultError(node.where, f"typographic quotes: {advice}")
    return text


def _check_bounds(value: Any, meta: msgspec.Meta, unit: str, node: Scalar) -> None:
    plain = str(value) if isinstance(value, str) else value
    try:
        msgspec.convert(plain, Annotated[type(plain), meta])
    except msgspec.ValidationError:
        if not isinstance(value, str):
            message = f"{quoted(node.text)} is past the limit: write {meta.ge} to {meta.le}{unit}"
        elif value:
            message = (
                f"{len(value)} letters are more than the limit of {meta.max_length}: shorten it"
            )
        else:
            message = "the value is missing: add one, or remove the line"
        raise _FaultError(node.where, message) from None


def _missing_space(text: str) -> str:
    return f"a space is missing after the colon: write {quoted(text.replace(':', ': ', 1))}"


def _unknown_key(key: str, value: Node, model: type[msgspec.Struct]) -> str:
    fields, name = fields_of(model), key_form(key)
    bare = isinstance(value, Scalar) and not value.text
    if bare and key[:1].isdigit():
        return f"a decimal comma inside braces cuts off {quoted(key)}: write a point, as in 1.5mm"
    if bare and ":" in key:
        return _missing_space(key)
    for section, field in fields.items():
        if field.hint.kind == "model" and name in fields_of(field.hint.base):
            return f"unknown key {quoted(key)} here: indent it under '{section}:'"
    advice = suggestion(name, fields)
    if hasattr(model, "SHORT_FORM") and not advice.endswith("?"):
        advice += "; or put text with a colon or a comma in quotes"
    return f"unknown key {quoted(key)}: {advice}"
