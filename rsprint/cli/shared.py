"""Gives every command that makes pages the same options, and the same way to run."""

import inspect
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from rsprint.cli import console
from rsprint.cli.options import Config, Formats, Language, Out, Paper, Watch, overrides

if TYPE_CHECKING:
    from rsprint.settings.findings import Findings
    from rsprint.settings.load import Override

OwnOptions = Callable[..., "list[Override]"]


def makes(*parts: str) -> Callable[[OwnOptions], Callable[..., None]]:
    """For a function that turns a command's own options into settings. No parts means all."""

    def as_command(own: OwnOptions) -> Callable[..., None]:
        own_options = inspect.signature(own).parameters
        shared = [
            p for p in inspect.signature(_run).parameters.values() if p.kind == p.KEYWORD_ONLY
        ]
        options = [p.replace(kind=p.KEYWORD_ONLY) for p in own_options.values()] + shared

        def command(**values: Any) -> None:
            as_json = values.get("json", False)
            _run(parts, own(**{name: values.pop(name) for name in own_options}), as_json, **values)

        # Typer reads a command's name, help and options from these.
        command.__name__, command.__doc__ = own.__name__, own.__doc__
        command.__annotations__ = {option.name: option.annotation for option in options}
        command.__dict__["__signature__"] = inspect.Signature(options)
        return command

    return as_command


def _run(
    parts: Sequence[str],
    own: "list[Override]",
    as_json: bool,
    *,
    config: Config = None,
    out: Out = Path("out"),
    paper: Paper = None,
    language: Language = None,
    formats: Formats = "pdf,svg",
    watch: Watch = False,
) -> None:
    from rsprint.cli.summary import summary
    from rsprint.cli.watch import once_or_on_each_save
    from rsprint.kit.run import Request, make_kit

    request = Request(
        parts, config, overrides("", paper=paper, language=language) + own, out, formats
    )

    def build(findings: "Findings") -> None:
        kit = make_kit(request, findings, console.progress)
        console.notes(kit.notes)
        console.say(summary(kit, out))
        if as_json:
            console.answer_json(kit.tiles)

    once_or_on_each_save(build, watch)
