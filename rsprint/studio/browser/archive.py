"""Downloads and uploads a whole project as a zip file."""

import re
import stat
import unicodedata
import zlib
from collections.abc import Iterable
from contextlib import suppress
from io import BytesIO
from pathlib import Path, PurePosixPath
from typing import Any
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from rsprint import limits
from rsprint.errors import InputError, Where, input_error
from rsprint.inputs.findings import Findings, quoted
from rsprint.inputs.sources import Uploads
from rsprint.messages import Message
from rsprint.settings.jobs import YAML_SUFFIXES, job_files_in
from rsprint.settings.load import bind_settings, read_shared_file
from rsprint.settings.values import NEW_SETTINGS
from rsprint.studio.calls.requests import Call, Reply, download
from rsprint.studio.editors import form, things
from rsprint.studio.editors.previews import zipped
from rsprint.studio.project.draft import SHARED
from rsprint.studio.project.jobs import KEYS

_DAMAGE = (BadZipFile, EOFError, RuntimeError, ValueError, OSError, zlib.error)
_LEADS_OUTSIDE = re.compile(r"^/|:|(^|/)\.\.(/|$)|[\x00-\x1f]")
_SPARE_BYTES = 1_000_000  # for the settings, and for the zip's own records
_UTF8_FLAG = 0x800
_LONGEST_NAME = 250  # bytes


def packed(call: Call) -> Reply:
    with call.draft.lock:
        files = {name: call.draft.file(name) for name in call.draft.names()}
        files.setdefault(SHARED, NEW_SETTINGS.encode())
    return download("", zipped({name: data for name, data in files.items() if data is not None}))


def unpack(call: Call) -> dict[str, Any]:
    """Replace the whole project with the uploaded zip's files, as one step that can be undone."""
    draft = call.draft
    files = _files_in(call.body)
    _check_settings(files)
    with draft.lock:
        draft.save()
        _check_no_clash([*files, *draft.names()])
        draft.change(dict.fromkeys(draft.names()) | files, "", view_before=call.view)
    return form.state(call, "")


def upload(call: Call) -> dict[str, Any]:
    """Add an uploaded file to the project, unless that would exceed the project's size limit."""
    files = [call.draft.file(name) or b"" for name in call.draft.names()]
    if sum(map(len, (*files, call.body))) > limits.UPLOADS_BYTES - _SPARE_BYTES:
        message = Message(
            "the project's files would be past the limit of {most} MB: delete some",
            most=limits.UPLOADS_BYTES // 10**6,
        )
        raise input_error(Where(), message)
    return things.upload(call)


def _check_settings(files: dict[str, bytes]) -> None:
    """Raise InputError if a zip's files hold no project, or its settings cannot be parsed.

    Invalid values are allowed, since they can be corrected in the studio.
    """
    findings = Findings(Uploads(files))
    if SHARED not in files and not job_files_in(Path(), findings.files):
        raise _no_project()
    bind_settings(read_shared_file(Path(), findings), findings)
    if faults := [each for each in findings.problems if each.where.setting not in KEYS]:
        raise InputError(faults)


def _files_in(data: bytes) -> dict[str, bytes]:
    """Return a zip's files by their paths relative to the folder that holds the settings.

    Files in `out` are left out, except those that the settings name and workbooks, which may have
    points typed in.
    The sizes are checked before the files are read.
    """
    try:
        with ZipFile(BytesIO(data)) as archive:
            entries = _entries(archive.infolist())
            own = {name: each for name, each in entries.items() if not name.startswith("out/")}
            _check_sizes(own.values())
            texts = [_read(archive, each) for name, each in own.items() if _is_yaml(name)]
            settings = re.sub(rb"\\+", b"/", b"\n".join(texts))
            named = {
                name: each
                for name, each in entries.items()
                if name in own or name.endswith((".xlsx", ".ods")) or name.encode() in settings
            }
            _check_sizes(named.values())
            return {name: _read(archive, entry) for name, entry in named.items()}
    except _DAMAGE:
        message = Message("this file is not a zip, or is damaged: copy or download it again")
        raise input_error(Where(), message) from None


def _read(archive: ZipFile, entry: ZipInfo) -> bytes:
    if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):  # others unpack without a bound
        raise BadZipFile
    with archive.open(entry) as file:
        return file.read(entry.file_size + 1)


def _is_yaml(name: str) -> bool:
    return name.endswith(YAML_SUFFIXES)


def _name_of(entry: ZipInfo) -> str:
    """Return an entry's path. A Mac writes it in decomposed UTF-8, and sets no flag to say so."""
    name = entry.orig_filename
    if not entry.flag_bits & _UTF8_FLAG:
        with suppress(UnicodeDecodeError):
            name = unicodedata.normalize("NFC", name.encode("cp437").decode())
    return name.replace("\\", "/")


def _check_sizes(entries: Iterable[ZipInfo]) -> None:
    sizes = [entry.file_size for entry in entries]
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
        raise input_error(Where(), message)


def _entries(listed: list[ZipInfo]) -> dict[str, ZipInfo]:
    entries: dict[PurePosixPath, ZipInfo] = {}
    for entry in listed:
        name = _name_of(entry)
        if _LEADS_OUTSIDE.search(name) or stat.S_ISLNK(entry.external_attr >> 16):
            message = Message("{name} in this zip leads outside its folder", name=quoted(name))
            raise input_error(Where(), message)
        path = PurePosixPath(name)
        is_litter = any(part.startswith((".", "__MACOSX")) for part in path.parts)
        if not name.endswith("/") and path.parts and not is_litter:
            if path in entries or len(name.encode()) > _LONGEST_NAME:
                raise _unusable(name)
            entries[path] = entry
    # Someone who zips the folder itself gets its name before every file's.
    tops = [path.parent for path in entries if path.suffix in YAML_SUFFIXES]
    top = min(tops, key=lambda folder: len(folder.parts), default=None)
    if top is None or not all(path.is_relative_to(top) for path in entries):
        raise _no_project()
    return {str(path.relative_to(top)): entry for path, entry in entries.items()}


def _check_no_clash(names: list[str]) -> None:
    folders = {str(folder) for name in names for folder in PurePosixPath(name).parents}
    for name in folders.intersection(names):
        raise _unusable(name)


def _no_project() -> InputError:
    message = Message("this zip holds no project: choose one from “Download the project”")
    return input_error(Where(), message)


def _unusable(name: str) -> InputError:
    message = Message(
        "{name} in this zip is too long a name, or clashes with another", name=quoted(name)
    )
    return input_error(Where(), message)
