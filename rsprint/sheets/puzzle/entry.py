"""Defines `Entry`, a puzzle with its label and hint, and draws its picture."""

from collections.abc import Iterable
from typing import NamedTuple

from rsprint.draw.geometry import Rect, Transform, bounds
from rsprint.draw.outlines import joined, polygon
from rsprint.draw.scene import Item, Paint, Path
from rsprint.game.tile import HIDDEN, Laid
from rsprint.sheets.look import Hue, Look
from rsprint.sheets.look.inks import deepened
from rsprint.sheets.puzzle.details import figure_details
from rsprint.sheets.tile import diagram
from rsprint.sheets.tile.face import tile_face
from rsprint.tangram import sizes
from rsprint.tangram.grade import GRADES
from rsprint.tangram.hints import Hint
from rsprint.tangram.puzzle import Puzzle

FIRST_PUZZLES, BIG_PICTURES = GRADES[0] - 1, GRADES[-1] + 1  # the levels around the grades
EXPERTS = BIG_PICTURES + 1
_LEVEL_WORDS = {FIRST_PUZZLES: "first_puzzles", BIG_PICTURES: "big_pictures", EXPERTS: "experts"}


def level_name(level: int, look: Look) -> str:
    return look.words(_LEVEL_WORDS.get(level, "grade"), grade=level)


def level_hue(level: int, look: Look) -> Hue:
    return look.theme.expert_hue if level == EXPERTS else look.theme.hue(level)


class Entry(NamedTuple):
    label: str  # its number, or a letter
    puzzle: Puzzle
    hint: Hint = Hint()
    clues: tuple[Laid, ...] = ()  # the hint's tiles, if they leave just one solution
    in_word: bool = False
    shows_code: bool = True

    @property
    def title(self) -> str:
        return f"{self.label} · {self.puzzle.figure.name}"

    @property
    def level(self) -> int:
        if self.puzzle.is_for_experts:
            return EXPERTS
        small = self.puzzle.tiles in sizes.SMALL
        return self.puzzle.grade or (FIRST_PUZZLES if small else BIG_PICTURES)

    @property
    def any_nine(self) -> bool:
        """Return whether the puzzle is printed as solvable with any nine tiles.

        A hint rules that out, since it may not suit every spare tile.
        """
        return self.puzzle.any_nine and not self.hint.tiles

    def hue(self, look: Look) -> Hue:
        return level_hue(self.level, look)

    def own_hue(self, look: Look) -> Hue:
        """Return the figure's own colours, or else those of its level."""
        colour = self.puzzle.figure.colour
        return look.theme.picture_hue(colour) if colour else self.hue(look)

    def level_name(self, look: Look) -> str:
        return level_name(self.level, look)

    def tile_count(self, look: Look) -> str:
        key = "tiles_of_sets" if self.level == BIG_PICTURES else "tile_count"
        key = "any_nine" if self.any_nine else key
        return look.words(key, count=self.puzzle.tiles, sets=self.puzzle.sets)

    def credits(self, look: Look) -> tuple[str, str]:
        """Return the author line and the id to print for the figure.

        Either may be empty.
        """
        figure = self.puzzle.figure
        author = figure.author and look.words("by_author", author=figure.author)
        shows_code = self.shows_code and not figure.in_library
        return author, (self.puzzle.code or "") if shows_code else ""

    def extent(self, side: float) -> Rect:
        figure = self.puzzle.figure
        return bounds(diagram.lattice_view(side, figure.turn).each(diagram.points_of(figure.shape)))

    def view(self, box: Rect, largest: float = 1000) -> Transform:
        figure = self.puzzle.figure
        return diagram.fitted(diagram.points_of(figure.shape), box, figure.turn, largest)

    def alone(self, box: Rect, look: Look) -> list[Item]:
        """Draw the figure with its hint, as large as fits the box."""
        return self.picture(self.hint, self.view(box.inset(0.5)), look)

    def picture(self, hint: Hint, view: Transform, look: Look) -> list[Item]:
        """Draw the figure as a picture with details, or as a plain diagram if it has a hint.

        Details would fight the hint's lines, and a spot could pass for a dot.
        """
        figure, whole = self.puzzle.figure, hint.whole_tiles
        outlined = [(t.dots, view.each(t.corners)) for t in hint.tiles if t not in whole]
        dotted = [(dots, corners) for dots, corners in outlined if dots.strip(HIDDEN)]
        # The figure's own colour may be a red or a grey, which would blur the dots.
        hue = self.hue(look) if whole or dotted else self.own_hue(look)
        inside = [] if hint.draws_lines else figure_details(figure, view, hue.strong, look)
        if hint.grid:
            inside.append(diagram.triangles(figure.shape, view, hue.strong))
        if outlined:
            weight = diagram.edge_weight(diagram.side_in(view)) * 0.85
            edges = joined(polygon(corners) for _, corners in outlined)
            inside.append(Path(edges, Paint(stroke=deepened(hue.strong), width=weight)))
        inside += [tile_face(dots, corners, look.theme) for dots, corners in dotted]
        inside += diagram.laid_tiles(whole, view, look, hue.strong)
        holes = diagram.hatched_holes(figure.shape, view, look)
        return holes + diagram.silhouette(figure.shape, view, hue, inside)


def for_experts(entries: Iterable[Entry]) -> bool:
    return all(entry.level == EXPERTS for entry in entries)
