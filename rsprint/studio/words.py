"""The studio's words in the page's language."""

from functools import lru_cache
from pathlib import Path
from typing import Any

import yaml

from rsprint.settings.describe import keys_of
from rsprint.settings.messages import translated
from rsprint.settings.model import Player

_FOLDER = Path(__file__).parent / "words"
LANGUAGES = ("en", "de")
_FIELDS = {*keys_of(), *keys_of(Player, "players.")}


@lru_cache(maxsize=len(LANGUAGES))
def page_words(language: str) -> dict[str, str]:
    """From all files such as `words/editor.de.yaml`. English stands in for what is missing."""
    files = [*_FOLDER.glob("*.en.yaml"), *_FOLDER.glob(f"*.{language}.yaml")]
    tables = (yaml.load(path.read_bytes(), yaml.BaseLoader) for path in files)
    return {key: text for table in tables for key, text in table.items()}


def in_language(answer: Any, language: str, under: str = "") -> Any:
    """With the library's messages in it translated. `under` is the key that holds `answer`."""
    if isinstance(answer, list | tuple):
        return [in_language(each, language, under) for each in answer]
    if isinstance(answer, dict):
        # Other labels, such as a column's, are the user's own.
        return {
            key: value
            if key == "label" and under != "progress"
            else in_language(value, language, key)
            for key, value in answer.items()
        }
    if isinstance(answer, str) and under in ("message", "advice", "label"):
        return translated(_without_field(answer), language)
    return answer


def _without_field(message: str) -> str:
    """The page shows a fault beside its field."""
    key, _, rest = message.partition(": ")
    return rest if rest and key in _FIELDS else message
