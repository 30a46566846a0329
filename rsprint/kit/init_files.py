"""What `init` and `--save` write, for the user to edit. None of them is ever overwritten."""

import json
import os
from collections.abc import Iterable, Mapping
from pathlib import Path

from rsprint.errors import OutputError, Where, refusal
from rsprint.inputs.bundled import SAMPLE_SETTINGS, bundled_languages, bundled_templates
from rsprint.inputs.findings import quoted, suggestion
from rsprint.kit.output.ledger import digest, holds
from rsprint.kit.output.swap import explained, swapping
from rsprint.messages import Message
from rsprint.settings.files.figure import figure_text
from rsprint.settings.load import DEFAULT_FILE
from rsprint.settings.schema import settings_schema
from rsprint.tangram.figure import Figure

SCHEMA_FILE = Path("rsprint.schema.json")


def schema_text() -> str:
    return json.dumps(settings_schema(), indent=1) + "\n"


def write_settings() -> list[Path]:
    files = {DEFAULT_FILE: SAMPLE_SETTINGS.read_bytes()}
    if not os.path.lexists(SCHEMA_FILE):
        files[SCHEMA_FILE] = schema_text().encode()
    return _write_new(files, Path())


def copy_template(name: str) -> Path:
    return _copy(name, bundled_templates(), "--template")


def copy_words(name: str) -> Path:
    return _copy(name, bundled_languages(), "--words")


def save_figures(figures: Iterable[Figure], folder: Path) -> list[Path]:
    files = {folder / f"{figure.id}.yaml": figure_text(figure).encode() for figure in figures}
    with explained(folder):
        new = {path: data for path, data in files.items() if not holds(path, digest(data))}
    _write_new(new, folder)
    return list(files)


def _copy(name: str, bundled: Mapping[str, Path], option: str) -> Path:
    if name.lower() not in bundled:
        message = Message(
            "there is no {name}: {advice}", name=quoted(name), advice=suggestion(name, bundled)
        )
        raise refusal(Where(option), message)
    path = Path(f"{name.lower()}.yaml")
    return _write_new({path: bundled[name.lower()].read_bytes()}, Path())[0]


def _write_new(files: Mapping[Path, bytes], folder: Path) -> list[Path]:
    with swapping(folder) as swap:
        swap.wait_for_other_runs()
        for path, data in files.items():
            if os.path.lexists(path):
                message = Message(
                    "{path} is already there and stays as it is: rename it for a new one", path=path
                )
                raise OutputError(message)
            swap.put(swap.stage(path, data), path)
    return list(files)
