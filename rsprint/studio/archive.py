"""A whole project as a zip: the folder that the command line builds from."""

import os
import re
import stat
import zlib
from io import BytesIO
from pathlib import Path, PurePosixPath
from typing import Any
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from rsprint import limits
from rsprint.errors import InputError, Where, refusal
from rsprint.inputs.findings import Findings, quoted
from rsprint.inputs.sources import Uploads
from rsprint.inputs.yaml.reader import read_tree
from rsprint.messages import Message
from rsprint.settings.binding.field_types import keys_taken_by
from rsprint.settings.model import Settings
from rsprint.studio import form
from rsprint.studio.building import zipped
from rsprint.studio.draft import Draft
from rsprint.studio.requests import Call, Reply, download

_DAMAGE = (BadZipFile, EOFError, RuntimeError, ValueError, OSError, zlib.error)
_LEADS_OUTSIDE = re.compile(r"^/|:|(^|/)\.\.(/|$)|[\x00-\x1f]")
_LONGEST_NAME = 250  # bytes


def packed(call: Call) -> Reply:
    with call.draft.lock:
        files = {name: call.draft.file(name) for name in _names_in(call.draft)}
        files[call.draft.name] = call.draft.text().encode()
    return download("", zipped({name: data for name, data in files.items() if data is not None}))


def unpack(call: Call) -> dict[str, Any]:
    """It takes the place of the whole project, in one step that can be undone."""
    draft = call.draft
    files = _files_in(call.body, draft.name)
    findings = Findings(Uploads(files))
    read_tree(Path(draft.name), keys_taken_by(Settings), Where(), findings)
    findings.stop_if_faulty()
    with draft.lock:
        draft.save()
        _check_no_clash([*files, *_names_in(draft)])
        draft.change({}, dict.fromkeys(_names_in(draft)) | files)
    return form.state(draft)


def _names_in(draft: Draft) -> list[str]:
    stored = (Path(top, name) for top, _, names in os.walk(draft.root) for name in names)
    return sorted(path.relative_to(draft.root).as_posix() for path in stored)


def _files_in(data: bytes, settings: str) -> dict[str, bytes]:
    """By their names from the folder with the settings. Sizes are checked before any is read."""
    try:
        with ZipFile(BytesIO(data)) as archive:
            entries = _entries(archive.infolist(), settings)
            return {name: _read(archive, entry) for name, entry in entries.items()}
    except _DAMAGE:
        message = Message("this is no zip, or it is damaged: copy or download it again")
        raise refusal(Where(), message) from None


def _read(archive: ZipFile, entry: ZipInfo) -> bytes:
    if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):  # others unpack without a bound
        raise BadZipFile
    with archive.open(entry) as file:
        return file.read(entry.file_size + 1)


def _entries(listed: list[ZipInfo], settings: str) -> dict[str, ZipInfo]:
    sizes = [entry.file_size for entry in listed]
    if (
        len(sizes) > limits.PROJECT_FILES
        or max(sizes, default=0) > limits.UPLOAD_BYTES
        or sum(sizes) > limits.UPLOADS_BYTES
    ):
        message = Message(
            "this zip is past the limit of {files:,} files, {each} MB each and {all} MB in all",
            files=limits.PROJECT_FILES,
            each=limits.UPLOAD_BYTES // 10**6,
            all=limits.UPLOADS_BYTES // 10**6,
        )
        raise refusal(Where(), message)
    entries: dict[PurePosixPath, ZipInfo] = {}
    for entry in listed:
        name = entry.orig_filename.replace("\\", "/")
        if _LEADS_OUTSIDE.search(name) or stat.S_ISLNK(entry.external_attr >> 16):
            message = Message("{name} in this zip leads outside its folder", name=quoted(name))
            raise refusal(Where(), message)
        path = PurePosixPath(name)
        is_litter = any(part.startswith((".", "__MACOSX")) for part in path.parts)
        if not name.endswith("/") and path.parts and not is_litter:
            if path in entries or len(name.encode()) > _LONGEST_NAME:
                raise _unusable(name)
            entries[path] = entry
    # Someone who zips the folder itself gets its name before every file's.
    tops = [path.parent for path in entries if path.name == settings]
    top = min(tops, key=lambda folder: len(folder.parts), default=None)
    if top is None or not all(path.is_relative_to(top) for path in entries):
        message = Message("this zip is no project: choose one that “Download the project” gave")
        raise refusal(Where(), message)
    return {str(path.relative_to(top)): entry for path, entry in entries.items()}


def _check_no_clash(names: list[str]) -> None:
    folders = {str(folder) for name in names for folder in PurePosixPath(name).parents}
    for name in folders.intersection(names):
        raise _unusable(name)


def _unusable(name: str) -> InputError:
    message = Message(
        "{name} in this zip is too long a name, or clashes with another", name=quoted(name)
    )
    return refusal(Where(), message)
