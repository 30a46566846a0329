"""The `studio` command."""

from threading import Thread
from typing import Annotated

import typer

from rsprint.cli import console
from rsprint.cli.options import Config
from rsprint.errors import InputError, Problem, Where

app = typer.Typer()


@app.command()
def studio(
    port: Annotated[
        int, typer.Option("--port", metavar="N", min=0, max=65535, help="0 takes a free one.")
    ] = 0,
    browser: Annotated[bool, typer.Option("--browser/--no-browser", help="Open it.")] = True,
    config: Config = None,
) -> None:
    """Choose and see the kit in your browser."""
    import webbrowser

    from rsprint.settings.load import DEFAULT_FILE
    from rsprint.studio.server import Studio

    if config and (config.is_dir() or not config.parent.is_dir()):
        raise InputError(
            [Problem(Where("--config"), f"{config} is no file in a folder that exists")]
        )
    running = Studio(config or DEFAULT_FILE, port)
    console.answer(running.address)
    if port and running.port != port:
        console.say(f"Note: port {port} is busy, so the studio took {running.port}")
    console.say("The studio is at that address. Save there, then press Ctrl+C here to end it.")
    if browser:  # in a thread, since a browser in the terminal would never return
        Thread(target=webbrowser.open, args=(running.address,), daemon=True).start()
    try:
        running.serve()
    except KeyboardInterrupt:
        console.say("Stopped.")
