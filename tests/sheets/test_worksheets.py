"""Tasks and answers, read back from pages that have neither colour nor grey."""

import math
import re

import pytest
from shapely import Point

import rsprint
from support.checker import name_of
from support.diagrams import in_tile_sides, joined_up
from support.pages import overlapping_letters, smallest_type, text_in, texts
from support.paths import marks
from support.task_checker import NAMES, angles, as_move, read

BLACK, WHITE = (0, 0, 0), (255, 255, 255)
SHEETS, ANSWERS = "out/worksheets.pdf", "out/worksheet-answers.pdf"


def cards(path, page):
    """Each card's area, its groups of touching tiles, and its starred tiles."""
    found = [mark for mark in marks(path, page) if len(mark.points) > 2]
    discs = [(mark, mark.area.centroid) for mark in found if mark.curved and mark.area.area < 20]
    openings = [centre for mark, centre in discs if mark.fill == WHITE and not mark.stroke]
    squares = (m for m in found if len(m.points) == 5 and not m.fill and m.area.area < 25)
    dots = [(m.area.centroid, "?") for m in squares if m.area.equals(m.area.envelope)]
    dots += [
        (centre, "R")
        for mark, centre in discs
        if mark.fill == WHITE and mark.stroke and mark.area.area < 5
    ]
    for centre in (centre for mark, centre in discs if mark.fill == BLACK):
        dots.append((centre, "R" if any(centre.distance(o) < 0.1 for o in openings) else "B"))
    tiles = {}
    for mark in (m for m in found if m.stroke and not m.curved and len(m.points) == 5):
        corners, area = mark.points[:4], mark.area
        if len(inside := [dot for dot in dots if area.contains(dot[0])]) == 4:
            near = (min(inside, key=lambda dot: dot[0].distance(Point(c)))[1] for c in corners)
            tiles[tuple(corners)] = {"dots": "".join(near), "corners": corners, "area": area}
    stars = [mark.area.centroid for mark in found if len(mark.points) == 11 and not mark.curved]
    for frame in (m.area for m in found if m.curved and m.stroke and m.area.area > 2500):
        own = [tile for tile in tiles.values() if frame.contains(tile["area"])]
        yield frame, joined_up(own), [t for t in own if t["area"].contains(stars).any()]


def drawn(tiles):
    return [as_move(tile) for tile in read(in_tile_sides(tiles))]


def printed(cli, options):
    return cli(f"worksheets {options} --format pdf --json", "palette: black-white").json


@pytest.mark.parametrize("kind", ["dots", "score", "move"])
def test_tasks_and_answers_stand_on_the_pages(cli, kind):
    tasks = printed(cli, f"--kind {kind} --grade 2,3 --count 2 --week 2")
    example, *questions = cards(SHEETS, 1)
    assert "Example" in text_in(SHEETS, 1, example[0])
    for task, question, answer in zip(tasks, questions, cards(ANSWERS, 1), strict=True):
        asked, told = text_in(SHEETS, 1, question[0]), text_in(ANSWERS, 1, answer[0])
        for text in (asked, told):
            assert re.match(rf"{task['number']}\D+Level{task['grade']}{task['id']}", text)
        figure, *loose = question[1]
        whole = task.get("answer") or [*task["tiles"], task["tile"]]
        assert drawn(figure) == drawn(whole if kind == "score" else task["tiles"])
        beside = sorted(name_of(tile["dots"]) for (tile,) in loose)
        assert beside == {"dots": sorted(NAMES), "score": [], "move": [task.get("hand")]}[kind]
        assert question[2] == (figure[-1:] if kind == "score" else [])
        if kind != "dots":
            (solved,) = answer[1]
            assert drawn(solved) == drawn(whole)
            assert answer[2] == solved[-1:]
            assert "Points:" in asked
            assert ("donotflip" in asked) == (kind == "move")
            terms = angles(read(task["tiles"]), read([task["tile"]])[0][0])
            tags, total = "".join(map(str, terms)), "+".join(map(str, terms))
            reason = f"{tags}{total}=" if len(terms) > 1 else tags or "4Bridge:"
            assert told.endswith(f"{task['id']}{reason}{task['points']}points")


def test_the_grid_follows_the_table(cli):
    printed(cli, "--kind move --count 1")
    frame, (table, _), _ = list(cards(SHEETS, 1))[-1]
    dotted = [mark.line for mark in marks(SHEETS, 1) if mark.dashed and mark.line.intersects(frame)]
    for corner in (Point(corner) for tile in table for corner in tile["corners"]):
        assert (corner.distance(dotted) < 0.02).sum() >= 3
    assert math.dist(*table[0]["corners"][:2]) > 10  # room for a child's pencil


@pytest.mark.parametrize(
    ("paper", "language"), [("A4", "en"), ("Letter", "de"), ("A5", "en"), ("A6", "de")]
)
def test_every_paper_holds_all_the_words(paper, language):
    kit = rsprint.make("worksheets", settings={"paper": paper, "language": language}, formats="pdf")
    assert kit.notes == []
    if paper in ("A4", "Letter"):
        assert [each.pages for each in kit.printouts] == [6, 2]
    assert all("Eulenspiele" in text for text in texts(SHEETS) + texts(ANSWERS))
    assert all(re.search("Name Dat", text) for text in texts(SHEETS))
    assert len(re.findall(r"[DSM]\d-\d{5}-\d\d", " ".join(texts(SHEETS)))) == 18
    assert min(smallest_type(SHEETS), smallest_type(ANSWERS)) >= 6
    assert overlapping_letters(SHEETS, 1) == overlapping_letters(ANSWERS, 2) == []


def test_a_title_heads_every_page_and_only_needed_rules_are_named(cli):
    printed(cli, "--kind dots --grade 1 --title Füchse")
    assert all("Füchse" in text for text in texts(SHEETS) + texts(ANSWERS))
    first = texts(SHEETS)[0]
    assert "Red: draw a ring" in first
    assert ("Already used" in first, "Only place" in first) == (True, False)


@pytest.mark.parametrize("tiles", [3, 6, 10])
def test_the_key_has_a_large_dot_for_each_point_that_was_blank(cli, tiles):
    (task,) = printed(cli, f"--kind dots --tiles {tiles} --count 1 --no-instructions")
    ((_, (figure, *loose), _),) = cards(SHEETS, 1)
    assert drawn(figure) == drawn(task["tiles"])
    assert [name_of(tile["dots"]) for (tile,) in loose] == task["stock"]
    found = marks(ANSWERS, 1)
    outlines = [m.points[:4] for m in found if m.stroke and not m.curved and len(m.points) == 5]
    outlines = [each for each in outlines if math.dist(*each[:2]) > 5]  # not the pips
    side = math.dist(*outlines[0][:2])
    large = [
        (m.area.centroid, "B" if m.fill == BLACK else "R")
        for m in found
        if m.curved and m.fill and 0.25 * side < m.area.bounds[2] - m.area.bounds[0] < 0.45 * side
    ]
    for corners, asked, solved in zip(outlines, task["tiles"], task["answer"], strict=True):
        shown = [[dot for at, dot in large if at.distance(Point(c)) < 0.1] for c in corners]
        pairs = zip(asked["dots"], solved["dots"], strict=True)
        assert shown == [[dot] if given == "?" else [] for given, dot in pairs]


@pytest.mark.parametrize(("paper", "language"), [("A4", "en"), ("Letter", "de")])
@pytest.mark.parametrize("count", [6, 12, 18])
def test_a_later_week_fits_one_sheet_with_every_kind_on_each_side(cli, paper, language, count):
    line = f"--mixed --count {count} --week 2 --paper {paper} --language {language}"
    tasks = printed(cli, f"{line} --no-instructions")
    pages = texts(SHEETS)
    assert len(pages) <= 2
    assert [task["number"] for task in tasks] == list(range(count + 1, 2 * count + 1))
    assert {t["id"] for t in tasks} == {t["id"] for t in rsprint.tasks(count, week=2)}
    assert {task["kind"] for task in tasks if task["id"] in pages[0]} == {"dots", "score", "move"}
    week = {"en": f"Week 2 · {count} a week", "de": f"Woche 2 · {count} pro Woche"}[language]
    assert all(week in page for page in texts(ANSWERS))
    assert all(week[:7] in page and week not in page for page in pages)
    printed(cli, line)
    assert len(texts(SHEETS)) == len(pages) + 1
