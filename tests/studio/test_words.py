"""The page's words cover the model, and are alike in all languages."""

import re
from pathlib import Path

import pytest
import yaml

from rsprint.kit.parts import PARTS
from rsprint.settings.describe import describe
from rsprint.settings.hints import fields_of
from rsprint.settings.model import Player
from rsprint.studio import words
from rsprint.studio.form import KEYS

FOLDER = Path(words.__file__).parent / "words"
SETTINGS = [*KEYS, *(f"players.{name}" for name in fields_of(Player))]


def table(topic, language):
    return yaml.load((FOLDER / f"{topic}.{language}.yaml").read_bytes(), yaml.BaseLoader)


@pytest.mark.parametrize("language", words.LANGUAGES)
def test_the_model_and_the_parts_have_words(language):
    choices = [choice for key in KEYS for choice in describe(key).choices]
    choices += fields_of(Player)["pattern"].hint.base
    needed = {
        *(f"label.{key}" for key in SETTINGS),
        *(f"section.{key.rpartition('.')[0] or 'general'}" for key in KEYS),
        *(f"choice.{choice}" for choice in choices if not re.search(r"\d", choice)),
        *(f"part.{name}" for name in PARTS),
    }
    abouts, found = {f"about.{key}" for key in SETTINGS}, set(table("settings", language))
    own = {f"choice.{key}.{choice}" for key in KEYS for choice in describe(key).choices}
    assert found - abouts - own == needed
    assert language == "en" or abouts <= found


@pytest.mark.parametrize("topic", sorted({path.name.split(".")[0] for path in FOLDER.iterdir()}))
def test_all_languages_have_the_same_keys_and_placeholders(topic):
    english, german = (
        {
            key: set(re.findall(r"\{\w+\}", text))
            for key, text in table(topic, language).items()
            if not (topic == "settings" and key.startswith("about."))  # the model has the English
        }
        for language in words.LANGUAGES
    )
    assert english == german
