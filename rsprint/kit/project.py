"""Loads a project: the settings, words and fonts that all parts of one run work from."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from rsprint.errors import Where
from rsprint.inputs.findings import Findings
from rsprint.inputs.fonts.fallbacks import Fallbacks
from rsprint.inputs.fonts.typeface import load_typeface
from rsprint.kit.kinds import keys_used_by
from rsprint.kit.machines import CUTTERS
from rsprint.kit.output.formats import lacks_dxf
from rsprint.kit.request import Progress, Request
from rsprint.kit.resolve import Resolved, resolve_settings
from rsprint.messages import Message
from rsprint.settings.entrants import Entrants, load_entrants
from rsprint.settings.files.language import load_words
from rsprint.settings.gift import Gift, load_gift
from rsprint.settings.load import Override, changed, check_players_have_tiles
from rsprint.settings.model import Settings
from rsprint.sheets.layout.frame import Frame
from rsprint.sheets.look import Look
from rsprint.sheets.tile.sets import TileSet, check_backs, tile_sets


class Project(NamedTuple):
    settings: Settings
    places: dict[str, Where]
    look: Look
    findings: Findings
    progress: Progress
    entrants: Callable[[], Entrants]  # their names or their number; read at the first call only
    fallbacks: Fallbacks
    has_teachers_page: bool = False  # which shows the ids, so that the children's sheets need not

    def place_of(self, *keys: str) -> Where:
        """Return where the first of the keys was set, or a location without a file if none was."""
        given = (self.places[key] for key in keys if key in self.places)
        return next(given, Where(setting=keys[0]))

    def note(self, message: Message, *keys: str) -> None:
        self.findings.note(self.place_of(*keys), message)

    def fault(self, message: Message, *keys: str) -> None:
        self.findings.fault(self.place_of(*keys), message)

    def with_defaults(self, values: Mapping[str, object]) -> "Project":
        """Return the project with the given values for those settings that the user has not set."""
        return self.with_values({key: values[key] for key in values if key not in self.places})

    def without(self, keys: Collection[str]) -> "Project":
        """Return the project with these keys marked as unset, but keeping their values."""
        return self._replace(places={key: at for key, at in self.places.items() if key not in keys})

    def with_values(self, values: Mapping[str, object]) -> "Project":
        return self._replace(settings=changed(self.settings, values))

    def frame(self) -> Frame:
        """Return the header and footer for this project's pages, unnumbered on a class's sheets."""
        frame = Frame(self.look)
        return frame.without_numbers() if self.has_teachers_page else frame

    def sets(self, count: int | None = None) -> tuple[TileSet, ...]:
        """Return `count` tile sets, or as many as the settings ask for."""
        return tile_sets(self.settings, count or self.settings.set_count)

    def cut_formats(self) -> tuple[str, ...]:
        """Return the cut-file formats that can be written, and add a note if DXF is unavailable."""
        if advice := lacks_dxf():
            self.note(Message("only SVG is written: {advice}", advice=advice), "tiles.cutter")
        return ("svg",) if advice else ("svg", "dxf")

    def check_cut(self, formats: Collection[str], key: str) -> None:
        """Record an error if DXF is among the formats but cannot be written."""
        if "dxf" in formats and (advice := lacks_dxf()):
            self.fault(advice, key)

    def gift(self) -> Gift:
        self.will_print([self.settings.title, self.settings.dedication])
        return load_gift(self.settings, self.findings)

    def will_print(self, texts: Iterable[str]) -> None:
        """Load fallback fonts for any letters in the texts that the main font lacks.

        Call it while reading, before any style is taken from the look.
        """
        self.look.use(self.fallbacks.completed(self.look.typeface, texts))


def load_project(
    config: Path | None, overrides: Sequence[Override], findings: Findings, progress: Progress
) -> Project:
    """Load the project from a settings file and overriding options."""
    return project_from(
        resolve_settings(Request((), config, overrides), findings), findings, progress
    )


def project_from(resolved: Resolved, findings: Findings, progress: Progress) -> Project:
    """Return the project for resolved settings, after loading its language and fonts."""
    settings, places = resolved.settings, resolved.places
    # A pad checks this itself, since its template may be plain.
    if any(kind != "scores" and "players" in keys_used_by(kind) for kind in resolved.kinds):
        check_players_have_tiles(settings, places, findings)
    check_backs(settings, places, findings, engraved=CUTTERS[settings.tiles.cutter].engraves)
    words = load_words(settings.language, findings)
    look = Look(settings, load_typeface(settings.font, settings.bold_font, findings), words)
    entrants = lru_cache(maxsize=1)(lambda: load_entrants(settings.scores, findings))
    fallbacks = Fallbacks(settings.fallback_fonts, findings)
    project = Project(settings, places, look, findings, progress, entrants, fallbacks)
    project.will_print(words.words.values())
    return project
