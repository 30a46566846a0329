import random
from pathlib import Path

import jsonschema
import pytest
import yaml

from rsprint.errors import Where
from rsprint.inputs.findings import Findings
from rsprint.inputs.yaml.tree import tree_of
from rsprint.settings.binding.binder import bind
from rsprint.settings.describe import SETTING_KEYS, describe
from rsprint.settings.model import Settings


@pytest.fixture
def validator(cli):
    schema = cli("schema").json
    jsonschema.Draft7Validator.check_schema(schema)
    return jsonschema.Draft7Validator(schema)


def test_the_starter_fits_the_schema_that_it_names(cli, validator):
    assert cli("init").status == 0
    text = Path("rsprint.yaml").read_text()
    assert (
        yaml.safe_load(Path(text.split("$schema=")[1].split()[0]).read_text()) == validator.schema
    )
    validator.validate(yaml.safe_load(text))


@pytest.mark.parametrize(
    ("text", "valid"),
    [
        ('players: [Foxes, {name: Owls, colour: "#0072b2", pattern: waves}]', True),
        ("tangram: {figures: all, grade: [1, 2]}\npaper: 200x280mm", True),
        ("Tangram: {per-page: 4}\npalette: color", True),
        ("tiles: {side: large}", False),
        ("margin: 31", False),
        ("tiles:\n  cut: SVG, dxf\ntangram:\n  grade: 1, 2", True),
        ("tangram:\n  grade: [1, 6]", False),
        ("papr: A4", False),
        ("players: 13", False),
        ("tiles: {backs: both}", False),
        ("tangram: {per_page: 3}", False),
    ],
)
def test_the_schema_agrees_with_the_reader(cli, validator, text, valid):
    assert validator.is_valid(yaml.safe_load(text)) == (cli("check", text).status == 0) == valid


@pytest.mark.parametrize(
    "text", ["tiles: {side: 35furlongs}", "margin: 3.1cm", "tangram:\n  grade: 1, 6"]
)
def test_only_the_reader_judges_numbers_in_text(cli, validator, text):
    assert validator.is_valid(yaml.safe_load(text))
    assert cli("check", text).status == 2


def test_the_schema_stays_small(cli):
    assert len(cli("schema").out) < 60_000


ANY = [None, "", " ", True, 0, 1, 7, -1, 2.5, "x", "x" * 121, [], {}, {"x": 1}, [[1]], "yes", "OFF"]
PAPERS = ["din a4", "US-Letter", "A7", "Half", "7x120cm", "6.9x10cm", "70 × 1201", "3in*80", "3x80"]
COLOURS = ["#0072B2", "0072b2", "#abc", "abc", "#abcd", "Dark Blue", "blurple", 123456, 12345]
UNITS = {"": 1, "mm": 1, " CM": 10, "in": 25.4, '"': 25.4, "°": 1, " deg": 1, "furlongs": 1}


def respelt(word, dice):
    word = dice.choice([word, word.replace("colour", "color"), word.upper(), word.title()])
    return word.replace(dice.choice("-_"), dice.choice("-_ ")) + dice.choice([""] * 9 + ["s"])


def some_value(setting, dice):
    if dice.random() < 0.2:
        return dice.choice(ANY)
    if setting.key == "players" and dice.random() < 0.7:
        player = {respelt("colour", dice): dice.choice(COLOURS), "Pattern": respelt("waves", dice)}
        return [dice.choice([player, player, "Foxes", *ANY])] * dice.choice([1, 1, 6, 7])
    if setting.bounds:
        unit = dice.choice(list(UNITS)) if setting.unit else ""
        step = dice.choice([0, 0, 1, -1, 0.01, -0.01, 12])
        number = round((dice.choice(setting.bounds) + step) / UNITS[unit], 3)
        number = int(number) if number == int(number) else number
        text = dice.choice([f"{number}", f"{number:+}", f"{number:07}", f"{number:.2f}"])
        return dice.choice([number, text + unit, text.replace(".", ",") + unit])
    words = [*setting.choices, *(PAPERS if setting.placeholder == "SIZE" else ["1", "no"])]
    return respelt(dice.choice(words), dice)


def test_the_schema_accepts_all_that_the_reader_does(validator):
    dice, settings = random.Random(1), [describe(key) for key in SETTING_KEYS]
    verdicts, refused = [], 0
    for setting in settings * 80:
        value = some_value(setting, dice)
        if setting.is_list and dice.random() < 0.6:
            value = [value, some_value(setting, dice)]
        elif setting.is_list and "," in str(value):
            continue  # whether the comma divides depends on quotes, which a schema cannot see
        for name in reversed(setting.key.split(".")):
            value = {respelt(name, dice): value}
        findings = Findings()
        bind(Settings, tree_of(value, Where()), findings)
        verdicts.append(not findings.problems)
        valid = validator.is_valid(value)
        assert valid or findings.problems, value
        refused += not valid
    assert 0.2 < sum(verdicts) / len(verdicts) < 0.8
    assert refused > verdicts.count(False) / 2


def test_an_editor_is_offered_each_key_and_choice_once(validator):
    for setting in map(describe, SETTING_KEYS):
        schema = validator.schema
        for name in setting.key.split("."):
            schema = schema["properties"][name]
        assert schema["description"] == setting.about
        if setting.choices:
            value = schema["anyOf"][0]["items"] if setting.is_list else schema
            assert tuple(map(str, value["anyOf"][0]["enum"])) == setting.choices
