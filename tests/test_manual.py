"""Runs the examples of each page in order, in one folder.

A YAML example starts with its name, and a CSV example is class.csv.
"""

import re
import runpy
import shlex
from pathlib import Path

import pytest

import rsprint
from rsprint.inputs.bundled import bundled_templates
from rsprint.inputs.findings import Findings
from rsprint.settings.describe import keys_of
from rsprint.settings.files.template import ColumnEntry, RowEntry, TemplateFile
from rsprint.settings.load import Override, settings_from
from rsprint.settings.model import Settings

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def examples(page):
    return re.findall(r"^```(\w*)\n(.*?)^```", page.read_text("utf-8"), re.DOTALL | re.MULTILINE)


@pytest.mark.parametrize("page", list(filter(examples, PAGES)), ids=lambda page: page.name)
def test_examples_run(cli, page):
    for language, text in examples(page):
        if language == "yaml":
            name = text.split()[1]
            Path(name).write_text(text, "utf-8")
            assert name != "rsprint.yaml" or rsprint.check() == []
        elif language == "csv":
            name = re.search(r"`(\w+\.csv)`", page.read_text("utf-8"))[1]
            Path(name).write_text(text, "utf-8")
        elif language == "python":
            exec(text, {})
        else:
            assert language == "sh"
            for program, *arguments in (
                shlex.split(line, comments=True) for line in text.splitlines()
            ):
                if program == "python":  # these set up an environment, and .ci/run calls them
                    assert arguments[1] in runpy.run_path(ROOT / arguments[0])["TASKS"]
                else:
                    assert (program, cli(arguments).status) == ("rsprint", 0), arguments


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\(([^)#]*)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_every_setting_is_listed_with_its_true_default():
    text = (ROOT / "docs/settings.md").read_text("utf-8")
    rows = dict(re.findall(r"^\| `([\w.]+)` \| ?`?([^`|]*)`? \|", text, re.MULTILINE))
    assert list(rows) == list(keys_of(Settings))
    overrides = [Override(key, default, key) for key, default in rows.items() if default]
    findings = Findings()
    assert (settings_from(overrides, findings).value, findings.problems) == (Settings(), [])


def test_every_template_key_is_explained():
    text = (ROOT / "docs/pads.md").read_text("utf-8")
    keys = {*keys_of(TemplateFile), *keys_of(ColumnEntry), *keys_of(RowEntry)} - {"format"}
    assert [key for key in keys if f"`{key}`" not in text] == []


def test_the_readme_counts_the_library_right():
    library = rsprint.solve("all")
    any_nine = sum(figure["any_nine"] for figure in library)
    claim = f"{len(library)} figures at five levels. {any_nine} of them are any-nine"
    assert claim in " ".join(PAGES[0].read_text("utf-8").split())


def test_the_page_of_sheets_shows_each_ready_one():
    pictured = re.findall(r"\]\(sheets/(\w+)\.png", (ROOT / "docs/sheets.md").read_text("utf-8"))
    assert set(pictured) == {*bundled_templates(), "harbour", "league"}
