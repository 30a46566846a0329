"""The commands that make pages: one for each part, and one for the whole kit."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from rsprint.cli import console
from rsprint.cli.options import Config, Watch, given, offering, option, path_option
from rsprint.kit.parts import PARTS
from rsprint.kit.request import DEFAULT_FORMATS, DEFAULT_OUT, FORMATS, Request

if TYPE_CHECKING:
    from rsprint.settings.findings import Findings

app = typer.Typer()

_USUAL = ",".join(DEFAULT_FORMATS)

Out = Annotated[Path, path_option("--out", "DIR", f"Where the files go. Default: {DEFAULT_OUT}.")]
Formats = Annotated[
    str,
    option("--format", "LIST", f"Choose from {', '.join(FORMATS)}. Default: {_USUAL}.", FORMATS),
]


def _add_command(
    name: str, about: str, parts: Sequence[str], options: Sequence[str], about_data: str = ""
) -> None:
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
        json: Annotated[bool, typer.Option("--json", help=about_data)] = False,
        config: Config = None,
        out: Out = Path(DEFAULT_OUT),
        formats: Formats = _USUAL,
        watch: Watch = False,
    ) -> None:
        _make(Request(parts, config, given(context), formats), out, watch, as_json=json)

    register = app.command(name, cls=offering(*options, "paper", "language", "theme"), help=about)
    register(pages_and_data if about_data else pages)


def _make(request: Request, out: Path, watch: bool, *, as_json: bool) -> None:
    from rsprint.cli.summary import summary
    from rsprint.cli.watch import once_or_on_each_save
    from rsprint.kit.run import lay_out

    def build(findings: "Findings") -> None:
        layout = lay_out(request, findings, console.progress)
        files = layout.publish(out)
        console.notes(findings.notes)
        console.say(summary(layout.prints, files, out))
        if as_json:
            console.answer_json(entry for data in layout.data.values() for entry in data)

    once_or_on_each_save(build, watch)


_IN_KIT = ", ".join(name for name, part in PARTS.items() if part.in_kit != "no")
_add_command("all", f"Make the whole kit: {_IN_KIT}.", (), ["players"])
for _part in PARTS.values():
    _add_command(_part.name, _part.about, [_part.name], _part.options, _part.about_data)
