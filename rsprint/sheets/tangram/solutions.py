"""The solution pages: a card for each figure, then a page for each any-nine figure."""

import math
from collections.abc import Sequence

from rsprint.draw.geometry import Rect
from rsprint.draw.outlines import rectangle
from rsprint.draw.scene import Bookmark, Document, Item, Path
from rsprint.sheets.diagram import laid_tiles, silhouette, tile_pictures, upright
from rsprint.sheets.frame import Frame
from rsprint.sheets.look import Look
from rsprint.sheets.tangram.cards import Entry, card

_COLUMNS, _ROWS = 3, 4


def solutions_document(entries: Sequence[Entry], look: Look) -> Document:
    frame, words = Frame(look), look.words
    cells = frame.body.grid(_COLUMNS, _ROWS, 3)
    any_nine = [entry for entry in entries if entry.puzzle.any_nine]
    # Cards that would all just point to later pages are left out.
    carded = entries if len(any_nine) < len(entries) else []
    card_pages = math.ceil(len(carded) / len(cells))
    page_of = {entry.number: i // len(cells) for i, entry in enumerate(carded)}
    page_of |= {entry.number: card_pages + i for i, entry in enumerate(any_nine)}
    drawn: list[list[Item]] = [[] for _ in range(card_pages)]
    for i, entry in enumerate(carded):
        drawn[i // len(cells)] += _card(
            entry, page_of[entry.number] + 1, cells[i % len(cells)], look
        )
    drawn += [_ten_cases(entry, cells, look) for entry in any_nine]
    return Document(
        "solutions",
        look.document_title("solutions"),
        words.code,
        tuple(frame.page(words("solutions"), i + 1, items) for i, items in enumerate(drawn)),
        tuple(Bookmark(entry.title, page_of[entry.number]) for entry in entries),
    )


def _card(entry: Entry, page: int, box: Rect, look: Look) -> list[Item]:
    puzzle = entry.puzzle
    items, picture, last_line = card(entry, box, look, compact=True)
    if puzzle.any_nine:
        items += silhouette(puzzle.figure.shape, entry.view(picture.inset(3), 9), look)
        return items + look.small.fit(look.words("see_page", page=page), last_line, "centre")
    items += _solved(entry, puzzle.left_out, picture, look)
    return items + look.small.fit(_count(puzzle.solutions, look), last_line, "centre")


def _ten_cases(entry: Entry, cells: list[Rect], look: Look) -> list[Item]:
    puzzle, words = entry.puzzle, look.words
    items, text, last_line = card(entry, cells[0]._replace(width=cells[1].right - cells[0].x), look)
    sample, text = text.cut_right(text.height + 4, 4)
    items += silhouette(puzzle.figure.shape, entry.view(sample, 9), look)
    items += look.body.fit(words("ten_cases"), text)
    items += look.small.fit(words("solutions_in_all", count=puzzle.solutions), last_line)
    for (left_out, count), cell in zip((puzzle.without or {}).items(), cells[2:], strict=True):
        last_line, picture = cell.inset(2.5).cut_bottom(4, 1)
        items.append(Path(rectangle(cell.inset(0.1), 2.5), look.hairline))
        items += _solved(entry, left_out, picture, look)
        items += look.small.fit(_count(count, look), last_line, "centre")
    return items


def _solved(entry: Entry, left_out: str | None, box: Rect, look: Look) -> list[Item]:
    items: list[Item] = []
    if left_out:
        aside, box = box.cut_right(11, 1)
        label, spare = aside.cut_bottom(17)[0].cut_top(3.5, 0.3)
        items += look.fine.fit(look.words("left_out"), label, "centre")
        items += tile_pictures([(left_out, upright(spare))], look)
    return items + laid_tiles(entry.puzzle.examples[left_out], entry.view(box.inset(0.6), 12), look)


def _count(solutions: int, look: Look) -> str:
    return look.words("solution_count", count=solutions)
