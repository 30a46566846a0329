"""Builds command-line options from the settings model, and defines the shared options.

Values stay text here. They go through the same reader as a settings file, so that both accept
the same spellings and give the same messages.
"""

import os
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer
from typer.core import TyperCommand, TyperOption

from rsprint.cli.console import translated
from rsprint.kit.request import expanded_path
from rsprint.kit.uses import Use
from rsprint.messages import Message
from rsprint.settings.describe import describe

if TYPE_CHECKING:
    from rsprint.settings.load import Override

_GIVEN = "rsprint.settings"


def switch(name: str, text: Message) -> Any:
    return typer.Option(name, help=translated(text))


def option(name: str, value: str, text: Message, choices: Iterable[str] = ()) -> Any:
    """Return a Typer option that is not tied to a setting.

    `choices` are offered by the shell's completion.
    """
    return typer.Option(
        name,
        metavar=value,
        help=translated(text),
        autocompletion=lambda: list(choices),
        show_default=False,
    )


def path_option(name: str, value: str, text: Message) -> Any:
    def expanded(path: Path | None) -> Path | None:
        return path and expanded_path(path)

    return typer.Option(
        name, metavar=value, help=translated(text), callback=expanded, show_default=False
    )


Config = Annotated[
    Path | None,
    path_option(
        "--config", "FILE", Message("The settings file. Default: rsprint.yaml, if it exists.")
    ),
]
Watch = Annotated[bool, switch("--watch", Message("Build again whenever a file is saved."))]


def command_with_options(
    uses: Iterable[Use],
    *,
    own_help: Mapping[str, Message] | None = None,
    **renamed: str,
) -> type[TyperCommand]:
    """Return a Typer command class that has an option for each of the given settings.

    `own_help` is for its other options, by their flags. `renamed` maps an option's name to its
    setting's key.
    """
    name_of = {key: name for name, key in renamed.items()}
    named = {name_of.get(use.key, use.key.rpartition(".")[2]): use for use in uses}
    headings = {name: use.heading for name, use in named.items() if use.heading}
    own = own_help or {}

    class Command(TyperCommand):
        def __init__(self, *arguments: Any, **others: Any) -> None:
            super().__init__(*arguments, **others)
            for other in self.params:
                if isinstance(other, TyperOption) and other.opts[0] in own:
                    other.help = translated(own[other.opts[0]])
            self.params = [*(_option_for(use, name) for name, use in named.items()), *self.params]

        def format_options(self, ctx: Any, formatter: Any) -> None:
            if not headings:
                return super().format_options(ctx, formatter)
            sections: dict[Message, list[tuple[str, str]]] = {}
            for each in self.get_params(ctx):
                if row := each.get_help_record(ctx):
                    heading = headings.get(each.name or "", Message("Options"))
                    sections.setdefault(heading, []).append(row)
            for heading, rows in sections.items():
                with formatter.section(translated(heading)):
                    formatter.write_dl(rows)

    return Command


def given(context: typer.Context) -> "list[Override]":
    from rsprint.settings.load import Override

    return [
        Override(key, value, flag, "option") for key, value, flag in context.meta.get(_GIVEN, ())
    ]


def _option_for(use: Use, name: str) -> TyperOption:
    """Return the option with the given name for a setting."""
    setting, flag = describe(use.key), "--" + name.replace("_", "-")
    facts = setting.facts if use.with_facts else ()

    def keep(context: typer.Context, _: object, value: Any) -> None:
        if value not in (None, ()):
            entry = use.key, _listed(value) if setting.is_list else value, flag
            context.meta.setdefault(_GIVEN, []).append(entry)

    return TyperOption(
        param_decls=[name, f"{flag}/--no-{flag[2:]}" if setting.is_switch else flag],
        is_flag=setting.is_switch or None,
        multiple=setting.is_list,
        metavar=None if setting.is_switch else setting.placeholder,
        help=" ".join(map(translated, [use.help or setting.about, *facts])),
        autocompletion=lambda *_: list(setting.choices),
        callback=keep,
        expose_value=False,
    )


def _listed(values: Iterable[str]) -> list[str]:
    """Return the values of a list option, splitting each at its commas unless it is a path."""
    parts = ([value] if os.path.exists(value) else value.split(",") for value in values)
    return [part.strip() for each in parts for part in each if part.strip()]
