"""A message is a value, which each front end words in each language."""

import ast
import os
import pickle
import re
import runpy
from contextlib import suppress
from pathlib import Path
from string import Formatter

import pytest
from babel.messages.pofile import read_po

import rsprint
from rsprint.inputs.bundled import catalogue
from rsprint.inputs.findings import Findings
from rsprint.kit.parts import PARTS
from rsprint.kit.request import Request
from rsprint.kit.run import lay_out
from rsprint.messages import Message, MessageFormatter, Setting, counted
from rsprint.studio.calls.words import StudioFormatter, labels

ROOT = Path(__file__).parent.parent
TOOL = runpy.run_path(ROOT / "tools/catalogues.py")
forms = TOOL["forms"]
FAULTS = runpy.run_path(ROOT / "tests/settings/test_faults.py")
GERMAN = MessageFormatter(catalogue("de"))


def fields(wording):
    return {name for _, name, _, _ in Formatter().parse(wording) if name}


@pytest.mark.parametrize("folder", TOOL["translated_folders"](), ids=lambda folder: folder.name)
def test_each_catalogue_is_current_and_whole(folder):
    po, mo = TOOL["renewed"](folder).items()
    with po[0].open("rb") as file:
        entries = [entry for entry in read_po(file) if entry.id]
    assert {e.id for e in entries} == {e.id for e in TOOL["template"]() if e.id}, (
        "run make.py words"
    )
    assert mo[0].read_bytes() == mo[1], "run make.py words"
    for entry in entries:
        assert all(forms(entry.string)), entry.id
        assert all(fields(text) == fields(forms(entry.id)[-1]) for text in forms(entry.string))


def unlisted(source):
    """The lines that make a message from a text that no catalogue can know."""
    calls = (node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call))
    makers = (call for call in calls if getattr(call.func, "id", "") in TOOL["MAKERS"])
    return [call.lineno for call in makers if not isinstance(call.args[0], ast.Constant)]


def test_every_wording_is_a_literal():
    files = [
        path
        for path in ROOT.glob("rsprint/**/*.py")
        if path.name not in ("messages.py", "console.py")
    ]
    assert [path for path in files if unlisted(path.read_bytes())] == []
    assert unlisted('Message(f"no {name}")') == [1]


def test_the_terminal_names_the_key_and_the_studio_the_label():
    message = Message(
        "{setting} has no effect without {need}",
        setting=Setting("tiles.kerf"),
        need=Message("a laser as the cutter"),
    )
    assert message == "tiles.kerf has no effect without a laser as the cutter"
    assert GERMAN(message) == "tiles.kerf wirkt nur mit einem Laser als Schneidegerät"
    assert StudioFormatter("de")(message).startswith("„Schnittbreite des Lasers“ wirkt nur mit")
    assert StudioFormatter("en")(message).startswith(f"“{labels('en')['label.tiles.kerf']}” has no")


def test_plurals_and_numbers_follow_the_language():
    pages = [counted("{count} page", "{count} pages", count) for count in (0, 1, 2)]
    assert pages == ["0 pages", "1 page", "2 pages"]
    assert list(map(GERMAN, pages)) == ["0 Seiten", "1 Seite", "2 Seiten"]
    large = Message("{path} is larger than the limit of {most:,} kB", path="1.5.png", most=30_000)
    assert GERMAN(large) == "1.5.png ist größer als die erlaubten 30.000 kB"
    assert GERMAN(Message("tiles of up to {side}mm", side=37.5)) == "Kärtchen bis 37,5 mm"


def test_what_has_no_entry_stays_english():
    message = Message("something new: {advice}", advice=Message("take larger paper"))
    assert GERMAN(message) == "something new: nimm größeres Papier"


@pytest.mark.parametrize(
    "own", ["a: paper; take larger paper", "{most} {0} %s \\1", "Kids' day: paper", "1.5 to 2"]
)
def test_the_users_text_stays(cli, monkeypatch, own):
    monkeypatch.setenv("LANGUAGE", "de")
    assert f"'{own}' gibt es hier nicht: " in cli(["tiles", "--layout", own]).err


def test_a_file_name_stays_whole(cli, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "de")
    result = cli(["tournament", "--entrants", "Liste: 3a.csv"])
    assert result.err.startswith("Fehler: --entrants: die Datei Liste: 3a.csv gibt es nicht: ")


@pytest.mark.parametrize(
    ("system", "done"),
    [
        ({"LANG": "de_DE.UTF-8"}, "Fertig"),
        ({"LC_ALL": "de_AT@euro", "LANG": "en_GB"}, "Fertig"),
        ({"LANGUAGE": "it:de", "LC_ALL": "en_GB"}, "Fertig"),
        ({"LANGUAGE": "en:de", "LANG": "de_DE"}, "Done"),
        ({"LC_ALL": "C", "LANG": "de_DE"}, "Done"),
        ({"LANG": "../de"}, "Done"),
        ({}, "Done"),
    ],
    ids=str,
)
def test_the_terminal_follows_the_system(cli, monkeypatch, system, done):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.setenv(name, system.get(name, ""))
    assert cli("triangles --format pdf").err.startswith(done)


def test_help_speaks_german_too(process):
    text = process("tiles --help", env={**os.environ, "LANGUAGE": "de"}).communicate()[0].decode()
    assert "Optionen:" in text
    assert "Von 15 bis 1000 mm. Ohne Angabe: 35mm." in " ".join(text.split())


def test_programs_get_english_on_any_system(cli, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "de")
    Path("odd.yaml").write_text("shape: |\n  ^v^v^")
    assert cli("figures solve odd.yaml --json").json[0]["reason"].startswith("wrong area")
    kit = rsprint.make("triangles", settings={"tangram": {"seed": 2}}, formats="pdf")
    strings = [kit.printouts[0].advice, *kit.notes, rsprint.solve("odd.yaml")[0]["reason"][:10]]
    assert strings == [
        "paper",
        "settings: tangram.seed has no effect without tangram.generate",
        "wrong area",
    ]
    assert {type(text) for text in strings} == {str}
    with pytest.raises(rsprint.InputError, match="did you mean 'paper'") as caught:
        rsprint.check(settings={"papr": "A4"})
    ((_, message),) = pickle.loads(pickle.dumps(caught.value)).problems
    assert GERMAN(message) == "die Angabe 'papr' ist unbekannt: meinst du 'paper'?"


def english_in(value):
    """The arguments that are English sentences, put together past the catalogue."""
    if isinstance(value, Message):
        return [text for each in value.arguments.values() for text in english_in(each)]
    if isinstance(value, tuple | list):
        return [text for each in value for text in english_in(each)]
    return (
        re.findall(r"\b[a-z]+ [a-z]+ [a-z]+\b", value)
        if type(value) is str and value[:1] not in "'\"["
        else []
    )


def said_about(settings, parts=()):
    Path("rsprint.yaml").write_bytes(settings if isinstance(settings, bytes) else settings.encode())
    findings, advice = Findings(), []
    with suppress(rsprint.InputError):
        advice = [each.advice for each in lay_out(Request(parts), findings).prints]
    return [each.with_place for each in findings.problems + findings.notes] + advice


def check_german(messages):
    assert messages
    for message in messages:
        assert english_in(message) == [], message
        assert GERMAN(message) != message


@pytest.mark.parametrize("case", FAULTS["SETTINGS"], ids=lambda case: case[2])
def test_bad_settings_are_explained_in_german(case):
    check_german(said_about(case[0]))


@pytest.mark.parametrize(
    ("test", "settings", "part"),
    [
        ("test_bad_figures", "tangram: {figures: own.yaml}", "tangram"),
        ("test_bad_templates", "scores: {template: own.yaml}", "scores"),
    ],
)
def test_bad_files_are_explained_in_german(test, settings, part):
    for text, _ in FAULTS[test].pytestmark[0].args[1]:
        Path("own.yaml").write_text(text, "utf-8")
        check_german(said_about(settings, [part]))


@pytest.mark.parametrize(
    "settings",
    [
        "tiles: {backs: manual, back_offset: {x: 10}}\nback_order: reverse\nbook: {duplex: manual}",
        "tiles: {corner_radius: 1, side: 60}\ntangram: {word: Jö Li, seed: 2}\n"
        "scores: {size: quarter, entrants: class.csv}\ntournament: {table_size: 2, rounds: 5}\n"
        "models: {bed: 250}",
    ],
    ids=["by hand", "notes"],
)
def test_advice_and_notes_are_german(settings):
    Path("class.csv").write_text("Name\nFoxes\nOwls\nFoxes\n")
    check_german(said_about(settings, list(PARTS)))


@pytest.mark.parametrize(
    ("settings", "setting", "entry"),
    [
        ("tiles: {layout: spaced, side: 3, kerf: 0}", "tiles.side", None),
        ("tiles: {side: 400}", "tiles.side", None),
        ("players: [Foxes, {colour: blurple}]", "players", 1),
        ("tangram: {figures: [cat, own.yaml]}", "tangram.figures", 1),
        ("scores: {template: own.yaml}", "scores.template", None),
        ("scores: {entrants: {file: empty.csv}}", "scores.entrants", None),
        ("language: own.yaml", "language", None),
        ("papr: A4", "", None),
    ],
)
def test_a_fault_knows_its_setting(settings, setting, entry):
    Path("rsprint.yaml").write_text(settings)
    Path("own.yaml").write_text("nonsense: 1")
    Path("empty.csv").touch()
    with pytest.raises(rsprint.InputError) as caught:
        rsprint.check()
    assert {(where.setting, where.entry) for where, _ in caught.value.problems} == {
        (setting, entry)
    }


@pytest.mark.parametrize(
    ("translation", "advice"),
    [
        ('"{nombre} ist fertig"', "{nombre} is not in the English"),
        ('"{name.x} ist fertig"', "{name.x} is not in the English"),
        ('"{name ist fertig"', "{ is not in the English"),
        ('"die "Regel.', 'line 5: put the text in "quotes"'),
    ],
)
def test_a_translators_slip_is_named_before_it_can_reach_a_user(translation, advice):
    Path("de/LC_MESSAGES").mkdir(parents=True)
    entries = f'msgid ""\nmsgstr ""\n\nmsgid "{{name}} is done"\nmsgstr {translation}\n'
    Path("de/LC_MESSAGES/rsprint.po").write_text(entries)
    with pytest.raises(SystemExit, match=re.escape(advice)):
        TOOL["renewed"](Path("de"))


def test_a_slip_in_the_studios_labels_is_named_with_its_line(checkout):
    (checkout.folder / "templates/languages/de/studio.yaml").write_text("a: b\nmake: Also: was?")
    assert "studio.yaml, line 2: " in checkout.run("-m", "rsprint", "studio", "--no-browser")
