"""The functions that `import rsprint` offers. See docs/python.md."""

from collections.abc import Mapping, Sequence
from os import PathLike, fspath
from pathlib import Path
from typing import Any

from rsprint.kit.reports import find_puzzles, puzzle_data
from rsprint.kit.run import Kit, Request, lay_out, make_kit
from rsprint.settings.findings import Findings
from rsprint.settings.load import Override

AnyPath = str | PathLike[str]


def make(
    *parts: str,
    settings: Mapping[str, object] | None = None,
    config: AnyPath | None = None,
    out: AnyPath = "out",
    formats: str | Sequence[str] = ("pdf", "svg"),
) -> Kit:
    """Writes the parts named, such as "tiles", or else the whole kit.

    `settings` has the keys of a settings file, and beats the file `config`.
    """
    listed = formats if isinstance(formats, str) else ",".join(formats)
    request = _request(settings, config)._replace(parts=parts, out=Path(out), formats=listed)
    return make_kit(request, Findings())


def check(
    *, settings: Mapping[str, object] | None = None, config: AnyPath | None = None
) -> list[str]:
    """Raises what `make` would raise for bad input, and writes nothing. Gives the notes."""
    findings = Findings()
    lay_out(_request(settings, config), findings)
    return findings.notes


def solve(*figures: AnyPath, clues: bool = False, language: str = "en") -> list[dict[str, Any]]:
    """One entry for each id or file, as `rsprint figures solve --json` prints it."""
    return (
        _report({"figures": [fspath(each) for each in figures]}, clues, language) if figures else []
    )


def generate(
    count: int,
    *,
    seed: int = 1,
    grade: int | None = None,
    tiles: int = 10,
    clues: bool = False,
    language: str = "en",
) -> list[dict[str, Any]]:
    """New figures, as `rsprint figures generate --json` prints them."""
    return _report(
        {"generate": count, "seed": seed, "grade": grade, "tiles": tiles}, clues, language
    )


def _request(settings: Mapping[str, object] | None, config: AnyPath | None) -> Request:
    overrides = [Override("", settings, "settings")] if settings else []
    return Request(config=None if config is None else Path(config), overrides=overrides)


def _report(tangram: dict[str, object], clues: bool, language: str) -> list[dict[str, Any]]:
    overrides = [Override("", {"language": language, "tangram": tangram}, "")]
    return [puzzle_data(puzzle, clues=clues) for puzzle in find_puzzles(overrides, Findings())]
