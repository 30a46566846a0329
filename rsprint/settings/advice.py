"""What to write instead, in the form of the place that a value came from: file, option or call."""

import json
import re

from msgspec import Struct

from rsprint.errors import Where
from rsprint.settings.findings import quoted, suggestion
from rsprint.settings.hints import fields_of
from rsprint.settings.letters import plain_text
from rsprint.settings.tree import Node, Scalar
from rsprint.settings.values import key_form

_LONGEST_EXAMPLE = 400


def missing_value(where: Where) -> str:
    remedy = "remove the line" if where.origin == "file" else "leave it out"
    return f"the value is missing: add one, or {remedy}"


def missing_space(text: str) -> str:
    return f"a space is missing after the colon: write {quoted(text.replace(':', ': ', 1))}"


def one_value(where: Where) -> str:
    if where.origin == "file":
        return "one value is expected here: put text with brackets, braces or a colon in quotes"
    return "one value is expected here: give a text or a number"


def keys(example: str, where: Where) -> str:
    if where.origin == "file":
        return f"write lines such as '{example}: ...' here"
    return f'give a dict such as {{"{example}": ...}}'


def entries(where: Where) -> str:
    if where.origin == "file":
        return "start each entry on a line of its own, with '- '"
    return "give a list, with one item for each entry"


def straight_quotes(text: str) -> str:
    return f"typographic quotes count as text: to leave them out, write {_in_quotes(text[1:-1])}"


def lines_of(node: Scalar) -> list[str]:
    """As they were typed, unless quotes say that they are one text."""
    rows = {"": node.rows, ">": node.rows[1:]}.get(node.style, ())
    return [line for row in rows if (line := plain_text(row).strip())]


def listing(node: Scalar) -> str:
    names = [
        name if re.fullmatch(r"\w[\w .'-]*", name) else _in_quotes(name) for name in _names(node)
    ]
    example = f"[{', '.join(names)}]"
    return (
        f"write {example}"
        if len(example) <= _LONGEST_EXAMPLE
        else entries(node.where._replace(origin="file"))
    )


def number_or_names(node: Scalar, path: str) -> str:
    if node.where.origin == "call":
        return f"give a number, or a list such as {json.dumps(_names(node), ensure_ascii=False)}"
    if node.where.origin == "file":
        return f"give a number; for names, {listing(node)}"
    place = nested(path.split("."), node.where)
    return (
        f"give a number; for names, leave this out, and at {place} in rsprint.yaml {listing(node)}"
    )


def number_file_or_names(text: str) -> str:
    ways = "a number, a file such as class.csv, or names with commas between them"
    return f"cannot read {quoted(text)}: give {ways}"


def nested(names: list[str], where: Where) -> str:
    if where.origin == "call":
        return "".join(f'{{"{name}": ' for name in names) + "..." + "}" * len(names)
    return " under ".join(f"'{name}:'" for name in reversed(names))


def unknown_key(key: Scalar, value: Node, model: type[Struct]) -> str:
    fields, name, in_file = fields_of(model), key_form(key.text), key.where.origin == "file"
    bare = in_file and isinstance(value, Scalar) and not value.text
    unknown = f"unknown key {quoted(key.text)}"
    if bare and name[:1].isdigit():
        return (
            f"a decimal comma inside braces cuts off {quoted(key.text)}: write a point, as in 1.5mm"
        )
    if bare and ":" in name:
        return missing_space(key.text)
    if "." in name and name.partition(".")[0] in fields:
        return f"{unknown}: write {nested(name.split('.'), key.where)}"
    for section, field in fields.items():
        if field.hint.kind == "model" and name in fields_of(field.hint.base):
            if in_file:
                return f"{unknown} here: indent it under '{section}:'"
            return f"{unknown} here: write {nested([section, name], key.where)}"
    choices = suggestion(name, fields)
    if in_file and hasattr(model, "SHORT_FORM") and not choices.endswith("?"):
        choices += "; or put text with a colon or a comma in quotes"
    return f"{unknown}: {choices}"


def _names(node: Scalar) -> list[str]:
    """One a line, or else divided by commas."""
    lines = lines_of(node) or plain_text(node.text).strip().strip("[]").splitlines()
    parts = lines if len(lines) > 1 else "".join(lines).split(",")
    return [name for part in parts if (name := part.strip().removesuffix(","))]


def _in_quotes(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)
