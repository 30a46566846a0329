"""The pad designer: the current template to start from, and a changed one to see and to use."""

from collections.abc import Sequence
from functools import lru_cache, partial
from pathlib import Path
from typing import Any

from msgspec import Struct
from starlette.responses import Response

from rsprint.draw.writers.svg import svg_bytes
from rsprint.errors import InputError, Problem, Where
from rsprint.inputs.files import path_from
from rsprint.inputs.findings import Findings
from rsprint.inputs.sources import Uploads
from rsprint.inputs.yaml.tree import tree_of
from rsprint.inputs.yaml.writer import Plain, plain, yaml_lines
from rsprint.kit.request import Request
from rsprint.kit.run import lay_out
from rsprint.settings.describe import as_written
from rsprint.settings.files.template import ColumnEntry, TemplateFile, label_text, read_template
from rsprint.settings.load import Override
from rsprint.settings.rewrite import with_values
from rsprint.studio import form, gallery, pictures, things
from rsprint.studio.requests import Call
from rsprint.studio.words import remark

_ON_TRIAL = "(pad).yaml"  # no file of the draft can have this name


class _Design(Struct):
    rest: dict[str, Any]  # all of the template but its columns
    columns: list[dict[str, Any]]
    retitled: bool = False  # then `scores.title` gives way, which would hide the new title
    title: str = ""
    replaces: str = ""  # the version of the pad whose place it is to take

    def lines(self) -> list[tuple[int | None, str]]:
        """The file's lines, each with the column that it belongs to."""
        head = [*_yaml({"format": 1} | self.rest), "columns:"]
        lines: list[tuple[int | None, str]] = [(None, line) for line in head]
        for index, column in enumerate(self.columns):
            first, *others = _yaml(column or {"label": ""})
            lines += [(index, f"  - {first}"), *((index, f"    {line}") for line in others)]
        return lines

    def file(self) -> bytes:
        return "".join(f"{line}\n" for _, line in self.lines()).encode()

    def settings(self, name: str) -> dict[str, Plain | None]:
        return {"scores.template": name, **({"scores.title": None} if self.retitled else {})}


def built_in_picture(call: Call) -> Response:
    return pictures.image(_built_in(call.value("name"), call.language))


@lru_cache(maxsize=16)
def _built_in(name: str, language: str) -> bytes:
    settings = {"language": language, "scores": {"template": name}}
    return _first_page(None, settings, Findings(Uploads({})))


def current(call: Call) -> dict[str, Any]:
    """The pad's template as it would be written, and as it reads on the sheet."""
    project = gallery.project_of(call)
    scores, words = project.settings.scores, project.look.words
    findings = Findings(project.findings.files)
    bound = read_template(scores.template, findings)
    findings.stop_if_faulty()
    assert bound
    file = bound.value
    text = partial(label_text, words=words, findings=findings)
    written = partial(as_written, defaults=False, unit="mm")
    rest = written(file)
    assert isinstance(rest, dict)
    del rest["columns"]
    if file.logo:  # the new file lies beside the settings, wherever this one does
        rest["logo"] = path_from(file.logo, file.logo.where).as_posix()
    return {
        "rest": rest,
        "version": _version_to_replace(call, scores.template),
        "title": scores.title or text(file.title),
        "rows": written(file.rows),
        "usual_rows": TemplateFile(()).rows,
        "blank": {"label": "", "width": ColumnEntry().width},
        "columns": [
            {
                "written": written(column),
                "label": text(column.label),
                "width": sum(part.width for part in column.parts) or column.width,
                "parts": [{"label": text(p.label), "width": p.width} for p in column.parts],
            }
            for column in file.columns
        ],
    }


def _version_to_replace(call: Call, name: str) -> str:
    """Empty for a built-in pad, and for one whose comments a design would lose."""
    if name not in things.things_in(call.draft) or b"# " in (call.draft.file(name) or b""):
        return ""
    return things.version_of(call.draft, name)


def preview(call: Call) -> dict[str, Any]:
    design, draft = call.json(_Design), call.draft
    settings = with_values(draft.text(), design.settings(_ON_TRIAL), draft.name).encode()
    findings = Findings(draft.folder({draft.name: settings, _ON_TRIAL: design.file()}))
    columns = {number: column for number, (column, _) in enumerate(design.lines(), 1)}

    def placed(problems: Sequence[Problem]) -> list[dict[str, Any]]:
        return [
            remark(p) | {"column": columns.get(p.where.line or 0)}
            if p.where.source == _ON_TRIAL
            else remark(p)
            for p in problems
        ]

    try:
        sheet = _first_page(Path(draft.name), {"scores": {"copies": 1}}, findings)
    except InputError as error:
        return {"faults": placed(error.faults)}
    return {"sheet": sheet.decode(), "notes": placed(findings.notes)}


def use(call: Call) -> dict[str, Any]:
    if "faults" in (trial := preview(call)):
        return trial
    design = call.json(_Design)
    with call.draft.lock:
        if not (name := things.still_there(call.draft, design.replaces)):
            wished = things.named_after(design.title if design.retitled else "", "score-pad")
            name = things.free_name(call.draft, wished, design.file())
        call.draft.change(design.settings(name), {name: design.file()})
    return form.state(call.draft)


def _first_page(config: Path | None, settings: object, findings: Findings) -> bytes:
    layout = lay_out(Request(["scores"], config, [Override("", settings, "")]), findings)
    document = layout.prints[0].document
    return svg_bytes(document.pages[0], document.title, document.language)


def _yaml(entries: dict[str, Any]) -> list[str]:
    return yaml_lines({key: plain(tree_of(value, Where())) for key, value in entries.items()})
