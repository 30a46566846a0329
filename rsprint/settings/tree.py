"""What a file, an option or a call gives: a tree of text as typed, with its places."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from rsprint.errors import Where
from rsprint.settings.values import key_form

Keys = tuple[str, ...]  # the way from the top to a value; lists add nothing to it


class Scalar(NamedTuple):
    text: str
    where: Where
    style: str = ""  # YAML's mark: a quote, | or >; empty for plain text
    follows: str = ""  # the rest of the line
    rows: tuple[str, ...] = ()  # the lines of the file, before YAML joined them


class Sequence(NamedTuple):
    items: tuple["Node", ...]
    where: Where


class Table(NamedTuple):
    pairs: tuple[tuple[Scalar, "Node"], ...]
    where: Where


Node = Scalar | Sequence | Table


def tree_of(value: object, where: Where) -> Node:
    """Options and API arguments, in the form that a file would have given."""
    if isinstance(value, Mapping):
        pairs = ((Scalar(str(key), where), tree_of(item, where)) for key, item in value.items())
        return Table(tuple(pairs), where)
    if isinstance(value, list | tuple):
        return Sequence(tuple(tree_of(item, where) for item in value), where)
    return Scalar("", where) if value is None else Scalar(str(value), where, '"')


def scalars_in(node: Node, keys: Keys = ()) -> Iterator[tuple[Keys, Scalar, bool]]:
    """Each with the keys above it, and whether it is a key itself."""
    if isinstance(node, Scalar):
        yield keys, node, False
    elif isinstance(node, Sequence):
        for item in node.items:
            yield from scalars_in(item, keys)
    else:
        for key, value in node.pairs:
            yield keys, key, True
            yield from scalars_in(value, (*keys, key_form(key.text)))
