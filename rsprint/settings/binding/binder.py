"""Converts a parsed YAML tree into a frozen model, and records every error on the way.

msgspec would stop at the first error and knows no line numbers, so the tree is walked here. An
invalid value falls back to its default.
"""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, Generic, NamedTuple, TypeVar

import msgspec

from rsprint.errors import Where
from rsprint.inputs.findings import Findings, closest, quoted
from rsprint.inputs.letters import CURLY_QUOTES, plain_text
from rsprint.inputs.typed import Typed, key_form
from rsprint.inputs.yaml.reader import read_tree
from rsprint.inputs.yaml.tree import ListNode, Node, Scalar, TableNode, key_name
from rsprint.messages import Message, Setting, all_of, by_front_end, concerning
from rsprint.settings.binding import advice
from rsprint.settings.binding.field_types import FieldType, fields_of, keys_taken_by, type_of
from rsprint.settings.binding.scalars import BindingError, read_scalar
from rsprint.settings.values import has_known_ending, looks_like_file

M = TypeVar("M", bound=msgspec.Struct)

_WORD_OR_LANGUAGE = re.compile(r"word|[a-z]{2,3}(_[a-z0-9]{2,8})*")


class Bound(NamedTuple, Generic[M]):
    value: M
    places: dict[str, Where]  # of each key that was given, as in `tiles.side` or `players.0`


def bind(model: type[M], tree: Node, findings: Findings) -> Bound[M] | None:
    binder = _Binder(model, findings)
    value = binder.attempt(type_of(model), tree, "")
    return None if value is None else Bound(value, binder.places)


def read_model(model: type[M], path: Path, asked: Where, findings: Findings) -> Bound[M] | None:
    tree = read_tree(path, keys_taken_by(model), asked, findings)
    return None if tree is None else bind(model, tree, findings)


class _Binder:
    def __init__(self, root: type[msgspec.Struct], findings: Findings) -> None:
        self._root, self._findings = root, findings
        self.places: dict[str, Where] = {}

    def attempt(self, declared: FieldType, node: Node, path: str) -> Any:
        self.places[path] = node.where
        try:
            return self._value(declared, node, path)
        except BindingError as fault:
            del self.places[path]
            if fault.message:
                self._findings.fault(fault.where, _led_by_key(fault.message, path, fault.where))
            return None

    def _value(self, declared: FieldType, node: Node, path: str) -> Any:
        if isinstance(node, Scalar) and _lines_divide(declared, node):
            node = _lines_as_list(node)
        elif isinstance(node, Scalar) and (names := _names_in_option(declared, node)):
            if len(names.items) == 1 and "," not in node.text:
                self._findings.note(node.where, advice.one_name(node.text))
            node = names
        match declared.kind:
            case "either":
                return self._value(_alternative(declared, node), node, path)
            case "model":
                return self._model(declared.base, node, path)
            case "list":
                return self._list(declared, node, path)
            case "table":
                entries = (
                    (name, self.attempt(declared.members[0], value, f"{path}.{name}"))
                    for name, _, value in self._entries(node, ["en"])
                )
                return {name: value for name, value in entries if value is not None}
        if not isinstance(node, Scalar):
            raise BindingError(node.where, advice.one_value(node.where))
        value = read_scalar(declared, node)
        if declared.base is Typed and not node.style and _in_curly_quotes(value):
            if declared.spelling and not declared.spelling.printed:
                raise BindingError(node.where, advice.straight_quotes(value))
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
                raise BindingError(node.where, advice.missing_space(node.text))
            return model(**{short: self._value(fields[short].declared, node, path)})
        values = {}
        given = set()
        for name, key, child in self._entries(node, [k for k in fields if k != "format"]):
            if name not in fields:
                self._findings.fault(key.where, advice.unknown_key(key, child, model, self._root))
                continue
            given.add(name)
            value = self.attempt(fields[name].declared, child, f"{path}.{name}".lstrip("."))
            if value is not None:
                values[name] = value
        missing = [name for name, field in fields.items() if field.required and name not in values]
        if missing:
            absent = [f"'{name}:'" for name in missing if name not in given]
            if not absent:
                raise BindingError(node.where)
            if path:
                message = Message("{keys} is missing: add that", keys=all_of(absent))
            else:
                message = Message("the file is missing {keys}: add that", keys=all_of(absent))
            raise BindingError(node.where, message)
        return model(**values)

    def _entries(self, node: Node, known: list[str]) -> Iterator[tuple[str, Scalar, Node]]:
        if isinstance(node, Scalar) and not node.text:
            return
        if not isinstance(node, TableNode):
            raise BindingError(node.where, advice.keys(node, known))
        seen: dict[str, Where] = {}
        for key, value in node.pairs:
            name = key_name(key)
            if name in seen:
                twice = advice.given_twice(quoted(key.text), seen[name])
                self._findings.fault(key.where, twice)
            else:
                seen[name] = key.where
                yield name, key, value

    def _list(self, declared: FieldType, node: Node, path: str) -> tuple[Any, ...]:
        items = _items(declared.members[0], node)
        if len(items) == 1 and isinstance(node, Scalar) and len(advice.lines_of(node)) > 1:
            message = Message(
                "read as one entry: for several, {advice}", advice=advice.listing(node)
            )
            self._findings.note(node.where, message)
        most = declared.meta and declared.meta.max_length
        if most and len(items) > most:
            raise BindingError(
                items[most].where, advice.too_many(len(items), most, path, node.where)
            )
        if declared.meta and declared.meta.min_length and not items:
            in_file = Message("the list is empty: add an entry, or leave the key out")
            raise BindingError(node.where, by_front_end(in_file, Message("add one at least")))
        values = [
            self.attempt(declared.members[0], item, f"{path}.{i}") for i, item in enumerate(items)
        ]
        if items and all(value is None for value in values):
            raise BindingError(node.where)
        return tuple(value for value in values if value is not None)


def _led_by_key(message: Message, path: str, where: Where) -> Message:
    key = re.sub(r"\.\d+\b", "", path)
    if not key or where.origin == "option":  # whose flag already names the key
        return message
    is_setting = where.setting and key.startswith(where.setting)
    return concerning(Setting(key) if is_setting else key, message)


def _items(entry: FieldType, node: Node) -> tuple[Node, ...]:
    if not isinstance(node, Scalar):
        return node.items if isinstance(node, ListNode) else (node,)
    if not node.text:
        return ()
    if _commas_divide(entry, node):
        return tuple(node._replace(text=part) for part in node.text.split(","))
    return (node,)


def _lines_as_list(node: Scalar) -> ListNode:
    lines = enumerate(node.text.split("\n"), start=(node.where.line or 0) + 1)
    items = (Scalar(text, node.where.at_line(n), "|") for n, text in lines if text.strip())
    return ListNode(tuple(items), node.where)


def _lines_divide(declared: FieldType, node: Scalar) -> bool:
    """Return whether a multi-line YAML block should be read as a list of its lines."""
    if node.style != "|" or "\n" not in node.text.strip():
        return False
    first = declared.members[0] if declared.members else declared
    is_text = first.kind in ("model", "either") or (first.spelling and first.spelling.printed)
    return not is_text and "list" in (each.kind for each in (declared, *declared.members))


def _commas_divide(entry: FieldType, node: Scalar) -> bool:
    """Return whether a value without brackets should be split into a list at its commas.

    Text that is printed is never split.
    """
    if entry.spelling is None:
        return entry.kind == "choice"
    return not (entry.spelling.printed or entry.spelling.keeps_commas or node.style)


def _file_form(declared: FieldType) -> FieldType | None:
    """Return the member of a union type that can be written as just a file name, or None."""
    return next((m for m in declared.members if getattr(m.base, "SHORT_FORM", "") == "file"), None)


def _names_in_option(declared: FieldType, node: Scalar) -> ListNode | None:
    """Return an option's comma-separated names as a list, or None if it is a number or file."""
    text = node.text.strip("[] ")
    if node.where.origin != "option" or all(each.kind != "list" for each in declared.members):
        return None
    names = [name.strip() for name in text.removesuffix(",").split(",")]
    if _file_form(declared):
        if "," not in text or has_known_ending(text):
            return None
        names = list(filter(None, names))
    elif not any(map(str.isalpha, text)) or ("," not in text and text[:1].isdigit()):
        return None
    return ListNode(tuple(node._replace(text=name) for name in names), node.where)


def _alternative(declared: FieldType, node: Node) -> FieldType:
    """Return the member of a union type as which the node should be read."""
    kinds = {Scalar: ("value", "choice"), ListNode: ("list",), TableNode: ("table", "model")}
    fitting = [member for member in declared.members if member.kind in kinds[type(node)]]
    if isinstance(node, TableNode) and not fitting:
        raise BindingError(node.where, advice.entries(node.where))
    if isinstance(node, TableNode) and len(fitting) > 1:
        # A template's row is a text in several languages, or has keys of its own.
        own = [name for each in fitting if each.kind == "model" for name in fields_of(each.base)]
        keys = [key_name(key) for key, _ in node.pairs]
        is_text = all(
            _WORD_OR_LANGUAGE.fullmatch(key) and not (len(key) == 3 and closest(key, own))
            for key in keys
        )
        return next(member for member in fitting if (member.kind == "table") == is_text)
    if not isinstance(node, Scalar):
        return (fitting or declared.members)[0]
    text = plain_text(node.text).strip()
    if (file := _file_form(declared)) and looks_like_file(text) and len(advice.lines_of(node)) < 2:
        return file
    if file and node.where.origin == "option" and any(map(str.isalpha, text)):
        raise BindingError(node.where, advice.number_file_or_names(text))
    if fitting[0].base is int and any(member.kind == "list" for member in declared.members):
        if node.where.origin == "file" and text[:1] == "-" and text[1:2].isalpha():
            raise BindingError(node.where, Message("a space is missing after the dash"))
        are_names = len(fitting) == 1 and any(map(str.isalpha, text))
        if are_names or len(advice.lines_of(node)) > 1:
            raise BindingError(node.where, advice.number_or_names(node))
    return fitting[0] if text[:1].isdigit() else fitting[-1]


def _in_curly_quotes(text: str) -> bool:
    return len(text) > 1 and text[0] in CURLY_QUOTES and text[-1] in CURLY_QUOTES + '"'
