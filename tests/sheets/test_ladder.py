"""The way from the first puzzles to the hardest: in the book, and week by week."""

import re
from itertools import pairwise

import pytest
import yaml
from shapely import union_all

import rsprint
from rsprint.inputs.bundled import FIGURES
from support.checker import pose_free
from support.diagrams import joined_up, outlined_tiles, printed_tiles, same_shape, silhouettes
from support.pages import bookmarks, texts
from support.paths import marks

BOOK, CHALLENGES, KEY = "out/book.pdf", "out/challenges.pdf", "out/solutions.pdf"


def book(**settings):
    """The pages of each section, by its name."""
    kit = rsprint.make("book", settings=settings, formats="pdf")
    assert kit.notes == []
    return {title: range(a, b) for (title, a), (_, b) in pairwise(bookmarks(BOOK))}


def puzzles(line, cli):
    """The number and the name of each, and the run's messages."""
    result = cli(f"tangram --no-cover --format pdf {line}")
    return [tuple(title.split(" · ")) for title, _ in bookmarks(CHALLENGES)], result.err


@pytest.mark.parametrize(
    ("paper", "size"),
    [("A4", "half"), ("A4", "quarter"), ("Letter", "half"), ("Letter", "quarter"), ("A3", "half")],
)
def test_the_book_rises_and_its_solutions_take_no_more_pages_than_its_puzzles(paper, size):
    sections = book(paper=paper, book={"size": size})
    first, challenges, key = (
        sections[name] for name in ("First puzzles", "Tangram challenges", "Solutions")
    )
    assert len(key) <= len(first) + len(challenges)
    counts = [len(group) for page in key[:3] for group in joined_up(printed_tiles(BOOK, page))]
    assert counts[:8] == [2, 3, 4, 4, 5, 6, 7, 8]
    pages = texts(BOOK)
    for page in first:
        assert ("must measure" in pages[page - 1]) != ("Not at true size" in pages[page - 1])
    shown = []
    for page in challenges[:3]:
        tiles = outlined_tiles(BOOK, page)[:-1]  # the last gives the scale
        shown.append((sum(t["dots"].isspace() for t in tiles), len(printed_tiles(BOOK, page)) - 1))
    assert shown == [(10 + 9 + 10 + 10, 0), (0, 4 * 3), (0, 0)]


def test_a_book_of_chosen_figures_holds_just_those_and_its_title_on_each_page():
    five = ["swan", "bee", "cat", "duck", "rocket"]
    sections = book(tangram={"figures": five, "title": "Foxes only"})
    cover, *inside, _, _ = texts(BOOK)
    assert ("5 puzzles" in cover, "First puzzles" in sections) == (True, False)
    assert all("Foxes only" in page for page in inside)
    book(tangram={"figures": five}, starter={"figures": ["bee", "sock"]})
    assert "6 puzzles" in texts(BOOK)[0]
    assert "First puzzles" not in book(book={"first_puzzles": False})


@pytest.mark.parametrize(
    ("part", "figures", "said", "unsaid"),
    [
        ("tangram", "big", "how many sets it takes", "ten tiles|Nine tiles|Level 1"),
        ("tangram", "swan", "Take one set: the ten tiles", "Nine tiles|Big pictures|First puzzles"),
        (
            "book",
            ["booklet", "bee"],
            "just the tiles that are shown",
            "ten tiles of one set|Big pictures",
        ),
    ],
)
def test_the_rules_explain_the_puzzles_that_follow(part, figures, said, unsaid):
    rsprint.make(part, settings={"tangram": {"figures": figures}}, formats="pdf")
    text = texts(BOOK)[1] if part == "book" else texts(CHALLENGES)[0]
    assert said in text
    assert not re.search(unsaid, text)


@pytest.mark.parametrize("word", ["Emma", "Alexander"])
def test_a_word_reads_from_left_to_right_under_its_own_name(cli, word):
    puzzles(f"--word {word}", cli)
    assert texts(CHALLENGES)[0].startswith(word)
    shapes = silhouettes(CHALLENGES, 1)
    rows = [shapes[: len(word)], shapes[len(word) :][:4]][: 2 if len(word) <= 4 else 1]
    for letters in rows:
        assert all(a.bounds[2] < b.bounds[0] for a, b in pairwise(letters))
        assert max(each.bounds[1] for each in letters) < min(each.bounds[3] for each in letters)


def test_a_hole_is_hatched_and_named(cli):
    for figure, has_hole in (("cherries", True), ("swan", False)):
        puzzles(f"--figures {figure}", cli)
        stripes = [m for m in marks(CHALLENGES, 1) if len(m.points) == 2 and m.width == 0.2]
        assert (len(stripes) > 5, "Stripes show a hole" in texts(CHALLENGES)[0]) == (has_hole,) * 2
        if has_hole:
            (shape,) = silhouettes(CHALLENGES, 1)
            assert union_all([m.line for m in stripes]).centroid.distance(shape) > 1


def test_no_first_puzzle_has_a_spot_that_passes_for_a_dot():
    for path in (FIGURES / "starter").iterdir():
        details = yaml.safe_load(path.read_text("utf-8"))["details"]
        spots = [detail.get("size", 0.14) for detail in details if "spot" in detail]
        assert not any(0.1 < size < 1 for size in spots), path.stem


def test_weeks_walk_through_the_pictures_from_easy_to_hard(cli):
    weeks = [puzzles(f"--week {week} --count 25", cli) for week in (1, 2, 3, 4)]
    assert "Week 4 Rot" in texts(CHALLENGES)[0]
    assert "Week 4 · 25 a week" in texts("out/solutions.pdf")[0]
    assert [("end with week 3" in err) for _, err in weeks] == [False, False, False, True]
    numbers, names = zip(*(each for own, _ in weeks for each in own), strict=True)
    assert list(map(int, numbers)) == list(range(1, len(numbers) + 1))
    assert len(set(names)) == len(names)
    library = {figure["name"]: figure for figure in rsprint.solve("starter", "all")}
    pictures = [library[name] for name in names[:-25]]
    assert {figure["kind"] for figure in pictures} == {"animal", "object"}
    steps = [(min(f["tiles"], 9), f["effort"] or 0) for f in pictures]
    assert (steps, steps[0]) == (sorted(steps), (2, 0))


def test_new_figures_after_the_pictures_keep_their_size_and_repeat_none(cli):
    shapes, names = [], []
    for week in (1, 2, 3, 4):
        names += [name for _, name in puzzles(f"--tiles 4 --count 3 --week {week}", cli)[0]]
        shapes += joined_up(printed_tiles(KEY, 1))
    assert set(map(len, shapes)) == {4}
    codes = re.findall(r"g-\w+-\w+", texts(CHALLENGES)[0])
    known = {pose_free(figure["shape"]) for figure in rsprint.solve("starter")}
    assert (len(set(names)), len(codes)) == (len(names), 3)
    assert known.isdisjoint(pose_free(figure["shape"]) for figure in rsprint.solve(*codes))


def test_a_week_does_nothing_to_a_few_chosen_figures(cli):
    listed, err = puzzles("--figures cat,swan --week 2", cli)
    assert (listed, "has no effect" in err) == ([("1", "Cat"), ("2", "Swan")], True)


def test_chosen_figures_do_not_come_again(cli):
    (first, _), (second, err) = (
        puzzles(f"--figures swan --generate 2 --week {week}", cli) for week in (1, 2)
    )
    assert [number for number, _ in first + second] == list("12345")
    assert [name for _, name in first + second].count("Swan") == 1
    assert "belong to week 1" in err
    walked = [puzzles(f"--figures swan,cat,bee --count 2 --week {w}", cli)[0] for w in (1, 2)]
    assert walked == [[("1", "Bee"), ("2", "Cat")], [("3", "Swan")]]


@pytest.mark.parametrize("series", ["--generate 3 --seed 4", "--count 3 --grade 3"])
def test_one_chart_has_the_numbers_of_all_weeks(cli, series):
    shapes = []
    for week in (1, 2, 3):
        puzzles(f"{series} --week {week}", cli)
        shapes += silhouettes(CHALLENGES, 1)
    assert cli(f"scores --template progress {series} --weeks 3 --format pdf").status == 0
    charted = [
        m.area for m in marks("out/scores.pdf", 1) if m.fill and not m.curved and len(m.points) > 5
    ]
    charted = [each for each in charted if 2 < each.area < 200]
    assert len(charted) == 9
    assert all(
        same_shape(a.convex_hull, b.convex_hull) for a, b in zip(shapes, charted, strict=True)
    )
    assert (
        "--generate 6 --weeks 6" in cli("scores --template progress --generate 36 --format pdf").err
    )
