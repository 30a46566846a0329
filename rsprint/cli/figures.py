"""The `figures` commands."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from rsprint.cli import console
from rsprint.cli.options import (
    Grades,
    Json,
    Kinds,
    Language,
    Seed,
    TileCount,
    listed,
    option,
    overrides,
)

if TYPE_CHECKING:
    from rsprint.settings.load import Override
    from rsprint.tangram.puzzle import Puzzle

app = typer.Typer(help="List, solve and generate Tangram figures.", no_args_is_help=True)

Clues = Annotated[bool, typer.Option("--clues", help="Also find tiles that leave one solution.")]


@app.command("list")
def list_figures(
    grade: Grades = None,
    kind: Kinds = None,
    tiles: TileCount = None,
    language: Language = None,
    clues: Clues = False,
    json: Json = False,
) -> None:
    """List the figures of the library."""
    given = overrides(
        "tangram", figures=["all"], grade=listed(grade), kind=listed(kind), tiles=tiles
    )
    _report(_puzzles(given, language), clues, json)


@app.command()
def solve(
    files: Annotated[
        list[str], typer.Argument(metavar="FILE...", help="Figure files, folders or ids.")
    ],
    language: Language = None,
    clues: Clues = False,
    json: Json = False,
) -> None:
    """Count a figure's solutions and grade it, or say why it has none."""
    from rsprint.kit.selection import require_solutions
    from rsprint.settings.load import Override

    puzzles = _puzzles([Override("tangram.figures", files, "")], language)
    _report(puzzles, clues, json)
    require_solutions(puzzles)


@app.command()
def generate(
    count: Annotated[str, option("--count", "N", "How many. Default: 12.")] = "12",
    seed: Seed = None,
    grade: Grades = None,
    tiles: TileCount = None,
    save: Annotated[Path | None, option("--save", "DIR", "Also save them as figure files.")] = None,
    language: Language = None,
    clues: Clues = False,
    json: Json = False,
) -> None:
    """Invent new figures, each with a solution."""
    from rsprint.settings.load import Override

    given = overrides("tangram", seed=seed, grade=listed(grade), tiles=tiles)
    puzzles = _puzzles([Override("tangram.generate", count, "--count"), *given], language)
    if save:
        from rsprint.kit.starters import save_figures

        files = save_figures((puzzle.figure for puzzle in puzzles), save)
        console.say(f"Saved {console.counted(len(files), 'figure')} in {save}.")
    _report(puzzles, clues, json)


def _puzzles(given: "list[Override]", language: str | None) -> "list[Puzzle]":
    from rsprint.kit.reports import find_puzzles
    from rsprint.settings.findings import Findings

    findings = Findings()
    puzzles = find_puzzles(given + overrides("", language=language), findings, console.progress)
    console.notes(findings.notes)
    return puzzles


def _report(puzzles: "Sequence[Puzzle]", clues: bool, json: bool) -> None:
    from rsprint.kit.reports import puzzle_data

    entries = [
        puzzle_data(p, clues=clues) for p in console.progress(puzzles, len(puzzles), "Clues")
    ]
    if json:
        console.answer_json(entries)
        return
    columns = ["id", "name", "kind", "tiles", "grade", "solutions", "any_nine"] + ["clues"] * clues
    rows = [[_cell(entry[key]) for key in columns] for entry in entries]
    console.answer(console.table([[key.replace("_", "-") for key in columns], *rows]))


def _cell(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, list):
        return str(len(value))
    return "-" if value is None else " ".join(str(value).split())
