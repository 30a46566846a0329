"""The challenge pages, and the pages of growing hints, which look like them."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from rsprint.draw.geometry import Rect
from rsprint.draw.scene import Bookmark, Item
from rsprint.game.lattice import ROW, rhombus
from rsprint.game.tile import TILES, Laid
from rsprint.settings.model import Tangram
from rsprint.sheets.layout import paging
from rsprint.sheets.layout.cards import Section, card_frame, heading
from rsprint.sheets.layout.frame import Frame
from rsprint.sheets.layout.marks import grade_pips, name_line, tick_box
from rsprint.sheets.layout.paging import batches
from rsprint.sheets.look import Look
from rsprint.sheets.puzzle.entry import BIG_PICTURES, Entry
from rsprint.sheets.tile import diagram
from rsprint.sheets.tile.diagram import tiles_to_take
from rsprint.tangram.grade import GRADES
from rsprint.tangram.hints import STEPS, growing

_GRIDS = {1: (1, 1), 2: (1, 2), 4: (2, 2), 6: (2, 3)}
_MOST_BIG_PICTURES = 2
_LEAST_CARD = 42, 44
_NAME_LINE, _BELOW_NAME_LINE = 10, 3
_LARGEST_SIDE = 26.0
_LINE = 4.0
_PIPS = 2.7 * len(GRADES) + 0.6
_SAMPLE = Laid(rhombus((0, 1), (0, 2)), TILES[3])


def per_page(wish: Tangram, frame: Frame) -> int:
    """Fewer than asked for, where the cards would be too small."""
    return len(_places(_body(wish, frame), wish.per_page, frame))


def challenge_pages(
    entries: Sequence[Entry], wish: Tangram, title: str, frame: Frame, first: int = 1
) -> Section:
    """The pages of challenges. Without a title, each is headed by its levels."""
    pages, bookmarks = section = Section([], [])
    for group, asked in _paged(entries, wish, frame):
        items = name_line(frame.body.cut_top(_NAME_LINE)[0], frame.look) if wish.name_line else []
        items += _cards(group, _body(wish, frame), asked, frame)
        bookmarks += [Bookmark(entry.title, first - 1 + len(pages)) for entry in group]
        levels = dict.fromkeys(entry.level_name(frame.look) for entry in group)
        top = title or (" · ".join(levels) if len(levels) < 3 else frame.look.words("challenges"))
        pages.append(frame.page(top, first + len(pages), items))
    return section


def step_pages(entries: Sequence[Entry], wish: Tangram, frame: Frame, first: int = 1) -> Section:
    """All first hints, then all second ones, so that nobody sees more than they came for."""
    pages, bookmarks = section = Section([], [])
    hints = [growing(entry.puzzle, entry.hint) for entry in entries]
    for step in range(len(STEPS)):
        title = frame.look.words("step_of", number=step + 1, count=len(STEPS))
        hinted = [e._replace(hint=own[step]) for e, own in zip(entries, hints, strict=True)]
        bookmarks.append(Bookmark(title, first - 1 + len(pages)))
        for group, asked in _paged(hinted, wish, frame):
            items = _cards(group, frame.body, asked, frame, to_tick=False)
            pages.append(frame.page(title, first + len(pages), items))
    return section


def _body(wish: Tangram, frame: Frame) -> Rect:
    return frame.body.cut_top(_NAME_LINE, _BELOW_NAME_LINE)[1] if wish.name_line else frame.body


def _places(body: Rect, asked: int, frame: Frame) -> list[Rect]:
    return paging.cells(body, _GRIDS[asked], _LEAST_CARD, 3 if frame.small else 4)


def _paged(
    entries: Sequence[Entry], wish: Tangram, frame: Frame
) -> Iterator[tuple[Sequence[Entry], int]]:
    """Deals the entries onto grids. Big pictures would shrink the others, and go apart."""
    for big, run in groupby(entries, lambda entry: entry.level == BIG_PICTURES):
        most = 1 if frame.small else _MOST_BIG_PICTURES
        asked, group = min(wish.per_page, most) if big else wish.per_page, list(run)
        count = len(_places(_body(wish, frame), asked, frame))
        yield from ((some, asked) for some in batches(group, count))


def _cards(
    entries: Sequence[Entry], body: Rect, asked: int, frame: Frame, *, to_tick: bool = True
) -> list[Item]:
    """All at one scale, which a single tile at the foot of the page shows."""
    places = _places(body, asked, frame)
    shape = len({place.x for place in places}), len({place.y for place in places})

    def scale(boxes: Sequence[Rect]) -> float:
        rooms = (_rooms(*each, frame)[1] for each in zip(entries, boxes, strict=False))
        views = (e.view(room, _LARGEST_SIDE) for e, room in zip(entries, rooms, strict=True))
        return min(map(diagram.side_in, views))

    key, body = body.cut_bottom(scale(places) * ROW, 2.5)
    places = body.grid(*shape, 3 if frame.small else 4)
    side, items = scale(places), list[Item]()
    for entry, place in zip(entries, places, strict=False):
        items += _card(entry, place, side, frame, to_tick)
    return items + _scale_key(side, key, frame.look)


def _rooms(entry: Entry, box: Rect, frame: Frame) -> tuple[Rect, Rect, Rect, Rect]:
    """The rooms for a card's heading, its picture, the tiles to take, and its facts."""
    inside = box.inset(2.5 if frame.small else 3.5)
    top, rest = inside.cut_top(5.5 if frame.small else 7.5, 2)
    foot, rest = rest.cut_bottom(_LINE + 2.6, 1)
    take, picture = rest.cut_bottom(min(14, rest.height / 4) if entry.puzzle.to_take else 0, 0.5)
    return top, picture.inset(0.5), take, foot


def _card(entry: Entry, box: Rect, side: float, frame: Frame, to_tick: bool) -> list[Item]:
    look, hue = frame.look, entry.hue(frame.look)
    top, picture, take, foot = _rooms(entry, box, frame)
    tick, top = top.cut_right(top.height * 0.8, 1.5)
    style = look.strong if frame.small else look.heading
    items = [card_frame(box, hue), *heading(entry.label, entry.puzzle.figure.name, top, hue, style)]
    if to_tick:
        items.append(tick_box(tick.inset(0, tick.height * 0.1), hue.strong))
    items += entry.picture(entry.hint, entry.view(picture, side), look)
    if entry.puzzle.to_take:
        items += tiles_to_take(entry.puzzle.to_take, take, look)
    return items + _facts(entry, foot, look)


def _facts(entry: Entry, box: Rect, look: Look) -> list[Item]:
    """Level and tile count, and below them the id, which is only for reprinting."""
    row, code = box.cut_top(_LINE)
    count = entry.tile_count(look)
    right, left = row.cut_right(min(row.width * 0.6, look.small.width(count)), 1)
    items = []
    if entry.puzzle.grade:
        pips, left = left.cut_left(_PIPS)
        items = grade_pips(entry.level, len(GRADES), pips.x, pips.centre[1], entry.hue(look).strong)
    return [
        *items,
        *look.small.fit(look.small.first_fitting([entry.level_name(look)], left), left),
        *look.small.fit(count, right, "right"),
        *look.fine.but(size=look.fine.size * 0.9).fit(entry.puzzle.figure.id, code, "right"),
    ]


def _scale_key(side: float, box: Rect, look: Look) -> list[Item]:
    place, text = box.cut_left(1.5 * side + 1, 2)
    view = diagram.fitted(_SAMPLE.corners, place, largest=side)
    caption = look.small.but(colour=look.theme.muted)
    words = caption.first_fitting([look.words("scale_key")], text)
    return diagram.laid_tiles([_SAMPLE], view, look) + caption.fit(words, text)
