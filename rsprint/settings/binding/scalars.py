"""Parses a single YAML value as its field's type, and checks its bounds."""

import re
from textwrap import dedent
from typing import Any

from rsprint.errors import Where
from rsprint.inputs.findings import quoted, suggestion, too_many_letters
from rsprint.inputs.letters import CURLY_QUOTES, plain_text
from rsprint.inputs.typed import Typed, key_form
from rsprint.inputs.yaml.tree import Scalar
from rsprint.messages import Message
from rsprint.settings.binding import advice
from rsprint.settings.binding.field_types import FieldType
from rsprint.settings.values import SpellingError


class BindingError(Exception):
    def __init__(self, where: Where, message: Message | None = None) -> None:
        """Store the location and message.

        Omit the message if the error is already recorded.
        """
        super().__init__(message)
        self.where, self.message = where, message


def read_scalar(declared: FieldType, node: Scalar) -> Any:
    if declared.spelling and declared.spelling.keeps_lines:
        return _drawing(node)
    is_text = declared.base is Typed
    if declared.spelling and is_text:
        text = _text_as_typed(node, printed=declared.spelling.printed)
    else:
        text = plain_text(node.text).replace("\t", " ").strip().strip(CURLY_QUOTES)
    if not text and not is_text:
        raise BindingError(node.where, advice.missing_value(node.where))
    if declared.spelling is None:
        for choice in declared.base:
            if key_form(str(choice)) == key_form(text):
                return choice
        choices = suggestion(text, map(str, declared.base), node.where.setting)
        message = Message("{text} is not a choice: {advice}", text=quoted(text), advice=choices)
        raise BindingError(node.where, message)
    try:
        value = declared.spelling.parse(text)
    except SpellingError as error:
        cause = error.advice
        if declared.span:
            cause = Message("{advice} ({span})", advice=cause, span=declared.span)
        message = Message("cannot read {name}: {cause}", name=quoted(text), cause=cause)
        raise BindingError(node.where, message) from None
    _check_bounds(value, declared, node)
    return value.at(node.where) if is_text else value


def _drawing(node: Scalar) -> Typed:
    """Return a figure's shape with its rows as typed, even where YAML's `>` would join them."""
    typed = dedent("\n".join(node.rows[1:]))
    text = typed if node.style == ">" and "\n\n" not in typed.strip() else node.text
    first_line = node.where.line and node.where.line + (node.style in ("|", ">"))
    return Typed(plain_text(text)).at(node.where.at_line(first_line))


def _text_as_typed(node: Scalar, *, printed: bool) -> str:
    """Return a text value without surrounding spaces, normalised if it will be printed.

    Other text may be a path, so its characters are not changed.
    """
    text = node.text.strip()
    if printed:
        lines = plain_text(text).replace("\t", " ").strip().split("\n")
        text = "\n".join(line.strip(" ") for line in lines)
    if not node.style and re.match(r"\s*#\d" if text else r"\s*#\S", node.follows):
        raise BindingError(node.where, Message("# starts a comment: put the whole text in quotes"))
    return text


def _check_bounds(value: Any, declared: FieldType, node: Scalar) -> None:
    meta = declared.meta
    if meta is None:
        return
    if not isinstance(value, str):
        if not meta.ge <= value <= meta.le:
            message = Message(
                "{text} is out of range: write {span}", text=quoted(node.text), span=declared.span
            )
            raise BindingError(node.where, message)
    elif meta.min_length and not value:
        raise BindingError(node.where, advice.missing_value(node.where))
    elif meta.max_length and len(value) > meta.max_length:
        raise BindingError(node.where, too_many_letters(len(value), meta.max_length))
