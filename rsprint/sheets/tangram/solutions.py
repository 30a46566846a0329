"""The solution pages: a card for each figure, then the ten cases of each any-nine figure."""

import math
from collections.abc import Sequence

from rsprint.draw.geometry import Rect, bounds
from rsprint.draw.outlines import rectangle
from rsprint.draw.scene import Bookmark, Document, Item, Path
from rsprint.sheets import diagram, flow
from rsprint.sheets.frame import Frame
from rsprint.sheets.look import Look
from rsprint.sheets.tangram.cards import Entry, card, card_inside

_GRID = 3, 4
_LEAST_CARD = 44, 44
_SPARE_WIDTH, _SPARE_HEIGHT = 11, 17


def solutions_document(entries: Sequence[Entry], frame: Frame) -> Document:
    look, title = frame.look, frame.look.words("solutions")
    cells = flow.cells(frame.body, _GRID, _LEAST_CARD, 3)
    any_nine = [entry for entry in entries if entry.any_nine]
    # Cards that would all just point to later pages are left out.
    carded = entries if len(any_nine) < len(entries) else []
    page_of = {entry.number: i // len(cells) for i, entry in enumerate(carded)}
    drawn: list[list[Item]] = [[] for _ in range(math.ceil(len(carded) / len(cells)))]
    titles = [title] * len(drawn)
    for entry in any_nine:
        page_of[entry.number] = len(drawn)
        cases = _ten_cases(entry, cells, look)
        drawn += cases
        short = look.title.width(entry.title) < frame.body.width / 3
        titles += [title, *[f"{title}: {entry.title if short else entry.number}"] * len(cases[1:])]
    for i, entry in enumerate(carded):
        drawn[i // len(cells)] += _card(
            entry, page_of[entry.number] + 1, cells[i % len(cells)], look
        )
    return Document(
        "solutions",
        look.document_title("solutions"),
        look.words.code,
        tuple(frame.page(titles[i], i + 1, items) for i, items in enumerate(drawn)),
        tuple(Bookmark(entry.title, page_of[entry.number]) for entry in entries),
    )


def _card(entry: Entry, page: int, box: Rect, look: Look) -> list[Item]:
    puzzle, words, width = entry.puzzle, look.words, card_inside(box, compact=True).width
    if entry.any_nine:
        caption = words("see_page", page=page)
    elif entry.clues:
        sentences = words("only_solution"), words("clue_stars")
        caption = (" " if look.small.width(" ".join(sentences)) <= width else "\n").join(sentences)
    else:
        caption = words("solution_count", count=puzzle.solutions)
    two_lines = len(look.small.wrap(caption, width)) > 1
    items, picture, last_line = card(entry, box, look, compact=True, foot=7 if two_lines else 4)
    if entry.any_nine:
        items += diagram.silhouette(puzzle.figure.shape, entry.view(picture.inset(3), 9), look)
    else:
        items += _solved(entry, puzzle.left_out, picture, look)
    return items + look.small.fit(caption, last_line, "centre")


def _ten_cases(entry: Entry, cells: list[Rect], look: Look) -> list[list[Item]]:
    """The items of each page. The introduction takes two cells, if there are two."""
    taken = cells[:2]
    pages = [_introduction(entry, bounds(p for cell in taken for p in cell.corners), look)]
    for place, (left_out, count) in enumerate((entry.puzzle.without or {}).items(), len(taken)):
        if place % len(cells) == 0:
            pages.append([])
        cell = cells[place % len(cells)]
        last_line, picture = cell.inset(2.5).cut_bottom(4, 1)
        pages[-1] += [
            Path(rectangle(cell.inset(0.1), 2.5), look.hairline),
            *_solved(entry, left_out, picture, look),
            *look.small.fit(look.words("solution_count", count=count), last_line, "centre"),
        ]
    return pages


def _introduction(entry: Entry, box: Rect, look: Look) -> list[Item]:
    puzzle, words = entry.puzzle, look.words
    items, text, last_line = card(entry, box, look)
    if text.height > text.width:
        sample, text = text.cut_top(text.height / 2, 4)
    else:
        sample, text = text.cut_right(min(text.height + 4, text.width * 0.4), 4)
    return [
        *items,
        *diagram.silhouette(puzzle.figure.shape, entry.view(sample, 9), look),
        *look.body.fit(words("ten_cases"), text),
        *look.small.fit(words("solutions_in_all", count=puzzle.solutions), last_line),
    ]


def _solved(entry: Entry, left_out: str | None, box: Rect, look: Look) -> list[Item]:
    items: list[Item] = []
    if left_out:
        aside, rest = box.cut_right(_SPARE_WIDTH, 1)
        label, spare = aside.cut_bottom(min(_SPARE_HEIGHT, box.height))[0].cut_top(3.5, 0.3)
        items += look.fine.fit(look.words("left_out"), label, "centre")
        items += diagram.tile_pictures([(left_out, diagram.upright(spare))], look)
        # In a narrow card, a wide figure has more room above the spare tile than beside it.
        narrow = box.width < _LEAST_CARD[0] and box.height > 2 * _SPARE_HEIGHT
        rooms = [rest, box.cut_bottom(_SPARE_HEIGHT)[1]] if narrow else [rest]
        box = max(rooms, key=lambda room: diagram.side_in(entry.view(room)))
    view = entry.view(box.inset(0.6), 12)
    items += diagram.laid_tiles(entry.puzzle.examples[left_out], view, look)
    return items + diagram.starred(entry.clues, view, look)
