import re
from pathlib import Path

import pikepdf
import pytest
from PIL import Image

import rsprint
from support.pages import overlapping_letters, smallest_type, texts
from support.paths import marks

PAD = "out/scores.pdf"
TEAMS = ["Foxes", "Owls", "Otters"]


def make(general=None, parts=("scores",), **scores):
    rsprint.make(*parts, settings={**(general or {}), "scores": scores}, formats="pdf")
    return texts(PAD)


def test_a_class_and_the_booklet_share_one_page(cli):
    names = [f"Team {n}." for n in range(28)]
    Path("class.csv").write_text("\n".join(["Name", *names]))
    said = cli("scores --template progress --entrants class.csv --format pdf").err
    [page] = texts(PAD)
    assert "class.csv: read 28 names" in said
    assert " ".join(names) in page
    assert " ".join(map(str, range(1, 25))) in page
    assert smallest_type(PAD) > 5.99
    assert not overlapping_letters(PAD, 1)


def test_the_chart_shows_the_numbers_and_shapes_of_that_week():
    week = {"tangram": {"generate": 3, "week": 2, "cover": False}}
    [page] = make(week, ("scores", "tangram"), template="progress", entrants=TEAMS)
    assert re.findall(r"\d+", page) == ["4", "5", "6"]

    def outlines(path):
        found = [(*mark.line.bounds, mark.line.length) for mark in marks(path) if mark.fill]
        sizes = ((right - x, bottom - y, length) for x, y, right, bottom, length in found)
        return {(round(w / h, 2), round(length / h, 1)) for w, h, length in sizes if w and h}

    chart, challenges = outlines(PAD), outlines("out/challenges.pdf")
    week["tangram"]["week"] = 1
    make(week, template="progress", entrants=TEAMS)
    assert len((chart - outlines(PAD)) & challenges) == 3


def test_a_copied_chart_prints_alike_and_an_own_one_wins(cli):
    line = "scores --template progress --figures cat --format pdf"
    Path("progress").mkdir()
    cli(line)
    built_in = Path(PAD).read_bytes()
    cli("init --template progress")
    assert "your own progress.yaml is used" in cli(line).err
    assert Path(PAD).read_bytes() == built_in
    Path("progress.yaml").write_text("columns: [Homework]")
    cli(line)
    assert "Homework" in texts(PAD)[0]


def test_a_wide_and_long_table_has_every_cell_once():
    Path("wide.yaml").write_text(
        "columns: [Team, {label: Round, repeat: 28, width: 30}]\nrows: entrants\ntotals: [Best]"
    )
    names = [f"T{n}x" for n in range(40)]
    pages = make(template="wide.yaml", entrants=names)
    cells = [
        (name, int(number))
        for page in pages
        for name in re.findall(r"T\d+x", page)
        for number in re.findall(r"Round (\d+)", page)
    ]
    assert sorted(cells) == sorted((name, n) for name in names for n in range(1, 29))
    assert f"({len(pages)}/{len(pages)})" in pages[-1]


@pytest.mark.parametrize("template", ["game", "race", "solo", "tournament"])
def test_title_logo_and_a_named_sheet_with_any_template(template):
    Image.new("RGB", (400, 400), "orange").save("logo.png")
    pages = make(template=template, title="Cup", logo="logo.png", each=True, entrants=TEAMS)
    assert [page.split()[-1] for page in pages] == TEAMS
    assert all("Cup" in page for page in pages)
    with pikepdf.open(PAD) as pdf:
        streams = [each for each in pdf.objects if isinstance(each, pikepdf.Stream)]
        assert [each.get("/Subtype") for each in streams].count("/Image") == 1


def test_each_entrant_gets_all_copies_even_without_room_for_fields(cli):
    Path("full.yaml").write_text("columns: [A]\nrows: 27\nfields: [B, C, D, E, F]")
    line = "scores --template full.yaml --size quarter --each --copies 2 --format pdf"
    assert "no room for the fields" in cli(f"{line} --entrants Foxes,Owls").err
    assert re.findall("Foxes|Owls", texts(PAD)[0]) == ["Foxes", "Foxes", "Owls", "Owls"]
