"""Locates the figures, templates and languages that ship with rsprint."""

import gettext
import re
from functools import lru_cache
from pathlib import Path


def _bundled(name: str) -> Path:
    """Return the path of a bundled data folder, in an installed package or in a checkout."""
    package = Path(__file__).parent.parent
    return package / name if (package / name).is_dir() else package.parent / name


FIGURES = _bundled("figures")
TEMPLATES = _bundled("templates")
LANGUAGES = TEMPLATES / "languages"


def is_bundled(path: Path) -> bool:
    return ".." not in path.parts[-4:] and not {FIGURES, TEMPLATES}.isdisjoint(path.parents[:3])


DOMAIN = "rsprint"  # gettext's name for our messages


def bundled_templates() -> dict[str, Path]:
    return {path.stem: path for path in sorted(TEMPLATES.glob("*.yaml"))}


def bundled_languages() -> dict[str, Path]:
    """Return the path of each bundled language's pages.yaml, by language code."""
    return {path.parent.name: path for path in sorted(LANGUAGES.glob("*/pages.yaml"))}


@lru_cache(maxsize=16)
def language_for(*locales: str) -> str:
    """Return the code of the bundled language for the first matching locale, or "en".

    Locales are written as de-AT or de_AT.UTF-8.
    """
    codes = bundled_languages()
    for locale in locales:
        whole = re.split("[.@]", locale)[0].lower().replace("_", "-")
        for code in (whole, whole.partition("-")[0]):
            if code in codes:
                return code
    return "en"


@lru_cache(maxsize=8)
def catalogue(code: str) -> gettext.NullTranslations:
    """Return a bundled language's gettext catalogue.

    Untranslated messages stay English.
    """
    return gettext.translation(DOMAIN, LANGUAGES, [code], fallback=True)
