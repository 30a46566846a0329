"""Draws start-here.pdf: the materials, the print jobs, and the assembly steps."""

import math
import re
from collections.abc import Sequence
from string import ascii_lowercase
from typing import NamedTuple

from rsprint.draw.geometry import IDENTITY, Rect
from rsprint.draw.outlines import line, rectangle
from rsprint.draw.scene import Document, Group, Item, Page, Paint, Path
from rsprint.draw.text.style import Align, TextStyle
from rsprint.sheets.layout.cards import badge
from rsprint.sheets.layout.flow import (
    Block,
    gap,
    paragraph,
    side_by_side,
    spaced,
    stack,
)
from rsprint.sheets.layout.frame import Frame
from rsprint.sheets.layout.paging import batches
from rsprint.sheets.layout.steps import AssemblyStep
from rsprint.sheets.look import Look
from rsprint.sheets.look.theme import TypeScale
from rsprint.sheets.start_here.print_job import PrintJob

_COLUMNS = {"file": 0.44, "stock": 0.1, "sides": 0.26, "copies": 0.1, "sheets": 0.1}  # of the width
_MOST_ROWS = 10  # beyond these, like jobs share one
_PICTURE, _GUTTER, _PAD = 20.0, 4.0, 1.1
_NARROWEST_STEP = 80.0
_COMPACT_TYPE = TypeScale(heading=11, body=9, strong=9)


class Guide(NamedTuple):
    """The contents of the start-here guide.

    An empty section is left out.
    """

    title: str
    materials: Sequence[str]  # for a machine
    jobs: Sequence[PrintJob]
    has_ruler: bool  # whether any page must keep its size, and so has a ruler to check that by
    steps: Sequence[AssemblyStep]
    closing: str


def guide_document(guide: Guide, look: Look) -> Document:
    """Return the start-here document, with the largest pictures that do not add a page."""
    frame = Frame(look).with_aside(guide.title)
    compact = frame.look if frame.small else frame.look.with_type(_COMPACT_TYPE)
    sizes = [(frame.look, 1), (compact, 0.75)]
    if look.is_large_print:
        sizes = sizes[:1]
    elif frame.body.width >= 2 * _NARROWEST_STEP:  # the steps stand in two columns
        sizes.insert(0, (frame.look, 1.3))
    pages = _pages(guide, frame, *sizes[0])
    for smaller in sizes[1:]:
        if len(pages) > 1:
            pages = min(pages, _pages(guide, frame, *smaller), key=len)
    return look.document("start-here", "start_here", pages, duplex="long" if pages[1:] else None)


def _pages(guide: Guide, frame: Frame, look: Look, picture_scale: float) -> list[Page]:
    words, width = look.words, frame.body.width
    printing = [words("start_any", paper=look.paper.name)]
    if any(job.has_blank_pages for job in guide.jobs):
        printing.append(words("start_blank_pages"))
    if guide.has_ruler:
        printing.append(words("start_ruler"))
    if any(job.backs_of for job in guide.jobs):
        printing.append(words("start_by_hand"))
        titles = [each.title for job in guide.jobs if not job.backs_of for each in job.holds]
        if len(set(titles)) < len(titles):
            printing.append(words("start_rejoin"))
    is_for_machine = guide.materials and not any(step.tools for step in guide.steps)
    how_to_print = [paragraph(" ".join(printing), look.body, width), gap(2)]
    sections = {
        "start_have": [_in_columns(_at_hand(guide, look), width, look)],
        "start_print": [*how_to_print, *_table(guide.jobs, width, look)] if guide.jobs else [],
        "start_machine" if is_for_machine else "start_make": _assembly_steps(
            guide.steps, width, picture_scale, look
        ),
        "start_then": [paragraph(guide.closing, look.body, width)] if guide.closing else [],
    }
    blocks: list[Block] = []
    for number, (key, own) in enumerate(((key, own) for key, own in sections.items() if own), 1):
        first, *rest = own
        blocks += [stack(_heading(number, words(key), look), gap(2), first), *rest, gap(2.5, 4)]
    return frame.pages(words("start_here"), blocks[:-1])


def _heading(number: int, text: str, look: Look) -> Block:
    hue = look.theme.hue(number)
    style = look.heading.but(colour=hue.strong)

    def draw(box: Rect) -> list[Item]:
        items, rest = badge(str(number), box, hue, look.strong)
        return items + style.fit(text, rest)

    return Block(1.45 * style.size, draw)


def _at_hand(guide: Guide, look: Look) -> list[str]:
    words, jobs, steps, things = look.words, guide.jobs, guide.steps, list(guide.materials)
    for stock in ("card", "paper"):
        if count := sum(job.sheets for job in jobs if job.stock == stock and not job.backs_of):
            things.append(sheets_needed(stock, count, look))
    tools = dict.fromkeys(tool for step in steps for tool in step.tools.split())
    if tools:
        things.append(
            words("start_tools", tools=", ".join(words(f"tool_{tool}") for tool in tools))
        )
    if minutes := sum(step.minutes for step in steps):
        things.append(words("start_time", minutes=minutes))
    return things


def _in_columns(lines: Sequence[str], width: float, look: Look) -> Block:
    """Return a block with the lines in two columns, or in one on a narrow page."""
    if width < 2 * _NARROWEST_STEP or not lines:
        return paragraph("\n".join(lines), look.body, width)
    halves = batches(lines, math.ceil(len(lines) / 2))
    each = (width - _GUTTER) / 2
    return side_by_side([paragraph("\n".join(half), look.body, each) for half in halves], _GUTTER)


def sheets_needed(stock: str, count: int, look: Look) -> str:
    """Return the printed phrase for a number of sheets of card or paper."""
    key = f"start_{stock}_sheet" if count == 1 else f"start_{stock}_sheets"
    return look.words(key, count=count, paper=look.paper.name)


def _table(jobs: Sequence[PrintJob], width: float, look: Look) -> list[Block]:
    words = look.words
    heads = [words(f"start_{column}") for column in _COLUMNS]
    widths = _column_widths(heads, jobs, width, look)
    rows = [_row(heads, "", widths, look, is_head=True)]
    for like in _like_jobs(jobs):
        job, last = like[0], like[-1]
        sides = words(f"start_flip_{job.flip}" if job.flip else "start_one_side")
        sheets = str(sum(each.sheets for each in like))
        name, copies, holds = job.file, str(job.copies), _holds(job, look)
        if job.backs_of:
            sides, sheets = words("start_backs"), f"({sheets})"
        if like[1:]:
            name, holds = f"{job.file} … {last.file}", words("start_like", count=len(like))
        rows.append(
            _row([name, words(f"start_{job.stock}"), sides, copies, sheets], holds, widths, look)
        )
    return [stack(*rows[:2]), *rows[2:]]  # the head stays with the first row


def _column_widths(
    heads: Sequence[str], jobs: Sequence[PrintJob], width: float, look: Look
) -> list[float]:
    """Return the widths of the print jobs' table columns, with the first taking what is left.

    If that is too little for a file's name, the column of the sides gives way.
    """
    others = [
        max(share * width - 2 * _PAD, look.strong.width(head) + 0.01)
        for share, head in zip(list(_COLUMNS.values())[1:], heads[1:], strict=True)
    ]
    stocks = (look.words(f"start_{stock}") for stock in ("card", "paper"))
    others[0] = max(others[0], *(look.body.smallest.width(each) + 0.01 for each in stocks))
    left = width - sum(others) - 2 * _PAD * len(heads)
    first = max([left, *(look.strong.smallest.width(job.file) + 0.01 for job in jobs)])
    others[1] -= first - left
    return [first, *others]


def _like_jobs(jobs: Sequence[PrintJob]) -> list[list[PrintJob]]:
    """Group the print jobs into table rows: one each, or similar ones together in a long list."""
    if len(jobs) <= _MOST_ROWS:
        return [[job] for job in jobs]
    like: dict[tuple[object, ...], list[PrintJob]] = {}
    for job in jobs:
        like.setdefault((re.sub(r"\d", "", job.file), job.pages, job.copies), []).append(job)
    return list(like.values())


def _holds(job: PrintJob, look: Look) -> str:
    """Return a text that lists the documents in a print job, with their page ranges."""
    if len(job.holds) == 1:
        return job.holds[0].title
    return " · ".join(
        look.words("start_page", title=title, page=first)
        if first == last
        else look.words("start_pages", title=title, pages=f"{first}-{last}")
        for title, first, last in job.holds
    )


def _row(
    cells: Sequence[str], holds: str, widths: Sequence[float], look: Look, *, is_head: bool = False
) -> Block:
    """Return a block for one row of the print jobs' table, with the list of what the job holds."""
    plain = look.body.but(size=look.strong.size)
    small = look.small.but(colour=look.theme.muted)
    width = sum(widths) + 2 * _PAD * len(widths)
    styles = [look.strong if is_head or not index else plain for index in range(len(cells))]
    height = max(map(TextStyle.height, styles, cells, widths))
    name = look.strong.width(cells[0]) + 2
    is_beside = name + small.width(holds) <= widths[0]
    below = paragraph("" if is_beside else holds, small, width - 2 * _PAD)

    def draw(box: Rect) -> list[Item]:
        items: list[Item] = [Path(rectangle(box), Paint(look.theme.panel))] if is_head else []
        top, rest = box.inset(0, _PAD * 0.7).cut_top(height)
        if is_beside:
            items += small.fit(holds, top.cut_left(_PAD + name)[1].cut_left(widths[0] - name)[0])
        for column, text, style, own in zip(_COLUMNS, cells, styles, widths, strict=True):
            cell, top = top.cut_left(own + 2 * _PAD)
            align: Align = "right" if column in ("copies", "sheets") else "left"
            items += style.fit(text, cell.inset(_PAD, 0), align)
        rule = Path(line(*box.corners[2:]), look.line if is_head else look.hairline)
        return [*items, *below.draw(rest.inset(_PAD, 0)), rule]

    return Block(height + below.height + 1.4 * _PAD, draw)


def _assembly_steps(
    steps: Sequence[AssemblyStep], width: float, scale: float, look: Look
) -> list[Block]:
    columns = 2 if width >= 2 * _NARROWEST_STEP else 1
    each = (width - _GUTTER * (columns - 1)) / columns
    blocks = [
        _step(letter, step, each, scale, look)
        for letter, step in zip(ascii_lowercase, steps, strict=False)
    ]
    blocks += [Block(0)] * (-len(blocks) % columns)
    return spaced((side_by_side(row, _GUTTER) for row in batches(blocks, columns)), gap(2, 3))


def _step(letter: str, step: AssemblyStep, width: float, scale: float, look: Look) -> Block:
    size = _PICTURE * scale
    style, room = look.body if scale > 1 else look.small, width - size - 3
    subject = f"{letter}) {look.words(step.subject)}"
    if step.minutes:
        subject += f" · {look.words('start_minutes', minutes=step.minutes)}"
    text = stack(paragraph(subject, look.strong, room), paragraph(step.text, style, room))
    picture = tuple(step.picture(Rect(0, 0, _PICTURE, _PICTURE)))

    def draw(box: Rect) -> list[Item]:
        left, right = box.cut_left(size, 3)
        return [Group(picture, IDENTITY.scaled(scale).moved(left.x, left.y)), *text.draw(right)]

    return Block(max(size, text.height), draw)
