import sys
from pathlib import Path

import pytest
from shapely import Polygon, union_all

import rsprint
from support.cut_files import layers, sheet_size
from support.nets import fold
from support.pages import letters, sizes, texts
from support.paths import marks


@pytest.mark.parametrize(
    ("settings", "split"),
    [
        ({"tiles": {"sets": 2}}, False),
        ({"box": {"style": "case"}, "paper": "Letter"}, False),
        ({"tiles": {"side": 60}, "paper": "A5"}, True),
    ],
)
def test_cuts_scores_and_crosses_lie_over_the_printed_page(settings, split):
    box = settings.get("box", {}) | {"cut": "svg,dxf"}
    rsprint.make("box", settings=settings | {"box": box}, formats="pdf")
    folded = fold("out/box.pdf")
    faces = [face for shell in folded.shells for face in shell.bases + shell.walls]
    pages = sorted({face.page for face in faces})
    assert bool(folded.lettered) == split
    assert len(list(Path("out/cut").iterdir())) == 2 * len(pages)
    for number, page in enumerate(pages, start=1):
        stem = f"box-{number:02}"
        assert stem in texts("out/box.pdf")[page - 1]
        assert sheet_size(stem) == sizes("out/box.pdf")[page - 1]
        edges = union_all([face.area.exterior for face in faces if face.page == page])
        printed = union_all([m.line for m in marks("out/box.pdf", page) if m.width == 0.2])
        taken = [folded.lines[page], *(each.box for each in letters("out/box.pdf", page))]
        for ending in ("svg", "dxf"):
            found = layers(stem, ending)
            assert list(found)[-1] == "cut"
            arms, scores, cuts = found["marks-do-not-cut"][1:], found.get("score", []), found["cut"]
            assert union_all(scores + cuts).buffer(0.03).contains(edges)
            assert all(map(edges.buffer(0.03).contains, scores))
            assert all(cut.distance(score.centroid) > 1 for cut in cuts for score in scores)
            lines = [Polygon(cut.coords).buffer(0.35, join_style="mitre").exterior for cut in cuts]
            assert all(folded.lines[page].contains(line) for line in lines)
            assert len(arms) == 6
            assert printed.buffer(0.01).contains(union_all(arms))
            assert not union_all(arms).intersects(taken).any()


def test_dxf_without_ezdxf_is_refused(cli, monkeypatch):
    monkeypatch.setitem(sys.modules, "ezdxf", None)
    refused = cli("box --cut dxf")
    assert (refused.status, "pip install ezdxf" in refused.err) == (2, True)
