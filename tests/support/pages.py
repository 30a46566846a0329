"""Text read back from a PDF, in millimetres from the top left."""

import math
import re
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pypdfium2
from pypdfium2 import raw
from shapely import Polygon, STRtree, box

from support.pictures import MM


class Letter(NamedTuple):
    text: str
    box: Polygon
    square: bool  # to the page, so that its box is tight


class Run(NamedTuple):
    """Letters that were written in one go."""

    page: int
    size: float  # in points, on the paper
    past_edge: float  # how far they reach off the page, or less than 0
    text: str


def runs(path):
    """All text, followed through every transform and reused drawing."""
    with pypdfium2.PdfDocument(path) as document:
        return [run for number, page in enumerate(document, 1) for run in _runs_on(page, number)]


def _runs_on(page, number):
    text, (width, height) = page.get_textpage(), page.get_size()

    def within(form, outer):
        for each in page.get_objects(max_depth=1, form=form, textpage=text):
            if each.type == raw.FPDF_PAGEOBJ_FORM:
                yield from within(each, each.get_matrix().multiply(outer))
            elif each.type == raw.FPDF_PAGEOBJ_TEXT:
                a, b, c, d, _, _ = each.get_matrix().multiply(outer).get()
                size = each.get_font_size() * min(math.hypot(a, b), math.hypot(c, d))
                x, y, right, top = outer.on_rect(*each.get_bounds())
                past_edge = MM * max(-x, -y, right - width, top - height)
                yield Run(number, size, past_edge, each.extract())

    return list(within(None, pypdfium2.PdfMatrix()))


def smallest_type(path):
    """In points, as it is printed."""
    return min(run.size for run in runs(path))


def texts(pdf):
    """The text of each page, on one line. `pdf` is a path, or a file's bytes."""
    return list(_texts_of(pdf if isinstance(pdf, bytes) else Path(pdf).read_bytes()))


@lru_cache(maxsize=256)  # many tests read the same file, and opening its pages is slow
def _texts_of(data):
    with pypdfium2.PdfDocument(data) as document:
        return [_text_on(page) for page in document]


def _text_on(page):
    return " ".join(page.get_textpage().get_text_range().split())


def sizes(path):
    with pypdfium2.PdfDocument(path) as document:
        every = map(document.get_page_size, range(len(document)))
        return [tuple(round(side * MM, 1) for side in size) for size in every]


def letters(path, number=1):
    with pypdfium2.PdfDocument(path) as document:
        return _letters_on(document[number - 1])


def _letters_on(page):
    text, height = page.get_textpage(), page.get_height()
    every = (chr(raw.FPDFText_GetUnicode(text.raw, i)) for i in range(text.count_chars()))
    visible = {index: letter for index, letter in enumerate(every) if letter.strip()}
    left, bottom, right, top = np.reshape(list(map(text.get_charbox, visible)), (-1, 4)).T
    quarters = np.array([raw.FPDFText_GetCharAngle(text.raw, i) for i in visible]) / 1.5708
    tight = box(left * MM, (height - top) * MM, right * MM, (height - bottom) * MM)
    return list(map(Letter, visible.values(), tight, abs(quarters - quarters.round()) < 0.01))


def text_in(path, number, area):
    """Without spaces, in the order that it was written."""
    return "".join(each.text for each in letters(path, number) if area.contains(each.box.centroid))


def overlapping_letters(path, number):
    return _overlaps_among(letters(path, number))


def _overlaps_among(every):
    """Neighbours in a word may share a little of their boxes, so they do not count."""
    found = [letter for letter in every if letter.square]
    tree = STRtree([letter.box for letter in found])
    pairs = zip(*tree.query(tree.geometries, "intersects"), strict=True)
    return [found[a].text + found[b].text for a, b in pairs if b - a > 1]


def check_text_is_whole_and_clear(path):
    """No text is cut short, leaves the paper, or lies on other text."""
    past_edge = []
    with pypdfium2.PdfDocument(path) as document:
        for number, page in enumerate(document, start=1):
            past_edge += [run.past_edge for run in _runs_on(page, number)]
            text = _text_on(page)
            assert not re.search(r"\S…", text), (path, number)
            assert not text or _overlaps_among(_letters_on(page)) == [], (path, number)
    assert max(past_edge) < -4, path


def bookmarks(path):
    with pypdfium2.PdfDocument(path) as document:
        return [(each.get_title(), each.get_dest().get_index() + 1) for each in document.get_toc()]
