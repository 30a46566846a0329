"""The commands that make pages: for jobs, for a pack, for the whole kit, and for each part."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from rsprint.cli import console
from rsprint.cli.console import translated
from rsprint.cli.options import (
    Config,
    Watch,
    command_with_options,
    given,
    option,
    path_option,
    switch,
)
from rsprint.kit.kinds import KIT, options_of
from rsprint.kit.packs import PACKS, known_pack
from rsprint.kit.part import Part
from rsprint.kit.parts import PARTS
from rsprint.kit.request import DEFAULT_FORMATS, DEFAULT_OUT, FORMATS, Request
from rsprint.kit.uses import EVERY_PAGE
from rsprint.messages import Listing, Message, concerning, counted

if TYPE_CHECKING:
    from rsprint.inputs.findings import Findings
    from rsprint.kit.run import Layout

app = typer.Typer()

_USUAL = ",".join(DEFAULT_FORMATS)
_JOBS = translated(Message("The jobs' names, files or folders. Default: every job in this folder."))
_FOR_ALL = [use for use in EVERY_PAGE if use.is_option]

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


def summary(layout: "Layout", files: Sequence[Path], out: Path) -> tuple[Message, str]:
    """Return the headline and the table of files that are printed after a build."""
    prints = layout.prints
    rows = []
    for document, advice, *_ in prints:
        pdf = out / f"{document.name}.pdf"
        name = pdf if pdf in files else document.name
        rows.append(
            [f"  {name}", counted("{count} page", "{count} pages", len(document.pages)), advice]
        )
    workbooks = (path for path in files if path.suffix == ".xlsx")
    rows += [[f"  {path}", "", _workbook_advice(layout, out)] for path in workbooks]
    for folder, count in Counter(path.parent for path in files if path.parent != out).items():
        use = Message("one for each page") if folder.name in FORMATS else Message("for a machine")
        rows.append([f"  {folder}", counted("{count} file", "{count} files", count), use])
    if any(each.true_size for each in prints):
        return Message("Done. Print at actual size (100%), not 'fit to page'."), console.table(rows)
    return Message("Done."), console.table(rows)


def _workbook_advice(layout: "Layout", out: Path) -> Message:
    if not layout.is_evening:
        return Message("type the points in, and pass it with --results")
    from rsprint.kit.tournament.evening import workbook_advice

    return workbook_advice(out, layout.project)


def _add_command(part: Part) -> None:
    """Register the command that builds the given part."""
    parts = [part.name]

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
        json: Annotated[bool, typer.Option("--json", help=translated(part.about_data))] = False,
        config: Config = None,
        out: Out = Path(DEFAULT_OUT),
        formats: Formats = _USUAL,
        watch: Watch = False,
    ) -> None:
        _make(Request(parts, config, given(context), formats), out, watch, as_json=json)

    command = command_with_options(options_of(part.name))
    register = app.command(part.name, cls=command, help=translated(part.about))
    register(pages_and_data if part.about_data else pages)


def _make(request: Request, out: Path, watch: bool, *, as_json: bool) -> None:
    from rsprint.cli.watch import once_or_on_each_save
    from rsprint.kit.run import lay_out

    def build(findings: "Findings") -> None:
        layout = lay_out(request, findings, console.progress)
        files = layout.publish(out)
        console.notes(findings.notes)
        console.say(*summary(layout, files, out))
        if as_json:
            console.answer_json(entry for data in layout.data.values() for entry in data)

    once_or_on_each_save(build, watch)


@app.command(
    cls=command_with_options(_FOR_ALL),
    help=translated(
        Message("Build jobs. Each job is a settings file, and gets a folder of its own.")
    ),
)
def make(
    context: typer.Context,
    names: Annotated[list[str] | None, typer.Argument(metavar="[JOB]...", help=_JOBS)] = None,
    config: Annotated[Path | None, path_option("--config", "FILE", Message("A job file."))] = None,
    out: Out = Path(DEFAULT_OUT),
    formats: Formats = _USUAL,
    watch: Watch = False,
) -> None:
    from rsprint.cli.watch import once_or_on_each_save
    from rsprint.kit.jobs import build_jobs, find_jobs

    request = Request(overrides=given(context), formats=formats)
    wanted = [*(names or ()), *([str(config)] if config else ())]

    def build(findings: "Findings") -> None:
        jobs = find_jobs(wanted, findings)
        for layout, folder, files in build_jobs(jobs, request, out, findings, console.progress):
            headline, table = summary(layout, files, folder)
            console.say(concerning(folder.name, headline), table)
            console.notes(layout.project.findings.notes)

    once_or_on_each_save(build, watch)


_PACKS = " ".join(f"{name}: {translated(pack.about)}." for name, pack in PACKS.items())


@app.command(
    cls=command_with_options(
        [use for pack in PACKS.values() for use in pack.settings if use.is_option] + _FOR_ALL,
        own_help={"--format": Message("A pack is PDF only.")},
    ),
    help=translated(
        Message(
            "Make everything for a game, a present, a class or a club, with a guide to printing it."
        )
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
    _make(Request([known_pack(name)], config, given(context), formats), out, watch, as_json=json)


for _part in (KIT, *PARTS.values()):
    _add_command(_part)
