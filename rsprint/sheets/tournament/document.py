"""All of a tournament's papers in one document, which ends with the certificates."""

from collections.abc import Sequence

from rsprint.draw.scene import Bookmark, Document, Page, Symbol, Use
from rsprint.sheets.layout.certificate import certificate
from rsprint.sheets.layout.frame import Frame
from rsprint.sheets.tile.sets import TileSet
from rsprint.sheets.tournament.event import Event
from rsprint.sheets.tournament.games import game_pages
from rsprint.sheets.tournament.slips import slip_pages
from rsprint.sheets.tournament.standings import standings_pages
from rsprint.sheets.tournament.table_cards import table_card_pages
from rsprint.sheets.tournament.wall import wall_pages

_PLACES = ("first", "second", "third")


def tournament_document(
    event: Event, certified: Sequence[str], sets: Sequence[TileSet], frame: Frame
) -> Document:
    """`certified` get a certificate for taking part."""
    sections = {
        "plan": wall_pages(event, frame),
        "slips": slip_pages(event, frame),
        "score_sheets": game_pages(event, sets, frame),
        "table_cards": table_card_pages(event, frame),
        "standings": standings_pages(event, frame),
        "certificates": winner_pages(event, frame) + entrant_pages(event, certified, frame),
    }
    pages: list[Page] = []
    bookmarks = []
    for key, section in sections.items():
        bookmarks.append(Bookmark(frame.look.words(f"tournament_{key}"), len(pages)))
        pages += section
    return frame.look.document("tournament", "tournament_sheet", pages, bookmarks)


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
