"""Joins documents into print jobs: files that are each printed with one printer setting."""

from collections.abc import Sequence
from typing import NamedTuple

from rsprint.draw.duplex import Edge, Leaf, paired, with_same_orientation
from rsprint.draw.scene import Bookmark, Document, Page
from rsprint.kit.part import (
    CARD_BOTH_SIDES,
    CARD_ONE_SIDE,
    PAPER_BOTH_SIDES,
    PAPER_ONE_SIDE,
    Print,
    Stock,
)
from rsprint.messages import Message, and_then, counted
from rsprint.settings.jobs import JOBS_OWN_BACKS
from rsprint.settings.model import BackOffset, Settings
from rsprint.sheets.look import GAME
from rsprint.sheets.start_here.print_job import PageRange, PrintJob


class Bundle(NamedTuple):
    """The sheets of one document within a print job, with its title."""

    title: str
    leaves: list[Leaf]
    needs_both_sides: bool = False  # if false, its pages may be printed on one side each


class Pile(NamedTuple):
    """The documents that are printed together on one kind of paper, and the number of copies."""

    name: str
    stock: Stock
    bundles: list[Bundle]
    copies: int = 1


def bundles_of(prints: Sequence[Print], *, both_sides: bool = False) -> list[Bundle]:
    """Pair each document's pages into sheets, and return one bundle for each document.

    Each starts a new sheet, so that no solution is on the back of its puzzle.
    """
    bundles: list[Bundle] = []
    for each in prints:
        pages = each.document.pages
        if each.is_backs:
            fronts = bundles.pop()
            pairs = zip(fronts.leaves, pages, strict=True)
            bundles.append(fronts._replace(leaves=[f._replace(back=back) for f, back in pairs]))
        elif each.one_sided and not both_sides:
            bundles.append(Bundle(title_of(each.document), [Leaf(page, None) for page in pages]))
        else:
            leaves = paired(pages, each.document.duplex)
            bundles.append(Bundle(title_of(each.document), leaves, each.needs_both_sides))
    return bundles


def title_of(document: Document) -> str:
    return document.title.removeprefix(f"{GAME}: ")


def print_jobs_of(
    piles: Sequence[Pile], settings: Settings, language: str
) -> list[tuple[PrintJob, Print]]:
    """Return the print jobs of all piles with their documents, numbered in printing order."""
    digits = len(str(len(piles)))
    return [
        each
        for number, pile in enumerate(piles, start=1)
        for each in _jobs(f"{number:0{digits}}-{pile.name}", pile, settings, language)
    ]


def _jobs(name: str, pile: Pile, settings: Settings, language: str) -> list[tuple[PrintJob, Print]]:
    """Return the print jobs for one pile: one, or several if its sides are printed separately.

    A printer that turns sheets itself gets one file. Otherwise the sheets with two sides are
    kept apart from the others, so that no sheet is fed again to print nothing.
    """
    backs, book_duplex = settings.tiles.backs, settings.book.duplex
    is_by_hand = backs == "manual" or (pile.stock == "paper" and book_duplex == "manual")
    edge: Edge = "short" if backs == "duplex-short" else "long"
    bundles = pile.bundles
    if prefers_one_side := backs in JOBS_OWN_BACKS:
        bundles = [each if each.needs_both_sides else _on_one_side(each) for each in bundles]
        edge = "short" if book_duplex == "short" else "long"
    bundles = _turned_alike(bundles, edge, pile.stock, settings)
    two_sided, one_sided = _having_backs(bundles, True), _having_backs(bundles, False)
    writer = _PrintJobWriter(pile, language)
    if not two_sided:
        return [writer.one_side(name, one_sided)]
    if not (is_by_hand or prefers_one_side):
        return [writer.both_sides(name, bundles, edge)]
    if is_by_hand:
        fronts = writer.one_side(f"{name}-fronts", two_sided)
        is_reversed = settings.back_order == "reverse"
        jobs = [fronts, writer.backs(f"{name}-backs", two_sided, fronts[0], is_reversed)]
    else:
        jobs = [writer.both_sides(f"{name}-both-sides" if one_sided else name, two_sided, edge)]
    return jobs + ([writer.one_side(name, one_sided)] if one_sided else [])


def _on_one_side(bundle: Bundle) -> Bundle:
    pages = (page for leaf in bundle.leaves for page in (leaf.front, leaf.back) if page)
    return bundle._replace(leaves=[Leaf(page, None) for page in pages])


def _turned_alike(
    bundles: Sequence[Bundle], edge: Edge, stock: Stock, settings: Settings
) -> list[Bundle]:
    """Return the bundles with their sheets rotated to one orientation and one flip edge."""
    first = bundles[0].leaves[0].front
    # An offset was measured on the tiles' own pages, and holds only if they stay as they lie.
    is_measured = stock == "card" and settings.tiles.back_offset != BackOffset()
    sideways = is_measured and first.width > first.height
    return [
        each._replace(leaves=with_same_orientation(each.leaves, edge, sideways=sideways))
        for each in bundles
    ]


def _having_backs(bundles: Sequence[Bundle], has_back: bool) -> list[Bundle]:
    """Return the bundles with only their two-sided sheets, or only their one-sided ones."""
    parts = (
        each._replace(leaves=[leaf for leaf in each.leaves if bool(leaf.back) == has_back])
        for each in bundles
    )
    return [each for each in parts if each.leaves]


class _PrintJobWriter(NamedTuple):
    """Builds one pile's PDF documents, each with the description that the guide prints."""

    pile: Pile
    language: str

    def one_side(self, name: str, bundles: Sequence[Bundle]) -> tuple[PrintJob, Print]:
        pages = [leaf.front for bundle in bundles for leaf in bundle.leaves]
        return self._with_file(self._job(name, pages, _page_ranges(bundles, sides=1)), pages)

    def both_sides(
        self, name: str, bundles: Sequence[Bundle], edge: Edge
    ) -> tuple[PrintJob, Print]:
        leaves = [leaf for bundle in bundles for leaf in bundle.leaves]
        blank = Page(leaves[0].front.width, leaves[0].front.height, ())
        pages = [page for leaf in leaves for page in (leaf.front, leaf.back or blank)]
        job = self._job(name, pages, _page_ranges(bundles, sides=2))
        return self._with_file(job._replace(flip=edge, has_blank_pages=blank in pages), pages)

    def backs(
        self, name: str, bundles: Sequence[Bundle], fronts: PrintJob, is_reversed: bool
    ) -> tuple[PrintJob, Print]:
        pages = [leaf.back for bundle in bundles for leaf in bundle.leaves if leaf.back]
        order = -1 if is_reversed else 1
        job = self._job(name, pages, _page_ranges(bundles[::order], sides=1))
        return self._with_file(job._replace(backs_of=fronts.file), pages[::order])

    def _job(self, name: str, pages: Sequence[Page], holds: Sequence[PageRange]) -> PrintJob:
        return PrintJob(f"{name}.pdf", self.pile.stock, len(pages), self.pile.copies, holds)

    def _with_file(self, job: PrintJob, pages: Sequence[Page]) -> tuple[PrintJob, Print]:
        title = f"{GAME}: {' · '.join(each.title for each in job.holds)}"
        marks = () if job.backs_of else tuple(Bookmark(e.title, e.first - 1) for e in job.holds)
        name = job.file.removesuffix(".pdf")
        document = Document(name, title, self.language, tuple(pages), marks, job.flip)
        return job, Print(document, _advice(job), True, self.pile.stock)


def _page_ranges(bundles: Sequence[Bundle], *, sides: int) -> list[PageRange]:
    """Return the range of page numbers that each bundle has in the joined file.

    `sides` is the number of pages per sheet. A blank last page is not counted.
    """
    ranges, before = [], 0
    for title, leaves, _ in bundles:
        last = before + sides * len(leaves)
        ends_blank = sides == 2 and leaves[-1].back is None
        ranges.append(PageRange(title, before + 1, last - 1 if ends_blank else last))
        before = last
    return ranges


def _advice(job: PrintJob) -> Message:
    advice = Message("on the backs of those sheets")
    if not job.backs_of:
        one_side, both_sides = (
            (CARD_ONE_SIDE, CARD_BOTH_SIDES)
            if job.stock == "card"
            else (PAPER_ONE_SIDE, PAPER_BOTH_SIDES)
        )
        advice = both_sides[job.flip] if job.flip else one_side
    if job.copies > 1:
        advice = and_then(advice, counted("{count} copy", "{count} copies", job.copies))
    return advice


def separate_print_jobs(prints: Sequence[Print]) -> list[PrintJob]:
    """Return one print job for each printed document, without joining any."""
    jobs: list[PrintJob] = []
    for each in (each for each in prints if each.stock != "screen"):
        document, backs_of = each.document, jobs[-1].file if each.is_backs else ""
        pages = len(document.pages)
        holds = [PageRange(title_of(document), 1, pages)]
        file = f"{document.name}.pdf"
        jobs.append(PrintJob(file, each.stock, pages, 1, holds, document.duplex, backs_of))
    return jobs
