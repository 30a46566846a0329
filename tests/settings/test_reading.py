"""Files as people really save and type them."""

import codecs
from pathlib import Path

import pytest

import rsprint
from rsprint.inputs.bundled import LANGUAGES
from rsprint.inputs.findings import Findings
from rsprint.settings.model import Settings
from rsprint.settings.sample import sample_settings
from support.pages import sizes, texts
from support.settings import load_settings

CLEAN = """\
paper: Letter
players:
  - Füchse
  - {name: Bären, colour: "#0072b2", pattern: rings}
tiles:
  side: 3.5cm
  backs: duplex-short
  back_offset:
    x: 1.5mm
"""
FIGURE = "name: Möwe\nshape: |\n  .^v^v^v^v^v\n  ^v^v^v^v^v.\n"
TEMPLATE = "title: Grüße\ncolumns:\n  - Größe\n  - label: Zeit\n    width: 2.5cm\nrow_height: 9mm\n"

SAVED = {
    "utf-8 with a mark": lambda text: codecs.BOM_UTF8 + text.encode(),
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-16, big end first": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "windows-1252": lambda text: text.encode("cp1252"),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "empty lines": lambda text: ("\n\n" + text.replace("\n", "\n\n")).encode(),
    "trailing spaces": lambda text: text.replace("\n", " \t\n").encode(),
    "non-breaking spaces": lambda text: text.replace(" ", "\u00a0").encode(),
    "decomposed letters": lambda text: (
        text.replace("ü", "u\u0308").replace("ö", "o\u0308").encode()
    ),
    "format 1": lambda text: (text if "\nformat:" in text else "format: 1\n" + text).encode(),
}


def settings_of(data):
    Path("rsprint.yaml").write_bytes(data if isinstance(data, bytes) else data.encode())
    findings = Findings()
    settings = load_settings(None, [], findings).value
    assert findings.problems == []
    return settings


def figure_of(data):
    Path("gull.yaml").write_bytes(data if isinstance(data, bytes) else data.encode())
    return rsprint.solve("gull.yaml")[0]


def pad_of(key, data):
    Path("own.yaml").write_bytes(data)
    settings = {"language": "own.yaml"} if key == "language" else {"scores": {key: "own.yaml"}}
    return rsprint.make("scores", settings=settings, formats="pdf").files[0].read_bytes()


def test_the_clean_file_reads_as_written():
    settings = settings_of(CLEAN)
    assert (settings.paper.width, settings.tiles.side, settings.tiles.back_offset.x) == (
        215.9,
        35,
        1.5,
    )
    assert [(p.name, p.colour) for p in settings.players] == [
        ("Füchse", None),
        ("Bären", "#0072b2"),
    ]


@pytest.mark.parametrize("way", SAVED)
def test_every_kind_of_file_reads_the_same_however_it_is_saved(way):
    save, german = SAVED[way], (LANGUAGES / "de/pages.yaml").read_text("utf-8")
    assert settings_of(save(CLEAN)) == settings_of(CLEAN)
    assert figure_of(save(FIGURE)) == figure_of(FIGURE)
    assert pad_of("template", save(TEMPLATE)) == pad_of("template", TEMPLATE.encode())
    assert pad_of("language", save(german)) == pad_of("language", german.encode())


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        ("paper: Letter", "PAPER: letter"),
        ("duplex-short", "Duplex_Short"),
        ("pattern: rings", "Pattern: RINGS"),
        ("colour", "color"),
        ("back_offset", "Back-Offset"),
        ("3.5cm", "3,5 CM"),
        ("3.5cm", "35"),
        ("1.5mm", "1,5"),
        ('"#0072b2"', "#0072B2"),
        ("side: ", "side:"),
        ("x: ", "\u200bx:"),
        ("x: ", "x\u202f:"),
        (' "#0072b2"', "\t#0072b2"),
        ("paper: ", "paper:"),
        ("paper: Letter", "paper: “Letter”"),
        ("paper: Letter", "paper:\tUS Letter  # ours"),
        ("paper", "---\npaper"),
    ],
)
def test_other_spellings(clean, typed):
    assert settings_of(CLEAN.replace(clean, typed)) == settings_of(CLEAN)


@pytest.mark.parametrize(
    "text",
    ["", "\n", "# nothing yet\n", "---\n", "tiles:\nscores:\n", sample_settings()],
)
def test_an_empty_file_and_the_starter_mean_the_defaults(text):
    assert settings_of(text) == Settings()


@pytest.mark.parametrize(
    "shape",
    [
        "|\n  .^V^V^V^V^V\n  ^V^V^V^V^V.",
        "|\n   ^v^v^v^v^v\n  ^v^v^v^v^v",
        "|-\n       ^v^v^v^v^v\n      ^v^v^v^v^v",
        "|\n  ............\n  ..^v^v^v^v^v\n  .^v^v^v^v^v.",
        '[".^v^v^v^v^v", "^v^v^v^v^v."]',
    ],
)
def test_other_ways_to_draw_a_shape(shape):
    assert figure_of(f"name: Möwe\nshape: {shape}") == figure_of(FIGURE)


def test_lists_of_ids_and_numbers_may_go_without_brackets():
    bare = "tangram:\n  figures: swan, cat\n  grade: 1, 2\n  kind: animal, letter"
    listed = "tangram: {figures: [swan, cat], grade: [1, 2], kind: [animal, letter]}"
    assert settings_of(bare) == settings_of(listed)
    assert settings_of('tangram: {figures: "a, b.yaml"}').tangram.figures == ("a, b.yaml",)


def test_fewer_sets_than_players_gets_a_note():
    (note,) = rsprint.check(settings={"players": 3, "tiles": {"sets": 2}})
    assert "fewer sets than players" in note


def test_inches():
    assert settings_of("tiles: {side: 1.5in}").tiles.side == 38.1


def test_an_option_beats_the_file_and_paths_start_from_the_file(cli):
    Path("club/mine").mkdir(parents=True)
    Path("club/mine/gull.yaml").write_text(FIGURE, "utf-8")
    Path("club/night.yaml").write_text(
        "paper: A3\nlanguage: de\ntangram: {figures: mine\\gull.yaml}"
    )
    assert cli("tangram --config club/night.yaml --paper A5").status == 0
    assert sizes("out/challenges.pdf")[0] == (148, 210)
    assert "Möwe Stufe" in texts("out/challenges.pdf")[-1]


def test_an_option_for_new_figures_beats_the_files_list(cli):
    assert cli("tangram --generate 2 --format pdf", "tangram: {figures: [swan]}").status == 0
    assert "Swan" not in texts("out/challenges.pdf")[1]


def test_a_setting_without_effect_gets_a_note():
    (note,) = rsprint.check(settings={"tiles": {"corner_radius": 2}})
    assert "corner_radius has no effect without layout: spaced" in note


def test_a_bare_colour_before_a_pasted_space():
    assert settings_of("players:\n- colour: #123456\u00a0\n").players[0].colour == "#123456"


@pytest.mark.parametrize(
    ("name", "size"),
    [
        ("Tabloid", (279.4, 431.8)),
        ("SRA3", (320, 450)),
        ("din b5", (176, 250)),
        ("JIS-B5", (182, 257)),
        ("a3+", (329, 483)),
        ("half letter", (139.7, 215.9)),
        ("A2", (420, 594)),
    ],
)
def test_the_papers_of_a_copy_shop_are_known(cli, name, size):
    assert cli(["triangles", "--paper", name, "--format", "pdf"]).status == 0
    assert sizes("out/triangles.pdf") == [size]
