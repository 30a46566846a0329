"""From settings to files: read, lay out, render, publish."""

import math
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from rsprint.draw.scene import Document, Text, texts_and_images
from rsprint.errors import LayoutError, Where
from rsprint.kit.formats import document_files
from rsprint.kit.part import Data, File, Output, Print
from rsprint.kit.parts import PARTS
from rsprint.kit.progress import Progress, unwatched
from rsprint.kit.project import Project, load_project
from rsprint.kit.publish import publish
from rsprint.kit.request import FORMATS, Request
from rsprint.settings.findings import Findings, quoted, suggestion
from rsprint.settings.values import Typed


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
        return publish(self.render(), out, self.formats, self.project.findings)

    def _files(self, output: Output) -> Iterator[File]:
        for each in output.prints:
            yield from document_files(each.document, self.formats, self.project.progress)
        yield from output.machine_files


def lay_out(request: Request, findings: Findings, progress: Progress = unwatched) -> Layout:
    """Everything short of rendering, which is also all that `rsprint check` does."""
    listed = request.formats if isinstance(request.formats, str) else ",".join(request.formats)
    formats = _choices(listed.split(","), FORMATS, "format", findings)
    whole_kit = [name for name, part in PARTS.items() if part.in_kit != "no"]
    parts = [PARTS[name] for name in _choices(request.parts or whole_kit, PARTS, "part", findings)]
    project = load_project(request.config, request.overrides, findings, progress)
    inputs = [part.read(project) for part in parts]
    findings.stop_if_faulty()
    outputs = {}
    for part, read in zip(parts, inputs, strict=True):
        try:
            outputs[part.name] = part.lay_out(project, read)
        except LayoutError as error:
            where = project.place_of(*error.keys, "paper")
            if part.in_kit == "if it fits" and not request.parts:
                findings.note(where, f"no {part.name} was made: {error}")
                outputs[part.name] = Output()
            else:
                findings.fault(where, str(error))
    findings.stop_if_faulty()
    layout = Layout(project, formats, outputs)
    for each in layout.prints:
        _note_flaws(each.document, findings)
    return layout


def _note_flaws(document: Document, findings: Findings) -> None:
    for item in texts_and_images(document.pages):
        if isinstance(item, Text):
            given, flaw = item.shortened_from, f"has no room in {document.name}, and is cut short"
            advice = "shorten it, or take a larger size"
        else:
            given, flaw = item.too_small, f"is too small for {document.name}, and will look blurred"
            advice = f"take a picture of {math.ceil(item.box.width / 2.54) * 30} pixels across"
        if given:
            where = given.where if isinstance(given, Typed) else Where()
            findings.note(where, f"{quoted(given)} {flaw}: {advice}")


def _choices(
    typed: Iterable[str], choices: Iterable[str], what: str, findings: Findings
) -> list[str]:
    names = list(dict.fromkeys(text.strip().lower() for text in typed))
    for name in names:
        if name not in choices:
            findings.fault(Where(), f"{quoted(name)} is no {what}: {suggestion(name, choices)}")
    return [name for name in names if name in choices]
