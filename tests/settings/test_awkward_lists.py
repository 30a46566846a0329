"""A list gives its names or a question, and never other names."""

import re
import shlex
from pathlib import Path

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from odf.opendocument import OpenDocumentSpreadsheet
from odf.table import Table, TableCell, TableRow
from odf.text import P
from openpyxl.styles import Font

from rsprint.errors import Where
from rsprint.inputs.findings import Findings
from rsprint.inputs.lists.choosing import ListRequest
from rsprint.inputs.lists.names import names_in_text, read_list
from rsprint.inputs.questions import Question
from rsprint.inputs.typed import Typed
from rsprint.settings.values import row_spans
from support.lists import save_list, saved_again

HALVES = [
    ("Red", "Foxes"),
    ("Grey", "Owls"),
    ("Wet", "Otters"),
    ("Swift", "Hares"),
    ("Blind", "Moles"),
    ("Tall", "Herons"),
    ("Shy", "Lynxes"),
    ("Wild", "Wolves"),
    ("Old", "Kind"),
    ("Black", "Ravens"),
]
NAMES = [" ".join(halves) for halves in HALVES]
PARENTS = [
    f"{size} {kind}"
    for size in ("Big", "Great")
    for kind in ("Bears", "Elks", "Seals", "Boars", "Swans")
]
FORMATS = ["list.csv", "list.xlsx", "list.ods"]


def read(name, column="", rows=""):
    """The names, or None for a question; and all that was said."""
    findings, file = Findings(), Typed(name).at(Where(origin="option"))
    wish = ListRequest(file, Typed(column), rows=row_spans(rows) if rows else ())
    names = read_list(wish, findings)
    said = "\n".join(map(str, findings.problems or findings.notes))
    assert not findings.problems or re.search("which (column|rows)", said), said
    return list(names) or None, said


def offered(option, said):
    return re.findall(rf'--{option} "?([^"\n]*)', said)


def filled(header, pattern):
    """In the pattern, f and l are the halves, n is the name, and p a parent's."""
    return [
        *(line.split(",") for line in header.split("/") if line),
        *(
            [
                {
                    "f": first,
                    "l": last,
                    "n": f"{first} {last}",
                    "p": PARENTS[i],
                    "#": str(i + 1),
                    "w": PARENTS[i].replace(" ", "").title(),
                    "c": "3b",
                    "d": f"0{i % 9 + 1}/09/2026",
                    "t": ("Reds", "Blues")[i % 2],
                    "-": "",
                }[key]
                for key in pattern
            ]
            for i, (first, last) in enumerate(HALVES)
        ),
    ]


CLEAR = [
    ("Student First Name,Student Last Name", "fl"),
    ("Vorname Kind,Nachname Kind", "fl"),
    ("Nom,Prénom", "lf"),
    ("Nombre,Apellidos", "fl"),
    ("Cognome,Nome,Classe", "lfc"),
    ("Voornaam,Tussenvoegsel,Achternaam", "f-l"),
    ("Surname,Preferred Forename", "lf"),
    ("Legal Surname,Forename", "lf"),
    ("FirstName,last_name", "fl"),
    ("Name,Vorname", "lf"),
    ("Name,Vorname", "nf"),
    ("Name,,Class/First,Last,", "flc"),
    ("Student,,Parent/First,Last,", "flp"),
    ("Timestamp,Your name,Team", "dnt"),
    ("Naam,Team", "nt"),
    ("Klasse,Familienname,Rufname", "clf"),
    ("Mannschaft,Trainer", "np"),
    ("Name,First language", "nw"),
    ("Name,Last attended", "nd"),
    ("First name,Last name,Last downloaded from this course", "fl#"),
    ("ID,LNAME,FNAME,TEACHER", "#lfp"),
    ("Name,Test 1,Test 2", "n##"),
    ("Name,Nickname,Town", "nwp"),
    ("First name,Last name,Full name", "fln"),
    ("Parent name,Student name", "pn"),
    ("Name des Kindes,Name der Eltern", "np"),
    ("Name:,Mrs Heron/No,Pupil", "#n"),
    ("Timestamp,What is your name?", "dn"),
    ("Name,Your full name", "-n"),
    ("Nom,Nombre", "n#"),
    ("", "#n"),
    ("", "n"),
    *(
        (heading, "n")
        for heading in ("Nom", "Élève", "Nombre", "Naam", "氏名", "Schüler*innen", "Alumno")
    ),
]


@pytest.mark.parametrize(("header", "pattern"), CLEAR, ids=str)
@pytest.mark.parametrize("name", FORMATS[:2])
def test_headings_are_judged_by_their_words(name, header, pattern):
    save_list(name, filled(header, pattern))
    assert read(name)[0] == NAMES


@pytest.mark.parametrize(
    ("header", "pattern"),
    [
        ("", "fl"),
        ("Name,Name", "np"),
        ("No,Who,Helper", "#np"),
        ("Name,Player", "pn"),
        ("Name,Child's first name,Child's last name", "pfl"),
        ("Timestamp,Name,Name of your son/daughter,Class", "dpnc"),
        ("Zeitstempel,Wie heißt du?,Team", "dnp"),
        ("Boys,Girls", "np"),
        ("Surname,Called", "lf"),
        ("Timestamp,Who are you?", "dn"),
    ],
    ids=str,
)
def test_a_question_shows_cells_and_one_of_its_options_gives_the_names(header, pattern):
    save_list("list.csv", filled(header, pattern))
    names, said = read("list.csv")
    assert names is None
    assert "'Red Foxes', 'Grey Owls', 'Wet Otters', ..." in said
    answers = [read("list.csv", column)[0] for column in offered("column", said)]
    assert NAMES in answers
    assert "very likely" not in said or answers[0] == NAMES
    assert max(len(name.split()) for names in answers for name in names or ()) == 2


@pytest.mark.parametrize("column", ["C,B", "c, 2", "Two,One"])
def test_chosen_columns_are_joined_in_their_order(column):
    save_list("list.csv", filled("No,One,Two", "#lf"))
    assert read("list.csv", column)[0] == NAMES


def test_a_question_above_a_chosen_column_is_a_heading():
    save_list("list.csv", filled("Timestamp,Email,What is your name?", "d-n"))
    assert read("list.csv", "C")[0] == NAMES


@pytest.mark.parametrize("aside", ["Total", "Anzahl: 26", "Printed on 01/09/2026", "Class 3b"])
@pytest.mark.parametrize("place", [0, 4, 10])
def test_a_title_or_a_total_is_left_out_and_amid_the_names_gets_a_question(aside, place):
    Path("list.txt").write_text("\n".join([*NAMES[:place], aside, *NAMES[place:]]))
    names, said = read("list.txt")
    if place == 4 or (place, aside) == (10, "Class 3b"):
        assert f"'{aside}' in line {place + 1}" in said
        assert NAMES in [read("list.txt", rows=rows)[0] for rows in offered("list-rows", said)]
    else:
        assert names == NAMES
        assert f"line {place + 1}: left out: '{aside}'" in said


@pytest.mark.parametrize(
    ("header", "pattern", "row"),
    [
        ("Student,ID,Section,Score", "n#c#", "Points Possible,,,10"),
        ("Last Name,First Name,Homework", "lf#", "Class mean,,80"),
        ("Name,Test 1,Test 2", "n##", "Highest,16,16"),
        ("Name,Test 1,Test 2", "n##", "Spread,4,4"),
        ("Alumno,No", "n#", "Media de la clase"),
        ("Name,Status", "nc", "Big Bears,Declined"),
        ("Name,Present", "nc", "Big Bears,no"),
        ("Name,Absent", "n-", "Big Bears,x"),
        ("Name,Kommst du?", "nc", "Big Bears,Nein"),
        ("Name,Remark", "n-", "Big Bears,moved away"),
        ("Name,Function", "nc", "Big Bears,Teacher"),
        ("Name", "n", "Big Bears,paid late"),
        ("Timestamp,Name", "dn", "01/09/2026 10:15,Red Foxes"),
        ("", "n", "Big Bears (maybe)"),
        ("", "n", "Waiting list/Big Bears"),
        ("Name,Class", "nc", "/Name,Class/Big Bears,3c"),
        ("", "n", "/Big Bears"),
    ],
)
def test_a_row_that_differs_gets_a_question_whose_first_answer_leaves_it_out(header, pattern, row):
    rows = [row] if ":" in row else row.split("/")
    save_list("list.csv", [*filled(header, pattern), *(each.split(",") for each in rows)])
    names, said = read("list.csv")
    assert names is None
    without, with_it = offered("list-rows", said)
    assert read("list.csv", rows=without)[0] == NAMES
    assert len(read("list.csv", rows=with_it)[0]) == len(NAMES) + 1


@pytest.mark.parametrize("ending", ["xlsx", "ods"])
def test_a_name_that_is_struck_out_gets_a_question(ending):
    save_list("list.xlsx", filled("Name", "n"))
    book = openpyxl.load_workbook("list.xlsx")
    book.active["A4"].font = Font(strike=True)
    book.save("list.xlsx")
    said = read(saved_again("list.xlsx", ending) if ending == "ods" else "list.xlsx")[1]
    assert "'Wet Otters' in line 4 is struck out" in said
    assert offered("list-rows", said) == ["2-3,5-11", "2-11"]


def test_with_column_and_rows_nothing_is_guessed_and_no_other_cell_is_shown():
    rows = [
        ["Name", "Mail"],
        ["Total", "a@example.org"],
        ["Owls", "b@example.org"],
        ["Name", "c@example.org"],
    ]
    save_list("list.csv", rows)
    names, said = read("list.csv", "A", "2,4-")
    assert names == ["Total", "Name"]
    assert "1 filled row is not among the chosen rows, and is left out: 'Owls'" in said
    assert "@" not in said


def test_a_question_on_garbled_headings_comes_with_the_note_on_the_encoding():
    Path("list.csv").write_bytes("Имя;Город\nЛисы;Омск\nСовы;Тула".encode("cp1251"))
    assert "the encoding was guessed as Windows-1252" in read("list.csv")[1]


@pytest.mark.parametrize(
    "names",
    [
        ["Class 3a", "Class 3b", "Class 4a"],
        ["Total Eclipse", "Team Rocket", "First Foxes", "Page"],
        ["Team 1", "Team 2"],
        ["Foxes", "Owls", "Kind"],
    ],
)
def test_names_that_resemble_other_rows_stay(names):
    Path("list.txt").write_text("\n".join(names))
    assert read("list.txt")[0] == names


def test_a_surname_far_down_is_no_header(cli):
    save_list("list.csv", filled("", "fl"))
    line = "tournament --json --format pdf --entrants list.csv"
    advice = re.search(r'--column ".*"', cli(line).err)[0]
    tables = cli(shlex.split(f"{line} {advice}")).json
    assert {name for table in tables for name in table["players"]} == set(NAMES)


@pytest.mark.parametrize("name", FORMATS[1:])
def test_hidden_rows_are_left_out_and_counted(name):
    save_list(name, filled("Name", "n"), hidden=[2, 3, 10])
    names, said = read(name)
    assert names == [NAMES[0], *NAMES[3:9]]
    assert "3 rows are hidden or filtered out" in said


def test_numbers_and_columns_are_read_as_they_are_shown():
    book = openpyxl.Workbook()
    for row in (["Name", "Name"], ["Foxes", 7], ["Owls", 12]):
        book.active.append(row)
    book.active["B2"].number_format = "000"
    book.active.column_dimensions["A"].hidden = True
    book.save("list.xlsx")
    assert read("list.xlsx")[0] == ["007", "12"]
    book, table, row = OpenDocumentSpreadsheet(), Table(name="A"), TableRow()
    cell = TableCell(valuetype="float", value=7)
    for parent, child in (
        (cell, P(text="007")),
        (row, cell),
        (table, row),
        (book.spreadsheet, table),
    ):
        parent.addElement(child)
    book.save("list.ods")
    assert read("list.ods")[0] == ["007"]


def test_a_guessed_encoding_shows_the_names_alone():
    text = "Name;Wohnort;Geburtsdatum\nFüchse;Köln;1. März\nAy?e;Düren;2. März"
    Path("list.csv").write_bytes(text.encode("cp1252"))
    said = read("list.csv")[1]
    assert "guessed as Windows-1252, which gives 'Füchse': " in said
    assert "line 3: 'Ay?e' may have lost a letter" in said
    assert not re.search("Köln|März", said)


@pytest.mark.parametrize(
    "text",
    [
        ", ".join(NAMES),
        "\n".join(["Name", *NAMES]),
        "\n".join(["```", *NAMES, "```"]),
        "\n".join(map("\t".join, filled("No,First name,Surname", "#fl"))),
    ],
)
def test_pasted_text_is_read_as_a_file_is(text):
    Path("list.csv").write_text(text)
    assert list(names_in_text(text, Where(), Findings())) == read("list.csv")[0] == NAMES


TITLES = ["Class list 2026/27", "Klasse 3b", "Teacher: Mrs Heron", "Printed on 01/09/2026"]
FOOTERS = ["Total", "Anzahl: 10", "10 pupils", "Stand: 01.09.2026", "Page 1 of 1"]
MORE_COLUMNS = {
    "No": "#",
    "Klasse": "c",
    "Date of birth": "d",
    "Parent": "p",
    "Haus": "t",
    "Remarks": "-",
}


@settings(max_examples=150)
@given(
    layout=st.sampled_from([each for each in CLEAR if "/" not in each[0]]),
    more=st.lists(st.tuples(st.sampled_from(list(MORE_COLUMNS)), st.booleans()), max_size=3),
    titles=st.lists(st.sampled_from([*TITLES, ""]), max_size=3),
    footers=st.lists(st.sampled_from([*FOOTERS, ""]), max_size=2),
    section=st.none() | st.integers(1, 9),
    hidden=st.sets(st.integers(0, 9), max_size=3),
    name=st.sampled_from(FORMATS),
    separator=st.sampled_from(",;\t"),
)
def test_a_dressed_list_gives_that_list_or_a_question(
    layout, more, titles, footers, section, hidden, name, separator
):
    header, pattern = layout
    for heading, is_first in more:
        own = MORE_COLUMNS[heading]
        header = header and (f"{heading},{header}" if is_first else f"{header},{heading}")
        pattern = own + pattern if is_first else pattern + own
    table = filled(header, pattern)
    entries = table[-len(NAMES) :]
    if section:
        table.insert(len(table) - section, ["Group 2"])
    rows = [*([title] for title in titles), *table, *([footer] for footer in footers)]
    save_list(name, rows, {rows.index(entries[place]) for place in hidden}, separator)
    assert read(name)[0] in (None, [each for i, each in enumerate(NAMES) if i not in hidden])


FIRST_NAMES = [
    "Nina",
    "Christian",
    "Mark",
    "Nomi",
    "Klas",
    "Sum",
    "Anna List",
    "The Kids",
    "Team D",
    "Son",
    "The Name",
]


@pytest.mark.parametrize("name", [*FIRST_NAMES, "Class of 99", "Room 101", "School of Rock 2"])
def test_a_name_is_no_heading_wherever_it_stands(name):
    for place in range(4):
        names = [*NAMES[:place], name, *NAMES[place:3]]
        Path("list.txt").write_text("\n".join(names))
        assert read("list.txt")[0] == names
        assert list(names_in_text(",".join(names), Where(), Findings())) == names
    save_list("list.csv", [[name, "Foxes"], *HALVES[1:]])
    assert read("list.csv", "A,B")[0] == [f"{name} Foxes", *NAMES[1:]]


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Class 3a/Class 3b/Teachers/Parents", "Class 3a/Class 3b/Teachers/Parents"),
        ("Class 3a,Teachers,Total", "Class 3a/Teachers/Total"),
        ("Class,Name,Note/Class 3b,Foxes,a/Class 3b,Owls,/Class 3a,Hares,b", "Foxes/Owls/Hares"),
        ("First name,Last name/Red,Redwings/Sea,Seals", "Red Redwings/Sea Seals"),
        ("Roepnaam;Tussenv.;Achternaam/Rode;de;Vos/Grijze;;Uil", "Rode de Vos/Grijze Uil"),
        ("1. Foxes/2. Owls", "Foxes/Owls"),
        ("Foxes <f@example.org>; Owls <o@example.org>", "Foxes/Owls"),
        ("Friday, who is in?//1. Foxes/2. Owls/3./4.", "Foxes/Owls"),
        ("Chess club teams/=====/Foxes/Owls", "Foxes/Owls"),
        ("Year 5:/- Foxes/- Owls/Year 6:/- Hares/- Moles", "Foxes/Owls/Hares/Moles"),
        ("1. Foxes/2. Owls//Please bring your own tiles.", "Foxes/Owls"),
        ("#1 Foxes/#2 Owls", "Foxes/Owls"),
        (
            "Name,Mail/Foxes,f@example.org/Owls,/Hares,h@example.org/Moles,m@example.org",
            "Foxes/Owls/Hares/Moles",
        ),
        ("1 Foxes/2 Owls/3 Hares", "Foxes/Owls/Hares"),
        ("7 Dwarfs/1860 Lions/1. FC Foxes", "7 Dwarfs/1860 Lions/1. FC Foxes"),
    ],
)
def test_lists_as_people_write_them(text, names):
    Path("list.csv").write_text(text.replace("/", "\n"))
    assert read("list.csv")[0] == names.split("/")


@pytest.mark.parametrize(
    ("code", "shown"),
    [
        ('"Team"\\ 00', "Team 17"),
        ('"T "General', "T 17"),
        ("000;@", "017"),
        ("00\\-00", "00-17"),
        ("0.0", "17.0"),
    ],
)
def test_a_number_reads_as_its_format_shows_it(code, shown):
    book = openpyxl.Workbook()
    book.active.append([17])
    book.active["A1"].number_format = code
    book.save("list.xlsx")
    assert read("list.xlsx")[0] == [shown]


@pytest.mark.parametrize(
    "text",
    [
        "Foxes/Given/Owls/Hares/Moles",
        "Foxes/Team Name/Owls/Hares",
        "Who's Counting?/Red Foxes/Grey Owls",
        "Red Foxes/1. Owls/2. Hares/3. Moles",
        "Class 3b/Staff/Parents/Class 4a/Governors",
        "Name,Name/Red Foxes,Grey Owls/Wet Otters,/Swift Hares,/Blind Moles,",
        "Foxes, Owls, Otters and Hares",
        "Name,Class/,3b/,3c",
        "Class/3b/3b/3c",
    ],
)
def test_nobody_is_dropped_or_joined_unasked(text):
    Path("list.txt").write_text(text.replace("/", "\n"))
    findings = Findings()
    file = Typed("list.txt").at(Where(origin="option"))
    assert read_list(ListRequest(file), findings) == ()
    assert isinstance(findings.problems[0].message, Question)
