"""Every message is worded for the studio, and has no key, flag, id or command in it."""

import ast
import re
import runpy
from contextlib import suppress
from pathlib import Path

import pytest

from rsprint.errors import RsprintError
from rsprint.inputs.bundled import bundled_languages, catalogue
from rsprint.inputs.findings import Findings
from rsprint.kit.packs import PACKS
from rsprint.kit.parts import PARTS
from rsprint.kit.puzzles import library
from rsprint.kit.request import Request
from rsprint.kit.run import lay_out
from rsprint.messages import Choice, PartName, Setting
from rsprint.settings.describe import describe
from rsprint.settings.load import Override
from rsprint.studio.calls.words import StudioFormatter, labels, remark
from rsprint.studio.project.jobs import KEYS

ROOT = Path(__file__).parent.parent.parent
MAKERS = runpy.run_path(ROOT / "tools/catalogues.py")["MAKERS"]
IDS = {
    *(key for key in KEYS if re.search("[._]", key)),
    *(name for key in KEYS for name in key.split(".") if "_" in name),
    *(each for key in KEYS for each in describe(key).choices if "-" in each),
    *(each for each in library.all_figures() if "-" in each),
}
JARGON = re.compile(
    rf"(?<![\w-])({'|'.join(map(re.escape, IDS))})(?![\w-])"
    rf"|--[a-z]|`|'\w+:|\brsprint ({'|'.join(PARTS)}|all|init|figures|pack|check|studio)\b"
)
# These explain a slip in the text of a file that someone wrote by hand, beside its name and line.
ABOUT_YAML = ("inputs/yaml/", "settings/binding/advice.py")
ABOUT_A_FILES_TEXT = {"write 'shape: |', and the rows below it, indented"}
# The studio shows no part's help, and takes no options. A setting's help is tested with the labels.
NEVER_SHOWN = ("cli/", "kit/parts/__init__.py", "settings/model.py")
FOR_OPTIONS = {"_no_use_for_entrants", "how_to_set"}


def texts_for_the_studio(node):
    """The wordings and fixed arguments of all messages, but for the terminal's side of each."""
    if getattr(node, "name", "") in FOR_OPTIONS:
        return
    name = getattr(getattr(node, "func", None), "id", "")
    children = list(ast.iter_child_nodes(node))
    if name in ("ByFrontEnd", "by_front_end"):
        children = node.args[1:]
    elif name in MAKERS:
        values = [*node.args, *(keyword.value for keyword in node.keywords)]
        yield from (str(each.value) for each in values if isinstance(each, ast.Constant))
    for child in children:
        yield from texts_for_the_studio(child)


@pytest.mark.parametrize("language", bundled_languages())
def test_no_wording_has_jargon(language):
    package, translations = ROOT / "rsprint", catalogue(language)
    texts = {
        text
        for path in package.rglob("*.py")
        if not path.relative_to(package).as_posix().startswith(ABOUT_YAML + NEVER_SHOWN)
        for text in texts_for_the_studio(ast.parse(path.read_bytes()))
    } - ABOUT_A_FILES_TEXT
    assert len(texts) > 350
    worded = (re.sub(r"\{.*?\}", "X", translations.gettext(text)) for text in texts if text)
    assert list(filter(JARGON.search, worded)) == []


@pytest.mark.parametrize("language", bundled_languages())
def test_no_label_help_or_name_has_jargon(language):
    voice, words = StudioFormatter(language), labels(language)
    texts = [
        *words.values(),
        *(words.get(f"about.{key}") or voice(describe(key).about) for key in KEYS),
        *(voice(Setting(key)) for key in KEYS),
        *(voice(Choice(key, each)) for key in KEYS for each in describe(key).choices),
        *(voice(PartName(name)) for name in PARTS),
    ]
    assert list(filter(JARGON.search, texts)) == []


@pytest.mark.parametrize(
    "values",
    [
        {"tiles.names": True, "tiles.corner_radius": 1, "tiles.kerf": 1, "back_order": "reverse"},
        {"tiles.cutter": "cricut", "tiles.backs": "fold", "tiles.cut": "svg"},
        {"tiles.backs": "none", "tiles.names": True, "tiles.back_offset.x": 1, "tiles.side": 400},
        {"tiles.backs": "manual", "book.duplex": "manual", "tiles.side": 80, "tangram.seed": 2},
        {"starter.figures": ["teddy-bear"], "tangram.figures": ["gone"], "players": ["A"] * 7},
        {"tiles.backs": "sideways", "tangram.kind": "plant", "scores.template": "gone"},
        {"tangram.hints": "silhouette", "tangram.count": 2, "scores.weeks": 2, "paper": "A6"},
    ],
    ids=lambda values: next(iter(values)),
)
def test_what_a_run_says_has_no_jargon(values):
    overrides = [Override(key, value, "rsprint.yaml", "file") for key, value in values.items()]
    said = []
    for parts in (["tiles", "starter"], ["book", "scores", "box"], [next(iter(PACKS))]):
        findings = Findings()
        with suppress(RsprintError):
            said += [
                each.advice for each in lay_out(Request(parts, None, overrides), findings).prints
            ]
        said += [remark(each)["message"] for each in findings.problems + findings.notes]
    assert said
    worded = (StudioFormatter(code)(message) for code in bundled_languages() for message in said)
    assert list(filter(JARGON.search, worded)) == []


def test_the_check_knows_jargon():
    for text in ("'players: [A]'", "duplex-long", "tiles.kerf", "little-snail", "add --each"):
        assert JARGON.search(f"so {text} it is")


def test_german_has_one_word_for_one_thing():
    words = labels("de")
    rivals = re.compile(r"Steine?n?\b|Punkteblo|Punkteblö|Knobelheft")
    assert list(filter(rivals.search, words.values())) == []
    assert words["pad.content.blank"] == "Nichts"
