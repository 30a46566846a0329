"""One run's settings, words and fonts, read and ready for the sheets."""

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from rsprint.errors import Where
from rsprint.settings.findings import Findings
from rsprint.settings.language import load_words
from rsprint.settings.load import Override, load_settings
from rsprint.settings.model import Settings
from rsprint.settings.typeface import check_letters, load_typeface
from rsprint.sheets.look import Look


class Project(NamedTuple):
    settings: Settings
    places: dict[str, Where]
    look: Look
    findings: Findings

    def place_of(self, *keys: str) -> Where:
        """Where the first of these keys was given, if any was."""
        return next((self.places[key] for key in keys if key in self.places), Where())

    def will_print(self, texts: Iterable[str]) -> None:
        check_letters(texts, self.look.typeface, self.findings)


def load_project(config: Path | None, overrides: Iterable[Override], findings: Findings) -> Project:
    settings, places = load_settings(config, overrides, findings)
    words = load_words(settings.language, findings)
    look = Look(settings, load_typeface(settings, findings), words)
    project = Project(settings, places, look, findings)
    project.will_print(words.words.values())
    return project
