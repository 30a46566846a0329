"""Options that several commands share.

Values stay text here. They go through the same reader as a settings file, so that both accept
the same spellings and give the same messages.
"""

import os
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

if TYPE_CHECKING:
    from rsprint.settings.load import Override


def option(name: str, value: str, text: str, *choices: str) -> Any:
    """`choices` feed the shell's completion; other values may be valid too."""

    def complete(incomplete: str) -> list[str]:
        return [choice for choice in choices if choice.lower().startswith(incomplete.lower())]

    completion = complete if choices else None
    return typer.Option(
        name, metavar=value, help=text, autocompletion=completion, show_default=False
    )


TEMPLATE_NAMES = ("game", "race", "solo", "tournament")

Config = Annotated[
    Path | None, option("--config", "FILE", "Settings. Default: rsprint.yaml, if it is there.")
]
Out = Annotated[Path, option("--out", "DIR", "Where the files go. Default: out.")]
Paper = Annotated[
    str | None,
    option(
        "--paper",
        "NAME",
        "A4 (default), Letter, A3, ... or 200x280mm.",
        "A3",
        "A4",
        "A5",
        "Letter",
        "Legal",
    ),
]
Language = Annotated[
    str | None, option("--language", "CODE", "en (default), de, or a language file.", "en", "de")
]
Formats = Annotated[
    str, option("--format", "LIST", "Of pdf, svg and png. Default: pdf,svg.", "pdf", "svg", "png")
]
Players = Annotated[str | None, option("--players", "N", "1 to 6 unnamed players.")]
Watch = Annotated[bool, typer.Option("--watch", help="Build again whenever a file is saved.")]
Json = Annotated[bool, typer.Option("--json", help="Print JSON on standard output.")]

Seed = Annotated[
    str | None, option("--seed", "S", "The same seed gives the same figures. Default: 1.")
]
Grades = Annotated[
    list[str] | None, option("--grade", "LIST", "Only these grades, from 1 (easy) to 5.")
]
Kinds = Annotated[
    list[str] | None,
    option(
        "--kind",
        "LIST",
        "Only animal, object, letter, shape or any-nine.",
        "animal",
        "object",
        "letter",
        "shape",
        "any-nine",
    ),
]
TileCount = Annotated[
    str | None,
    option("--tiles", "9|10", "Only figures of so many tiles. New ones of 9 are any-nine."),
]


def listed(values: list[str] | None) -> list[str] | None:
    """From an option that is repeated, holds commas, or both."""
    if not values:
        return None
    parts = ([value] if os.path.exists(value) else value.split(",") for value in values)
    return [part.strip() for each in parts for part in each if part.strip()]


def overrides(section: str, /, **values: object) -> "list[Override]":
    """The options that were given, for the keys of the same names in a section of the settings."""
    from rsprint.settings.load import Override

    return [
        Override(f"{section}.{key}".lstrip("."), value, "--" + key.replace("_", "-"))
        for key, value in values.items()
        if value is not None
    ]
