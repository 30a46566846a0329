"""The puzzle book, read back from its pages."""

import math
from pathlib import Path

import pytest
import yaml
from shapely import affinity, box, union_all

import rsprint
from rsprint.settings.sources import FIGURES
from support.cases import TILE_NAMES
from support.checker import ROW, brute_force, check_solution, name_of, on_lattice
from support.diagrams import (
    in_tile_sides,
    joined_up,
    printed_tiles,
    same_shape,
    shape_of,
    silhouettes,
)
from support.pages import bookmarks, letters, marks, sizes, texts
from support.pictures import pdf_pictures

CHALLENGES, SOLUTIONS, MATS = (f"out/{name}.pdf" for name in ("challenges", "solutions", "mats"))


def make(paper="A4", side=35, **tangram):
    settings = {"paper": paper, "tiles": {"side": side}, "tangram": tangram}
    rsprint.make("tangram", settings=settings, formats="pdf")


def turn_of(figure):
    return yaml.safe_load((FIGURES / f"{figure['id']}.yaml").read_bytes()).get("turn", 0)


def figures_in(path):
    """By the bookmarks: each figure with its number and page."""
    by_name = {figure["name"]: figure for figure in rsprint.solve("all")}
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
        facts = f"{number} {figure['name']} Level {figure['grade']} {figure['id']} {tiles}"
        assert facts in pages[page - 1]
        assert same_shape(shape, shape_of(figure["shape"], turn_of(figure)))


def test_every_printed_solution_solves_its_challenge():
    make(figures="all")
    book, pages = figures_in(SOLUTIONS), texts(SOLUTIONS)
    assert [entry[:2] for entry in book] == [entry[:2] for entry in figures_in(CHALLENGES)]
    groups = {page: joined_up(printed_tiles(SOLUTIONS, page)) for page in range(1, len(pages) + 1)}
    for number, figure, page in book:
        assert f"{number} {figure['name']}" in pages[page - 1]
        assert f"{figure['solutions']} solutions" in pages[page - 1]
        spares = []
        for _ in range(10 if figure["any_nine"] else 1):
            spare = [name_of(groups[page].pop(0)[0]["dots"])] if figure["tiles"] == 9 else []
            used = check_solution(
                figure["shape"], in_tile_sides(groups[page].pop(0), turn_of(figure))
            )
            assert sorted([*used, *spare]) == TILE_NAMES
            spares += spare
        assert not figure["any_nine"] or spares == TILE_NAMES
    assert not any(groups.values())


def lines_inside(path, page):
    (shape,) = silhouettes(path, page)
    inner = shape.buffer(-0.1)
    return shape, [mark for mark in marks(path, page) if inner.intersects(mark.line)]


@pytest.mark.parametrize("path", [CHALLENGES, MATS])
def test_a_silhouette_hides_nothing_inside_it(path):
    make(figures="star", per_page=1, mats=True)
    shape, inside = lines_inside(path, len(sizes(path)))
    assert inside == []
    (outline,) = [m for m in marks(path, len(sizes(path))) if m.fill == (251, 233, 201)]
    assert len(outline.points) == len(shape.simplify(0.01).exterior.coords), "corners only"


def test_the_grid_shows_every_triangle_alike():
    make(figures="parallelogram", per_page=1, hints="grid")
    _, inside = lines_inside(CHALLENGES, 2)
    assert len(inside) == (20 * 3 - 14) // 2
    assert len({(m.stroke, m.width, round(m.line.length, 1)) for m in inside}) == 1


@pytest.mark.parametrize("name", ["swan", "ring", "heart"])
def test_the_printed_clues_leave_one_solution(name):
    make(figures=name, per_page=1, hints="clues")
    (figure,), (shape,) = rsprint.solve(name), silhouettes(CHALLENGES, 2)
    rim = {"dots": "", "corners": list(shape.exterior.coords)}
    *clues, _ = in_tile_sides([*printed_tiles(CHALLENGES, 2), rim], turn_of(figure))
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
    rim = {"dots": "", "corners": list(silhouettes(CHALLENGES, 2)[0].exterior.coords)}
    *clues, _ = in_tile_sides([*printed_tiles(CHALLENGES, 2), rim], turn_of(figure))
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
    pages = texts(SOLUTIONS)
    starts = [page for _, figure, page in figures_in(SOLUTIONS) if figure["any_nine"]]
    assert starts == [2, 5]
    for start in starts:
        assert f"All ten cases: page {start}" in pages[0]
        groups = [g for n in range(3) for g in joined_up(printed_tiles(SOLUTIONS, start + n))]
        assert [name_of(group[0]["dots"]) for group in groups[::2]] == TILE_NAMES


@pytest.mark.parametrize(("per_page", "pages"), [(1, 7), (2, 4), (4, 2), (6, 2)])
def test_figures_a_page_and_the_line_for_a_name(per_page, pages):
    make(generate=7, per_page=per_page, name_line=True)
    assert len(sizes(CHALLENGES)) == 1 + pages
    assert len(silhouettes(CHALLENGES, 2)) == per_page
    assert "Name Date" in texts(CHALLENGES)[1]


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
        targets = [m.area.centroid for m in found if m.curved and window.contains(m.area)]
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
