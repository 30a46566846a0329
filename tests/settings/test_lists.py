import re
import shlex
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import jsonschema
import openpyxl
import pytest
import yaml
from odf.opendocument import OpenDocumentSpreadsheet
from odf.table import Table, TableCell, TableRow
from odf.text import P

import rsprint
from rsprint.inputs.findings import Findings
from rsprint.kit.project import load_project
from rsprint.kit.request import without_progress
from rsprint.settings.load import Override
from support.lists import saved_again
from support.pages import texts

CHART = "scores --template tournament --format pdf --entrants"
NAMES = ("Rote Füchse", "007")


def read(entrants):
    findings = Findings()
    overrides = [Override("scores.entrants", entrants, "settings")]
    names = load_project(None, overrides, findings, without_progress).entrants()
    return names, "\n".join(map(str, findings.problems or findings.notes))


def xlsx(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save("list.xlsx")
    return book


def ods(*names, rows=1, columns=1):
    """With the empty rest of the sheet spelt out, as LibreOffice does."""
    book, table = OpenDocumentSpreadsheet(), Table(name="Class")
    for name in names:
        row = TableRow(numberrowsrepeated=rows)
        cell = TableCell(valuetype="string", numbercolumnsrepeated=columns)
        cell.addElement(P(text=name))
        row.addElement(cell)
        table.addElement(row)
    rest = TableRow(numberrowsrepeated=1_048_000)
    rest.addElement(TableCell(numbercolumnsrepeated=1024))
    table.addElement(rest)
    book.spreadsheet.addElement(table)
    book.save("list.ods")


@pytest.mark.parametrize(
    "text",
    [
        "Rote Füchse\n007",
        "NAME\r\n\r\n  Rote   Füchse \r\n007\r\n",
        "Teilnehmer\n\nNr;Name;Punkte\n1;Rote Füchse;1,5\n;;\n2;007;2,5",
        'sep=|\nNo.|Team\n1|Rote Füchse\n2|="007"',
        "Last name\tFirst name\nFüchse\tRote\n007",
        'Name,Vorname\n"Füchse", "Rote"\nName,Vorname\n007,',
        "Schüler*in;Klasse\nRote Füchse;3b\n007;3b",
        ";Rote Füchse;\n;007;",
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_text_files_as_people_save_them(text, encoding):
    Path("list.csv").write_bytes(text.encode(encoding))
    assert read("list.csv")[0] == NAMES


@pytest.mark.parametrize(("name", "top"), [("list.txt", ""), ("list.csv", "Name\n")])
def test_a_comma_in_a_single_column_is_part_of_the_name(name, top):
    Path(name).write_text(top + "Foxes, red\nOwls, blue")
    assert read(name)[0] == ("Foxes, red", "Owls, blue")


def test_a_name_far_down_is_not_taken_for_the_header():
    names = ("Foxes", "Owls", "Otters", "Hares", "Moles", "Kind", "Seals")
    Path("list.txt").write_text("\n".join(names))
    assert read("list.txt")[0] == names


def test_workbooks_give_names_that_know_their_rows():
    xlsx(Notes=[["Bring glue"]], Class=[[], [None, "Name"], [None, "007"], [], [None, 7]])
    names, said = read("list.xlsx")
    assert [(name, name.where.line) for name in names] == [("007", 3), ("7", 5)]
    assert "list.xlsx, sheet 'Class': read 2 names" in said
    ods("Name", *NAMES)
    assert read("list.ods")[0] == NAMES


def test_doubled_and_missing_names_get_a_note():
    Path("list.csv").write_text("No,Name\n1,Owls\n2,\n3,owls")
    names, said = read("list.csv")
    assert names == ("Owls (1)", "owls (2)")
    assert "line 3: left out, as it has no name" in said
    assert "line 4: 'Owls' is listed 2 times, and printed as 'Owls (1)', 'owls (2)'" in said


def test_the_advice_on_sheet_and_column_works_when_followed(cli):
    xlsx(Monday=[["Id", "Who"], [1, "Foxes"], [2, "Owls"]], Friday=[["Otters"]])
    line = f"{CHART} list.xlsx"
    for listed in ("'Friday' with 'Otters'", "'Foxes', 'Owls' (very likely)"):
        said = cli(shlex.split(line)).err
        assert listed in said
        line += " " + re.search(r'--\w+ ".*?"', said)[0]
    assert cli(shlex.split(line)).status == 0
    assert "Place 1 2 Foxes Owls" in texts("out/scores.pdf")[0]
    assert read({"file": "list.xlsx", "sheet": "friday", "column": "a"})[0] == ("Otters",)


@pytest.mark.parametrize(
    ("name", "text", "said"),
    [
        ("list.csv", "Name\n", "there are no names"),
        ("list.csv", 'Name\n"Foxes\nOwls', "line 2: a quote is not closed"),
        ("list.csv", "Name,Name\nFoxes,Owls", "which column"),
        ("list.csv", "Owls\n" * 241, "line 241: more names than the limit of 240"),
        ("list.csv", "Owls\n" + "x" * 121, "line 2: 121 letters"),
        ("list.csv", "x" * 500_001, "limit of 500 kB"),
        ("list.xlsx", "Foxes", "cannot read this workbook"),
        ("list.numbers", "Foxes", "save the list as one of .csv"),
    ],
    ids=lambda value: value[:20],
)
def test_bad_lists(cli, name, text, said):
    Path(name).write_text(text)
    result = cli(f"{CHART} {name}")
    assert result.status == 2
    assert said in result.err


def test_workbooks_that_would_grow_huge_are_refused():
    book = xlsx(Class=[["Foxes"]])
    book["Class"]["Z20000"] = "Owls"
    book.save("list.xlsx")
    assert "limit of 200,000 cells" in read("list.xlsx")[1]
    ods("Foxes", rows=1000, columns=1000)
    assert "limit of 200,000 cells" in read("list.ods")[1]
    ods("x" * 2000, rows=300, columns=300)
    assert "far more text" in read("list.ods")[1]
    with ZipFile("list.xlsx", "w", ZIP_DEFLATED) as packed:
        packed.writestr("sheet.xml", " " * 10_000_001)
    assert "limit of 10 MB" in read("list.xlsx")[1]


def test_a_list_is_read_once_and_only_if_needed(cli):
    Path("list.txt").write_text("Foxes")
    overrides = [Override("scores.entrants", "list.txt", "settings")]
    project = load_project(None, overrides, Findings(), without_progress)
    project.entrants()
    Path("list.txt").unlink()
    assert project.entrants() == ("Foxes",)
    assert cli("scores --format pdf --entrants list.txt").status == 0


def test_a_list_can_be_uploaded():
    settings = {"scores": {"template": "tournament", "entrants": "list.txt"}}
    made = rsprint.render("scores", settings=settings, files={"list.txt": b"Otters"})
    assert "Otters" in texts(made["scores.pdf"])[0]


def test_the_schema_takes_every_list_that_the_reader_does(cli):
    validator = jsonschema.Draft7Validator(cli("schema").json)
    good = ["3b.CSV", "{File: a.ods, column: 2, sheet: B}", "[a.xls]", "240"]
    bad = ["a.pdf", "Foxes", "{column: B}", "{file: a}", "{file: a.csv, row: 1}", "{}", "241"]
    for value in good + bad:
        text = f"scores:\n  entrants: {value}"
        assert (cli("scores --format pdf", text).status == 0) == (value in good), value
        if value in (*good, "{file: a.csv, row: 1}"):
            assert validator.is_valid(yaml.safe_load(text)) == (value in good), value


def test_those_who_are_absent_are_left_out(cli):
    Path("club.csv").write_text("Name\nFoxes\nOwls\nHares\n")
    result = cli("tournament --entrants club.csv --absent owls --rounds 1 --json")
    assert sorted(result.json[0]["players"]) == ["Foxes", "Hares"]
    assert "everyone on the list" in cli("scores --each --entrants A,B --absent A,B").err


@pytest.mark.parametrize(
    ("absent", "candidates"), [("Hars", ["Hares"]), ("Foxes", ["Foxes (1)", "Foxes (2)"])]
)
def test_an_absent_name_that_is_no_single_entrants_is_an_error(cli, absent, candidates):
    result = cli(f"tournament --entrants Foxes,Owls,Foxes,Hares --absent {absent}")
    assert result.status == 2
    assert re.findall(r'--absent "(.*)"', result.err) == candidates


def test_an_absent_name_may_have_a_comma(cli):
    Path("club.txt").write_text("Foxes, Red\nOwls, Grey\nHares, Swift")
    line = ["tournament", "--entrants", "club.txt", "--absent", "Owls, Grey", "--json"]
    assert sorted(cli(line).json[0]["players"]) == ["Foxes, Red", "Hares, Swift"]


def repacked(change, rename=str):
    with ZipFile("list.xlsx") as book:
        parts = {name: book.read(name).decode() for name in book.namelist()}
    with ZipFile("list.xlsx", "w") as book:
        for name, text in parts.items():
            book.writestr(rename(name), change(text) if "worksheets/" in name else text)


def test_workbooks_as_other_programs_write_them():
    book = xlsx(Class=[["Name"], [7], ["Owls"]])
    book["Class"]["A2"].number_format = '"Team" 000'
    book.save("list.xlsx")
    repacked(lambda xml: xml.replace("<v>7<", "<v>7.0<").replace('r="A3"', 'r="A3" s=""'))
    assert read("list.xlsx")[0] == ("Team 007", "Owls")
    repacked(str, lambda name: name.replace("/", "\\"))
    Path("list.xlsx").rename("list.xlsm")
    assert read("list.xlsm")[0] == ("Team 007", "Owls")


def test_an_old_workbook_is_read_and_so_is_text_under_its_ending():
    xlsx(Class=[["Name"], *zip(NAMES)])
    saved_again("list.xlsx", "xls").rename("list.xls")
    names, said = read("list.xls")
    assert names == NAMES
    assert "hidden and struck-out rows are read too" in said
    Path("list.xls").write_text("No\tName\n1\tFoxes\n")
    assert read("list.xls")[0] == ("Foxes",)


def test_many_numbers_on_another_sheet_are_no_obstacle():
    xlsx(Class=[["Name"], *zip(NAMES)], Marks=[list(range(60))] * 600)
    assert read("list.xlsx")[0] == NAMES


@pytest.mark.parametrize("cell", ["#N/A", "#REF!", "=B9"])
def test_a_cell_without_a_value_is_an_error(cell):
    xlsx(Class=[["Name"], ["Foxes"], [cell], ["Owls"]])
    assert f"line 3: cell A3 holds '{cell}' and no value" in read("list.xlsx")[1]


def test_an_exported_error_is_no_name():
    Path("list.csv").write_text("Name\nFoxes\n#NV\nOwls")
    assert "line 3: cell A3 holds '#NV'" in read("list.csv")[1]
