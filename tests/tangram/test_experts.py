import re
import runpy
from pathlib import Path

import pytest

import rsprint
from rsprint.tangram.shape import shape_rows
from support.checker import covers, is_one_piece, pose_free, triangles
from support.pages import texts

SEARCH = Path(__file__).parents[2] / "tools/expert_search.py"


def test_the_collection_rises_and_holds_every_figure_with_two_solutions():
    """test_library.py proves each one's count."""
    experts = rsprint.solve("expert")
    assert [figure["solutions"] for figure in experts].count(2) == 20
    assert {(f["tiles"], f["solutions"]) for f in experts} == {(10, 2), (10, 4)}
    efforts = [figure["effort"] for figure in experts]
    assert (len(efforts), efforts) == (30, sorted(efforts))
    assert efforts[0] > max(figure["effort"] for figure in rsprint.solve("all"))
    known = ["...^v^..", "^v^v^v^v", "v^v^v^v.", "...v^..."]
    assert pose_free(known) in [pose_free(figure["shape"]) for figure in experts]


def test_the_search_misses_no_shape_and_meets_none_twice():
    """At four tiles, against every shape of eight triangles."""
    search = runpy.run_path(str(SEARCH))
    found = [shape_rows(search["shape_of"](code)) for code in search["coverable_shapes"](4)]
    shapes = {None: frozenset({(0, 0)})}
    for _ in range(7):
        grown = (
            shape | {beside}
            for shape in shapes.values()
            for row, column in shape
            for beside in [
                (row, column - 1),
                (row, column + 1),
                (row + (-1, 1)[(row + column) % 2], column),
            ]
            if beside not in shape
        )
        shapes = {pose_free(shape_rows(shape)): shape for shape in grown}
    assert len(shapes) == 66  # the octiamonds
    coverable = [key for key, shape in shapes.items() if any(covers(triangles(shape_rows(shape))))]
    assert sorted(map(pose_free, found)) == sorted(coverable)
    assert all(map(is_one_piece, found))


@pytest.mark.parametrize(("language", "title"), [("en", "For experts"), ("de", "Für Profis")])
def test_their_pages_give_effort_and_solutions(language, title):
    settings = {"language": language, "tangram": {"figures": "expert"}}
    rsprint.make("tangram", settings=settings, formats="pdf")
    cover, *pages = texts("out/challenges.pdf")
    assert all(title in page for page in (cover, *pages))
    assert re.search(r"30 Everest \w+ 5298 2 ", pages[-1])
