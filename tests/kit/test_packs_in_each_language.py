"""Reads every pack back in every bundled language, on A4 and Letter."""

import re
from functools import cache

import pytest
import yaml

import rsprint
from rsprint.inputs.bundled import LANGUAGES, bundled_languages, bundled_templates
from support.pages import check_text_is_whole_and_clear, texts

TEAMS = ["Alfa", "Delta", "Gamma", "Omega"]
PACKS = {
    "game": {},
    "present": {"players": TEAMS},
    "class": {"scores": {"entrants": TEAMS}},
    "club": {"scores": {"entrants": TEAMS}},
}
# Words that are English alone. A page that falls back to English has some of them.
ENGLISH = {"the", "and", "of", "with", "your", "each", "tiles", "sheet", "level", "week", "round"}
TRANSLATIONS = [code for code in bundled_languages() if code != "en"]


def words_in(text):
    """The words of three letters or more, without {placeholders}."""
    return set(re.findall(r"[^\W\d_]{3,}", re.sub(r"\{\w+\}", " ", text).casefold()))


def loaded(path):
    return yaml.load(path.read_bytes(), yaml.CBaseLoader)


def translated_texts(value):
    """The texts in a template that are given by language, as dicts."""
    if isinstance(value, dict) and "en" in value:
        return [value]
    children = value.values() if isinstance(value, dict) else value
    return [] if isinstance(value, str) else [t for c in children for t in translated_texts(c)]


@cache
def template_texts():
    return [
        text for path in bundled_templates().values() for text in translated_texts(loaded(path))
    ]


@cache
def vocabulary(language):
    """All words of a language's own texts."""
    file = loaded(LANGUAGES / language / "pages.yaml")
    own = [*file["words"].values(), *file.get("figures", {}).values()]
    own += [text[language] for text in template_texts()]
    return words_in(" ".join(own))


@pytest.mark.parametrize("paper", ["A4", "Letter"])
@pytest.mark.parametrize("language", bundled_languages())
@pytest.mark.parametrize("pack", PACKS)
def test_a_pack_is_whole_clear_and_in_its_language(pack, language, paper):
    kit = rsprint.make(pack, settings={"language": language, "paper": paper, **PACKS[pack]})
    assert kit.notes == []
    files = [path for path in kit.files if path.suffix == ".pdf"]
    for path in files:
        check_text_is_whole_and_clear(path)
    if language != "en":
        printed = " ".join(page for path in files for page in texts(path))
        found = words_in(re.sub(r"[\w-]+\.(pdf|xlsx)|rsprint \w+( --\w+)*", " ", printed))
        assert found - vocabulary(language) - words_in(" ".join([*TEAMS, paper])) == set()
        assert found & ENGLISH == set()


@pytest.mark.parametrize("language", TRANSLATIONS)
@pytest.mark.parametrize("file", ["pages.yaml", "studio.yaml"])
def test_no_sentence_was_left_in_english(language, file):
    def sentences(code):
        content = loaded(LANGUAGES / code / file)
        return {
            text
            for key, text in content.get("words", content).items()
            if len(words_in(text)) > 2 and not key.startswith("nickname_")
        }

    assert sentences(language) & sentences("en") == set()


def test_each_ready_sheet_has_every_language():
    assert len(template_texts()) > 50
    assert [text for text in template_texts() if set(text) != set(bundled_languages())] == []
