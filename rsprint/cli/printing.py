"""The commands that make pages: one for each part, and one for the whole kit."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from rsprint.cli import console
from rsprint.cli.console import worded
from rsprint.cli.options import Config, Watch, given, offering, option, path_option, switch
from rsprint.kit.packs import PACKS
from rsprint.kit.part import Part, Print
from rsprint.kit.parts import PARTS, parts_of_kit
from rsprint.kit.request import DEFAULT_FORMATS, DEFAULT_OUT, FORMATS, Request
from rsprint.messages import Listing, Message, counted

if TYPE_CHECKING:
    from rsprint.inputs.findings import Findings

app = typer.Typer()

_SHARED = "paper", "language", "theme", "dpi"
_USUAL = ",".join(DEFAULT_FORMATS)

Out = Annotated[
    Path,
    path_option(
        "--out", "DIR", Message("Where the files go. Default: {value}.", value=DEFAULT_OUT)
    ),
]
Formats = Annotated[
    str,
    option(
        "--format",
        "LIST",
        Message("Choose from {choices}. Default: {value}.", choices=Listing(FORMATS), value=_USUAL),
        FORMATS,
    ),
]


def summary(prints: Sequence[Print], files: Sequence[Path], out: Path) -> tuple[Message, str]:
    """A first line, and the table below it."""
    rows = []
    for document, advice, *_ in prints:
        pdf = out / f"{document.name}.pdf"
        name = pdf if pdf in files else document.name
        rows.append(
            [f"  {name}", counted("{count} page", "{count} pages", len(document.pages)), advice]
        )
    workbooks = (path for path in files if path.suffix == ".xlsx")
    rows += [
        [f"  {path}", "", Message("type the points in, and pass it with --results")]
        for path in workbooks
    ]
    for folder, count in Counter(path.parent for path in files if path.parent != out).items():
        use = Message("one a page") if folder.name in FORMATS else Message("for a machine")
        rows.append([f"  {folder}", counted("{count} file", "{count} files", count), use])
    if any(each.true_size for each in prints):
        return Message("Done. Print at actual size (100%), not 'fit to page'."), console.table(rows)
    return Message("Done."), console.table(rows)


def _add_command(part: Part, parts: Sequence[str]) -> None:
    """`part` declares the command, and `parts` are what it makes."""

    def pages(
        context: typer.Context,
        config: Config = None,
        out: Out = Path(DEFAULT_OUT),
        formats: Formats = _USUAL,
        watch: Watch = False,
    ) -> None:
        _make(Request(parts, config, given(context), formats), out, watch, as_json=False)

    def pages_and_data(
        context: typer.Context,
        json: Annotated[bool, typer.Option("--json", help=worded(part.about_data))] = False,
        config: Config = None,
        out: Out = Path(DEFAULT_OUT),
        formats: Formats = _USUAL,
        watch: Watch = False,
    ) -> None:
        _make(Request(parts, config, given(context), formats), out, watch, as_json=json)

    command = offering(*part.options, *_SHARED, own_help=part.own_help, apart=part.apart)
    register = app.command(part.name, cls=command, help=worded(part.about))
    register(pages_and_data if part.about_data else pages)


def _make(request: Request, out: Path, watch: bool, *, as_json: bool) -> None:
    from rsprint.cli.watch import once_or_on_each_save
    from rsprint.kit.run import lay_out

    def build(findings: "Findings") -> None:
        layout = lay_out(request, findings, console.progress)
        files = layout.publish(out)
        console.notes(findings.notes)
        console.say(*summary(layout.prints, files, out))
        if as_json:
            console.answer_json(entry for data in layout.data.values() for entry in data)

    once_or_on_each_save(build, watch)


_PACKS = " ".join(f"{name}: {worded(pack.about)}." for name, pack in PACKS.items())


@app.command(
    cls=offering(
        *("title", "dedication", "picture", "players", "scores.entrants", "scores.column"),
        *("scores.sheet", "scores.absent", "pack.weeks", "pack.age", "tiles.backs", "back_order"),
        *_SHARED,
        own_help={
            "title": Message("Of the present, the class or the tournament."),
            "scores.entrants": Message(
                "A class or a club: a file of names, the names, or how many."
            ),
            "--format": Message("A pack is PDF only."),
        },
    ),
    help=worded(
        Message("Make a whole job, as few files to print, and a page that says what to do.")
    ),
)
def pack(
    context: typer.Context,
    name: Annotated[
        str,
        typer.Argument(metavar="|".join(PACKS), help=_PACKS, autocompletion=lambda: list(PACKS)),
    ],
    json: Annotated[bool, switch("--json", Message("Also list the print jobs as JSON."))] = False,
    config: Config = None,
    out: Out = Path(DEFAULT_OUT),
    formats: Formats = "pdf",
    watch: Watch = False,
) -> None:
    _make(Request(["pack", name], config, given(context), formats), out, watch, as_json=json)


_WHOLE_KIT = Message("Make the whole kit: {parts}.", parts=Listing(parts_of_kit()))
_add_command(Part("all", _WHOLE_KIT, "players"), ())
for _part in PARTS.values():
    _add_command(_part, [_part.name])
