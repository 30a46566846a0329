"""Checks that an uploaded file can be read, before it is added to the project."""

from pathlib import Path

from rsprint.errors import Where, input_error
from rsprint.inputs.findings import Findings, quoted
from rsprint.inputs.fonts.fallbacks import Fallbacks
from rsprint.inputs.lists.choosing import ListRequest, no_names
from rsprint.inputs.lists.names import open_names
from rsprint.inputs.pictures.picture import load_picture
from rsprint.inputs.sources import Uploads
from rsprint.inputs.typed import Typed
from rsprint.kit.tournament.workbook import headings_in_any_language
from rsprint.messages import Message, Setting
from rsprint.settings.binding.binder import read_model
from rsprint.settings.files.figure import read_figure
from rsprint.settings.files.language import bundled_words, load_words
from rsprint.settings.files.results import load_results
from rsprint.settings.files.template import TemplateFile
from rsprint.settings.jobs import is_job_file
from rsprint.settings.values import SpellingError, parse_list_name
from rsprint.studio.project.things import kind_of

# The page shows a setting's fault without that setting's name before it. Any setting will do.
_A_SETTING = "picture"


def check_upload(name: str, data: bytes, meant_as: str | None) -> None:
    """Raise InputError if an uploaded file cannot be read as the expected or the detected kind."""
    findings, own_kind = Findings(Uploads({name: data})), kind_of(name, data)
    if not meant_as and is_job_file(Path(name), findings.files):
        return
    _read_as(
        meant_as or own_kind, Typed(name).at(Where(origin="file", setting=_A_SETTING)), findings
    )
    findings.stop_if_faulty()
    if own_kind is None:  # the studio would not list it
        message = Message(
            "the studio cannot tell what {name} is: check the ending of its name", name=quoted(name)
        )
        raise input_error(Where(), message)


def _read_as(kind: str | None, file: Typed, findings: Findings) -> None:
    english = bundled_words("en")
    match kind:
        case "picture":
            load_picture(file, Setting(_A_SETTING), findings)
        case "font":
            Fallbacks([file], findings)
        case "list":
            _read_list(file, findings)
        case "results":
            findings.asker = lambda *_: 0  # the job asks its questions once it has the file
            load_results(file, headings_in_any_language(english), findings)
        case "figure":
            read_figure(Path(file), file.where, english, findings)
        case "pad":
            read_model(TemplateFile, Path(file), file.where, findings)
        case "language":
            load_words(file, findings)


def _read_list(file: Typed, findings: Findings) -> None:
    try:
        parse_list_name(file)
    except SpellingError as error:
        raise input_error(Where(file), error.advice) from None
    opened = open_names(ListRequest(file), findings)
    if opened and not any(sheet.every for sheet in opened.sheets.values()):
        findings.fault(Where(file), no_names())
