"""Runs a request through its stages: read, lay out, render and publish."""

import math
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from rsprint import limits
from rsprint.errors import Where, input_error
from rsprint.inputs.findings import Findings, known_choices
from rsprint.kit.kinds import KIT, parts_in
from rsprint.kit.output.formats import document_files
from rsprint.kit.output.publish import Delivery, publish
from rsprint.kit.packs import PACKS
from rsprint.kit.part import Data, File, Output, Print
from rsprint.kit.parts import PARTS, parts_of_kit
from rsprint.kit.project import Project, project_from
from rsprint.kit.request import DEFAULT_FORMATS, FORMATS, Progress, Request, without_progress
from rsprint.kit.resolve import resolve_settings
from rsprint.kit.stages import outputs_of
from rsprint.messages import Message, Setting, concerning
from rsprint.settings.load import note_ineffective


class Layout(NamedTuple):
    """The laid-out pages of a request, with methods to render them and write them to a folder."""

    project: Project
    formats: list[str]
    outputs: dict[str, Output]  # by part
    pack: str = ""  # its name, if the request is for one
    is_evening: bool = False  # whether it is a job with a tournament

    @property
    def prints(self) -> list[Print]:
        return [each for output in self.outputs.values() for each in output.prints]

    @property
    def data(self) -> Data:
        return {
            what: data for output in self.outputs.values() for what, data in output.data.items()
        }

    def render(self) -> dict[str, Iterator[File]]:
        """Return an iterator of rendered files for each part.

        They are rendered one at a time, to save memory.
        """
        return {name: self._files(output) for name, output in self.outputs.items()}

    def delivery(self, out: Path) -> Delivery:
        """Return the delivery of this layout's files to the given folder.

        Raises InputError if that would ignore points that were typed into the workbook there.
        """
        if self.is_evening:
            from rsprint.kit.tournament.evening import check_workbook_in

            check_workbook_in(out, self.project)
        typed_into = {
            name: typed for each in self.outputs.values() for name, typed in each.typed_into.items()
        }
        findings = self.project.findings
        return Delivery(out, self.render(), self.formats, findings, typed_into, self.pack)

    def publish(self, out: Path) -> list[Path]:
        """Write the files into this folder, and return their paths."""
        return publish([self.delivery(out)])[0]

    def _files(self, output: Output) -> Iterator[File]:
        for each in output.prints:
            yield from document_files(
                each.document, self.formats, self.project.settings.dpi, self.project.progress
            )
        yield from output.machine_files


def lay_out(request: Request, findings: Findings, progress: Progress = without_progress) -> Layout:
    """Read the settings and lay out all pages of a request, without rendering them."""
    listed = request.formats if isinstance(request.formats, str) else ",".join(request.formats)
    formats = known_choices(listed.split(","), FORMATS, Message("format"), findings)
    resolved = resolve_settings(request, findings)
    project, kinds = project_from(resolved, findings, progress), resolved.kinds
    if kinds and kinds[0] in PACKS:
        layout = _pack(kinds[0], project, formats)
    else:
        outputs = _kit(project) if kinds == [KIT.name] else _outputs(project, kinds, ())
        layout = Layout(project, formats, outputs)
        _check_pixels(layout)
    if (resolved.is_job or layout.pack) and "tournament" in parts_in(kinds[0]):
        from rsprint.kit.tournament.evening import standings_so_far

        outputs = layout.outputs | standings_so_far(project)
        return layout._replace(outputs=outputs, is_evening=resolved.is_job)
    return layout


def _pack(name: str, project: Project, formats: list[str]) -> Layout:
    from rsprint.kit.packs.building import lay_out_pack

    if set(formats) not in ({"pdf"}, set(DEFAULT_FORMATS)):
        project.findings.note(Where(), Message("a pack is written as PDF only"))
    return Layout(project, ["pdf"], lay_out_pack(PACKS[name], project), name)


def _kit(project: Project) -> dict[str, Output]:
    from rsprint.kit.packs.guide import with_guide

    optional = [name for name, part in PARTS.items() if part.in_kit == "if it fits"]
    return with_guide(_outputs(project, parts_of_kit(), optional), project, KIT.name)


def check_settings(
    request: Request, findings: Findings, progress: Progress = without_progress
) -> Project:
    """Check the settings by laying out the kit and each other part that has a section in them."""
    project = project_from(resolve_settings(request, findings), findings, progress)
    written = [name for name in PARTS if name in project.places]
    names = [name for name in PARTS if name in parts_of_kit() or name in written]
    optional = [name for name in names if PARTS[name].in_kit != "always" and name not in written]
    project.entrants()  # a list is read even where no part uses it yet
    _outputs(project, names, optional)
    return project


def _outputs(project: Project, names: Sequence[str], optional: Sequence[str]) -> dict[str, Output]:
    if not names:
        project.findings.stop_if_faulty()
    outputs = outputs_of([(name, project) for name in names], optional)
    return dict(zip(names, outputs, strict=True))


def _check_pixels(layout: Layout) -> None:
    project, dpi = layout.project, layout.project.settings.dpi
    if "png" not in layout.formats:
        if project.place_of("dpi").origin == "option":
            note_ineffective({"dpi": "--format png"}, project.places, project.findings)
        return
    width, height, paper = project.settings.paper
    most = int(25.4 * math.sqrt(limits.PAGE_PIXELS / (width * height)))
    if dpi > most:
        message = Message(
            "too many pixels for {paper}: write {most} or less", paper=paper, most=most
        )
        raise input_error(project.place_of("dpi"), concerning(Setting("dpi"), message))
