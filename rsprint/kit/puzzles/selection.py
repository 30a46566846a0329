"""Chooses the puzzles that the `tangram` settings ask for."""

from collections.abc import Container, Mapping, Sequence
from itertools import islice

from msgspec.structs import replace

from rsprint import limits
from rsprint.errors import LayoutError, NoSolutionError, Where
from rsprint.inputs.findings import Findings, quoted, suggestion
from rsprint.inputs.typed import Typed, key_form
from rsprint.kit.puzzles import library
from rsprint.kit.puzzles.references import find_figures
from rsprint.kit.puzzles.word import letter_ids
from rsprint.kit.request import Progress
from rsprint.messages import ByFrontEnd, Message, and_then
from rsprint.settings.files.language import Words
from rsprint.settings.files.lookup import bare_name
from rsprint.settings.model import Tangram
from rsprint.tangram import sizes
from rsprint.tangram.figure import Figure
from rsprint.tangram.generator import generate_puzzles
from rsprint.tangram.puzzle import Puzzle, solve_figure
from rsprint.tangram.shape import Shape, canonical

_ANY_NINE = key_form("any-nine")
_PICTURES = ("animal", "object")
_SOURCES = ("figures", "generate", "word")


def with_options_first(tangram: Tangram, places: Mapping[str, Where]) -> Tangram:
    """Return the `tangram` settings without the file's choice of figures if an option has one."""
    given = {key: places[f"tangram.{key}"].origin for key in _SOURCES if f"tangram.{key}" in places}
    if set(given.values()) <= {"file"}:
        return tangram
    return replace(tangram, **{k: getattr(Tangram(), k) for k in given if given[k] == "file"})


def named_figures(
    tangram: Tangram, places: Mapping[str, Where], words: Words, findings: Findings
) -> list[Figure]:
    """Load the figures that the settings name, or else the default collection for them."""
    references = tangram.figures
    if not (references or tangram.generate or tangram.word):
        filtered = tangram.grade or tangram.kind or tangram.tiles
        references = (Typed(library.collection_for(tangram.tiles) if filtered else "booklet"),)
        if tangram.week and not tangram.tiles:
            references = Typed("starter"), Typed("all")
    figures = find_figures(references, words, findings)
    if tangram.week and not (tangram.figures or tangram.kind):
        figures = [figure for figure in figures if figure.kind in _PICTURES]
    _check_kinds(tangram, figures, findings)
    if tangram.generate:
        _check_generating(tangram, tangram.generate, places, findings)
    return figures


def _check_kinds(tangram: Tangram, figures: Sequence[Figure], findings: Findings) -> None:
    kinds = sorted({figure.kind for figure in figures if figure.kind} | {_ANY_NINE})
    for kind in tangram.kind:
        if key_form(kind) not in kinds and not (tangram.word and not figures):
            advice = suggestion(kind, map(bare_name, kinds), "tangram.kind")
            message = Message(
                "no figure here is of the kind {kind}: {advice}", kind=quoted(kind), advice=advice
            )
            findings.fault(kind.where, message)


def _check_generating(
    tangram: Tangram, count: int, places: Mapping[str, Where], findings: Findings
) -> None:
    tiles = _size_to_generate(tangram)
    if tiles not in sizes.GENERATED:
        message = Message(
            "new figures take {sizes} tiles: write one of those",
            sizes=sizes.range_in_words(sizes.GENERATED),
        )
        findings.fault(places["tangram.tiles"], message)
    elif tangram.grade and tiles not in sizes.GRADED:
        message = Message(
            "figures of {tiles} tiles have no level: leave the level out", tiles=tiles
        )
        findings.fault(places["tangram.grade"], message)
    if tangram.week and tangram.week * count > limits.SERIES:
        message = Message(
            "week {week} is past the limit of {most:,} figures in a series: write 1 to {last}",
            week=tangram.week,
            most=limits.SERIES,
            last=limits.SERIES // count,
        )
        findings.fault(places["tangram.week"], message)


def spelled_figures(tangram: Tangram, words: Words, findings: Findings) -> list[Figure]:
    return find_figures(letter_ids(tangram.word, findings), words, findings) if tangram.word else []


def solved(figures: Sequence[Figure], progress: Progress) -> list[Puzzle]:
    return [solve_figure(figure) for figure in progress(figures, len(figures), Message("Solving"))]


def require_solutions(puzzles: Sequence[Puzzle], *, with_advice: bool = True) -> None:
    faults = [_why_not(puzzle) for puzzle in puzzles if puzzle.reason]
    if with_advice:
        advice = ByFrontEnd(
            Message("'rsprint figures solve' shows how to repair it"), Message("redraw it")
        )
        faults = [and_then(fault, advice) for fault in faults]
    if faults:
        raise NoSolutionError(*faults)


def _why_not(puzzle: Puzzle) -> Message:
    figure = puzzle.figure
    source = figure.id.where.source if isinstance(figure.id, Typed) else figure.id
    facts = {"figure": ByFrontEnd(source, figure.name), "reason": puzzle.reason}
    if puzzle.solutions is None:
        return Message("{figure} was not solved: {reason}", **facts)
    return Message("{figure} has no solution: {reason}", **facts)


def is_wanted(puzzle: Puzzle, tangram: Tangram) -> bool:
    kinds = {puzzle.figure.kind, _ANY_NINE} if puzzle.any_nine else {puzzle.figure.kind}
    return (
        (not tangram.grade or puzzle.grade in tangram.grade)
        and (not tangram.kind or not kinds.isdisjoint(map(key_form, tangram.kind)))
        and tangram.tiles in (None, puzzle.tiles)
    )


def _size_to_generate(tangram: Tangram) -> int:
    any_nine = _ANY_NINE in map(key_form, tangram.kind)
    return sizes.ONE_SPARE if any_nine else tangram.tiles or sizes.WHOLE_SET


def new_puzzles(
    tangram: Tangram, words: Words, progress: Progress, weeks: range, known: Container[Shape] = ()
) -> list[Puzzle]:
    """Generate the new puzzles of the given weeks, skipping any with a `known` canonical shape."""
    if not tangram.generate:
        return []
    supply = generate_puzzles(
        tangram.seed, words.__call__, tiles=_size_to_generate(tangram), grades=tangram.grade
    )
    if known:
        supply = (each for each in supply if canonical(each.figure.shape) not in known)
    needed = weeks[-1] * tangram.generate
    series = list(progress(islice(supply, needed), needed, Message("Generating")))
    if len(series) < needed:
        raise NoSolutionError(_run_out(len(series), tangram.generate, weeks[-1]))
    return series[-tangram.generate * len(weeks) :]


def _run_out(found: int, each_week: int, week: int) -> Message:
    advice = Message("ask for fewer, or for others")
    if found >= each_week:
        advice = Message("the last whole week is {week}", week=found // each_week)
    facts = {"found": found, "needed": week * each_week, "week": week, "advice": advice}
    if week == 1:
        return Message(
            "the generator found only {found} such figures of the {needed} asked for: {advice}",
            **facts,
        )
    return Message(
        "the generator found only {found} such figures of the {needed} "
        "needed up to week {week}: {advice}",
        **facts,
    )


def wanted_puzzles(figures: Sequence[Figure], tangram: Tangram, progress: Progress) -> list[Puzzle]:
    """Solve the figures, and return those that pass the filters for level, kind and size.

    Raises an error if one has no solution, or if none passes.
    """
    named = solved(list(dict.fromkeys(figures)), progress)
    require_solutions(named)
    puzzles = [puzzle for puzzle in named if is_wanted(puzzle, tangram)]
    if not (puzzles or tangram.word or tangram.generate):
        advice = ByFrontEnd(Message("see 'rsprint figures list'"), Message("see the gallery"))
        message = Message(
            "no figure has that level, kind and number of tiles: {advice}", advice=advice
        )
        raise LayoutError(message, "tangram.grade", "tangram.kind", "tangram.tiles")
    return puzzles


def in_order(puzzles: Sequence[Puzzle], tangram: Tangram) -> list[Puzzle]:
    return (
        sorted(puzzles, key=lambda each: each.ease) if tangram.order == "level" else list(puzzles)
    )
