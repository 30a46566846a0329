"""What holds for every page."""

from pathlib import Path

import pytest

import rsprint
from support.cases import TEAMS
from support.pages import letters, overlapping_letters, sizes, texts
from support.pictures import pdf_pictures

EVERY_PART = ("tiles", "starter", "tangram", "triangles", "scores", "rules", "box", "calibrate")


@pytest.mark.parametrize("language", ["en", "de"])
@pytest.mark.parametrize(("paper", "size"), [("A4", (210, 297)), ("Letter", (215.9, 279.4))])
def test_pages_keep_their_margins_and_no_text_overlaps(paper, size, language):
    tangram = {"figures": ["swan", "ring", "three-diamonds"], "generate": 3, "mats": True}
    settings = {"paper": paper, "language": language, "players": TEAMS, "tangram": tangram}
    for path in rsprint.make(*EVERY_PART, settings=settings, formats="pdf").files:
        assert {tuple(sorted(each)) for each in sizes(path)} == {size}
        for page, picture in enumerate(pdf_pictures(path), start=1):
            assert not picture.has_ink_in_margin(6), (path, page)
            assert overlapping_letters(path, page) == [], (path, page)
        assert all("Eulenspiele" in text for text in texts(path))


@pytest.mark.parametrize(
    "settings",
    [
        {"paper": "A5", "tiles": {"side": 25, "backs": "manual", "cut": "svg"}},
        {"paper": "A6", "players": 2, "tiles": {"side": 15, "backs": "separate"}},
        {"paper": "A3", "margin": 20, "tiles": {"backs": "fold"}},
        {"paper": "Legal", "margin": 15, "tiles": {"layout": "spaced"}},
        {"paper": "200x280mm", "margin": 3, "palette": "black-white"},
    ],
    ids=lambda settings: settings["paper"],
)
def test_other_papers_and_margins(settings):
    more = {"language": "de", "tangram": {"figures": ["cat", "fox"], "mats": True}}
    files = rsprint.make(*EVERY_PART, settings=settings | more, formats="pdf").files
    for path in (file for file in files if file.suffix == ".pdf"):
        for page, picture in enumerate(pdf_pictures(path)[:3], start=1):
            assert not picture.has_ink_in_margin(settings.get("margin", 6)), (path, page)
            assert overlapping_letters(path, page) == [], (path, page)


@pytest.mark.parametrize("part", EVERY_PART)
@pytest.mark.parametrize("paper", ["92x92mm", "95x400mm"])
def test_odd_paper_gives_pages_or_a_message(cli, paper, part):
    result = cli(f"{part} --paper {paper} --format pdf", "players: 1\ntangram: {figures: cat}")
    if paper == "92x92mm" and part in ("starter", "triangles", "calibrate"):  # of a fixed size
        assert (result.status, "take larger paper" in result.err) == (2, True)
        return
    assert result.status == 0
    files = list(Path("out").glob("*.pdf"))
    assert {tuple(sorted(size)) for path in files for size in sizes(path)} == {
        tuple(map(int, paper.removesuffix("mm").split("x")))
    }
    for path in files:
        assert not pdf_pictures(path)[0].has_ink_in_margin(6), path


def test_a_long_name_is_printed_whole_on_the_tile_sheet():
    rsprint.make("tiles", settings={"players": TEAMS}, formats="pdf")
    printed = "".join(each.text for page in (1, 3) for each in letters("out/tiles.pdf", page))
    assert all(name.replace(" ", "") in printed for name in TEAMS)
