"""Loads the user's own font, and checks that a font can print what it is given."""

import unicodedata
from collections.abc import Iterable

from rsprint import limits
from rsprint.draw.fonts import Font, Typeface, bundled_typeface, font_from
from rsprint.errors import Where
from rsprint.settings.files import path_from, read_bytes
from rsprint.settings.findings import Findings, quoted
from rsprint.settings.model import Settings
from rsprint.settings.values import Typed

# Sheets print these whatever the language: numbers, ids, file names and lines of settings.
_ALWAYS_PRINTED = "".join(map(chr, range(32, 127))) + "·×°"


def load_typeface(settings: Settings, findings: Findings) -> Typeface:
    regular = _load(settings.font, findings) if settings.font else None
    bold = _load(settings.bold_font, findings) if settings.bold_font else None
    if regular:
        return Typeface(regular, bold or regular, bold or regular)
    bundled = bundled_typeface()
    return bundled._replace(bold=bold, display=bold) if bold else bundled


def _load(reference: Typed, findings: Findings) -> Font | None:
    path = path_from(reference, reference.where)
    data = read_bytes(path, limits.FONT_BYTES, reference.where, findings)
    if data is None:
        return None
    try:
        font = font_from(data)
    except Exception:  # reportlab answers a damaged font with errors of any type
        advice = "choose a static TrueType file (.ttf) that allows embedding"
        findings.fault(reference.where, f"font: cannot use {path}: {advice}")
        return None
    if lacking := font.lacks(_ALWAYS_PRINTED):
        message = f"font: {path} lacks {_listed(lacking)}, which the sheets need: choose another"
        findings.fault(reference.where, message)
        return None
    return font


def check_letters(texts: Iterable[str], typeface: Typeface, findings: Findings) -> None:
    fonts = dict.fromkeys(typeface)
    for text in texts:
        where = text.where if isinstance(text, Typed) else Where()
        letters = "".join(dict.fromkeys(text.replace("\n", " ")))
        if lacking := [letter for font in fonts for letter in font.lacks(letters)]:
            advice = "leave that out, or name a TrueType file that has it with 'font:'"
            findings.fault(where, f"the font lacks {_listed(lacking)} in {quoted(text)}: {advice}")
        elif any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in letters):
            message = "reads from right to left, and would print backwards: use other letters"
            findings.fault(where, f"{quoted(text)} {message}")


def _listed(letters: list[str]) -> str:
    unique = list(dict.fromkeys(letters))[:4]
    return ", ".join(f"{c if c.isprintable() else ''} (U+{ord(c):04X})".strip() for c in unique)
