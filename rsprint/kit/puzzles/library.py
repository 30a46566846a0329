"""The library's figures and collections, by name.

The figures of the first release lie at the top of `figures/`. All later names, in its folders,
give way to a user's file of the same name, which may well be older than they are.
"""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from pathlib import Path

from rsprint.errors import Where
from rsprint.inputs.bundled import FIGURES, bundled_languages
from rsprint.inputs.findings import Findings
from rsprint.inputs.typed import Typed, key_form
from rsprint.settings.files.figure import read_figure
from rsprint.settings.files.language import Words, bundled_words
from rsprint.settings.files.lookup import bare_name, note_own_file, own_files
from rsprint.settings.jobs import is_job_file, yaml_files_in
from rsprint.tangram import sizes

_FIRST_COLLECTIONS = ("all", "booklet")


@lru_cache(maxsize=1)
def all_figures() -> Mapping[str, Path]:
    paths = (*FIGURES.glob("*.yaml"), *FIGURES.glob("*/*.yaml"))
    return {path.stem: path for path in sorted(paths, key=lambda path: path.stem)}


@lru_cache(maxsize=1)
def oldest_figures() -> Mapping[str, Path]:
    """The figures of the first release."""
    return {id_: path for id_, path in all_figures().items() if path.parent == FIGURES}


def printed_names(words: Words) -> Iterator[dict[str, str]]:
    """Yield the library's figure names by id: in this language, then in each bundled one."""
    for language in (words, *map(bundled_words, bundled_languages())):
        yield {id_: language.figures.get(key_form(id_)) or own for id_, own in _own_names().items()}


def printed_as(name: str, words: Words) -> list[str]:
    """Return the ids of the library's figures with this name, in this language or else in any."""
    wanted = bare_name(name).casefold()  # which takes ß for ss
    for names in printed_names(words):
        if ids := [id_ for id_, each in names.items() if bare_name(each).casefold() == wanted]:
            return ids
    return []


@lru_cache(maxsize=1)
def _own_names() -> dict[str, str]:
    """Return the English names of the library's figures, by id."""
    english, findings = bundled_words("en"), Findings()
    figures = (read_figure(path, Where(), english, findings) for path in all_figures().values())
    return {figure.id: figure.name for figure in figures if figure}


def collection(name: str) -> list[Path]:
    """Return the figure files of a named collection, or an empty list if there is no such one."""
    if name == "all":
        usual = (path for path in all_figures().values() if path.parent.name != "expert")
        return [path for path in usual if _tiles_in(path) in sizes.GRADED]
    if name == "alphabet":
        return [
            path for id_, path in all_figures().items() if id_.startswith(("letter-", "number-"))
        ]
    if name in _listed_collections():
        lines = (FIGURES / f"{name}.txt").read_text("utf-8").splitlines()
        return [all_figures()[line] for line in lines if not line.startswith("#")]
    return []


@lru_cache(maxsize=1)
def _listed_collections() -> list[str]:
    return [path.stem for path in FIGURES.glob("*.txt")]


def collection_for(tiles: int | None) -> str:
    """Return the name of the collection that has figures with this number of tiles."""
    return "all" if tiles in (None, *sizes.GRADED) else "starter" if tiles in sizes.SMALL else "big"


def named_by(reference: Typed, findings: Findings) -> list[Path]:
    """A collection, or a figure from one of the folders. Empty for anything else."""
    name = bare_name(reference)
    path = all_figures().get(name)
    paths = [path] if path and path.parent != FIGURES else collection(name)
    is_users = reference.where.origin != "default" and name not in _FIRST_COLLECTIONS
    own = own_files(reference, findings) if paths and is_users else []
    if own and figure_files(own[0], findings):
        note_own_file(reference, own[0], findings)
        return []
    return paths


def figure_files(path: Path, findings: Findings) -> list[Path]:
    """Return the figure files in a folder, or just the path itself if it is not a folder."""
    files = findings.files
    if not files.exists(path) or files.names_in(path) is None:
        return [path]
    return [each for each in yaml_files_in(path, files) if not is_job_file(each, files)]


def _tiles_in(path: Path) -> int | None:
    """Counts the drawing's marks, which is far quicker than reading the file."""
    rows = (line for line in path.read_text("utf-8").splitlines() if not line.strip(" .^v"))
    return sizes.tiles_for(sum(row.count("^") + row.count("v") for row in rows))
