"""The `worksheets` part: lays out pencil-and-paper tasks, and their answers."""

from collections.abc import Iterable
from functools import partial

from rsprint.kit.part import PAPER, PAPER_BOTH_SIDES, Output, Print
from rsprint.kit.project import Project
from rsprint.kit.puzzles.tasks import checked, chosen_tasks, task_data
from rsprint.messages import Message
from rsprint.pencil.task import Task
from rsprint.settings.model import Worksheets
from rsprint.sheets.worksheets.answers import answer_card, answers_document
from rsprint.sheets.worksheets.pages import worksheets_document


def read(project: Project) -> Worksheets:
    worksheets = checked(project.settings.worksheets, project.places, project.findings)
    project.will_print([worksheets.title])
    return worksheets


def lay_out(project: Project, worksheets: Worksheets) -> Output:
    tasks, frame = chosen_tasks(worksheets, project.places, project.progress), project.frame()
    key_frame, words = frame, project.look.words
    if worksheets.week or not worksheets.tasks:
        # The count is for the adult who makes next week's sheet.
        key_frame = frame.with_aside(words("week_of", week=worksheets.week or 1, count=len(tasks)))
        frame = frame.with_aside(words("week", week=worksheets.week or 1))
    sheets = worksheets_document(tasks, worksheets, frame, with_ids=not project.has_teachers_page)
    advice = PAPER_BOTH_SIDES["long"] if worksheets.mixed else PAPER
    apart = Message("paper; keep them apart from the worksheets")
    prints = [
        Print(sheets, advice, true_size=False),
        Print(answers_document(tasks, worksheets.title, key_frame), apart, true_size=False),
    ]
    return Output(
        prints,
        data={"tasks": [task_data(*each) for each in tasks.items()]},
        answers=[partial(answer_card, *each, look=frame.look) for each in tasks.items()],
        values_in_force={
            "worksheets.count": len(tasks),
            "worksheets.tiles": _tiles_in(tasks.values()),
        },
    )


def _tiles_in(tasks: Iterable[Task]) -> int | str:
    """Return the number of tiles that all dot tasks have, or an empty string if there is none."""
    sizes = {task.recipe.tiles for task in tasks if task.recipe.kind == "dots"}
    return sizes.pop() if len(sizes) == 1 else ""
