import ast
import subprocess
import sys
from pathlib import Path

import pytest

import rsprint

LAYERS = ["cli", "kit", "sheets", "settings", "draw", "tangram", "game"]


@pytest.mark.parametrize("layer", LAYERS[1:])
def test_imports_point_down_and_only_the_command_line_prints(layer):
    above = tuple(f"rsprint.{name}" for name in LAYERS[: LAYERS.index(layer)])
    files = list((Path(rsprint.__file__).parent / layer).rglob("*.py"))
    assert files
    for file in files:
        for node in ast.walk(ast.parse(file.read_bytes())):
            assert not (isinstance(node, ast.ImportFrom) and node.module.startswith(above)), file
            assert not (isinstance(node, ast.Name) and node.id in ("print", "SystemExit")), file


@pytest.mark.parametrize(
    ("line", "unneeded"),
    [
        ("--help", {"reportlab", "yaml", "rich", "pydantic"}),
        ("tiles --format pdf", {"svgwrite", "fontTools", "pypdfium2", "ezdxf", "rich", "pydantic"}),
    ],
)
def test_heavy_libraries_load_only_where_they_are_used(line, unneeded):
    command = [sys.executable, "-X", "importtime", "-m", "rsprint", *line.split()]
    log = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    loaded = {entry.split("|")[-1].strip() for entry in log.splitlines()}
    assert "typer" in loaded
    assert not loaded & unneeded
