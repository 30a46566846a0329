"""Lists of names and a tournament's points, in a real browser."""

import re
from pathlib import Path

from playwright.sync_api import expect

from support.pages import texts
from support.studio import button, control, download, drop, field, save, visit, with_options_first

TEAMS = ["Foxes", "Owls", "Otters", "Hares", "Moles", "Herons", "Wrens"]


def names(page):
    return page.locator(".settings .roster input:not([type])")


def paste(page, text, how="Add"):
    page.get_by_label("Names to add").fill(text)
    button(page, how).click()


def expect_names(page, wanted):
    expect(names(page)).to_have_count(len(wanted))
    for box, name in zip(names(page).all(), wanted, strict=True):
        expect(box).to_have_value(name)


def test_a_pasted_list_is_ticked_corrected_and_added_to(page, studio, cli):
    Path("rsprint.yaml").write_text("scores: {copies: 40}")
    visit(page, studio)
    expect(field(page, "scores.entrants")).to_be_hidden()
    control(page, "scores.each").check()
    paste(page, "Name\nOwls\nOtters\nLynxes\nTotal")
    expect(field(page, "scores.entrants")).to_contain_text("left out: 'Total'")
    page.get_by_label("Otters takes part").uncheck()
    names(page).first.fill("Barn Owls")
    page.get_by_label("Names to add").fill("=Hares")
    page.keyboard.press("Enter")
    expect(page.locator(".roster-count")).to_have_text("3 of 4 names")
    expect(page.locator(".viewer")).to_contain_text("3 pages")

    field(page, "scores.entrants").get_by_role("radio", name="How many").check()
    expect(page.locator(".viewer")).to_contain_text("16 pages")
    page.reload()
    expect(field(page, "scores.entrants").get_by_role("radio", name="Names")).to_be_attached()
    field(page, "scores.entrants").get_by_role("radio", name="How many").check()
    field(page, "scores.entrants").get_by_role("radio", name="Names").check()
    expect_names(page, ["Barn Owls", "Otters", "Lynxes", "=Hares"])
    assert save(page)["scores"] == {"each": "yes", "entrants": "names.txt", "absent": ["Otters"]}
    assert cli("scores").status == 0
    sheets = texts("out/scores.pdf")
    assert [
        name in sheet for name, sheet in zip(["Barn Owls", "Lynxes", "=Hares"], sheets, strict=True)
    ] == [True] * 3


def test_a_column_in_doubt_is_picked_in_the_table_and_the_next_list_is_read_anew(page, studio):
    Path("rsprint.yaml").write_text("scores: {each: yes}")
    visit(page, studio)
    table = "Mascot;Band;Age\nFoxes;Red;7\nOwls;Grey;8\nHares;Brown;7\n"
    drop(page, field(page, "scores.entrants").locator(".drop"), "class.csv", table)
    dialog = page.get_by_role("dialog")
    expect(dialog.get_by_role("cell", name="Brown")).to_be_visible()
    dialog.get_by_label("Column B").check()
    dialog.get_by_label("Column A").check()
    expect(dialog).to_contain_text("Red Foxes, Grey Owls")
    button(page, "Use these names").click()
    expect_names(page, ["Red Foxes", "Grey Owls", "Brown Hares"])

    drop(page, page.locator(".viewer"), "club.csv", "Name\nMoles\nWrens\n")
    button(page, "Use for “Who takes part”").click()
    button(page, "Done").click()
    expect_names(page, ["Moles", "Wrens"])
    names(page).last.fill("Herons")
    assert save(page)["scores"] == {"each": "yes", "entrants": "names.txt"}
    assert Path("club.csv").read_text() == "Name\nMoles\nWrens\n"
    assert Path("class.csv").read_text() == table


def test_a_new_list_leaves_the_old_one_to_switch_back_to(page, studio):
    Path("rsprint.yaml").write_text("scores: {entrants: [Foxes, Owls]}")
    visit(page, studio, "club")
    paste(page, "Hares, Moles, Wrens", "Make it a new list")
    expect_names(page, ["Hares", "Moles", "Wrens"])
    page.get_by_label("Moles takes part").uncheck()
    button(page, "Switch to names-2.txt").click()
    expect_names(page, ["Foxes", "Owls"])
    button(page, "Switch to names.txt").click()
    expect_names(page, ["Hares", "Moles", "Wrens"])
    page.get_by_label("Names to add").fill("Stoats")
    save(page)
    assert Path("names.txt").read_text("utf-8").split()[-1] == "Stoats"


def test_a_list_that_is_dropped_on_the_players_can_name_them(page, studio):
    visit(page, studio)
    drop(page, field(page, "players"), "family.txt", "Foxes\nOwls\n")
    button(page, "Use for “Players”").click()
    button(page, "Done").click()
    expect(page.get_by_label("Name 2", exact=True)).to_have_value("Owls")


def test_points_are_typed_by_table_and_someone_leaves_or_joins(page, studio, cli):
    Path("rsprint.yaml").write_text(
        f"scores: {{entrants: [{', '.join(TEAMS)}]}}\ntournament: {{rounds: 2}}"
    )
    visit(page, studio, "club")
    button(page, "Type in the points").click()
    dialog = page.get_by_role("dialog")
    first, second = (dialog.get_by_role("group", name=f"Table {number}") for number in (1, 2))
    expect(dialog.get_by_role("radio", name="Round 2")).to_be_disabled()
    first.get_by_role("textbox").first.focus()
    for points in ("10", "40", "20,5", "0", "7"):
        page.keyboard.type(points)
        page.keyboard.press("Enter")
    winner = first.locator("label").nth(1).text_content()
    expect(dialog.get_by_role("row").nth(1)).to_contain_text(re.compile(f"1{winner}.*40"))
    expect(second).to_contain_text("Counts once everyone")

    page.reload()
    expect(second.get_by_role("textbox").first).to_have_value("7")
    second.get_by_role("textbox").nth(1).fill("x")
    second.get_by_role("textbox").nth(2).fill("9")
    page.keyboard.press("Enter")
    expect(second).to_contain_text("'x' is not a number")
    second.get_by_role("textbox").nth(1).fill("8")
    page.keyboard.press("Enter")
    expect(second).to_contain_text("Counted")
    second.get_by_role("textbox").first.click()
    for points in ("", "25"):  # Enter selects the next box, so that this replaces its 8
        page.keyboard.type(points)
        page.keyboard.press("Enter")
    expect(second.get_by_role("textbox").nth(1)).to_have_value("25")

    dialog.get_by_label(f"{winner} takes part").uncheck()
    dialog.get_by_label("A latecomer's name").fill("Stoats")
    button(page, "Join").click()
    dialog.get_by_role("radio", name="Round 2").check()
    expect(dialog.locator(".ws-tables")).to_contain_text("Stoats")
    expect(dialog.locator(".ws-tables")).not_to_contain_text(winner)
    assert "Stoats" in "".join(texts(download(page, "Get the papers for the new seating").path()))
    standings = download(page, "Get the standings")
    notice = dialog.locator(".notice")
    expect(notice).to_contain_text("standings.pdf is in your downloads")
    notice.get_by_role("button").click()  # which it could not be behind the dialog
    shown = [row.locator("td").all_text_contents() for row in dialog.locator("tbody tr").all()]
    button(page, "Done").click()
    with_options_first(page)
    assert save(page)["tournament"]["results"] == "tournament.xlsx"
    ranked = [
        [str(each["place"]), each["name"]]
        for each in cli("standings --json --certificates winners").json
    ]
    assert [*ranked, ["–", "Stoats"]] == [row[:2] for row in shown]
    assert standings.path().read_bytes() == Path("out/standings.pdf").read_bytes()


def test_someone_who_leaves_keeps_a_seat_until_it_is_said_that_they_did_not_play(page, studio):
    Path("rsprint.yaml").write_text(f"scores: {{entrants: [{', '.join(TEAMS)}]}}")
    visit(page, studio, "club")
    button(page, "Type in the points").click()
    dialog = page.get_by_role("dialog")
    expect(dialog.get_by_role("textbox").first).to_be_focused()
    for points in "123456":
        page.keyboard.type(points)
        assert points != "1" or dialog.get_by_label("Foxes takes part").is_disabled()
        page.keyboard.press("Enter")
    second = dialog.get_by_role("group", name="Table 2")
    last = second.locator("label").last.text_content()
    dialog.get_by_label(f"{last} takes part").uncheck()
    expect(second.get_by_role("textbox")).to_have_count(3)
    button(page, f"{last} did not play").click()
    expect(second.get_by_role("textbox")).to_have_count(2)
    expect(second).to_contain_text("Counted")


def test_rows_that_differ_are_ticked_in_the_table(page, studio):
    visit(page, studio, "club")
    rsvp = "Name,Status\nFoxes,Going\nOwls,Declined\nHares,Maybe\nMoles,Going\n"
    drop(page, field(page, "scores.entrants").locator(".drop"), "rsvp.csv", rsvp)
    expect(page.locator(".doubtful")).to_have_count(2)
    page.get_by_label("Row 4").check()
    expect(page.get_by_role("dialog")).to_contain_text("Names: 3 (Foxes, Hares, Moles)")
    page.reload()
    expect(page.get_by_label("Row 4")).to_be_checked()
    button(page, "Use these names").click()
    expect(page.locator(".roster-count").first).to_have_text("3 names")


def test_a_season_is_ticked_together_and_its_question_has_buttons(page, studio):
    visit(page, studio, "standings")
    for number, name in enumerate(("Red Foxes", "Foxes"), start=1):
        games = f"Round,Table,Name,Points\n1,1,{name},{number}\n1,1,Owls,{7 * number}\n"
        drop(page, field(page, "tournament.results").locator(".drop"), f"{number}.csv", games)
        expect(page.locator(".evenings :checked")).to_have_count(number)
    button(page, "'Red Foxes' from an earlier evening").click()
    expect(page.locator(".answers")).to_have_count(0)
    with_options_first(page)
    (table,) = texts(download(page, "Get PDF: standings.pdf").path())
    assert (table.count("Foxes"), "Evening 2" in table) == (1, True)
