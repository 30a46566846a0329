import re
from importlib.util import find_spec
from pathlib import Path

import pikepdf
import pytest
import yaml

import rsprint
from rsprint.inputs.bundled import LANGUAGES, bundled_languages
from rsprint.kit.parts import PARTS
from rsprint.kit.puzzles.library import printed_as
from rsprint.settings.files.language import bundled_words
from rsprint.settings.files.lookup import bare_name
from support.pages import texts


def words_of(code):
    return yaml.load((LANGUAGES / code / "pages.yaml").read_bytes(), yaml.BaseLoader)["words"]


@pytest.mark.parametrize("code", bundled_languages())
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
    printed = re.sub(r"[\w-]+\.pdf|A4|\b[a-z]\)", "", printed)
    assert set(re.findall("[A-Za-z]+", printed)) == {"Rot", "Schwarz"}
    with pikepdf.open(kit.files[0]) as pdf:
        assert pdf.Root.Lang == "ru"


def test_a_users_language_may_leave_words_out(cli):
    Path("it.yaml").write_text("code: it\nwords:\n  score_sheet: Foglio {dei} punti\n")
    result = cli("scores --language it.yaml")
    assert "missing, and come from the language en" in result.err
    assert "Foglio {dei} punti" in texts("out/scores.pdf")[0]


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


@pytest.mark.parametrize(
    "respell",
    ["{} two\nlines".format, "one\n{}".format, lambda _: ""],
    ids=["second line", "first line", "empty"],
)
def test_any_word_may_have_two_lines_or_none(respell):
    words = {key: respell(text) for key, text in words_of("en").items()}
    Path("xx.yaml").write_text(
        yaml.dump({"code": "xx", "words": words, "figures": {"cat": "a\nb"}})
    )
    settings = {"language": "xx.yaml", "title": "Club\nnight", "players": ["Red\nFoxes"]}
    settings |= {"tangram": {"figures": "cat", "mats": True}, "worksheets": {"count": 3}}
    settings |= {
        "scores": {"entrants": ["Red\nFoxes", "Owls"]},
        "tiles": {"names": True, "sets": 1},
    }
    Path("r.csv").write_text("Round,Table,Name,Points\n1,1,Owls,1\n1,1,Hares,2")
    settings["tournament"] = {"results": "r.csv"}
    kit = rsprint.make(*PARTS, settings=settings, formats="pdf")
    assert "Rot" in texts("out/rules.pdf")[0]
    assert len(kit.printouts) > len(PARTS)


@pytest.mark.parametrize(
    ("code", "sheet", "cat"),
    [("de-AT", "Summe", "Katze"), ("es-MX", "Turno", "Gato"), ("it", "Sum", "Cat")],
)
def test_a_missing_word_comes_from_the_bundled_language_of_that_code(cli, code, sheet, cat):
    Path("own.yaml").write_text(f"code: {code}\nwords: {{name: Nom}}\nfigures: {{dog: Bello}}")
    assert cli("scores --language own.yaml --format pdf").status == 0
    assert f" {sheet} " in texts("out/scores.pdf")[0]
    assert [f["name"] for f in rsprint.solve("cat", "dog", language="own.yaml")] == [cat, "Bello"]


def test_a_figure_is_found_by_its_printed_name_in_any_language(cli):
    names = ["scissors", "Schere", "SCHWAN", "Little snail"]
    assert [f["id"] for f in rsprint.solve(*names)] == ["tent", "tent", "swan", "little-snail"]
    Path("own.yaml").write_text(
        "code: fr\nwords: {}\nfigures: {cat: Chat, dog: Bête, fox: Bête}", "utf-8"
    )
    assert rsprint.solve("chat", language="own.yaml")[0]["id"] == "cat"
    assert "choose from dog, fox" in cli("figures solve Bête --language own.yaml").err
    Path("scissors.yaml").write_text("shape: |\n  ^v^v")
    assert rsprint.solve("scissors")[0]["tiles"] == 2


@pytest.mark.parametrize("code", bundled_languages())
def test_every_printed_name_leads_back_to_its_figure(code):
    figures = rsprint.solve("all", "starter", language=code)
    ids = {figure["id"] for figure in figures}
    for figure in figures:
        assert printed_as(figure["name"], bundled_words(code)) == [figure["id"]]
        assert bare_name(figure["name"]) not in ids - {figure["id"]}, "an id would take its place"


def test_a_printed_name_is_found_with_ss_for_its_sharp_s():
    assert rsprint.solve("fussball")[0]["id"] == "football"


def test_a_word_of_another_language_gets_the_choices_and_no_wild_guess(cli):
    assert "choose from animal, " in cli("tangram --kind Tier").err


@pytest.mark.parametrize(("typed", "meant"), [("scissor", "scissors"), ("Scher", "schere")])
def test_a_mistyped_printed_name_gets_a_suggestion_that_works(cli, typed, meant):
    assert f"did you mean '{meant}'?" in cli(f"figures solve {typed}").err
    assert cli(f"figures solve {meant}").status == 0


@pytest.mark.parametrize("typed", ["fr_FR", "français", "French"])
def test_another_spelling_of_a_bundled_language_gets_its_code(cli, typed):
    assert "did you mean 'fr'?" in cli(f"rules --language {typed}").err


@pytest.mark.parametrize("surnames", ["Apellido 1;Apellido 2", "1er apellido;2º apellido"])
def test_both_spanish_surnames_are_part_of_the_name(cli, surnames):
    Path("clase.csv").write_text(f"Nombre;{surnames}\nZorros;Sur;Alto\nZorros;Sur;Bajo\n", "utf-8")
    assert cli("scores --template tournament --entrants clase.csv --format pdf").status == 0
    assert "Zorros Sur Bajo" in texts("out/scores.pdf")[0]
