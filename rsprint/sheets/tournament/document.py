"""Builds a tournament's two documents: the papers to run it, and its standings."""

from collections.abc import Mapping, Sequence

from rsprint.draw.scene import Bookmark, Document, Page, Symbol, Use
from rsprint.sheets.layout.certificate import certificate
from rsprint.sheets.layout.frame import Frame
from rsprint.sheets.tile.sets import TileSet
from rsprint.sheets.tournament.event import Event, Ranking
from rsprint.sheets.tournament.games import game_pages
from rsprint.sheets.tournament.papers import Papers
from rsprint.sheets.tournament.slips import slip_pages
from rsprint.sheets.tournament.standings import blank_standings, filled_standings
from rsprint.sheets.tournament.table_cards import table_card_pages
from rsprint.sheets.tournament.wall import wall_pages

_PLACES = ("first", "second", "third")


def tournament_document(
    event: Event,
    name: str,
    papers: Papers,
    *,
    for_all: bool,
    are_named: bool,
    sets: Sequence[TileSet],
    frame: Frame,
) -> Document:
    """Return the document with the chosen papers of a tournament.

    With `for_all`, every entrant gets a certificate, which is blank if entrants are only numbers.
    """
    words = frame.look.words
    places = _PLACES[: len(event.seated)] if papers.winners else ()
    awards = [("", words(f"tournament_{place}")) for place in places]
    if for_all:
        text = words("tournament_took_part", count=len(event.seated))
        awards += [(event.names[each] if are_named else "", text) for each in papers.certificates]
    sections = {
        "plan": wall_pages(event, papers.rounds, frame),
        "slips": slip_pages(event, papers.slips, frame),
        "score_sheets": game_pages(event, papers.games, sets, frame),
        "table_cards": table_card_pages(event, papers.tables, frame),
        "standings": blank_standings(event, frame) if papers.standings else [],
        "certificates": _certificates(event.title, awards, frame),
    }
    return _document(
        name, "tournament_sheet" if papers.winners else "tournament_changes", sections, frame
    )


def standings_document(ranking: Ranking, frame: Frame, *, for_all: bool) -> Document:
    """Return the standings document, with certificates if the standings are final."""
    words, awards = frame.look.words, []
    occasion = "season" if ranking.is_season else "tournament"
    placed = [(each.place, ranking.names[each.entrant]) for each in ranking.standings if each.place]
    for place, name in placed if ranking.is_final else ():
        if place <= len(_PLACES):
            awards.append((name, words(f"{occasion}_{_PLACES[place - 1]}")))
        elif for_all:
            awards.append((name, words(f"{occasion}_finished", place=place, count=len(placed))))
    sections = {
        "standings": filled_standings(ranking, frame),
        "certificates": _certificates(ranking.title, awards, frame),
    }
    return _document("standings", "tournament_standings", sections, frame)


def _document(name: str, title: str, sections: Mapping[str, list[Page]], frame: Frame) -> Document:
    pages: list[Page] = []
    bookmarks = []
    for key, section in sections.items():
        if section:
            bookmarks.append(Bookmark(frame.look.words(f"tournament_{key}"), len(pages)))
        pages += section
    return frame.look.document(name, title, pages, bookmarks)


def _certificates(title: str, awards: Sequence[tuple[str, str]], frame: Frame) -> list[Page]:
    """Return a certificate page for each name and text.

    An empty name leaves a line to fill in.
    """
    look, box = frame.look, frame.without_header
    blanks = {}
    for text in {text for _, text in awards}:
        items, room = certificate(title, text, box, look)
        blanks[text] = Use(Symbol(tuple(items), box.inset(-1))), room
    pages = []
    for name, text in awards:
        blank, room = blanks[text]
        style = look.title.but(size=room.height / 1.8)
        pages.append(frame.page(None, 0, [blank, *style.fit(name, room, "centre")], cover=True))
    return pages
