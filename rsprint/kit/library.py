"""Finds the figures that ids, files and folders name."""

import re
from collections.abc import Iterable
from pathlib import Path

from rsprint import limits
from rsprint.kit import shelf
from rsprint.settings.bundled import find_file, own_files
from rsprint.settings.figure import read_figure
from rsprint.settings.findings import Findings, quoted
from rsprint.settings.language import Words
from rsprint.settings.letters import plain_text
from rsprint.settings.sources import FIGURES
from rsprint.settings.values import Typed
from rsprint.tangram.code import id_as_printed, looks_like_id, shape_of_id
from rsprint.tangram.figure import Figure
from rsprint.tangram.generator import generated_figure


def find_figures(references: Iterable[Typed], words: Words, findings: Findings) -> list[Figure]:
    """In the order given. Faults go to `findings`."""
    sources: list[tuple[Typed, Path | Figure]] = []
    for reference in _with_ids_joined(references, findings):
        sources += [(reference, source) for source in _sources(reference, words, findings)]
        if len(sources) > limits.FIGURES:
            message = f"more figures than the limit of {limits.FIGURES}: choose fewer"
            findings.fault(reference.where, message)
            return []
    figures = (
        read_figure(source, reference.where, words, findings)
        if isinstance(source, Path)
        else source
        for reference, source in sources
    )
    return [figure for figure in figures if figure]


def _with_ids_joined(references: Iterable[Typed], findings: Findings) -> list[Typed]:
    """A shell cuts an id in two where a space was typed for its dash."""
    joined: list[Typed] = []
    for second in references:
        first = joined[-1] if joined else Typed()
        code = id_as_printed(first + second) if len(second) == 6 else None
        if code and shape_of_id(code) and not any(own_files(f, findings) for f in (first, second)):
            joined[-1] = Typed(code).at(first.where)
        else:
            joined.append(second)
    return joined


def _id_in(reference: Typed, findings: Findings) -> str | None:
    """Only a right id, just as it is printed, goes before a file of that name."""
    text = plain_text(reference)
    if looks_like_id(text) and shape_of_id(text):
        return text
    code = text if looks_like_id(text) else id_as_printed(text)
    is_meant = code and (code == text or shape_of_id(code) or re.match("g-[0-9oil].*[0-9]", code))
    return code if is_meant and not own_files(reference, findings) else None


def _sources(reference: Typed, words: Words, findings: Findings) -> list[Path] | list[Figure]:
    if paths := shelf.named_by(reference, findings):
        return paths
    if code := _id_in(reference, findings):
        if shape := shape_of_id(code):
            return [generated_figure(shape, words.__call__)]
        message = f"the id {quoted(reference)} is mistyped: compare it with the printed one"
        findings.fault(reference.where, message)
        return list[Path]()
    path = find_file(reference, FIGURES, "figure", findings, also=shelf.library())
    files = shelf.figure_files(path, findings) if path else []
    if path and not files:
        findings.fault(reference.where, f"the folder {path} holds no figure file (.yaml)")
    return files
