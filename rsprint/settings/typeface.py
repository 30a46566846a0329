"""Loads the user's own font."""

from rsprint import limits
from rsprint.draw.fonts import BOLD, REGULAR, Font, Typeface, bundled_typeface, font_from
from rsprint.settings.files import path_from, read_bytes
from rsprint.settings.findings import Findings
from rsprint.settings.model import Settings
from rsprint.settings.values import Typed

# Sheets print these whatever the language: numbers, ids, file names and lines of settings.
_ALWAYS_PRINTED = "".join(map(chr, range(32, 127))) + "·×°"


def load_typeface(settings: Settings, findings: Findings) -> Typeface:
    regular = _load(settings.font, REGULAR, findings) if settings.font else None
    bold = _load(settings.bold_font, BOLD, findings) if settings.bold_font else None
    if regular:
        bold = bold or font_from(regular.file.data, BOLD)
        return Typeface(regular, bold, bold)
    bundled = bundled_typeface()
    return bundled._replace(bold=bold, display=bold) if bold else bundled


def _load(reference: Typed, weight: int, findings: Findings) -> Font | None:
    path = path_from(reference, reference.where)
    data = read_bytes(path, limits.FONT_BYTES, reference.where, findings)
    if data is None:
        return None
    try:
        font = font_from(data, weight)
    except Exception:  # reportlab answers a damaged font with errors of any type
        refuse_font("font", reference, findings)
        return None
    if lacking := font.lacks(_ALWAYS_PRINTED):
        message = f"font: {path} lacks {listed(lacking)}, which the sheets need: choose another"
        findings.fault(reference.where, message)
        return None
    return font


def refuse_font(key: str, reference: Typed, findings: Findings) -> None:
    path = path_from(reference, reference.where)
    advice = "choose a .ttf, .otf or .ttc file that allows embedding, and is no colour font"
    findings.fault(reference.where, f"{key}: cannot use {path}: {advice}")


def listed(letters: list[str]) -> str:
    unique = list(dict.fromkeys(letters))[:4]
    return ", ".join(f"{c if c.isprintable() else ''} (U+{ord(c):04X})".strip() for c in unique)
