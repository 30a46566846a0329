"""What someone made or brought: the project's figures, pads, lists and pictures, used or not."""

import os
import re
from collections.abc import Iterable
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any

from msgspec import Struct

from rsprint import limits
from rsprint.inputs.bundled import bundled_templates
from rsprint.inputs.letters import plain_text
from rsprint.inputs.yaml.writer import Plain, inline, plain
from rsprint.kit.output.ledger import digest
from rsprint.kit.puzzles import library
from rsprint.kit.tournament.workbook import is_our_workbook
from rsprint.settings.describe import describe
from rsprint.settings.files.lookup import LATER_TEMPLATES, bare_name
from rsprint.settings.rewrite import tree_in, value_at
from rsprint.settings.values import LIST_SUFFIXES
from rsprint.studio import form
from rsprint.studio.draft import Draft
from rsprint.studio.failures import found
from rsprint.studio.requests import Call, Reply, download

_ENDINGS = {
    "picture": ".png .jpg .jpeg .webp .gif .bmp .tif .tiff .avif",
    "list": " ".join(f".{suffix}" for suffix in LIST_SUFFIXES),
    "font": ".ttf .otf .ttc",
}
_KEY_OF = {"figure": b"shape", "pad": b"columns"}  # which tells one YAML file from another
_YAML = (".yaml", ".yml")
_READ_TO_TELL = dict.fromkeys(_YAML, limits.FILE_BYTES) | {".xlsx": limits.LIST_PACKED_BYTES}
_LONGEST_STEM = 60
OF_THE_LIST = ("scores.column", "scores.sheet", "scores.absent")  # they mean nothing for another


class _Naming(Struct):
    name: str


def things_in(draft: Draft) -> dict[str, str]:
    """Each one's kind, by its file's name."""
    folder, things = draft.folder(), {}
    for name in folder.names_in(Path()) or ():
        path = draft.root / name
        is_plain = name.isprintable() and not name.startswith(".") and name != draft.name
        if not is_plain or path.is_symlink() or path.is_dir():
            continue
        with suppress(OSError):
            if path.is_file() and path.stat().st_size > limits.UPLOAD_BYTES:
                continue
            most = _READ_TO_TELL.get(path.suffix.lower())
            text = folder.read(Path(name), most) if most else b""
            if kind := _kind_of(name, text):
                things[name] = kind
    return things


def _kind_of(name: str, data: bytes) -> str | None:
    ending = os.path.splitext(name)[1].lower()
    if ending == ".xlsx" and is_our_workbook(data):
        return "results"
    if ending in _YAML:
        kinds = (kind for kind, key in _KEY_OF.items() if re.search(rb"(?mi)^\W*%b *:" % key, data))
    else:
        kinds = (kind for kind, endings in _ENDINGS.items() if ending in endings.split())
    return next(kinds, None)


def free_name(
    draft: Draft, wished: str, data: bytes | None = None, beside: Iterable[str] = ()
) -> str:
    """A safe name that hides nothing else. A file that has just these bytes keeps its own."""
    stem, ending = os.path.splitext(plain_text(wished).replace("\\", "/").rpartition("/")[2])
    stem = re.sub(r"\W+", "-", stem).strip("-")[:_LONGEST_STEM] or "file"
    ending = "." + (re.sub(r"\W", "", ending)[:8].lower() or "bin")
    # Windows and macOS take names that differ in case alone for one.
    names = [*(draft.folder().names_in(Path()) or ()), draft.name, *beside]
    taken = set(map(str.casefold, names))

    def is_free(own: str) -> bool:
        bare, name = bare_name(own), own + ending
        if ending in _YAML and (_is_built_in(bare) or library.collection(bare)):
            return False
        is_same = data is not None and name in things_in(draft) and draft.file(name) == data
        return is_same or name.casefold() not in taken

    stems = (f"{stem}-{number}" if number > 1 else stem for number in count(1))
    return next(filter(is_free, stems)) + ending


def _is_built_in(name: str) -> bool:
    return name in library.all_figures() or name in bundled_templates()


def named_after(title: str, otherwise: str) -> str:
    """The name to wish for, for a YAML file."""
    return ("-".join(re.findall(r"\w+", title.lower())) or otherwise) + ".yaml"


def version_of(draft: Draft, name: str) -> str:
    """Stands for a thing as it is now, and for nothing once it has changed."""
    return f"{digest(draft.file(name) or b'')}/{name}"


def still_there(draft: Draft, version: str) -> str | None:
    """The name of the thing that is still in this version."""
    name = version.partition("/")[2]
    return name if name in things_in(draft) and version_of(draft, name) == version else None


def upload(call: Call) -> dict[str, Any]:
    with call.draft.lock:
        name = free_name(call.draft, call.value("name"), call.body)
        call.draft.change({}, {name: call.body})
    return form.state(call.draft) | {"name": name}


def listed(call: Call) -> dict[str, Any]:
    given = call.draft.given()
    return {
        "things": [
            {"name": name, "kind": kind, "used": list(_redirected(call.draft, given, name, None))}
            for name, kind in things_in(call.draft).items()
        ]
    }


def contents(call: Call, name: str) -> bytes:
    found(things_in(call.draft), name)
    return call.draft.file(name) or b""


def fetch(call: Call) -> Reply:
    return download(call.value("name"), contents(call, call.value("name")))


def copy(call: Call) -> dict[str, Any]:
    name = call.value("name")
    with call.draft.lock:
        call.draft.change({}, {free_name(call.draft, name): contents(call, name)})
    return form.state(call.draft)


def rename(call: Call) -> dict[str, Any]:
    """It keeps its ending, and the settings that use it follow."""
    old, draft = call.value("name"), call.draft
    ending = os.path.splitext(old)[1]
    wished = call.json(_Naming).name.removesuffix(ending) + ending
    with draft.lock:
        data = contents(call, old)
        if wished != old:
            new = free_name(draft, wished)
            files = {old: None, new: data, **_pads_with_logo(draft, old, new)}
            draft.change(_redirected(draft, _given(draft), old, new), files)
    return form.state(draft)


def delete(call: Call) -> dict[str, Any]:
    name = call.value("name")
    with call.draft.lock:
        found(things_in(call.draft), name)
        values = _redirected(call.draft, _given(call.draft), name, None)
        if "scores.entrants" in values:
            values |= dict.fromkeys(OF_THE_LIST)
        call.draft.change(values, {name: None, **_pads_with_logo(call.draft, name, None)})
    return form.state(call.draft)


def _given(draft: Draft) -> Plain:
    """Refuses while the settings cannot be read, since they could not follow then."""
    return plain(tree_in(draft.text(), draft.name))


def _pads_with_logo(draft: Draft, old: str, new: str | None) -> dict[str, bytes]:
    """The pads that show a picture, as they would show another, or none."""
    line = re.compile(rb"""(?m)^(logo: *)(["']?)(?:\./)?%b\2(?=\s|$)""" % re.escape(old.encode()))
    replacement = b"" if new is None else rb"\g<1>" + inline(new).encode().replace(b"\\", b"\\\\")
    pads = {
        name: draft.file(name) or b"" for name, kind in things_in(draft).items() if kind == "pad"
    }
    return {name: line.sub(replacement, data) for name, data in pads.items() if line.search(data)}


def _redirected(
    draft: Draft, given: Plain | None, old: str, new: str | None
) -> dict[str, Plain | None]:
    """The settings that name a file, as they would name another, or none."""
    stem, ending = os.path.splitext(old)
    is_bare_too = ending == ".yaml" and (stem in LATER_TEMPLATES or not _is_built_in(stem))
    paths = [path.casefold() for path in (old, f"./{old}", str(draft.root / old))]
    changed = {}
    for key in form.FILE_KEYS:
        value = value_at(given, key)
        # Beside a player's picture stands a name, which may well be a figure's too.
        meant = [*paths, stem.casefold()] if is_bare_too and key != "players" else paths
        if isinstance(value, str) and describe(key).is_list:
            value = [entry.strip() for entry in value.split(",")]
        if value and (own := _replaced(value, meant, new)) != value:
            changed[key] = own
    return changed


def _replaced(value: Plain, meant: list[str], new: str | None) -> Plain | None:
    if isinstance(value, str):
        return new if value.casefold() in meant else value
    if isinstance(value, list):
        entries = (_replaced(each, meant, new) for each in value)
        return [each for each in entries if each is not None] or None
    fields = {key: _replaced(each, meant, new) for key, each in value.items()}
    if "file" in fields and fields["file"] is None:  # a list's column goes with it
        return None
    return {key: each for key, each in fields.items() if each is not None}
