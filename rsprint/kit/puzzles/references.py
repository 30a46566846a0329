"""Finds the figures that ids, names, files and folders refer to."""

import re
from collections.abc import Iterable
from pathlib import Path

from rsprint import limits
from rsprint.inputs.findings import Findings, closest, quoted
from rsprint.inputs.letters import plain_text
from rsprint.inputs.typed import Typed
from rsprint.kit.puzzles import library
from rsprint.messages import ByFrontEnd, Listing, Message
from rsprint.settings.files.figure import read_figure
from rsprint.settings.files.language import Words
from rsprint.settings.files.lookup import bare_name, find_file, is_path, own_files, own_namesake
from rsprint.tangram.code import id_as_printed, looks_like_id, shape_of_id
from rsprint.tangram.figure import Figure
from rsprint.tangram.generator import generated_figure


def find_figures(references: Iterable[Typed], words: Words, findings: Findings) -> list[Figure]:
    """Load the figures that the references name, in order, and record errors in `findings`."""
    sources: list[tuple[Typed, Path | Figure]] = []
    for reference in _with_ids_joined(references, findings):
        sources += [(reference, source) for source in _sources(reference, words, findings)]
        if len(sources) > limits.FIGURES:
            message = Message(
                "more figures than the limit of {most}: choose fewer", most=limits.FIGURES
            )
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
    """Return the references, rejoining any figure id that was typed with a space for its dash."""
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
    """Return the generated figure's id that a reference spells, or None if it is not one.

    A loosely typed id counts only if the user has no file of that name.
    """
    text = plain_text(reference)
    if looks_like_id(text) and shape_of_id(text):
        return text
    code = text if looks_like_id(text) else id_as_printed(text)
    is_meant = code and (code == text or shape_of_id(code) or re.match("g-[0-9oil].*[0-9]", code))
    return code if is_meant and not own_files(reference, findings) else None


def _sources(reference: Typed, words: Words, findings: Findings) -> list[Path] | list[Figure]:
    if paths := library.collection(bare_name(reference)):
        own = own_namesake(reference, "figure", findings)
        return library.figure_files(own, findings) if own else paths
    if code := _id_in(reference, findings):
        if shape := shape_of_id(code):
            return [generated_figure(shape, words.__call__)]
        message = Message(
            "the id {id} is mistyped: compare it with the printed one", id=quoted(reference)
        )
        findings.fault(reference.where, message)
        return list[Path]()
    bundled = library.all_figures()
    is_known = bare_name(reference) in bundled or own_files(reference, findings)
    may_be_printed_name = not is_path(reference) and bare_name(reference) not in bundled
    if may_be_printed_name and (ids := library.printed_as(reference, words)):
        if own := own_namesake(reference, "figure", findings):
            return library.figure_files(own, findings)
        if len(ids) > 1:
            advice = ByFrontEnd(
                Message("choose from {choices}", choices=Listing(ids)), Message("see the gallery")
            )
            message = Message(
                "several figures are called {name}: {advice}", name=quoted(reference), advice=advice
            )
            findings.fault(reference.where, message)
        return [bundled[ids[0]]]
    names = (name for each in library.printed_names(words) for name in each.values())
    guess = None if is_known else closest(reference, names)
    also = [bare_name(guess)] if guess else []
    path = find_file(reference, bundled, "figure", findings, also=also)
    files = library.figure_files(path, findings) if path else []
    if path and not files:
        message = Message("the folder {path} holds no figure file (.yaml)", path=path)
        findings.fault(reference.where, message)
    return files
