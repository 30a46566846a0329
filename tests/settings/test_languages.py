import re
from importlib.util import find_spec
from pathlib import Path

import pikepdf
import pytest
import yaml

import rsprint
from rsprint.settings.bundled import names_in
from rsprint.settings.sources import LANGUAGES
from support.pages import texts


def words_of(code):
    return yaml.load((LANGUAGES / f"{code}.yaml").read_bytes(), yaml.BaseLoader)["words"]


@pytest.mark.parametrize("code", names_in(LANGUAGES))
def test_no_word_or_placeholder_is_missing(code):
    def placeholders(words):
        return {key: sorted(re.findall(r"\{\w+\}", text)) for key, text in words.items() if text}

    assert placeholders(words_of(code)) == placeholders(words_of("en"))


def test_every_printed_word_comes_from_the_language_file():
    def cyrillic(text):
        return re.sub(
            r"\{\w+\}|[A-Za-z]", lambda found: found[0] if len(found[0]) > 1 else "ж", text
        )

    words = {key: cyrillic(text) for key, text in words_of("en").items()}
    file = {"code": "RU", "words": words, "figures": {"cat": "Кот", "bee": "Пчела"}}
    Path("ru.yaml").write_text(yaml.dump(file, allow_unicode=True), "utf-8")
    settings = {"language": "ru.yaml", "tangram": {"figures": "cat", "mats": True}}
    settings["starter"] = {"figures": "bee"}
    kit = rsprint.make(settings=settings, formats="pdf")
    printed = " ".join(text for path in kit.files for text in texts(path))
    assert set(re.findall("[A-Za-z]+", printed)) == {"Rot", "Schwarz", "cat"}
    with pikepdf.open(kit.files[0]) as pdf:
        assert pdf.Root.Lang == "ru"


def test_a_users_language_may_leave_words_out(cli):
    Path("fr.yaml").write_text("code: fr\nwords:\n  score_sheet: Feuille {de} marque\n")
    result = cli("scores --language fr.yaml")
    assert "missing, and printed in English" in result.err
    assert "Feuille {de} marque" in texts("out/scores.pdf")[0]


def test_a_wrong_word_or_placeholder_is_refused(cli):
    Path("fr.yaml").write_text("code: fr\nwords:\n  scor_sheet: Feuille\n  grade: Niveau {grad}\n")
    first, second = cli("check --language fr.yaml").err.splitlines()
    assert "line 3: unknown word 'scor_sheet': did you mean 'score_sheet'?" in first
    assert "line 4: grade has no {grad}: did you mean 'grade'?" in second


def test_a_users_font_takes_the_place_of_ours(cli):
    vera = Path(find_spec("reportlab").origin).parent / "fonts/Vera.ttf"
    Path("mine.ttf").write_bytes(vera.read_bytes())
    assert cli("scores", "font: mine.ttf\nplayers: [Füchse]").status == 0
    assert b"Vera" in Path("out/scores.pdf").read_bytes()
    assert "Füchse" in texts("out/scores.pdf")[0]
    assert "the font lacks Ż" in cli("scores", "font: mine.ttf\nplayers: [Żubry]").err
