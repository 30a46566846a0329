"""The library's figures and collections, by name.

The figures of the first release lie at the top of `figures/`. All later names, in its folders,
give way to a user's file of the same name, which may well be older than they are.
"""

from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path

from rsprint.settings.bundled import own_files
from rsprint.settings.findings import Findings, quoted
from rsprint.settings.sources import FIGURES
from rsprint.settings.values import Typed, key_form
from rsprint.tangram import sizes

_FIRST_COLLECTIONS = ("all", "booklet")


@lru_cache(maxsize=1)
def library() -> Mapping[str, Path]:
    paths = (*FIGURES.glob("*.yaml"), *FIGURES.glob("*/*.yaml"))
    return {path.stem: path for path in sorted(paths, key=lambda path: path.stem)}


def collection(name: str) -> list[Path]:
    """Empty if there is none of that name."""
    if name == "all":
        return [path for path in library().values() if _tiles_in(path) in sizes.GRADED]
    if name == "alphabet":
        return [path for id_, path in library().items() if id_.startswith(("letter-", "number-"))]
    if name in (path.stem for path in FIGURES.glob("*.txt")):
        lines = (FIGURES / f"{name}.txt").read_text("utf-8").splitlines()
        return [library()[line] for line in lines if not line.startswith("#")]
    return []


def collection_for(tiles: int | None) -> str:
    """The one that holds figures of so many tiles."""
    return "all" if tiles in (None, *sizes.GRADED) else "starter" if tiles in sizes.SMALL else "big"


def named_by(reference: Typed, findings: Findings) -> list[Path]:
    """A collection, or a figure from one of the folders. Empty for anything else."""
    name = key_form(reference).replace("_", "-")
    path = library().get(name)
    paths = [path] if path and path.parent != FIGURES else collection(name)
    is_users = reference.where.origin != "default" and name not in _FIRST_COLLECTIONS
    own = own_files(reference, findings) if paths and is_users else []
    if own and figure_files(own[0], findings):
        message = f"this is your {own[0]}; rename that to get the built-in one"
        findings.note(reference.where, f"{quoted(reference)}: {message}")
        return []
    return paths


def figure_files(path: Path, findings: Findings) -> list[Path]:
    """Those in a folder, or else the path itself."""
    if not findings.files.exists(path) or (names := findings.files.names_in(path)) is None:
        return [path]
    visible = (path / name for name in names if not name.startswith("."))
    return sorted(file for file in visible if file.suffix.lower() in (".yaml", ".yml"))


def _tiles_in(path: Path) -> int | None:
    """Counts the drawing's marks, which is far quicker than reading the file."""
    rows = (line for line in path.read_text("utf-8").splitlines() if not line.strip(" .^v"))
    return sizes.tiles_for(sum(row.count("^") + row.count("v") for row in rows))
