"""Chooses the puzzles that the `tangram` settings ask for."""

from collections.abc import Mapping, Sequence
from itertools import islice

from msgspec.structs import replace

from rsprint.errors import LayoutError, NoSolutionError, Where
from rsprint.kit.library import family_namer, find_figures
from rsprint.kit.progress import Progress
from rsprint.settings.findings import Findings, quoted, suggestion
from rsprint.settings.language import Words
from rsprint.settings.model import Tangram
from rsprint.settings.values import Typed, key_form
from rsprint.tangram.generator import generate_puzzles
from rsprint.tangram.puzzle import Figure, Puzzle, solve_figure

_ANY_NINE = key_form("any-nine")


def settled(wish: Tangram, places: Mapping[str, Where]) -> Tangram:
    """An option that names or generates figures beats the file's other way to get them."""
    named, generated = places.get("tangram.figures"), places.get("tangram.generate")
    if named and generated and (named.origin == "file") != (generated.origin == "file"):
        return replace(wish, figures=()) if named.origin == "file" else replace(wish, generate=None)
    return wish


def named_figures(wish: Tangram, words: Words, findings: Findings) -> list[Figure]:
    """Without names: the booklet, or the whole library for a filter to choose from."""
    references = wish.figures
    if not references and not wish.generate:
        references = (Typed("all" if wish.grade or wish.kind or wish.tiles else "booklet"),)
    figures = list(dict.fromkeys(find_figures(references, words, findings)))
    check_kinds(wish, figures, findings)
    return figures


def check_kinds(wish: Tangram, figures: Sequence[Figure], findings: Findings) -> None:
    kinds = sorted({figure.kind for figure in figures if figure.kind} | {_ANY_NINE})
    for kind in wish.kind:
        if key_form(kind) not in kinds:
            advice = suggestion(kind, (each.replace("_", "-") for each in kinds))
            findings.fault(kind.where, f"no figure here is of the kind {quoted(kind)}: {advice}")


def solved(figures: Sequence[Figure], progress: Progress) -> list[Puzzle]:
    return [solve_figure(figure) for figure in progress(figures, len(figures), "Solving")]


def require_solutions(puzzles: Sequence[Puzzle]) -> None:
    if faults := [f"{_source(p.figure)} has no solution: {p.reason}" for p in puzzles if p.reason]:
        raise NoSolutionError("\n".join(faults))


def _source(figure: Figure) -> str:
    return figure.id.where.source if isinstance(figure.id, Typed) else figure.id


def is_wanted(puzzle: Puzzle, wish: Tangram) -> bool:
    kinds = {puzzle.figure.kind, _ANY_NINE} if puzzle.any_nine else {puzzle.figure.kind}
    return (
        (not wish.grade or puzzle.grade in wish.grade)
        and (not wish.kind or not kinds.isdisjoint(map(key_form, wish.kind)))
        and wish.tiles in (None, puzzle.tiles)
    )


def new_puzzles(wish: Tangram, words: Words, progress: Progress) -> list[Puzzle]:
    if not wish.generate:
        return []
    tiles = 9 if _ANY_NINE in map(key_form, wish.kind) else wish.tiles or 10
    supply = generate_puzzles(wish.seed, family_namer(words), tiles=tiles, grades=wish.grade)
    puzzles = list(progress(islice(supply, wish.generate), wish.generate, "Generating"))
    if len(puzzles) < wish.generate:
        raise NoSolutionError(
            f"the generator found only {len(puzzles)} such figures of the {wish.generate} "
            "asked for: ask for fewer, or for another grade"
        )
    return puzzles


def book_of(
    figures: Sequence[Figure], wish: Tangram, words: Words, progress: Progress
) -> list[Puzzle]:
    """The puzzles to print, from easy to hard. Every one of them has a solution."""
    puzzles = solved(figures, progress)
    require_solutions(puzzles)
    puzzles = [puzzle for puzzle in puzzles if is_wanted(puzzle, wish)]
    puzzles += new_puzzles(wish, words, progress)
    if not puzzles:
        message = "no figure has that grade, kind and number of tiles: see 'rsprint figures list'"
        raise LayoutError(message, "tangram.grade", "tangram.kind", "tangram.tiles")
    return sorted(puzzles, key=lambda puzzle: puzzle.effort)
