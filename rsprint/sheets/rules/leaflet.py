"""What the rules leaflet says, and in which order."""

from collections.abc import Sequence
from functools import partial

from rsprint.draw.scene import Document
from rsprint.game.board import BRIDGE_POINTS
from rsprint.sheets.layout.flow import Block, Draw, beside, gap, paragraph, picture, spaced, stack
from rsprint.sheets.layout.frame import Frame
from rsprint.sheets.look import Hue
from rsprint.sheets.rules.cards import Cards
from rsprint.sheets.tile import illustrations as pictures
from rsprint.sheets.tile.examples import example
from rsprint.sheets.tile.sets import TileSet

# In their order, each with the level whose colour it takes.
_STEPS = {"material": 0, "setup": 3, "turn": 2, "angles": 1, "bridge": 4, "end": 5}
_TANGRAM_HUE = 6
_GAP, _WIDEST_GAP = 3.0, 6.0
_ROW_STRETCH = 8.0
_NARROW_PAGE = 110.0


def rules_document(title: str, sets: Sequence[TileSet], frame: Frame) -> Document:
    look = frame.look
    pages = frame.pages(look.words("rules"), _Leaflet(frame).blocks(title, sets), opening=True)
    return look.document("rules", "rules", pages, duplex="long")


class _Leaflet:
    def __init__(self, frame: Frame) -> None:
        self._look, self._width, self._unit = frame.look, frame.body.width, frame.proportion
        self._cards = Cards(frame)

    def blocks(self, title: str, sets: Sequence[TileSet]) -> list[Block]:
        cards = [
            self._material(sets),
            self._setup(sets[0]),
            self._turn(),
            self._angles(),
            self._bridge(),
            self._end(),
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
            Block((14 if title else 19) * unit, look.wordmark),
            Block(height, partial(style.fit, title)),
            gap(unit),
            paragraph(look.words("tagline"), look.strong, width),
            gap(unit),
            paragraph(look.words("aim"), look.lead, width),
        )
        star = picture(38 * unit, partial(pictures.star_of_tiles, hue=hue, look=look))
        return beside(text, star, 36 * unit, 6 * unit)

    def _material(self, sets: Sequence[TileSet]) -> Block:
        look, hue, cards = self._look, self._hue("material"), self._cards
        width, backs = self._strip(62, 20, partial(pictures.backs, sets, look=look))
        fronts = picture(22 * self._unit, partial(pictures.whole_set, hue=hue, look=look))
        top = self._with_text("material", backs, width)
        return cards.card(hue, top, cards.ground(hue, fronts))

    def _setup(self, tile_set: TileSet) -> Block:
        hue, cards = self._hue("setup"), self._cards
        draw = partial(pictures.opening, tile_set, hue=hue, look=self._look)
        opening = cards.ground(hue, picture(28 * self._unit, draw))
        return cards.card(hue, self._with_text("setup", opening, cards.aside_width(46)))

    def _turn(self) -> Block:
        look, hue, cards = self._look, self._hue("turn"), self._cards
        width = cards.aside_width(90)
        half = (cards.on_ground(width) - cards.pad) / 2
        right, wrong = (
            self._captioned(key, partial(pictures.attempt, hue=hue, look=look, fits=fits), 29, half)
            for key, fits in (("turn", True), ("misfit", False))
        )
        both = cards.ground(hue, beside(right, wrong, half, cards.pad))
        reading = cards.note("our_reading", cards.inside)
        return cards.card(hue, self._with_text("turn", both, width), reading)

    def _angles(self) -> Block:
        hue, cards = self._hue("angles"), self._cards
        width = cards.aside_width(104)
        room = cards.on_ground(width) - cards.pad
        right = room * (0.6 if width == cards.inside else 2 / 3)

        def scored(name: str, width: float) -> Block:
            draw = partial(pictures.scored_move, name, hue=hue, look=self._look)
            return self._captioned(name, draw, 44, width, example(name).score.written)

        one, three = scored("angle", room - right), scored("angles", right)
        both = cards.ground(hue, beside(one, three, right, cards.pad))
        return cards.card(hue, self._with_text("angles", both, width))

    def _bridge(self) -> Block:
        hue, cards = self._hue("bridge"), self._cards
        width, draw = cards.aside_width(76), partial(pictures.bridge, hue=hue, look=self._look)
        move = self._captioned("bridge", draw, 40, cards.on_ground(width), str(BRIDGE_POINTS))
        return cards.card(hue, self._with_text("bridge", cards.ground(hue, move), width))

    def _end(self) -> Block:
        cards = self._cards
        width = cards.aside_width(116)
        house_rule = cards.note("house_rule", width)
        row = self._with_text("end", house_rule, width)
        return cards.card(self._hue("end"), row._replace(stretch=0))

    def _tangram(self) -> Block:
        hue, cards = self._hue("tangram"), self._cards
        draw = partial(pictures.solved_example, hue=hue, look=self._look)
        width, figures = self._strip(78, 30, draw)
        return cards.card(hue, self._with_text("tangram", cards.ground(hue, figures), width))

    def _strip(self, width: float, height: float, draw: Draw) -> tuple[float, Block]:
        """A row of pictures. On a narrow page it goes below the text, where it can be larger."""
        if self._width >= _NARROW_PAGE:
            return self._cards.aside_width(width), picture(height * self._unit, draw)
        spare = max(0, self._cards.inside - width) / 2
        return self._cards.inside, picture(height * 0.9, lambda box: draw(box.inset(spare, 0)))

    def _hue(self, key: str) -> Hue:
        return self._look.theme.hue(_STEPS.get(key, _TANGRAM_HUE))

    def _captioned(
        self, key: str, draw: Draw, height: float, width: float, score: str = ""
    ) -> Block:
        words = self._look.words(f"{key}_caption", score=score)
        return self._cards.captioned(height * self._unit, draw, words, width)

    def _with_text(self, key: str, aside: Block, aside_width: float) -> Block:
        cards, words = self._cards, self._look.words(f"{key}_text", score=BRIDGE_POINTS)
        number = list(_STEPS).index(key) + 1 if key in _STEPS else None
        text = partial(cards.text, number, key, words, self._hue(key))
        if aside_width == cards.inside:
            return stack(text(cards.inside), gap(cards.pad), aside)
        row = beside(text(cards.inside - aside_width - cards.pad), aside, aside_width, cards.pad)
        return row._replace(stretch=_ROW_STRETCH * self._unit)
