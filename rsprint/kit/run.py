"""From settings to files: read, lay out, render, publish."""

import math
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from msgspec import structs

from rsprint import limits
from rsprint.errors import InputError, Where, refusal
from rsprint.inputs.findings import Findings, quoted, suggestion
from rsprint.kit.output.formats import document_files
from rsprint.kit.output.publish import publish
from rsprint.kit.packs import PACKS, pack_named
from rsprint.kit.part import Data, File, Output, Print
from rsprint.kit.parts import PARTS, parts_of_kit
from rsprint.kit.project import Project, load_project
from rsprint.kit.request import DEFAULT_FORMATS, FORMATS, Progress, Request, unwatched
from rsprint.kit.stages import left_out, outputs_of
from rsprint.messages import Message, Setting, concerning
from rsprint.settings.load import note_idle
from rsprint.settings.model import Settings


class Layout(NamedTuple):
    """Every page of a request, ready to become files."""

    project: Project
    formats: list[str]
    outputs: dict[str, Output]  # by part

    @property
    def prints(self) -> list[Print]:
        return [each for output in self.outputs.values() for each in output.prints]

    @property
    def data(self) -> Data:
        return {
            what: data for output in self.outputs.values() for what, data in output.data.items()
        }

    def render(self) -> dict[str, Iterator[File]]:
        """Each part's files. They are made one at a time, so that a long pad can stream."""
        return {name: self._files(output) for name, output in self.outputs.items()}

    def publish(self, out: Path) -> list[Path]:
        typed_into = {
            name: rule for each in self.outputs.values() for name, rule in each.typed_into.items()
        }
        return publish(self.render(), out, self.formats, self.project.findings, typed_into)

    def _files(self, output: Output) -> Iterator[File]:
        for each in output.prints:
            yield from document_files(
                each.document, self.formats, self.project.settings.dpi, self.project.progress
            )
        yield from output.machine_files


def lay_out(request: Request, findings: Findings, progress: Progress = unwatched) -> Layout:
    """Everything short of rendering."""
    listed = request.formats if isinstance(request.formats, str) else ",".join(request.formats)
    formats = _choices(listed.split(","), FORMATS, Message("format"), findings)
    if (pack := pack_named(request.parts)) is not None:
        return _pack(pack, request, formats, findings, progress)
    names = _choices(request.parts or parts_of_kit(), PARTS, Message("part"), findings)
    project = load_project(request.config, request.overrides, findings, progress)
    optional = [name for name in names if PARTS[name].in_kit == "if it fits" and not request.parts]
    outputs = _outputs(project, names, optional)
    if not request.parts:
        from rsprint.kit.packs.guide import with_guide

        outputs = with_guide(outputs, project)
    layout = Layout(project, formats, outputs)
    _check_pixels(layout)
    return layout


def _pack(
    name: str, request: Request, formats: list[str], findings: Findings, progress: Progress
) -> Layout:
    from rsprint.kit.packs.building import lay_out_pack

    known = _choices([name], PACKS, Message("pack"), findings)
    if not known:
        findings.stop_if_faulty()
    if set(formats) not in ({"pdf"}, set(DEFAULT_FORMATS)):
        findings.note(Where(), Message("a pack is written as PDF only"))
    pack = PACKS[name]
    project = load_project(request.config, request.overrides, findings, progress, pack.defaults)
    return Layout(project, ["pdf"], lay_out_pack(pack, project))


def check_all(request: Request, findings: Findings, progress: Progress = unwatched) -> Project:
    """Lays out the kit, and every other part that has settings.

    `init` writes the defaults of all parts. A part that has no others gets a note, and no fault.
    """
    project = load_project(request.config, request.overrides, findings, progress)
    names = [name for name in PARTS if name in parts_of_kit() or name in project.places]
    sections, usual = structs.asdict(project.settings), structs.asdict(Settings())
    untouched = (name for name in names if sections.get(name) == usual.get(name))
    optional = [name for name in untouched if PARTS[name].in_kit != "always"]
    project.entrants()  # a list is read even where no part uses it yet
    beside_kit = [name for name in optional if PARTS[name].in_kit == "no"]
    _outputs(project, [name for name in names if name not in beside_kit], optional)
    for name in beside_kit:
        try:
            _outputs(project, [name], ())
        except InputError as error:
            project.findings.problems.clear()
            for where, cause in error.faults:
                project.findings.note(where, left_out(name, cause))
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
            note_idle({"dpi": "--format png"}, project.places, project.findings)
        return
    width, height, paper = project.settings.paper
    most = int(25.4 * math.sqrt(limits.PAGE_PIXELS / (width * height)))
    if dpi > most:
        message = Message(
            "too many pixels for {paper}: write {most} or less", paper=paper, most=most
        )
        raise refusal(project.place_of("dpi"), concerning(Setting("dpi"), message))


def _choices(
    typed: Iterable[str], choices: Iterable[str], what: Message, findings: Findings
) -> list[str]:
    names = list(dict.fromkeys(text.strip().lower() for text in typed))
    for name in names:
        if name not in choices:
            message = Message(
                "{name} is no {what}: {advice}",
                name=quoted(name),
                what=what,
                advice=suggestion(name, choices),
            )
            findings.fault(Where(), message)
    return [name for name in names if name in choices]
