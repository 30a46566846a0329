"""Draws a week's page for the teacher: its aim, a lesson plan, and the answers."""

from collections.abc import Sequence
from itertools import chain, repeat

from rsprint.draw.scene import Page
from rsprint.sheets.layout.flow import (
    Block,
    Draw,
    gap,
    panel,
    paragraph,
    side_by_side,
    spaced,
    stack,
)
from rsprint.sheets.layout.frame import Frame
from rsprint.sheets.layout.paging import batches
from rsprint.sheets.layout.steps import badges, numbered_steps
from rsprint.sheets.look import Look

_NARROWEST_ANSWER = 42.0
_MOST_COLUMNS = 4
_LOWEST_PICTURE, _LOWEST_TASK, _MOST_STRETCH = 36.0, 54.0, 30.0
_GUTTER, _PAD = 3.0, 3.5


def lesson_pages(
    week: int,
    lesson: str,
    new_rules: Sequence[str],
    answers: Sequence[Sequence[Draw]],
    frame: Frame,
    first: int,
) -> list[Page]:
    """Return the teacher's pages for one week.

    `answers` has those for each side of the pupils' sheet.
    """
    look, words, width = frame.look, frame.look.words, frame.body.width

    def heading(key: str, level: int) -> Block:
        return paragraph(words(key), look.heading.but(colour=look.theme.hue(level).strong), width)

    aim = _labelled(look, "teacher_aim", f"lesson_{lesson}_aim")
    texts, style = (
        words(f"lesson_{lesson}_steps").splitlines(),
        look.body.but(size=look.strong.size),
    )
    blocks = [
        paragraph(aim, look.strong.but(size=look.body.size), width),
        gap(3, 2),
        heading("teacher_lesson", 2),
        gap(1.5),
        *numbered_steps(texts, style, width, badges(look), indent=9, space=1.5),
        gap(3, 2),
    ]
    if new_rules:
        rules = (paragraph(_rule(each, look), look.small, width - 2 * _PAD) for each in new_rules)
        title = paragraph(words("teacher_new_rules"), look.strong, width - 2 * _PAD)
        inside = stack(*spaced([title, *rules], gap(0.8)))
        blocks += [panel(inside, look.panel, _PAD, _PAD - 1.5), gap(3, 2)]
    # The tasks on the back have more to show than the pictures on the front.
    heights = chain([_LOWEST_PICTURE], repeat(_LOWEST_TASK))
    rows = [row for each in zip(answers, heights, strict=False) for row in _rows_of(*each, width)]
    blocks += [stack(heading("worksheet_answers", 3), gap(1.5), rows[0])]
    blocks += [each for row in rows[1:] for each in (gap(_GUTTER), row)]
    return frame.pages(f"{words('week', week=week)} · {words(f'lesson_{lesson}')}", blocks, first)


def _rule(rule: str, look: Look) -> str:
    if rule == "move":
        return _labelled(look, "worksheet_move", "worksheet_move_task")
    return _labelled(look, f"worksheet_rule_{rule}", f"worksheet_rule_{rule}_text")


def _labelled(look: Look, label_key: str, text_key: str) -> str:
    """Return two of the language's words as "label: text", with the language's punctuation."""
    return look.words("teacher_labelled", label=look.words(label_key), text=look.words(text_key))


def _rows_of(answers: Sequence[Draw], height: float, width: float) -> list[Block]:
    """Return blocks with the answers in rows, which stretch to fill the page."""
    columns = max(1, min(_MOST_COLUMNS, int(width / _NARROWEST_ANSWER)))
    cards = [Block(height, answer) for answer in answers]
    cards += [Block(0)] * (-len(cards) % columns)
    rows = batches(cards, columns)
    return [side_by_side(row, _GUTTER)._replace(stretch=_MOST_STRETCH) for row in rows]
