"""Downloads the packages in pins.toml with pip and npm, and verifies their hashes."""

import hashlib
import shutil
import subprocess
import sys
import tarfile
import tomllib
from collections.abc import Iterable
from fnmatch import fnmatch
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

import msgspec
from msgspec import Struct

ROOT = Path(__file__).resolve().parent.parent.parent
CACHE = ROOT / "build/site-downloads"

Files = dict[str, bytes]


class Pyodide(Struct):
    version: str
    python: str
    sha256: str


class Wheel(Struct):
    name: str
    version: str
    platform: str
    sha256: str
    bundle: str = ""
    keep: list[str] = []
    empty: list[str] = []


class Pins(Struct):
    pyodide: Pyodide
    wheels: list[Wheel]


PINS = msgspec.convert(
    tomllib.loads(Path(__file__).with_name("pins.toml").read_text("utf-8")), Pins
)


def pyodide_files() -> Files:
    pin = PINS.pyodide
    command = [shutil.which("npm") or "npm", "pack", "--silent", f"pyodide@{pin.version}"]
    with tarfile.open(fileobj=BytesIO(pinned("Pyodide", pin.sha256, command))) as package:
        members = ((Path(each.name).name, package.extractfile(each)) for each in package)
        return {name: file.read() for name, file in members if file}


def wheel_files(wheel: Wheel) -> tuple[Files, Files]:
    """Download a wheel, and return the files that the site needs from it, and its licences."""
    options = "--quiet --disable-pip-version-check --no-deps --only-binary :all:"
    target = f"--python-version {PINS.pyodide.python} --platform {wheel.platform}"
    command = [sys.executable, "-m", "pip", "download", *f"{options} {target}".split()]
    data = pinned(wheel.name, wheel.sha256, [*command, f"{wheel.name}=={wheel.version}"])
    with ZipFile(BytesIO(data)) as archive:
        names = [name for name in archive.namelist() if not name.endswith("/")]

        def matching(*patterns: str) -> Files:
            chosen = (name for name in names if any(fnmatch(name, each) for each in patterns))
            return {name: archive.read(name) for name in chosen}

        kept = matching(*wheel.keep) | dict.fromkeys(wheel.empty, b"")
        return kept, matching("*.dist-info/licenses/*", "*.dist-info/LICENSE*")


def pinned(name: str, sha256: str, command: list[str]) -> bytes:
    """Return a download with the given hash from the cache, running the command if it is absent."""
    cached = CACHE / sha256
    if cached.exists() and _digest(data := cached.read_bytes()) == sha256:
        return data
    print(f"Fetching {name} ...", file=sys.stderr)
    with TemporaryDirectory() as folder:
        try:
            subprocess.run(command, cwd=folder, check=True, capture_output=True, text=True)
        except FileNotFoundError:
            sys.exit(f"Fetching {name} needs {command[0]}: install it, and run this again.")
        except subprocess.CalledProcessError as error:
            sys.exit(f"{error.stderr}\n{name} could not be fetched.")
        data = next(Path(folder).iterdir()).read_bytes()
    if _digest(data) != sha256:
        sys.exit(f"{name} is not what pins.toml names: its SHA-256 is {_digest(data)}")
    CACHE.mkdir(parents=True, exist_ok=True)
    cached.write_bytes(data)
    return data


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def files_in(folder: Path, paths: Iterable[Path]) -> Files:
    """Return the contents of the files among the paths, by their names relative to the folder."""
    files = sorted(path for path in paths if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}
