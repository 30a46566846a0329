"""Draws the certificate for the book and for a tournament."""

from rsprint.draw.geometry import Rect
from rsprint.draw.outlines import rectangle
from rsprint.draw.scene import Item, Paint, Path
from rsprint.sheets.layout.cards import card_frame
from rsprint.sheets.layout.marks import label_height, write_in
from rsprint.sheets.look import WHITE, Look
from rsprint.sheets.tile.illustrations import star_of_tiles

_GOLD = 3  # the level whose colour the certificate takes


def certificate(event_name: str, text: str, box: Rect, look: Look) -> tuple[list[Item], Rect]:
    """Draw a certificate, and return it with the area in which the name is to be printed."""
    words = look.words
    hue, unit = look.theme.hue(_GOLD), min(box.width, box.height / 1.4) / 100
    mark, rest = box.inset(10 * unit).cut_top(8 * unit)
    event, rest = rest.cut_top(7 * unit if event_name else 0)
    title, rest = rest.cut_top(17 * unit, 3 * unit)
    signatures, rest = rest.cut_bottom(max(9, 11 * unit), 2 * unit)
    praise, rest = rest.cut_bottom(18 * unit, 1 * unit)
    name, medal = rest.cut_bottom(max(10, 14 * unit))
    date, signature = signatures.cut_left(signatures.width * 0.38, 5 * unit)
    items = [
        card_frame(box, hue, tinted=True),
        Path(rectangle(box.inset(4 * unit), 2), Paint(WHITE, hue.strong, 0.6 * unit)),
        *look.wordmark(mark, centred=True),
        *look.display.but(size=12 * unit, colour=hue.strong).fit(
            words("certificate"), title, "centre"
        ),
        *look.heading.but(size=4.5 * unit).fit(event_name, event, "centre"),
        *star_of_tiles(medal, hue, look),
        *write_in(words("name"), name, look),
        *look.lead.but(size=4.4 * unit).fit(text, praise, "centre"),
        *write_in(words("date"), date, look),
        *write_in(words("signature"), signature, look),
    ]
    return items, name.cut_bottom(label_height(look))[1]
