"""Jobs, tabs and reloads, in a real browser."""

import random
from pathlib import Path

import pytest
from playwright.sync_api import expect

from support.calls import png
from support.studio import (
    button,
    control,
    download,
    drop,
    field,
    go_home,
    open_job,
    save,
    start,
    unzipped,
    with_options_first,
)


def add_names(page, names):
    page.get_by_label("Names to add").fill(names)
    button(page, "Add").click()
    expect(page.get_by_label(f"{names.split(', ')[-1]} takes part")).to_be_attached()


def first_name(page):
    return page.locator(".settings .roster input:not([type])").first


def rename(page, name):
    page.get_by_label("Name of this job").fill(name)
    page.keyboard.press("Enter")
    expect(page.get_by_label("Name of this job")).to_have_attribute("value", name)


def type_points(page, points):
    button(page, "Type in the points").click()
    expect(page.locator(".ws-tables input").first).to_be_focused()
    for each in points:
        page.keyboard.type(each)
        page.keyboard.press("Enter")
    expect(page.locator(".ws-standings tbody tr")).to_have_count(len(points))
    button(page, "Done").click()


def card(page, name):
    return page.locator(".job-cards").get_by_role("group", name=name, exact=True)


def test_make_builds_seven_jobs_to_the_studios_bytes(page, studio, cli):
    page.goto(studio.address)
    open_job(page, "My printer and language")
    control(page, "paper").select_option("Letter")
    start(page, "present")
    page.get_by_label("Name 1", exact=True).fill("Foxes")
    drop(page, field(page, "picture").locator(".drop"), "photo.png", png())
    expect(button(page, "Remove photo.png")).to_be_visible()
    for name, pupils in {"3a": "Owls, Otters", "3b": "Hares, Herons"}.items():
        start(page, "class")
        rename(page, name)
        control(page, "pack.weeks").fill("1")
        add_names(page, pupils)
    start(page, "club")
    add_names(page, "Moles, Wrens, Voles")
    type_points(page, "753")
    button(page, "Next evening").click()
    expect(page.get_by_label("Name of this job")).to_have_value("Club evening 2")
    page.get_by_label("Voles takes part").uncheck()
    for title in ("Rummy", "Dice"):
        start(page, "scores")
        control(page, "scores.title").fill(title)
    save(page)

    assert cli("make").status == 0
    folders = sorted(Path("out").iterdir())
    assert len(folders) == 7
    assert [each.name for each in folders if (each / "standings.pdf").exists()] == ["Club evening"]
    for folder in folders:
        open_job(page, folder.name)
        files = unzipped(download(page, "Download all"))
        if folder.name.startswith("Score pad"):  # the studio adds a guide to a single part
            files = {name: data for name, data in files.items() if "start-here" not in name}
        paths = [*folder.glob("*.*[!t]"), *folder.glob("svg/*")]
        assert files == {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


JOBS = {
    "class": "make: class\npack: {weeks: 1}\nscores: {entrants: [Owls, Otters]}",
    "cup": "make: club\nscores: {entrants: teams.txt}",
    "pad": "make: scores\nscores: {each: yes, entrants: teams.txt}",
}


def random_edit(page, job, chance, word):
    action = chance.choice(["title", "paper", "theme", "add", "correct", "tick", "undo"])
    if action == "title":
        control(page, "scores.title" if job == "pad" else "title").fill(word)
    elif action == "paper":
        control(page, "paper").select_option(chance.choice(["Letter", "Legal"]))
    elif action == "theme":
        control(page, "theme")
        field(page, "theme").locator(f"[value={chance.choice(['classic', 'light-ink'])}]").check()
    elif action == "tick":
        page.locator(".settings .roster [type=checkbox]").last.click()
    elif action == "undo":
        control(page, "margin").fill("9")
        button(page, "Undo").click()
    else:
        is_shared = job != "class" and all(
            "teams.txt" in Path(f"{each}.yaml").read_text() for each in ("cup", "pad")
        )
        box = page.get_by_label("Names to add") if action == "add" else first_name(page)
        box.fill(word)
        box.press("Enter")
        if is_shared:
            button(page, "Only for this job").click()
        expect(page.get_by_label(f"{word} takes part")).to_be_attached()
    save(page, f"{job}.yaml")


@pytest.mark.parametrize("seed", range(2))
def test_random_edits_to_one_job_leave_every_other_jobs_files(page, studio, cli, seed):
    def built():
        assert cli("make --format pdf").status == 0
        return {
            job: [path.read_bytes() for path in sorted(Path("out", job).glob("*.pdf"))]
            for job in JOBS
        }

    for job, text in JOBS.items():
        Path(f"{job}.yaml").write_text(text)
    Path("teams.txt").write_text("Name\nFoxes\nHares\nMoles\nWrens\n", "utf-8-sig")
    chance, before, changed = random.Random(seed), built(), set()
    words = (
        f"{colour} Stoats"
        for colour in [
            "Red",
            "Blue",
            "Grey",
            "Tan",
            "Pink",
            "Gold",
            "Jade",
            "Teal",
            "Plum",
            "Rust",
            "Sage",
            "Navy",
        ]
    )
    page.goto(studio.address)
    for job in chance.sample(sorted(JOBS), len(JOBS)):
        open_job(page, job)
        expect(first_name(page)).to_be_visible()
        for _ in range(4):
            random_edit(page, job, chance, next(words))
        after = built()
        different = {each for each in JOBS if after[each] != before[each]}
        assert different <= {job}
        before, changed = after, changed | different
    assert changed == set(JOBS)


def test_jobs_are_listed_renamed_copied_and_deleted_once(page, studio):
    page.goto(studio.address)
    start(page, "scores")
    page.go_back()
    expect(card(page, "Score pad").locator("img")).not_to_have_js_property("naturalWidth", 0)
    button(page, "Rename").click()
    page.keyboard.type("Rummy")
    page.reload()
    expect(page.get_by_label("Name of Score pad")).to_have_value("Rummy")
    button(page, "Copy").click()
    expect(card(page, "Rummy 2")).to_be_visible()
    button(card(page, "Rummy"), "Delete").dblclick(delay=150)
    expect(page.locator(".notice")).to_contain_text("is deleted")
    save(page)
    assert sorted(path.name for path in Path().iterdir()) == ["Rummy 2.yaml", "rsprint.yaml"]
    button(page, "Undo").click()
    expect(page.locator(".job-cards > li")).to_have_count(2)


def test_a_thing_is_deleted_once_and_opens_under_the_name_just_typed(page, studio):
    for name in ("boat", "gem", "kite"):
        Path(f"{name}.yaml").write_text(f"name: {name}\nshape: |\n  ^v^\n  v^v\n")
    page.goto(studio.address)
    button(page, "My things").click()
    button(page.get_by_role("group", name="boat.yaml"), "Delete").dblclick(delay=150)
    page.get_by_label("Name of gem.yaml").fill("Blue jewel")
    button(page.get_by_role("group", name="gem.yaml"), "Open").click(delay=150)
    expect(page.get_by_label("Name of the figure")).to_have_value("Blue jewel")
    expect(page.locator(".ws-thing")).to_have_count(2)


def test_what_is_in_a_field_or_a_dialog_survives_a_reload(page, studio):
    Path("class.yaml").write_text("make: scores\nscores: {each: yes, entrants: [Foxes, Owls]}")
    page.goto(studio.address)
    open_job(page, "class")
    first_name(page).fill("Red Foxes")
    page.reload()
    expect(page.get_by_label("Red Foxes takes part")).to_be_attached()
    page.get_by_label("Names to add").fill("Mascot;Band\nHares;Red\nMoles;Grey")
    button(page, "Add").click()
    page.get_by_label("Column B").check()
    page.reload()
    expect(page.get_by_label("Column B")).to_be_checked()
    button(page, "Use these names").click()
    expect(page.get_by_label("Grey takes part")).to_be_attached()

    start(page, "book")
    button(page, "Choose figures").click()
    dialog = page.get_by_role("dialog")
    dialog.get_by_label("Search").fill("Drag")
    dialog.get_by_role("checkbox", name="Dragon").first.check()
    page.reload()
    expect(dialog.get_by_label("Search")).to_have_value("Drag")
    expect(dialog.get_by_role("checkbox", name="Dragon").first).to_be_checked()
    button(page, "Done").click()
    expect(page.get_by_text("25 figures chosen")).to_be_visible()
    button(page, "Put in order").click()
    button(dialog, "Move later").first.click()
    order = page.locator(".ws-order b").all_text_contents()
    page.reload()
    expect(page.locator(".ws-order b")).to_have_text(order)


def test_a_second_tab_takes_over_with_nothing_lost_and_a_link_needs_no_turn(page, studio):
    page.goto(studio.address)
    start(page, "club")
    add_names(page, "Foxes, Owls")
    (link := page.context.new_page()).goto(f"{studio.address}#D1-00042-13")
    expect(link.get_by_role("dialog")).to_contain_text("Solution")
    link.close()
    (other := page.context.new_page()).goto(studio.address)
    expect(other.get_by_text("open in another tab")).to_be_visible()
    control(page, "title").fill("Spring cup")
    button(page, "Type in the points").click()
    page.locator(".ws-tables input").first.fill("12")

    button(other, "Go on in this tab").click()
    expect(other.locator(".ws-tables input").first).to_have_value("12")
    expect(control(other, "title")).to_have_value("Spring cup")
    expect(page.get_by_text("open in another tab")).to_be_visible()
    expect(page.get_by_role("dialog")).to_have_count(0)
    other.locator(".ws-tables input").nth(1).fill("7")
    other.keyboard.press("Enter")
    expect(other.locator(".ws-standings tbody tr")).to_have_count(2)
    other.close()
    expect(page.locator(".ws-standings tbody tr")).to_have_count(2)


def test_a_change_on_what_was_edited_outside_is_refused_and_shown(page, studio):
    Path("pad.yaml").write_text("make: scores\nplayers: [Foxes, Owls]\n")
    page.goto(studio.address)
    open_job(page, "pad")
    Path("pad.yaml").write_text("make: scores\nplayers: [Foxes, Owls, Hares]\n")
    page.get_by_label("Name 1", exact=True).fill("Red Foxes")
    expect(page.locator(".notice")).to_contain_text("your change was not made")
    expect(page.get_by_label("Name 3", exact=True)).to_have_value("Hares")
    expect(page.locator(".unsaved")).to_be_empty()


def test_an_unreadable_list_leaves_the_one_in_use(page, studio):
    page.goto(studio.address)
    start(page, "club")
    add_names(page, "Foxes, Owls")
    drop(page, field(page, "scores.entrants").locator(".drop"), "class.xlsx", "no workbook")
    expect(field(page, "scores.entrants").locator(".fault")).to_be_visible()
    expect(page.locator(".roster-count")).to_have_text("2 names")
    go_home(page)
    button(page, "My things").click()
    expect(page.locator(".ws-thing")).to_have_count(1)


def test_a_jobs_own_paper_is_marked_and_can_follow_the_printer_again(page, studio):
    Path("rsprint.yaml").write_text("paper: Letter")
    page.goto(studio.address)
    start(page, "scores")
    expect(control(page, "paper")).to_have_value("Letter")
    control(page, "paper").select_option("A5")
    field(page, "paper").get_by_role("button", name="Follow").click()
    expect(control(page, "paper")).to_have_value("Letter")
    with_options_first(page)
    assert save(page, "Score pad.yaml") == {"format": "2", "make": "scores"}
