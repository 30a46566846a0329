"""The commands `init`, `check` and `schema`."""

from typing import Annotated

import typer

from rsprint.cli import console
from rsprint.cli.console import help_text
from rsprint.cli.options import Config, Watch, command_with_options, given, option
from rsprint.inputs.bundled import bundled_languages, bundled_templates
from rsprint.kit.kinds import KINDS
from rsprint.kit.uses import options
from rsprint.messages import Message

app = typer.Typer()

_JOB = option(
    "--job",
    "KIND",
    Message("Write a job file for this pack, for this command that prints, or for all."),
    KINDS,
)
_TEMPLATE = option(
    "--template",
    "NAME",
    Message("Write a copy of this score template, for you to edit."),
    bundled_templates(),
)
_WORDS = option(
    "--words",
    "CODE",
    Message("Write a copy of this language's file, for you to translate."),
    bundled_languages(),
)


@app.command(help=help_text("Write a commented rsprint.yaml. Never overwrites a file."))
def init(
    job: Annotated[str | None, _JOB] = None,
    template: Annotated[str | None, _TEMPLATE] = None,
    words: Annotated[str | None, _WORDS] = None,
) -> None:
    from rsprint.kit import init_files

    if job is not None:
        path, *_ = init_files.write_job(job)
        console.say(
            Message(
                "Wrote {path}. Edit it, then run: rsprint make {name}", path=path, name=path.stem
            )
        )
    if template is not None:
        path = init_files.copy_template(template)
        console.say(
            Message("Wrote {path}. Edit it, then run: rsprint scores --template {path}", path=path)
        )
    if words is not None:
        path = init_files.copy_words(words)
        console.say(
            Message(
                "Wrote {path}. Translate it, then run: rsprint all --language {path}", path=path
            )
        )
    if job is None and template is None and words is None:
        settings, *schema = init_files.write_settings()
        wrote: object = settings
        if schema:
            wrote = Message(
                "{path}, and {schema} for your editor's completion", path=settings, schema=schema[0]
            )
        console.say(
            Message("Wrote {files}. Edit {path}, then run: rsprint all", files=wrote, path=settings)
        )


@app.command(
    cls=command_with_options(options("paper", "language")),
    help=help_text("Check the settings, the jobs, and the files that they name. Writes nothing."),
)
def check(context: typer.Context, config: Config = None, watch: Watch = False) -> None:
    from rsprint.cli.watch import once_or_on_each_save
    from rsprint.inputs.findings import Findings
    from rsprint.kit.jobs import check_all
    from rsprint.kit.request import Request

    request = Request(config=config, overrides=given(context))

    def look_over(findings: Findings) -> None:
        checked = check_all(request, findings, console.progress)
        console.notes(findings.notes)
        for file in checked:
            console.say(Message("{file} is fine.", file=file))
        if not checked:
            console.say(Message("There is no rsprint.yaml. The defaults are fine."))

    once_or_on_each_save(look_over, watch)


@app.command(help=help_text("Print the JSON Schema of the settings, for editors."))
def schema() -> None:
    from rsprint.kit.init_files import schema_text

    console.answer(schema_text().rstrip())
