"""Loads the user's own font, or else the bundled one."""

from rsprint import limits
from rsprint.draw.text.fonts import BOLD, REGULAR, Font, Typeface, bundled_typeface, font_from
from rsprint.inputs.files import path_from, read_bytes
from rsprint.inputs.findings import Findings
from rsprint.inputs.typed import Typed
from rsprint.messages import Message, Setting, concerning

# Sheets print these whatever the language: numbers, ids, file names and lines of settings.
_ALWAYS_PRINTED = "".join(map(chr, range(32, 127))) + "·×°"


def load_typeface(font: Typed | None, bold_font: Typed | None, findings: Findings) -> Typeface:
    regular = _load(font, REGULAR, findings) if font else None
    bold = _load(bold_font, BOLD, findings) if bold_font else None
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
        refuse_font(reference, findings)
        return None
    if lacking := font.lacks(_ALWAYS_PRINTED):
        message = Message(
            "{path} lacks {letters}, which the sheets need: choose another",
            path=path,
            letters=listed(lacking),
        )
        findings.fault(reference.where, concerning(Setting(reference.where.setting), message))
        return None
    return font


def refuse_font(reference: Typed, findings: Findings) -> None:
    path = path_from(reference, reference.where)
    message = Message(
        "cannot use {path}: choose a .ttf, .otf or .ttc file "
        "that allows embedding, and is no colour font",
        path=path,
    )
    findings.fault(reference.where, concerning(Setting(reference.where.setting), message))


def listed(letters: list[str]) -> str:
    unique = list(dict.fromkeys(letters))[:4]
    return ", ".join(f"{c if c.isprintable() else ''} (U+{ord(c):04X})".strip() for c in unique)
