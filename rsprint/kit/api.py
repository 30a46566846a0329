"""The public Python API, which `import rsprint` exposes.

See docs/python.md.
"""

from collections.abc import Mapping, Sequence
from os import PathLike, fspath
from pathlib import Path
from typing import Any, NamedTuple

from rsprint.inputs.findings import Findings
from rsprint.inputs.sources import Uploads
from rsprint.kit.jobs import check_all
from rsprint.kit.packs import known_pack
from rsprint.kit.puzzles.reports import find_puzzles, puzzle_data
from rsprint.kit.request import DEFAULT_FORMATS, DEFAULT_OUT, Request, expanded_path
from rsprint.kit.run import lay_out
from rsprint.settings.load import Override
from rsprint.tangram.sizes import WHOLE_SET

AnyPath = str | PathLike[str]


class Printout(NamedTuple):
    """A written document's name and page count, with advice on how to print it."""

    name: str
    pages: int
    advice: str


class Kit(NamedTuple):
    """The result of `make`: the files, the documents, the tiles' positions, and the notes.

    Programs unpack it, so it keeps these four fields.
    """

    files: list[Path]
    printouts: list[Printout]
    tiles: list[dict[str, Any]]  # as `rsprint tiles --json` prints them
    notes: list[str]


def render(
    *parts: str,
    settings: Mapping[str, object] | None = None,
    config: AnyPath | None = None,
    formats: str | Sequence[str] = DEFAULT_FORMATS,
    files: Mapping[str, bytes] | None = None,
) -> dict[str, bytes]:
    """Render the named parts, such as "tiles" or "pack game", and return their bytes by file name.

    Without parts, it renders what the job file `config` names, or else the whole kit.

    `settings` has the keys of a settings file, and overrides the file `config`. With `files`, every
    file that is read comes from there, and none from the disk.
    """
    findings = Findings(None if files is None else Uploads(files))
    layout = lay_out(_request(parts, settings, config, formats), findings)
    return {name: data for part in layout.render().values() for name, data in part}


def make(
    *parts: str,
    settings: Mapping[str, object] | None = None,
    config: AnyPath | None = None,
    out: AnyPath = DEFAULT_OUT,
    formats: str | Sequence[str] = DEFAULT_FORMATS,
) -> Kit:
    """Render the named parts as `render` does, and write their files into the folder `out`."""
    layout = lay_out(_request(parts, settings, config, formats), Findings())
    return Kit(
        files=layout.publish(expanded_path(out)),
        printouts=[
            Printout(each.document.name, len(each.document.pages), str(each.advice))
            for each in layout.prints
        ],
        tiles=layout.data.get("tiles", []),
        notes=list(map(str, layout.project.findings.notes)),
    )


def check(
    *, settings: Mapping[str, object] | None = None, config: AnyPath | None = None
) -> list[str]:
    """Check the settings and all job files without writing anything, and return the notes.

    It raises the errors that `make` would raise.
    """
    check_all(_request((), settings, config), findings := Findings())
    return list(map(str, findings.notes))


def solve(
    *figures: AnyPath,
    clues: bool = False,
    all_solutions: bool = False,
    repair: bool = False,
    language: str = "en",
) -> list[dict[str, Any]]:
    """Solve the given figures, and return their data as `figures solve --json` prints it."""
    values = {"figures": [fspath(each) for each in figures]}
    wanted = {"clues": clues, "every_solution": all_solutions, "repair": repair}
    return _report(values, language, **wanted) if figures else []


def generate(
    count: int,
    *,
    seed: int = 1,
    week: int = 1,
    grade: int | None = None,
    tiles: int = WHOLE_SET,
    clues: bool = False,
    language: str = "en",
) -> list[dict[str, Any]]:
    """Generate new figures, and return their data as `figures generate --json` prints it."""
    values = {"generate": count, "seed": seed, "week": week, "grade": grade, "tiles": tiles}
    return _report(values, language, clues=clues)


def tasks(
    count: int | None = None,
    *,
    kind: str | Sequence[str] = (),
    seed: int = 1,
    week: int = 1,
    grade: int | None = None,
    tiles: int = WHOLE_SET,
) -> list[dict[str, Any]]:
    """Return worksheet tasks with their answers, as `rsprint worksheets --json` prints them."""
    from rsprint.kit.puzzles.tasks import find_tasks

    values = {
        "count": count,
        "kind": kind,
        "seed": seed,
        "week": week,
        "grade": grade,
        "tiles": tiles,
    }
    return find_tasks([Override("", {"worksheets": values}, "")], Findings())


def tournament(
    entrants: int | Sequence[str] | None = None,
    *,
    rounds: int | None = None,
    table_size: int | None = None,
    seed: int | None = None,
    results: AnyPath | None = None,
    absent: Sequence[str] = (),
) -> list[dict[str, Any]]:
    """Seat a tournament, and return one dict for each table of each round, as `--json` does.

    Arguments that are not given come from the `results` file, or else have their defaults.
    """
    from rsprint.kit.tournament.seats import find_tables

    values = {
        "scores.entrants": entrants,
        "scores.absent": absent or None,
        "tournament.rounds": rounds,
        "tournament.table_size": table_size,
        "tournament.seed": seed,
        "tournament.results": fspath(results) if results else None,
    }
    return find_tables(_given(values), Findings())


def standings(
    results: AnyPath | Sequence[AnyPath],
    *,
    rounds: int | None = None,
    sheet: str | None = None,
    entrants: Sequence[str] | None = None,
    absent: Sequence[str] = (),
) -> list[dict[str, Any]]:
    """Return the entrants ranked by their results, as `rsprint standings --json` prints them.

    Several files of `results` make a season.
    """
    from rsprint.kit.tournament.standings import find_standings

    files = [results] if isinstance(results, str | PathLike) else results
    values = {
        "scores.entrants": entrants,
        "scores.absent": absent or None,
        "scores.sheet": sheet,
        "tournament.rounds": rounds,
        "tournament.results": [fspath(each) for each in files],
    }
    return find_standings(_given(values), Findings())


def _given(values: Mapping[str, object]) -> list[Override]:
    return [Override(key, value, "") for key, value in values.items() if value is not None]


def _request(
    parts: Sequence[str],
    settings: Mapping[str, object] | None,
    config: AnyPath | None,
    formats: str | Sequence[str] = DEFAULT_FORMATS,
) -> Request:
    overrides = [Override("", settings, "settings")] if settings else []
    kinds = [
        known_pack(part.removeprefix("pack ")) if part.startswith("pack ") else part
        for part in parts
    ]
    return Request(kinds, None if config is None else expanded_path(config), overrides, formats)


def _report(tangram: Mapping[str, object], language: str, **wanted: bool) -> list[dict[str, Any]]:
    overrides = [Override("", {"language": language, "tangram": tangram}, "")]
    return [puzzle_data(puzzle, **wanted) for puzzle in find_puzzles(overrides, Findings())]
