"""Parses YAML into a tree of strings with line numbers, without converting any value."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from rsprint import limits
from rsprint.errors import Where
from rsprint.inputs.files import as_stored, decode, guessed_encoding, read_bytes
from rsprint.inputs.findings import Findings
from rsprint.inputs.letters import LINE_END, plain_text
from rsprint.inputs.yaml.slips import Mending, shows_pasted_spaces, shows_slip
from rsprint.inputs.yaml.syntax import TOO_DEEP, causes
from rsprint.inputs.yaml.tree import ListNode, Node, Scalar, TableNode, TakesKey
from rsprint.messages import Message

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_PLAIN_TAG = re.compile(r"tag:yaml\.org,2002:(str|int|float|bool|null|seq|map)")


class _Reading(NamedTuple):
    tree: Node | None
    remarks: dict[int, Message]  # by line: notes on the tree, or why there is none


class _RefusedError(Exception):
    def __init__(self, line: int, message: Message) -> None:
        super().__init__(message)
        self.line, self.message = line, message


def read_tree(path: Path, takes_key: TakesKey, asked: Where, findings: Findings) -> Node | None:
    """Read a YAML file into a tree, or record its errors and return None."""
    path = as_stored(path, findings.files)
    file = asked.named_file(path)
    data = read_bytes(path, limits.FILE_BYTES, asked, findings)
    if data is None:
        return None
    text = _text_of(data, file, findings)
    if text is None:
        return None
    tree, remarks = _best_reading(text, takes_key, file)
    report = findings.fault if tree is None else findings.note
    for line, remark in remarks.items():
        report(file.at_line(line), remark)
    return tree


def _text_of(data: bytes, file: Where, findings: Findings) -> str | None:
    """Decode a YAML file, or record an error and return None.

    A guessed encoding gets a note.
    """
    with findings.collecting():
        text, is_guessed = decode(data, file)
        lines: dict[str, int] = {}
        for number, line in enumerate(text.split("\n") if is_guessed else (), start=1):
            for word in re.split(r"(?:^|\s)#\s", line)[0].split():
                if not word.isascii():
                    lines.setdefault(word.strip("[]{},\"'"), number)
        if lines:
            findings.note(file.at_line(min(lines.values())), guessed_encoding(lines))
        return text
    return None


def _best_reading(text: str, takes_key: TakesKey, file: Where) -> _Reading:
    """Parse YAML text, repairing common typing mistakes if it is invalid or shows one."""
    reading = mended = _parse(text, file)
    for shows, prepared in ((shows_slip, str), (shows_pasted_spaces, plain_text)):
        if mended.tree is None or shows(mended.tree, takes_key):
            mending = Mending(prepared(text), takes_key)
            mended = _parse(mending.text, file)
            if mended.tree is not None:
                reading = _Reading(mended.tree, mending.notes)
            elif reading.tree is None:
                reading = mended
    return reading


def _parse(text: str, file: Where) -> _Reading:
    try:
        return _Reading(_Composer(text, file).document(), {})
    except _RefusedError as error:
        return _Reading(None, {error.line: error.message})
    except yaml.MarkedYAMLError as error:
        return _Reading(None, causes(text, error))


class _Composer:
    def __init__(self, text: str, file: Where) -> None:
        self._lines = re.split(LINE_END, text)
        self._file = file
        self._events: Iterator[Any] = yaml.parse(text, _LOADER)
        self._anchors: dict[str, tuple[Node, int]] = {}
        self._unused: dict[str, int] = {}
        self._values = 0

    def document(self) -> Node:
        found: Node | None = None
        for event in self._events:
            if isinstance(event, yaml.NodeEvent):
                node = self._node(event, 0)
                if isinstance(node, Scalar) and not node.text:
                    continue
                if found is not None:
                    line = node.where.line or 1
                    raise _RefusedError(
                        line, Message("a second document starts here: remove the --- above")
                    )
                found = node
        for name, line in self._unused.items():
            message = Message("YAML would drop &{name}: put the whole text in quotes", name=name)
            raise _RefusedError(line, message)
        return found or TableNode((), self._file.at_line(1))

    def _node(self, event: Any, depth: int) -> Node:
        line, end = event.start_mark.line + 1, event.end_mark
        if depth > limits.NESTING:
            raise _RefusedError(line, TOO_DEEP)
        if isinstance(event, yaml.AliasEvent):
            return self._alias(str(event.anchor), line)
        if event.tag and not _PLAIN_TAG.fullmatch(event.tag):
            raise _RefusedError(
                line, Message("tags are not read: put text that starts with ! in quotes")
            )
        before = self._values
        self._count(1, line)
        where = self._file.at_line(line)
        node: Node
        if isinstance(event, yaml.ScalarEvent):
            follows = self._source(end, end.column + 40)
            node = Scalar(event.value, where, event.style or "", follows, self._rows(event))
        else:
            node = self._collection(event, where, depth)
        if event.anchor:
            self._anchors[event.anchor] = node, self._values - before
            if isinstance(node, Scalar):
                self._unused[event.anchor] = line
        return node

    def _collection(self, start: Any, where: Where, depth: int) -> Node:
        children = []
        while not isinstance(event := next(self._events), yaml.CollectionEndEvent):
            children.append(self._node(event, depth + 1))
        if isinstance(start, yaml.SequenceStartEvent):
            return ListNode(tuple(children), where)
        end = event.end_mark
        if start.flow_style and children and end and start.start_mark.line == end.line:
            typed = self._source(start.start_mark, end.column)
            if typed.startswith("{") and ":" not in typed:  # text in braces, such as {name}
                return Scalar(typed, where)
        pairs = []
        for key, value in zip(children[::2], children[1::2], strict=True):
            if not isinstance(key, Scalar):
                message = Message("a key must be a word: put text with brackets in quotes")
                raise _RefusedError(key.where.line or 1, message)
            pairs.append((key, value))
        return TableNode(tuple(pairs), where)

    def _alias(self, name: str, line: int) -> Node:
        if name not in self._anchors:
            message = Message(
                "no &{name} comes before this: put text that starts with * in quotes", name=name
            )
            raise _RefusedError(line, message)
        node, size = self._anchors[name]
        self._unused.pop(name, None)
        self._count(size, line)
        return node

    def _count(self, values: int, line: int) -> None:
        self._values += values
        if self._values > limits.VALUES:
            message = Message(
                "past the limit of {most:,} values a file, with aliases expanded",
                most=limits.VALUES,
            )
            raise _RefusedError(line, message)

    def _rows(self, scalar: Any) -> tuple[str, ...]:
        start, end = scalar.start_mark, scalar.end_mark
        if start.line == end.line:
            return (self._source(start, end.column),)
        first = self._lines[start.line][start.column :]
        last = "".join(self._lines[end.line : end.line + 1])[: end.column]
        return first, *self._lines[start.line + 1 : end.line], last

    def _source(self, mark: Any, end: int) -> str:
        return self._lines[mark.line][mark.column : end] if mark.line < len(self._lines) else ""
