"""Each pack, read back: against its guide, and flipped and folded as on paper."""

import math
import re
import shutil
from functools import partial
from itertools import pairwise
from pathlib import Path

import numpy as np
import pikepdf
import pytest
from PIL import Image

import rsprint
from support.folding import folded, images, seen_from_the_front, small
from support.nets import fold
from support.pages import bookmarks, sizes, smallest_type, texts
from support.paths import marks

PAPERS = {"A4": (210, 297), "Letter": (215.9, 279.4)}
GUIDE = "out/start-here.pdf"
OPTIONS = {"game": "", "present": "", "class": "--entrants 26", "club": "--entrants 14"}
FEW = "tangram: {figures: [swan, fish]}\nstarter: {figures: [sock]}\nplayers: [Foxes, Owls]\n"


def print_jobs_of(cli, line, settings=None):
    result = cli(f"pack {line} --json", settings)
    assert result.status == 0, result.err
    return result.json


def sections(path):
    """The pages of each document in a job, by its title."""
    starts = [*bookmarks(path), ("", len(sizes(path)) + 1)]
    return {title: range(a, b) for (title, a), (_, b) in pairwise(starts)}


@pytest.mark.parametrize(("paper", "language"), [("A4", "en"), ("Letter", "de")])
@pytest.mark.parametrize("pack", OPTIONS)
def test_a_pack_agrees_with_its_guide_and_keeps_its_limit(cli, pack, paper, language):
    jobs = print_jobs_of(cli, f"{pack} {OPTIONS[pack]} --paper {paper} --language {language}")
    written = {path.name for path in Path("out").iterdir()} - {".rsprint"}
    workbook = ["tournament.xlsx"] if pack == "club" else []
    assert written == {"start-here.pdf", *(job["file"] for job in jobs), *workbook}
    (guide,) = texts(GUIDE)
    for job in jobs:
        path = f"out/{job['file']}"
        assert list(job) == ["file", "stock", "sides", "pages", "copies", "sheets"]
        assert sizes(path) == [PAPERS[paper]] * job["pages"]
        assert job["sheets"] * job["sides"] == job["copies"] * job["pages"]
        with pikepdf.open(path) as pdf:
            duplex = pdf.Root.ViewerPreferences.Duplex
        assert duplex == ("/Simplex", "/DuplexFlipLongEdge")[job["sides"] - 1]
        assert re.search(
            rf"{job['file']} [^.]*?(edge|side|Kante|itig) {job['copies']} {job['sheets']}\b", guide
        )
        assert all((pages[0] - 1) % job["sides"] == 0 for pages in sections(path).values())
    totals = [sum(job["sheets"] for job in jobs if job["stock"] == s) for s in ("card", "paper")]
    assert list(map(int, re.findall(r"(\d+) (?:sheets of|Blatt)", guide))) == totals
    assert sum(totals) + 1 <= {"present": 16, "class": 220}.get(pack, math.inf)
    assert pack == "class" or [job["stock"] for job in jobs] == ["card", "paper"]
    assert smallest_type(GUIDE) >= 6


def sheets_of(jobs, stock, edge, order="same"):
    first, *backs = (images(f"out/{job['file']}") for job in jobs if job["stock"] == stock)
    if backs:
        return list(seen_from_the_front(first, backs[0][:: -1 if order == "reverse" else 1], edge))
    return list(seen_from_the_front(first[::2], first[1::2], edge))


def turned_like(sheet, other):
    """The sheet, turned as a whole so that its front lies like the other's."""
    turns = ([side.rotate(turn, expand=True) for side in sheet] for turn in (0, 90, 180, 270))
    fitting = (each for each in turns if abs(each[0].width - other.width) < 3)
    return min(fitting, key=lambda each: distance(each[0], other))


def distance(first, second):
    return np.abs(small(first) - small(second)).mean()


@pytest.mark.parametrize(
    ("paper", "size", "backs", "order"),
    [
        ("A4", "quarter", "duplex-long", "same"),
        ("Letter", "half", "duplex-long", "same"),
        ("Letter", "quarter", "duplex-short", "same"),
        ("A4", "half", "manual", "reverse"),
    ],
)
def test_backs_meet_their_fronts_and_the_book_folds(cli, paper, size, backs, order):
    settings = (
        f"{FEW}paper: {paper}\nback_order: {order}\nbook: {{size: {size}, first_puzzles: no}}\n"
    )
    settings += f"tiles: {{backs: {backs}, names: yes}}"
    jobs, edge = print_jobs_of(cli, "present", settings), "short" if "short" in backs else "long"
    assert [job["sides"] for job in jobs] == ([1] * 6 if backs == "manual" else [2, 2])
    rsprint.make("tiles", "book", out="parts", formats="pdf")
    pages = images("parts/tiles.pdf") + (
        images("parts/tiles-backs.pdf") if backs == "manual" else []
    )
    (own,) = seen_from_the_front(pages[:1], pages[1:], edge)
    merged = turned_like(sheets_of(jobs, "card", edge, order)[0], own[0])
    assert max(map(distance, merged, own)) < 1 < distance(merged[1].rotate(180), own[1])

    book, rows = images("parts/book.pdf"), 1 if size == "half" else 2
    sheets = sheets_of(jobs, "paper", edge, order)[: math.ceil(len(book) / 4 / rows)]
    if rows == 1:  # the pile is turned so that the cover stands upright
        sheets = [[side.rotate(90, expand=True) for side in sheet] for sheet in sheets]
    leafed = folded(sheets, rows)
    assert len(leafed) == len(book)
    for page, wanted in zip(leafed, book, strict=True):
        assert min(book, key=partial(distance, page)).tobytes() == wanted.tobytes()


def test_true_sizes_stay_and_the_case_folds_from_the_merged_file(cli):
    print_jobs_of(cli, "present", FEW)
    path = "out/1-card.pdf"
    (scale,) = (m for m in marks(path, 1) if m.width == 0.12 and m.line.length > 50)
    assert scale.line.length == pytest.approx(100, abs=0.01)
    with pikepdf.open(path) as pdf:
        fronts = sections(path)["Box"][::2]
        assert all(texts(path)[page] == "" for page in fronts), "their backs are blank"
        for page in reversed(range(len(pdf.pages))):
            if page + 1 not in fronts:
                del pdf.pages[page]
        pdf.save("box.pdf")
    rsprint.make("box", settings={"box": {"style": "case"}}, out="parts", formats="pdf")
    merged, own = (fold(each).shells for each in ("box.pdf", "parts/box.pdf"))
    assert [(round(s.base.area), round(s.depth)) for s in merged] == [
        (round(s.base.area), round(s.depth)) for s in own
    ]


def test_a_measured_offset_keeps_the_tiles_as_they_lie(cli):
    print_jobs_of(cli, "club --entrants 3", "tiles: {back_offset: {x: 1mm}}")
    rsprint.make("tiles", settings={"tiles": {"sets": 3}}, out="parts", formats="pdf")
    assert set(sizes("out/1-card.pdf")) == set(sizes("parts/tiles.pdf")) == {(297, 210)}
    assert images("out/1-card.pdf")[1].tobytes() == images("parts/tiles.pdf")[1].tobytes()


@pytest.mark.parametrize("age", [6, 7, 12])
def test_a_class_rises_week_by_week_on_one_sheet_each(cli, age):
    jobs = print_jobs_of(cli, f"class --entrants Foxes,Owls,Otters --age {age} --title 2b")
    weeks = [texts(f"out/{job['file']}") for job in jobs if "week" in job["file"]]
    assert [(job["pages"], job["copies"]) for job in jobs[3:]] == [(2, 3)] * 6
    teacher = texts("out/3-teacher.pdf")
    library = {figure["name"]: figure for figure in rsprint.solve("starter", "all")}
    steps, tasks = [], []
    for number, ((front, back), page) in enumerate(zip(weeks, teacher, strict=False), 1):
        assert all(f"Week {number} " in text and "2b" in text for text in (front, back, page))
        names = re.findall(r"\b\d+ ([A-Z][a-z]+(?: [a-z]+)?) (?:Level|\d tiles)", front)
        ids = re.findall(r"[TDSM]\d+-\d{5}-\d\d", page)
        assert not re.search(r"\d-\d{5}|a week", front + back)
        assert (len(names), len(ids)) == (4, 4)
        assert all(each in page for each in (*names, *ids, "Aim", "min."))
        steps += [(min(9, library[n]["tiles"]), library[n]["effort"] or 0, n) for n in names]
        tasks += ids
    assert [step[:2] for step in steps] == sorted(step[:2] for step in steps)
    assert len(set(steps)) == len(set(tasks)) == 24
    tiles = [int(id_[1]) if id_[0] == "T" else 10 for id_ in tasks if id_[0] in "TD"]
    assert (tiles, tiles[0]) == (sorted(tiles), age - 3)
    chart = teacher[sections("out/3-teacher.pdf")["Puzzles solved"][0] - 1]
    assert all(name in chart for name in ("Foxes", "Otters", " 24"))
    assert [texts("out/1-tiles.pdf")[1].count(name) for name in ("Foxes", "Otters")] == [20, 20]


def test_a_job_without_a_list_is_not_told_of_an_option_that_make_lacks(cli):
    Path("evening.yaml").write_text("make: club")
    assert "for your own number or list, give scores.entrants\n" in cli("make").err


def test_a_class_without_a_list_has_numbered_sets_and_says_how_many(cli):
    result = cli("pack class --weeks 1 --json")
    assert ("this is made for 24" in result.err, result.json[-1]["copies"]) == (True, 24)
    assert texts("out/1-tiles.pdf")[-1].count("24.") == 20


def test_the_users_settings_win_and_unused_ones_get_a_note(cli):
    assert cli("init").status == 0
    assert "Note" not in cli("pack present --players Foxes,Owls").err
    result = cli(
        "pack game --weeks 3 --format png",
        f"{FEW}tiles: {{cutter: laser}}\nbook: {{size: quarter}}",
    )
    assert re.findall(r"no use for (\S+)", result.err) == [
        "tiles.cutter",
        "book.size",
        "pack.weeks",
    ]
    assert "PDF only" in result.err
    paper = " ".join(texts("out/2-paper.pdf"))
    assert ("Swan" in paper, "Rocket" in paper) == (True, False)
    assert "did you mean 'present'" in cli("pack presnt").err


def test_a_pack_is_a_part_and_replaces_the_one_before():
    settings = {"scores": {"entrants": 4}}
    made = rsprint.render("pack club", settings=settings)
    assert made == rsprint.render("club", settings=settings)
    assert " ".join(texts(made["1-card.pdf"])).count("Bridge: 4 points") == 1
    rsprint.make("class", settings={"scores": {"entrants": 2}, "pack": {"weeks": 1}})
    (note,) = rsprint.make("club", settings=settings).notes
    assert re.search("replaced or removed .* 1-tiles.pdf, .*4-week-1.pdf, start-here.pdf", note)
    assert rsprint.make("club", settings=settings | {"title": "Cup"}).notes == []
    assert "1-card.pdf" in rsprint.make("game", settings={"tangram": {"figures": "swan"}}).notes[0]
    rsprint.make("club", settings=settings)
    assert {path.name: path.read_bytes() for path in Path("out").glob("[!.]*")} == made


@pytest.mark.parametrize("paper", ["Letter", "200x280mm"])
def test_each_page_that_must_keep_its_size_names_its_paper(paper):
    settings = {"paper": paper, "players": 1, "tangram": {"figures": "swan", "mats": True}}
    parts = "tiles", "starter", "tangram", "box", "triangles", "calibrate"
    rsprint.make(*parts, settings=settings, formats="pdf")
    for name in ("tiles", "starter", "mats", "box", "triangles", "calibrate"):
        assert all(
            paper.replace("x", " × ").replace("mm", " mm") in page
            for page in texts(f"out/{name}.pdf")
        ), name


def test_dpi_sets_the_size_of_png_pages(cli):
    assert cli("triangles --format png --dpi 50").status == 0
    with Image.open("out/png/triangles-01.png") as image:
        assert (image.size, round(image.info["dpi"][0])) == ((414, 585), 50)
    assert "has no effect" in cli("triangles --format pdf --dpi 50").err
    assert "write 439 or less" in cli("triangles --format png --dpi 1200 --paper A0").err


@pytest.mark.parametrize("pack", ["present", "club"])
@pytest.mark.parametrize(
    "name", ["9b531c5/files/rsprint.yaml", "29724d5/files/rsprint.yaml", "1dc10b5/init.yaml", ""]
)
def test_an_unedited_file_of_any_init_changes_nothing(cli, pack, name):
    usual = cli(f"pack {pack} --out usual")
    if name:
        shutil.copy(Path(__file__).parent.parent / "released" / name, "rsprint.yaml")
    else:
        assert cli("init").status == 0
    assert cli(f"pack {pack}").err == usual.err.replace("usual", "out")
    for path in Path("usual").glob("*.pdf"):
        assert Path("out", path.name).read_bytes() == path.read_bytes()


def test_a_club_always_has_its_cards(cli):
    assert "needs its rule cards" in cli("pack club --entrants 4", "rules: {cards: 0}").err
    assert "Bridge: 4 points" in " ".join(texts("out/1-card.pdf"))


def test_a_packs_box_is_for_card(cli):
    said = cli("pack game", "models: {bed: 250mm}").err
    assert "no use for models.bed" in said
    assert "3D-printed" not in said


@pytest.mark.parametrize(
    ("wish", "note"),
    [("figures: [swan, cat]", "the figures repeat"), ("count: 8", "up to 2 sheets a pupil")],
)
def test_a_course_says_when_it_repeats_or_outgrows_its_sheet(cli, wish, note):
    assert note in cli("pack class --entrants 2 --weeks 2", f"tangram: {{{wish}}}").err
    assert note not in cli("pack class --entrants 2 --weeks 2", "format: 1").err


def test_what_is_left_from_a_pad_does_not_multiply_a_classs_chart(cli):
    usual = cli("pack class --weeks 1 --entrants 4 --json").json
    left = "scores: {copies: 40, each: yes}"
    assert cli("pack class --weeks 1 --entrants 4 --json", left).json == usual
