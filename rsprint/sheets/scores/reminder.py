"""The drawn reminder of angle and bridge."""

from collections.abc import Iterator

from rsprint.draw.geometry import Rect
from rsprint.draw.scene import Item
from rsprint.draw.text import LEAST_SIZE
from rsprint.sheets.diagram import move_diagram
from rsprint.sheets.examples import example, written_score
from rsprint.sheets.look import Look


def reminder_fits(box: Rect, look: Look) -> bool:
    least = look.small.but(size=LEAST_SIZE)
    return all(least.fits(_wording(name, look), text) for name, _, text in _places(box))


def reminder(box: Rect, look: Look) -> list[Item]:
    items: list[Item] = []
    for name, picture, text in _places(box):
        items += move_diagram(*example(name), picture, look)
        items += look.small.fit(_wording(name, look), text)
    return items


def _places(box: Rect) -> Iterator[tuple[str, Rect, Rect]]:
    for name, cell in zip(("angle", "bridge"), box.grid(2, 1, 2), strict=True):
        yield name, *cell.cut_left(min(cell.width * 0.45, cell.height * 1.15), 2)


def _wording(name: str, look: Look) -> str:
    return look.words(f"reminder_{name}", score=written_score(*example(name)))
