"""The puzzle book, read back from its pages."""

import math
from itertools import product
from pathlib import Path

import pytest
import yaml
from shapely import affinity, box, union_all

import rsprint
from rsprint.inputs.bundled import FIGURES
from support.cases import TILE_NAMES
from support.checker import ROW, brute_force, check_solution, name_of, on_lattice
from support.diagrams import (
    TINTS,
    diagram_in,
    in_tile_sides,
    joined_up,
    outlined_tiles,
    printed_tiles,
    same_shape,
    shape_of,
    silhouettes,
)
from support.pages import bookmarks, letters, sizes, texts
from support.paths import marks
from support.pictures import pdf_pictures

CHALLENGES, SOLUTIONS, MATS = (f"out/{name}.pdf" for name in ("challenges", "solutions", "mats"))


def make(paper="A4", side=35, **tangram):
    settings = {"paper": paper, "tiles": {"side": side}, "tangram": tangram}
    rsprint.make("tangram", settings=settings, formats="pdf")


def turn_of(figure):
    (path,) = FIGURES.rglob(f"{figure['id']}.yaml")
    return yaml.safe_load(path.read_bytes()).get("turn", 0)


def figures_in(path):
    """By the bookmarks: each figure with its number and page."""
    by_name = {figure["name"]: figure for figure in rsprint.solve("all", "alphabet", "big")}
    titles = ((title.split(" · "), page) for title, page in bookmarks(path) if " · " in title)
    return [(int(number), by_name[name], page) for (number, name), page in titles]


def test_the_booklet_runs_from_easy_to_hard_with_every_fact(kit):
    path = kit / "challenges.pdf"
    book, pages = figures_in(path), texts(path)
    assert [number for number, _, _ in book] == list(range(1, 25))
    grades = [figure["grade"] for _, figure, _ in book]
    assert grades == sorted(grades)
    assert "How to play" in pages[0]
    shapes = [shape for page in range(2, 6) for shape in silhouettes(path, page)]
    for (number, figure, page), shape in zip(book, shapes, strict=True):
        tiles = "any 9 tiles" if figure["any_nine"] else "10 tiles"
        facts = f"{number} {figure['name']} Level {figure['grade']} {tiles} "
        assert facts in pages[page - 1]
        assert figure["id"] not in pages[page - 1].split()
        assert same_shape(shape, shape_of(figure["shape"], turn_of(figure)))


def solutions_in(path):
    """All groups of tiles in the order that they were drawn, spare tiles too."""
    pages = range(1, len(sizes(path)) + 1)
    return [group for page in pages for group in joined_up(printed_tiles(path, page))]


def check_next(groups, figure, least_side=10):
    """Takes one solution off the list, and gives its spare tile."""
    spare = [name_of(groups.pop(0)[0]["dots"])] if figure["tiles"] == 9 else []
    tiles = groups.pop(0)
    used = check_solution(figure["shape"], in_tile_sides(tiles, turn_of(figure)))
    assert figure["tiles"] not in (9, 10) or sorted([*used, *spare]) == TILE_NAMES
    assert math.dist(*tiles[0]["corners"][:2]) > least_side - 0.01
    return spare


@pytest.mark.parametrize("figures", ["booklet", "alphabet", "big"])
def test_every_printed_solution_solves_its_challenge(figures):
    make(figures=figures)
    book, pages, groups = figures_in(SOLUTIONS), texts(SOLUTIONS), solutions_in(SOLUTIONS)
    assert [entry[:2] for entry in book] == [entry[:2] for entry in figures_in(CHALLENGES)]
    for number, figure, page in book:
        assert f"{number} {figure['name']}" in pages[page - 1]
        assert not figure["grade"] or f"{figure['solutions']} solutions" in pages[page - 1]
        check_next(groups, figure)
    for figure in (figure for _, figure, _ in book if figure["any_nine"]):
        assert [check_next(groups, figure)[0] for _ in range(10)] == TILE_NAMES
    assert groups == []


def test_one_solution_each_or_all_of_them():
    make(figures=["ring", "parallelogram"], solutions="one")
    assert len(solutions_in(SOLUTIONS)) == 3
    make(figures="parallelogram", solutions="all")
    (figure,), printed = (
        rsprint.solve("parallelogram"),
        [*map(in_tile_sides, solutions_in(SOLUTIONS))],
    )
    assert all(check_solution(figure["shape"], tiles) for tiles in printed)
    assert len({str(sorted(map(dots_by_place, tiles))) for tiles in printed}) == len(printed) == 16
    with pytest.raises(rsprint.InputError, match="more than the limit of 2,000"):
        make(solutions="all")


def lines_inside(path, page):
    (shape,) = silhouettes(path, page)
    inner = shape.buffer(-0.1)
    return shape, [mark for mark in marks(path, page) if inner.intersects(mark.line)]


@pytest.mark.parametrize("path", [CHALLENGES, MATS])
def test_a_silhouette_hides_nothing_inside_it(path):
    make(figures="parallelogram", per_page=1, mats=True)
    shape, inside = lines_inside(path, len(sizes(path)))
    assert inside == []
    (outline,) = [m for m in marks(path, len(sizes(path))) if m.fill in TINTS]
    assert len(outline.points) == len(shape.simplify(0.01).exterior.coords), "corners only"


def test_the_grid_shows_every_triangle_alike():
    make(figures="parallelogram", per_page=1, hints="grid")
    _, inside = lines_inside(CHALLENGES, 2)
    assert len(inside) == (20 * 3 - 14) // 2
    assert len({(m.stroke, m.width, round(m.line.length, 1)) for m in inside}) == 1


@pytest.mark.parametrize("name", ["swan", "ring", "heart"])
def test_the_printed_clues_leave_one_solution(name):
    make(figures=name, per_page=1, hints="clues")
    (figure,), shape = rsprint.solve(name), diagram_in(CHALLENGES, 2)
    rim = {"dots": "", "corners": list(shape.exterior.coords)}
    *clues, _ = in_tile_sides([*printed_tiles(CHALLENGES, 2)[:-1], rim], turn_of(figure))
    assert 0 < len(clues) <= 5
    assert len(list(brute_force(figure["shape"], clues))) == 1


@pytest.mark.parametrize("name", ["swan", "cat", "dog", "ring"])
def test_with_clues_the_key_shows_the_one_answer_and_stars_the_clues(name):
    make(figures=name, per_page=1, hints="clues")
    (figure,), (page,) = rsprint.solve(name), texts(SOLUTIONS)
    assert "The only solution" in page
    assert "One of" not in page
    *spare, answer = joined_up(printed_tiles(SOLUTIONS, 1))
    assert len(spare) == 10 - figure["tiles"]
    # A bold edge reads as a second tile in the same place.
    thinnest = min(tile["weight"] for tile in answer)
    answer = [tile for tile in answer if tile["weight"] == thinnest]
    laid = in_tile_sides(answer, turn_of(figure))
    used = check_solution(figure["shape"], laid)
    assert sorted([*used, *(name_of(tile["dots"]) for (tile,) in spare)]) == TILE_NAMES
    stars = stars_in(SOLUTIONS)
    starred = [
        t for t, at in zip(laid, answer, strict=True) if any(map(at["area"].contains, stars))
    ]
    rim = {"dots": "", "corners": list(diagram_in(CHALLENGES, 2).exterior.coords)}
    *clues, _ = in_tile_sides([*printed_tiles(CHALLENGES, 2)[:-1], rim], turn_of(figure))
    assert sorted(map(dots_by_place, starred)) == sorted(map(dots_by_place, clues))


def stars_in(path):
    return [m.area for m in marks(path) if m.fill and len(m.points) == 11 and not m.curved]


def dots_by_place(tile):
    return sorted(zip(on_lattice(tile), tile["dots"], strict=True))


def test_the_clues_are_starred_in_black_and_white():
    settings = {"palette": "black-white", "tangram": {"figures": "cat", "hints": "clues"}}
    rsprint.make("tangram", settings=settings, formats="pdf")
    (picture,) = pdf_pictures(SOLUTIONS, 10)
    middles = [star.centroid.coords[0] for star in stars_in(SOLUTIONS)]
    assert len(middles) == len(rsprint.solve("cat", clues=True)[0]["clues"])
    assert picture.at(middles).max() == 0


def test_a_small_page_holds_fewer_challenges_and_says_so(cli):
    result = cli("tangram --paper A6 --generate 9 --format pdf")
    assert "6 challenges a page would be too small on A6, so a page holds 4" in result.err
    pages = [page for title, page in bookmarks(CHALLENGES) if " · " in title]
    assert [len(silhouettes(CHALLENGES, page)) for page in sorted(set(pages))] == [4, 4, 1]
    assert "too small" not in cli("tangram --paper A6 --generate 9 --per-page 4 --format pdf").err


def test_the_ten_cases_run_on_over_small_pages():
    make("A6", figures=["swan", "cat", "ring"])
    pages, groups, book = texts(SOLUTIONS), solutions_in(SOLUTIONS), figures_in(SOLUTIONS)
    for _, figure, _ in book:
        check_next(groups, figure)
    for number, figure, page in (entry for entry in book if entry[1]["any_nine"]):
        assert f"{number} {figure['name']} More ways: page {page}" in " ".join(pages)
        assert f"{number} {figure['name']}" in pages[page - 1]
        assert [check_next(groups, figure, 8)[0] for _ in range(10)] == TILE_NAMES


def test_a_mat_has_the_tiles_true_size_and_turns_to_fit():
    make(figures="cobra", mats=True)
    (shape,) = silhouettes(MATS, 1)
    assert len(sizes(MATS)) == 1
    assert shape.area == pytest.approx(10 * 35**2 * ROW, rel=1e-4)
    assert box(6, 6, 204, 291).contains(shape)


def test_a_large_mat_is_split_and_joins_at_its_marks():
    make(side=60, figures="cobra", mats=True)
    seen, pieces = {}, []
    for page in range(1, len(sizes(MATS)) + 1):
        found = marks(MATS, page)
        (window,), (shape,) = [m.area for m in found if m.dashed], silhouettes(MATS, page)
        rings = (m.area for m in found if m.curved and m.stroke == (26, 26, 26))
        targets = [ring.centroid for ring in rings if window.contains(ring)]
        names = letters(MATS, page)
        assert targets
        # The whole outline is on every page, so it gives each page's place.
        x, y = shape.centroid.coords[0]
        for target in targets:
            name = min(names, key=lambda letter: letter.box.distance(target)).text
            seen.setdefault(name, []).append((target.x - x, target.y - y))
        pieces.append(affinity.translate(shape.intersection(window), -x, -y))
    assert len(pieces) > 1
    assert union_all(pieces).area == pytest.approx(10 * 60**2 * ROW, rel=1e-4)
    assert all(len(places) >= 2 for places in seen.values())
    assert all(math.dist(places[0], p) < 0.01 for places in seen.values() for p in places)


def test_choosing_by_grade_and_kind():
    make(grade=[1, 2], kind="animal")
    wanted = [f for f in rsprint.solve("all") if f["grade"] <= 2 and f["kind"] == "animal"]
    assert sorted(f["id"] for _, f, _ in figures_in(CHALLENGES)) == [f["id"] for f in wanted]


def test_a_users_own_file_gets_a_challenge_a_mat_and_a_solution():
    rows = ["^v^v^v^v^v^v^v^v^v^v"]
    Path("worm.yaml").write_text(f"name: Worm\nturn: 30\nshape: |\n  {rows[0]}\n")
    make(figures="worm.yaml", mats=True)
    assert same_shape(silhouettes(CHALLENGES, 2)[0], shape_of(rows, 30))
    check_solution(rows, in_tile_sides(printed_tiles(SOLUTIONS, 1), 30))
    assert "One of 832 solutions" in texts(SOLUTIONS)[0]
    assert "Worm" in texts(MATS)[0]


def test_an_unsolvable_figure_is_never_printed(cli):
    Path("chevron.yaml").write_text("shape: |\n  ^v^v^v^v^v\n  v^v^v^v^v^\n")
    result = cli("tangram --figures swan,chevron.yaml")
    assert result.status == 1
    assert "chevron.yaml has no solution: no matching of the dots" in result.err
    assert not Path("out").exists()


def test_the_printed_id_reprints_a_generated_figure():
    make(generate=1, seed=5)
    first = Path(CHALLENGES).read_bytes(), Path(SOLUTIONS).read_bytes()
    make(figures=next(word for word in texts(CHALLENGES)[1].split() if word.startswith("g-")))
    assert (Path(CHALLENGES).read_bytes(), Path(SOLUTIONS).read_bytes()) == first


def test_a_page_has_one_scale_and_shows_it_with_a_tile(kit):
    book = figures_in(kit / "challenges.pdf")
    for page in range(2, 6):
        (sample,) = printed_tiles(kit / "challenges.pdf", page)
        tiles = [figure["tiles"] for _, figure, on in book if on == page]
        areas = [
            shape.area / sample["area"].area for shape in silhouettes(kit / "challenges.pdf", page)
        ]
        assert areas == pytest.approx(tiles, rel=0.001)


def test_a_title_no_cover_and_the_order_as_given(cli):
    line = ["tangram", "--figures", "star,cat,swan", "--order", "given", "--no-cover"]
    assert cli([*line, "--title", "Class 3b {name}", "--format", "pdf"]).status == 0
    assert [figure["id"] for _, figure, _ in figures_in(CHALLENGES)] == ["star", "cat", "swan"]
    (page,) = texts(CHALLENGES)
    assert page.startswith("Class 3b {name}")


@pytest.mark.parametrize(
    ("word", "signs", "note"),
    [
        ("Otter", "otter", ""),
        ("Bär 7", "baer7", "'ä' is laid as AE; a space is left out"),
        (
            "Łoś-ß",
            "losss",
            "'Ł' is laid as L; 'ś' is laid as S; '-' is left out; 'ß' is laid as SS",
        ),
    ],
)
def test_a_word_is_spelled_in_order_and_the_run_says_how(cli, word, signs, note):
    result = cli(["tangram", "--word", word, "--format", "pdf"], "tangram: {figures: swan}")
    assert [figure["id"][-1] for _, figure, _ in figures_in(CHALLENGES)] == list(signs)
    assert result.err.startswith(f"Note: --word: {note}\n" if note else "Done")


@pytest.mark.parametrize("word", ["Сови", "?!", "a" * 61])
def test_a_word_that_cannot_be_spelled_is_refused(cli, word):
    result = cli(["tangram", "--word", word])
    assert (result.status, Path("out").exists()) == (2, False)
    assert "write" in result.err


def test_weeks_are_numbered_on_and_repeat_no_figure():
    numbers, ids = [], set()
    for week in (1, 2, 3):
        make(generate=4, week=week, cover=False)
        numbers += [int(title.split()[0]) for title, _ in bookmarks(CHALLENGES)]
        ids |= {word for word in texts(CHALLENGES)[0].split() if word.startswith("g-")}
    assert (numbers, len(ids)) == (list(range(1, 13)), 12)


def shown_on(path, page, figure):
    """The places that are outlined, and the dots that are shown, each with its place."""
    shape = diagram_in(path, page)
    inside = [t for t in outlined_tiles(path, page) if shape.buffer(0.1).contains(t["area"])]
    rim = {"dots": "", "corners": list(shape.exterior.coords)}
    tiles = in_tile_sides([*inside, rim], turn_of(figure))[:-1]
    return {frozenset(on_lattice(tile)) for tile in tiles}, dots_in(tiles)


def dots_in(tiles):
    return {
        (frozenset(on_lattice(t)), *dot) for t in tiles for dot in dots_by_place(t) if dot[1] != " "
    }


def test_outlines_show_where_the_printed_solutions_tiles_lie():
    make(figures="parallelogram", hints="outlines", cover=False)
    (figure,) = rsprint.solve("parallelogram")
    places = {frozenset(on_lattice(tile)) for tile in figure["solution"]}
    assert shown_on(CHALLENGES, 1, figure) == (places, set())


@pytest.mark.parametrize(
    ("name", "hints"),
    [("book", "grid"), *product(["goldfish", "cat", "swan", "owl"], ["silhouette", "clues"])],
)
def test_three_hints_grow_towards_the_solution_and_stop_short_of_it(name, hints):
    make(figures=name, steps=True, hints=hints)
    (figure,) = rsprint.solve(name)
    first, second, third = (shown_on("out/steps.pdf", page, figure) for page in (1, 2, 3))
    assert set() < first[1] < second[1] < third[1] < dots_in(figure["solution"])
    assert len(second[0]) == figure["tiles"]


def test_the_whole_box_has_a_mat_at_true_size():
    make(figures="dragon", mats=True)
    areas = [
        shape.area for page in range(len(sizes(MATS))) for shape in silhouettes(MATS, page + 1)
    ]
    assert areas == pytest.approx([60 * 35**2 * ROW] * len(sizes(MATS)), rel=1e-4)
    assert "60 tiles from 6 sets" in texts(MATS)[0]


def test_the_blank_sheet_has_triangles_of_the_tiles_size():
    rsprint.make("triangles", settings={"tiles": {"side": 30}}, formats="pdf")
    lines = [m.line for m in marks("out/triangles.pdf") if m.width == 0.15]
    assert len(lines) > 100
    assert {round(line.length, 2) for line in lines} == {30}
