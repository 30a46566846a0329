"""Writes the files of `init` and `--save` for the user to edit, and never overwrites one."""

import json
import os
from collections.abc import Iterable, Mapping
from pathlib import Path

from rsprint.errors import OutputError, Where, input_error
from rsprint.inputs.bundled import bundled_languages, bundled_templates
from rsprint.inputs.findings import Findings, known_choices, quoted, suggestion
from rsprint.kit.kinds import KINDS, first_questions
from rsprint.kit.output.ledger import digest, holds
from rsprint.kit.output.swap import explained, swapping
from rsprint.messages import Message
from rsprint.settings.files.figure import figure_text
from rsprint.settings.jobs import SHARED_FILE
from rsprint.settings.sample import SCHEMA_LINE, SCHEMA_NAME, commented_lines, sample_settings
from rsprint.settings.schema import settings_schema
from rsprint.settings.values import SETTINGS_FORMAT
from rsprint.tangram.figure import Figure

SCHEMA_FILE = Path(SCHEMA_NAME)


def schema_text() -> str:
    return json.dumps(settings_schema(), indent=1) + "\n"


def write_settings() -> list[Path]:
    """Write rsprint.yaml, and the schema if it is missing. Return their paths."""
    return _write_with_schema(SHARED_FILE, sample_settings())


def write_job(typed_kind: str) -> list[Path]:
    """Write a new job file with its main settings as comments, and return the written paths.

    The schema is written too, if it is missing.
    """
    findings = Findings()
    kinds = known_choices([typed_kind], KINDS, Message("kind of job"), findings, Where("--job"))
    findings.stop_if_faulty()
    name = f"my-{kinds[0]}"
    lines = [
        SCHEMA_LINE,
        f"## A job for rsprint. Build it with: rsprint make {name}",
        '## To answer a question, remove the "# " before it, and before its section.',
        f"## Any other setting can go here too. Printer and language come from {SHARED_FILE}.",
        f"format: {SETTINGS_FORMAT}",
        f"make: {kinds[0]}",
        *(
            line.replace(" out/", f" out/{name}/")
            for line in commented_lines(first_questions(kinds[0]))
        ),
    ]
    return _write_with_schema(Path(f"{name}.yaml"), "\n".join(lines) + "\n")


def _write_with_schema(path: Path, text: str) -> list[Path]:
    files = {path: text.encode()}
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
        raise input_error(Where(option), message)
    path = Path(f"{name.lower()}.yaml")
    return _write_new({path: bundled[name.lower()].read_bytes()}, Path())[0]


def _write_new(files: Mapping[Path, bytes], folder: Path) -> list[Path]:
    with swapping(folder) as swap:
        swap.wait_for_other_runs()
        for path, data in files.items():
            if os.path.lexists(path):
                message = Message(
                    "{path} is already there and stays as it is: "
                    "to get a new one, rename or delete it first",
                    path=path,
                )
                raise OutputError(message)
            swap.put(swap.stage(path, data), path)
    return list(files)
