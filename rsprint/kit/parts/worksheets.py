"""Worksheets for pencil alone, and their answers."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rsprint.kit.part import Output, Part, Print
from rsprint.kit.printing import PAPER
from rsprint.messages import Message

if TYPE_CHECKING:
    from rsprint.kit.project import Project
    from rsprint.settings.model import Worksheets


def _read(project: Project) -> Worksheets:
    from rsprint.kit.puzzles.tasks import checked

    wish = checked(project.settings.worksheets, project.places, project.findings)
    project.will_print([wish.title])
    return wish


def _lay_out(project: Project, wish: Worksheets) -> Output:
    from rsprint.kit.puzzles.tasks import chosen_tasks, task_data
    from rsprint.sheets.layout.frame import Frame
    from rsprint.sheets.worksheets.answers import answers_document
    from rsprint.sheets.worksheets.pages import worksheets_document

    tasks, frame = chosen_tasks(wish, project.places, project.progress), Frame(project.look)
    apart = Message("paper; keep them apart from the worksheets")
    prints = [
        Print(worksheets_document(tasks, wish.title, frame), PAPER, true_size=False),
        Print(answers_document(tasks, wish.title, frame), apart, true_size=False),
    ]
    return Output(prints, data={"tasks": [task_data(*each) for each in tasks.items()]})


PART = Part(
    name="worksheets",
    about=Message("Make worksheets for pencil alone, and their answers."),
    options=(
        "worksheets.kind",
        "worksheets.count",
        "worksheets.seed",
        "worksheets.grade",
        "worksheets.week",
        "worksheets.title",
        "worksheets.tasks",
    ),
    read=_read,
    lay_out=_lay_out,
    in_kit="no",
    about_data=Message("Also list each task and its answer as JSON."),
)
