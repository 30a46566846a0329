"""Reads the settings that are stored in a tournament's workbook."""

from rsprint.inputs.bundled import bundled_languages
from rsprint.inputs.findings import Findings
from rsprint.inputs.lists.record import read_record
from rsprint.inputs.lists.results import open_results
from rsprint.kit.tournament.workbook import headings_in_any_language
from rsprint.settings.files.language import load_words
from rsprint.settings.model import Settings


def stored_settings(settings: Settings, findings: Findings) -> dict[str, object]:
    """Return the title and language stored in the results files, where all the files agree.

    The language in force is left out, since it may be the user's own file for a bundled code.
    """
    unreported = Findings(findings.files)  # the part that reads these files reports their errors
    words = load_words(settings.language, unreported)
    languages = headings_in_any_language(words)
    files = (open_results(each, languages, unreported) for each in settings.tournament.results)
    records = [read_record(file, languages, unreported) for file in files if file]
    found = {
        "title": {each.title for each in records},
        "language": {each.language for each in records}.intersection(bundled_languages()),
    }
    if words.code in found["language"]:
        del found["language"]
    return {key: values.pop() for key, values in found.items() if len(values) == 1 and all(values)}
