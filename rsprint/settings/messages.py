"""The library's English messages in another language, clause by clause.

`messages.de.yaml` says how entries are written.
"""

import re
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import yaml

PLACEHOLDER = re.compile(r"\{([#>]?)(\w+)\}")
# An apostrophe inside single quotes does not close them if another closing one follows.
QUOTED = re.compile(
    r"""(?<!\w)(?:'.{0,300}?'(?!\w)(?![^']{0,70}\w'(?!\w))|"[^"]{0,300}"|\[[^][]{0,400}\])"""
)
_JOINT = re.compile(r"([:;] )")
_NUMBER = r"-?\d++(?:[.,]\d++)*+"
_HELD = "\0"  # stands for a space in quotes, so that no joint and no phrase is found there
_LONGEST_INNER = 500
_NUMBER_MARKS = {"de": str.maketrans(".,", ",.")}


class _Entry(NamedTuple):
    pattern: re.Pattern[str]
    kinds: dict[str, str]
    translation: str


def translated(message: str, language: str) -> str:
    """A clause that has no entry stays English."""
    if language not in _NUMBER_MARKS:
        return message
    pieces = _JOINT.split(_held(message))
    pieces[::2] = [_clause(clause, language) or clause for clause in pieces[::2]]
    return "".join(pieces).replace(_HELD, " ")


def catalogue(language: str) -> dict[str, str]:
    path = Path(__file__).with_name(f"messages.{language}.yaml")
    return dict(yaml.load(path.read_bytes(), getattr(yaml, "CBaseLoader", yaml.BaseLoader)))


def _held(text: str) -> str:
    return QUOTED.sub(lambda found: found[0].replace(" ", _HELD), text)


@lru_cache(maxsize=len(_NUMBER_MARKS))
def _entries(language: str) -> list[_Entry]:
    """Those with the most fixed text come first."""
    pairs = sorted(catalogue(language).items(), key=lambda pair: -len(PLACEHOLDER.sub("", pair[0])))
    return [_entry(english, translation) for english, translation in pairs]


def _entry(english: str, translation: str) -> _Entry:
    start, *rest = PLACEHOLDER.split(_held(english))
    kinds, names, texts = rest[::3], rest[1::3], rest[2::3]
    pattern = re.escape(start)
    for kind, name, text in zip(kinds, names, texts, strict=True):
        value, end = _NUMBER if kind == "#" else ".*?", r"\Z" * (name == names[-1])
        # An atomic group is never tried again, which keeps the time linear.
        pattern += f"(?>(?P<{name}>{value}){re.escape(text)}{end})"
    return _Entry(re.compile(pattern, re.DOTALL), dict(zip(names, kinds, strict=True)), translation)


def _clause(text: str, language: str) -> str | None:
    for entry in _entries(language):
        if (found := entry.pattern.fullmatch(text)) and (filled := _filled(entry, found, language)):
            return filled
    return None


def _filled(entry: _Entry, found: re.Match[str], language: str) -> str | None:
    values = found.groupdict()
    for name, kind in entry.kinds.items():
        if kind == "#":
            values[name] = values[name].translate(_NUMBER_MARKS[language])
        elif kind == ">":
            inner = _inner(values[name], language) if len(values[name]) <= _LONGEST_INNER else None
            if inner is None:
                return None
            values[name] = inner
    return PLACEHOLDER.sub(lambda placeholder: values[placeholder[2]], entry.translation)


@lru_cache(maxsize=1024)
def _inner(text: str, language: str) -> str | None:
    has_words = re.search(r"[a-z]{2}", QUOTED.sub("", text))
    return _clause(text, language) if has_words else text
