"""Recognises job files, and says which keys a job takes from the rsprint.yaml beside it."""

import re
from pathlib import Path

from rsprint import limits
from rsprint.errors import InputError, Where
from rsprint.inputs.files import decode
from rsprint.inputs.findings import Findings
from rsprint.inputs.sources import Source
from rsprint.inputs.typed import key_form
from rsprint.inputs.yaml.reader import read_tree
from rsprint.inputs.yaml.tree import Node, Scalar, child_of, without_keys
from rsprint.settings.binding.field_types import fields_of, keys_taken_by
from rsprint.settings.describe import SETTING_KEYS, is_among
from rsprint.settings.model import Settings

SHARED_FILE = Path("rsprint.yaml")
YAML_SUFFIXES = (".yaml", ".yml")

_SHARED = (
    "language",
    "paper",
    "margin",
    "dpi",
    "back_order",
    "theme",
    "palette",
    "type_size",
    "font",
    "bold_font",
    "fallback_fonts",
    "book.duplex",
    "tiles.side",
    "tiles.layout",
    "tiles.corner_radius",
    "tiles.backs",
    "tiles.back_offset",
)
SHARED_KEYS = [key for key in SETTING_KEYS if is_among(key, _SHARED)]
# These choices of `tiles.backs` describe a job's tiles. The others describe the printer.
JOBS_OWN_BACKS = ("fold", "separate", "none")

_MAKE_LINE = re.compile(r"(?mi)^[^\w\s#]*make\W?:")
_MISTYPED_MAKE = re.compile(r"(?m)^(amke|mkae|maek|meak|mak|mke|mae|makke|makee|maake):")


def is_shared(key: str, value: object) -> bool:
    """Return whether jobs take this key from rsprint.yaml when it has this value."""
    if key == "tiles.backs" and isinstance(value, str):
        return key_form(value) not in JOBS_OWN_BACKS
    return key in SHARED_KEYS


def shared_part(tree: Node) -> Node:
    """Return a settings tree with only the keys that jobs inherit from rsprint.yaml.

    Unknown keys stay, so that a mistyped shared key is reported and not passed over.
    """
    backs = child_of(tree, "tiles.backs")
    backs_text = backs.text if isinstance(backs, Scalar) else None
    own_keys = [key for key in SETTING_KEYS if key != "format" and not is_shared(key, backs_text)]
    shared_sections = {key.partition(".")[0] for key in (*SHARED_KEYS, "format")}
    return without_keys(tree, {*own_keys, *(fields_of(Settings).keys() - shared_sections)})


def is_job_file(path: Path, files: Source) -> bool:
    """Return whether this is a YAML file with the key `make`, even one that does not parse."""
    if path.suffix.lower() not in YAML_SUFFIXES or path.name == SHARED_FILE.name:
        return False
    text = text_in(path, files)
    if _MISTYPED_MAKE.search(text):
        return True  # so that the mistake is reported, and the job is not passed over
    if "make" not in text.lower():  # a folder may hold hundreds of figure files
        return False
    tree = read_tree(path, keys_taken_by(Settings), Where(), Findings(files))
    return bool(_MAKE_LINE.search(text)) if tree is None else child_of(tree, "make") is not None


def text_in(path: Path, files: Source) -> str:
    """Return a file's text up to the size limit, or "" if the file cannot be opened."""
    try:
        data = files.read(path, limits.FILE_BYTES)
        return decode(data, Where()).text
    except InputError:  # reading the file properly says what is wrong with it
        return data.decode(errors="replace")
    except OSError:
        return ""


def yaml_files_in(folder: Path, files: Source) -> list[Path]:
    """Return the folder's YAML files that are not hidden, in the order of their names."""
    paths = (folder / name for name in files.names_in(folder) or () if not name.startswith("."))
    yaml_paths = (path for path in paths if path.suffix.lower() in YAML_SUFFIXES)
    return [path for path in yaml_paths if files.names_in(path) is None]


def job_files_in(folder: Path, files: Source) -> list[Path]:
    """Return the folder's job files, in the order of their names."""
    return [path for path in yaml_files_in(folder, files) if is_job_file(path, files)]
