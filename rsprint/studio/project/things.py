"""Finds and names the project's own files: figures, pads, lists, pictures and fonts."""

import os
import re
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from rsprint import limits
from rsprint.inputs.bundled import bundled_languages, bundled_templates
from rsprint.inputs.sources import Uploads
from rsprint.kit.output.ledger import digest
from rsprint.kit.puzzles import library
from rsprint.kit.tournament.workbook import is_our_workbook
from rsprint.settings.files.lookup import bare_name, yaml_kind
from rsprint.settings.jobs import YAML_SUFFIXES, is_job_file
from rsprint.settings.values import LIST_SUFFIXES, FileKind
from rsprint.studio.project.draft import SHARED, Draft
from rsprint.studio.project.naming import free_file_name, safe_parts

_ENDINGS: dict[FileKind, str] = {
    # HEIC cannot be printed, but such a file is listed, so that it can be deleted.
    "picture": ".png .jpg .jpeg .jfif .webp .gif .bmp .tif .tiff .avif .heic .heif",
    "list": " ".join(f".{suffix}" for suffix in LIST_SUFFIXES),
    "font": ".ttf .otf .ttc",
}
_READ_TO_TELL = dict.fromkeys(YAML_SUFFIXES, limits.FILE_BYTES) | {
    ".xlsx": limits.LIST_PACKED_BYTES
}


def things_in(draft: Draft) -> dict[str, FileKind]:
    """Return the kind of each figure, pad, list, picture and font in the project, by file name."""
    folder, things = draft.folder(), {}
    for name in folder.names_in(Path()) or ():
        path = draft.root / name
        is_hidden = not name.isprintable() or name.startswith(".")
        if is_hidden or name in (SHARED, draft.config_name) or path.is_symlink() or path.is_dir():
            continue
        with suppress(OSError):
            if path.is_file() and path.stat().st_size > limits.UPLOAD_BYTES:
                continue
            most = _READ_TO_TELL.get(path.suffix.lower())
            if kind := kind_of(name, folder.read(Path(name), most) if most else b""):
                things[name] = kind
    return things


def kind_of(name: str, data: bytes) -> FileKind | None:
    """Return a file's kind, such as "picture" or "pad", or None for a job or an unknown file."""
    ending = os.path.splitext(name)[1].lower()
    if ending == ".xlsx" and is_our_workbook(data):
        return "results"
    if ending not in YAML_SUFFIXES:
        return next((kind for kind, own in _ENDINGS.items() if ending in own.split()), None)
    files = Uploads({name: data})
    return None if is_job_file(Path(name), files) else yaml_kind(Path(name), files)


def free_name(
    draft: Draft,
    preferred: str,
    data: bytes | None = None,
    *,
    beside: Iterable[str] = (),
    instead_of: str = "",
) -> str:
    """Return a safe, unused name for a new file. A name whose file has the same data is reused.

    `beside` are further names that are taken, and `instead_of` is one that becomes free.
    """
    stem, ending = safe_parts(preferred)
    if data is not None:
        for name in things_in(draft):
            is_like = re.fullmatch(rf"{re.escape(stem)}(-\d+)?{re.escape(ending)}", name)
            if is_like and draft.file(name) == data:
                return name
    names = {*(draft.folder().names_in(Path()) or ()), SHARED, draft.config_name, *beside}
    taken = names - {instead_of}

    def hides_nothing_built_in(own: str) -> bool:
        name = bare_name(own)
        return ending not in YAML_SUFFIXES or not _is_built_in(name)

    return free_file_name(taken, stem, ending, is_allowed=hides_nothing_built_in)


def _is_built_in(name: str) -> bool:
    files = (library.all_figures(), bundled_templates(), bundled_languages())
    return any(name in each for each in files) or bool(library.collection(name))


def named_after(title: str, otherwise: str) -> str:
    """Return a YAML file name made from a title, or from `otherwise` if the title has no words."""
    return ("-".join(re.findall(r"\w+", title.lower())) or otherwise) + ".yaml"


def version_of(draft: Draft, name: str) -> str:
    """Return a key that changes whenever the file changes."""
    return f"{digest(draft.file(name) or b'')}/{name}"


def current_name(draft: Draft, version: str) -> str | None:
    """Return the name of the file that has this version key, or None if it changed or is gone."""
    name = version.partition("/")[2]
    return name if name in things_in(draft) and version_of(draft, name) == version else None
