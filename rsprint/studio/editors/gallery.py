"""Request handlers for the gallery: the library's figures, and those that a job has chosen."""

from functools import lru_cache
from typing import Any

from rsprint.errors import Where
from rsprint.inputs.findings import Findings
from rsprint.inputs.sources import Source, Uploads
from rsprint.inputs.typed import Typed
from rsprint.kit.project import Project
from rsprint.kit.puzzles import library, selection
from rsprint.kit.puzzles.entries import read_first_figures
from rsprint.kit.puzzles.references import find_figures
from rsprint.settings.describe import describe
from rsprint.settings.files.language import Words
from rsprint.sheets.puzzle.entry import Entry
from rsprint.studio.calls.failures import NotFoundError
from rsprint.studio.calls.requests import Call, Reply
from rsprint.studio.calls.words import remarks
from rsprint.studio.editors import pictures
from rsprint.studio.project.things import things_in
from rsprint.tangram import sizes
from rsprint.tangram.figure import Figure
from rsprint.tangram.puzzle import Puzzle, solve_figure

BOOK = "tangram.figures"


def library_figures(call: Call) -> dict[str, Any]:
    return _library_figures(call.language)


@lru_cache(maxsize=2)
def _library_figures(language: str) -> dict[str, Any]:
    look = pictures.sample(language=language).look
    entries = [Entry("", _graded(_from_library(id_, look.words))) for id_ in library.all_figures()]
    entries.sort(key=lambda entry: (entry.level, entry.puzzle.figure.name))
    return {
        "collections": {
            name: [path.stem for path in library.collection(name)]
            for name in describe(BOOK).choices
        },
        "figures": [
            {
                "id": entry.puzzle.figure.id,
                "name": entry.puzzle.figure.name,
                "kind": entry.puzzle.figure.kind,
                "level": entry.level_name(look),
                "tiles": entry.puzzle.tiles,
                "small": entry.puzzle.tiles in sizes.SMALL,
            }
            for entry in entries
        ],
    }


def library_picture(call: Call) -> Reply:
    figure = _from_library(call.value("id"), pictures.sample().look.words)
    return pictures.image(pictures.challenge(_graded(figure)))


def own_picture(call: Call) -> Reply:
    reference = Typed(call.value("entry")).at(Where(origin="file"))
    figure = _first(reference, pictures.sample().look.words, call.draft.folder())
    return pictures.image(pictures.challenge(_graded(figure)), lasting=False)


def chosen(call: Call) -> dict[str, Any]:
    """Return the figures that the open job has chosen, and the project's unchosen ones.

    Collections are expanded. Any other entry stays as it was written, even if it is invalid.
    """
    project, key = call.job.project(), call.value("key")
    words = pictures.sample(language=call.language).look.words
    entries: dict[str, dict[str, Any]] = {}
    held_back: list[str] = []
    for reference in references_in(project, key):
        findings = Findings(project.findings.files)
        figures = find_figures([reference], words, findings)
        if key == BOOK:
            held_back += [figure.name for figure in figures if not _is_wanted(figure, project)]
        if figures and all(figure.in_library for figure in figures):
            entries |= {
                f.id: {"entry": f.id, "name": f.name, "ease": _graded(f).ease} for f in figures
            }
        else:
            entries[reference] = _own_entry(reference, figures, findings)
    unchosen = []
    for name, kind in things_in(call.draft).items():
        if kind == "figure" and entries.keys().isdisjoint((name, name.removesuffix(".yaml"))):
            findings = Findings(project.findings.files)
            figures = find_figures([Typed(name).at(Where(origin="file"))], words, findings)
            unchosen.append(_own_entry(name, figures, findings))
    return {"entries": list(entries.values()), "unchosen": unchosen, "held_back": held_back}


def _own_entry(reference: str, figures: list[Figure], findings: Findings) -> dict[str, Any]:
    return {
        "entry": reference,
        "name": figures[0].name if len(figures) == 1 else reference,
        "own": True,
        "count": len(figures),
        "ease": min((_graded(figure).ease for figure in figures), default=(0, 0)),
        "faults": remarks(findings.problems),
    }


def references_in(project: Project, key: str) -> list[Typed]:
    """Return the figures that a setting names, or the ids of its default figures if it is unset."""
    tangram, words = project.settings.tangram, project.look.words
    if given := (tangram if key == BOOK else project.settings.starter).figures:
        return list(given)
    if key != BOOK:
        return [Typed(figure.id) for figure in read_first_figures(project)]
    figures = selection.named_figures(tangram, project.places, words, project.findings)
    return [Typed(figure.id) for figure in figures if _is_wanted(figure, project)]


def _is_wanted(figure: Figure, project: Project) -> bool:
    tangram = project.settings.tangram
    return not (tangram.grade or tangram.kind or tangram.tiles) or selection.is_wanted(
        _graded(figure), tangram
    )


def _from_library(figure_id: str, words: Words) -> Figure:
    return _first(Typed(figure_id), words, Uploads({}))


def _first(reference: Typed, words: Words, files: Source) -> Figure:
    for figure in find_figures([reference], words, Findings(files)):
        return figure
    raise NotFoundError


def _graded(figure: Figure) -> Puzzle:
    """Return the figure as a puzzle, solving it only if its size has a difficulty grade."""
    tiles = sizes.tiles_for(len(figure.shape))
    if tiles not in sizes.GRADED:
        return Puzzle(figure, tiles)
    return solve_figure(figure)
