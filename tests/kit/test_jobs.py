"""Each job has a file of its own, takes only the shared keys, and is built into its own folder."""

import random
import re
import shutil
from pathlib import Path

import openpyxl
import pytest
import yaml

import rsprint
from rsprint.inputs.findings import Findings
from rsprint.kit.kinds import KINDS, first_questions
from rsprint.settings.describe import SETTING_KEYS
from rsprint.settings.load import Override
from rsprint.settings.model import Settings
from rsprint.settings.rewrite import value_at
from rsprint.settings.sample import sample_settings
from support.pages import sizes, texts
from support.settings import load_settings

EVENING = "make: tournament\nscores: {entrants: [Foxes, Owls]}\ntournament:\n  rounds: 1\n"


def write(**files):
    for name, text in files.items():
        Path(f"{name}.yaml").write_text(text, "utf-8")


def files_in(folder):
    paths = (path for path in Path(folder).rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def settings_of(name, *overrides):
    settings = load_settings(Path(name), overrides, findings := Findings()).value
    assert findings.problems == []
    return settings


def type_points(path):
    book = openpyxl.load_workbook(path)
    book.active["D2"], book.active["D3"] = 9, 4
    book.save(path)


def test_an_option_beats_the_job_then_come_shared_keys_the_pack_and_the_default():
    write(
        rsprint="paper: A3\nlanguage: de\ntheme: classic\ntiles: {side: 30, back_offset: {x: 1}}",
        gift="make: present\npaper: Letter\nlanguage: en\ntiles: {back_offset: {y: 2}}",
    )
    settings = settings_of("gift.yaml", Override("paper", "Legal", "--paper", "option"))
    assert (settings.paper.name, settings.language, settings.theme) == ("Legal", "en", "classic")
    assert (settings.tiles.side, settings.box.style, settings.margin) == (30, "case", (15, 6))
    assert (settings.tiles.back_offset.x, settings.tiles.back_offset.y) == (1, 2)


@pytest.mark.parametrize(
    ("backs", "taken"),
    [
        ("manual", "manual"),
        ("Duplex short", "duplex-short"),
        ("none", "duplex-long"),
        ("fold", "duplex-long"),
    ],
)
def test_a_job_takes_no_other_keys_and_backs_only_where_they_describe_the_printer(backs, taken):
    others = "title: Owls\nplayers: 99\nscores: {logo: gone.png}\nbook: {size: quarter}\n"
    write(rsprint=f"{others}tiles: {{backs: {backs}, cutter: laser}}", pad="make: scores")
    settings = settings_of("pad.yaml")
    assert settings.tiles.backs == taken
    assert (settings.title, settings.players, settings.tiles.cutter) == ("", 6, "none")
    assert (settings.scores, settings.book) == (Settings().scores, Settings().book)


def test_a_file_without_make_stands_alone_and_the_released_commands_read_the_whole(cli):
    write(rsprint="paper: A3\nscores: {title: Earlier}", other="margin: 9", pad="make: scores")
    assert settings_of("other.yaml").paper.name == "A4"
    assert cli("scores --format pdf").status == cli("make pad --format pdf").status == 0
    assert "Earlier" in texts("out/scores.pdf")[0]
    assert "Earlier" not in texts("out/pad/scores.pdf")[0]
    assert sizes("out/pad/scores.pdf") == sizes("out/scores.pdf")


def test_make_takes_names_files_and_folders_and_python_builds_what_a_job_names(cli):
    Path("club").mkdir()
    write(**{"Club pad": "make: scores", "rules": "make: rules", "club/cup": EVENING})
    assert cli(["make", "club pad", "club/cup.yaml", "--out", "some", "--paper", "A5"]).status == 0
    assert sorted(path.name for path in Path("some").iterdir()) == ["Club pad", "cup"]
    assert sorted(sizes("some/Club pad/scores.pdf")[0]) == [148, 210]
    assert cli("make").status == cli("make club").status == 0
    assert sorted(path.name for path in Path("out").iterdir()) == ["Club pad", "cup", "rules"]
    made = rsprint.make(config="rules.yaml", out="plain")
    assert made.files[0] == Path("plain/rules.pdf")
    assert files_in("plain") == files_in("out/rules")
    assert rsprint.render(config="rules.yaml")["rules.pdf"] == made.files[0].read_bytes()
    assert cli("all --config rules.yaml --format pdf --out kit").status == 0
    assert Path("kit/tiles.pdf").exists()


@pytest.mark.parametrize(
    ("name", "text", "said"),
    [
        ("b", "make: scores\nscores: {copies: many}", "b.yaml, line 2: "),
        (
            "b",
            "make: scoers",
            "b.yaml, line 1: 'scoers' is not a known kind of job: did you mean 'scores'",
        ),
        ("b", "title: [Foxes\nmake: scores", "b.yaml, line 1: "),
        ("b", "title: [Foxes", "b.yaml, line 1: "),
        ("b", "make: tiles\ntiles: {side: 400}", "b.yaml, line 2: "),
        ("b", "make: standings", "b.yaml: "),
        ("rsprint", "papr: A3", "rsprint.yaml, line 1: unknown key 'papr'"),
        (
            "rsprint",
            "paper: A3\nmake: game",
            "rsprint.yaml, line 2: this file is shared by all jobs",
        ),
        ("SVG", "make: scores", "SVG.yaml: a job cannot be called 'SVG'"),
    ],
)
def test_a_fault_in_one_job_names_its_place_and_leaves_every_output(cli, name, text, said):
    write(a="make: scores", z="make: triangles")
    assert cli("make").status == 0
    before = files_in("out")
    write(a="make: scores\nscores: {title: New}", **{name: text})
    result = cli("make")
    assert (result.status, said in result.err) == (2, True), result.err
    assert files_in("out") == before


def test_a_job_that_cannot_be_written_leaves_the_others_output(cli):
    write(a="make: scores", z="make: triangles")
    assert cli("make a").status == 0
    Path("out/z/triangles.pdf").mkdir(parents=True)
    before = files_in("out")
    write(a="make: scores\nscores: {title: New}")
    assert cli("make").status == 1
    assert files_in("out") == before


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("make pda", "there is no job 'pda': did you mean 'pad'"),
        ("make other", "other.yaml: this is not a job file"),
        ("make empty", "there is no job in"),
        ("make pad more/pad", "pad.yaml has the same name"),
        ("scores --template pad.yaml", "pad.yaml is a job, not a template"),
        ("tangram --figures pad.yaml", "pad.yaml is a job, not a figure"),
        ("init --job clas", "did you mean 'class'"),
    ],
)
def test_a_wrong_name_is_explained(cli, line, said):
    for folder in ("more", "empty"):
        Path(folder).mkdir()
    write(pad="make: scores", other="paper: A3", **{"more/pad": "make: rules"})
    result = cli(line)
    assert (result.status, said in result.err) == (2, True), result.err


def test_a_job_is_never_taken_for_a_template_a_figure_or_a_language(cli):
    Path("mine").mkdir()
    write(
        progress="make: scores\nscores: {template: progress}\ntangram: {figures: [starter, mine]}",
        starter="make: triangles\nlanguage: de",
        de="make: triangles",
        **{"mine/gem": "shape: |\n  ^v^\n  v^v", "mine/book": "make: book"},
    )
    result = cli("make --format pdf")
    assert (result.status, "Note" in result.err) == (0, False), result.err


def test_check_checks_every_job_too(cli):
    write(rsprint="paper: A3", a="make: scores\npack: {age: 9}", b="make: triangles")
    assert rsprint.check() == ["a.yaml, line 2: this job has no use for pack.age"]
    assert re.findall(r"(\S+) is fine", cli("check").err) == ["rsprint.yaml", "a.yaml", "b.yaml"]
    write(b="make: tournament\nscores: {entrants: gone.csv}")
    with pytest.raises(rsprint.InputError, match=r"b\.yaml, line 2"):
        rsprint.check()
    assert cli("check --config a.yaml").status == 0
    assert not Path("out").exists()


def test_a_job_of_another_kind_clears_what_it_made_before(cli):
    write(mine="make: rules")
    cli("make")
    write(mine="make: triangles")
    assert "removed what an earlier one made" in cli("make").err
    assert [path.name for path in Path("out/mine").glob("*.pdf")] == ["triangles.pdf"]


def test_an_evening_stops_at_points_that_it_does_not_read_and_its_advice_works(cli):
    Path("club").mkdir()
    write(**{"club/cup": EVENING})
    assert cli("make club").status == cli("make club").status == 0
    type_points("out/cup/tournament.xlsx")
    before, result = files_in("out"), cli("make club")
    assert (result.status, files_in("out")) == (2, before)
    line = re.search("write '(.*?)' under 'tournament:'", result.err)[1]
    write(**{"club/cup": f"{EVENING}  {line}\n"})
    assert cli("make club").status == 0
    assert "Final standings" in texts("out/cup/standings.pdf")[0]


def test_the_standings_of_a_club_job_have_the_packs_certificates(cli):
    teams = ["Foxes", "Owls", "Hares", "Moles", "Wrens"]
    rows = "".join(f"1,1,{team},{points}\n" for points, team in enumerate(teams))
    Path("points.csv").write_text(f"Round,Table,Name,Points\n{rows}")
    write(cup="make: club\ntournament: {results: points.csv, rounds: 1}")
    assert cli("make").status == cli("standings --config cup.yaml").status == 0
    assert len(texts("out/cup/standings.pdf")) == 1 + 3
    assert Path("out/cup/standings.pdf").read_bytes() == Path("out/standings.pdf").read_bytes()


def uncommented(text):
    return yaml.load(re.sub(r"(?m)^# (?= *\w+:)", "", text), yaml.BaseLoader)


def test_init_writes_every_key_and_only_as_a_comment():
    text = sample_settings()
    assert yaml.safe_load(text) == {"format": 2}
    assert [key for key in SETTING_KEYS if not value_at(uncommented(text), key)] == ["make"]


@pytest.mark.parametrize("kind", KINDS)
def test_init_starts_a_job_with_its_questions_as_comments(cli, kind):
    assert f"rsprint make my-{kind}" in cli(f"init --job {kind}").err
    text = Path(f"my-{kind}.yaml").read_text("utf-8")
    assert yaml.safe_load(text) == {"format": 2, "make": kind}
    asked = {key for key in SETTING_KEYS if value_at(uncommented(text), key)}
    assert asked == {"format", "make", *first_questions(kind)}
    assert cli(f"init --job {kind}").status == 1


JOBS = {
    "gift": {"make": "present", "players": ["Foxes", "Owls"]},
    "class": {"make": "class", "scores": {"entrants": 2}, "pack": {"weeks": 1}},
    "cup": {"make": "club", "scores": {"entrants": ["Hares", "Moles"]}},
    "pad": {"make": "scores"},
}
EDITS = [
    {"title": "Edited"},
    {"paper": "Letter"},
    {"language": "de"},
    {"theme": "light-ink"},
    {"players": ["Wrens"]},
    {"tangram": {"word": "OWL"}},
    {"scores": {"title": "Edited", "entrants": ["Stoats", "Voles"], "copies": 3}},
    {"tiles": {"backs": "none", "side": 30}},
]


@pytest.mark.parametrize("seed", range(2))
def test_random_edits_to_one_job_leave_every_other_jobs_files(cli, seed):
    chance, jobs = random.Random(seed), dict(JOBS)
    write(**{name: yaml.safe_dump(job) for name, job in jobs.items()})
    assert cli("make --format pdf").status == 0
    changed = 0
    for name in chance.sample(sorted(jobs), len(jobs)):
        before = {each: files_in(f"out/{each}") for each in jobs}
        for edit in chance.sample(EDITS, 3):
            jobs[name] = jobs[name] | edit
        write(**{name: yaml.safe_dump(jobs[name])})
        # Beside the shared keys, rsprint.yaml is one more job's file.
        write(rsprint=yaml.safe_dump(chance.choice(EDITS[4:7]) | EDITS[0]))
        shutil.rmtree("out")
        assert cli("make --format pdf").status == 0
        different = {each for each in jobs if files_in(f"out/{each}") != before[each]}
        assert different <= {name}
        changed += len(different)
    assert changed >= 3


def test_a_mistyped_make_is_reported(cli):
    Path("pad.yaml").write_text("mkae: scores")
    for command in ("make", "make pad", "check"):
        assert "did you mean 'make'" in cli(command).err


def test_a_typed_models_section_of_format_1_still_gets_its_box(cli):
    assert "3D-printed tiles, 3 mm" in cli("box", "format: 1\nmodels: {thickness: 3mm}").err
