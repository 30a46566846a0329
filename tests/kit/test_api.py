import json
import pickle
from pathlib import Path

import pytest

import rsprint


def test_the_public_names():
    functions = {"make", "render", "check", "solve", "tasks", "tournament", "generate", "standings"}
    errors = {"RsprintError", "InputError", "NoSolutionError", "OutputError"}
    assert set(rsprint.__all__) == functions | errors | {"__version__"}
    assert all(callable(getattr(rsprint, name)) for name in functions | errors)


def test_make_reports_what_it_wrote_and_prints_nothing(capsys):
    kit = rsprint.make("tiles", settings={"players": ["Foxes"]}, out="here", formats=["pdf"])
    assert kit.files == [Path("here/tiles.pdf")]
    assert [(each.name, each.pages) for each in kit.printouts] == [("tiles", 2)]
    assert (len(kit.tiles), kit.notes) == (20, [])
    assert capsys.readouterr() == ("", "")


def test_bad_input_raises_with_every_problem():
    with pytest.raises(rsprint.InputError) as raised:
        rsprint.make("tils", settings={"papr": "A4"})
    assert len(raised.value.problems) == 2


def test_the_api_and_the_command_agree(cli):
    assert rsprint.solve("ring", clues=True) == cli("figures solve ring --clues --json").json
    assert rsprint.generate(2, seed=9) == cli("figures generate --count 2 --seed 9 --json").json


@pytest.mark.parametrize("settings", [{"papr": "A4", "font": "no.ttf"}, {"tangram": {"grade": 9}}])
def test_an_error_can_cross_to_another_process(settings):
    with pytest.raises(rsprint.InputError) as raised:
        rsprint.check(settings=settings)
    error, copied = raised.value, pickle.loads(pickle.dumps(raised.value))
    assert (type(copied), str(copied), copied.problems) == (type(error), str(error), error.problems)


def test_what_takes_no_settings_ignores_the_settings_file():
    def answers():
        return rsprint.tournament(8), rsprint.tasks(1), rsprint.solve("cat"), rsprint.generate(1)

    alone = answers()
    Path("rsprint.yaml").write_text("papr: [A4\n")
    assert answers() == alone
    Path("rsprint.yaml").write_text("tournament: {certificates: nobody}")
    assert answers() == alone


def test_a_problem_has_a_plain_message_and_a_place_that_prints():
    Path("own.yaml").write_text("paper: A4\nmargin: wide")
    with pytest.raises(rsprint.InputError) as raised:
        rsprint.check(config="own.yaml")
    ((where, message),) = raised.value.problems
    assert str(where) == "own.yaml, line 2"
    assert json.loads(json.dumps(message)).startswith("margin: cannot read 'wide'")
    assert str(raised.value.problems[0]) == f"{where}: {message}" == str(raised.value)
