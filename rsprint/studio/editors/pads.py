"""Request handlers for the pad designer: load, preview and save a score template."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Any

from msgspec import Struct, structs

from rsprint.draw.writers.svg import svg_bytes
from rsprint.errors import InputError, Problem, Where
from rsprint.inputs.files import path_from
from rsprint.inputs.findings import Findings
from rsprint.inputs.sources import Uploads
from rsprint.inputs.typed import Typed
from rsprint.inputs.yaml.tree import tree_of
from rsprint.inputs.yaml.writer import Plain, inline, plain, yaml_lines
from rsprint.kit.request import Request
from rsprint.kit.run import lay_out
from rsprint.settings.binding.field_types import type_of
from rsprint.settings.describe import as_written
from rsprint.settings.files.table import ICONS
from rsprint.settings.files.template import Label, RowEntry, TemplateFile, read_template
from rsprint.settings.files.unfolding import label_text
from rsprint.settings.load import Override
from rsprint.studio.calls.requests import Call, Reply
from rsprint.studio.calls.words import remark
from rsprint.studio.editors import form, pictures
from rsprint.studio.project import things
from rsprint.studio.project.jobs import PRINTER, Job

# the template keys that a setting of the same name overrides
_OVERRULED = ("title", "rows", "logo", "colour", "plain")
_ON_TRIAL = "(pad).yaml"  # no file of the draft can have this name


class _Design(Struct):
    template: dict[str, Any]  # as its file has it
    changed: list[str] = []  # the changed keys; settings that would override them are removed
    replaces: str = ""  # the version of the template file that it replaces

    def lines(self) -> list[tuple[dict[str, int], str]]:
        """Return the template's YAML lines, each with the column or row that it describes."""
        lines: list[tuple[dict[str, int], str]] = []
        written = {key: value for key, value in self.template.items() if value}
        for key, value in (
            {"format": 1} | written | {"columns": written.get("columns", [])}
        ).items():
            if key not in ("columns", "rows") or not isinstance(value, list) or not value:
                lines += [({}, line) for line in _yaml({key: value})]
                continue
            lines.append(({}, f"{key}:"))
            for index, entry in enumerate(value):
                own = plain(tree_of(entry or {"label": ""} if key == "columns" else entry, Where()))
                lines.append(({key.removesuffix("s"): index}, f"  - {inline(own)}"))
        return lines

    def file(self) -> bytes:
        return "".join(f"{line}\n" for _, line in self.lines()).encode()

    def hidden_settings(self) -> dict[str, Plain | None]:
        """Return the settings that would override the changed template keys, each set to None."""
        return dict.fromkeys(f"scores.{key}" for key in _OVERRULED if key in self.changed)


def picture(call: Call) -> Reply:
    """Return an SVG of the first sheet of a bundled template or of one in the project."""
    name = call.value("name")
    if things.things_in(call.draft).get(name) != "pad":
        return pictures.image(_built_in(name, call.language))
    job = Job(call.draft, PRINTER)
    sheet = _first_page(job.request(), {"scores": {"template": name}}, job.findings())
    return pictures.image(sheet, lasting=False)


@lru_cache(maxsize=16)
def _built_in(name: str, language: str) -> bytes:
    settings = {"language": language, "scores": {"template": name}}
    return _first_page(Request(), settings, Findings(Uploads({})))


def current(call: Call) -> dict[str, Any]:
    """Return the open job's score template as JSON data for the designer."""
    project = _job_of(call).project("scores")
    scores, words = project.settings.scores, project.look.words
    findings = Findings(project.findings.files)
    reference = Typed(call.values.get("template", "")) or scores.template
    bound = read_template(reference, findings)
    findings.stop_if_faulty()
    assert bound
    file = bound.value
    template = as_written(file, defaults=False, unit="mm")
    template = _with_paths(
        template, {each: path_from(each, each.where).as_posix() for each in _pictures_in(file)}
    )
    in_force = {
        "title": scores.title,
        "rows": isinstance(file.rows, int) and scores.rows,
        "logo": scores.logo,
        "colour": scores.colour,
        "plain": "scores.plain" in project.places and as_written(scores.plain),
    }
    return {
        "template": template,
        "in_force": {key: str(value) for key, value in in_force.items() if value},
        "texts": [
            (as_written(each), label_text(each, words, findings)) for each in _translated_in(file)
        ],
        "model": form.shape_of(type_of(TemplateFile)),
        "version": _version_to_replace(call, reference),
    }


def _job_of(call: Call) -> Job:
    """Return the open job, or the shared settings if the request names a template file itself."""
    return Job(call.draft, PRINTER) if call.values.get("template") else call.job


def _translated_in(value: object) -> Iterator[Label]:
    """Yield each label in a template that is a {word: …} reference or has several languages."""
    if isinstance(value, dict):
        yield value
    elif isinstance(value, Struct | tuple):
        for inner in structs.astuple(value) if isinstance(value, Struct) else value:
            yield from _translated_in(inner)


def _pictures_in(file: TemplateFile) -> list[Typed]:
    rows = file.rows if isinstance(file.rows, tuple) else ()
    named = [file.logo, *file.icons, *(row.icon for row in rows if isinstance(row, RowEntry))]
    return [name for name in named if name and name not in ICONS]


def _with_paths(value: Any, paths: Mapping[str, str], key: str = "") -> Any:
    """Return a template's data with its picture names replaced by the given paths."""
    if isinstance(value, dict):
        return {own: _with_paths(inner, paths, own) for own, inner in value.items()}
    if isinstance(value, list):
        return [_with_paths(inner, paths, key) for inner in value]
    return paths.get(value, value) if key in ("logo", "icon", "icons") else value


def _version_to_replace(call: Call, name: str) -> str:
    """Return the version of a template file that the designer may overwrite, or "" if it may not.

    It may not overwrite a bundled template, or a file with comments.
    """
    if name not in things.things_in(call.draft) or re.search(
        rb"(^|\s)#", call.draft.file(name) or b""
    ):
        return ""
    return things.version_of(call.draft, name)


def preview(call: Call) -> dict[str, Any]:
    design, job = call.json(_Design), _job_of(call)
    findings = job.findings({**job.with_values(design.hidden_settings()), _ON_TRIAL: design.file()})
    entries = {number: entry for number, (entry, _) in enumerate(design.lines(), 1)}

    def placed(problems: Sequence[Problem]) -> list[dict[str, Any]]:
        return [
            _beside_its_field(each) | entries.get(each.where.line or 0, {})
            if each.where.source == _ON_TRIAL
            else remark(each)
            for each in problems
        ]

    try:
        sheet = _first_page(
            job.request(), {"scores": {"template": _ON_TRIAL, "copies": 1}}, findings
        )
    except InputError as error:
        return {"faults": placed(error.problems)}
    return {"sheet": sheet.decode(), "notes": placed(findings.notes)}


def _beside_its_field(problem: Problem) -> dict[str, Any]:
    """Return a template error as JSON data, with its field's key separate from the message."""
    message, subject = problem.message, problem.message.arguments.get("subject")
    if isinstance(subject, str):
        return {"message": message.arguments["message"], "field": subject}
    return {"message": message}


def use(call: Call) -> dict[str, Any]:
    if "faults" in (trial := preview(call)):
        return trial
    design = call.json(_Design)
    with call.draft.lock:
        if name := things.current_name(call.draft, design.replaces):
            call.ask_about_others(name)
        else:
            title = design.template.get("title")
            preferred = things.named_after(title if isinstance(title, str) else "", "score-pad")
            name = things.free_name(call.draft, preferred, design.file())
        files = {name: design.file()}
        if (job := _job_of(call)).id != PRINTER:
            files |= job.with_values({"scores.template": name, **design.hidden_settings()})
        call.change(files)
    return form.state(call)


def _first_page(request: Request, settings: object, findings: Findings) -> bytes:
    overrides = [*request.overrides, Override("", settings, "")]
    layout = lay_out(request._replace(parts=["scores"], overrides=overrides), findings)
    document = layout.prints[0].document
    return svg_bytes(document.pages[0], document.title, document.language)


def _yaml(entries: dict[str, Any]) -> list[str]:
    return yaml_lines({key: plain(tree_of(value, Where())) for key, value in entries.items()})
