"""Finds the fonts that are installed on this machine."""

import os
import sys
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from rsprint.draw.text.faces import FontCandidate

_MAC_SYSTEM = Path("/System/Library")
_SUFFIXES = (".ttf", ".otf", ".ttc", ".otc")
# These go well with Open Sans. A family counts if its name starts so.
_PREFERRED = (
    "Noto Sans CJK SC",
    "Noto Sans",
    "Segoe UI",
    "Nirmala UI",
    "Microsoft YaHei",
    "PingFang SC",
    "Hiragino Sans",
    "Geeza Pro",
    "Kohinoor",
    "Arial",
    "DejaVu Sans",
    "WenQuanYi",
)
# A system's private fonts, and those that answer every letter with a box or a blank.
_NO_REAL_LETTERS = (".", "LastResort", "Last Resort", "Adobe Blank", "Adobe NotDef")


def font_folders() -> list[str]:
    if sys.platform == "win32":
        folders = [r"%WINDIR%\Fonts", r"%LOCALAPPDATA%\Microsoft\Windows\Fonts"]
        return [os.path.expandvars(folder) for folder in folders]
    elif sys.platform == "darwin":
        # Since macOS 15, PingFang and other large fonts are assets.
        assets = sorted(map(str, _MAC_SYSTEM.glob("Assets*/com_apple_MobileAsset_Font*")))
        own = os.path.expanduser("~/Library/Fonts")
        return [str(_MAC_SYSTEM / "Fonts"), *assets, "/Library/Fonts", own]
    else:
        own = os.environ.get("XDG_DATA_HOME") or "~/.local/share"
        folders = ["/usr/share/fonts", "/usr/local/share/fonts", f"{own}/fonts", "~/.fonts"]
        return [os.path.expanduser(folder) for folder in folders]


def installed_fonts() -> "list[FontCandidate]":
    """Return all installed fonts, preferred ones first, in a reproducible order."""
    import uharfbuzz as hb

    from rsprint.draw.text.faces import candidates_in

    candidates: list[FontCandidate] = []
    for top in font_folders():
        for folder, _, names in os.walk(top):
            for path in (Path(folder, name) for name in names):
                with suppress(OSError, ValueError, hb.HarfBuzzError):
                    if path.suffix.lower() in _SUFFIXES and path.is_file():
                        candidates += candidates_in(path)
    return sorted((o for o in candidates if not o.family.startswith(_NO_REAL_LETTERS)), key=_rank)


def _rank(candidate: "FontCandidate") -> tuple[bool, int, int, str, str, int]:
    family = candidate.family
    liked = next((i for i, n in enumerate(_PREFERRED) if family.startswith(n)), len(_PREFERRED))
    # The shortest name is the plain cut, without "Mono", "Display" or the like.
    return candidate.unusual, liked, len(family), family, str(candidate.source), candidate.number
