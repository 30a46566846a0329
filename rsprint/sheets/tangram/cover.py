"""The puzzle book's cover, with the rules. It shows no solution."""

from collections.abc import Sequence

from rsprint.draw.geometry import Rect
from rsprint.draw.outlines import rectangle
from rsprint.draw.scene import Item, Page, Path
from rsprint.settings.model import Hints
from rsprint.sheets.diagram import silhouette, whole_set
from rsprint.sheets.frame import Frame
from rsprint.sheets.look import Look
from rsprint.sheets.tangram.cards import Entry


def cover_page(entries: Sequence[Entry], hints: Hints, frame: Frame, look: Look) -> Page:
    words = look.words
    mark, rest = frame.without_header.cut_top(6)[1].cut_top(12)
    title, rest = rest.cut_top(28)
    subtitle, rest = rest.cut_top(8, 7)
    rules, rest = rest.cut_bottom(70, 8)
    tiles, gallery = rest.cut_bottom(28, 9)
    count = words("one_puzzle") if len(entries) == 1 else words("puzzle_count", count=len(entries))
    items = [
        *look.wordmark(mark, centred=True),
        *look.display.but(size=20).fit(words("tangram"), title, "centre"),
        *look.body.but(size=look.heading.size).fit(count, subtitle, "centre"),
        *_gallery(entries, gallery, look),
        *whole_set(tiles.inset(2, 0), look),
        *_rules(hints, rules, look),
    ]
    return frame.page(None, 1, items)


def _gallery(entries: Sequence[Entry], box: Rect, look: Look) -> list[Item]:
    count = 8 if len(entries) >= 8 else min(3, len(entries))
    shown = [entries[i * len(entries) // count] for i in range(count)]
    cells = box.inset(4, 0).grid(4, 2, 6) if count == 8 else box.grid(count, 1, 8)
    return [
        item
        for entry, cell in zip(shown, cells, strict=True)
        for item in silhouette(
            entry.puzzle.figure.shape, entry.view(cell, 9 if count == 8 else 16), look
        )
    ]


def _rules(hints: Hints, box: Rect, look: Look) -> list[Item]:
    sections = [
        ("how_to_play", "tangram_rule"),
        ("nine_tiles", "nine_tiles_rule"),
        ("alone_or_race", "race_rule"),
        ("grades_and_hints", f"hint_{hints}"),
    ]
    items: list[Item] = [Path(rectangle(box.inset(0.1), 3), look.panel)]
    for (title, rule), cell in zip(sections, box.inset(6, 4.5).grid(2, 2, 4), strict=True):
        heading, text = cell.cut_right(2)[1].cut_top(6.5, 0.5)
        items += look.heading.but(colour=look.theme.red).fit(look.words(title), heading)
        items += look.body.fit(look.words(rule), text, top=True)
    return items
