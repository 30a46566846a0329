"""Every message of the library has its German, and the user's own text stays as it is."""

import ast
import re
import runpy
import time
from pathlib import Path

import pytest

from rsprint.errors import RsprintError
from rsprint.kit.parts import PARTS
from rsprint.settings.messages import PLACEHOLDER, QUOTED, catalogue, translated
from rsprint.studio.draft import Draft
from rsprint.studio.jobs import Job
from rsprint.studio.making import make
from rsprint.studio.requests import faults_of
from rsprint.studio.words import in_language

ROOT = Path(__file__).parents[2]
CATALOGUE = catalogue("de")
FAULTS = runpy.run_path(str(ROOT / "tests/settings/test_faults.py"))

# All other text in the library is taken for a message, so a new one cannot slip through.
WITHOUT_MESSAGES = re.compile(
    r"cli/|draw/(?!fonts)|studio/guard|settings/(model|schema|describe|installed)\.py"
)
FOR_PROGRAMMERS = {"AssertionError", "AttributeError", "compile", "Flag"}
NO_MESSAGES = {
    "if it fits",
    "any other key",
    "no font that can be embedded",
    "Rot & Schwarz",
    'attachment; filename="0"',
}
# Each is joined to others inside one clause, and is checked as part of that whole, at the @.
PIECES = {
    "0 is 0": "a space is left out",
    "laid as 0": "'ö' is laid as 0",
    "left out": "'!' is left out",
    " and ": "'0' and '0'",
    " to ": "'0' to '0'",
    "is already there and stays as it is: rename it for a new one": "0 @",
    "has no solution": "0 @",
    "was not solved": "0 @",
    "0some earlier files could not be put back, and are now in ": (
        "some earlier files could not be put back, and are now in 0"
    ),
    "has no room in 0, and is cut short": "'0' @",
    "is too small for 0, and will look blurred": "'0' @",
    "the book": "with tiles of 0 mm, @ has no room for 0",
    "0 challenges a page would be too small on 0": "@, so a page holds 0",
    "0, so a page holds 0": "0 challenges a page would be too small on @",
    "the legend on the tiles' backs": "tiles.back_offset moves @ 0",
    "the tiles' backs": "tiles.back_offset moves @ 0",
    "tiles.back_offset moves 0 0 mm past the printable area": "0 mm past the printable area",
    "paper, one side0": "paper, one side",
    "read 00: 0": "read 2 names under '0': '0'",
    "0 here: indent it under '0:'": "unknown key '0' here: indent it under '0:'",
    "0 here: write 0": "unknown key '0' here: write 0",
    "0 with these margins and backs: 0": "tiles of 0 mm do not fit @",
    "tiles of 0 mm do not fit 0": "@ with these margins and backs",
    "0 0, even in pieces: 0": "the box for tiles of 0 mm, 0 mm thick, does not fit @",
    "the box for tiles of 0 mm, 0 mm thick, does not fit": "@ 0, even in pieces",
}


def texts_in(node):
    """Each text of several words, and the one-word labels and advice. 0 stands for a value."""
    match node:
        case ast.Expr(ast.Constant()) | ast.keyword("about" | "about_data"):
            return
        case ast.Call(ast.Name(name) | ast.Attribute(attr=name), arguments):
            if name in FOR_PROGRAMMERS:
                return
            if name in ("progress", "watch", "Print", "fault", "note", "Problem"):
                given = (each.value for each in arguments[1:] if isinstance(each, ast.Constant))
                yield from (text for text in given if isinstance(text, str))
        case ast.Constant(str()) | ast.JoinedStr():
            pieces = getattr(node, "values", [node])
            text = "".join(map(sample, pieces))
            if re.search(r"[A-Za-z]{2} | [a-z]{2}", text):
                yield text
            for piece in pieces:
                if isinstance(piece, ast.FormattedValue):
                    yield from texts_in(piece.value)
            return
    for child in ast.iter_child_nodes(node):
        yield from texts_in(child)


def sample(piece):
    if isinstance(piece, ast.Constant):
        return piece.value
    called = ast.unparse(piece.value).partition("(")[0]
    return {"quoted": "'0'", "sizes.spoken": "0 to 0"}.get(called, "0")


def words_in(text):
    """But for those in quotes, keys with a dot, file names and paper sizes."""
    return set(re.findall(r"(?<![\w./#-])[^\W\d_]{2,}(?![\w/-]|\.\w)", QUOTED.sub("", text)))


GERMAN = words_in(" ".join(PLACEHOLDER.sub(" ", text) for text in CATALOGUE.values()))


def english_in(german):
    """What is offered to choose from is typed as it stands."""
    return words_in(re.sub(r"zur Wahl stehen [^;(]*", "", german)) - GERMAN


def without_german(texts):
    wholes = (PIECES.get(text, "@").replace("@", text) for text in texts if text not in NO_MESSAGES)
    return sorted(text for text in wholes if english_in(in_german(text)))


def in_german(message):
    return in_language({"message": message}, "de")["message"]


def answer_to(settings, parts=()):
    Path("rsprint.yaml").write_text(settings, "utf-8")
    try:
        answer = make(Job(1), Draft(Path("rsprint.yaml")), parts, ())
    except RsprintError as error:
        answer = faults_of(error)
    return in_language(answer, "de")


def test_every_message_in_the_source_has_german():
    texts = {
        text
        for path in (ROOT / "rsprint").rglob("*.py")
        if not WITHOUT_MESSAGES.match(path.relative_to(ROOT / "rsprint").as_posix())
        for text in texts_in(ast.parse(path.read_bytes()))
    }
    assert without_german(texts) == []
    assert {*PIECES, *NO_MESSAGES} - texts == set()


@pytest.mark.parametrize(
    "line",
    [
        'findings.fault(where, f"{path} is a folder: the nozzle is too hot")',
        'advice = f"write {most} layers or fewer"',
        'raise LayoutError(f"cannot read {path} without glasses")',
        'progress(steps, 3, "Slicing")',
        'Print(document, "vinyl", true_size=True)',
    ],
)
def test_a_new_message_is_noticed(line):
    assert without_german(texts_in(ast.parse(line)))


def test_every_entry_is_reached_and_keeps_its_placeholders():
    for english, german in CATALOGUE.items():
        given, used = ({m[2] for m in PLACEHOLDER.finditer(text)} for text in (english, german))
        assert given - {"key"} <= used <= given, english
        assert translated(PLACEHOLDER.sub("7", english), "de") == PLACEHOLDER.sub("7", german)


@pytest.mark.parametrize("case", FAULTS["SETTINGS"], ids=lambda case: case[2])
def test_bad_settings_are_explained_in_german(case):
    messages = [fault["message"] for fault in answer_to(case[0])["faults"]]
    assert messages
    assert [text for text in messages if english_in(text)] == []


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
        for fault in answer_to(settings, [part])["faults"]:
            assert not english_in(fault["message"]) - {"title", "footer", "logo"}, fault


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
    Path("class.csv").write_text("Name\nMia\nBen\nMia\n")
    answer = answer_to(settings, list(PARTS))
    texts = [each["advice"] for each in answer["documents"]]
    texts += [each["message"] for each in answer["notes"]]
    assert answer["notes"]
    names = {"OE", *(path.stem for path in ROOT.glob("figures/starter/*.yaml"))}
    assert [text for text in texts if english_in(text) - names] == []


@pytest.mark.parametrize(
    "own", ["a: paper; take larger paper", "{most} {0} %s \\1", "Kids' day: paper", "1.5 to 2"]
)
def test_the_users_text_stays(own):
    assert in_german(f"'{own}' is not a choice: did you mean 'paper'?") == (
        f"'{own}' steht nicht zur Wahl: meinst du 'paper'?"
    )


def test_file_names_stay_and_numbers_get_german_marks():
    assert in_german("take larger paper 1.5.png is larger than the limit of 30,000 kB") == (
        "take larger paper 1.5.png ist größer als die erlaubten 30.000 kB"
    )


def test_what_has_no_entry_stays_english():
    assert in_german("write something new: save first") == "write something new: speichere zuerst"


def test_only_messages_advice_and_progress_change():
    def answer(message, advice, label):
        own = {"label": "paper", "title": "paper", "message": None}
        return {
            "a": [{"message": message, "b": {"advice": advice}}, own],
            "progress": {"label": label},
        }

    given = answer("tiles.side: write a number", "paper", "Solving")
    assert in_language(given, "de") == answer("schreibe eine Zahl", "Papier", "Figuren lösen")
    assert in_language(given, "en") == answer("write a number", "paper", "Solving")


@pytest.mark.parametrize("piece", ["' ", "1", ", or ", " is missing, at 1 in ", "[", "write "])
def test_long_input_is_quick(piece):
    start = time.process_time()
    for count in (20, 80, 100_000 // len(piece)):
        translated(piece * count + "unheard", "de")
    assert time.process_time() - start < 5
