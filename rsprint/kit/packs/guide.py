"""The page that says what to print, and what to do with it."""

from collections.abc import Mapping, Sequence

from rsprint.kit.packs.jobs import jobs_as_they_are
from rsprint.kit.part import Output, Print
from rsprint.kit.project import Project
from rsprint.messages import Message
from rsprint.sheets.start_here.guide import guide_document
from rsprint.sheets.start_here.job import Job

GUIDE = "start-here"


def with_guide(outputs: Mapping[str, Output], project: Project) -> dict[str, Output]:
    """Parts that are printed file by file, and their guide."""
    jobs = jobs_as_they_are([each for output in outputs.values() for each in output.prints])
    return {**outputs, GUIDE: guide_to("", jobs, list(outputs.values()), project)}


def guide_to(pack: str, jobs: Sequence[Job], outputs: Sequence[Output], project: Project) -> Output:
    steps = {step.text: step for output in outputs for step in output.steps}
    document = guide_document(
        pack, project.settings.title, jobs, list(steps.values()), project.look
    )
    return Output([Print(document, Message("read this first"), true_size=False)])
