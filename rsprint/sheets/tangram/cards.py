"""What challenges, solutions and mats have in common: the labelled card, and the hint."""

from typing import NamedTuple

from rsprint.draw.geometry import Rect, Transform
from rsprint.draw.outlines import rectangle
from rsprint.draw.scene import Item, Paint, Path
from rsprint.game.tile import Laid
from rsprint.settings.model import Hints
from rsprint.sheets.diagram import fitted, laid_tiles, points_of, silhouette
from rsprint.sheets.look import Look
from rsprint.sheets.marks import grade_pips
from rsprint.sheets.theme import WHITE
from rsprint.tangram.grade import GRADES
from rsprint.tangram.puzzle import Puzzle

_LINE = 4.0
_PIPS = 2.7 * len(GRADES) + 0.6


class Entry(NamedTuple):
    """A puzzle's place in the book."""

    number: int
    puzzle: Puzzle
    clues: tuple[Laid, ...] = ()

    @property
    def title(self) -> str:
        return f"{self.number} · {self.puzzle.figure.name}"

    @property
    def any_nine(self) -> bool:
        """Clues decide the spare tile."""
        return self.puzzle.any_nine and not self.clues

    def view(self, box: Rect, largest: float = 1000) -> Transform:
        figure = self.puzzle.figure
        return fitted(points_of(figure.shape), box, figure.turn, largest)

    def hinted(self, hints: Hints, view: Transform, look: Look) -> list[Item]:
        outline = silhouette(self.puzzle.figure.shape, view, look, grid=hints == "grid")
        return outline + laid_tiles(self.clues, view, look)

    def tile_count(self, look: Look) -> str:
        if self.any_nine:
            return look.words("any_nine")
        return look.words("tile_count", count=self.puzzle.tiles)

    def grade(self, look: Look) -> str:
        return look.words("grade", grade=self.puzzle.grade)


def card_inside(box: Rect, *, compact: bool) -> Rect:
    return box.inset(2.5 if compact else 3.5)


def card(
    entry: Entry, box: Rect, look: Look, *, compact: bool = False, foot: float = 4
) -> tuple[list[Item], Rect, Rect]:
    """The card's frame and heading, then the room for its picture and for its `foot`."""
    style = look.strong if compact else look.heading
    inside = card_inside(box, compact=compact)
    heading, rest = inside.cut_top(6 if compact else 7.5, 2)
    last_line, picture = rest.cut_bottom(foot, 2)
    number = str(entry.number)
    badge, name = heading.cut_left(max(heading.height, style.width(number) + 3), 2.2)
    items = [
        Path(rectangle(box.inset(0.1), 2.5), look.hairline),
        Path(rectangle(badge, badge.height / 2 - 0.01), Paint(look.theme.red)),
        style.but(colour=WHITE).line(number, *badge.centre, "centre"),
        *style.fit(entry.puzzle.figure.name, name),
    ]
    return items, picture, last_line


def facts_height(entry: Entry, width: float, look: Look) -> float:
    return _LINE if _in_one_line(entry, width, look) else 1.75 * _LINE


def facts(entry: Entry, box: Rect, look: Look) -> list[Item]:
    """Grade, id and tile count. In a narrow card the id has a line of its own."""
    one_line = _in_one_line(entry, box.width, look)
    if one_line:
        left, code, count = box.grid(3, 1, 1)
    else:
        row, code = box.cut_top(_LINE)
        count, left = row.cut_right(row.width * 0.38, 1)
    pips, grade = left.cut_left(_PIPS)
    muted = look.small.but(colour=look.theme.muted)
    return [
        *grade_pips(entry.puzzle.grade or 0, len(GRADES), pips.x, pips.centre[1], look),
        *look.small.fit(entry.grade(look), grade),
        *muted.fit(entry.puzzle.figure.id, code, "centre" if one_line else "left"),
        *look.small.fit(entry.tile_count(look), count, "right"),
    ]


def _in_one_line(entry: Entry, width: float, look: Look) -> bool:
    third = Rect(0, 0, (width - 2) / 3, _LINE)
    grade_fits = _PIPS + look.small.width(entry.grade(look)) <= third.width
    return grade_fits and look.small.fits(entry.puzzle.figure.id, third)
