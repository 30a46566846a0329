"""Language files: every printed word, with {placeholders} that are filled in as plain text."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from msgspec import Struct

from rsprint.settings.binder import read_model
from rsprint.settings.bundled import find_file
from rsprint.settings.findings import Findings, quoted, suggestion
from rsprint.settings.sources import LANGUAGES
from rsprint.settings.values import Format, Name, Prose, Typed, key_form

_PLACEHOLDER = re.compile(r"\{(\w+)\}")
_ENGLISH = LANGUAGES / "en.yaml"

# Plain text, or one text for each language code.
Translated = Prose | dict[str, Prose]


class LanguageFile(Struct, frozen=True):
    code: Name
    words: dict[str, Prose]
    figures: dict[str, Name] | None = None
    format: Format = 1


class Words(NamedTuple):
    code: str
    words: Mapping[str, Typed]
    figures: Mapping[str, Typed]

    def __call__(self, key: str, /, **values: object) -> str:
        return _PLACEHOLDER.sub(lambda found: str(values.get(found[1], found[0])), self.words[key])

    def number(self, value: float) -> str:
        return f"{round(value, 2):zg}".replace(".", self("decimal_mark"))

    def pick(self, text: Typed | Mapping[str, Typed]) -> Typed:
        """The text in this language, else in English, else in the first that is given."""
        if isinstance(text, str):
            return text
        codes = (key_form(self.code), self.code.partition("-")[0].lower(), "en", *text)
        return next((text[code] for code in codes if code in text), Typed())


def load_words(reference: Typed, findings: Findings) -> Words:
    """English stands in for what is missing or faulty, so that other checks can go on."""
    path = find_file(reference, LANGUAGES, "language", findings)
    chosen = _read(path, reference, findings) if path else None
    if chosen and path and path.parent == LANGUAGES:
        return Words(chosen.code, chosen.words, {})
    english = _read(_ENGLISH, reference, findings)
    if english is None:
        findings.stop_if_faulty()
        raise FileNotFoundError(_ENGLISH)
    if chosen is None:
        return Words(english.code, english.words, {})
    _compare(chosen, english, findings)
    return Words(chosen.code.lower(), english.words | chosen.words, chosen.figures or {})


def _read(path: Path, reference: Typed, findings: Findings) -> LanguageFile | None:
    bound = read_model(LanguageFile, path, reference.where, findings)
    return bound.value if bound else None


def _compare(own: LanguageFile, english: LanguageFile, findings: Findings) -> None:
    if not re.fullmatch(r"[A-Za-z]{2,3}(-[A-Za-z0-9]{2,8})*", own.code):
        findings.fault(own.code.where, f"code: {quoted(own.code)} is no language code such as fr")
    for key, text in own.words.items():
        if key not in english.words:
            findings.fault(
                text.where, f"unknown word {quoted(key)}: {suggestion(key, english.words)}"
            )
            continue
        known = _PLACEHOLDER.findall(english.words[key])
        stray = [name for name in _PLACEHOLDER.findall(text) if name not in known]
        if stray and known:
            findings.fault(
                text.where, f"{key} has no {{{stray[0]}}}: {suggestion(stray[0], known)}"
            )
    if missing := [key for key in english.words if key not in own.words]:
        listed = ", ".join(missing[:5]) + (", ..." if len(missing) > 5 else "")
        file = own.code.where._replace(line=None)
        findings.note(file, f"{len(missing)} missing, and printed in English: {listed}")
