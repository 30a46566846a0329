"""The commands that help with settings."""

from typing import Annotated

import typer

from rsprint.cli import console
from rsprint.cli.options import Config, Watch, given, offering, option
from rsprint.settings.describe import describe

app = typer.Typer()


@app.command()
def init(
    template: Annotated[
        str | None,
        option(
            "--template",
            "NAME",
            "Instead, copy out a score template to edit.",
            describe("scores.template").choices,
        ),
    ] = None,
    words: Annotated[
        str | None,
        option(
            "--words",
            "CODE",
            "Instead, copy out a language file to translate.",
            describe("language").choices,
        ),
    ] = None,
) -> None:
    """Write a commented rsprint.yaml. Never overwrites a file."""
    from rsprint.kit import starters

    if template is not None:
        path = starters.copy_template(template)
        console.say(f"Wrote {path}. Edit it, then run: rsprint scores --template {path}")
    if words is not None:
        path = starters.copy_words(words)
        console.say(f"Wrote {path}. Translate it, then run: rsprint all --language {path}")
    if template is None and words is None:
        settings, *schema = starters.write_settings()
        also = f", and {schema[0]} for your editor's completion" if schema else ""
        console.say(f"Wrote {settings}{also}. Edit {settings}, then run: rsprint all")


@app.command(cls=offering("paper", "language"))
def check(context: typer.Context, config: Config = None, watch: Watch = False) -> None:
    """Check the settings and the files that they name. Writes nothing."""
    from rsprint.cli.watch import once_or_on_each_save
    from rsprint.kit.request import Request
    from rsprint.kit.run import lay_out
    from rsprint.settings.findings import Findings

    request = Request(config=config, overrides=given(context))

    def look_over(findings: Findings) -> None:
        project = lay_out(request, findings, console.progress).project
        console.notes(findings.notes)
        source = project.place_of("").source
        console.say(
            f"{source} is fine." if source else "There is no rsprint.yaml. The defaults are fine."
        )

    once_or_on_each_save(look_over, watch)


@app.command()
def schema() -> None:
    """Print the JSON Schema of the settings, for editors."""
    from rsprint.kit.starters import schema_text

    console.answer(schema_text().rstrip())
