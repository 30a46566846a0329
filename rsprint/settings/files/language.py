"""Reads language files, which hold every printed word, with {placeholders} for values."""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from rsprint.errors import Where
from rsprint.inputs.bundled import LANGUAGES, bundled_languages, is_bundled, language_for
from rsprint.inputs.findings import Findings, quoted, suggestion
from rsprint.inputs.typed import Typed, key_form
from rsprint.messages import Choice, Listing, Message, concerning, counted
from rsprint.settings.binding.binder import read_model
from rsprint.settings.conversion import converted_words
from rsprint.settings.files.lookup import find_file
from rsprint.settings.values import Format, Name, Prose

_PLACEHOLDER = re.compile(r"\{(\w+)\}")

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
        """Return a translated text in this language, or else in English, or else the first one."""
        if isinstance(text, str):
            return text
        codes = (key_form(self.code), self.code.partition("-")[0].lower(), "en", *text)
        return next((text[code] for code in codes if code in text), Typed())


def load_words(reference: Typed, findings: Findings) -> Words:
    """Load the printed words of a language, given by its code or as a file.

    Missing words come from the bundled language with the file's code, and then from English. An
    invalid file gives English, so that the other checks can go on.
    """
    languages = bundled_languages()
    path = find_file(reference, languages, "language", findings)
    if path and path.parent.parent == LANGUAGES and is_bundled(path):
        return bundled_words(path.parent.name)
    bound = read_model(LanguageFile, path, reference.where, findings) if path else None
    if bound is None:
        return bundled_words("en")
    own = replace(bound.value, words=converted_words(bound.value.words))
    base = bundled_words(language_for(own.code))
    _compare(own, base, findings)
    return _over(base, own)


@lru_cache(maxsize=8)
def bundled_words(code: str) -> Words:
    findings = Findings()
    bound = read_model(LanguageFile, bundled_languages()[code], Where(), findings)
    findings.stop_if_faulty()
    assert bound
    return _over(Words(code, {}, {}) if code == "en" else bundled_words("en"), bound.value)


def unknown_word(key: str, known: Iterable[str]) -> Message:
    return Message("unknown word {word}: {advice}", word=quoted(key), advice=suggestion(key, known))


def _over(base: Words, file: LanguageFile) -> Words:
    figures = {**base.figures, **(file.figures or {})}
    return Words(file.code.lower(), {**base.words, **file.words}, figures)


def _compare(own: LanguageFile, base: Words, findings: Findings) -> None:
    english = bundled_words("en").words
    if not re.fullmatch(r"[A-Za-z]{2,3}(-[A-Za-z0-9]{2,8})*", own.code):
        message = Message("{code} is not a language code such as fr", code=quoted(own.code))
        findings.fault(own.code.where, concerning("code", message))
    for key, text in own.words.items():
        if key not in english:
            findings.fault(text.where, unknown_word(key, english))
            continue
        known = _PLACEHOLDER.findall(english[key])
        stray = [name for name in _PLACEHOLDER.findall(text) if name not in known]
        if stray and known:
            message = Message(
                "{word} has no {{{name}}}: {advice}",
                word=key,
                name=stray[0],
                advice=suggestion(stray[0], known),
            )
            findings.fault(text.where, message)
    if missing := [key for key in english if key not in own.words]:
        message = counted(
            "{count} word is missing, and comes from the language {language}: {words}",
            "{count} words are missing, and come from the language {language}: {words}",
            len(missing),
            language=Choice("language", base.code),
            words=Listing(missing, 5),
        )
        findings.note(own.code.where.at_line(None), message)
