"""The user's file goes before a built-in one of the same name."""

from pathlib import Path

import pytest

import rsprint
from support.evenings import play
from support.pages import texts

BOAT = "name: Barge\nshape: |\n  ..^...^..\n  v^v^v^v^v\n  .v^v^v^v.\n"
PAD = "title: Harbour\ncolumns: [Team, Points]\n"
WORDS = "code: en\nwords: {tagline: Zorbo rules}\n"


@pytest.mark.parametrize(
    ("name", "text", "line", "file", "printed"),
    [
        ("race", PAD, "scores --template race", "scores", "Harbour"),
        ("dice", PAD, "scores --template dice", "scores", "Harbour"),
        ("swan", BOAT, "tangram --figures swan", "challenges", "Barge"),
        ("owl", BOAT, "tangram --figures owl", "challenges", "Barge"),
        ("booklet", BOAT, "tangram --figures booklet", "challenges", "Barge"),
        ("swan", BOAT, "tangram --figures Swan", "challenges", "Barge"),
        ("Schwan", BOAT, "tangram --figures Schwan", "challenges", "Barge"),
        ("quiz", PAD + 'fields:\n  - "Shape:"', "scores --template quiz", "scores", "Harbour"),
        ("progress", PAD, "pack class --weeks 1 --entrants 2", "3-teacher", "Harbour"),
        ("de", WORDS, "rules --language de", "rules", "Zorbo rules"),
    ],
)
def test_the_users_file_is_used_with_a_note(cli, name, text, line, file, printed):
    Path(f"{name}.yaml").write_text(text)
    assert f"your own {name}.yaml is used" in cli(f"{line} --format pdf").err
    assert printed in " ".join(texts(f"out/{file}.pdf"))


@pytest.mark.parametrize(
    ("name", "text", "settings"),
    [
        ("game", PAD, {}),
        ("en", WORDS, {}),
        ("race", BOAT, {"scores": {"template": "race"}}),
        ("race", "scores: {copies: 3}", {"scores": {"template": "race"}}),
        ("race", "date: May\nrunners: [Foxes]", {"scores": {"template": "race"}}),
        ("de", "greeting: Hallo", {"language": "de"}),
    ],
)
def test_a_default_stays_and_so_does_a_name_of_another_kind(name, text, settings):
    before = rsprint.render("scores", "rules", settings=settings, formats="pdf")
    Path(f"{name}.yaml").write_text(text)
    assert rsprint.render("scores", "rules", settings=settings, formats="pdf") == before


@pytest.mark.parametrize("text", ["emma: a name", "notes: " + "x" * 300_000], ids=len)
def test_other_yaml_files_do_not_stop_the_jobs(cli, text):
    Path("other.yaml").write_text(text)
    Path("leaflet.yaml").write_text("make: rules")
    assert cli("make --format pdf").status == 0
    assert Path("out/leaflet/rules.pdf").exists()


@pytest.mark.parametrize(
    ("words", "footer"),
    [
        ("race_footer: Zorb fast. Ludo de Eulenspiele.\n  left_out: sen", "Zorb fast."),
        ("race_footer_plain: Eulenspiele is our team.", "Eulenspiele is our team."),
    ],
)
def test_a_language_file_gives_the_plain_footer(cli, words, footer):
    Path("own.yaml").write_text(f"code: en\nwords:\n  {words}\n")
    cli("scores --template race --plain --language own.yaml --format pdf")
    (text,) = texts("out/scores.pdf")
    assert (footer in text, "Ludo" in text) == (True, False)


@pytest.mark.parametrize("name", ["quiz.yaml", "quiz.yml"])
def test_a_mistyped_key_in_the_users_file_is_reported(cli, name):
    Path(name).write_text(PAD.replace("columns", "colums"))
    assert "did you mean 'columns'" in cli("scores --template quiz").err


@pytest.mark.parametrize("text", ["meak: tiles", "make: tiles\ntitle: a\vb"])
def test_a_broken_job_is_not_passed_over(cli, text):
    Path("broken.yaml").write_text(text)
    result = cli("check")
    assert (result.status, "broken.yaml, line" in result.err) == (2, True)


@pytest.mark.parametrize("language", ["fr", "fr.yaml"])
def test_a_workbook_in_the_users_own_language_is_read_and_keeps_that_language(cli, language):
    Path("fr.yaml").write_text("code: fr\nwords: {tournament_round_column: Zorbe, name: Zorbement}")
    Path("evening.yaml").write_text("make: tournament\nscores: {entrants: 4}")
    assert cli("make --format pdf", f"language: {language}").status == 0
    play(1, "out/evening/tournament.xlsx")
    Path("table.yaml").write_text(
        "make: standings\ntournament: {results: out/evening/tournament.xlsx}"
    )
    assert cli("make table --format pdf").status == 0
    assert "Zorbement" in texts("out/table/standings.pdf")[0]


def test_a_pack_cannot_be_made_together_with_a_part():
    with pytest.raises(rsprint.InputError, match="game is a pack: make it by itself"):
        rsprint.render("pack game", "tiles")
