"""A tournament played through its files, against a calculation that shares no code with ours."""

import re
from collections import Counter
from itertools import combinations
from pathlib import Path

import openpyxl
import pytest
from openpyxl.chart import BarChart

import rsprint
from support.evenings import BOOK, expected, play, rows, tables, type_in
from support.lists import save_list
from support.pages import texts

TEAMS = [
    "Foxes",
    "Owls",
    "Otters",
    "Hares",
    "Moles",
    "Herons",
    "Lynxes",
    "Wolves",
    "Ravens",
    "Seals",
    "007",
    "=1+1",
    "<r>Elks</r>",
    "Füchse",
]


def check_standings(cli):
    told = cli(f"standings --results {BOOK} --json --format pdf").json
    keys = "place", "stars", "lead", "points", "games"
    assert {each["name"]: [each[key] for key in keys] for each in told} == expected(rows())
    places = [each["place"] or 99 for each in told]
    assert places == sorted(places)
    assert told == rsprint.standings(BOOK)
    return told


def tournament(cli, entrants=(), more="", results=BOOK):
    line = ["tournament", "--format", "pdf", *more.split()]
    line += ["--results", results] if results else []
    result = cli([*line, "--entrants", ",".join(entrants)] if entrants else line)
    assert result.status == 0, result.err
    return result.err


def test_an_evening_for_fourteen(cli):
    tournament(cli, TEAMS, "--rounds 5", results=None)
    assert next(openpyxl.load_workbook(BOOK).worksheets[0].values) == (
        "Round",
        "Table",
        "Name",
        "Points",
    )
    assert Counter(row[2] for row in rows()) == dict.fromkeys(TEAMS, 5)

    play(1)
    type_in(lambda round_, table, _: 17 if (round_, table) == (1, 2) else None)  # a tie
    typed = rows()
    assert "changed seats" not in tournament(cli)
    assert rows() == typed
    check_standings(cli)
    (page,) = texts("out/standings.pdf")
    assert "Standings after round 1" in page

    play(2)
    typed, staying = rows(), [team for team in TEAMS if team != "Owls"]
    said = tournament(cli, staying)
    assert "leaving, with their stars kept: 'Owls'" in said
    assert "rounds 3, 4, 5 have changed seats" in said
    assert rows()[:28] == typed[:28]
    assert Counter(row[2] for row in rows()[28:]) == dict.fromkeys(staying, 3)
    changes = " ".join(texts("out/tournament-changes.pdf"))
    assert set(re.findall(r"Round (\d)", changes)) == {"3", "4", "5"}
    assert "Owls" not in changes
    assert "You need 13 sets" in changes

    play(3)
    typed = rows()
    assert "joining: 'Swans'" in tournament(cli, [*staying, "Swans"])
    assert rows()[:41] == typed[:41]
    assert [check_standings(cli)[-1][key] for key in ("name", "place")] == ["Swans", None]

    play(4)
    type_in(lambda round_, _, name: 99.5 if (round_, name) == (2, "Owls") else None)  # corrected
    typed = rows()
    tournament(cli)
    assert rows() == typed
    assert set(re.findall(r"Round (\d)", texts("out/tournament-changes.pdf")[0])) == {"5"}
    play(5)
    told = check_standings(cli)
    table, *certificates = texts("out/standings.pdf")
    assert "Final standings" in table
    for each, page in zip(told, certificates, strict=True):
        place = {1: "first place", 2: "second place", 3: "third place"}.get(each["place"])
        assert each["name"] in page
        assert (place or f"place {each['place']} of 15") in page
    typed = rows()
    tournament(cli)
    assert rows() == typed
    assert not Path("out/tournament-changes.pdf").exists()


def test_the_printed_table_has_the_figures_of_the_json(cli):
    header = ["Round", "Table", "Name", "Points"]
    games = [[1, 1, "Foxes", 9], [1, 1, "Owls", 4], [1, 2, "Hares", "6,5"], [1, 2, "Moles", "6.5"]]
    save_list("r.csv", [header, *games], separator=";")
    assert cli("standings --results r.csv --rounds 2").status == 0
    (page,) = texts("out/standings.pdf")
    assert "Foxes Hares Moles Owls" in page
    assert "1 60 60 +2.5 9 1 2 30 30 0 6.5 1 2 30 30 0 6.5 1 4 0 0 −2.5 4 1" in page
    assert re.findall(r"table of (\d): 60", page) == ["2"]


@pytest.mark.parametrize(
    ("count", "size", "change"), [(30, 4, -1), (30, 4, 1), (17, 3, -1), (12, 2, -2)]
)
def test_later_rounds_make_up_for_the_played_ones(count, size, change):
    plan = rsprint.tournament(count, rounds=6, table_size=size)
    seats = [
        [t["round"], t["table"], name, 1] for t in plan for name in t["players"] if t["round"] < 3
    ]
    save_list("r.csv", [["Runde", "Tisch", "Name", "Punkte"], *seats])
    again = {"rounds": 6, "table_size": size, "results": "r.csv"}
    assert rsprint.tournament(count, **again) == plan
    new = rsprint.tournament(count + change, **again)
    assert [t for t in new if t["round"] < 3] == [t for t in plan if t["round"] < 3]
    pairs = Counter(pair for t in new for pair in combinations(sorted(t["players"]), 2))
    assert max(pairs.values()) == 1
    format_all = [str(number + 1) for number in range(min(count, count + change))]
    smaller = Counter(name for t in new if len(t["players"]) < size for name in t["players"])
    starts = Counter(t["players"][0] for t in new)
    for counts in (smaller, starts):
        own = [counts[name] for name in format_all]
        assert max(own) - min(own) <= 1


@pytest.mark.parametrize(
    ("cell", "value", "said"),
    [
        ("C3", "Nobody", "line 3: 'Nobody' is not among the entrants"),
        ("C3", "=C2", "line 3: '.*' sits twice in round 1, also in line 2"),
        ("D4", "many", "line 4: the points 'many' are not a number"),
        ("D4", "#REF!", "line 4: cell D4 holds '#REF!' and no value"),
        ("D4", "=4+4", "line 4: cell D4 holds '=4\\+4' and no value"),
        ("E10", 7, "line 10: '7' stands in column E: move these points to column D"),
        ("D4", "1,000", "line 4: the points '1,000' are not a number"),
        ("D5", None, "line 5: table 1 of round 1 has no points for"),
        ("A2", "first", "line 2: 'first' is not a round"),
        ("B2", 9, "line 2: table 9 of round 1 seats 1"),
        ("D1", "Goals", "they need a header with Round, Table, Name, Points"),
    ],
)
@pytest.mark.parametrize("command", ["tournament --entrants 8", "standings"])
def test_bad_results_name_their_row_and_write_nothing(cli, command, cell, value, said):
    rsprint.make(
        "tournament",
        settings={
            "scores": {"entrants": 8},
            "tournament": {"rounds": 2, "certificates": "winners"},
        },
        formats="pdf",
    )
    play(1)
    book = openpyxl.load_workbook(BOOK)
    sheet = book.worksheets[0]
    sheet[cell] = sheet["C2"].value if value == "=C2" else value
    book.save(BOOK)
    result = cli(f"{command} --results {BOOK} --out new")
    assert (result.status, Path("new").exists()) == (2, False)
    assert re.search(said, result.err), result.err


def test_a_mistyped_name_is_found_in_a_text_file_too():
    seats = [
        [1, 1, "Foxes", 1],
        [1, 1, "Otters", 2],
        [2, 1, "Foxes", 3],
        [2, 1, "Oters", 4],
        [3, 1, "Otters"],
        [3, 1, "Foxes"],
    ]
    save_list("r.csv", [["Round", "Table", "Name", "Points"], *seats])
    with pytest.raises(
        rsprint.InputError, match=r"line 5: is 'Oters' the same entrant as 'Otters'"
    ):
        rsprint.standings("r.csv")


def test_no_points_or_notes_are_ever_lost(cli):
    def kept():
        return sorted(Path("out").glob("kept-*"))

    tournament(cli, TEAMS[:6], results=None)
    play(1)
    book = openpyxl.load_workbook(BOOK)
    book.worksheets[0].row_dimensions[2].hidden = True  # filtered out, yet it counts
    book.worksheets[0]["F2"] = "paid"
    book.save(BOOK)
    typed, with_note = rows(), Path(BOOK).read_bytes()
    tournament(cli)
    assert rows() == [row[:4] for row in typed]
    assert [path.read_bytes() for path in kept()] == [with_note]

    with_points = Path(BOOK).read_bytes()
    tournament(cli)
    assert len(kept()) == 1  # nobody has saved it since, and nothing has changed
    assert "kept as kept-2-tournament.xlsx" in tournament(cli, TEAMS[:6], results=None)
    assert kept()[1].read_bytes() == with_points
    tournament(cli, TEAMS[:7], results=None)
    assert len(kept()) == 2

    book = openpyxl.load_workbook(BOOK)
    book.worksheets[0].add_chart(BarChart(), "G2")
    book.save(BOOK)
    with_chart = Path(BOOK).read_bytes()
    tournament(cli)
    assert kept()[2].read_bytes() == with_chart


def test_two_of_one_name_are_told_apart_and_not_mixed_up_later(cli):
    tournament(cli, ["Foxes", "Owls", "Foxes", "Hares"], results=None)
    assert {row[2] for row in rows()} == {"Foxes (1)", "Foxes (2)", "Owls", "Hares"}
    assert not re.search(r"Foxes(?! \([12]\))", " ".join(texts("out/tournament.pdf")))
    play(1)
    said = cli(f"tournament --results {BOOK} --entrants Owls,Foxes,Hares").err
    assert re.findall(r'--absent "(.*)"', said) == ["Foxes (1)", "Foxes (2)"]


def test_standings_say_what_they_lack(cli):
    assert "give it with --results out/tournament.xlsx" in cli("standings").err
    tournament(cli, TEAMS[:4], results=None)
    assert "no points here yet" in cli(f"standings --results {BOOK}").err


def test_the_workbook_remembers_the_size_of_the_tables(cli):
    tournament(cli, TEAMS[:9], "--table-size 3", results=None)
    play(1)
    tournament(cli, TEAMS[:8])
    assert [len(table) for (round_, _), table in tables(rows()).items() if round_ == 2] == [3, 3, 2]
    said = cli(["tournament", "--results", BOOK, "--entrants", ",".join([*TEAMS[:8], "Owls"])]).err
    assert "'Owls' has played already: give the latecomer another name" in said


def test_an_older_copy_does_not_undo_a_correction_unseen(cli):
    tournament(cli, TEAMS[:6], results=None)
    play(1)
    Path("backup.xlsx").write_bytes(Path(BOOK).read_bytes())
    type_in(lambda round_, _, name: 99 if (round_, name) == (1, "Owls") else None)
    tournament(cli)
    corrected = Path(BOOK).read_bytes()
    assert "has the points that you typed" in tournament(cli, results="backup.xlsx")
    assert corrected in [path.read_bytes() for path in Path("out").glob("kept-*")]


def test_points_in_the_wrong_round_are_queried(cli):
    tournament(cli, TEAMS[:6], results=None)
    play(2)
    assert "line 2: round 1 has no points, but a later" in cli(f"standings --results {BOOK}").err


def test_entrants_check_the_names_of_a_text_file(cli):
    seats = [[1, 1, "Foxes", 1], [1, 1, "Owls", 2], [2, 1, "Foxes", 3], [2, 1, "Elks", 4]]
    save_list("r.csv", [["Round", "Table", "Name", "Points"], *seats])
    assert (
        "line 5: 'Elks' is not among the entrants"
        in cli("standings --results r.csv --entrants Foxes,Owls").err
    )
    assert (
        "certificates come once" in cli("standings --results r.csv", "tournament: {rounds: 3}").err
    )
