"""The `figures` commands."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from rsprint.cli import console
from rsprint.cli.options import given, offering, path_option
from rsprint.settings.describe import describe

if TYPE_CHECKING:
    from rsprint.tangram.puzzle import Puzzle

app = typer.Typer(help="List, solve and generate Tangram figures.", no_args_is_help=True)

Clues = Annotated[bool, typer.Option("--clues", help="Also find tiles that leave one solution.")]
Json = Annotated[bool, typer.Option("--json", help="Print JSON on standard output.")]

_USUAL_COUNT = 12
_COLLECTIONS = list(describe("tangram.figures").choices)


@app.command("list", cls=offering("tangram.grade", "tangram.kind", "tangram.tiles", "language"))
def list_figures(
    context: typer.Context,
    collection: Annotated[
        str | None,
        typer.Argument(
            help=f"One of {', '.join(_COLLECTIONS)}.", autocompletion=lambda: _COLLECTIONS
        ),
    ] = None,
    clues: Clues = False,
    json: Json = False,
) -> None:
    """List a collection of the library; without one, its figures of nine and ten tiles."""
    _report(_puzzles(context, "tangram.figures", collection), clues, json)


@app.command(cls=offering("language"))
def solve(
    context: typer.Context,
    files: Annotated[
        list[str], typer.Argument(metavar="FILE...", help="Figure files, folders or ids.")
    ],
    clues: Clues = False,
    every: Annotated[
        bool, typer.Option("--all", help="Give every solution, up to ten tiles.")
    ] = False,
    json: Json = False,
) -> None:
    """Draw a figure with a solution, count and grade it, or show why it has none."""
    from rsprint.cli.sketch import sketch
    from rsprint.kit.selection import require_solutions

    puzzles = _puzzles(context, "tangram.figures", files)
    _report(puzzles, clues, json, every)
    for puzzle in () if json else puzzles:
        console.answer(f"\n{_cell(puzzle.figure.name)}\n\n{sketch(puzzle, every)}")
    require_solutions(puzzles)


@app.command(
    cls=offering(
        "tangram.seed",
        "tangram.week",
        "tangram.grade",
        "tangram.tiles",
        "language",
        count="tangram.generate",
    ),
    help=f"Invent new figures, each with a solution: {_USUAL_COUNT}, unless --count is given.",
)
def generate(
    context: typer.Context,
    save: Annotated[
        Path | None, path_option("--save", "DIR", "Also save them as figure files.")
    ] = None,
    clues: Clues = False,
    json: Json = False,
) -> None:
    puzzles = _puzzles(context, "tangram.generate", _USUAL_COUNT)
    if save:
        from rsprint.kit.starters import save_figures

        files = save_figures((puzzle.figure for puzzle in puzzles), save)
        console.say(f"Saved {console.counted(len(files), 'figure')} in {save}.")
    _report(puzzles, clues, json)


def _puzzles(context: typer.Context, key: str, value: object) -> "list[Puzzle]":
    """With this one setting, and then the command's options."""
    from rsprint.kit.reports import find_puzzles
    from rsprint.settings.findings import Findings
    from rsprint.settings.load import Override

    findings, own = Findings(), [Override(key, value, "", "option")] * (value is not None)
    puzzles = find_puzzles([*own, *given(context)], findings, console.progress)
    console.notes(findings.notes)
    return puzzles


def _report(puzzles: "Sequence[Puzzle]", clues: bool, json: bool, every: bool = False) -> None:
    from rsprint.kit.reports import puzzle_data

    entries = [
        puzzle_data(p, clues=clues, every_solution=every)
        for p in console.progress(puzzles, len(puzzles), "Clues")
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
