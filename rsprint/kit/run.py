"""From settings to files: read, lay out, render, publish."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from rsprint.errors import LayoutError, Where
from rsprint.kit.formats import FORMATS, File, cut_files, document_files
from rsprint.kit.parts import PARTS, WHOLE_KIT, Part
from rsprint.kit.progress import Progress, unwatched
from rsprint.kit.project import Project, load_project
from rsprint.kit.publish import publish
from rsprint.settings.findings import Findings, quoted, suggestion
from rsprint.settings.load import Override


class Request(NamedTuple):
    parts: Sequence[str] = ()  # none means the whole kit
    config: Path | None = None
    overrides: Sequence[Override] = ()
    out: Path = Path("out")
    formats: str = "pdf,svg"


class Printout(NamedTuple):
    """A document that was written, such as `tiles`, and how to print it."""

    name: str
    pages: int
    advice: str


class Kit(NamedTuple):
    files: list[Path]
    printouts: list[Printout]
    tiles: list[dict[str, Any]]  # as `rsprint tiles --json` prints them
    notes: list[str]


def make_kit(request: Request, findings: Findings, progress: Progress = unwatched) -> Kit:
    formats = _choices(request.formats.split(","), FORMATS, "format", findings)
    project, parts = lay_out(request, findings, progress)

    def files(part: Part) -> Iterator[File]:
        for document, _ in part.documents:
            yield from document_files(document, formats, progress)
        yield from cut_files(part.cuts, project.settings.tiles.cut)

    rendered = {name: files(part) for name, part in parts.items()}
    return Kit(
        files=publish(rendered, request.out, formats, findings),
        printouts=[
            Printout(document.name, len(document.pages), advice)
            for part in parts.values()
            for document, advice in part.documents
        ],
        tiles=[face for part in parts.values() for face in part.faces],
        notes=findings.notes,
    )


def lay_out(
    request: Request, findings: Findings, progress: Progress = unwatched
) -> tuple[Project, dict[str, Part]]:
    """Everything short of writing, which is also all that `rsprint check` does."""
    names = _choices(request.parts or WHOLE_KIT, PARTS, "part", findings)
    project = load_project(request.config, request.overrides, findings)
    layouts = {name: PARTS[name](project, progress) for name in names}
    findings.stop_if_faulty()
    parts = {}
    for name, layout in layouts.items():
        try:
            parts[name] = layout()
        except LayoutError as error:
            where = project.place_of(*error.keys, "paper")
            if name == "box" and not request.parts:  # the game can be played without one
                findings.note(where, f"no box was made: {error}")
                parts[name] = Part(())
            else:
                findings.fault(where, str(error))
    findings.stop_if_faulty()
    return project, parts


def _choices(
    typed: Iterable[str], choices: Iterable[str], what: str, findings: Findings
) -> list[str]:
    names = list(dict.fromkeys(text.strip().lower() for text in typed))
    for name in names:
        if name not in choices:
            findings.fault(Where(), f"{quoted(name)} is no {what}: {suggestion(name, choices)}")
    return [name for name in names if name in choices]
