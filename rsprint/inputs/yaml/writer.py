"""Writes values as YAML that reads back as the same text."""

import json
import re
from collections.abc import Mapping

from rsprint.inputs.typed import key_form
from rsprint.inputs.yaml.tree import ListNode, Node, Scalar

Plain = str | list["Plain"] | dict[str, "Plain"]

_LONGEST_INLINE_LIST = 60


class Quoted(str):
    """A string that the YAML writer always puts in quotes."""


class TextBlock(str):
    """A string that the YAML writer writes as a literal block of lines."""


def plain(node: Node) -> Plain:
    if isinstance(node, Scalar):
        return node.text
    if isinstance(node, ListNode):
        return list(map(plain, node.items))
    return {key_form(key.text): plain(value) for key, value in node.pairs}


def yaml_lines(entries: Mapping[str, Plain], indent: int = 0) -> list[str]:
    lines, lead = [], " " * indent
    for key, value in entries.items():
        start = f"{lead}{inline(key)}:"
        if isinstance(value, dict):
            lines += [start, *yaml_lines(value, indent + 2)]
        elif isinstance(value, TextBlock):
            lines += [f"{start} |", *(f"{lead}  {row}" for row in value.split("\n"))]
        elif isinstance(value, list) and len(inline(value)) > _LONGEST_INLINE_LIST:
            lines += [start, *(f"{lead}  - {inline(item)}" for item in value)]
        else:
            lines.append(f"{start} {inline(value)}")
    return lines


def inline(value: Plain) -> str:
    """Format a value as YAML on one line, with lists in brackets and mappings in braces."""
    if isinstance(value, list):
        return f"[{', '.join(map(inline, value))}]"
    if isinstance(value, dict):
        pairs = (f"{inline(key)}: {inline(each)}" for key, each in value.items())
        return f"{{{', '.join(pairs)}}}"
    if not isinstance(value, Quoted) and re.fullmatch(r"-?\w(?:[\w./'-]| \w)*", value):
        return value
    quoted = json.dumps(value, ensure_ascii=False)
    return "".join(c if c.isprintable() else f"\\U{ord(c):08x}" for c in quoted)
