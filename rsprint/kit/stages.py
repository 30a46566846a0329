"""Takes parts through their two stages: first all read their input, then each is laid out."""

import math
from collections.abc import Collection, Sequence

from rsprint.draw.scene import Document, Text, texts_and_images
from rsprint.errors import LayoutError, Where
from rsprint.inputs.findings import Findings, quoted
from rsprint.inputs.typed import Typed
from rsprint.kit.part import Output
from rsprint.kit.parts import PARTS
from rsprint.kit.project import Project
from rsprint.messages import ByFrontEnd, Message, PartName
from rsprint.sheets.look import GAME


def outputs_of(
    wanted: Sequence[tuple[str, Project]], optional: Collection[str] = ()
) -> list[Output]:
    """Read and lay out each given part with its project, and return their outputs.

    An optional part that does not fit gets a note and an empty output.
    """
    if not wanted:
        return []
    findings = wanted[0][1].findings
    inputs = [PARTS[name].module.read(project) for name, project in wanted]
    findings.stop_if_faulty()
    outputs = []
    for (name, project), read in zip(wanted, inputs, strict=True):
        if project.look.is_large_print and not PARTS[name].has_large_print:
            project = _in_usual_type(name, project)
        try:
            outputs.append(PARTS[name].module.lay_out(project, read))
        except LayoutError as error:
            outputs.append(Output())
            if name in optional:
                project.note(left_out(name, error.message), *error.keys, "paper")
            else:
                project.fault(error.message, *error.keys, "paper")
    findings.stop_if_faulty()
    for output in outputs:
        for each in output.prints:
            _note_flaws(each.document, findings)
    return outputs


def _in_usual_type(part: str, project: Project) -> Project:
    """Return the project without large print, and note that for the part."""
    message = Message("{part} has no large print, and keeps its usual type", part=PartName(part))
    project.note(message, "type_size")
    return project._replace(look=project.look.in_usual_type())


def left_out(part: str, cause: Message) -> Message:
    return Message("{part} is left out: {cause}", part=PartName(part), cause=cause)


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
