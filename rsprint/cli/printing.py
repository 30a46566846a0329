"""The commands that make pages, each with its own options. `shared.py` adds the rest."""

from typing import TYPE_CHECKING, Annotated

import typer

from rsprint.cli.options import (
    TEMPLATE_NAMES,
    Grades,
    Kinds,
    Players,
    Seed,
    TileCount,
    listed,
    option,
    overrides,
)
from rsprint.cli.shared import makes

if TYPE_CHECKING:
    from rsprint.settings.load import Override

app = typer.Typer()

_BACKS = ("duplex-long", "duplex-short", "manual", "fold", "separate", "none")
_HINTS = ("silhouette", "grid", "clues")

Backs = Annotated[str | None, option("--backs", "KIND", f"{', '.join(_BACKS)}.", *_BACKS)]
Side = Annotated[str | None, option("--side", "LENGTH", "Of a tile. Default: 35mm.")]
Sets = Annotated[str | None, option("--sets", "N", "For a class. Default: one set a player.")]


@app.command("all")
@makes()
def whole_kit(players: Players = None) -> "list[Override]":
    """Make the whole kit: tiles, puzzles, score sheet, rules and box."""
    return overrides("", players=players)


@app.command()
@makes("tiles")
def tiles(
    players: Players = None,
    side: Side = None,
    layout: Annotated[
        str | None,
        option("--layout", "KIND", "shared cuts (default), or spaced.", "shared", "spaced"),
    ] = None,
    backs: Backs = None,
    sets: Sets = None,
    cut: Annotated[
        list[str] | None,
        option("--cut", "LIST", "Also files for a cutter: svg, dxf.", "svg", "dxf"),
    ] = None,
    json: Annotated[bool, typer.Option("--json", help="Also print where each face lies.")] = False,
) -> "list[Override]":
    """Make the tiles, with fronts and backs."""
    given = overrides("tiles", side=side, layout=layout, backs=backs, sets=sets, cut=listed(cut))
    return given + overrides("", players=players)


@app.command()
@makes("tangram")
def tangram(
    figures: Annotated[
        list[str] | None,
        option("--figures", "LIST", "Ids, files, folders, or all. Default: a booklet of 24."),
    ] = None,
    grade: Grades = None,
    kind: Kinds = None,
    tiles: TileCount = None,
    generate: Annotated[str | None, option("--generate", "N", "So many new figures.")] = None,
    seed: Seed = None,
    per_page: Annotated[str | None, option("--per-page", "N", "1, 2, 4 or 6 (default).")] = None,
    hints: Annotated[
        str | None, option("--hints", "KIND", "silhouette (default), grid or clues.", *_HINTS)
    ] = None,
    name_line: Annotated[
        bool | None, typer.Option("--name-line/--no-name-line", help="A line for name and date.")
    ] = None,
    mats: Annotated[
        bool | None, typer.Option("--mats/--no-mats", help="Also outlines at the tiles' true size.")
    ] = None,
) -> "list[Override]":
    """Make the Tangram challenges and their solutions."""
    choice = overrides(
        "tangram", figures=listed(figures), grade=listed(grade), kind=listed(kind), tiles=tiles
    )
    new = overrides("tangram", generate=generate, seed=seed)
    pages = overrides("tangram", per_page=per_page, hints=hints, name_line=name_line, mats=mats)
    return choice + new + pages


@app.command()
@makes("scores")
def scores(
    players: Players = None,
    template: Annotated[
        str | None,
        option("--template", "NAME", f"{', '.join(TEMPLATE_NAMES)}, or a file.", *TEMPLATE_NAMES),
    ] = None,
    size: Annotated[
        str | None,
        option(
            "--size",
            "SIZE",
            "full (default), half, quarter, or such as A6.",
            "full",
            "half",
            "quarter",
        ),
    ] = None,
    copies: Annotated[str | None, option("--copies", "N", "Sheets in the pad.")] = None,
    numbered: Annotated[
        bool | None,
        typer.Option("--numbered/--no-numbered", help="So that cut piles stack in order."),
    ] = None,
) -> "list[Override]":
    """Make a pad of score sheets."""
    given = overrides("scores", template=template, size=size, copies=copies, numbered=numbered)
    return given + overrides("", players=players)


@app.command()
@makes("rules")
def rules() -> "list[Override]":
    """Make the rules leaflet."""
    return []


@app.command()
@makes("box")
def box(
    players: Players = None,
    side: Side = None,
    sets: Sets = None,
    thickness: Annotated[
        str | None, option("--thickness", "LENGTH", "Of one finished tile. Default: 0.4mm.")
    ] = None,
) -> "list[Override]":
    """Make a box to fold and glue."""
    given = overrides("tiles", side=side, sets=sets) + overrides("box", thickness=thickness)
    return given + overrides("", players=players)


@app.command()
@makes("calibrate")
def calibrate(backs: Backs = None) -> "list[Override]":
    """Make a test sheet for lining up fronts and backs."""
    return overrides("tiles", backs=backs)
