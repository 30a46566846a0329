from pathlib import Path

import jsonschema
import pytest
import yaml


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
        ("papr: A4", False),
        ("players: 7", False),
        ("tiles: {backs: both}", False),
        ("tangram: {per_page: 3}", False),
    ],
)
def test_the_schema_agrees_with_the_reader(cli, validator, text, valid):
    assert validator.is_valid(yaml.safe_load(text)) == (cli("check", text).status == 0) == valid
