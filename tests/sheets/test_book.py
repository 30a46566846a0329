"""The book: printed, cut and folded in thought, from its rendered pages."""

from pathlib import Path

import numpy as np
import pikepdf
import pytest

import rsprint
from support.checker import ROW
from support.diagrams import silhouettes
from support.folding import folded, images, seen_from_the_front, small
from support.pages import bookmarks, overlapping_letters, sizes, smallest_type, texts
from support.paths import marks
from support.pictures import pdf_pictures

BOOK, PRINT = "out/book.pdf", "out/book-print.pdf"
FEW = {"tangram": {"figures": ["swan", "fish", "key", "dog", "duck"]}}


def make(**settings):
    return rsprint.make("book", settings=settings, formats="pdf")


def printed_sheets(duplex, order):
    pages = images(PRINT)
    if duplex != "manual":
        return seen_from_the_front(pages[::2], pages[1::2], duplex)
    backs = images("out/book-print-backs.pdf")
    # A printer that needs the reverse order takes the last sheet first.
    return seen_from_the_front(pages, backs[::-1] if order == "reverse" else backs, "long")


@pytest.mark.parametrize(("size", "paper"), [("half", "A4"), ("quarter", "Letter")])
@pytest.mark.parametrize(
    ("duplex", "order"),
    [("short", "same"), ("long", "same"), ("manual", "same"), ("manual", "reverse")],
)
def test_the_sheets_fold_into_the_book(size, paper, duplex, order):
    make(**FEW, paper=paper, back_order=order, book={"size": size, "duplex": duplex})
    assert sorted(sizes(PRINT)[0]) == {"A4": [210, 297], "Letter": [215.9, 279.4]}[paper]
    with pikepdf.open(PRINT) as pdf:
        flips = {"short": "/DuplexFlipShortEdge", "long": "/DuplexFlipLongEdge"}
        assert pdf.Root.ViewerPreferences.Duplex == flips.get(duplex, "/Simplex")
    wanted = [*map(small, images(BOOK))]
    got = [*map(small, folded([*printed_sheets(duplex, order)], 1 if size == "half" else 2))]
    distances = np.array([[np.abs(page - other).mean() for other in wanted] for page in got])
    assert distances.shape == (len(wanted), len(wanted))
    assert distances.diagonal().max() < 3.5
    # Only the pages to draw on look like one another.
    apart = [n for n, text in enumerate(texts(BOOK)) if "Your own figure" not in text]
    assert distances.argmin(axis=1)[apart].tolist() == apart
    assert ("back_order" in texts("out/book-guide.pdf")[0]) == (duplex == "manual")


@pytest.mark.parametrize(
    ("size", "paper", "page"), [("half", "A4", (148.5, 210)), ("quarter", "Letter", (107.9, 139.7))]
)
def test_the_pages_are_laid_out_for_their_size_with_room_at_the_fold(size, paper, page):
    assert make(paper=paper, language="de", book={"size": size}).notes == []
    assert sizes(BOOK)[0] == pytest.approx(page, abs=0.11)
    assert smallest_type(PRINT) >= 6
    for number, picture in enumerate(pdf_pictures(BOOK), start=1):
        assert not picture.has_ink_in_margin(6)
        assert overlapping_letters(BOOK, number) == []
        spine = picture.pixels[:, :38] if number % 2 else picture.pixels[:, -38:]
        assert spine.min() == 255


def test_the_order_of_the_book_and_its_settings():
    tangram = {"figures": ["star", "swan"], "order": "given", "per_page": 1, "title": "Class 3b"}
    make(tangram=tangram | {"steps": True, "mats": True}, starter={"figures": ["book", "football"]})
    titles, pages = zip(*bookmarks(BOOK), strict=True)
    first = ("How to play", "First puzzles", "Tangram challenges", "Hints", "Solutions")
    assert titles == (*first, "What I have solved", "Certificate")
    text = texts(BOOK)
    assert (list(pages), pages[-1], len(text) % 4) == (sorted(set(pages)), len(text) - 1, 0)
    assert "Class 3b" in text[0]
    assert ("1 Star" in text[pages[2] - 1], "2 Swan" in text[pages[2]]) == (True, True)
    assert all(
        label in " ".join(text[pages[4] - 1 : pages[5] - 1])
        for label in ("A Book", "B Football", "1 Star")
    )
    assert "A B 1 2" in text[pages[5] - 1]
    assert "of 4 puzzles" in text[-2]
    assert "1 · Star" in texts("out/book-mats.pdf")[0]


@pytest.mark.parametrize("size", ["half", "quarter"])
def test_first_puzzles_keep_their_true_size_on_the_sheets(size):
    starter = {"figures": ["ladybird", "book"], "step": "silhouette"}
    kit = make(tangram={"figures": "swan"}, starter=starter, book={"size": size})
    areas = [s.area for n in range(len(sizes(PRINT))) for s in silhouettes(PRINT, n + 1)]
    assert pytest.approx(2 * 35**2 * ROW, rel=1e-4) in areas
    assert kit.notes == []
    assert (pytest.approx(8 * 35**2 * ROW, rel=1e-4) in areas) == (size == "half")
    assert ("Not at true size" in " ".join(texts(BOOK))) == (size == "quarter")
    lengths = [
        m.line.length
        for m in marks(BOOK, dict(bookmarks(BOOK))["First puzzles"])
        if m.width == 0.12
    ]
    assert f"must measure {round(max(lengths))} mm" in " ".join(texts(BOOK))


def test_paper_that_is_too_small_for_a_book_is_refused(cli):
    result = cli("book --paper A6")
    assert (result.status, Path("out").exists()) == (2, False)
    assert "a half of A6 is too small for a book" in result.err
