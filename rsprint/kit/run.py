"""From settings to files: read, lay out, render, publish."""

import math
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from msgspec import structs

from rsprint.draw.scene import Document, Text, texts_and_images
from rsprint.errors import InputError, LayoutError, Where
from rsprint.inputs.findings import Findings, quoted, suggestion
from rsprint.inputs.typed import Typed
from rsprint.kit.output.formats import document_files
from rsprint.kit.output.publish import publish
from rsprint.kit.part import Data, File, Output, Print
from rsprint.kit.parts import PARTS, parts_of_kit
from rsprint.kit.project import Project, load_project
from rsprint.kit.request import FORMATS, Progress, Request, unwatched
from rsprint.messages import ByFrontEnd, Message, PartName
from rsprint.settings.model import Settings
from rsprint.sheets.look import GAME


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
            yield from document_files(each.document, self.formats, self.project.progress)
        yield from output.machine_files


def lay_out(request: Request, findings: Findings, progress: Progress = unwatched) -> Layout:
    """Everything short of rendering."""
    listed = request.formats if isinstance(request.formats, str) else ",".join(request.formats)
    formats = _choices(listed.split(","), FORMATS, Message("format"), findings)
    names = _choices(request.parts or parts_of_kit(), PARTS, Message("part"), findings)
    project = load_project(request.config, request.overrides, findings, progress)
    optional = [name for name in names if PARTS[name].in_kit == "if it fits" and not request.parts]
    return Layout(project, formats, _outputs(project, names, optional))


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
                project.findings.note(where, _left_out(name, cause))
    return project


def _left_out(part: str, cause: Message) -> Message:
    return Message("{part} is left out: {cause}", part=PartName(part), cause=cause)


def _outputs(project: Project, names: Sequence[str], optional: Sequence[str]) -> dict[str, Output]:
    """An optional part that does not fit gets a note, and stays empty."""
    inputs = {name: PARTS[name].module.read(project) for name in names}
    project.findings.stop_if_faulty()
    outputs = dict.fromkeys(names, Output())
    for name in names:
        try:
            outputs[name] = PARTS[name].module.lay_out(project, inputs[name])
        except LayoutError as error:
            if name in optional:
                project.note(_left_out(name, error.message), *error.keys, "paper")
            else:
                project.fault(error.message, *error.keys, "paper")
    project.findings.stop_if_faulty()
    for output in outputs.values():
        for each in output.prints:
            _note_flaws(each.document, project.findings)
    return outputs


def _note_flaws(document: Document, findings: Findings) -> None:
    name = ByFrontEnd(document.name, document.title.removeprefix(f"{GAME}: "))
    for item in texts_and_images(document.pages):
        given = item.shortened_from if isinstance(item, Text) else item.too_small
        if not given:
            continue
        if isinstance(item, Text):
            message = Message(
                "{text} has no room in {document}, and is cut short: "
                "shorten it, or take a larger size",
                text=quoted(given),
                document=name,
            )
        else:
            message = Message(
                "{picture} is too small for {document}, and will look blurred: "
                "take a picture of {width} pixels across",
                picture=quoted(given),
                document=name,
                width=math.ceil(item.box.width / 2.54) * 30,
            )
        findings.note(given.where if isinstance(given, Typed) else Where(), message)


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
