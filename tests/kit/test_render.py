"""Building in memory: the same bytes as on disk, from uploads too, and in several threads."""

import sys
from concurrent.futures import ThreadPoolExecutor
from importlib.util import find_spec
from pathlib import Path

import pytest
from reportlab import rl_config
from reportlab.pdfbase import pdfmetrics

import rsprint
from support.pages import texts

VERA = (Path(find_spec("reportlab").origin).parent / "fonts/Vera.ttf").read_bytes()
UPLOADS = {
    "rsprint.yaml": b"font: type/own.ttf\ntangram: {figures: mine}\nscores: {template: pad}",
    "type/own.ttf": VERA,
    "mine/worm.yaml": b"name: Worm\nshape: ^v^v^v^v^v^v^v^v^v^v",
    "pad.yaml": b"title: Club night\ncolumns: [A]",
}


def on_disk(folder):
    files = (path for path in folder.rglob("*.*") if ".rsprint" not in path.parts)
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def test_render_gives_the_bytes_of_make_and_writes_nothing(kit):
    assert rsprint.render() == on_disk(kit)
    assert not any(Path().iterdir())


def test_uploads_give_what_the_same_files_give_on_disk():
    rendered = rsprint.render("tangram", "scores", formats="pdf", files=UPLOADS)
    for name, data in UPLOADS.items():
        Path(name).parent.mkdir(exist_ok=True)
        Path(name).write_bytes(data)
    rsprint.make("tangram", "scores", formats="pdf")
    assert rendered == on_disk(Path("out"))
    assert "Worm" in " ".join(texts("out/challenges.pdf"))
    assert "Club night" in texts("out/scores.pdf")[0]


@pytest.mark.parametrize("name", ["pad.yaml", "{here}/pad.yaml", "../{here.name}/pad.yaml"])
def test_with_uploads_the_disk_is_not_read(name):
    Path("rsprint.yaml").write_text("papr: A4")
    Path("pad.yaml").write_text("columns: [A]")
    settings = {"scores": {"template": name.format(here=Path.cwd())}}
    with pytest.raises(rsprint.InputError) as raised:
        rsprint.render("scores", settings=settings, files={})
    assert [p.message[:16] for p in raised.value.problems] == ["there is no file"]


def test_builds_in_several_threads_give_the_same_bytes_and_leave_no_trace():
    def build(number):
        settings = {"players": [f"Team {number}"], "tiles": {"cut": "dxf", "side": 20 + number}}
        settings |= {"paper": "A5"} | ({"font": "own.ttf"} if number % 2 else {})
        files = {"own.ttf": VERA}
        return rsprint.render("tiles", settings=settings, formats="pdf,svg,png", files=files)

    before = rl_config.useA85, pdfmetrics.getRegisteredFontNames()
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    try:
        with ThreadPoolExecutor(4) as pool:
            together = list(pool.map(build, range(6)))
    finally:
        sys.setswitchinterval(interval)
    assert (rl_config.useA85, pdfmetrics.getRegisteredFontNames()) == before
    assert together == [build(number) for number in range(6)]
