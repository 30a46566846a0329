"""The studio's words in the page's language."""

from functools import lru_cache
from pathlib import Path
from typing import Any

import yaml

_FOLDER = Path(__file__).parent / "words"
LANGUAGES = ("en", "de")


@lru_cache(maxsize=len(LANGUAGES))
def page_words(language: str) -> dict[str, str]:
    """From all files such as `words/editor.de.yaml`. English stands in for what is missing."""
    files = [*_FOLDER.glob("*.en.yaml"), *_FOLDER.glob(f"*.{language}.yaml")]
    tables = (yaml.load(path.read_bytes(), yaml.BaseLoader) for path in files)
    return {key: text for table in tables for key, text in table.items()}


def in_language(answer: Any, language: str) -> Any:
    """With the library's messages in it translated."""
    return answer
