"""Certificates: for the first places, and one in each entrant's name."""

from collections.abc import Sequence

from rsprint.draw.scene import Page, Symbol, Use
from rsprint.sheets.layout.certificate import certificate
from rsprint.sheets.layout.frame import Frame
from rsprint.sheets.tournament.event import Event

_PLACES = ("first", "second", "third")


def winner_pages(event: Event, frame: Frame) -> list[Page]:
    look, box = frame.look, frame.without_header
    texts = (look.words(f"tournament_{place}") for place in _PLACES[: len(event.names)])
    drawn = (certificate(event.title, text, box, look)[0] for text in texts)
    return [frame.page(None, 0, items, cover=True) for items in drawn]


def entrant_pages(event: Event, names: Sequence[str], frame: Frame) -> list[Page]:
    """An empty name leaves the line to write on."""
    look, box = frame.look, frame.without_header
    text = look.words("tournament_took_part", count=len(names))
    items, room = certificate(event.title, text, box, look)
    blank = Use(Symbol(tuple(items), box.inset(-1)))
    style = look.title.but(size=room.height / 1.8)
    return [
        frame.page(None, 0, [blank, *style.fit(name, room, "centre")], cover=True) for name in names
    ]
