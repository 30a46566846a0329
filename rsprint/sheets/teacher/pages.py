"""A week's page: its aim, a way to spend the lesson, and the answers to the pupils' sheet."""

from collections.abc import Sequence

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

_NARROWEST_ANSWER = 42.0
_MOST_COLUMNS = 4
_ANSWER_HEIGHT, _GUTTER, _PAD = 60.0, 3.0, 4.0


def lesson_pages(
    week: int, lesson: str, answers: Sequence[Draw], frame: Frame, first: int
) -> list[Page]:
    look, words, width = frame.look, frame.look.words, frame.body.width

    def heading(key: str, level: int) -> Block:
        return paragraph(words(key), look.heading.but(colour=look.theme.hue(level).strong), width)

    aim = stack(
        heading("teacher_aim", 1),
        paragraph(words(f"lesson_{lesson}_aim"), look.lead, width - 2 * _PAD),
    )
    texts = words(f"lesson_{lesson}_steps").splitlines()
    columns = max(1, min(_MOST_COLUMNS, int(width / _NARROWEST_ANSWER)))
    cards = [Block(_ANSWER_HEIGHT, answer) for answer in answers]
    cards += [Block(0)] * (-len(cards) % columns)
    rows = (side_by_side(row, _GUTTER)._replace(stretch=8) for row in batches(cards, columns))
    blocks = [
        panel(aim, look.panel, _PAD, _PAD - 1),
        gap(5),
        heading("teacher_lesson", 2),
        gap(2),
        *numbered_steps(texts, look.body, width, badges(look), indent=9, space=2.5),
        gap(5),
        heading("worksheet_answers", 3),
        gap(2),
        *spaced(rows, gap(_GUTTER)),
    ]
    return frame.pages(f"{words('week', week=week)} · {words(f'lesson_{lesson}')}", blocks, first)
