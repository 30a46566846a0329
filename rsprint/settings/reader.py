"""The one YAML reader. It gives a tree of text as typed, with lines, and never builds objects."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from rsprint import limits
from rsprint.errors import Where
from rsprint.settings.files import decode, plain_text, read_bytes
from rsprint.settings.findings import Findings
from rsprint.settings.slips import TOO_DEEP, cause_of_syntax_error, mend

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


class Scalar(NamedTuple):
    text: str
    where: Where
    style: str = ""  # YAML's mark: a quote, | or >; empty for plain text
    follows: str = ""  # the rest of the line


class Sequence(NamedTuple):
    items: tuple["Node", ...]
    where: Where


class Table(NamedTuple):
    pairs: tuple[tuple[Scalar, "Node"], ...]
    where: Where


Node = Scalar | Sequence | Table


class _RefusedError(Exception):
    def __init__(self, line: int, message: str) -> None:
        super().__init__(message)
        self.line = line


def read_tree(path: Path, asked: Where, findings: Findings) -> Node | None:
    """None if the file cannot be read; `findings` then says why."""
    data = read_bytes(path, limits.FILE_BYTES, asked, findings)
    return (
        None
        if data is None
        else parse_tree(data, Where(str(path), None, path.parent, "file"), findings)
    )


def parse_tree(data: bytes, file: Where, findings: Findings) -> Node | None:
    text = decode(data, file, findings)
    text = None if text is None else mend(text, file, findings)
    if text is None:
        return None
    try:
        return _Composer(text, file).document()
    except _RefusedError as error:
        findings.fault(file._replace(line=error.line), str(error))
    except yaml.MarkedYAMLError as error:
        lines = text.split("\n")
        # An open quote or bracket, or a missing colon, is noticed only some lines later.
        opened = error.context_mark and "block" not in (error.context or "")
        mark = error.context_mark if opened else error.problem_mark
        number = min(mark.line if mark else 0, len(text.rstrip().split("\n")) - 1)
        cause = cause_of_syntax_error(lines[number], error.problem or "")
        findings.fault(file._replace(line=number + 1), cause)
    return None


def tree_of(value: object, where: Where) -> Node:
    """Options and API arguments, in the form that a file would have given."""
    if isinstance(value, Mapping):
        pairs = ((Scalar(str(key), where), tree_of(item, where)) for key, item in value.items())
        return Table(tuple(pairs), where)
    if isinstance(value, list | tuple):
        return Sequence(tuple(tree_of(item, where) for item in value), where)
    return Scalar("", where) if value is None else Scalar(plain_text(str(value)), where, '"')


class _Composer:
    def __init__(self, text: str, file: Where) -> None:
        self._lines = text.split("\n")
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
                    raise _RefusedError(line, "a second document starts here: remove the --- above")
                found = node
        for name, line in self._unused.items():
            raise _RefusedError(line, f"YAML would drop &{name}: put the whole text in quotes")
        return found or Table((), self._file._replace(line=1))

    def _node(self, event: Any, depth: int) -> Node:
        line, end = event.start_mark.line + 1, event.end_mark
        if depth > limits.NESTING:
            raise _RefusedError(line, TOO_DEEP)
        if isinstance(event, yaml.AliasEvent):
            return self._alias(str(event.anchor), line)
        if event.tag:
            raise _RefusedError(line, "tags are not read: put text that starts with ! in quotes")
        before = self._values
        self._count(1, line)
        where = self._file._replace(line=line)
        node: Node
        if isinstance(event, yaml.ScalarEvent):
            follows = self._source(end, end.column + 40)
            node = Scalar(plain_text(event.value), where, event.style or "", follows)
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
            return Sequence(tuple(children), where)
        end = event.end_mark
        if start.flow_style and children and end and start.start_mark.line == end.line:
            typed = self._source(start.start_mark, end.column)
            if typed.startswith("{") and ":" not in typed:  # text in braces, such as {name}
                return Scalar(typed, where)
        pairs = []
        for key, value in zip(children[::2], children[1::2], strict=True):
            if not isinstance(key, Scalar):
                message = "a key must be a word: put text with brackets in quotes"
                raise _RefusedError(key.where.line or 1, message)
            pairs.append((key, value))
        return Table(tuple(pairs), where)

    def _alias(self, name: str, line: int) -> Node:
        if name not in self._anchors:
            message = f"no &{name} comes before this: put text that starts with * in quotes"
            raise _RefusedError(line, message)
        node, size = self._anchors[name]
        self._unused.pop(name, None)
        self._count(size, line)
        return node

    def _count(self, values: int, line: int) -> None:
        self._values += values
        if self._values > limits.VALUES:
            message = f"past the limit of {limits.VALUES:,} values a file, with aliases expanded"
            raise _RefusedError(line, message)

    def _source(self, mark: Any, end: int) -> str:
        return self._lines[mark.line][mark.column : end] if mark.line < len(self._lines) else ""
