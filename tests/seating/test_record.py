"""A workbook holds its event, and where names or rounds are in doubt, rsprint asks."""

import re
import shlex
import shutil
from pathlib import Path

import openpyxl
import pytest

import rsprint
from support.evenings import BOOK, expected, play, rows, set_cell, tables, type_in
from support.lists import save_list, saved_again
from support.pages import texts

HEADER = ["Round", "Table", "Name", "Points"]
TEAMS = ["Red Foxes", "Grey Owls", "Blue Otters", "Swift Hares", "Moles", "Herons"]
GO_ON = f"tournament --format pdf --results {BOOK}"
STANDINGS = f"standings --format pdf --results {BOOK}"


@pytest.fixture
def run(cli):
    return lambda line, settings=None: cli(shlex.split(line), settings)


def start(run, more="", teams=TEAMS, out="out"):
    result = run(f"tournament --format pdf --entrants '{','.join(teams)}' --out {out} {more}")
    assert result.status == 0, result.err


def entrants(path=BOOK):
    return {
        name: number
        for name, number, *_ in list(openpyxl.load_workbook(path)["Entrants"].values)[1:]
    }


def is_final():
    return "Final standings" in texts("out/standings.pdf")[0]


def marks(name):
    return set(re.findall(r"New seating (\w+)", " ".join(texts(f"out/{name}.pdf"))))


def test_the_results_alone_give_the_same_papers_and_a_choice_beats_them(run):
    start(run, "--title Frühling --language de --rounds 2 --table-size 3 --seed 5")
    first = Path("out/tournament.pdf").read_bytes()
    play(1)
    assert run(GO_ON).status == run(STANDINGS).status == 0
    assert Path("out/tournament.pdf").read_bytes() == first
    assert re.search("Rangliste.*Frühling|Frühling.*Rangliste", texts("out/standings.pdf")[0])
    played = rows()[:6]
    run(f"{GO_ON} --table-size 2 --rounds 3 --language en --title Spring")
    assert rows()[:6] == played
    assert [len(table) for table in tables(rows()).values()] == [3, 3, *[2] * 6]
    assert "Spring" in texts("out/tournament.pdf")[0]


def test_a_workbook_beats_a_shared_key_and_a_job_beats_the_workbook(run):
    start(run, "--language de")
    Path("rsprint.yaml").write_text("language: en")
    for line, word in (("", "Runde 1"), ("language: en", "Round 1")):
        Path("cup.yaml").write_text(f"make: tournament\ntournament: {{results: {BOOK}}}\n{line}")
        assert word in texts(rsprint.render(config="cup.yaml")["tournament.pdf"])[0]


def test_an_unedited_released_settings_file_leaves_the_workbook_standing(run):
    start(run, "--table-size 2 --rounds 3")
    play(1)
    before = rows()
    shutil.copy(Path(__file__).parents[1] / "released/1dc10b5/init.yaml", "rsprint.yaml")
    assert run(GO_ON).status == 0
    assert rows() == before


@pytest.mark.parametrize(
    ("size", "expected_sizes"), [(2, [2, 2, 2]), (3, [3, 3]), ("many", [2] * 3)]
)
def test_the_first_released_workbook_keeps_its_rounds_and_table_size(run, size, expected_sizes):
    Path("out").mkdir()
    shutil.copy(Path(__file__).parents[1] / "released/1dc10b5/folder/tournament.xlsx", BOOK)
    set_cell("Teilnehmende", "C2", size)
    book = openpyxl.load_workbook(BOOK)
    for row in (6, 7, 8, 9):  # with every round played, only the format tells that none follows
        book["Ergebnisse"].cell(row, 4, row)
    book.save(BOOK)
    assert run(STANDINGS).status == 0
    assert is_final()
    everyone = "Otters,Moles,Wrens,Herons,Swans,Voles"
    assert run(f"{GO_ON} --entrants {everyone} --rounds 3").status == 0
    third = [table for (round_, _), table in tables(rows()).items() if round_ == 3]
    assert list(map(len, third)) == expected_sizes


@pytest.mark.parametrize(
    ("cells", "table_size"),
    [({"C1": None, "C2": 3}, 3), ({"C1": "Age", "C2": None, "C4": 6}, 2)],
)
def test_the_first_workbooks_table_size_is_only_the_cell_under_the_headings(run, cells, table_size):
    Path("out").mkdir()
    shutil.copy(Path(__file__).parents[1] / "released/1dc10b5/folder/tournament.xlsx", BOOK)
    for cell, value in cells.items():
        set_cell("Teilnehmende", cell, value)
    assert run(f"{GO_ON} --entrants Otters,Moles,Wrens,Herons,Swans,Voles --rounds 3").status == 0
    assert {len(table) for (round_, _), table in tables(rows()).items() if round_ == 3} == {
        table_size
    }


def test_a_mark_for_a_leaver_is_no_table_size_when_the_event_sheet_is_deleted(run):
    start(run, "--table-size 3 --rounds 2", [*TEAMS, "Swans"])
    play(1)
    set_cell("Entrants", "C2", 2)  # in the column for leavers
    book = openpyxl.load_workbook(BOOK)
    book.remove(book.worksheets[-1])
    book.save(BOOK)
    assert run(GO_ON).status == 0
    second = [table for (round_, _), table in tables(rows()).items() if round_ == 2]
    assert list(map(len, second)) == [3, 3]


def test_without_the_column_for_leavers_an_unseated_entrant_gets_a_note_whose_advice_works(run):
    start(run, "--rounds 2")
    play(1)
    book = openpyxl.load_workbook(BOOK)
    book["Entrants"].delete_cols(3)
    book["Entrants"].append(["Swans"])
    book.save(BOOK)
    assert "'Swans' has no seat: to let them join, give the whole list" in run(GO_ON).err
    assert not any("Swans" in table for table in tables(rows()).values())
    assert run(f"{GO_ON} --entrants '{','.join(TEAMS)},Swans'").status == 0
    assert any("Swans" in table for table in tables(rows()).values())


def test_numbers_never_change(run):
    start(run)
    numbers = entrants()
    run(f"{GO_ON} --absent Moles")  # before anyone has played
    play(1)
    set_cell("Entrants", "A8", "Swans")
    set_cell("Entrants", "A3", "Night Hunters")
    said = run(GO_ON).err
    assert "'Grey Owls' is now called 'Night Hunters'" in said
    numbers["Night Hunters"] = numbers.pop("Grey Owls")
    assert entrants() == numbers | {"Swans": 7}
    assert {row[2] for row in rows() if row[0] == 2} == entrants().keys() - {"Moles"}
    assert "joining" not in run(f"{GO_ON} --entrants 'Swans,{','.join(TEAMS)}' --absent Moles").err


@pytest.mark.parametrize("command", ["tournament", "pack club"])
def test_a_list_that_contradicts_a_typed_latecomer_or_leaver_is_refused(run, command):
    start(run)
    play(1)
    set_cell("Entrants", "A8", "Swans")
    set_cell("Entrants", "C7", "x")
    typed = Path(BOOK).read_bytes()
    line = f"{command} --format pdf --results {BOOK} --entrants '{','.join(TEAMS)}'"
    result = run(line)
    assert (result.status, Path(BOOK).read_bytes()) == (2, typed)
    assert re.search("7: 'Herons' has left in this workbook", result.err)
    assert re.search("8: 'Swans' joins in this workbook", result.err)
    assert run(f"{STANDINGS} --entrants '{','.join(TEAMS)}'").status == 0
    assert run(f"{line} --absent Herons,Swans --out other").status == 0
    assert run(line.replace("Herons", "Swans")).status == 0
    assert {row[2] for row in rows() if row[0] == 2} == {*TEAMS[:-1], "Swans"}


def test_new_papers_are_marked_and_stay_on_offer_until_their_round_is_played(run):
    start(run, "--rounds 3")
    play(1)
    run(f"{GO_ON} --absent Moles")
    first = marks("tournament-changes")
    assert len(first) == 1
    assert marks("tournament") == first
    type_in(lambda round_, _, name: 99 if (round_, name) == (1, "Herons") else None)
    assert "nothing again" not in run(GO_ON).err
    assert marks("tournament-changes") == first
    run(f"{GO_ON} --absent Herons")
    assert marks("tournament-changes") not in (first, set())
    play(2)
    play(3)
    run(GO_ON)
    assert not Path("out/tournament-changes.pdf").exists()


def test_seats_that_were_swapped_by_hand_get_new_papers(run):
    start(run, "--rounds 3 --table-size 3")
    play(1)
    seats = rows()
    set_cell("Results", "C14", seats[17][2])
    set_cell("Results", "C19", seats[12][2])
    swapped = rows()
    for _ in range(2):
        assert "round 3 has changed seats" in run(GO_ON).err
        assert rows() == swapped


def test_a_name_corrected_in_the_list_only_gets_a_question_with_two_answers_that_work(run):
    start(run)
    play(1)
    line = f"{GO_ON} --json --entrants '{','.join(['Foxes', *TEAMS[1:]])}'"
    result = run(line)
    assert result.status == 2
    run(f"{line} --out other {re.search('--absent .*', result.err)[0]}")
    games = {each["name"]: each["games"] for each in rsprint.standings("other/tournament.xlsx")}
    assert (games["Red Foxes"], games["Foxes"]) == (1, 0)
    set_cell("Entrants", re.search(r"write 'Foxes' in cell (\w+)", result.err)[1], "Foxes")
    assert run(line).status == 0
    assert {each["name"]: each["games"] for each in rsprint.standings(BOOK)}["Foxes"] == 1


def test_a_namesake_who_missed_the_start_comes_later(run):
    teams = ["Foxes", "Foxes", "Foxes", "Owls"]
    start(run, "--absent 'Foxes (1)'", teams)
    play(1)
    line = f"{GO_ON} --entrants {','.join(teams)}"
    assert "changed seats" not in run(f"{line} --absent 'Foxes (1)'").err
    assert "joining: 'Foxes (1)'" in run(line).err


def test_standings_are_final_only_when_the_event_is_known_to_be_complete(run):
    start(run, "--rounds 3 --table-size 3")
    play(1)
    type_in(lambda round_, table, _: "4+4+3" if (round_, table) == (2, 1) else None)
    assert "once round 3 has its points" in run(STANDINGS).err
    assert "points for table 2 of round 2" in run(f"{STANDINGS} --rounds 2").err
    assert not is_final()
    assert "round 2 has points, but round 1 is to be the last" in run(f"{STANDINGS} --rounds 1").err
    type_in(lambda round_, table, _: 11 if (round_, table) == (2, 2) else None)
    told = run(f"{STANDINGS} --rounds 2 --json").json
    assert is_final()
    first_round = {name: points for number, _, name, points in rows() if number == 1}
    assert {each["name"]: each["points"] - 11 for each in told} == first_round
    play(3)
    run(STANDINGS)
    assert is_final()
    run(f"{STANDINGS} --rounds 4")
    assert not is_final()
    set_cell("Tournament", "B2", 4)
    run(STANDINGS)
    assert not is_final()


def test_a_plain_list_is_final_only_with_its_rounds_and_all_its_tables(run):
    games = [[1, 1 + place // 2, name, place] for place, name in enumerate(TEAMS[:4])]
    save_list("r.csv", [HEADER, *games])
    assert "--rounds 1" in run("standings --results r.csv").err
    assert not is_final()
    save_list("r.csv", [HEADER, *games, *([2, *game[1:]] for game in games[:2])])
    said = run("standings --results r.csv --rounds 2").err
    assert not is_final()
    run(f"standings --results r.csv --rounds 2 {re.search('--absent .*', said)[0]}")
    assert is_final()


def test_every_sheet_of_results_counts_or_gets_a_question(run):
    book = openpyxl.Workbook()
    for sheet, number in ((book.active, 1), (book.create_sheet("Second"), 2)):
        for row in (HEADER, [number, 1, "Foxes", 3], [number, 1, "Owls", 2 * number]):
            sheet.append(row)
    book.save("r.xlsx")
    assert [each["games"] for each in rsprint.standings("r.xlsx")] == [2, 2]
    book.copy_worksheet(book["Second"]).title = "Backup"
    book.save("r.xlsx")
    assert "Which one counts?" in run("standings --results r.xlsx").err
    told = run("standings --results r.xlsx --sheet Second --json").json
    assert [each["games"] for each in told] == [2, 2]


def test_the_club_pack_brings_its_workbook_and_goes_on_from_it(run):
    assert run("pack club --entrants 9 --rounds 2 --table-size 3 --seed 4").status == 0
    plan = rsprint.tournament(9, rounds=2, table_size=3, seed=4)
    assert [list(table) for table in tables(rows()).values()] == [each["players"] for each in plan]
    assert "kept" not in run("tournament --entrants 9 --rounds 2 --table-size 3 --format pdf").err
    play(1)
    said = run(f"pack club --results {BOOK} --absent 9").err
    assert "this is made for" not in said
    assert "8 sets" in texts("out/tournament-changes.pdf")[0]


def test_a_job_stops_at_points_in_its_own_workbook_while_it_reads_another(run):
    start(run, out="elsewhere")
    play(1, "elsewhere/tournament.xlsx")
    Path("cup.yaml").write_text("make: club\ntournament: {results: elsewhere/tournament.xlsx}")
    assert run("make").status == run("make").status == 0
    play(2, "out/cup/tournament.xlsx")
    assert "has points that this job does not read" in run("make").err


def test_a_season_of_three_evenings(run):
    """With namesakes, a leaver, a renamed team, and a workbook that LibreOffice has saved."""
    teams = ["Foxes", "Foxes", "Grey Owls", "Otters", "Hares", "Moles", "Herons"]
    books = [f"evening-{number}/tournament.xlsx" for number in (1, 2, 3)]
    start(run, "--rounds 2", teams, "evening-1")
    play(1, books[0])
    run(f"tournament --format pdf --results {books[0]} --absent Moles --out evening-1")
    play(2, books[0])
    start(run, "--rounds 3 --table-size 3 --seed 2", [*teams[:5], "Herons", "Swans"], "evening-2")
    play(1, books[1])
    set_cell("Entrants", "A4", "Night Hunters", books[1])
    run(f"tournament --format pdf --results {books[1]} --out evening-2")
    play(2, books[1])
    play(3, books[1])
    shutil.copy(saved_again(books[1]), books[1])
    start(run, "--rounds 2 --seed 3", [*teams[:2], "Night Hunters", "Oters", "Swans"], "evening-3")
    play(1, books[2])

    line = "standings --json --format pdf " + " ".join(f"--results {book}" for book in books)
    asked = run(line)
    assert (asked.status, "numbers equal names afresh" in asked.err) == (2, True)
    line += " " + re.search("--entrants .*", asked.err)[0]
    for name, book in (("Night Hunters", books[0]), ("Otters", books[2])):
        advice = rf"write '{name}' in cell (\w+) of the sheet 'Entrants' of {book}"
        set_cell("Entrants", re.search(advice, run(line).err)[1], name, book)
    assert "evening-3/tournament.xlsx: certificates come once round 2" in run(line).err
    assert not is_final()
    play(2, books[2])
    told = run(line).json

    now = {"Grey Owls": "Night Hunters", "Oters": "Otters"}
    seats = [
        [(book, round_), table, now.get(name, name), points]
        for book in books
        for round_, table, name, points in rows(book)
    ]
    keys = "place", "stars", "lead", "points", "games"
    assert {each["name"]: [each[key] for key in keys] for each in told} == expected(seats)
    assert told == rsprint.standings(books, entrants=["Foxes (1)", "Foxes (2)"])
    table, *certificates = texts("out/standings.pdf")
    assert is_final()
    assert all(f"Evening {number}" in table for number in (1, 2, 3))
    assert told[0]["name"] in certificates[0]
    assert "first place in the season" in certificates[0]
    assert len(certificates) == 8


def test_the_same_evening_twice_is_an_error_even_as_a_corrected_copy(run):
    start(run)
    play(1)
    shutil.copy(BOOK, "copy.xlsx")
    type_in(lambda round_, _, name: 99 if (round_, name) == (1, "Moles") else None)
    for other in (BOOK, "copy.xlsx"):
        assert "this is the same evening" in run(f"{STANDINGS} --results {other}").err


def test_every_evening_of_a_long_season_has_its_column():
    names = [f"{number}.csv" for number in range(1, 13)]
    for number, name in enumerate(names):
        save_list(name, [HEADER, [1, 1, "Foxes", number], [1, 1, "Owls", 20 + number]])
    made = rsprint.render("standings", settings={"tournament": {"results": names}}, formats="pdf")
    found = re.findall(r"Evening (\d+)", " ".join(texts(made["standings.pdf"])))
    assert found == [str(number) for number in range(1, 13)]


def points_by_name(results=BOOK, **more):
    return {each["name"]: each["points"] for each in rsprint.standings(results, **more)}


def test_stars_follow_the_number_when_names_are_swapped_or_taken_over(run):
    start(run)
    play(1)
    before = points_by_name()
    for cell, name in (("A2", "Grey Owls"), ("A3", "Voles"), ("A8", "Red Foxes")):
        set_cell("Entrants", cell, name)
    run(GO_ON)
    now = points_by_name()
    assert [now[name] for name in ("Grey Owls", "Voles", "Red Foxes")] == [
        before["Red Foxes"],
        before["Grey Owls"],
        0,
    ]


def test_a_leaver_is_marked_in_the_workbook_and_can_come_back(run):
    start(run)
    play(1)
    set_cell("Entrants", "C6", "x")
    assert "leaving, with their stars kept: 'Moles'" in run(GO_ON).err
    assert "joining" not in run(GO_ON).err
    set_cell("Entrants", "C6", None)
    assert "joining: 'Moles'" in run(GO_ON).err


def test_a_workbook_that_has_lost_a_table_of_its_last_round_is_not_final(run):
    start(run, "--rounds 2 --table-size 3")
    play(1)
    play(2)
    book = openpyxl.load_workbook(BOOK)
    book["Results"].delete_rows(11, 3)
    book.save(BOOK)
    assert "round 2 lacks" in run(STANDINGS).err
    assert not is_final()


def test_a_former_name_gives_nobody_stars_unasked(run):
    for out, teams in (("a", TEAMS[:2]), ("b", [*TEAMS[:2], "Voles"])):
        start(run, "--rounds 1", teams, out)
        play(1, f"{out}/tournament.xlsx")
    books = ["a/tournament.xlsx", "b/tournament.xlsx"]
    set_cell("Entrants", "A2", "Voles", books[0])  # the wrong team was entered
    games = {each["name"]: each["games"] for each in rsprint.standings(books)}
    assert games == {"Voles": 2, "Grey Owls": 2, "Red Foxes": 1}
    set_cell("Entrants", "A3", "Swans", books[1])
    set_cell("Entrants", "A4", "Grey Owls", books[1])
    with pytest.raises(rsprint.InputError, match="who is this evening's 'Swans'"):
        rsprint.standings(books)


@pytest.mark.parametrize("names", [("Elk", "Elc"), ("Foxes, Red", "Foxes, Redd")])
def test_a_near_miss_in_a_season_can_be_declared_someone_new(run, names):
    for number, name in enumerate(names):
        save_list(f"{number}.csv", [HEADER, [1, 1, name, number], [1, 1, "Owls", 5 + number]])
    line = "standings --json --format pdf --results 0.csv --results 1.csv"
    assert len(run(f"{line} {re.search('--entrants .*', run(line).err)[0]}").json) == 3
