"""Finds fonts for the letters that the main font lacks: the user's first, then installed ones."""

import unicodedata
from collections.abc import Iterable
from functools import cached_property
from typing import TYPE_CHECKING

from rsprint import limits
from rsprint.draw.text.clusters import is_emoji
from rsprint.draw.text.fonts import BOLD, REGULAR, Typeface, is_font_file
from rsprint.errors import Where
from rsprint.inputs.files import path_from, read_bytes
from rsprint.inputs.findings import Findings, quoted
from rsprint.inputs.fonts.typeface import listed, refuse_font
from rsprint.inputs.typed import Typed
from rsprint.messages import ByFrontEnd, Message, Setting

if TYPE_CHECKING:
    from rsprint.draw.text.faces import FontCandidate


_SETTING = ByFrontEnd("'fallback_fonts:'", Setting("fallback_fonts"))


class Fallbacks:
    """Finds and caches one run's fallback fonts, searching only when a letter is missing."""

    def __init__(self, references: Iterable[Typed], findings: Findings) -> None:
        self._findings = findings
        self._unopened: list[tuple[Typed, bytes]] = []
        for reference in references:
            path = path_from(reference, reference.where)
            data = read_bytes(path, limits.FONT_BYTES, reference.where, findings)
            if data is not None and is_font_file(data):
                self._unopened.append((reference, data))
            elif data is not None:
                refuse_font(reference, findings)

    def completed(self, typeface: Typeface, texts: Iterable[str]) -> Typeface:
        """Return the typeface with fallback fonts added to cover the texts.

        A letter that no font has is recorded as an error.
        """
        for text in texts:
            line = text.replace("\n", " ")
            if not typeface.lacks(line):
                continue
            typeface = self._with_installed(self._with_listed(typeface), line)
            lacking, where = (
                typeface.lacks(line),
                text.where if isinstance(text, Typed) else Where(),
            )
            if lacking and all(map(is_emoji, lacking)) and any(map(str.isalnum, line)):
                message = Message(
                    "{letters} in {text} is left out: no font here has it as an outline",
                    letters=listed(lacking),
                    text=quoted(text),
                )
                self._findings.note(where, message)
            elif lacking:
                message = Message(
                    "the font lacks {letters} in {text}, and no installed font can help: "
                    "leave that out, or list a font file that has it in {setting}",
                    letters=listed(lacking),
                    text=quoted(text),
                    setting=_SETTING,
                )
                self._findings.fault(where, message)
        return typeface

    def _with_listed(self, typeface: Typeface) -> Typeface:
        from rsprint.draw.text.faces import candidates_in

        candidates: list[FontCandidate] = []
        for reference, data in self._unopened:
            if not (found := list(candidates_in(data))):
                refuse_font(reference, self._findings)
            candidates += found
        self._unopened = []
        for family in dict.fromkeys(candidate.family for candidate in candidates):
            members = [candidate for candidate in candidates if candidate.family == family]
            typeface = typeface.with_fallbacks(
                [candidate.face(REGULAR) for candidate in _nearest_first(members, REGULAR)],
                [candidate.face(BOLD) for candidate in _nearest_first(members, BOLD)],
            )
        return typeface

    def _with_installed(self, typeface: Typeface, line: str) -> Typeface:
        from rsprint.draw.text.shaping import words_of

        for word in words_of(line):
            for cluster in word:
                # A private-use or control character means something else in every font.
                if typeface.lacks(cluster) and unicodedata.category(cluster[0]) not in ("Co", "Cc"):
                    typeface = self._with_font_for(typeface, cluster, "".join(word))
        return typeface

    def _with_font_for(self, typeface: Typeface, cluster: str, word: str) -> Typeface:
        able = [candidate for candidate in self._installed if candidate.has(cluster)]
        able = [candidate for candidate in able if candidate.has(word)] or able
        if not able:
            return typeface
        members = [candidate for candidate in able if candidate.family == able[0].family]
        regular, bold = (_nearest_first(members, weight)[0] for weight in (REGULAR, BOLD))
        message = Message(
            "letters as in {word} come from the installed font {family}: "
            "to choose another, use {setting}",
            word=quoted(word),
            family=regular.family,
            setting=_SETTING,
        )
        self._findings.note(Where(), message)
        return typeface.with_fallbacks([regular.face(REGULAR)], [bold.face(BOLD)])

    @cached_property
    def _installed(self) -> "list[FontCandidate]":
        from rsprint.inputs.fonts.installed import installed_fonts

        return installed_fonts()


def _nearest_first(candidates: "list[FontCandidate]", weight: int) -> "list[FontCandidate]":
    return sorted(candidates, key=lambda candidate: candidate.distance(weight))
