import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

import rsprint
from rsprint.cli import console
from support.pages import sizes, texts

COMMANDS = [
    "all",
    "tiles",
    "starter",
    "tangram",
    "triangles",
    "worksheets",
    "scores",
    "rules",
    "box",
    "calibrate",
    "init",
    "check",
    "schema",
    "figures",
]
KEYS = {"id", "name", "shape", "tiles", "solutions", "any_nine", "grade", "solution"}


def test_all_makes_the_kit_and_lists_it(cli):
    result = cli("all")
    assert (result.status, result.out) == (0, "")
    names = [
        "tiles",
        "starter",
        "starter-solutions",
        "challenges",
        "solutions",
        "scores",
        "rules",
        "box",
    ]
    assert sorted(path.stem for path in Path("out").glob("*.pdf")) == sorted([*names, "start-here"])
    guide = texts("out/start-here.pdf")
    assert all(f"{name}.pdf" in guide[0] for name in names)
    for name in names:
        pages = len(sizes(f"out/{name}.pdf"))
        assert re.search(rf"{name}\.pdf +{pages} pages? +(card|paper)", result.err)
        assert Path(f"out/svg/{name}-{pages:02}.svg").exists()


def test_help_and_version(cli):
    assert cli("--version").out == f"rsprint {rsprint.__version__}\n"
    text = cli("--help").out
    assert "Start with 'rsprint all'" in text
    assert all(f"\n  {command} " in text for command in COMMANDS)


@pytest.mark.parametrize("command", COMMANDS[: COMMANDS.index("init")])
def test_commands_that_print_share_their_options(cli, command):
    Path("own.yaml").write_text("players: 1\ntangram: {figures: swan}")
    line = f"{command} --config own.yaml --out here --paper Letter --language de --format PDF"
    assert cli(line).status == 0
    assert {tuple(sorted(sizes(path)[0])) for path in Path("here").glob("*.pdf")} == {
        (215.9, 279.4)
    }
    assert not Path("here/svg").exists()


def test_tiles_as_json(cli):
    faces = cli("tiles --json --format pdf").json
    assert [(face["page"], face["face"]) for face in faces[::30]] == [
        (1, "front"),
        (2, "back"),
        (3, "front"),
        (4, "back"),
    ]
    assert set(faces[0]) == {"file", "page", "face", "player", "dots", "corners"}


def test_init_never_overwrites(cli):
    assert cli("init").status == 0
    assert cli("check") == (0, "", "rsprint.yaml is fine.\n")
    result = cli("init", "paper: A3")
    assert result.status == 1
    assert Path("rsprint.yaml").read_text() == "paper: A3"


def test_check_writes_nothing_and_notices_an_unsolvable_figure(cli):
    assert cli("check").status == 0
    assert not any(Path().iterdir())
    Path("small.yaml").write_text("shape: ^v^")
    assert cli("check", "tangram: {figures: small.yaml}").status == 1


def test_figures_list(cli):
    entries, table = cli("figures list --json").json, cli("figures list").out.splitlines()
    assert [line.split()[0] for line in table[1:]] == [entry["id"] for entry in entries]
    for entry in entries:
        assert set(entry) >= KEYS
        assert ("solutions_without" in entry) == ("left_out" in entry) == (entry["tiles"] == 9)
        assert "clues" not in entry
    assert "Schwan" in cli("figures list --language de --kind animal --grade 3,4").out


def test_solve_keeps_the_order_and_gives_status_1_without_a_solution(cli):
    Path("small.yaml").write_text("shape: ^v^")
    result = cli("figures solve swan small.yaml cat --json --clues")
    assert result.status == 1
    assert [(e["id"], e["tiles"]) for e in result.json] == [
        ("swan", 10),
        ("small", None),
        ("cat", 9),
    ]
    assert "small.yaml has no solution: wrong area" in result.err


def test_generated_figures_can_be_saved_and_printed(cli):
    made = cli("figures generate --count 4 --seed 2 --save mine --json").json
    assert cli("figures generate --count 5 --seed 2 --save mine").status == 0
    assert cli(["figures", "solve", "--json", *(f"mine/{e['id']}.yaml" for e in made)]).json == made
    assert cli("tangram --figures mine --per-page 1 --format pdf").status == 0
    assert len(sizes("out/challenges.pdf")) == 1 + 5


def test_long_work_shows_a_bar_on_a_terminal(cli, monkeypatch):
    monkeypatch.setattr(console, "_BAR_AFTER", 0)
    monkeypatch.setattr("sys.stderr.isatty", lambda: True)
    result = cli("figures generate --count 5 --json")
    assert len(result.json) == 5
    assert re.search(r"Generating +\[#+\] +100%", result.err)


def test_a_windows_console_does_not_crash_a_message(process):
    Path("rsprint.yaml").write_text("Сови: 1", "utf-8")
    Path("owl.yaml").write_text("name: Сова\nshape: ^v^v^v^v^v^v^v^v^v^v", "utf-8")
    windows = os.environ | {"PYTHONIOENCODING": "cp1252"}
    check, solve = process("check", env=windows), process("figures solve owl.yaml", env=windows)
    assert b"unknown key '\\u0421" in check.communicate()[1]
    assert b"832" in solve.communicate()[0]
    assert (check.returncode, solve.returncode) == (2, 0)


def test_a_closed_pipe_is_no_crash(process):
    running = process("figures list --json")
    running.stdout.close()
    assert b"Traceback" not in running.stderr.read()
    running = process("rules", stdout=subprocess.DEVNULL)
    running.stderr.close()
    assert running.wait() == 0


def test_shell_completion(process):
    typed = {
        "_RSPRINT_COMPLETE": "complete_bash",
        "COMP_WORDS": "rsprint tiles --backs du",
        "COMP_CWORD": "3",
    }
    assert process("", env=os.environ | typed).communicate()[0].split() == [
        b"duplex-long",
        b"duplex-short",
    ]


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs a device that is always full")
@pytest.mark.parametrize("line", ["figures solve swan", "--help", "--version", "schema"])
def test_an_answer_that_cannot_be_written_gets_a_message(process, line):
    with open("/dev/full", "w") as full:
        running = process(line, stdout=full, text=True)
    assert running.communicate()[1] == "Error: cannot write the output: No space left on device\n"
    assert running.returncode == 1


@pytest.mark.parametrize("loading", ["typer", "rsprint.errors", "yaml", "reportlab"])
def test_ctrl_c_while_the_program_loads_is_no_traceback(loading):
    code = f"""if True:
        import runpy, sys
        def press(event, arguments):
            if event == "import" and arguments[0] == {loading!r}:
                raise KeyboardInterrupt
        sys.addaudithook(press)
        runpy.run_module("rsprint")
    """
    result = subprocess.run([sys.executable, "-c", code, "rules"], capture_output=True)
    assert (result.returncode, result.stderr.strip()) == (130, b"")


def test_a_tilde_is_the_home_folder(cli, monkeypatch):
    home = Path("home").resolve()
    home.mkdir()
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(home))
    (home / "own.yaml").write_text("paper: A3")
    assert cli("rules --out=~/x --config=~/own.yaml --format pdf").status == 0
    assert cli("figures generate --count 1 --save=~/y").status == 0
    rsprint.make("rules", out="~/z", config="~/own.yaml", formats="pdf")
    assert sorted(path.name for path in Path().glob("*/*")) == ["own.yaml", "x", "y", "z"]
    assert sizes(home / "x/rules.pdf")[0] == (297, 420)


@pytest.mark.parametrize(
    ("command", "ending"),
    [
        ("pack", "Default: 24 for a class, and 16 for a club."),
        ("tournament", "From 2 to 240. Default: those in the results, or else 16."),
        ("standings", "is one entrant."),
    ],
)
def test_the_help_gives_each_commands_own_default_for_the_entrants(cli, command, ending):
    text = " ".join(cli(f"{command} --help").out.split())
    assert text.partition("--entrants FILE|N")[2].partition(" --")[0].endswith(ending)
