"""Draws the pages of challenges, and the similar pages of hints."""

import math
from collections.abc import Iterator, Sequence
from itertools import groupby

from rsprint.draw.geometry import Rect, bounds
from rsprint.draw.scene import Bookmark, Item
from rsprint.draw.text.style import LEADING
from rsprint.game.lattice import ROW, rhombus
from rsprint.game.tile import TILES, Laid
from rsprint.settings.model import Tangram
from rsprint.sheets.layout import paging
from rsprint.sheets.layout.cards import Section, card_frame, heading
from rsprint.sheets.layout.frame import Frame
from rsprint.sheets.layout.marks import grade_pips, name_line, tick_box
from rsprint.sheets.layout.paging import batches
from rsprint.sheets.look import Look
from rsprint.sheets.puzzle.entry import BIG_PICTURES, EXPERTS, FIRST_PUZZLES, Entry
from rsprint.sheets.tile import diagram
from rsprint.sheets.tile.diagram import tiles_to_take
from rsprint.tangram.grade import GRADES
from rsprint.tangram.hints import STEPS, Hint, growing
from rsprint.tangram.shape import holes

_GRIDS = {1: (1, 1), 2: (1, 2), 4: (2, 2), 6: (2, 3)}
PER_PAGE = 6  # unless the settings say otherwise
_MOST_BIG_PICTURES = 2
_LETTERS_A_ROW = 4
_TALLEST_LETTER_CARD = 2.0  # in widths
_LEAST_CARD, _LEAST_LARGE_PRINT_CARD = (42, 44), (70, 50)
_NAME_LINE, _BELOW_NAME_LINE = 10, 3
_LARGEST_SIDE = 26.0
_BETWEEN_LETTERS = 0.4  # tile sides
_WIDE_CARD = 1.35  # the tiles to take then stand beside the picture
_SAMPLE_SHARE, _LARGEST_SAMPLE = 0.27, 0.5  # of a card's picture, and of the diagram's scale
_LINE, _CREDITS = 4.4, 2.6
_LEAST_KEY_LINES = 2
_PIPS = 2.7 * len(GRADES) + 0.6
_KEY_TILE = Laid(rhombus((0, 1), (0, 2)), TILES[3])

_Page = tuple[Sequence[Entry], list[Rect]]  # its puzzles, and the places for their cards


def per_page(tangram: Tangram, frame: Frame) -> int:
    """Return how many challenges fit a page, which is fewer than requested on small paper."""
    return len(_places(_body(tangram, frame), tangram.per_page or PER_PAGE, frame))


def challenge_pages(
    entries: Sequence[Entry], tangram: Tangram, title: str, frame: Frame, first: int = 1
) -> Section:
    """Return the pages of challenges.

    Without a title, each is headed by its levels or its word.
    """
    pages, bookmarks = section = Section([], [])
    look, body = frame.look, _body(tangram, frame)
    word = [entry for entry in entries if entry.in_word]
    for group, places in (
        *_word_paged(word, body, frame),
        *_paged(entries[len(word) :], tangram, body, frame),
    ):
        items = name_line(frame.body.cut_top(_NAME_LINE)[0], look) if tangram.name_line else []
        levels = dict.fromkeys(entry.level_name(look) for entry in group)
        top = title or (" · ".join(levels) if len(levels) < 3 else look.words("challenges"))
        if group[0].in_word:
            top = tangram.title if title and tangram.title else tangram.word
            items += _word_banner(
                word, body.cut_top(places[0].y - body.y - _gutter(frame))[0], look
            )
        items += _cards(group, places, frame)
        bookmarks += [Bookmark(entry.title, first - 1 + len(pages)) for entry in group]
        pages.append(frame.page(top, first + len(pages), items))
    return section


def step_pages(entries: Sequence[Entry], tangram: Tangram, frame: Frame, first: int = 1) -> Section:
    """Return the hint pages: every puzzle's first hint, then all second ones, then all third."""
    pages, bookmarks = section = Section([], [])
    hints = [growing(entry.puzzle, entry.hint) for entry in entries]
    for step in range(len(STEPS)):
        title = frame.look.words("step_of", number=step + 1, count=len(STEPS))
        hinted = [e._replace(hint=own[step]) for e, own in zip(entries, hints, strict=True)]
        bookmarks.append(Bookmark(title, first - 1 + len(pages)))
        for group, places in _paged(hinted, tangram, frame.body, frame):
            items = _cards(group, places, frame, to_tick=False)
            pages.append(frame.page(title, first + len(pages), items))
    return section


def _body(tangram: Tangram, frame: Frame) -> Rect:
    return frame.body.cut_top(_NAME_LINE, _BELOW_NAME_LINE)[1] if tangram.name_line else frame.body


def _places(body: Rect, asked: int, frame: Frame) -> list[Rect]:
    return paging.cells(body, _GRIDS[asked], _least_card(frame), _gutter(frame))


def _least_card(frame: Frame) -> tuple[float, float]:
    return _LEAST_LARGE_PRINT_CARD if frame.look.is_large_print else _LEAST_CARD


def _gutter(frame: Frame) -> float:
    return 3 if frame.small else 4


def _paged(entries: Sequence[Entry], tangram: Tangram, body: Rect, frame: Frame) -> Iterator[_Page]:
    """Yield each page's puzzles and card positions, with big figures on pages of their own."""
    for big, run in groupby(entries, lambda entry: entry.level == BIG_PICTURES):
        most = (1 if frame.small else _MOST_BIG_PICTURES) if big else PER_PAGE
        places = _places(body, min(tangram.per_page or PER_PAGE, most), frame)
        yield from ((some, places) for some in batches(list(run), len(places)))


def _word_paged(word: Sequence[Entry], body: Rect, frame: Frame) -> Iterator[_Page]:
    """Yield each page's letter puzzles and card positions, leaving room above for the word."""
    if not word:
        return
    gutter, area = _gutter(frame), body.cut_top(body.height / 5)[1]
    columns, rows = _grid_of(paging.cells(area, (_LETTERS_A_ROW, 3), _least_card(frame), gutter))
    columns = math.ceil(len(word) / math.ceil(len(word) / columns))  # evenly
    rows = min(rows, math.ceil(len(word) / columns))
    height = min(area.height, (rows * _TALLEST_LETTER_CARD + 0.3) * body.width / max(3, columns))
    area = area.cut_top(min(area.height - height, body.height / 6))[1]  # a taller banner
    places = area.cut_top(height)[0].grid(columns, rows, gutter)
    yield from ((some, places) for some in batches(word, len(places)))


def _word_banner(word: Sequence[Entry], box: Rect, look: Look) -> list[Item]:
    """Draw a word's letter figures side by side in a banner."""
    extents = [entry.extent(1) for entry in word]
    across = sum(extent.width + _BETWEEN_LETTERS for extent in extents)
    side = min((box.width - 8) / across, 0.8 * box.height / max(e.height for e in extents))
    items = [card_frame(box, look.theme.hue(2), tinted=True)]
    rest = box.narrowed(across * side)
    for index, (entry, extent) in enumerate(zip(word, extents, strict=True)):
        place, rest = rest.cut_left((extent.width + _BETWEEN_LETTERS) * side)
        hue = look.theme.hue(GRADES[index % len(GRADES)])
        items += diagram.silhouette(entry.puzzle.figure.shape, entry.view(place, side), hue)
    return items


def _grid_of(places: Sequence[Rect]) -> tuple[int, int]:
    return len({place.x for place in places}), len({place.y for place in places})


def _cards(
    entries: Sequence[Entry], places: Sequence[Rect], frame: Frame, *, to_tick: bool = True
) -> list[Item]:
    """Draw a page's challenge cards at one common scale, with a key below that shows the scale."""

    def scale(boxes: Sequence[Rect]) -> float:
        pictures = (_rooms(*each, frame)[1] for each in zip(entries, boxes, strict=False))
        rooms = (_beside_sample(*each)[1] for each in zip(entries, pictures, strict=True))
        views = (e.view(room, _LARGEST_SIDE) for e, room in zip(entries, rooms, strict=True))
        return min(map(diagram.side_in, views))

    body = bounds(corner for place in places for corner in place.corners)
    least_key = _LEAST_KEY_LINES * frame.look.small.size * LEADING + 0.1
    key, body = body.cut_bottom(max(least_key, scale(places) * ROW), 2.5)
    places = body.grid(*_grid_of(places), _gutter(frame))
    side, items = scale(places), list[Item]()
    for entry, place in zip(entries, places, strict=False):
        items += _card(entry, place, side, frame, to_tick)
    return items + _key(entries, side, key, frame.look)


def _rooms(entry: Entry, box: Rect, frame: Frame) -> tuple[Rect, Rect, Rect, Rect]:
    """Divide a challenge card into areas for its heading, picture, tiles to take, and facts."""
    inside = box.inset(2.5 if frame.small else 3.5)
    credits = _LINE if frame.look.is_large_print else _CREDITS
    facts = _LINE + (credits if any(entry.credits(frame.look)) else 0)
    top, rest = inside.cut_top(5.5 if frame.small else 7.5, 2)
    if entry.puzzle.to_take and rest.width > _WIDE_CARD * rest.height:
        left, picture = rest.cut_left(0.48 * rest.width, 2)
        foot, take = left.cut_bottom(facts, 1)
        return top, picture.inset(0.5), take, foot
    foot, rest = rest.cut_bottom(facts, 1)
    take, picture = rest.cut_bottom(min(14, rest.height / 4) if entry.puzzle.to_take else 0, 0.5)
    return top, picture.inset(0.5), take, foot


def _beside_sample(entry: Entry, box: Rect) -> tuple[Rect | None, Rect]:
    """Split a box into an area for a small picture of the figure, if needed, and the rest."""
    if not (entry.puzzle.figure.details and entry.hint.draws_lines):
        return None, box
    above, below = box.cut_top(_SAMPLE_SHARE * box.height, 1)
    left, right = box.cut_left(_SAMPLE_SHARE * box.width, 1.5)
    extent = entry.extent(1)
    ways = (
        (above.cut_left(min(above.width, above.height * extent.width / extent.height))[0], below),
        (left.cut_top(min(left.height, left.width * extent.height / extent.width))[0], right),
    )
    return max(ways, key=lambda way: diagram.side_in(entry.view(way[1])))


def _card(entry: Entry, box: Rect, side: float, frame: Frame, to_tick: bool) -> list[Item]:
    look, hue = frame.look, entry.hue(frame.look)
    top, picture, take, foot = _rooms(entry, box, frame)
    tick, top = top.cut_right(top.height * 0.8, 1.5)
    style = look.strong if frame.small else look.heading
    items = [card_frame(box, hue), *heading(entry.label, entry.puzzle.figure.name, top, hue, style)]
    if to_tick:
        items.append(tick_box(tick.inset(0, tick.height * 0.1), hue.strong))
    sample, room = _beside_sample(entry, picture)
    if sample:
        items += entry.picture(Hint(), entry.view(sample, side * _LARGEST_SAMPLE), look)
    items += entry.picture(entry.hint, entry.view(room, side), look)
    if entry.puzzle.to_take:
        items += tiles_to_take(entry.puzzle.to_take, take, look)
    return items + _facts(entry, foot, look)


def _facts(entry: Entry, box: Rect, look: Look) -> list[Item]:
    """Draw a challenge's level and number of tiles, with its author and id below them."""
    row, below = box.cut_top(_LINE)
    level, count = entry.level_name(look), entry.tile_count(look)
    if entry.level == FIRST_PUZZLES:
        level, count = count, ""
    elif entry.level == EXPERTS:
        level = look.words("effort", effort=entry.puzzle.effort)
        count = look.words("few_solutions", count=entry.puzzle.solutions)
    right, left = row.cut_right(
        min(
            row.width - (_PIPS + 1 if entry.level in GRADES else row.width * 0.3),
            look.small.width(count),
        ),
        1,
    )
    items = []
    if entry.level in GRADES:
        pips, left = left.cut_left(_PIPS)
        items = grade_pips(entry.level, len(GRADES), pips.x, pips.centre[1], entry.hue(look).strong)
    author, code = entry.credits(look)
    fine = look.fine.but(size=look.fine.size * 0.9)
    corner, rest = below.cut_right(min(below.width, fine.width(code)), 1)
    if author and not fine.fits(author, rest):  # the maker's name comes first
        code, rest = "", below
    return [
        *items,
        *look.small.fit(level if look.small.width(level) <= left.width else "", left),
        *look.small.fit(count, right, "right"),
        *fine.fit(author, rest),
        *fine.fit(fine.first_fitting([code], corner), corner, "right"),
    ]


def _key(entries: Sequence[Entry], side: float, box: Rect, look: Look) -> list[Item]:
    """Draw the key at the foot of a challenge page: one tile to scale, and explanatory notes."""
    place, text = box.cut_left(1.5 * side + 1, 2)
    view = diagram.fitted(_KEY_TILE.corners, place, largest=side)
    remarks = [look.words("scale_key")]
    if any(entry.puzzle.to_take for entry in entries):
        remarks.insert(0, look.words("scaled"))
    if any(holes(entry.puzzle.figure.shape) for entry in entries):
        remarks.append(look.words("hole_key"))
    remarks.append(look.words("match_key"))
    caption = look.small.but(colour=look.theme.muted)
    shorter = (" ".join(remarks[:count]) for count in range(len(remarks), 0, -1))
    words = next(
        (each for each in shorter if caption.height(each, text.width) <= text.height), remarks[0]
    )
    return diagram.laid_tiles([_KEY_TILE], view, look) + caption.fit(words, text)
