"""Draws the page that shows how to cut, stack and glue a pad."""

from collections.abc import Callable
from functools import partial

from rsprint.draw.geometry import IDENTITY, Rect
from rsprint.draw.outlines import rectangle
from rsprint.draw.scene import Document, Group, Item, Paint, Path
from rsprint.settings.model import Scores
from rsprint.sheets.layout.cards import badge
from rsprint.sheets.layout.frame import Frame
from rsprint.sheets.layout.marks import cut_up_page
from rsprint.sheets.look import WHITE, Look
from rsprint.sheets.scores.pad import Pad
from rsprint.sheets.table.lettering import pad_hue

_TALLEST_STEP = 48.0
_SHEETS_SHOWN = 5


def pad_guide(pad: Pad, title: str, scores: Scores, look: Look) -> Document:
    """Return the one-page guide to making a pad.

    It names no game, since the pad may be for another.
    """
    frame = Frame(look)
    look, words, hue = frame.look, frame.look.words, pad_hue(look)
    steps = _steps(pad, scores, look)
    head, body = frame.without_header.cut_top(16 * frame.proportion, 3)
    heading = words("pad_guide", title=title)
    items = look.display.but(size=head.height / 1.8, colour=hue.strong).fit(heading, head)
    rows = body.cut_top(min(body.height, _TALLEST_STEP * len(steps)))[0].grid(1, len(steps), 4)
    for number, ((text, draw), row) in enumerate(zip(steps, rows, strict=True), start=1):
        picture, rest = row.cut_left(min(row.height, row.width / 4), 5)
        marker, rest = badge(str(number), rest.inset(0, rest.height / 2 - 4), hue, look.heading)
        items += [*draw(picture), *marker]
        items += look.lead.fit(text, rest._replace(y=row.y, height=row.height))
    page = look.whole_page([Group(tuple(items), IDENTITY.scaled(frame.scale))])
    return Document("scores-guide", heading, words.code, (page,))


def _steps(pad: Pad, scores: Scores, look: Look) -> list[tuple[str, Callable[[Rect], list[Item]]]]:
    words, slots = look.words, pad.imposition.slots
    printing = [words(f"pad_print_{pad.document.duplex or 'one'}")]
    printing += [words("pad_print_cover")] if scores.cover else []
    aspect = slots[0].width / slots[0].height
    pile = partial(_pile, look=look, aspect=aspect, has_cover=False, glued_edge="")
    page_aspect = pad.imposition.width / pad.imposition.height
    steps: list[tuple[str, Callable[[Rect], list[Item]]]] = [
        (" ".join(printing), partial(pile, aspect=page_aspect))
    ]
    if len(slots) > 1:
        steps.append(
            (
                words("pad_cut", count=len(slots)),
                partial(cut_up_page, pad.imposition.grid, look=look, aspect=page_aspect),
            )
        )
    stacking = [words("pad_stack_numbered" if scores.numbered and len(slots) > 1 else "pad_stack")]
    stacking += [words("pad_stack_cover")] if scores.cover else []
    steps.append((" ".join(stacking), partial(pile, has_cover=scores.cover)))
    glued = partial(pile, has_cover=scores.cover, glued_edge=scores.binding_edge)
    return [*steps, (words(f"pad_glue_{scores.binding_edge}"), glued)]


def _pile(box: Rect, *, look: Look, aspect: float, has_cover: bool, glued_edge: str) -> list[Item]:
    """Draw a pile of score sheets, optionally with a cover and a glued edge."""
    hue, step = pad_hue(look), box.height / (70 if glued_edge else 28)
    room = box.inset(1.5 + step * _SHEETS_SHOWN / 2)
    top = room._replace(x=room.x - 2 * step, y=room.y - 2 * step).fitting(aspect)
    sheets = [top._replace(x=top.x + i * step, y=top.y + i * step) for i in range(_SHEETS_SHOWN)]
    items: list[Item] = [
        Path(rectangle(each), Paint(WHITE, look.theme.ink)) for each in sheets[::-1]
    ]
    face = top.inset(top.width / 9)
    if has_cover:
        items.append(Path(rectangle(face, 1), Paint(hue.fill, hue.strong)))
    else:
        items += [Path(rectangle(each), Paint(None, hue.strong)) for each in face.grid(3, 5)]
    if glued_edge:
        edge = (top.cut_top if glued_edge == "top" else top.cut_left)(0)[0]
        items.append(Path(rectangle(edge.inset(-1), 0.9), Paint(look.theme.red)))
    return items
