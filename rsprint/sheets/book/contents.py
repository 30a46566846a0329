"""Lays out the book's pages in reading order, at the book's own page size."""

from collections.abc import Sequence
from itertools import groupby
from string import ascii_uppercase

from rsprint.draw.booklet import PAGES_A_FOLIO, moved_off_the_edges
from rsprint.draw.geometry import XY, Rect
from rsprint.draw.scene import Bookmark, Page
from rsprint.settings.gift import Gift
from rsprint.settings.model import Settings, Tangram
from rsprint.sheets.book import endings
from rsprint.sheets.layout.cards import Section
from rsprint.sheets.layout.flow import gap
from rsprint.sheets.layout.frame import Frame, least_border
from rsprint.sheets.layout.marks import RULER_DEPTH, ruler
from rsprint.sheets.look import Look
from rsprint.sheets.puzzle.challenges import challenge_pages, step_pages
from rsprint.sheets.puzzle.cover import front_cover
from rsprint.sheets.puzzle.entry import Entry
from rsprint.sheets.puzzle.how_to import examples, how_to_play
from rsprint.sheets.puzzle.solutions import solution_pages
from rsprint.sheets.puzzle.starter import fits, starter_entries, starter_pages
from rsprint.sheets.tile.sets import TileSet
from rsprint.tangram.puzzle import Puzzle

_FOLD = 3.5  # beyond the margin
_WIDE_ENOUGH_FOR_TWO = 110  # cards that show up to eight tiles to take


def book_frame(size: str, look: Look) -> Frame:
    """Return the frame for the book's pages, which are a half or a quarter of the paper."""
    short, long, _ = look.paper
    page = (long / 2, short) if size == "half" else (short / 2, long / 2)
    at_short_edge, at_long_edge = _borders(page, look)
    outer, vertical = at_short_edge, at_long_edge
    if size == "quarter":
        # Only its head or its foot lies at the paper's edge. `_row_shift` moves it away from there.
        outer, vertical = at_long_edge, (at_short_edge + min(at_short_edge, at_long_edge)) / 2
    inner = at_long_edge + _FOLD
    area = Rect(outer, vertical, page[0] - outer - inner, page[1] - 2 * vertical)
    return Frame(look, page, area)


def _borders(page: XY, look: Look) -> list[float]:
    """Return the blank border of a book page at the paper's short edges, and at its long ones."""
    return [max(margin + 0.5, least_border(page)) for margin in look.margin]


def _row_shift(look: Look) -> float:
    """Return how far a quarter book's pages move towards the middle of the printed sheet."""
    quarter = look.paper.width / 2, look.paper.height / 2
    at_short_edge, at_long_edge = _borders(quarter, look)
    return max(0, at_short_edge - at_long_edge) / 2


def true_size_area(frame: Frame) -> Rect:
    """Return the area of a book page that is free for a figure at true size."""
    return frame.true_size(_advice_and_rest(frame)[1]).cut_bottom(RULER_DEPTH, 1.5)[1]


def _advice_and_rest(frame: Frame) -> tuple[Rect, Rect]:
    look = frame.look
    return frame.body.cut_top(look.small.height(look.words("first_advice"), frame.body.width), 1)


def book_pages(
    first: Sequence[Puzzle],
    entries: Sequence[Entry],
    tangram: Tangram,
    settings: Settings,
    gift: Gift,
    sets: Sequence[TileSet],
    frame: Frame,
) -> Section:
    look, words = frame.look, frame.look.words
    pages, bookmarks = book = Section([], [])

    def add(title: str, more: Sequence[Page]) -> None:
        if more:
            bookmarks.append(Bookmark(words(title), len(pages)))
        pages.extend(more)

    def next_page() -> int:
        return len(pages) + 1

    starters = starter_entries(first, settings.starter.step, _letter)
    everything = [*starters, *entries]
    if tangram.cover:
        cover = front_cover(everything, tangram.title, gift, frame.without_header, look)
        pages.append(frame.page(None, next_page(), cover, cover=True))
    rules = how_to_play(everything, tangram.hints, frame)
    tiles, space, panel = rules
    pictures = [gap(6, 4), *examples(frame)]
    # The pictures never cost a page. If the rules need one of their own, the pictures go before it.
    ways = ([*rules, *pictures], [tiles, *pictures, space, panel], rules)
    add("how_to_play", min((frame.pages(words("tangram"), w, next_page()) for w in ways), key=len))
    start = len(pages)
    add("first_puzzles", _first_pages(starters, tangram, settings.tiles.side, frame, next_page()))
    add("challenges", challenge_pages(entries, tangram, "", frame, next_page()).pages)
    puzzle_pages = len(pages) - start
    if tangram.steps:
        add("steps", step_pages(entries, tangram, frame, next_page()).pages)
    if next_page() == start + 2 and next_page() % 2 == 0:  # on the back of their own puzzles
        pages.append(endings.drawing_page(frame, next_page()))
    key = solution_pages(everything, tangram.solutions, frame, next_page(), most=puzzle_pages)
    add("solutions", key.pages)
    add("tick_off", endings.tick_off_pages(everything, frame, next_page()))
    while (len(pages) + 2) % PAGES_A_FOLIO:
        pages.append(endings.drawing_page(frame, next_page()))
    add("certificate", [endings.certificate_page(len(everything), gift, frame, next_page())])
    pages.append(endings.back_cover(sets, frame, next_page()))
    if settings.book.size == "quarter":
        return Section(moved_off_the_edges(pages, _row_shift(look)), bookmarks)
    return book


def _first_pages(
    starters: Sequence[Entry], tangram: Tangram, side: float, frame: Frame, first: int
) -> list[Page]:
    """Return the book's pages of first puzzles, at true size if they fit, and else scaled."""
    look, area = frame.look, true_size_area(frame)
    title = look.words("first_puzzles")
    advice = look.small.fit(look.words("first_advice"), _advice_and_rest(frame)[0])
    scale = ruler(frame.true_size(frame.body).cut_bottom(RULER_DEPTH)[0], look)
    scaled = Tangram(
        per_page=2 if frame.body.width < _WIDE_ENOUGH_FOR_TWO else 4, name_line=tangram.name_line
    )
    pages: list[Page] = []
    for is_true_size, run in groupby(starters, lambda entry: fits(entry.puzzle, side, area)):
        if is_true_size:
            for items in starter_pages(list(run), side, area, look):
                pages.append(frame.page(title, first + len(pages), advice, (*items, scale)))
        else:
            pages += challenge_pages(list(run), scaled, title, frame, first + len(pages)).pages
    return pages


def _letter(number: int) -> str:
    """Return a first puzzle's letter label for its number: A to Z, then A2 and so on.

    So the challenges keep the numbers that they have on loose sheets.
    """
    rounds, place = divmod(number - 1, len(ascii_uppercase))
    return f"{ascii_uppercase[place]}{rounds + 1 if rounds else ''}"
