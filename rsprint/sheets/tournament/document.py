"""All of a tournament's papers, in one document."""

from collections.abc import Sequence

from rsprint.draw.scene import Bookmark, Document, Page
from rsprint.sheets.layout.frame import Frame
from rsprint.sheets.tile.sets import TileSet
from rsprint.sheets.tournament.certificates import entrant_pages, winner_pages
from rsprint.sheets.tournament.event import Event
from rsprint.sheets.tournament.games import game_pages
from rsprint.sheets.tournament.slips import slip_pages
from rsprint.sheets.tournament.standings import standings_pages
from rsprint.sheets.tournament.table_cards import table_card_pages
from rsprint.sheets.tournament.wall import wall_pages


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
