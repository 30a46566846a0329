"""A tournament played through its files, against a calculation that shares no code with ours."""

import re
from collections import Counter
from itertools import combinations
from pathlib import Path
from random import Random

import openpyxl
import pytest

import rsprint
from support.lists import save_list
from support.pages import texts

BOOK = "out/tournament.xlsx"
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
STARS = {2: [60, 0], 3: [60, 30, 0], 4: [60, 40, 20, 0], 5: [60, 45, 30, 15, 0]}


def rows():
    return [list(row) for row in openpyxl.load_workbook(BOOK).worksheets[0].values][1:]


def type_in(points_of):
    """`points_of(round, table, name)` gives None to leave a cell alone."""
    book = openpyxl.load_workbook(BOOK)
    for *seat, cell in book.worksheets[0].iter_rows(min_row=2):
        if (points := points_of(*(each.value for each in seat))) is not None:
            cell.value = points
    book.save(BOOK)


def play(number):
    chance = Random(number)
    type_in(lambda round_, *_: chance.randrange(40) if round_ == number else None)


def tables(seats):
    found = {}
    for round_, table, name, points in seats:
        found.setdefault((round_, table), {})[name] = points
    return found


def expected(seats):
    totals = {name: [0, 0, 0, 0] for _, _, name, _ in seats}
    for table in tables(seats).values():
        for name, own in table.items():
            if own is not None:
                better = sum(other > own for other in table.values())
                level = sum(other == own for other in table.values())
                stars = sum(STARS[len(table)][better : better + level]) / level
                game = stars, own - sum(table.values()) / len(table), own, 1
                totals[name] = [round(a + b, 9) for a, b in zip(totals[name], game, strict=True)]
    return {
        name: pytest.approx([1 + sum(other[:2] > own[:2] for other in totals.values()), *own])
        for name, own in totals.items()
    }


def check_standings(cli):
    told = cli(f"standings --results {BOOK} --json --format pdf").json
    keys = "place", "stars", "lead", "points", "games"
    assert {each["name"]: [each[key] for key in keys] for each in told} == expected(rows())
    assert [each["place"] for each in told] == sorted(each["place"] for each in told)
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
    assert "no paper has changed" in tournament(cli)
    assert rows() == typed
    check_standings(cli)
    (page,) = texts("out/standings.pdf")
    assert "Standings after round 1" in page

    play(2)
    typed, staying = rows(), [team for team in TEAMS if team != "Owls"]
    said = tournament(cli, staying)
    assert "leaving, with their stars kept: 'Owls'" in said
    assert "the plans of rounds 3, 4, 5; 13 slips" in said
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
    assert [each["stars"] for each in check_standings(cli) if each["name"] == "Swans"] == [0]

    play(4)
    type_in(lambda round_, _, name: 99.5 if (round_, name) == (2, "Owls") else None)  # corrected
    typed = rows()
    tournament(cli)
    assert rows() == typed
    assert not Path("out/tournament-changes.pdf").exists()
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
    assert [path.name for path in Path("out").glob("kept-*")] == []


def test_the_printed_table_has_the_figures_of_the_json(cli):
    header = ["Round", "Table", "Name", "Points"]
    games = [[1, 1, "Foxes", 9], [1, 1, "Owls", 4], [1, 2, "Hares", "6,5"], [1, 2, "Moles", "6.5"]]
    save_list("r.csv", [header, *games], separator=";")
    assert cli("standings --results r.csv --rounds 2").status == 0
    (page,) = texts("out/standings.pdf")
    assert "Foxes Hares Moles Owls" in page
    assert "1 60 60 +2.5 9 1 2 30 30 0 6.5 1 2 30 30 0 6.5 1 4 0 0 −2.5 4 1" in page
    assert all(f"table of {size}: 60" in page for size in range(2, 7))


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
    throughout = [str(number + 1) for number in range(min(count, count + change))]
    smaller = Counter(name for t in new if len(t["players"]) < size for name in t["players"])
    starts = Counter(t["players"][0] for t in new)
    for counts in (smaller, starts):
        own = [counts[name] for name in throughout]
        assert max(own) - min(own) <= 1


@pytest.mark.parametrize(
    ("cell", "value", "said"),
    [
        ("C3", "Nobody", "line 3: 'Nobody' is no entrant"),
        ("C3", "=C2", "line 3: '.*' sits twice in round 1, also in line 2"),
        ("D4", "many", "line 4: the points 'many' are no number"),
        ("D4", "1,000", "line 4: the points '1,000' are no number"),
        ("D5", None, "line 5: table 1 of round 1 has no points for"),
        ("A2", "first", "line 2: 'first' is no round"),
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
    with pytest.raises(rsprint.InputError, match=r"line 5: 'Oters' .* did you mean 'Otters'"):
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

    for number in (2, 3):  # typed into a copy elsewhere
        ours = Path(BOOK).read_bytes()
        play(number)
        Path(BOOK).replace("copy.xlsx")
        Path(BOOK).write_bytes(ours)
        tournament(cli, results="copy.xlsx")
    assert len(kept()) == 1

    with_points = Path(BOOK).read_bytes()
    assert "kept as kept-2-tournament.xlsx" in tournament(cli, TEAMS[:6], results=None)
    assert kept()[1].read_bytes() == with_points


def test_two_of_one_name_are_told_apart_and_not_mixed_up_later(cli):
    tournament(cli, ["Foxes", "Owls", "Foxes", "Hares"], results=None)
    assert {row[2] for row in rows()} == {"Foxes (1)", "Foxes (2)", "Owls", "Hares"}
    assert not re.search(r"Foxes(?! \([12]\))", " ".join(texts("out/tournament.pdf")))
    play(1)
    said = cli(f"tournament --results {BOOK} --entrants Owls,Foxes,Hares").err
    assert "say which one stays, as one of 'Foxes (1)', 'Foxes (2)'" in said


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
    assert "holds what you typed" in tournament(cli, results="backup.xlsx")
    assert Path("out/kept-1-tournament.xlsx").read_bytes() == corrected


def test_points_in_the_wrong_round_are_queried(cli):
    tournament(cli, TEAMS[:6], results=None)
    play(2)
    assert "line 2: round 1 has no points, but a later" in cli(f"standings --results {BOOK}").err


def test_entrants_check_the_names_of_a_text_file(cli):
    seats = [[1, 1, "Foxes", 1], [1, 1, "Owls", 2], [2, 1, "Foxes", 3], [2, 1, "Elks", 4]]
    save_list("r.csv", [["Round", "Table", "Name", "Points"], *seats])
    assert (
        "line 5: 'Elks' is no entrant" in cli("standings --results r.csv --entrants Foxes,Owls").err
    )
    assert (
        "certificates come once" in cli("standings --results r.csv", "tournament: {rounds: 3}").err
    )
