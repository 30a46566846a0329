import math
from itertools import pairwise
from pathlib import Path

import pikepdf
import pytest
from PIL import Image
from shapely import STRtree, box

import rsprint
from support.cases import PAD_LINES, TEAMS
from support.diagrams import printed_tiles
from support.pages import letters, overlapping_letters, sizes, text_in, texts
from support.paths import marks
from support.pictures import MM, pdf_pictures

PAD = "out/scores.pdf"


def make(general=None, formats="pdf", **scores):
    return rsprint.make("scores", settings={**(general or {}), "scores": scores}, formats=formats)


def rules_of(page=1):
    return [m.line for m in marks(PAD, page) if m.stroke in PAD_LINES]


def table_lines():
    """The x of each upright line and the y of each level line, of a table alone on its page."""
    frame = max(rules_of(), key=lambda line: line.length)
    left, top, right, bottom = frame.bounds
    inner = [line.bounds for line in rules_of() if frame.envelope.buffer(0.01).contains(line)]
    xs = {round(x, 2) for x, y, x2, _ in inner if x == x2 and y < top + 0.01}
    ys = {round(y, 2) for x, y, x2, y2 in inner if y == y2 and x2 - x > right - left - 0.01}
    return [left, *sorted(xs), right], [top, *sorted(ys - {round(bottom, 2)}), bottom]


@pytest.mark.parametrize("players", range(1, 7))
def test_the_game_sheet_has_a_column_a_player_and_ten_turns(players):
    make({"players": players})
    xs, ys = table_lines()
    assert len(xs) - 2 == players
    labels = [text_in(PAD, 1, box(xs[0], top, xs[1], bottom)) for top, bottom in pairwise(ys)]
    assert labels == ["Turn", *map(str, range(1, 11)), "Sum"]
    assert all(word in texts(PAD)[0] for word in ("Date", "Winner", "Angle", "Bridge", "total"))


def test_each_column_holds_its_name_and_shows_its_players_back():
    make({"players": TEAMS})
    (xs, ys), (picture,) = table_lines(), pdf_pictures(PAD, 8)
    colours = ["c81e2d", "2ea3e6", "ffd23c", "45207a", "1e8f45", "ff9cd2"]
    for name, colour, (left, right) in zip(TEAMS, colours, pairwise(xs[1:]), strict=True):
        assert name.replace(" ", "") in text_in(PAD, 1, box(left, ys[0], right, ys[1]))
        strip = picture.pixels[
            round(ys[0] * 8) : round(ys[1] * 8), round(left * 8) : round(right * 8)
        ]
        assert (strip == tuple(bytes.fromhex(colour))).all(axis=2).any()


@pytest.mark.parametrize("size", ["full", "half", "quarter"])
@pytest.mark.parametrize(
    ("paper", "language"), [("A4", "en"), ("Letter", "de"), ("A4", "de"), ("Letter", "en")]
)
@pytest.mark.parametrize("template", ["game", "race", "solo", "tournament"])
def test_no_text_overlaps_or_leaves_its_cell(template, paper, language, size):
    general = {"paper": paper, "language": language, "players": TEAMS}
    notes = make(general, template=template, size=size, entrants=TEAMS, numbered=True).notes
    found = STRtree([letter.box for letter in letters(PAD)])
    assert not found.query(rules_of(), "intersects").size
    assert overlapping_letters(PAD, 1) == []
    assert not pdf_pictures(PAD)[0].has_ink_in_margin(6)
    assert "(1/" not in texts(PAD)[0], "the table should fit one sheet"
    if template != "solo":
        everything = "".join(letter.text for letter in letters(PAD))
        cut = [name for name in TEAMS if name.replace(" ", "") not in everything]
        assert all(size == "quarter" and len(name) > 50 for name in cut)
        assert all(any(name in note and "cut short" in note for note in notes) for name in cut)


def test_rows_are_high_enough_for_a_child_even_on_a6():
    make({"players": 2}, size="quarter", copies=1)
    assert min(below - above for above, below in pairwise(table_lines()[1])) >= 7.99


@pytest.mark.parametrize("language", ["en", "de"])
@pytest.mark.parametrize("paper", ["A4", "Letter"])
@pytest.mark.parametrize("size", ["full", "half", "quarter"])
def test_the_reminder_is_legible(size, paper, language):
    make({"paper": paper, "language": language}, size=size, copies=1)
    bottom = max(rules_of(), key=lambda line: line.length).bounds[3]
    below = [letter for letter in letters(PAD) if letter.box.bounds[1] > bottom]
    assert "".join(letter.text for letter in below).startswith(("Angle", "Winkel"))
    _, top, _, foot = below[0].box.bounds
    assert (foot - top) / 0.714 >= 7 * MM  # from the height of a capital to the size of its type
    sides = [math.dist(*tile["corners"][:2]) for tile in printed_tiles(PAD, 1)]
    assert bool(sides) == (size == "full")
    assert all(side >= 6 for side in sides)


def test_a_long_table_continues_with_its_header_repeated():
    make(template="tournament", entrants=[f"Team {n}." for n in range(1, 65)])
    pages = texts(PAD)
    assert len(pages) == 3
    assert all("Name" in page and "Game 4" in page and "Place" in page for page in pages)
    assert all(" ".join(pages).count(f"Team {n}.") == 1 for n in range(1, 65))


@pytest.mark.parametrize(
    ("paper", "size", "sheets"),
    [
        ("A4", "A5", 2),
        ("A4", "A6", 4),
        ("A4", "half", 2),
        ("Letter", "half", 2),
        ("Letter", "quarter", 4),
        ("A3", "A6", 8),
    ],
)
def test_sheets_divide_the_whole_paper(paper, size, sheets):
    make({"paper": paper, "players": 2, "margin": 6}, size=size)
    ((width, height),) = sizes(PAD)
    frames = sorted(rules_of(), key=lambda line: -line.length)[:sheets]
    xs, ys = (sorted({round(frame.bounds[i], 2) for frame in frames}) for i in (0, 1))
    assert len(xs) * len(ys) == sheets == texts(PAD)[0].count("Score sheet")
    for starts, length in ((xs, width), (ys, height)):
        assert all(
            b - a == pytest.approx(length / len(starts), abs=0.06) for a, b in pairwise(starts)
        )
    ticks = [line.centroid for line in rules_of() if line.length == pytest.approx(4, abs=0.001)]
    for cut in range(1, len(xs)):
        assert sum(abs(tick.x - cut * width / len(xs)) < 0.06 for tick in ticks) >= 2
    for cut in range(1, len(ys)):
        assert sum(abs(tick.y - cut * height / len(ys)) < 0.06 for tick in ticks) >= 2


@pytest.mark.parametrize("edge", ["top", "left"])
def test_the_binding_edge_stays_free(edge):
    make(binding="20mm", binding_edge=edge)
    pixels = pdf_pictures(PAD)[0].pixels
    assert (pixels[: 26 * 4] if edge == "top" else pixels[:, : 26 * 4]).min() == 255


def test_numbered_piles_stack_in_order():
    make(template="solo", size="quarter", copies=10, numbered=True)
    corners = [box(x - 14, y - 10, x, y) for y in (148.5, 288) for x in (105, 210)]
    piles = [text_in(PAD, page, corner) for corner in corners for page in (1, 2, 3)]
    assert piles == [*map(str, range(1, 11)), "", ""]


def test_a_thousand_equal_sheets_stay_small_and_are_one_svg():
    files = make(formats="pdf,svg", copies=1000).files
    assert [path.name for path in files] == ["scores.pdf", "scores-01.svg"]
    assert Path(PAD).stat().st_size < 1_000_000
    with pikepdf.open(PAD) as pdf:
        assert len({page.objgen for page in pdf.pages}) == 1000
    assert texts(PAD)[999] == texts(PAD)[0]


def test_a_custom_template_with_a_logo():
    Path("club").mkdir()
    Image.new("RGB", (60, 30), "#00ff00").save("club/logo.jpg")
    Path("club/pad.yaml").write_text(
        "title: {en: Club night, de: Clubabend}\nlogo: logo.jpg\nfields: [Table]\n"
        "columns: [Round, {label: Game, repeat: 2}]\nrows: [First, Final]\ntotals: [Best]\n"
        "footer: R&S <Club> {name}\n"
    )
    make({"language": "de"}, template="club/pad.yaml")
    words = ("Clubabend", "Table", "Round", "Game 2", "Final", "Best", "R&S <Club> {name}")
    assert all(word in texts(PAD)[0] for word in words)
    green = (pdf_pictures(PAD)[0].pixels.astype(int) @ [-1, 1, -1]) > 200
    assert green.any(axis=0).sum() == pytest.approx(2 * green.any(axis=1).sum(), rel=0.03)
    assert green.any()


@pytest.mark.parametrize("name", ["game", "race", "solo", "tournament"])
def test_a_copied_template_prints_like_the_built_in_one(cli, name):
    make(template=name)
    built_in = Path(PAD).read_bytes()
    assert cli(f"init --template {name}").status == 0
    make(template=f"{name}.yaml")
    assert Path(PAD).read_bytes() == built_in


@pytest.mark.parametrize("players", [4, 6])
@pytest.mark.parametrize("size", ["A6", "full"])
def test_the_running_total_always_stays(size, players):
    make({"players": players}, size=size, copies=1)
    assert texts(PAD)[0].count("total") == players
    assert "3–6 points" in texts(PAD)[0]
