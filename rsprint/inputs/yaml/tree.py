"""The tree of strings with locations that files, options and API arguments are parsed into."""

from collections.abc import Callable, Collection, Iterator, Mapping
from typing import NamedTuple

from rsprint.errors import Where
from rsprint.inputs.letters import CURLY_QUOTES, plain_text
from rsprint.inputs.typed import key_form

Keys = tuple[str, ...]  # the way from the top to a value; lists add nothing to it


class Scalar(NamedTuple):
    text: str
    where: Where
    style: str = ""  # YAML's mark: a quote, | or >; empty for plain text
    follows: str = ""  # the rest of the line
    rows: tuple[str, ...] = ()  # the lines of the file, before YAML joined them


class ListNode(NamedTuple):
    items: tuple["Node", ...]
    where: Where


class TableNode(NamedTuple):
    pairs: tuple[tuple[Scalar, "Node"], ...]
    where: Where


Node = Scalar | ListNode | TableNode


def tree_of(value: object, where: Where) -> Node:
    """Convert a Python value from an option or API argument into a tree of nodes."""
    if isinstance(value, Mapping):
        pairs = ((Scalar(str(key), where), tree_of(item, where)) for key, item in value.items())
        return TableNode(tuple(pairs), where)
    if isinstance(value, list | tuple):
        return ListNode(tuple(tree_of(item, where) for item in value), where)
    return Scalar("", where) if value is None else Scalar(str(value), where, '"')


def scalars_in(node: Node, keys: Keys = ()) -> Iterator[tuple[Keys, Scalar, bool]]:
    """Yield every scalar in a tree, with the keys above it and whether it is itself a key."""
    if isinstance(node, Scalar):
        yield keys, node, False
    elif isinstance(node, ListNode):
        for item in node.items:
            yield from scalars_in(item, keys)
    else:
        for key, value in node.pairs:
            yield keys, key, True
            yield from scalars_in(value, (*keys, key_form(key.text)))


TakesKey = Callable[[Keys], bool]  # whether the last of these is surely a key there, and not text


def key_name(key: Scalar) -> str:
    return key_form(plain_text(key.text).strip(CURLY_QUOTES))


def child_of(node: Node | None, key: str) -> Node | None:
    """Return the value at a key such as `tiles.side`, or None if the tree has none."""
    for name in key.split("."):
        pairs = node.pairs if isinstance(node, TableNode) else ()
        node = next((value for own, value in pairs if key_name(own) == name), None)
    return node


def without_keys(node: Node, keys: Collection[str], prefix: str = "") -> Node:
    """Return the tree without these keys, and without the sections that they leave empty."""
    if not isinstance(node, TableNode):
        return node
    pairs = []
    for key, value in node.pairs:
        path = prefix + key_name(key)
        rest = without_keys(value, keys, f"{path}.")
        is_emptied = rest != value and isinstance(rest, TableNode) and not rest.pairs
        if path not in keys and not is_emptied:
            pairs.append((key, rest))
    return node._replace(pairs=tuple(pairs))


def belonging_to(node: Node, setting: str, entry: int | None = None) -> Node:
    """Return the tree with every location labelled with a setting's key and list index."""
    where = node.where._replace(setting=setting, entry=entry)
    if isinstance(node, ListNode):
        items = (
            belonging_to(item, setting, index if entry is None else entry)
            for index, item in enumerate(node.items)
        )
        return ListNode(tuple(items), where)
    if isinstance(node, TableNode):
        pairs = [(key, belonging_to(value, setting, entry)) for key, value in node.pairs]
        pairs = [(key._replace(where=where.at_line(key.where.line)), v) for key, v in pairs]
        return TableNode(tuple(pairs), where)
    return node._replace(where=where)
