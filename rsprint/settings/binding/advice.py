"""Error messages that say what to write instead, phrased for a file, an option or a call."""

import json
import re
from collections.abc import Sequence

from msgspec import Struct

from rsprint.errors import Where
from rsprint.inputs.findings import closest, quoted, suggestion
from rsprint.inputs.letters import plain_text
from rsprint.inputs.typed import key_form
from rsprint.inputs.yaml.tree import Node, Scalar
from rsprint.inputs.yaml.writer import Quoted, inline
from rsprint.messages import ByFrontEnd, Message, Setting
from rsprint.settings.binding.field_types import fields_of

_LONGEST_EXAMPLE = 400


def missing_value(where: Where) -> Message:
    if where.origin == "file":
        return Message("the value is missing: add one, or remove the line")
    return Message("the value is missing: add one, or leave it out")


def missing_space(text: str) -> Message:
    mended = quoted(text.replace(":", ": ", 1))
    return Message("a space is missing after the colon: write {text}", text=mended)


def one_value(where: Where) -> Message:
    if where.origin == "file":
        return Message(
            "one value is expected here: put text with brackets, braces or a colon in quotes"
        )
    return Message("one value is expected here: give a text or a number")


def keys(node: Node, known: Sequence[str]) -> Message:
    """Return the error for a text or list where keys belong, with a known key as the example."""
    found = quoted(node.text) if isinstance(node, Scalar) else Message("a list")
    example = known[0]
    if node.where.origin == "file":
        if isinstance(node, Scalar):  # as in `paper = Letter`
            example = closest(node.text.partition("=")[0].strip(), known) or example
        return Message(
            "found {found}: write lines such as '{key}: ...' here", found=found, key=example
        )
    return Message('found {found}: give a dict such as {{"{key}": ...}}', found=found, key=example)


def entries(where: Where) -> Message:
    if where.origin == "file":
        return Message("start each entry on a line of its own, with '- '")
    return Message("give a list, with one item for each entry")


def straight_quotes(text: str) -> Message:
    mended = inline(Quoted(text[1:-1]))
    return Message("typographic quotes count as text: to leave them out, write {text}", text=mended)


def lines_of(node: Scalar) -> list[str]:
    """Return the non-empty lines of an unquoted or folded YAML value, as they were typed."""
    rows = {"": node.rows, ">": node.rows[1:]}.get(node.style, ())
    return [line for row in rows if (line := plain_text(row).strip())]


def _names(node: Scalar) -> list[str]:
    """Return the names in a text, which has one on each line, or commas or semicolons."""
    lines = lines_of(node) or plain_text(node.text).strip().strip("[]").splitlines()
    parts = lines if len(lines) > 1 else re.split("[,;]", "".join(lines))
    return [name for part in parts if (name := part.strip().removesuffix(","))]


def listing(node: Scalar) -> Message:
    example = inline([*_names(node)])
    if len(example) > _LONGEST_EXAMPLE:
        return entries(node.where._replace(origin="file"))
    return Message("write {example}", example=example)


def number_or_names(node: Scalar) -> Message:
    if node.where.origin == "call":
        example = json.dumps(_names(node), ensure_ascii=False)
        return Message("give a number, or a list such as {example}", example=example)
    if node.where.origin == "file":
        return Message("give a number; for names, {advice}", advice=listing(node))
    return Message("give a number in digits alone, or names with commas between them")


def one_name(text: str) -> Message:
    return Message(
        "{name} is read as one name: put commas between several, or give a number in digits",
        name=quoted(text),
    )


def number_file_or_names(text: str) -> Message:
    return Message(
        "cannot read {text}: give a number, a file such as class.csv, "
        "or names with commas between them",
        text=quoted(text),
    )


def too_many(count: int, most: int, path: str, where: Where) -> Message:
    message = Message(
        "{count} entries are more than the limit of {most}: remove the rest", count=count, most=most
    )
    if path != "players":
        return message
    entrants = ByFrontEnd(nested(["scores", "entrants"], where), Setting("scores.entrants"))
    return Message("{message}; for a class, give {setting}", message=message, setting=entrants)


def nested(names: list[str], where: Where) -> str:
    """Return how to write a nested key, as YAML sections or as a Python dict."""
    if where.origin == "call":
        return "".join(f'{{"{name}": ' for name in names) + "..." + "}" * len(names)
    outer, *deeper = names
    if not deeper:
        return f"'{outer}:'"
    return Message("{inner} under {outer}", inner=nested(deeper, where), outer=f"'{outer}:'")


def _sections_with(name: str, model: type[Struct]) -> list[str]:
    """Return the names of the model's sections that have a key with the given name."""
    return [
        section
        for section, field in fields_of(model).items()
        if field.declared.kind == "model" and name in fields_of(field.declared.base)
    ]


def unknown_key(key: Scalar, value: Node, model: type[Struct], root: type[Struct]) -> Message:
    """Return the error for a key that `model` lacks, with advice on where or how to write it.

    `root` is the model of the whole file.
    """
    fields, name, in_file = fields_of(model), key_form(key.text), key.where.origin == "file"
    bare, typed = in_file and isinstance(value, Scalar) and not value.text, quoted(key.text)
    if bare and name[:1].isdigit() and key.text.count(" ") > 1:
        return Message(
            "a comma inside braces cuts off {text}: put the whole text in quotes", text=typed
        )
    if bare and name[:1].isdigit():
        return Message(
            "a decimal comma inside braces cuts off {text}: write a point, as in 1.5mm", text=typed
        )
    if bare and ":" in name:
        return missing_space(key.text)
    sections = _sections_with(name, model)
    if sections and in_file:
        return Message(
            "unknown key {key} here: indent it under '{section}:'", key=typed, section=sections[0]
        )
    if sections:
        place = nested([sections[0], name], key.where)
        return Message("unknown key {key} here: write {place}", key=typed, place=place)
    advice = suggestion(name, fields)
    if "." in name and name.partition(".")[0] in fields:
        advice = Message("write {example}", example=nested(name.split("."), key.where))
    elif in_file and hasattr(model, "SHORT_FORM") and not closest(name, fields):
        advice = Message("{advice}; or put text with a colon or a comma in quotes", advice=advice)
    # The key may be in the wrong section, but a key that several sections have tells nothing.
    elsewhere = _sections_with(name, root)
    if len(elsewhere) == 1 and not closest(name, fields):
        return Message(
            "{key} is a key of '{section}:' only: move it there if you mean that, or {advice}",
            key=typed,
            section=elsewhere[0],
            advice=advice,
        )
    return Message("unknown key {key}: {advice}", key=typed, advice=advice)


def given_twice(key: str, first: Where) -> Message:
    if first.line:
        return Message(
            "{key} is given twice, first in line {line}: keep one", key=key, line=first.line
        )
    return Message("{key} is given twice: keep one", key=key)
