"""Builds the questions that rsprint asks the user where it would otherwise have to guess."""

import json
import re
import shlex
from collections.abc import Callable, Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple

from rsprint.errors import Where
from rsprint.inputs.yaml.writer import inline
from rsprint.messages import ByFrontEnd, Listing, Message

_MOST_ANSWERS_SHOWN = 12


class Renaming(NamedTuple):
    """A change of an entrant's name in a file of results."""

    file: str
    old: str
    new: str


class Answer(NamedTuple):
    label: object
    how: object = ""  # to give it in advance: an option, a line or a cell; empty if there is none
    settings: Mapping[str, str | list[str]] = MappingProxyType({})  # that give it
    renaming: Renaming | None = None  # or else the change that does


class Question(Message):
    """A message that asks the user to choose among answers.

    Its text lists how to give each answer. The studio shows buttons instead.
    """

    text: Message
    answers: Sequence[Answer]
    suggested: int | None  # the answer that is very likely right, if one is


# Puts a question to someone, and returns the place of their answer, or None if they give none.
Asker = Callable[[Where, Question], int | None]


def question(text: Message, answers: Sequence[Answer], suggested: int | None = None) -> Question:
    """Build a Question from its text and its possible answers."""
    lines = [
        Message("{label} (very likely): {how}", how=answer.how, label=answer.label)
        if place == suggested
        else Message("{subject}: {message}", subject=answer.label, message=answer.how)
        for place, answer in enumerate(answers)
        if answer.how
    ]
    told = Listing([text, *lines], _MOST_ANSWERS_SHOWN + 1, "\n  - ")
    asked = Question("{text}", text=ByFrontEnd(told, text))
    asked.text, asked.answers, asked.suggested = text, answers, suggested
    return asked


def setting_answer(label: object, key: str, value: str | list[str], beside: Where) -> Answer:
    """Return an answer that sets a setting, phrased for the same origin as `beside`."""
    return Answer(label, how_to_set(key, value, beside), {key: value})


def how_to_set(key: str, value: str | list[str], beside: Where) -> object:
    """Return how to give a setting this value: as an option, an argument or a line of a file."""
    section, _, name = key.partition(".")
    if beside.origin == "option":
        text = value if isinstance(value, str) else ",".join(value)
        return f"--{name.replace('_', '-')} {_as_shell_word(text)}"
    if beside.origin == "call":
        inner = f'"{name}": {json.dumps(value, ensure_ascii=False)}'
        return Message("{inner} in {outer}", inner=inner, outer=f'"{section}"')
    written = inline(value if isinstance(value, str) else [*value])
    return Message("{inner} under {outer}", inner=f"'{name}: {written}'", outer=f"'{section}:'")


def _as_shell_word(text: str) -> str:
    """Return the text quoted for use as one argument on a shell's command line."""
    if re.fullmatch(r"[\d,-]+", text):
        return text
    return shlex.quote(text) if re.search(r'["$`\\!]', text) else f'"{text}"'
