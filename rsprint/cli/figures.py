"""The commands `figures list`, `figures solve` and `figures generate`."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from rsprint.cli import console
from rsprint.cli.console import help_text
from rsprint.cli.options import command_with_options, given, path_option, switch
from rsprint.kit.uses import options
from rsprint.messages import Listing, Message, counted
from rsprint.settings.describe import describe
from rsprint.tangram import sizes

if TYPE_CHECKING:
    from rsprint.tangram.puzzle import Puzzle

app = typer.Typer(help=help_text("List, solve and generate Tangram figures."), no_args_is_help=True)

_COLLECTIONS = list(describe("tangram.figures").choices)
_WHICH = help_text("Choose from {choices}.", choices=Listing(_COLLECTIONS))

Collection = Annotated[str | None, typer.Argument(help=_WHICH, autocompletion=lambda: _COLLECTIONS)]
Files = Annotated[
    list[str],
    typer.Argument(metavar="FILE...", help=help_text("Figure files, folders, ids or names.")),
]
Every = Annotated[
    bool, switch("--all", Message("List every solution, for figures of up to ten tiles."))
]
Save = Annotated[
    Path | None, path_option("--save", "DIR", Message("Also save them as figure files."))
]
Clues = Annotated[
    bool, switch("--clues", Message("Also find a few tiles that leave only one solution."))
]
Repair = Annotated[
    bool,
    switch("--repair", Message("With --json, also list the nearest shapes that can be solved.")),
]
Json = Annotated[bool, switch("--json", Message("Print JSON on standard output."))]

_HEADINGS = {
    "id": Message("id"),
    "name": Message("name"),
    "kind": Message("kind"),
    "tiles": Message("tiles"),
    "grade": Message("level"),
    "effort": Message("effort"),
    "solutions": Message("solutions"),
    "any_nine": Message("any-nine"),
    "clues": Message("clues"),
}
_USUAL_COUNT = 12
_SIZES_TO_GENERATE = Message(
    "The number of tiles in each figure: {sizes}. A figure of {nine} can be laid with any nine.",
    sizes=sizes.range_in_words(sizes.GENERATED),
    nine=sizes.ONE_SPARE,
)


@app.command(
    "list",
    cls=command_with_options(
        [
            *options("tangram.grade", "tangram.kind"),
            *options("tangram.tiles", help=Message("List only figures with this number of tiles.")),
            *options("language"),
        ]
    ),
    help=help_text("List the figures in a collection. Default: all figures of nine and ten tiles."),
)
def list_figures(
    context: typer.Context, collection: Collection = None, clues: Clues = False, json: Json = False
) -> None:
    _report(_puzzles(context, "tangram.figures", collection), clues, json)


@app.command(
    cls=command_with_options(options("language")),
    help=help_text("Draw a figure with a solution, count and grade it, or show how to repair it."),
)
def solve(
    context: typer.Context,
    files: Files,
    clues: Clues = False,
    every: Every = False,
    repair: Repair = False,
    json: Json = False,
) -> None:
    from rsprint.cli.sketch import sketch
    from rsprint.kit.puzzles.selection import require_solutions

    puzzles = _puzzles(context, "tangram.figures", files)
    _report(puzzles, clues, json, every=every, repair=repair and json)
    for puzzle in () if json else puzzles:
        console.answer(f"\n{_cell(puzzle.figure.name)}\n\n{sketch(puzzle, every)}")
    require_solutions(puzzles, with_advice=False)


@app.command(
    cls=command_with_options(
        [
            *options("tangram.seed", "tangram.week", "tangram.grade"),
            *options("tangram.tiles", help=_SIZES_TO_GENERATE, with_facts=False),
            *options("language", "tangram.generate"),
        ],
        count="tangram.generate",
    ),
    help=help_text(
        "Invent new figures, each with a solution. It makes {count}, unless you give --count.",
        count=_USUAL_COUNT,
    ),
)
def generate(
    context: typer.Context, save: Save = None, clues: Clues = False, json: Json = False
) -> None:
    puzzles = _puzzles(context, "tangram.generate", _USUAL_COUNT)
    if save:
        from rsprint.kit.init_files import save_figures

        files = save_figures((puzzle.figure for puzzle in puzzles), save)
        console.say(
            counted(
                "Saved {count} figure in {folder}.",
                "Saved {count} figures in {folder}.",
                len(files),
                folder=save,
            )
        )
    _report(puzzles, clues, json)


def _puzzles(context: typer.Context, key: str, value: object) -> "list[Puzzle]":
    """Return the puzzles selected by the given setting and by the command's options."""
    from rsprint.inputs.findings import Findings
    from rsprint.kit.puzzles.reports import find_puzzles
    from rsprint.settings.load import Override

    findings, own = Findings(), [] if value is None else [Override(key, value, "", "option")]
    puzzles = find_puzzles([*own, *given(context)], findings, console.progress)
    console.notes(findings.notes)
    return puzzles


def _report(
    puzzles: "Sequence[Puzzle]",
    clues: bool,
    json: bool,
    *,
    every: bool = False,
    repair: bool = False,
) -> None:
    from rsprint.kit.puzzles.reports import puzzle_data

    entries = [
        puzzle_data(p, clues=clues, every_solution=every, repair=repair)
        for p in console.progress(puzzles, len(puzzles), Message("Clues"))
    ]
    if json:
        console.answer_json(entries)
        return
    columns = [key for key in _HEADINGS if clues or key != "clues"]
    rows = [[_cell(entry[key]) for key in columns] for entry in entries]
    console.answer(console.table([[_HEADINGS[key] for key in columns], *rows]))


def _cell(value: object) -> str:
    if isinstance(value, bool):
        return Message("yes") if value else Message("no")
    if isinstance(value, list):
        return str(len(value))
    return "-" if value is None else " ".join(str(value).split())
