"""Arranges the book's pages on printable sheets, and draws the guide to binding them."""

from collections.abc import Sequence
from functools import partial

from rsprint.draw.booklet import imposed
from rsprint.draw.geometry import Rect
from rsprint.draw.outlines import line, polygon, rectangle
from rsprint.draw.scene import Document, Item, Page, Paint, Path
from rsprint.settings.model import Settings
from rsprint.sheets.layout.flow import Block, gap
from rsprint.sheets.layout.frame import Frame
from rsprint.sheets.layout.steps import AssemblyStep, badges, numbered_steps
from rsprint.sheets.look import WHITE, Look

_TICK = 4.0


def print_documents(pages: Sequence[Page], settings: Settings, look: Look) -> list[Document]:
    """Return the book's document for the printer, or two if its backs are printed separately.

    By hand, a sheet is turned on its long edge, as for the tiles.
    """
    size, duplex = settings.book.size, settings.book.duplex
    rows = 1 if size == "half" else 2
    # A sheet of one folio lies on its side, so its level edge is the long one.
    tumble = (duplex == "short") == (rows == 2)
    printable = look.printable(clearance=0.2)
    y, left, right = pages[0].height, printable.x, printable.right
    ticks = line((left, y), (left + _TICK, y)) + line((right - _TICK, y), (right, y))
    cut_marks = [Path(ticks, look.hairline)] if rows > 1 else []
    sheets = imposed(pages, rows, cut_marks, tumble=tumble)
    if duplex != "manual":
        sides = (side for sheet in sheets for side in sheet)
        return [look.document("book-print", "book", sides, duplex=duplex)]
    fronts, backs = zip(*sheets, strict=True)
    backs = backs[::-1] if settings.back_order == "reverse" else backs
    return [
        look.document("book-print", "book", fronts),
        look.document("book-print-backs", "book", backs),
    ]


def guide_document(settings: Settings, look: Look) -> Document:
    frame, book = Frame(look), settings.book
    look, words, width = frame.look, look.words, frame.body.width
    steps = [f"{words('print_actual')} {words(f'book_print_{book.duplex}')}"]
    if book.duplex == "manual":
        steps.append(words("back_order_advice"))
    steps.append(words("book_pile"))
    if book.size == "quarter":
        steps.append(words("book_cut"))
    steps += [words("book_fold"), words("book_staple")]
    blocks = [Block(width / 4.2, lambda box: _pictures(book.size, box, look)), gap(8)]
    blocks += numbered_steps(steps, look.lead, width, badges(look), indent=10, space=5)
    return look.document("book-guide", "book_guide", frame.pages(words("book_guide"), blocks))


def book_steps(size: str, look: Look) -> list[AssemblyStep]:
    words = look.words
    pile = words("book_pile") + (f" {words('book_cut')}" if size == "quarter" else "")
    return [
        AssemblyStep(
            "book",
            pile,
            partial(_pile, size, look=look),
            "scissors" if size == "quarter" else "",
            minutes=5,
        ),
        AssemblyStep(
            "book",
            f"{words('book_fold')} {words('book_staple')}",
            partial(_bound, look=look),
            "stapler",
            minutes=5,
        ),
    ]


def _pictures(size: str, box: Rect, look: Look) -> list[Item]:
    left, right = (half.inset(2) for half in box.grid(2, 1))
    return _pile(size, left, look) + _bound(right, look)


def _pile(size: str, box: Rect, look: Look) -> list[Item]:
    """Draw a pile of the book's printed sheets, with the lines to fold and cut."""
    hue, ink = look.theme.hue(2), look.theme.ink
    paper, dashed = Paint(WHITE, ink, 0.3), Paint(None, ink, 0.3, (1.6, 1.2))
    aspect = 1.41 if size == "half" else 0.71
    height = min(box.height - 1.6, (box.width - 1.6) / aspect)
    sheet = box.cut_top(height)[0].narrowed(height * aspect)
    cover = sheet.grid(2, 1 if size == "half" else 2)[1]
    x, middle = sheet.centre
    items: list[Item] = [
        Path(rectangle(sheet._replace(x=sheet.x + step, y=sheet.y + step)), paper)
        for step in (1.6, 0.8, 0)
    ]
    items += [Path(rectangle(cover.inset(1.5), 1), Paint(hue.fill, hue.strong))]
    items += [Path(line((x, sheet.y), (x, sheet.bottom)), dashed)]
    if size == "quarter":
        cut = line((sheet.x - 2, middle), (sheet.right + 3, middle))
        items.append(Path(cut, Paint(None, look.theme.red, 0.5)))
    return items


def _bound(box: Rect, look: Look) -> list[Item]:
    """Draw the folded book with its staples."""
    hue, ink = look.theme.hue(2), look.theme.ink
    paper, items = Paint(WHITE, ink, 0.3), list[Item]()
    book = box.inset((box.width - box.height * 0.66) / 2, 2.4)
    for lift, paint in ((2.4, paper), (1.2, paper), (-1.5, Paint(hue.fill, ink, 0.3))):
        edge = book.right + lift
        far_corners = (edge, book.y - lift), (edge, book.bottom - lift)
        items.append(Path(polygon([(book.x, book.y), *far_corners, (book.x, book.bottom)]), paint))
    staples = (book.y + book.height * share for share in (0.2, 0.68))
    return items + [
        Path(line((book.x, y), (book.x, y + book.height * 0.12)), Paint(None, ink, 1.2))
        for y in staples
    ]
