"""One run's settings, words and fonts, read and ready for the sheets."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from rsprint.errors import Where
from rsprint.kit.progress import Progress
from rsprint.settings.entrants import Entrants, load_entrants
from rsprint.settings.fallbacks import Fallbacks
from rsprint.settings.findings import Findings
from rsprint.settings.gift import Gift, load_gift
from rsprint.settings.language import load_words
from rsprint.settings.load import Override, load_settings
from rsprint.settings.model import Settings
from rsprint.settings.typeface import load_typeface
from rsprint.settings.values import Typed
from rsprint.sheets.look import Look
from rsprint.sheets.sets import TileSet, check_backs, tile_sets


class Project(NamedTuple):
    settings: Settings
    places: dict[str, Where]
    look: Look
    findings: Findings
    progress: Progress
    read_entrants: Callable[[], Entrants]  # reads at its first call only
    fallbacks: Fallbacks

    def place_of(self, *keys: str) -> Where:
        """Where the first of these keys was given, if any was."""
        return next((self.places[key] for key in keys if key in self.places), Where())

    def sets(self, count: int | None = None) -> tuple[TileSet, ...]:
        """As many as the settings ask for, unless `count` says otherwise."""
        return tile_sets(self.settings, count or self.settings.set_count)

    def entrants(self) -> int | tuple[Typed, ...]:
        """Their names, or how many there are."""
        return self.read_entrants()

    def gift(self) -> Gift:
        self.will_print([self.settings.title, self.settings.dedication])
        return load_gift(self.settings, self.findings)

    def will_print(self, texts: Iterable[str]) -> None:
        """Finds fonts for them. Call it while reading, before any style is taken from the look."""
        self.look.use(self.fallbacks.completed(self.look.typeface, texts))


def load_project(
    config: Path | None, overrides: Iterable[Override], findings: Findings, progress: Progress
) -> Project:
    settings, places = load_settings(config, overrides, findings)
    check_backs(settings, places, findings)
    words = load_words(settings.language, findings)
    look = Look(settings, load_typeface(settings, findings), words)
    entrants = lru_cache(maxsize=1)(lambda: load_entrants(settings.scores, findings))
    fallbacks = Fallbacks(settings.fallback_fonts, findings)
    project = Project(settings, places, look, findings, progress, entrants, fallbacks)
    project.will_print(words.words.values())
    return project
