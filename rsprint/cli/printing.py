"""The commands that make pages."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from rsprint.cli import console
from rsprint.cli.options import (
    Config,
    Formats,
    Grades,
    Kinds,
    Language,
    Out,
    Paper,
    Players,
    Seed,
    TileCount,
    Watch,
    listed,
    option,
    overrides,
)

if TYPE_CHECKING:
    from rsprint.settings.load import Override

app = typer.Typer()

_OUT, _FORMATS = Path("out"), "pdf,svg"
_BACKS = ("duplex-long", "duplex-short", "manual", "fold", "separate", "none")
_TEMPLATES = ("game", "race", "solo", "tournament")
_HINTS = ("silhouette", "grid", "clues")

Backs = Annotated[str | None, option("--backs", "KIND", f"{', '.join(_BACKS)}.", *_BACKS)]
Side = Annotated[str | None, option("--side", "LENGTH", "Of a tile. Default: 35mm.")]
Sets = Annotated[str | None, option("--sets", "N", "For a class. Default: one set a player.")]


@app.command("all")
def whole_kit(
    context: typer.Context,
    config: Config = None,
    out: Out = _OUT,
    paper: Paper = None,
    language: Language = None,
    formats: Formats = _FORMATS,
    players: Players = None,
    watch: Watch = False,
) -> None:
    """Make the whole kit: tiles, puzzles, score sheet, rules and box."""
    _run(context, ())


@app.command()
def tiles(
    context: typer.Context,
    config: Config = None,
    out: Out = _OUT,
    paper: Paper = None,
    language: Language = None,
    formats: Formats = _FORMATS,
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
    watch: Watch = False,
) -> None:
    """Make the tiles, with fronts and backs."""
    given = overrides("tiles", side=side, layout=layout, backs=backs, sets=sets, cut=listed(cut))
    _run(context, ["tiles"], given)


@app.command()
def tangram(
    context: typer.Context,
    config: Config = None,
    out: Out = _OUT,
    paper: Paper = None,
    language: Language = None,
    formats: Formats = _FORMATS,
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
    watch: Watch = False,
) -> None:
    """Make the Tangram challenges and their solutions."""
    choice = overrides(
        "tangram", figures=listed(figures), grade=listed(grade), kind=listed(kind), tiles=tiles
    )
    new = overrides("tangram", generate=generate, seed=seed)
    pages = overrides("tangram", per_page=per_page, hints=hints, name_line=name_line, mats=mats)
    _run(context, ["tangram"], choice + new + pages)


@app.command()
def scores(
    context: typer.Context,
    config: Config = None,
    out: Out = _OUT,
    paper: Paper = None,
    language: Language = None,
    formats: Formats = _FORMATS,
    players: Players = None,
    template: Annotated[
        str | None,
        option("--template", "NAME", f"{', '.join(_TEMPLATES)}, or a file.", *_TEMPLATES),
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
    watch: Watch = False,
) -> None:
    """Make a pad of score sheets."""
    given = overrides("scores", template=template, size=size, copies=copies, numbered=numbered)
    _run(context, ["scores"], given)


@app.command()
def rules(
    context: typer.Context,
    config: Config = None,
    out: Out = _OUT,
    paper: Paper = None,
    language: Language = None,
    formats: Formats = _FORMATS,
    watch: Watch = False,
) -> None:
    """Make the rules leaflet."""
    _run(context, ["rules"])


@app.command()
def box(
    context: typer.Context,
    config: Config = None,
    out: Out = _OUT,
    paper: Paper = None,
    language: Language = None,
    formats: Formats = _FORMATS,
    players: Players = None,
    side: Side = None,
    sets: Sets = None,
    thickness: Annotated[
        str | None, option("--thickness", "LENGTH", "Of one finished tile. Default: 0.4mm.")
    ] = None,
    watch: Watch = False,
) -> None:
    """Make a box to fold and glue."""
    given = overrides("tiles", side=side, sets=sets) + overrides("box", thickness=thickness)
    _run(context, ["box"], given)


@app.command()
def calibrate(
    context: typer.Context,
    config: Config = None,
    out: Out = _OUT,
    paper: Paper = None,
    language: Language = None,
    formats: Formats = _FORMATS,
    backs: Backs = None,
    watch: Watch = False,
) -> None:
    """Make a test sheet for lining up fronts and backs."""
    _run(context, ["calibrate"], overrides("tiles", backs=backs))


def _run(context: typer.Context, parts: Sequence[str], given: "Sequence[Override]" = ()) -> None:
    """The options that the commands have in common are taken from `context`."""
    from rsprint.build.kit import Request, make_kit
    from rsprint.cli.summary import summary
    from rsprint.cli.watch import watch
    from rsprint.settings.findings import Findings

    shared = context.params
    general = overrides("", **{key: shared.get(key) for key in ("paper", "language", "players")})
    config, out = shared["config"] and Path(shared["config"]), Path(shared["out"])
    request = Request(parts, config, [*general, *given], out, shared["formats"])

    def build(findings: Findings) -> None:
        kit = make_kit(request, findings, console.progress)
        console.notes(kit.notes)
        console.say(summary(kit, out))
        if shared.get("json"):
            console.answer_json(kit.tiles)

    if shared["watch"]:
        watch(build)
    else:
        build(Findings())
