"""Handles shared links, whose code names a figure or a task."""

from typing import Any

from rsprint.draw.geometry import Rect
from rsprint.errors import Where, input_error
from rsprint.inputs.findings import Findings, quoted
from rsprint.inputs.sources import Uploads
from rsprint.inputs.typed import Typed
from rsprint.kit.puzzles.references import find_figures
from rsprint.messages import Message
from rsprint.pencil.ids import recipe_of
from rsprint.pencil.recipes import make_task
from rsprint.pencil.task import Task
from rsprint.sheets.look import Look
from rsprint.sheets.puzzle.entry import Entry
from rsprint.studio.calls.requests import Call
from rsprint.studio.editors import pictures
from rsprint.tangram.hints import Hint, growing
from rsprint.tangram.puzzle import Puzzle, solve_figure

_CARD = Rect(0, 0, 100, 110)
_LONGEST_CODE = 60


def opened(call: Call) -> dict[str, Any]:
    """Return the question, hints and solution of the figure or task that a link's code names."""
    code, look = call.value("code").strip(), pictures.sample(language=call.language).look
    if recipe := recipe_of(code):
        return _task(make_task(recipe), look)
    is_plain = len(code) <= _LONGEST_CODE and not set(code) & set("./\\")
    figures = find_figures([Typed(code)], look.words, Findings(Uploads({}))) if is_plain else []
    if len(figures) == 1 and not (puzzle := solve_figure(figures[0])).reason:
        return _figure(puzzle, look)
    message = Message(
        "there is no figure or task with the code {code}: check the link", code=quoted(code)
    )
    raise input_error(Where(), message)


def _figure(puzzle: Puzzle, look: Look) -> dict[str, Any]:
    entry = Entry("", puzzle)
    return {
        "is_figure": True,
        "title": puzzle.figure.name,
        "about": f"{entry.level_name(look)} · {entry.tile_count(look)}",
        "question": pictures.challenge(puzzle).decode(),
        "hints": [pictures.challenge(puzzle, hint).decode() for hint in growing(puzzle, Hint())],
        "solution": pictures.solution(puzzle).decode(),
    }


def _task(task: Task, look: Look) -> dict[str, Any]:
    """Return a task's question, hints and solution as SVG pictures for the page."""
    from rsprint.sheets.worksheets.answers import answer_card
    from rsprint.sheets.worksheets.example import worked_example
    from rsprint.sheets.worksheets.instructions import instructions, rules_by_kind
    from rsprint.sheets.worksheets.questions import question_card

    kind, box = task.recipe.kind, _CARD.inset(1)
    rules = instructions(kind, rules_by_kind([task])[kind], box.width, look.lead, look)
    room = box._replace(height=rules.height)
    return {
        "title": look.words(f"worksheet_{kind}"),
        "about": look.words(f"worksheet_{kind}_task"),
        "question": pictures.svg_of(_CARD, question_card(1, task, "", box, look)).decode(),
        "hints": [
            pictures.svg_of(room.inset(-1), rules.draw(room)).decode(),
            pictures.svg_of(_CARD, worked_example(kind, task.recipe.tiles, box, look)).decode(),
        ],
        "solution": pictures.svg_of(_CARD, answer_card(1, task, box, look)).decode(),
    }
