"""Assembles the site's files, in folders that are named by a hash of their contents."""

import base64
import gzip
import hashlib
import json
import re
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_STORED, ZipFile

from fontTools import subset
from fontTools.ttLib import TTFont

from rsprint.draw.text.fonts import bundled_typeface
from rsprint.inputs.bundled import bundled_languages
from rsprint.studio.editors.previews import zipped
from tools import ready
from tools.website.bytecode import compile_imported
from tools.website.fetching import PINS, ROOT, Files, files_in, pyodide_files, wheel_files
from tools.website.first_page import first_page, language_styles
from tools.website.installing import installation_files

_PAGE, _SEAM = ROOT / "rsprint/studio/page", ROOT / "rsprint/studio/browser/page"
_STYLES = ("base", "frame", "home", "settings", "preview", "workshop", "welcome")
# For the screen alone. Any other letter there comes from the system's font.
_LETTERS = [*range(0x20, 0x180), *range(0x2010, 0x2027), 0x2039, 0x203A, 0x2212]
_NOT_PAGE_MODULES = ("worker.js", "decoder.js", "language.js")
_FIRST_BUNDLES = ("python", "libraries")
_NOT_IN_A_BROWSER = ("cli", "page", "__pycache__")
_NOTICE = """The site runs Python {python} under Pyodide {version}. Pyodide is under the
Mozilla Public License 2.0, which stands below under micropip, and its source is at
https://github.com/pyodide/pyodide. That also has the notices of what it is built from, such as
Emscripten (MIT). Python's licence stands below under typing-extensions. HarfBuzz, inside
uharfbuzz, has its text under pypdfium2. The Python files of python-bidi (LGPL) lie unchanged in
shaping.zip, where you can replace them. The screen's fonts are a part of Open Sans.
"""


def site_files() -> Files:
    """Return the contents of all the site's files, by their paths."""
    pyodide = pyodide_files()
    bundles, licences = _wheels()
    bundles = _compiled(pyodide, bundles)
    own = bundles.pop("rsprint")
    runtime = _runtime(pyodide, bundles)
    printed = _ready_files()
    runtime_folder, ready_folder = _named("runtime", runtime), _named("ready", printed)
    app = (
        _page_files()
        | installation_files()
        | {"rsprint.bin": _gzipped_zip(own), "licences.txt": licences}
    )
    service_worker = app.pop("offline.js")
    app["contents.js"] = _contents(runtime_folder, runtime, app, bundles)
    # The first page belongs to the version too.
    app_folder = _named("app", app | {"": first_page("", ready_folder).encode() + service_worker})
    folders = {runtime_folder: runtime, ready_folder: printed, app_folder: app}
    files = {f"{name}/{path}": data for name, own in folders.items() for path, data in own.items()}
    hashes = {
        path: f"sha256-{base64.b64encode(hashlib.sha256(data).digest()).decode()}"
        for path, data in files.items()
    }
    return files | {
        "offline.js": _constants("const", VERSION=app_folder, FILES=hashes) + service_worker,
        "index.html": first_page(app_folder, ready_folder).encode(),
    }


def _ready_files() -> Files:
    """Return the committed ready files, and newly rendered ones for the other languages."""
    files = files_in(ready.FOLDER, ready.FOLDER.rglob("*.pdf"))
    for edition in ready.editions(
        code for code in bundled_languages() if code not in ready.COMMITTED
    ):
        files |= {f"{edition.folder.name}/{name}": data for name, data in edition.files().items()}
    return files


def _wheels() -> tuple[dict[str, Files], bytes]:
    """Return the pinned wheels' files grouped by bundle, and the text of all their licences."""
    bundles: dict[str, Files] = {}
    notice = _NOTICE.format(python=PINS.pyodide.python, version=PINS.pyodide.version)
    texts = [b"rsprint\n\n" + (ROOT / "LICENSE").read_bytes(), notice.encode()]
    for wheel in PINS.wheels:
        files, licences = wheel_files(wheel)
        if wheel.bundle:
            bundles.setdefault(wheel.bundle, {}).update(files)
        texts += [
            f"{wheel.name} {wheel.version}: {Path(name).name}\n\n".encode() + _in_utf8(text)
            for name, text in licences.items()
        ]
    rule = f"\n\n{'=' * 79}\n".encode()
    return bundles, "\ufeff".encode() + rule.join(texts)  # the mark tells browsers the encoding


def _in_utf8(text: bytes) -> bytes:
    try:
        return text.decode().encode()
    except UnicodeDecodeError:
        return text.decode("latin-1").encode()


def _compiled(pyodide: Files, bundles: dict[str, Files]) -> dict[str, Files]:
    """Return the bundles with rsprint and the standard library added, as bytecode where imported.

    Packages of the standard library that are not imported go into "python-rest", which is fetched
    only if one of them is needed after all.
    """
    with ZipFile(BytesIO(pyodide["python_stdlib.zip"])) as archive:
        sources = {name: archive.read(name) for name in archive.namelist() if name[-1] != "/"}
    standard, libraries = compile_imported(pyodide, sources, bundles["libraries"] | _library())
    imported = {_package_of(name) for name in standard if name.endswith(".pyc")}
    result = {**bundles, "libraries": {}}
    for name, data in standard.items():
        bundle = "python" if _package_of(name) in imported else "python-rest"
        result.setdefault(bundle, {})[name] = data
    for name, data in libraries.items():
        bundle = "rsprint" if _package_of(name) == "rsprint" else "libraries"
        result.setdefault(bundle, {})[name] = data
    return result


def _package_of(path: str) -> str:
    """Return the name of the top-level package or module that a file belongs to."""
    return re.split(r"[./]", path)[0]


def _runtime(pyodide: Files, bundles: dict[str, Files]) -> Files:
    lock = json.loads(pyodide["pyodide-lock.json"]) | {"packages": {}}
    return {
        # Some hosts do not know .mjs, and not all compress. Any .gz might be unpacked on the way.
        "pyodide.js": pyodide["pyodide.mjs"],
        "pyodide.asm.js": pyodide["pyodide.asm.mjs"],
        "wasm.bin": gzip.compress(pyodide["pyodide.asm.wasm"], mtime=0),
        "lock.json": json.dumps(lock).encode(),
        **{f"{name}.bin": _gzipped_zip(bundles[name]) for name in _FIRST_BUNDLES},
        **{f"{name}.zip": zipped(bundles[name]) for name in bundles if name not in _FIRST_BUNDLES},
    }


def _gzipped_zip(files: Files) -> bytes:
    """Return an uncompressed zip, gzipped as a whole.

    That is smaller than an ordinary zip, and the browser unpacks it faster than Python could.
    """
    return gzip.compress(zipped(files, ZIP_STORED), mtime=0)


def _library() -> Files:
    """Return the rsprint package's files for the browser, without the command line."""
    paths = (
        path for top in ("rsprint", "figures", "templates") for path in (ROOT / top).rglob("*")
    )
    files = files_in(
        ROOT, (path for path in paths if path.suffix in (".py", ".yaml", ".txt", ".mo"))
    )
    return {
        name if name.startswith("rsprint/") else f"rsprint/{name}": data
        for name, data in files.items()
        if set(name.split("/")).isdisjoint(_NOT_IN_A_BROWSER)
    }


def _page_files() -> Files:
    """Return the page's scripts, styles, fonts and picture, with the site's own replacements."""
    files = files_in(_PAGE, _PAGE.iterdir()) | files_in(_SEAM, _SEAM.iterdir())
    del files["index.html"]
    styles = b"".join(files.pop(f"{name}.css") for name in _STYLES) + language_styles().encode()
    fonts = {
        f"fonts/{weight}.ttf": _screen_font(font.file.data)
        for weight, font in bundled_typeface()._asdict().items()
    }
    return files | fonts | {"all.css": styles, "kit.png": (ROOT / "docs/kit.png").read_bytes()}


def _screen_font(data: bytes) -> bytes:
    font = TTFont(BytesIO(data), recalcTimestamp=False)
    cutter = subset.Subsetter(subset.Options(hinting=False))
    cutter.populate(unicodes=_LETTERS)
    cutter.subset(font)
    font.save(file := BytesIO())
    return file.getvalue()


def _contents(folder: str, runtime: Files, app: Files, bundles: dict[str, Files]) -> bytes:
    """Return contents.js, which lists the runtime files to load first and those to load later."""

    def entry(name: str) -> dict[str, object]:
        return {
            "path": name if name in app else f"../{folder}/{name}",
            "size": len((runtime | app)[name]),
        }

    first = ("wasm.bin", "python.bin", "lock.json", "libraries.bin", "rsprint.bin")
    late = {
        _package_of(path): entry(f"{name}.zip")
        for name, files in bundles.items()
        if name not in _FIRST_BUNDLES
        for path in files
    }
    return _constants(
        "export const",
        RUNTIME=f"../{folder}/",
        FIRST={Path(name).stem: entry(name) for name in first},
        LATE=late,
        SCRIPTS=[name for name in app if name.endswith(".js") and name not in _NOT_PAGE_MODULES],
    )


def _constants(declaration: str, **values: object) -> bytes:
    lines = (
        f"{declaration} {name} = {json.dumps(value, indent=1)};\n" for name, value in values.items()
    )
    return "".join(lines).encode()


def _named(kind: str, files: Files) -> str:
    digests = sorted((name, hashlib.sha256(data).hexdigest()) for name, data in files.items())
    return f"{kind}-{hashlib.sha256(repr(digests).encode()).hexdigest()[:10]}"
