"""Files that the user goes on to edit. None of them is ever overwritten."""

import json
import os
from collections.abc import Iterable, Mapping
from pathlib import Path

from rsprint.errors import InputError, OutputError, Problem, Where
from rsprint.kit.ledger import digest, holds
from rsprint.kit.swap import explained, swapping
from rsprint.settings.bundled import STARTER, names_in
from rsprint.settings.figure import figure_text
from rsprint.settings.findings import quoted, suggestion
from rsprint.settings.load import DEFAULT_FILE
from rsprint.settings.schema import settings_schema
from rsprint.settings.sources import LANGUAGES, TEMPLATES
from rsprint.tangram.figure import Figure

SCHEMA_FILE = Path("rsprint.schema.json")


def schema_text() -> str:
    return json.dumps(settings_schema(), indent=2) + "\n"


def write_settings() -> list[Path]:
    files = {DEFAULT_FILE: STARTER.read_bytes()}
    if not os.path.lexists(SCHEMA_FILE):
        files[SCHEMA_FILE] = schema_text().encode()
    return _write_new(files, Path())


def copy_template(name: str) -> Path:
    return _copy(name, TEMPLATES, "--template")


def copy_words(name: str) -> Path:
    return _copy(name, LANGUAGES, "--words")


def save_figures(figures: Iterable[Figure], folder: Path) -> list[Path]:
    files = {folder / f"{figure.id}.yaml": figure_text(figure).encode() for figure in figures}
    with explained(folder):
        new = {path: data for path, data in files.items() if not holds(path, digest(data))}
    _write_new(new, folder)
    return list(files)


def _copy(name: str, folder: Path, option: str) -> Path:
    if name.lower() not in names_in(folder):
        message = f"there is no {quoted(name)}: {suggestion(name, names_in(folder))}"
        raise InputError([Problem(Where(option), message)])
    path = Path(f"{name.lower()}.yaml")
    return _write_new({path: (folder / path).read_bytes()}, Path())[0]


def _write_new(files: Mapping[Path, bytes], folder: Path) -> list[Path]:
    with swapping(folder) as swap:
        swap.wait_for_other_runs()
        for path, data in files.items():
            if os.path.lexists(path):
                message = "is already there and stays as it is: rename it for a new one"
                raise OutputError(f"{path} {message}")
            swap.put(swap.stage(path, data), path)
    return list(files)
