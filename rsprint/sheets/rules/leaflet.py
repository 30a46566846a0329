"""Assembles the rules leaflet from its sections."""

import math
from collections.abc import Sequence
from functools import partial

from rsprint.draw.scene import Document, Page
from rsprint.game.board import BRIDGE_POINTS
from rsprint.sheets.layout.flow import Block, Draw, beside, gap, paragraph, picture, spaced, stack
from rsprint.sheets.layout.frame import Frame
from rsprint.sheets.look import Hue, Look
from rsprint.sheets.look.theme import TypeScale
from rsprint.sheets.rules.cards import Cards
from rsprint.sheets.rules.first_game import first_game_panels
from rsprint.sheets.tile import illustrations as pictures
from rsprint.sheets.tile.examples import example
from rsprint.sheets.tile.sets import TileSet

# In their order, each with the level whose colour it takes.
_STEPS = {"material": 0, "setup": 3, "turn": 2, "angles": 1, "bridge": 4, "end": 5}
_OTHERS = {"first_game": 2, "tangram": 6}
_ARCS_AFTER = {"material": 2, "angles": 1}  # so many lines of a step's text
_END_WIDTH = 46.0  # beside the bridge
_GAP, _WIDEST_GAP = 3.0, 6.0
_ROW_STRETCH = 8.0
_ONE_SHEET = 2  # pages
_TIGHT_TYPE = TypeScale(heading=11, lead=10, body=9, strong=9, small=9)
_TIGHT_SMALL_TYPE = TypeScale(title=13, heading=8.5, lead=7, body=7, strong=7, small=6.3)
_TIGHT_PICTURES = (1, 0.85, 0.72, 0.6)  # shares of their usual size
_NARROW_PAGE, _WIDE_PAGE = 110.0, 168.0


def rules_document(title: str, sets: Sequence[TileSet], frame: Frame) -> Document:
    """Return the rules document, with smaller type and pictures if that saves a sheet."""

    def pages_in(look: Look, picture_share: float = 1) -> list[Page]:
        blocks = _Leaflet(frame.with_smaller_pictures(picture_share), look.with_arcs("all")).blocks(
            title, sets
        )
        return frame.pages(look.words("rules"), blocks, opening=True)

    pages = pages_in(frame.look)
    if frame.look.is_large_print:
        pages = min(pages, pages_in(frame.look, _TIGHT_PICTURES[1]), key=len)
    elif len(pages) > _ONE_SHEET:
        look = frame.look.with_type(_TIGHT_SMALL_TYPE if frame.small else _TIGHT_TYPE)
        for share in _TIGHT_PICTURES:
            tighter = pages_in(look, share)
            pages = min(pages, tighter, key=lambda each: math.ceil(len(each) / _ONE_SHEET))
            if len(pages) <= _ONE_SHEET:
                break
    return frame.look.document("rules", "rules", pages, duplex="long")


class _Leaflet:
    def __init__(self, frame: Frame, look: Look) -> None:
        self._look = look
        self._width, self._unit = frame.body.width, frame.proportion
        self._cards = Cards(frame, look)

    def blocks(self, title: str, sets: Sequence[TileSet]) -> list[Block]:
        cards = [
            self._material(sets),
            self._setup(sets[0]),
            self._turn(),
            self._angles(),
            *self._bridge_and_end(),
            self._first_game(),
            self._tangram(),
        ]
        space = gap(_GAP * self._unit, (_WIDEST_GAP - _GAP) * self._unit)
        return spaced([self._banner(title), *cards], space)

    def _banner(self, title: str) -> Block:
        look, unit, hue = self._look, self._unit, self._hue("turn")
        width = self._width - 42 * unit
        style = look.title.but(colour=hue.strong)
        # A long title takes two lines, in smaller type.
        height = min(style.height(title, width), max(11 * unit, style.least_height(title, width)))
        text = stack(
            Block((13 if title else 16) * unit, look.wordmark),
            Block(height, partial(style.fit, title)),
            gap(unit),
            paragraph(look.words("tagline"), look.strong, width),
            gap(unit),
            paragraph(look.words("aim"), look.lead, width),
        )
        star = picture(33 * unit, partial(pictures.star_of_tiles, hue=hue, look=look))
        return beside(text, star, 36 * unit, 6 * unit)

    def _material(self, sets: Sequence[TileSet]) -> Block:
        look, hue, cards = self._look, self._hue("material"), self._cards
        width, backs = self._strip(62, 20, partial(pictures.backs, sets, look=look))
        fronts = picture(22 * self._unit, partial(pictures.whole_set, look=look))
        top = self._with_text("material", backs, width)
        return cards.card(hue, top, cards.ground(hue, fronts))

    def _setup(self, tile_set: TileSet) -> Block:
        hue, cards = self._hue("setup"), self._cards
        draw = partial(pictures.opening, tile_set, look=self._look)
        opening = cards.ground(hue, picture(25 * self._unit, draw))
        return cards.card(hue, self._with_text("setup", opening, cards.aside_width(46)))

    def _turn(self) -> Block:
        look, hue, cards = self._look, self._hue("turn"), self._cards
        width = cards.aside_width(90)
        half = (cards.on_ground(width) - cards.pad) / 2
        right, wrong = (
            self._captioned(key, partial(pictures.attempt, hue=hue, look=look, fits=fits), 27, half)
            for key, fits in (("turn", True), ("misfit", False))
        )
        both = cards.ground(hue, beside(right, wrong, half, cards.pad))
        notes = [cards.note(key, cards.inside) for key in ("our_reading", "house_rule")]
        return cards.card(hue, self._with_text("turn", both, width), *notes)

    def _angles(self) -> Block:
        hue, cards = self._hue("angles"), self._cards
        width = cards.aside_width(102)
        room = cards.on_ground(width) - cards.pad
        right = room * 0.62

        def scored(name: str, width: float) -> Block:
            draw = partial(pictures.scored_move, name, hue=hue, look=self._look)
            return self._captioned(name, draw, 38, width, example(name).score.written)

        one, three = scored("angle", room - right), scored("angles", right)
        both = cards.ground(hue, beside(one, three, right, cards.pad))
        return cards.card(hue, self._with_text("angles", both, width))

    def _bridge_and_end(self) -> list[Block]:
        """Return the cards on bridges and on the game's end, side by side if the page is wide."""
        hue, cards = self._hue("bridge"), self._cards
        is_wide, width = self._width > _WIDE_PAGE, cards.aside_width(60)
        draw = partial(pictures.bridge, hue=hue, look=self._look)
        move = self._captioned("bridge", draw, 36, cards.on_ground(width), str(BRIDGE_POINTS))
        inside = cards.inside - _END_WIDTH - _GAP if is_wide else cards.inside
        bridge = cards.card(hue, self._with_text("bridge", cards.ground(hue, move), width, inside))
        text = self._text("end", _END_WIDTH - 2 * cards.pad if is_wide else cards.inside)
        end = cards.card(self._hue("end"), text)
        return [beside(bridge, end, _END_WIDTH, _GAP)] if is_wide else [bridge, end]

    def _first_game(self) -> Block:
        hue, cards = self._hue("first_game"), self._cards
        panels = first_game_panels(cards, hue, self._unit, self._look)
        return cards.card(hue, self._text("first_game", cards.inside), *panels)

    def _tangram(self) -> Block:
        hue, cards = self._hue("tangram"), self._cards
        draw = partial(pictures.solved_example, hue=hue, look=self._look)
        width, figures = self._strip(52, 20, draw)
        return cards.card(hue, self._with_text("tangram", cards.ground(hue, figures), width))

    def _strip(self, width: float, height: float, draw: Draw) -> tuple[float, Block]:
        """Return the width and the block for a strip of pictures, full width on a narrow page."""
        if self._width >= _NARROW_PAGE:
            return self._cards.aside_width(width), picture(height * self._unit, draw)
        spare = max(0, self._cards.inside - width) / 2
        return self._cards.inside, picture(height * 0.9, lambda box: draw(box.inset(spare, 0)))

    def _hue(self, key: str) -> Hue:
        return self._look.theme.hue((_STEPS | _OTHERS)[key])

    def _captioned(
        self, key: str, draw: Draw, height: float, width: float, score: str = ""
    ) -> Block:
        words = self._look.words(f"{key}_caption", score=score)
        return self._cards.captioned(height * self._unit, draw, words, width)

    def _text(self, key: str, width: float) -> Block:
        look = self._look
        lines = look.words(f"{key}_text", score=BRIDGE_POINTS).splitlines()
        if key in _ARCS_AFTER:  # what is said of them depends on the theme
            lines.insert(_ARCS_AFTER[key], look.words(f"{key}_{look.theme.corners}"))
        number = list(_STEPS).index(key) + 1 if key in _STEPS else None
        return self._cards.text(number, key, "\n".join(lines), self._hue(key), width)

    def _with_text(self, key: str, aside: Block, aside_width: float, inside: float = 0) -> Block:
        cards, inside = self._cards, inside or self._cards.inside
        if aside_width == inside:
            return stack(self._text(key, inside), gap(cards.pad), aside)
        text = self._text(key, inside - aside_width - cards.pad)
        row = beside(text, aside, aside_width, cards.pad)
        return row._replace(stretch=_ROW_STRETCH * self._unit)
