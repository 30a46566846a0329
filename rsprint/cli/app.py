"""Registers the commands, and turns errors into messages and exit statuses."""

import gettext
import signal
import sys
from typing import Annotated

import typer

from rsprint.cli import console, figures, printing, setup, studio
from rsprint.cli.console import help_text
from rsprint.errors import RsprintError
from rsprint.inputs.bundled import DOMAIN, LANGUAGES
from rsprint.messages import Message
from rsprint.signals import STOP_SIGNALS
from rsprint.version import VERSION

_WHAT = help_text(
    "Print the tile game Rot & Schwarz: tiles, Tangram puzzles, score pads, rules and box."
)
_HOW = help_text(
    "Start with 'rsprint all', which needs no settings and fills the folder 'out'. To change "
    "names, paper or language, run 'rsprint studio', or 'rsprint init' and edit rsprint.yaml."
)
# Typer looks these up in gettext's own domain. Its other words cannot be translated.
_TYPERS_WORDS = Message("Arguments"), Message("Options"), Message("Commands"), Message("required")

app = typer.Typer(
    help=f"{_WHAT}\n\n{_HOW}",
    epilog=help_text("Rot & Schwarz is a game by Eulenspiele. This project is unofficial."),
    no_args_is_help=True,
    rich_markup_mode=None,  # plain help starts faster, and leaves [brackets] alone
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
app.add_typer(printing.app)
app.add_typer(studio.app)
app.add_typer(setup.app)
app.add_typer(figures.app, name="figures")


def _show_version(asked: bool) -> None:
    if asked:
        console.answer(f"rsprint {VERSION}")
        raise typer.Exit


_VERSION = typer.Option(
    "--version", callback=_show_version, is_eager=True, help=help_text("Show the version.")
)


@app.callback()
def _options(version: Annotated[bool, _VERSION] = False) -> None:
    pass


def run(arguments: list[str] | None = None) -> None:
    """Run the command line with the given arguments, and exit with its status."""
    try:
        app(arguments, prog_name="rsprint")
    except RsprintError as error:
        console.failure(error)
        sys.exit(error.status)
    except OSError as error:  # file errors are handled where they occur, so this is stdout
        console.lose_answers(error)
        sys.exit(1)


def start() -> None:
    console.prepare()
    if console.language() != "en":
        gettext.bindtextdomain(gettext.textdomain(DOMAIN), LANGUAGES)
    for stop in STOP_SIGNALS:
        if signal.getsignal(stop) == signal.SIG_DFL:  # Python handles Ctrl+C, and nohup ignores one
            # Exit by an exception, so that unfinished files are cleaned up.
            signal.signal(stop, lambda number, _: sys.exit(128 + number))
    run()
