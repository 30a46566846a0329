"""The `figures` commands."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from rsprint.cli import console
from rsprint.cli.options import given, offering, path_option

if TYPE_CHECKING:
    from rsprint.tangram.puzzle import Puzzle

app = typer.Typer(help="List, solve and generate Tangram figures.", no_args_is_help=True)

Clues = Annotated[bool, typer.Option("--clues", help="Also find tiles that leave one solution.")]
Json = Annotated[bool, typer.Option("--json", help="Print JSON on standard output.")]

_USUAL_COUNT = 12


@app.command("list", cls=offering("tangram.grade", "tangram.kind", "tangram.tiles", "language"))
def list_figures(context: typer.Context, clues: Clues = False, json: Json = False) -> None:
    """List the figures of the library."""
    _report(_puzzles(context, "tangram.figures", ["all"]), clues, json)


@app.command(cls=offering("language"))
def solve(
    context: typer.Context,
    files: Annotated[
        list[str], typer.Argument(metavar="FILE...", help="Figure files, folders or ids.")
    ],
    clues: Clues = False,
    json: Json = False,
) -> None:
    """Count a figure's solutions and grade it, or say why it has none."""
    from rsprint.kit.selection import require_solutions

    puzzles = _puzzles(context, "tangram.figures", files)
    _report(puzzles, clues, json)
    require_solutions(puzzles)


@app.command(
    cls=offering(
        "tangram.seed", "tangram.grade", "tangram.tiles", "language", count="tangram.generate"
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

    findings, overrides = Findings(), [Override(key, value, "", "option"), *given(context)]
    puzzles = find_puzzles(overrides, findings, console.progress)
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
