"""Loads the studio's labels, and translates messages into the page's language."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import Any

import yaml

from rsprint.errors import Problem, Where
from rsprint.inputs.bundled import LANGUAGES, bundled_languages, catalogue
from rsprint.inputs.findings import Findings
from rsprint.inputs.questions import Question
from rsprint.inputs.yaml.reader import read_tree
from rsprint.inputs.yaml.tree import Scalar, TableNode
from rsprint.messages import (
    ByFrontEnd,
    Choice,
    Listing,
    Message,
    MessageFormatter,
    PartName,
    Setting,
    concerning,
)
from rsprint.settings.jobs import text_in
from rsprint.studio.project.jobs import KEYS


@lru_cache(maxsize=8)
def labels(language: str) -> dict[str, str]:
    """Return the studio's labels in a language, using English for any that are missing."""
    names = {f"choice.{code}": _language_name(code) for code in bundled_languages()}
    # Without a translated `about` label, the page uses the setting's translated help instead.
    english = {
        key: text
        for key, text in _own_labels("en").items()
        if language == "en" or not key.startswith("about.")
    }
    return names | english | _own_labels(language)


def _language_name(language: str) -> str:
    """Return a language's name for itself, from the one line of its labels that holds it.

    Parsing all the labels of every language would delay the site's start by a third of a second.
    """
    text = text_in(LANGUAGES / language / "studio.yaml", Findings().files)
    line = re.search(r"(?m)^language_name:.*", text)
    return str(yaml.load(line[0], yaml.BaseLoader)["language_name"]) if line else language


@lru_cache(maxsize=8)
def _own_labels(language: str) -> dict[str, str]:
    path, findings = LANGUAGES / language / "studio.yaml", Findings()
    tree = read_tree(path, lambda *_: False, Where(), findings) if path.is_file() else None
    findings.stop_if_faulty()
    pairs = tree.pairs if isinstance(tree, TableNode) else ()
    return {key.text: value.text for key, value in pairs if isinstance(value, Scalar)}


class StudioFormatter(MessageFormatter):
    """Formats messages for the studio, naming settings, choices and parts by their labels."""

    def __init__(self, language: str) -> None:
        super().__init__(catalogue(language))
        self._labels = labels(language)

    def name(self, thing: Setting | Choice | PartName | ByFrontEnd) -> str:
        match thing:
            case Setting(key):
                return self._label(key, f"label.{key}", f"section.{key}")
            case Choice(key, value):
                return self._label(value, f"choice.{key}.{value}", f"choice.{value}")
            case PartName(name):
                return self._label(name, f"part.{name}")
        return self(thing.studio)

    def _label(self, typed: str, *keys: str) -> str:
        label = next((self._labels[key] for key in keys if key in self._labels), typed)
        return self(Message("“{label}”", label=label))

    def format_all(self, answer: Any) -> Any:
        """Return nested lists and dicts with every Message in them translated to a string."""
        if isinstance(answer, Message):
            return self(answer)
        if isinstance(answer, list | tuple):
            return list(map(self.format_all, answer))
        if isinstance(answer, dict):
            return {key: self.format_all(value) for key, value in answer.items()}
        return answer


def remark(problem: Problem) -> dict[str, Any]:
    """Return an error or note as JSON data for the page, with the setting that it belongs to."""
    where, message = problem
    key = where.setting if where.setting in KEYS else None
    if key and isinstance(message.arguments.get("subject"), Setting):
        message = message.arguments["message"]  # the field's label stands above it already
    answers = _answers_to(message) if isinstance(message, Question) else []
    if isinstance(message, Question) and not answers:  # no click gives one, so say what does
        ways = [
            concerning(Message("{text}", text=a.label), a.how) for a in message.answers if a.how
        ]
        message = Message("{text}", text=Listing([message.text, *ways], joint=" – "))
    return {
        "message": message,
        "file": where.source,
        "line": where.line,
        "key": key,
        "entry": where.entry,
    } | ({"answers": answers} if answers else {})


def _answers_to(question: Question) -> list[dict[str, Any]]:
    """Return as JSON data those answers to a question that the page can offer as buttons."""
    return [
        {
            "label": Message("{text}", text=answer.label),
            "settings": dict(answer.settings),
            "renaming": answer.renaming,
        }
        for answer in question.answers
        if answer.settings or answer.renaming
    ]


def remarks(problems: Iterable[Problem]) -> list[dict[str, Any]]:
    return list(map(remark, problems))
