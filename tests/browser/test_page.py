"""The page itself, in Chromium."""

import re
from pathlib import Path
from threading import Event
from zipfile import ZipFile

import pytest
from PIL import Image
from playwright.sync_api import expect

from rsprint import limits
from rsprint.studio.editors import previews
from support.calls import png
from support.pages import texts
from support.studio import (
    button,
    control,
    documents,
    download,
    drop,
    field,
    go_home,
    save,
    start,
    visit,
    with_options_first,
)

NAMELESS = re.compile(r"(?m)^\s*- (?:textbox|combobox|checkbox|switch|radio|button)\b(?! \").*")


def test_one_click_shows_the_game_and_it_offers_each_pack_with_its_own_defaults(page, studio, cli):
    page.goto(studio.address)
    button(page, "Game Tiles, rules, puzzles and box").click()
    assert documents(page) == ["1-card", "2-paper", "start-here"]
    expect(control(page, "tiles.names")).not_to_be_checked()
    expect(field(page, "tiles.cutter")).to_be_hidden()

    start(page, "present")
    expect(control(page, "tiles.names")).to_be_checked()
    expect(control(page, "scores.copies")).to_have_attribute("placeholder", "8")
    pdf, archive = download(page, "Get PDF: start-here.pdf"), download(page, "Download all")
    assert cli("pack present").status == 0
    assert pdf.path().read_bytes() == Path("out/start-here.pdf").read_bytes()
    with ZipFile(archive.path()) as packed:
        files = {name: packed.read(name) for name in packed.namelist()}
    assert files == {path.name: path.read_bytes() for path in Path("out").glob("*.pdf")}


def test_the_kit_and_each_part_show_their_own_pages(page, studio, kit):
    page.goto(studio.address)
    start(page, "all")
    assert set(documents(page)) == {path.stem for path in kit.glob("*.pdf")}
    expect(page.get_by_alt_text("Tiles, page 1")).to_be_visible()
    for starter, first in {
        "book": "book",
        "laser": "laser-guide",
        "models": "models-guide",
    }.items():
        start(page, starter)
        assert documents(page)[0] == first


def test_a_new_setting_and_a_new_kind_need_no_page_code(page, studio):
    def with_more(route):
        form = route.fetch().json()
        side = next(each for each in form["fields"] if each["key"] == "tiles.kerf")
        form["fields"].append(side | {"key": "glitter.grain_size", "about": "How coarse."})
        form["starters"].append(form["starters"][0] | {"name": "confetti", "about": "Tiny bits"})
        route.fulfill(json=form)

    def in_use(route):
        state = route.fetch().json()
        state.get("uses", []).append("glitter.grain_size")
        route.fulfill(json=state)

    page.route("**/api/form?*", with_more)
    page.route("**/api/jobs?starter*", in_use)
    page.goto(studio.address)
    expect(button(page, "Confetti Tiny bits")).to_be_visible()
    start(page, "scores")
    page.get_by_text("Glitter", exact=True).click()
    expect(page.get_by_label("Grain size")).to_have_accessible_description("How coarse.")
    with page.expect_request(lambda request: request.method == "PATCH") as sent:
        page.get_by_label("Grain size").fill("2mm")
    assert sent.value.post_data_json["values"] == {"glitter.grain_size": "2mm"}


def test_downloads_are_the_command_lines_files(page, studio, cli):
    Image.new("RGB", (600, 600), "teal").save("crest.png")
    logo = {"name": "logo.png", "mimeType": "image/png", "buffer": Path("crest.png").read_bytes()}
    page.goto(studio.address)
    start(page, "scores")
    field(page, "players").get_by_role("radio", name="Names").check()
    page.get_by_label("Name 1", exact=True).fill("<b>Red Foxes</b>")
    button(page, "Remove Name 6").click()
    button(page, "Tile back").first.click()
    page.get_by_label("Own colour").fill("#336699")
    control(page, "scores.size").select_option("half")
    control(page, "paper").select_option(label="Something else…")
    field(page, "paper").get_by_role("textbox").fill("200x280mm")
    control(page, "scores.numbered").check()
    field(page, "scores.logo").locator("[type=file]").set_input_files(logo)
    expect(button(page, "Remove logo.png")).to_be_visible()

    pdf = download(page, "Get PDF: scores.pdf")
    expect(page.locator(".notice")).to_contain_text(
        re.compile(r"How to print it: paper, one side.*1 sheet of paper")
    )
    archive = download(page, "Download all")
    assert not Path("rsprint.yaml").exists()
    saved = save(page, "Score pad.yaml")
    expect(page.locator(".notice")).to_contain_text("logo.png")
    expect(page.locator(".unsaved")).to_be_empty()
    assert saved["paper"] == "200x280mm"
    assert saved["scores"] == {"size": "half", "numbered": "yes", "logo": "logo.png"}
    assert saved["players"][0] == {"name": "<b>Red Foxes</b>", "colour": "#336699"}
    assert len(saved["players"]) == 5

    assert cli(["scores", "--config", "Score pad.yaml"]).status == 0
    assert pdf.suggested_filename == "scores.pdf"
    assert pdf.path().read_bytes() == Path("out/scores.pdf").read_bytes()
    made = [*Path("out").glob("*.pdf"), *Path("out").glob("svg/*")]
    with ZipFile(archive.path()) as packed:
        files = {name: packed.read(name) for name in packed.namelist()}
    assert files.pop("start-here.pdf").startswith(b"%PDF")
    del files["svg/start-here-01.svg"]
    assert files == {path.relative_to("out").as_posix(): path.read_bytes() for path in made}


def test_a_long_pad_draws_only_the_pages_in_view(page, studio):
    Path("rsprint.yaml").write_text("scores: {copies: 5000}\n")
    drawn = []
    page.on("request", lambda request: "/pages/" in request.url and drawn.append(request.url))
    visit(page, studio)
    number = page.get_by_label("Page", exact=True)
    number.fill("4001")
    number.press("Enter")
    button(page, "Next page").click()
    expect(number).to_have_value("4003")
    sheet = page.get_by_alt_text("page 4003")
    width = sheet.bounding_box()["width"]
    button(page, "Zoom in").click()
    assert sheet.bounding_box()["width"] > 1.9 * width
    expect(sheet).to_be_in_viewport()

    before = sheet.get_attribute("src")
    control(page, "scores.title").fill("Owls")
    expect(sheet).not_to_have_attribute("src", before)
    expect(sheet).to_be_in_viewport()
    assert len(drawn) < 30
    assert page.locator(".viewer .page").count() <= 3


def test_a_fault_opens_its_section_and_leaves_the_last_good_pages(page, studio):
    page.goto(studio.address)
    start(page, "scores")
    good = page.locator(".page img").get_attribute("src")
    control(page, "margin").fill("<i>wide")
    expect(field(page, "margin").locator(".fault")).to_contain_text("<i>wide")
    expect(page.locator(".page img")).to_have_attribute("src", good)

    page.reload()
    expect(field(page, "margin").locator(".fault")).to_be_visible()
    expect(page.locator(".page img")).to_have_attribute("src", good)
    page.locator(".stalled button").click()
    expect(control(page, "margin")).to_be_focused()
    expect(control(page, "margin")).to_have_attribute("aria-invalid", "true")
    control(page, "margin").fill("8")
    expect(page.locator(".fault")).to_have_count(0)
    expect(page.locator(".page img")).not_to_have_attribute("src", good)


def test_the_file_is_read_again_when_the_window_regains_focus(page, studio):
    visit(page, studio)
    Path("rsprint.yaml").write_text("scores: {copies: 7}\n")
    page.evaluate("dispatchEvent(new Event('focus'))")
    expect(control(page, "scores.copies")).to_have_value("7")
    Path("rsprint.yaml").write_text("glitter: yes\n")
    page.evaluate("dispatchEvent(new Event('focus'))")
    expect(page.locator(".remarks")).to_contain_text("glitter")


@pytest.fixture
def slow(monkeypatch):
    """Holds up the next job until it is cancelled, and then lets it finish all the same."""
    make, held, ended = previews.make, [], Event()

    def making(job, *wish):
        answer = make(job, *wish)
        if not held:
            held.append(job)
            job.progress = {"label": "Zusammenstellungsarbeiten", "done": 1, "count": 4}
            if job.cancelled.wait(20):
                ended.set()
        return answer

    def start():
        monkeypatch.setattr(previews, "make", making)
        return ended

    return start


def test_a_newer_answer_cancels_an_older_one(page, studio, slow):
    visit(page, studio)
    ended = slow()
    control(page, "scores.copies").fill("3")
    expect(page.get_by_role("progressbar")).to_have_attribute("value", "0.25")
    with page.expect_response(lambda response: response.request.method == "DELETE"):
        control(page, "scores.copies").fill("4")
    with_options_first(page)
    assert ended.wait(5)
    expect(page.locator(".viewer")).to_contain_text("4 pages")


def test_long_work_can_be_cancelled_and_taken_up_again(page, studio, slow):
    visit(page, studio)
    ended = slow()
    control(page, "scores.copies").fill("3")
    page.set_viewport_size({"width": 360, "height": 740})
    expect(page.locator(".preview .progress")).to_be_in_viewport(ratio=1, timeout=5000)
    with page.expect_response(lambda response: response.request.method == "DELETE"):
        button(page, "Cancel").click()
    assert ended.wait(5)
    expect(page.locator(".viewer")).to_contain_text("1 page")
    button(page, "Try again").click()
    expect(page.locator(".viewer")).to_contain_text("3 pages")


def test_a_reload_keeps_the_view_and_text_that_was_not_yet_sent(page, studio):
    held = []

    def has_the_title(request):
        return "Owls and Ot" in (request.post_data or "")

    def hold_the_title_once(route):
        if has_the_title(route.request) and not held:
            held.append(route)
        else:
            route.continue_()

    # A route that is added to an open page can miss the next request.
    page.route("**/api/state?*", hold_the_title_once)
    visit(page, studio, "worksheets")
    field(page, "worksheets.grade").locator("[value='2']").check()
    expect(page.locator(".unsaved")).to_have_text("Not saved")
    with page.expect_request(has_the_title):
        control(page, "worksheets.title").fill("Owls and Ot")
    page.reload()
    expect(page.get_by_label("Kind of job")).to_have_value("worksheets")
    expect(control(page, "worksheets.title")).to_have_value("Owls and Ot")
    assert save(page)["worksheets"] == {"grade": ["2"], "title": "Owls and Ot"}
    assert held


def test_german_in_a_narrow_window_by_keyboard(page, studio):
    page.set_viewport_size({"width": 360, "height": 740})
    page.goto(studio.address)
    expect(page.get_by_label("Language of the studio")).to_be_visible()
    page.keyboard.press("Tab")
    with page.expect_navigation():
        page.keyboard.press("ArrowUp")  # from English to Deutsch
    expect(page.locator("html")).to_have_attribute("lang", "de")
    expect(page.locator("[data-starter=worksheets]")).to_be_visible()
    page.locator("[data-starter=worksheets]").press("Enter")
    expect(page.locator(".page img").first).to_be_in_viewport()
    button(page, "Einstellungen").press("Enter")
    expect(page.get_by_role("region", name="Vorschau")).to_be_hidden()

    page.locator("details").evaluate_all(
        "all => all.forEach(each => Object.assign(each, {hidden: false, open: true}))"
    )
    for box in ("html", ".settings"):
        assert page.locator(box).evaluate("box => box.scrollWidth") <= 360
    assert NAMELESS.findall(page.locator("body").aria_snapshot()) == []
    go_home(page)
    assert page.locator("main").evaluate("box => box.scrollWidth") <= 360
    assert NAMELESS.findall(page.locator("body").aria_snapshot()) == []


def test_names_and_the_history_outlive_a_reload(page, studio):
    Path("rsprint.yaml").write_text("players: [Foxes, Owls]")
    visit(page, studio)
    players, second = field(page, "players"), page.get_by_label("Name 2", exact=True)
    players.get_by_role("radio", name="How many").check()
    expect(page.locator(".unsaved")).to_have_text("Not saved")
    page.reload()
    players.get_by_role("radio", name="Names").check()
    expect(second).to_have_value("Owls")
    button(page, "Undo").click()
    expect(second).to_be_hidden()
    page.keyboard.press("Control+z")
    expect(page.locator(".unsaved")).to_be_empty()
    button(page, "Redo").click()
    expect(players.get_by_role("textbox", name="How many")).to_have_value("2")


def test_a_setting_is_found_by_its_words_and_a_faulty_save_says_so(page, studio):
    Path("rsprint.yaml").write_text("players: [Foxes")
    visit(page, studio, "tiles")
    expect(page.locator(".remarks")).to_contain_text("rsprint.yaml, line 1")
    Path("rsprint.yaml").write_text("players: [Foxes]")
    page.get_by_label("Search these settings").fill("SETS number")
    expect(field(page, "players")).to_be_hidden()
    page.reload()
    field(page, "tiles.sets").get_by_role("textbox").fill("400")
    expect(field(page, "tiles.sets").locator(".fault")).to_be_visible()
    assert save(page)["tiles"] == {"sets": "400"}
    expect(page.locator(".notice.warning")).to_contain_text("cannot be printed yet")


def test_a_view_shows_what_changes_its_pages_with_the_values_in_force(page, studio):
    visit(page, studio, "club")
    for key in ("scores.logo", "scores.title", "tangram.figures", "tiles.kerf"):
        expect(field(page, key)).to_have_count(0)
    expect(control(page, "rules.cards")).to_have_attribute("placeholder", "4")
    start(page, "book")
    expect(control(page, "tangram.per_page")).to_have_value("4")
    expect(control(page, "book.first_puzzles")).to_be_checked()
    start(page, "tiles")
    expect(field(page, "tiles.kerf")).to_be_hidden()
    control(page, "tiles.cutter").select_option("laser")
    expect(field(page, "tiles.kerf")).to_be_visible()
    expect(control(page, "tiles.backs")).to_be_visible()


def test_a_present_asks_for_names_and_its_print_jobs_stand_by_the_download(page, studio, cli):
    visit(page, studio, "present")
    assert page.locator(".fields > .slot > .field").evaluate_all(
        "all => all.slice(0, 4).map(each => each.dataset.key)"
    ) == ["players", "picture", "title", "dedication"]
    page.get_by_label("Name 1", exact=True).fill("Foxes")
    page.get_by_label("Name 2", exact=True).fill("Owls")
    assert save(page)["players"] == ["Foxes", "Owls"]
    assert "Owls" in texts(download(page, "Get PDF: 1-card.pdf").path())[1]
    card, paper = cli("pack present --json").json
    sheets = f"{card['sheets']} sheets of card", f"{paper['sheets']} sheets of paper"
    button(page, "2 print jobs {}, {}".format(*sheets)).click()
    expect(page.locator(".print-jobs li")).to_contain_text(sheets)


@pytest.mark.parametrize("language", ["en", "de"])
def test_the_documents_have_names_that_differ(page, studio, language):
    Path("rsprint.yaml").write_text(
        "tiles: {backs: manual}\nbook: {duplex: manual}\n"
        f"tangram: {{figures: swan, mats: yes}}\nlanguage: {language}"
    )
    page.add_init_script(f"document.cookie = 'rsprint-language={language}'")
    visit(page, studio)
    for kind in ("all", "book", "present"):
        with page.expect_request("**/api/builds?*"):
            page.locator(".job-bar select").select_option(kind)
        count, names = len(documents(page)), page.locator(".tools option").all_text_contents()
        assert len(set(names)) == count > 3, names


def test_a_fault_stands_by_its_field_in_the_screens_words(page, studio):
    page.goto(studio.address)
    start(page, "game")
    good = page.locator(".page img").first.get_attribute("src")
    for side in ("185", "400"):
        control(page, "tiles.side").fill(side)
        with_options_first(page)
        expect(field(page, "tiles.side").locator(".fault")).to_contain_text("A4")
        expect(page.locator(".remarks")).to_be_empty()
    for letter in "The Foxes and all their friends":
        control(page, "title").press_sequentially(letter)
        with_options_first(page)
    page.locator(".viewer").evaluate("viewer => viewer.scrollBy(0, 1500)")
    expect(page.locator(".page img").last).not_to_have_js_property("naturalWidth", 0)
    assert page.locator(".page img").last.get_attribute("src").split("/")[2] == good.split("/")[2]


def test_a_title_typed_while_the_file_is_broken_is_saved_once_that_is_mended(page, studio):
    Path("rsprint.yaml").write_text("scores: {title: Old}")
    visit(page, studio)
    Path("rsprint.yaml").write_text("scores: {title: Old")
    control(page, "scores.title").fill("New")
    expect(page.locator(".remarks")).to_contain_text("rsprint.yaml, line 1")
    button(page, "Save").click()
    expect(page.locator(".notice")).to_contain_text("Nothing was saved")
    Path("rsprint.yaml").write_text("scores: {title: Old}")
    page.evaluate("dispatchEvent(new Event('focus'))")
    expect(page.locator(".remarks")).to_be_empty()
    expect(page.locator(".notice")).to_be_empty()
    assert save(page) == {"scores": {"title": "New"}}
    expect(page.locator(".notice")).not_to_contain_text("also changed")


def test_a_pdf_and_a_zip_both_arrive(page, studio, monkeypatch):
    visit(page, studio)
    make, pdf_arrived = previews.make, Event()

    def making(build, job, parts, formats):
        assert "svg" not in formats or pdf_arrived.wait(20)
        return make(build, job, parts, formats)

    monkeypatch.setattr(previews, "make", making)
    button(page, "Download all").click()
    assert download(page, "Get PDF: scores.pdf").suggested_filename == "scores.pdf"
    with page.expect_download() as archive:
        pdf_arrived.set()
    assert "start-here.pdf" in ZipFile(archive.value.path()).namelist()


def test_a_refused_uploads_fault_goes(page, studio, monkeypatch):
    monkeypatch.setattr(limits, "UPLOADS_BYTES", 200)
    visit(page, studio)
    control(page, "scores.numbered")
    drop(page, field(page, "scores.logo").locator(".drop"), "crest.png", png())
    expect(field(page, "scores.logo").locator(".fault")).to_contain_text("past the limit")
    control(page, "scores.title").fill("Owls")
    expect(page.locator(".fault")).to_have_count(0)


def test_renaming_a_player_changes_that_name_alone(page, studio):
    text = (
        "players:\n  - Foxes   # first\n  - name: Owls  # second\n    color: teal  # theirs\n"
        "  - Hares   # third\n"
    )
    Path("rsprint.yaml").write_text(text)
    visit(page, studio)
    page.get_by_label("Name 2", exact=True).fill("Otters")
    save(page)
    assert Path("rsprint.yaml").read_text() == text.replace("Owls", "Otters")


def test_a_notice_covers_no_field_in_a_narrow_window(page, studio):
    page.set_viewport_size({"width": 400, "height": 740})
    visit(page, studio)
    button(page, "Settings").click()
    download(page, "Download all")
    fields, notice = (page.locator(each).bounding_box() for each in (".settings", ".notice"))
    assert fields["y"] + fields["height"] <= notice["y"]
    assert fields["height"] > 200


@pytest.mark.parametrize(
    ("locale", "values"), [("de-DE", {"language": "de"}), ("en-US", {"paper": "Letter"})]
)
def test_a_new_project_follows_the_browser(browser, studio, locale, values):
    with browser.new_context(locale=locale) as context:
        (page := context.new_page()).goto(studio.address)
        start(page, "scores")
        for key, value in values.items():
            expect(control(page, key)).to_have_value(value)


def test_the_language_and_unfinished_work_outlive_a_restart(page, start_studio):
    visit(page, first := start_studio())
    with page.expect_navigation():
        page.locator(".language").select_option("de")
    control(page, "scores.title").fill("Eulen")
    button(page, "Eigenes Blatt gestalten").click()
    with page.expect_response(lambda response: "Glück" in (response.request.post_data or "")):
        page.get_by_label("Fußzeile").fill("Viel Glück")
    page.wait_for_function("""() => sessionStorage["rsprint memory"] === '{}'""")
    first.stop()
    page.goto(start_studio().address)
    expect(page.locator(".notice")).to_contain_text("wieder da")
    button(page, "Frühere Einstellungen").click()
    expect(control(page, "scores.title")).to_have_value("Eulen")
    button(page, "Eigenes Blatt gestalten").click()
    expect(page.get_by_label("Fußzeile")).to_have_value("Viel Glück")


def test_every_dialog_fits_a_narrow_window_and_names_its_controls(page, studio):
    Path("class.csv").write_text("Name;Band\nFoxes;Red\nOwls;Grey\nHares;Brown\n")
    Path("rsprint.yaml").write_text("scores: {entrants: class.csv}")
    page.set_viewport_size({"width": 400, "height": 740})
    visit(page, studio)
    button(page, "Settings").click()
    dialogs = {
        "scores": {"Design your own sheet": "Footer", "My things": "Lists of names"},
        "book": {"Choose figures": "Swan", "Put in order": "Swan", "Draw your own": "Paint a"},
        "club": {"Columns and rows": "Grey", "Type in the points": "Table 1"},
    }
    for view, own in dialogs.items():
        page.locator(".job-bar select").select_option(view)
        expect(page.locator(f".job-bar [value={view}][selected]")).to_be_attached()
        for name, content in own.items():
            button(page, name).press("Enter")
            expect(dialog := page.get_by_role("dialog")).to_contain_text(content)
            assert dialog.locator(".ws-body").evaluate("box => box.scrollWidth") <= 400, name
            assert NAMELESS.findall(dialog.aria_snapshot()) == [], name
            page.keyboard.press("Escape")
            expect(button(page, name)).to_be_focused()


def test_large_print_is_one_switch(page, studio):
    page.goto(studio.address)
    start(page, "game")
    page.get_by_role("switch", name="Large print").check()
    expect(control(page, "tiles.side")).to_have_attribute("placeholder", "50")
    expect(page.locator("button.jobs")).to_contain_text("7 sheets of card")
