"""Score sheets that are short of room."""

import json
import math
import random
from itertools import product
from pathlib import Path

import pypdfium2
import pytest
from PIL import Image
from shapely import STRtree

import rsprint
from support.cases import PAD_LINES
from support.pages import letters, texts
from support.paths import marks

PAD = "out/scores.pdf"
NAMES = ["Murmeltiere", "Füchse", "Die Eulenspiegler", "Owls", "Woodpeckers", "Blau-Meisen Nord"]
WORDS = ["A", "Sum", "Round", "Ärger", "gjpqy", "Spielleitung", "Two points for a win", "W" * 30]


def make(general, template=None, **scores):
    if template:
        Image.new("RGB", (600, 200), "teal").save("logo.png")
        text = template if isinstance(template, str) else json.dumps(template, ensure_ascii=False)
        Path("pad.yaml").write_text(text, "utf-8")
    scores = {"template": "pad.yaml" if template else scores.pop("built_in"), "copies": 1, **scores}
    return " ".join(
        rsprint.make("scores", settings={**general, "scores": scores}, formats="pdf").notes
    )


def smallest_type():
    """In points, through every transform and form."""
    raw, sizes = pypdfium2.raw, []
    with pypdfium2.PdfDocument(PAD) as document:
        for page in document:
            text, matrix = page.get_textpage(), raw.FS_MATRIX()
            for index in range(text.count_chars()):
                if chr(raw.FPDFText_GetUnicode(text, index)).strip():
                    raw.FPDFText_GetMatrix(text, index, matrix)
                    scale = math.hypot(matrix.c, matrix.d)
                    sizes.append(raw.FPDFText_GetFontSize(text, index) * scale)
    return min(sizes)


def crossed_letters():
    found = letters(PAD)
    lines = [m.line for m in marks(PAD) if m.stroke in PAD_LINES]
    return [
        found[i].text for i in STRtree([each.box for each in found]).query(lines, "intersects")[1]
    ]


def printed():
    """Without spaces. pdfium gives a mark of its own for a hyphen at the end of a line."""
    return "".join("".join(texts(PAD)).split()).replace("\ufffe", "-")


@pytest.mark.parametrize(("paper", "players"), list(product(["A4", "Letter"], range(1, 7))))
def test_a_logo_does_not_split_the_game(cli, paper, players):
    cli("init --template game")
    template = Path("game.yaml").read_text("utf-8") + "logo: logo.png"
    notes = make({"paper": paper, "players": players}, template, size="quarter")
    assert printed().count("Turn") == 1
    assert all(word in printed() for word in ("10", "Sum", "Date", "Winner", "Angle", "Bridge"))
    assert "split" not in notes


@pytest.mark.parametrize(
    ("rows", "left_out"),
    [(12, []), (22, ["reminder"]), (27, ["reminder", "fields"])],
)
def test_decoration_gives_way_to_the_table_with_a_note(rows, left_out):
    template = {"columns": ["Score"], "rows": rows, "fields": ["Field"] * 6, "reminder": True}
    notes = make({}, template, size="quarter")
    assert printed().count("Score") == 1
    for what, word in (("reminder", "Angle"), ("fields", "Field")):
        assert (word not in printed()) == (what in notes) == (what in left_out)


def test_a_split_table_gets_a_note_and_whole_numbers():
    columns = [{"content": "number", "width": 5}, {"repeat": 12, "width": 16}]
    template = {"title": "Long " * 99, "columns": columns, "rows": 120, "orientation": "portrait"}
    assert "split over 10 sheets" in make({}, template, size="quarter")
    assert all(f"({n}/10)" in printed() for n in range(1, 11))
    assert all(str(n) in printed() for n in range(100, 121))
    assert smallest_type() >= 6


@pytest.mark.parametrize(
    ("template", "players"),
    [("game", 4), ("game", 5), ("game", 6), ("race", 6), ("solo", 1), ("tournament", 6)],
)
@pytest.mark.parametrize(("paper", "language"), [("A4", "de"), ("Letter", "de"), ("Letter", "en")])
def test_our_words_and_ordinary_names_are_whole_on_a_quarter(template, players, paper, language):
    general = {"paper": paper, "language": language, "players": NAMES[:players]}
    notes = make(general, built_in=template, size="quarter", numbered=True, entrants=NAMES)
    assert not any(word in notes for word in ("cut short", "split", "labels", "fields"))
    assert smallest_type() >= 6
    assert ("inoffiziell." if language == "de" else "unofficial.") in printed()
    assert template == "solo" or all(n.replace(" ", "") in printed() for n in NAMES[:players])


@pytest.mark.parametrize("size", ["full", "half", "quarter"])
def test_narrow_columns_have_whole_headings(size):
    assert "cut" not in make(
        {}, {"columns": [{"label": "Round", "repeat": 24, "width": 7}]}, size=size
    )
    assert all(f"Round{n}" in printed() for n in range(1, 25))
    assert smallest_type() >= 6
    assert crossed_letters() == []


def test_the_footer_gets_the_lines_that_it_needs():
    make({}, {"columns": ["A"], "footer": "Two points for a win. " * 25 + "End"}, size="quarter")
    assert printed().count("Twopointsforawin.") == 25
    assert smallest_type() >= 6


def random_case(seed):
    pick = random.Random(seed).choice

    def some(make_one, counts):
        return [make_one() for _ in range(pick(counts))]

    def text():
        return " ".join(some(lambda: pick(WORDS), [1, 1, 1, 2, 4]))

    def column():
        return {
            "label": text(),
            "width": pick([5, 7, 12, 30]),
            "content": pick(["blank", "blank", "number", "name"]),
            "repeat": pick([1, 1, 3, 7, "players"]),
            "parts": some(lambda: {"label": text(), "width": pick([5, 12])}, [0, 0, 0, 2, 3]),
        }

    template = {
        "title": text(),
        "footer": " ".join(some(text, [1, 4]))[:600],
        "fields": some(text, [0, 2, 6]),
        "totals": some(text, [0, 1, 3]),
        "columns": [{"content": "name", "width": pick([5, 30])}, *some(column, [1, 2, 3])],
        "rows": pick([3, 12, "players", some(text, [4])]),
        "row_height": pick([5, 8, 14]),
        "reminder": pick([True, False]),
        "orientation": pick(["auto", "portrait", "landscape"]),
        **pick([{}, {"logo": "logo.png"}]),
    }
    general = {
        "paper": pick(["A4", "Letter", "A5"]),
        "language": pick(["en", "de"]),
        "margin": pick([0, 6, 10]),
        "players": some(lambda: pick([*NAMES, "W" * 60]), [1, 3, 6]),
    }
    scores = {
        "size": pick(["full", "half", "quarter"]),
        "numbered": pick([True, False]),
        "binding": pick([0, 12]),
        "binding_edge": pick(["top", "left"]),
    }
    return general, template, scores


def test_random_templates_have_no_small_type_and_no_letter_on_a_line():
    made, refusals = 0, []
    for seed in range(16):
        general, template, scores = random_case(seed)
        try:
            make(general, template, **scores)
        except rsprint.InputError as error:
            refusals.append(str(error))
            continue
        made += 1
        assert smallest_type() >= 6, seed
        assert crossed_letters() == [], seed
    assert all("for such a sheet" in refusal for refusal in refusals)
    assert made >= 10
