"""Follows each pack's guide with the pages that came with it, on any printer."""

import re
from functools import cache
from pathlib import Path

import numpy as np
import pikepdf
import pytest
from shapely import union_all

import rsprint
from rsprint.settings.files.language import bundled_words
from support.diagrams import joined_up, printed_tiles, same_shape, silhouettes
from support.pages import bookmarks, letters, runs, sizes, texts
from support.paths import marks
from support.pictures import pdf_pictures

PACKS = {
    "game": {},
    "present": {"players": ["Foxes", "Owls", "Otters", "Hares"]},
    "class": {"scores": {"entrants": 4}},
    "club": {"scores": {"entrants": 6}},
}
EDITIONS = [("A4", "en"), ("Letter", "de")]
FINE_PRINT = ("credit", "ruler", "made_for", "print_actual")
every_pack = pytest.mark.parametrize("pack", PACKS)
every_edition = pytest.mark.parametrize(("paper", "language"), EDITIONS)


@cache
def rendered(pack, paper, language, backs):
    settings = {"paper": paper, "language": language, "tiles": {"backs": backs}, **PACKS[pack]}
    files = rsprint.render(f"pack {pack}", settings=settings, files={})
    return {name: data for name, data in files.items() if name.endswith(".pdf")}


def written(pack, paper, language, backs="duplex-long"):
    for name, data in rendered(pack, paper, language, backs).items():
        Path(name).write_bytes(data)
    return list(rendered(pack, paper, language, backs))


def is_duplex(path):
    with pikepdf.open(path) as pdf:
        return "Flip" in str(pdf.Root.ViewerPreferences.get("/Duplex"))


def ranges_in_guide(path):
    """The pages of each document in a file, as start-here.pdf gives them."""
    guide = " ".join(texts("start-here.pdf"))
    row = re.split(r" [\w-]+\.pdf | 3 [A-Z]\w+, ", guide.partition(f" {path} ")[2])[0]
    if len(titles := [title for title, _ in bookmarks(path)]) == 1:
        assert titles[0] in row
        return {titles[0]: range(1, len(sizes(path)) + 1)}
    found = (re.search(rf"{title}: \w+ (\d+)(?:-(\d+))?", row) for title in titles)
    return {t: range(int(m[1]), int(m[2] or m[1]) + 1) for t, m in zip(titles, found, strict=True)}


@every_pack
@every_edition
def test_nothing_is_printed_where_an_inkjet_cannot_reach(pack, paper, language):
    for path in written(pack, paper, language):
        for number, picture in enumerate(pdf_pictures(path, 3), start=1):
            pixels = picture.pixels
            assert min(pixels[:44].min(), pixels[-44:].min()) == 255, (path, number)
            assert not picture.has_ink_in_margin(6), (path, number)


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_sixty_tiles_take_two_sheets_and_their_legend_is_whole(paper):
    (printout,) = rsprint.make("tiles", settings={"paper": paper}, formats="pdf").printouts
    assert printout.pages == 4
    assert all(
        words in texts("out/tiles.pdf")[0] for words in ("long edge", "each block", "100 mm")
    )
    width = sizes("out/tiles.pdf")[0][0]
    xs = [x for each in letters("out/tiles.pdf") for x in each.box.bounds[::2]]
    assert 15 <= min(xs) < max(xs) <= width - 15


@pytest.mark.parametrize(
    ("margin", "meant"),
    [("6", (6, 6)), ("15mm 6mm", (15, 6)), ("1,2 cm 5 mm", (12, 5)), ("12, 4", (12, 4))],
)
def test_a_margin_is_one_length_or_two(margin, meant):
    rsprint.make("triangles", settings={"margin": margin}, formats="pdf")
    (picture,) = pdf_pictures("out/triangles.pdf", 4)
    y, x = np.nonzero(picture.pixels.min(axis=2) < 250)
    assert (297 - y.max() / 4, x.min() / 4) == pytest.approx([each + 1 for each in meant], abs=1)


@every_pack
@every_edition
@pytest.mark.parametrize("backs", ["fold", "manual"])
def test_a_printer_without_duplex_prints_each_pack_with_no_empty_pass(pack, paper, language, backs):
    files = written(pack, paper, language, backs)[1:]
    assert not any(map(is_duplex, files))
    assert all(text for path in files for text in texts(path))
    for path in (path for path in files if path.endswith("-backs.pdf")):
        assert sizes(path) == sizes(path.replace("-backs", "-fronts"))
    if backs == "fold" and pack in ("game", "club"):
        assert files == ["1-card.pdf", "2-paper.pdf"]
    if backs == "manual" and pack == "present":
        assert sum(len(sizes(path)) for path in files if "backs" not in path) <= 16


@every_pack
@every_edition
@pytest.mark.parametrize("backs", ["duplex-long", "manual"])
def test_every_file_and_page_that_the_guide_names_is_what_it_says(pack, paper, language, backs):
    guide, *files = written(pack, paper, language, backs)
    named = re.findall(r"[\w-]+\.pdf", " ".join(text for p in (guide, *files) for text in texts(p)))
    # A long list gives only the first and the last of the weeks' files.
    assert {path for path in files if not re.search("week-[2-5]", path)} <= set(named) <= set(files)
    for path in (path for path in files if not re.search("week|backs", path)):
        ranges, pages = ranges_in_guide(path), texts(path)
        assert [(title, each[0]) for title, each in ranges.items()] == bookmarks(path)
        printed = [number for number, text in enumerate(pages, start=1) if text]
        assert set(printed) <= {number for each in ranges.values() for number in each}
        assert len(ranges) == 1 or all(each[-1] in printed for each in ranges.values())


@every_pack
@every_edition
def test_no_cut_crosses_what_is_on_the_other_side(pack, paper, language):
    """The tiles' backs and the book have tests of their own."""
    words, (guide, *files) = bundled_words(language), written(pack, paper, language)
    said = " ".join(texts(guide))
    cut = [words(key) for key in ("box", "rule_cards", "tournament_sheet")]
    if words("step_first_puzzles")[:30] in said:
        cut.append(words("first_puzzles"))
    assert (words("step_mats")[:20] in said) == (pack in ("game", "present"))
    for path in filter(is_duplex, files):
        for title, pages in ranges_in_guide(path).items():
            for back in (page for page in pages if page % 2 == 0 and texts(path)[page - 1]):
                assert title not in cut
                if title == words("score_sheet"):
                    ticks = [m.line for m in marks(path, back - 1) if len(m.points) == 2]
                    (y,) = {round(t.centroid.y) for t in ticks if abs(t.length - 4) < 0.001}
                    pixels = pdf_pictures(path, 2)[back - 1].pixels
                    assert pixels[2 * y - 8 : 2 * y + 8].min() == 255


@pytest.mark.parametrize("pack", ["game", "present"])
@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_every_first_puzzle_comes_once_and_has_its_answer(pack, paper):
    path = written(pack, paper, "en")[2]
    ranges = ranges_in_guide(path)
    mats = [s for page in ranges["First puzzles"] for s in silhouettes(path, page) if s.area > 2000]
    answers = [
        tiles
        for page in ranges["Solutions to the first puzzles"]
        for tiles in joined_up(printed_tiles(path, page))
    ]
    assert len(mats) == len(answers) == 12
    for mat, tiles in zip(mats, answers, strict=True):
        assert same_shape(mat, union_all([tile["area"].buffer(1e-3) for tile in tiles]))
    book = " ".join(texts(path)[page - 1] for page in ranges.get("Puzzle book", ()))
    assert "First puzzles" not in book


@pytest.mark.parametrize("pack", ["game", "present", "class"])
@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_every_challenge_has_its_answer(pack, paper):
    text = " ".join(page for path in written(pack, paper, "en") for page in texts(path))
    asked = re.findall(r"\b(\d+ [A-Z][a-z]+(?: [a-z]+)?) (?:Level \d )?(?:any )?\d+ tiles", text)
    assert len(set(asked)) == len(asked) == 24
    assert [each for each in asked if len(re.findall(rf"\b{each}\b", text)) < 2] == []


def test_a_book_with_first_puzzles_takes_the_place_of_the_loose_ones(cli):
    assert cli("pack present", "book: {first_puzzles: yes}").status == 0
    assert "First puzzles" not in dict(bookmarks("out/2-paper.pdf"))


@every_edition
def test_the_game_has_few_blank_pages_and_score_sheets_for_eight_games(paper, language):
    path, title = written("game", paper, language)[2], bundled_words(language)("score_sheet")
    pages = texts(path)
    assert (len(pages) <= 26, pages.count("") <= 4) == (True, True)
    assert sum(pages[number - 1].count(title) for number in ranges_in_guide(path)[title]) == 8


@every_edition
def test_what_a_player_must_read_has_nine_points(paper, language):
    words = bundled_words(language)
    fine_print = [words(key, length=100, paper=paper) for key in FINE_PRINT]
    allowed = "".join([*fine_print, "0102030405060708090100·"]).replace(" ", "")
    files = [("game", "2-paper.pdf"), ("class", "4-week-1.pdf"), ("class", "9-week-6.pdf")]
    for pack, path in files:
        written(pack, paper, language)
        small = (run.text for run in runs(path) if run.size < 8.95)
        pieces = {p.replace(" ", "") for line in small for p in re.split(r"(?<=[.·]) ", line)}
        assert {piece for piece in pieces if piece.strip("·") not in allowed} == set(), path


@pytest.mark.parametrize("size", ["half", "quarter"])
def test_the_sheets_of_a_pad_have_their_backs_behind_them_with_the_default_margin(size):
    rsprint.make("scores", settings={"players": 2, "scores": {"size": size, "sides": 2}})
    front, back = (
        sorted(m.line.bounds for m in marks("out/scores.pdf", page) if m.line.length > 300)
        for page in (1, 2)
    )
    width = sizes("out/scores.pdf")[0][0]
    turned = [(width - right, top, width - left, bottom) for left, top, right, bottom in back]
    assert len(front) >= 2
    assert sorted(np.round(turned, 1).tolist()) == sorted(np.round(front, 1).tolist())


def test_the_guide_says_how_long_each_step_takes_and_keeps_its_headings_on_a6(cli):
    assert cli("pack game --paper A6", "players: 1\ntiles: {side: 15}").status == 0
    guide = " ".join(texts("out/start-here.pdf"))
    total = int(re.search(r"About (\d+) minutes", guide)[1])
    assert total == sum(map(int, re.findall(r"about (\d+) min", guide))) > 30
    assert ("Copies Sheets" in guide, "…" in guide) == (True, False)
