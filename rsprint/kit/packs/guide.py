"""Builds start-here.pdf, the guide that says what to print and how to assemble it."""

from collections.abc import Mapping, Sequence

from rsprint.kit.packs.print_jobs import separate_print_jobs
from rsprint.kit.part import Output, Print
from rsprint.kit.project import Project
from rsprint.messages import Message
from rsprint.sheets.start_here.guide import Guide, guide_document
from rsprint.sheets.start_here.print_job import PrintJob

GUIDE = "start-here"


def with_guide(
    outputs: Mapping[str, Output], project: Project, kind: str = ""
) -> dict[str, Output]:
    """Return the parts' outputs with a start-here guide to them added.

    `kind` is given for the whole kit, whose guide also says how to begin playing.
    """
    jobs = separate_print_jobs([each for output in outputs.values() for each in output.prints])
    closing = project.look.words("start_then_game") if kind else ""
    return {**outputs, GUIDE: _guide("", closing, jobs, list(outputs.values()), project)}


def guide_to(
    pack: str, jobs: Sequence[PrintJob], outputs: Sequence[Output], project: Project
) -> Output:
    """Return the start-here guide for a pack's print jobs."""
    words = project.look.words
    is_later_term = project.settings.pack.first_week > 1
    closing = words("start_then_later_term" if is_later_term else f"start_then_{pack}")
    return _guide(words(f"pack_{pack}"), closing, jobs, outputs, project)


def _guide(
    name: str, closing: str, jobs: Sequence[PrintJob], outputs: Sequence[Output], project: Project
) -> Output:
    steps = {step.text: step for output in outputs for step in output.steps}
    prints = [each for output in outputs for each in output.prints]
    contents = Guide(
        title=project.settings.title or name,
        materials=[line for output in outputs for line in output.materials],
        jobs=jobs,
        has_ruler=any(each.true_size and each.has_ruler for each in prints),
        steps=list(steps.values()),
        closing=closing,
    )
    document = guide_document(contents, project.look)
    return Output([Print(document, Message("read this first"), true_size=False)])
