"""The `tangram` part: lays out the challenges, solutions, hints and mats."""

from functools import partial

from rsprint.kit.part import PAPER, PAPER_ONE_SIDE, Output, Print
from rsprint.kit.project import Project
from rsprint.kit.puzzles.entries import ChosenFigures, numbered, read_choice
from rsprint.kit.puzzles.weeks import week_label, week_note
from rsprint.messages import Message
from rsprint.settings.gift import Gift
from rsprint.sheets.puzzle.challenges import PER_PAGE, per_page, step_pages
from rsprint.sheets.puzzle.mats import mats_document
from rsprint.sheets.puzzle.solutions import solution_card, solution_pages
from rsprint.sheets.tangram.documents import challenges_document


def read(project: Project) -> tuple[ChosenFigures, Gift]:
    return read_choice(project), project.gift()


def lay_out(project: Project, chosen: tuple[ChosenFigures, Gift]) -> Output:
    choice, gift = chosen
    tangram, look = choice.tangram, project.look
    entries, frame = (
        numbered(choice, project),
        project.frame().with_aside(week_label(tangram, look.words)),
    )
    fitting = per_page(tangram, frame)
    asked = tangram.per_page or PER_PAGE
    if look.is_large_print and "tangram.per_page" not in project.places:
        asked = fitting  # fewer on a page is what large print means
    if fitting < min(asked, len(entries)):
        message = Message(
            "{asked} challenges a page would be too small on {paper}, so a page holds {fitting}",
            asked=asked,
            paper=look.paper.name,
            fitting=fitting,
        )
        project.note(message, "tangram.per_page", "paper")
    for_children = [entry._replace(shows_code=not project.has_teachers_page) for entry in entries]
    challenges = challenges_document(for_children, tangram, gift, frame)
    key_pages = solution_pages(
        entries, tangram.solutions, frame.with_aside(week_note(tangram, look.words))
    )
    key = look.document("solutions", "solutions", *key_pages)
    apart = Message("paper; keep them apart from the challenges")
    prints = [Print(challenges, PAPER, true_size=False), Print(key, apart, true_size=False)]
    if tangram.steps:
        steps = look.document("steps", "steps", *step_pages(entries, tangram, frame))
        prints.append(Print(steps, apart, true_size=False))
    if tangram.mats:
        mats = mats_document(entries, project.settings.tiles.side, look)
        prints.append(Print(mats, PAPER_ONE_SIDE, true_size=True, one_sided=True))
    return Output(
        prints,
        answers=[partial(solution_card, entry, look=look) for entry in entries],
        values_in_force={
            "tangram.per_page": fitting,
            "tangram.hints": tangram.hints or "silhouette",
        },
    )
