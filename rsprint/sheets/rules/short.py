"""Draws the short rule cards that lie on each table."""

from functools import partial

from rsprint.draw.geometry import IDENTITY, Rect
from rsprint.draw.scene import Document, Item, Symbol, Use
from rsprint.sheets.layout.cards import card_frame
from rsprint.sheets.layout.frame import Frame
from rsprint.sheets.layout.marks import cut_up_page
from rsprint.sheets.layout.paging import cells
from rsprint.sheets.layout.piles import GUTTER, cut_pages
from rsprint.sheets.layout.steps import AssemblyStep
from rsprint.sheets.look import Look
from rsprint.sheets.tile.examples import example
from rsprint.sheets.tile.moves import move_picture

_LEAST_CARD = 80.0, 110.0
_ANY_ANGLE = "3-6"


def rule_cards_document(count: int, frame: Frame) -> Document:
    slots = cells(frame.without_header, (2, 2), _LEAST_CARD, GUTTER)
    box = slots[0]._replace(x=0, y=0)
    card = Symbol(tuple(_card(box, frame.look.with_arcs("all"))), box.inset(-1))
    pages = cut_pages(
        range(count), slots, lambda _, slot: [Use(card, IDENTITY.moved(slot.x, slot.y))], frame
    )
    return frame.look.document("rule-cards", "rule_cards", pages)


def rule_cards_step(look: Look) -> AssemblyStep:
    return AssemblyStep(
        "rule_cards",
        look.words("step_rule_cards"),
        partial(cut_up_page, (2, 2), look=look),
        "scissors",
        minutes=5,
    )


def _card(box: Rect, look: Look) -> list[Item]:
    words, unit, hue = look.words, box.height / 100, look.theme.hue(2)
    mark, rest = box.inset(3.5 * unit).cut_top(7 * unit, unit)
    turn, rest = rest.cut_top(29 * unit, unit)
    credit, rest = rest.cut_bottom(3 * unit, unit)
    end, rest = rest.cut_bottom(8 * unit, unit)
    items = [
        card_frame(box, hue),
        *look.wordmark(mark, centred=True),
        *look.body.fit(f"{words('rule_card_start')}\n{words('rule_card_turn')}", turn),
        *look.body.fit(words("end_text"), end),
        *look.credit(credit, "centre"),
    ]
    for name, level, row in zip(
        ("angle", "bridge"), (1, 4), rest.grid(1, 2, 1.5 * unit), strict=True
    ):
        move, own = example(name), look.theme.hue(level)
        picture, text = row.inset(1.5 * unit).cut_left(row.width * 0.42, 2 * unit)
        items += [
            card_frame(row, own, tinted=True),
            *move_picture(move, picture, look).in_colour(own, badges=False),
        ]
        score = _ANY_ANGLE if name == "angle" else move.score.written
        items += look.body.fit(words(f"reminder_{name}", score=score), text)
    return items
