"""Text, names of files and ids come through as they were meant."""

import random
import unicodedata
from importlib.util import find_spec
from pathlib import Path

import pytest
import yaml
from PIL import Image

import rsprint
from rsprint.errors import Where
from rsprint.inputs.findings import Findings
from rsprint.settings.binding.binder import read_model
from rsprint.settings.files.template import TemplateFile
from rsprint.settings.model import Settings
from support.pages import texts

FIGURE = "shape: |\n  .^v^v^v^v^v\n  ^v^v^v^v^v.\n"
ID = "g-00y6v-q6trrn"


def read(model, text):
    Path("f").write_bytes(text if isinstance(text, bytes) else text.encode())
    findings = Findings()
    bound = read_model(model, Path("f"), Where(), findings)
    assert findings.problems == [], text
    return bound.value, list(map(str, findings.notes))


@pytest.mark.parametrize("slip", ["", "rows:5\n", "rows:\u00a05\n"])
@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ('"Team colour: #0072b2 wins"', "Team colour: #0072b2 wins"),
        ("{en: 'colour: #abc'}", {"en": "colour: #abc"}),
        ("\n  https://example.org/club", "https://example.org/club"),
        ("\n  mailto:club@example.org", "mailto:club@example.org"),
        (">\n  Good luck\n # private note", "Good luck"),
        ("\n  Start at\n  10:30 sharp", "Start at 10:30 sharp"),
        ('\n  "Start\n  at:ten"', "Start at:ten"),
        ("|\n  one\n  \ttwo:three", "one\ntwo:three"),
    ],
)
def test_text_is_not_mended_even_beside_a_slip(slip, typed, meant):
    assert read(TemplateFile, f"columns: [A]\n{slip}footer: {typed}\n")[0].footer == meant


PIECES = [
    *["colour: #0072b2", "side:35", "en:x", "https://a.b", "10:30", "No", "null", "---", "word"],
    *[" ", " ", " ", "  ", "\n", "\n\n", ": ", " #", " - ", "- ", "? ", "Füchse", "狐", "🦊"],
    *"[]{},\"'“”\\|>&*!%@`~#:-1a",
]
STYLES = [{"default_style": style} for style in (None, None, None, "'", '"', "|", ">")]
STYLES += [{"default_flow_style": True}, {"canonical": True}]


def test_whatever_pyyaml_writes_is_read_back():
    dice = random.Random(1)
    for _ in range(1200):
        text = "".join(dice.choices(PIECES, k=dice.randint(1, 9)))
        options = dice.choice(STYLES) | {
            "width": dice.choice([5, 12, 80]),
            "indent": dice.choice([2, 4]),
            "allow_unicode": dice.random() < 0.5,
        }
        data = {"columns": [{"label": {"en": text}}], "fields": [text], "title": text}
        written = yaml.dump(data, **options)
        if yaml.load(written, getattr(yaml, "CSafeLoader", yaml.SafeLoader)) != data:
            continue  # at the narrowest width, PyYAML can write a stray backslash
        if written.startswith("columns") and dice.random() < 0.5:
            written += "rows:5\n"
        file, _ = read(TemplateFile, written)
        printed = "\n".join(line.strip() for line in text.strip().split("\n"))
        assert [file.columns[0].label["en"], *file.fields, file.title] == [printed] * 3, written


@pytest.mark.parametrize(
    ("text", "names", "note"),
    [
        ("\n  - Foxes\n   - Owls", ["Foxes", "Owls"], "line 3: read as a new entry"),
        ("\n- A\n - B\n    - C", ["A", "B", "C"], "line 4: read as a new entry"),
        ("\n  - Foxes\n    - Owls", ["Foxes - Owls"], "line 3: read as more of the text"),
        ("\n  - “Foxes”", ["“Foxes”"], 'write "Foxes"'),
    ],
)
def test_a_doubtful_name_gets_a_note(text, names, note):
    settings, notes = read(Settings, "players:" + text)
    assert [player.name for player in settings.players] == names
    assert note in notes[-1]


def test_a_language_without_its_space_is_read_with_a_note():
    file, (note,) = read(TemplateFile, "columns: [A]\ntitle:\n  en:Hello\n  de:Hallo")
    assert file.title == {"en": "Hello", "de": "Hallo"}
    assert "line 3: 'en:' is read as a key" in note


def test_a_block_of_lines_is_a_list():
    text = (
        "scores:\n  entrants: |\n    1. FC, red\n    Owls\ntangram:\n  figures: |\n    cat\n    dog"
    )
    settings, _ = read(Settings, text)
    assert settings.scores.entrants == ("1. FC, red", "Owls")
    assert settings.tangram.figures == ("cat", "dog")


def test_a_guessed_encoding_gets_a_note():
    _, (note,) = read(Settings, "# Żubry\nplayers: [Łosie, Owls]".encode("cp1250"))
    assert "line 2: the encoding was guessed as Windows-1252, which gives '£osie':" in note


@pytest.mark.parametrize("mark", "\u200c\u200d\u200e\u200f\u202a\u202c\u2066\u2069\ufe0f\U000e0067")
def test_invisible_marks_are_dropped(mark):
    settings, _ = read(Settings, f"{mark}players:\n{mark}  - {mark}Fo{mark}xes{mark}")
    assert settings.players[0].name == "Foxes"


def test_a_pasted_name_prints_as_it_looks():
    names = ["\u200eAnne\u2011Marie\u3000B\u2010C"]
    kit = rsprint.make("scores", settings={"players": names}, formats="pdf")
    assert "Anne-Marie B-C" in texts(kit.files[0])[0]


@pytest.mark.parametrize("name", ["می\u200cروم", "क्\u200dष", "ന്\u200d"])
def test_joiners_stay_where_they_shape_letters(name):
    assert read(Settings, f"players: [\u200d{name}\u200e]")[0].players[0].name == name


def test_french_spacing_is_text():
    assert read(Settings, "players:\n- Un\u00a0:\u00a0A")[0].players[0].name == "Un : A"


@pytest.mark.parametrize(
    ("stored", "typed"),
    [("u\u0308", "u\u0308"), ("u\u0308", "ü"), ("a\u202fb", "a\u202fb"), ("a\u202fb", "a b")],
)
def test_every_path_finds_its_file(cli, stored, typed):
    folder, path = Path(stored), f"{typed}/{typed}"
    folder.mkdir()
    vera = Path(find_spec("reportlab").origin).parent / "fonts/Vera.ttf"
    Image.new("RGB", (4, 4)).save(folder / f"{stored}.png")
    files = {
        "pad": f"columns: [A]\nlogo: {typed}.png",
        "words": "code: fr\nwords: {date: Jour}",
        "config": f"bold_font: {typed}.ttf\nscores: {{template: {typed}.pad}}",
        "yaml": FIGURE,
    }
    for suffix, text in files.items():
        (folder / f"{stored}.{suffix}").write_text(text, "utf-8")
    (folder / f"{stored}.ttf").write_bytes(vera.read_bytes())
    options = ["--config", f"{path}.config", "--language", f"{path}.words", "--format", "pdf"]
    assert cli(["scores", *options]).status == 0
    assert len(rsprint.solve(f"{path}.yaml", typed)) == 2


def test_the_exact_name_goes_before_one_that_looks_the_same():
    names = ["ü.yaml", unicodedata.normalize("NFD", "ü.yaml")]
    files = {name: f"columns: [Column{n}]".encode() for n, name in enumerate(names)}
    for n, name in enumerate(names):
        config = {"rsprint.yaml": f"scores: {{template: {name}}}".encode()}
        pdf = rsprint.render("scores", formats="pdf", files=files | config)["scores.pdf"]
        Path("pad.pdf").write_bytes(pdf)
        assert f"Column{n}" in texts("pad.pdf")[0]


def test_a_settings_file_in_the_home_folder(cli, monkeypatch):
    monkeypatch.setenv("HOME", str(Path.cwd()))
    monkeypatch.setenv("USERPROFILE", str(Path.cwd()))
    Path("own.yaml").write_text("papr: A4")
    assert "unknown key 'papr'" in cli("check --config=~/own.yaml").err


@pytest.mark.parametrize("rows", ["  .^v^v^v^v^v\n  ^v^v^v^v^v.", "   ^v^v^v^v^v\n  ^v^v^v^v^v\n"])
def test_a_folded_shape_keeps_its_rows(rows):
    Path("own.yaml").write_text(f"shape: >\n{rows}")
    assert rsprint.solve("own.yaml")[0]["shape"] == [".^v^v^v^v^v", "^v^v^v^v^v."]


@pytest.mark.parametrize(
    "typed",
    ["g-00y6v q6trrn", "g00y6vq6trrn", "G–OOY6V–Q6TRRN", "00y6v-q6trrn", "g\u201100y6v—q6trrn"],
)
def test_ids_as_people_type_them(cli, typed):
    for words in ([typed], typed.split()):
        assert [each["id"] for each in cli(["figures", "solve", "--json", *words]).json] == [ID]
    assert cli("tangram --format pdf", f"tangram: {{figures: [{typed}]}}").status == 0
    assert "is mistyped" in cli(["figures", "solve", typed[:-1] + "m"]).err


def test_an_id_does_not_take_the_name_of_a_users_file():
    for name in ("00y6v-q6trrn", "g-shape-large"):
        Path(f"{name}.yaml").write_text("name: Mine\n" + FIGURE)
        assert rsprint.solve(name)[0]["name"] == "Mine"
