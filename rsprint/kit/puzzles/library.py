"""Looks up the bundled figures and collections by name."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from pathlib import Path

from rsprint.errors import Where
from rsprint.inputs.bundled import FIGURES, bundled_languages
from rsprint.inputs.findings import Findings
from rsprint.inputs.typed import key_form
from rsprint.settings.files.figure import read_figure
from rsprint.settings.files.language import Words, bundled_words
from rsprint.settings.files.lookup import bare_name
from rsprint.settings.jobs import is_job_file, yaml_files_in
from rsprint.tangram import sizes
from rsprint.tangram.figure import Figure


@lru_cache(maxsize=1)
def all_figures() -> Mapping[str, Path]:
    paths = (*FIGURES.glob("*.yaml"), *FIGURES.glob("*/*.yaml"))
    return {path.stem: path for path in sorted(paths, key=lambda path: path.stem)}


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


def _in_english(path: Path) -> Figure:
    figure = read_figure(path, Where(), bundled_words("en"), Findings())
    assert figure  # a bundled one
    return figure


@lru_cache(maxsize=1)
def _own_names() -> dict[str, str]:
    """Return the English names of the library's figures, by id."""
    return {id_: _in_english(path).name for id_, path in all_figures().items()}


def collection(name: str) -> list[Path]:
    """Return the figure files of a named collection, or an empty list if there is no such one."""
    if name == "all":
        usual = (path for path in all_figures().values() if path.parent.name != "expert")
        tiles = {path: sizes.tiles_for(len(_in_english(path).shape)) for path in usual}
        return [path for path, count in tiles.items() if count in sizes.GRADED]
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


def figure_files(path: Path, findings: Findings) -> list[Path]:
    """Return the figure files in a folder, or just the path itself if it is not a folder."""
    files = findings.files
    if not files.exists(path) or files.names_in(path) is None:
        return [path]
    return [each for each in yaml_files_in(path, files) if not is_job_file(each, files)]
