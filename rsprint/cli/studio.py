"""The `studio` command, which starts the local server and opens the browser."""

from pathlib import Path
from threading import Thread
from typing import Annotated

import typer

from rsprint.cli import console
from rsprint.cli.console import said
from rsprint.cli.options import Config, switch
from rsprint.errors import Problem, Where, refusal
from rsprint.messages import Message

app = typer.Typer()

_PORT = typer.Option("--port", metavar="N", min=0, max=65535, help=said("0 takes a free one."))


@app.command(help=said("Choose and see the kit in your browser."))
def studio(
    port: Annotated[int, _PORT] = 0,
    browser: Annotated[bool, switch("--browser/--no-browser", Message("Open it."))] = True,
    config: Config = None,
) -> None:
    import webbrowser

    from rsprint.settings.jobs import SHARED_FILE
    from rsprint.studio.transport.server import Studio

    if config and (config.is_dir() or not config.parent.is_dir()):
        message = Message("{path} is no file in a folder that exists", path=config)
        raise refusal(Where("--config"), message)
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
