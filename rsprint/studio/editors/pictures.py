"""Draws the studio's small SVG pictures: figures, solutions, themes and back patterns."""

from collections.abc import Iterable
from functools import lru_cache

from rsprint.draw.geometry import Rect
from rsprint.draw.scene import Item, Page
from rsprint.draw.writers.svg import svg_bytes
from rsprint.game.tile import SETS_A_BOX
from rsprint.inputs.findings import Findings
from rsprint.inputs.sources import Uploads
from rsprint.kit.project import Project, load_project
from rsprint.kit.request import without_progress
from rsprint.settings.load import Override
from rsprint.sheets.look import Look
from rsprint.sheets.puzzle.entry import Entry
from rsprint.sheets.tile import diagram
from rsprint.sheets.tile.backs import face_down
from rsprint.sheets.tile.sets import TileSet
from rsprint.studio.calls.failures import found
from rsprint.studio.calls.requests import Call, Reply
from rsprint.tangram.hints import Hint
from rsprint.tangram.puzzle import Puzzle

LASTING = {"Cache-Control": "max-age=3600"}
_CARD = Rect(0, 0, 60, 48)
_SWATCH = Rect(0, 0, 48, 30)
_BACK = Rect(0, 0, 18, 30)


@lru_cache(maxsize=16)
def sample(**settings: str) -> Project:
    """Return a project with the default settings and the given ones, ignoring the user's files."""
    findings = Findings(Uploads({}))
    project = load_project(None, [Override("", settings, "")], findings, without_progress)
    findings.stop_if_faulty()
    return project


def image(svg: bytes, *, lasting: bool = True) -> Reply:
    return Reply(svg, "image/svg+xml", LASTING if lasting else {})


def challenge(puzzle: Puzzle, hint: Hint | None = None) -> bytes:
    entry = Entry("", puzzle)
    view = entry.view(_CARD.inset(2), 16)
    return svg_of(_CARD, entry.picture(hint or Hint(), view, sample().look))


def solution(puzzle: Puzzle) -> bytes:
    view = Entry("", puzzle).view(_CARD.inset(2), 16)
    return svg_of(_CARD, diagram.laid_tiles(puzzle.solution, view, sample().look))


def look_swatch(call: Call) -> Reply:
    """Return an SVG sample of a theme, which shows one tile's front and two backs."""
    project = _styled(call)
    front, *places = _SWATCH.inset(1).grid(3, 1, 1)
    items = diagram.tile_pictures([("BRRB", diagram.upright(front))], project.look)
    for tile_set, place in zip(project.sets(len(places)), places, strict=True):
        items += _back(tile_set, project.look, place)
    return image(svg_of(_SWATCH, items))


def back_swatch(call: Call) -> Reply:
    project = _styled(call)
    sets: dict[str, TileSet] = {each.pattern: each for each in project.sets(SETS_A_BOX)}
    return image(
        svg_of(_BACK, _back(found(sets, call.value("pattern")), project.look, _BACK.inset(0.5)))
    )


def _styled(call: Call) -> Project:
    return sample(**{key: call.values[key] for key in ("theme", "palette") if key in call.values})


def _back(tile_set: TileSet, look: Look, box: Rect) -> list[Item]:
    return face_down(tile_set, [diagram.upright(box)], look.line, look)


def svg_of(box: Rect, items: Iterable[Item]) -> bytes:
    return svg_bytes(Page(box.width, box.height, tuple(items)), "", "en")
