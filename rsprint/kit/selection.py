"""Chooses the puzzles that the `tangram` settings ask for."""

from collections.abc import Mapping, Sequence
from itertools import islice

from msgspec.structs import replace

from rsprint import limits
from rsprint.errors import LayoutError, NoSolutionError, Where
from rsprint.kit import shelf
from rsprint.kit.library import find_figures
from rsprint.kit.progress import Progress
from rsprint.kit.word import letter_ids
from rsprint.settings.findings import Findings, quoted, suggestion
from rsprint.settings.language import Words
from rsprint.settings.model import Tangram
from rsprint.settings.values import Typed, key_form
from rsprint.tangram import sizes
from rsprint.tangram.figure import Figure
from rsprint.tangram.generator import generate_puzzles
from rsprint.tangram.puzzle import Puzzle, solve_figure

_ANY_NINE = key_form("any-nine")
_SOURCES = ("figures", "generate", "word")


def settled(wish: Tangram, places: Mapping[str, Where]) -> Tangram:
    """An option that names, generates or spells figures beats the file's other ways to get them."""
    given = {key: places[f"tangram.{key}"].origin for key in _SOURCES if f"tangram.{key}" in places}
    if set(given.values()) <= {"file"}:
        return wish
    return replace(wish, **{k: getattr(Tangram(), k) for k in given if given[k] == "file"})


def named_figures(
    wish: Tangram, places: Mapping[str, Where], words: Words, findings: Findings
) -> list[Figure]:
    """Without names: the booklet, or the library for a filter to choose from."""
    references = wish.figures
    if not (references or wish.generate or wish.word):
        filtered = wish.grade or wish.kind or wish.tiles
        references = (Typed(shelf.collection_for(wish.tiles) if filtered else "booklet"),)
    figures = find_figures(references, words, findings)
    _check_kinds(wish, figures, findings)
    if wish.generate:
        _check_generating(wish, wish.generate, places, findings)
    return figures


def _check_kinds(wish: Tangram, figures: Sequence[Figure], findings: Findings) -> None:
    kinds = sorted({figure.kind for figure in figures if figure.kind} | {_ANY_NINE})
    for kind in wish.kind:
        if key_form(kind) not in kinds and not (wish.word and not figures):
            advice = suggestion(kind, (each.replace("_", "-") for each in kinds))
            findings.fault(kind.where, f"no figure here is of the kind {quoted(kind)}: {advice}")


def _check_generating(
    wish: Tangram, count: int, places: Mapping[str, Where], findings: Findings
) -> None:
    tiles = _size_to_generate(wish)
    if tiles not in sizes.GENERATED:
        message = f"new figures take {sizes.spoken(sizes.GENERATED)} tiles: write one of those"
        findings.fault(places["tangram.tiles"], message)
    elif wish.grade and tiles not in sizes.GRADED:
        message = f"figures of {tiles} tiles have no grade: leave the grade out"
        findings.fault(places["tangram.grade"], message)
    if wish.week * count > limits.SERIES:
        message = f"week {wish.week} is past the limit of {limits.SERIES:,} figures in a series"
        findings.fault(places["tangram.week"], f"{message}: write 1 to {limits.SERIES // count}")


def spelled_figures(wish: Tangram, words: Words, findings: Findings) -> list[Figure]:
    return find_figures(letter_ids(wish.word, findings), words, findings) if wish.word else []


def solved(figures: Sequence[Figure], progress: Progress) -> list[Puzzle]:
    return [solve_figure(figure) for figure in progress(figures, len(figures), "Solving")]


def require_solutions(puzzles: Sequence[Puzzle]) -> None:
    if faults := [_why_not(puzzle) for puzzle in puzzles if puzzle.reason]:
        raise NoSolutionError("\n".join(faults))


def _why_not(puzzle: Puzzle) -> str:
    name = puzzle.figure.id
    source = name.where.source if isinstance(name, Typed) else name
    verdict = "was not solved" if puzzle.solutions is None else "has no solution"
    return f"{source} {verdict}: {puzzle.reason}"


def is_wanted(puzzle: Puzzle, wish: Tangram) -> bool:
    kinds = {puzzle.figure.kind, _ANY_NINE} if puzzle.any_nine else {puzzle.figure.kind}
    return (
        (not wish.grade or puzzle.grade in wish.grade)
        and (not wish.kind or not kinds.isdisjoint(map(key_form, wish.kind)))
        and wish.tiles in (None, puzzle.tiles)
    )


def _size_to_generate(wish: Tangram) -> int:
    any_nine = _ANY_NINE in map(key_form, wish.kind)
    return sizes.ONE_SPARE if any_nine else wish.tiles or sizes.WHOLE_SET


def new_puzzles(wish: Tangram, words: Words, progress: Progress) -> list[Puzzle]:
    if not wish.generate:
        return []
    supply = generate_puzzles(
        wish.seed, words.__call__, tiles=_size_to_generate(wish), grades=wish.grade
    )
    needed = wish.week * wish.generate
    series = list(progress(islice(supply, needed), needed, "Generating"))
    if len(series) < needed:
        weeks = len(series) // wish.generate
        advice = f"the last whole week is {weeks}" if weeks else "ask for fewer, or for others"
        asked = f"needed up to week {wish.week}" if wish.week > 1 else "asked for"
        raise NoSolutionError(
            f"the generator found only {len(series)} such figures of the {needed} {asked}: {advice}"
        )
    return series[-wish.generate :]


def book_of(
    word: Sequence[Figure],
    figures: Sequence[Figure],
    wish: Tangram,
    words: Words,
    progress: Progress,
) -> list[Puzzle]:
    """The puzzles to print, each with a solution. A word comes first, whole and in its order."""
    named = solved(list(dict.fromkeys(figures)), progress)
    require_solutions(named)
    puzzles = [puzzle for puzzle in named if is_wanted(puzzle, wish)]
    puzzles += new_puzzles(wish, words, progress)
    if not puzzles and not word:
        message = "no figure has that grade, kind and number of tiles: see 'rsprint figures list'"
        raise LayoutError(message, "tangram.grade", "tangram.kind", "tangram.tiles")
    if wish.order == "level":
        puzzles.sort(key=lambda puzzle: puzzle.ease)
    return solved(word, progress) + puzzles
