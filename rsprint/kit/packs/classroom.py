"""Builds what only the class pack has: the course's settings, weekly sheets and teacher's pages."""

from collections.abc import Sequence

from rsprint.draw.duplex import paired
from rsprint.draw.scene import Page
from rsprint.kit.packs.course import Week, pictures_for
from rsprint.kit.packs.print_jobs import Bundle, Pile
from rsprint.kit.part import Output
from rsprint.kit.project import Project
from rsprint.kit.puzzles import library
from rsprint.kit.puzzles.entries import read_choice
from rsprint.kit.puzzles.tasks import SERIES_KEYS
from rsprint.messages import Message, Setting
from rsprint.pencil.ids import task_id
from rsprint.sheets.layout.frame import Frame


def with_course(project: Project, weekly_parts: Sequence[str]) -> Project:
    """Return the project with its figures, weeks and titles set for the class's course."""
    settings, defaults = project.settings, dict[str, object]()
    if pictures := pictures_for(project):
        first_week = pictures[: settings.tangram.count]
        cards = (path.stem for path in library.collection("starter")[::2])
        defaults["tangram.figures"] = pictures
        defaults["tangram.order"] = "given"
        # The first puzzles are used in week 1, and must not give away that week's sheet.
        defaults["starter.figures"] = [each for each in cards if each not in first_week] or None
    else:
        message = Message(
            "the weeks have the figures chosen under {section}, and not those for this age",
            section=Setting("tangram"),
        )
        project.note(message, "pack.age")
    if settings.title:
        defaults |= {f"{part}.title": settings.title for part in (*weekly_parts, "scores")}
    weeks = {"scores.weeks": settings.pack.weeks, "tangram.week": settings.pack.first_week}
    return project.with_values(weeks).with_defaults(defaults)


def in_week(week: Week, project: Project) -> Project:
    """Return the project with its settings changed to produce one week's sheet."""
    spent = [f"worksheets.{key}" for key in (*SERIES_KEYS, "tasks")]
    values = {
        "tangram.week": week.number,
        "worksheets.week": week.number,
        "worksheets.tasks": [task_id(task.recipe) for task in week.tasks],
    }
    return project.without(spent).with_values(values)._replace(has_teachers_page=True)


def weekly_piles(
    weeks: Sequence[Week], outputs: Sequence[Sequence[Output]], pupils: int, project: Project
) -> list[Pile]:
    """Return one pile of pupils' sheets for each week.

    `outputs` has the weekly parts' outputs, by week.
    """
    piles = []
    for week, own in zip(weeks, outputs, strict=True):
        pages = [page for output in own for page in output.prints[0].document.pages]
        title = project.look.words("week", week=week.number)
        bundle = Bundle(title, paired(pages, None), needs_both_sides=True)
        piles.append(Pile(f"week-{week.number}", "paper", [bundle], pupils))
    _note_shortfalls(piles, project)
    return piles


def teachers_bundle(
    weeks: Sequence[Week], outputs: Sequence[Sequence[Output]], project: Project
) -> Bundle:
    """Return the teacher's pages: a lesson for each week, and then the tasks' instructions."""
    from rsprint.sheets.teacher.pages import lesson_pages
    from rsprint.sheets.worksheets.pages import instruction_pages

    frame = Frame(project.look).with_aside(project.settings.title)
    pages: list[Page] = []
    for week, own in zip(weeks, outputs, strict=True):
        answers = [output.answers for output in own]
        pages += lesson_pages(week.number, *week.lesson, answers, frame, len(pages) + 1)
    tasks = [task for week in weeks for task in week.tasks]
    pages += instruction_pages(tasks, frame, len(pages) + 1)
    return Bundle(project.look.words("teacher"), paired(pages, None))


def _note_shortfalls(sheets: Sequence[Pile], project: Project) -> None:
    """Add a note if a week needs more than one sheet per pupil, or if figures repeat."""
    if (most := max(len(pile.bundles[0].leaves) for pile in sheets)) > 1:
        message = Message(
            "a week takes up to {sheets} sheets a pupil: for one, ask for fewer figures or tasks",
            sheets=most,
        )
        project.note(message, "tangram.generate", "tangram.count", "worksheets.count", "paper")
    if sheets[1:] and not read_choice(project).tangram.week:  # too few figures for a series
        message = Message("the figures repeat: choose more of them, or fewer weeks")
        project.note(message, "tangram.figures", "pack.weeks")
