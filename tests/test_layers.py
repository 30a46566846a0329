import ast
import re
import shutil
import subprocess
import sys
from graphlib import TopologicalSorter
from pathlib import Path

import grimp
import pytest

ROOT = Path(__file__).parent.parent
LIBRARY = [path for path in ROOT.glob("rsprint/*/**/*.py") if "cli" not in path.parts[-2:]]
# reportlab loads HarfBuzz itself, so only our own use of it can be held back.
SHAPING = {
    "bidi",
    "rsprint.draw.text.shaping",
    "rsprint.inputs.fonts.installed",
}
TERMINAL = {"print", "input", "exit", "_exit", "quit", "SystemExit", "stdout", "stderr", "typer"}


def lint_imports(folder):
    code = "from importlinter.cli import lint_imports_command as lint; lint(['--no-cache'])"
    command = [sys.executable, "-X", "utf8", "-c", code]
    return subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8")


def names_in(source):
    nodes = list(ast.walk(ast.parse(source)))
    return {getattr(node, key, None) for node in nodes for key in ("id", "attr", "name", "module")}


def test_imports_point_down():
    result = lint_imports(ROOT)
    assert result.returncode == 0, result.stdout


def test_every_way_to_import_upward_or_sideways_is_noticed():
    shutil.copytree(ROOT / "rsprint", "rsprint")
    shutil.copy(ROOT / "pyproject.toml", ".")
    lines = {
        "first": "import rsprint.cli.console",
        "second": "from rsprint import cli",
        "third": "def late():\n    from ..kit import run",
    }
    for name, line in lines.items():
        Path(f"rsprint/game/{name}.py").write_text(line)
    sideways = {
        "sheets.rules.extra": "sheets.box.lid",
        "sheets.layout.extra": "sheets.scores.pad",
        "sheets.tile.extra": "sheets.puzzle.entry",
        "kit.parts.extra": "kit.parts.box",
    }
    for module, imported in sideways.items():
        Path("rsprint", *module.split(".")).with_suffix(".py").write_text(
            f"import rsprint.{imported}"
        )
    result = lint_imports(".")
    assert result.returncode == 1
    assert all(f"rsprint.game.{name} ->" in result.stdout for name in lines)
    assert [module for module in sideways if f"rsprint.{module} ->" not in result.stdout] == []


def test_only_the_command_line_prints_or_exits():
    assert LIBRARY
    assert [path for path in LIBRARY if names_in(path.read_bytes()) & TERMINAL] == []


@pytest.mark.parametrize("line", ["sys.exit(1)", "from sys import exit as leave", "print(1)"])
def test_printing_or_exiting_is_noticed(line):
    assert names_in(line) & TERMINAL


def test_no_modules_import_each_other_in_a_circle():
    graph = grimp.build_graph("rsprint", exclude_type_checking_imports=True, cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    TopologicalSorter(imports).prepare()  # raises CycleError, which names the circle
    assert "rsprint.errors" in imports["rsprint.cli.app"], "the imports were not found"


def test_every_cache_is_bounded():
    unbounded = re.compile(r"@(functools\.)?cache\b|maxsize=None")
    assert [path for path in LIBRARY if unbounded.search(path.read_text("utf-8"))] == []


@pytest.mark.parametrize(
    ("line", "unneeded"),
    [
        ("--help", {"reportlab", "uharfbuzz", "yaml", "rich", "pydantic"}),
        ("tiles --format svg", {"svgwrite", "pypdfium2"}),
        ("tiles --format pdf", {"svgwrite", "fontTools", "pypdfium2", "ezdxf", "rich", "pydantic"}),
        ("scores --format pdf", {"fontTools"}),
    ],
)
def test_heavy_libraries_load_only_where_they_are_used(line, unneeded):
    Path("rsprint.yaml").write_text("players: [Füchse, Αλεπούδες, Лисы]", "utf-8")
    command = [sys.executable, "-X", "importtime", "-m", "rsprint", *line.split()]
    log = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    loaded = {entry.split("|")[-1].strip() for entry in log.splitlines()}
    assert "typer" in loaded
    assert not loaded & (unneeded | SHAPING)
