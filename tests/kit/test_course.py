"""The class's course: its lessons, its later terms, and a lost set."""

import json
import re
from functools import cache
from pathlib import Path

import pytest

import rsprint
from rsprint.inputs.bundled import bundled_languages
from rsprint.inputs.findings import Findings
from rsprint.inputs.sources import Uploads
from rsprint.kit.packs.course import pictures_for, weeks_of
from rsprint.kit.project import project_from
from rsprint.kit.request import Request, without_progress
from rsprint.kit.resolve import resolve_settings
from rsprint.pencil.ids import task_id
from rsprint.settings.files.language import bundled_words
from rsprint.settings.load import Override
from support.diagrams import outlined_tiles, same_shape, silhouettes
from support.pages import sizes, texts
from support.pictures import pdf_pictures

RELEASED = json.loads((Path(__file__).parent.parent / "released/1dc10b5/course.json").read_bytes())
TASK_ID = r"[TDSM]\d+-\d{5}-\d\d"
AGES = range(6, 13)


def project_for(**pack):
    request, findings = (
        Request(["class"], None, [Override("pack", pack, "")]),
        Findings(Uploads({})),
    )
    return project_from(resolve_settings(request, findings), findings, without_progress)


@cache
def twelve_weeks(age):
    project = project_for(age=age, weeks=12)
    return weeks_of(project), pictures_for(project)


def teachers_pages(**pack):
    files = rsprint.render("pack class", settings={"scores": {"entrants": 2}, "pack": pack})
    (teacher,) = (data for name, data in files.items() if "teacher" in name)
    return files, [page for page in texts(teacher) if page.startswith("Week")]


@pytest.mark.parametrize("age", AGES)
def test_the_first_six_weeks_are_those_of_the_release(age):
    weeks, pictures = twelve_weeks(age)
    names = [figure["name"] for figure in rsprint.solve(*pictures[:24])]
    now = [
        ", ".join([*names[4 * index :][:4], *(task_id(task.recipe) for task in week.tasks)])
        for index, week in enumerate(weeks[:6])
    ]
    assert now == RELEASED[str(age)]


@pytest.mark.parametrize("age", AGES)
def test_twelve_weeks_repeat_nothing_and_teach_each_rule_before_it_is_needed(age):
    weeks, pictures = twelve_weeks(age)
    assert len({week.lesson.name for week in weeks}) == 12
    assert len(set(pictures)) == len({t.likeness() for week in weeks for t in week.tasks}) == 48
    taught = set()
    for week in weeks:
        taught |= set(week.lesson.new_rules)
        for kind, grade, _, _ in (task.recipe for task in week.tasks):
            needs = {"dots": ["used", "place", "pairs"][:grade], "score": ["angle", "bridge"]}
            assert set(needs.get(kind, ["angle", "bridge", "move"])) <= taught
        if week.lesson.name in ("game", "match", "bridges", "festival"):
            assert "angle" in taught


@pytest.mark.parametrize("age", AGES)
def test_week_7_goes_on_from_the_level_of_week_6(age):
    figures = rsprint.solve(*twelve_weeks(age)[1][20:28])
    levels = [(figure["grade"] or 0, min(9, figure["tiles"])) for figure in figures]
    assert min(levels[4:]) >= min(levels[:4])


@pytest.mark.parametrize("age", AGES)
def test_scoring_and_moves_have_their_lesson_in_the_week_of_their_first_task(age):
    weeks = twelve_weeks(age)[0]
    for kind, lessons in (("score", ("angles", "degrees")), ("move", ("best_place", "strategy"))):
        first = next(week for week in weeks if any(t.recipe.kind == kind for t in week.tasks))
        assert first.lesson.name in lessons


def test_older_pupils_have_lessons_of_their_own_that_explain_the_hardest_rule():
    (_, young), (_, older) = teachers_pages(age=7), teachers_pages(age=11)
    titles = [{re.match(r"Week \d · (.*?) Rot &", p)[1] for p in each} for each in (young, older)]
    assert titles[0].isdisjoint(titles[1])
    for number, page in enumerate(older, start=1):
        for rule in re.findall(r"Hardest rule: (Already used|Only place|Pairs)", page):
            assert f" {rule}: " in " ".join(older[:number])
    assert "Hardest rule: Pairs" in older[-1]


@pytest.mark.parametrize("language", bundled_languages())
def test_every_lesson_takes_45_minutes(language):
    words = bundled_words(language).words
    plans = [text for key, text in words.items() if re.fullmatch("lesson_.*_steps", key)]
    assert {sum(map(int, re.findall(r"(?m)^\d+", plan))) for plan in plans} == {45}


def test_a_second_term_is_the_second_half_of_twelve_weeks():
    (whole, pages), (later, later_pages) = teachers_pages(weeks=12), teachers_pages(first_week=7)
    assert list(later) == ["start-here.pdf", "1-teacher.pdf"] + [
        f"{number}-week-{number + 5}.pdf" for number in range(2, 8)
    ]
    assert texts(later["2-week-7.pdf"]) == texts(whole["10-week-7.pdf"])
    assert [re.findall(TASK_ID, page) for page in later_pages] == [
        re.findall(TASK_ID, page) for page in pages[6:]
    ]
    assert "keep their tiles" in texts(later["start-here.pdf"])[0]
    assert " 25 " in texts(later["1-teacher.pdf"])[-2] + texts(later["1-teacher.pdf"])[-1]


def test_a_long_course_fits_the_age_and_goes_on_with_generated_figures():
    pictures = pictures_for(project_for(age=12, weeks=19))
    figures = rsprint.solve(*pictures)
    generated = [each.startswith("g-") for each in pictures]
    assert (len(set(pictures)), generated, sum(generated)) == (76, sorted(generated), 44)
    assert min(figure["tiles"] for figure in figures) == 9
    assert {figure["grade"] for figure in figures[24:]} <= {4, 5}
    assert pictures_for(project_for(age=12, first_week=7, weeks=9)) == pictures[:60]
    files, (page,) = teachers_pages(age=12, first_week=19, weeks=1)
    assert pictures[-1] in page
    assert "g-" not in " ".join(texts(files["2-week-19.pdf"]))


def test_the_shared_cards_give_no_answer_away(cli):
    assert cli("pack class --entrants 2 --weeks 1").status == 0
    cards, weekly = "out/2-first-puzzles.pdf", silhouettes("out/4-week-1.pdf", 1)
    pages = range(1, len(sizes(cards)) + 1)
    shapes = [shape for page in pages for shape in silhouettes(cards, page)]
    assert (len(weekly), len(shapes)) == (4, 9)
    assert not any(same_shape(card, picture) for card in shapes for picture in weekly)
    assert all(tile["area"].area < 200 for page in pages for tile in outlined_tiles(cards, page))


def middle_of_back(folder, faces, player):
    face = next(each for each in faces if (each["face"], each["player"]) == ("back", player))
    x, y = (round(8 * sum(values) / 4) for values in zip(*face["corners"], strict=True))
    pixels = pdf_pictures(f"{folder}/{face['file']}", 8)[face["page"] - 1].pixels
    return pixels[y - 80 : y + 80, x - 80 : x + 80].astype(float)


def test_a_lost_set_comes_again_with_its_back_and_name(cli):
    names = ",".join([*(f"Team{letter}" for letter in "ABCDEFG"), "Foxes"])
    line = f"tiles --owners --entrants {names} --format pdf --json"
    whole, again = cli(f"{line} --out whole").json, cli(f"{line} --only foxes,2").json
    assert [face["player"] for face in again] == [2] * 10 + [8] * 10 + [2] * 10 + [8] * 10
    assert [texts("out/tiles.pdf")[1].count(name) for name in ("TeamB", "Foxes")] == [20, 20]
    backs = [middle_of_back(*each, 8) for each in (("whole", whole), ("out", again))]
    other = middle_of_back("whole", whole, 7)
    assert abs(backs[0] - backs[1]).mean() < 8 < abs(other - backs[1]).mean()


def test_a_lost_set_of_a_class_comes_from_its_job(cli):
    Path("3b.yaml").write_text("make: class\nscores: {entrants: 26}")
    assert cli("tiles --config 3b.yaml --only 14 --format pdf").status == 0
    (_, backs) = texts("out/tiles.pdf")
    assert backs.count("14.") == 20


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ("--entrants 26 --only 3", "with --owners"),
        ("--only 14", "a number from 1 to 6"),
        ("--players Foxes,Owls --only Foxs", "did you mean 'Foxes'"),
        ("--owners --entrants 2,1,Owls --only 2", "fits the sets 1, 2"),
    ],
)
def test_a_set_that_is_not_certain_is_not_printed(cli, options, said):
    result = cli(f"tiles {options}")
    assert (result.status, said in result.err, Path("out").exists()) == (2, True, False)
