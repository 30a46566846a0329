"""The `studio` command, which starts the local server and opens the browser."""

from pathlib import Path
from threading import Thread
from typing import Annotated

import typer

from rsprint.cli import console
from rsprint.cli.console import help_text
from rsprint.cli.options import Config, switch
from rsprint.errors import Problem, Where, input_error
from rsprint.messages import Message

app = typer.Typer()

_PORT = typer.Option(
    "--port",
    metavar="N",
    min=0,
    max=65535,
    help=help_text("The port to listen on. 0 takes any free one."),
)


@app.command(help=help_text("Choose and see the kit in your browser."))
def studio(
    port: Annotated[int, _PORT] = 0,
    browser: Annotated[
        bool,
        switch("--browser/--no-browser", Message("Whether to open the studio in your browser.")),
    ] = True,
    config: Config = None,
) -> None:
    import webbrowser

    from rsprint.settings.jobs import SHARED_FILE
    from rsprint.studio.transport.server import Studio

    if config and (config.is_dir() or not config.parent.is_dir()):
        message = Message(
            "{path} is a folder, or its folder does not exist: name a settings file", path=config
        )
        raise input_error(Where("--config"), message)
    running = Studio(config or SHARED_FILE, port, Path(typer.get_app_dir("rsprint"), "unsaved"))
    console.answer(running.address)
    if port and running.port != port:
        message = Message(
            "port {port} is busy, so the studio took {other}", port=port, other=running.port
        )
        console.notes([Problem(Where(), message)])
    console.say(
        Message("The studio is at that address. Save there, then press Ctrl+C here to end it.")
    )
    if browser:  # in a thread, since a browser in the terminal would never return
        Thread(target=webbrowser.open, args=(running.address,), daemon=True).start()
    try:
        running.serve()
    except KeyboardInterrupt:
        console.say(Message("Stopped."))
