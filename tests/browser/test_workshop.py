"""The gallery, the swatches, the figure editor and the pad designer, in a real browser."""

import re
from pathlib import Path

import pytest
import yaml
from PIL import Image
from playwright.sync_api import expect

import rsprint
from rsprint.settings.binding.field_types import fields_of
from rsprint.settings.files.template import ColumnEntry, TemplateFile
from support.pages import texts
from support.studio import open_job, show_earlier_settings

HEXAGON = [(3, 8), (3, 9), (3, 10), (4, 10), (4, 9), (4, 8)]
OWN_FIGURE = "name: Barge\nshape: |\n  ^v^\n  v^v\n"
OWN_PAD = """\
# mine
title: {en: League, de: Liga}
fields: [Season, {word: date}]
columns:
  - {label: {word: name}, content: name, width: 4cm}
  - {label: Round, repeat: 2, parts: [{label: won, width: 10mm}, {label: lost, width: 20mm}]}
  - Spare
rows: [Foxes, Owls]
footer: "Two points: a win"
"""


@pytest.fixture
def visit(page, studio):
    def opened(kind, settings=None):
        if settings:
            Path("rsprint.yaml").write_text(settings)
        page.goto(studio.address)
        show_earlier_settings(page, kind)

    expect.set_options(timeout=15_000)
    return opened


def press(page, name):
    page.get_by_role("button", name=name).click()


def read(name):
    return yaml.load(Path(name).read_text(), yaml.BaseLoader)


def saved(page):
    expect(page.get_by_text("Not saved")).to_be_visible()
    with page.expect_response("**/api/save*"):
        press(page, "Save")
    return read("rsprint.yaml")


def assert_as_the_command_line(page, cli, part, name):
    with page.expect_download() as download:
        page.get_by_role("button", name=f"Get PDF: {name}").click()
    cli(part)
    assert download.value.path().read_bytes() == Path("out", name).read_bytes()


def centre(page, cell):
    box = page.locator("#ws-cell-{}-{}".format(*cell)).bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


def drag(page, cells):
    page.mouse.move(**centre(page, cells[0]))
    page.mouse.down()
    for cell in cells[1:]:
        page.mouse.move(**centre(page, cell))
    page.mouse.up()


def painted(page):
    return page.locator(".ws-board [aria-selected=true]")


def test_the_gallery_filters_and_keeps_what_is_no_library_id(page, visit, cli):
    Path("barge.yaml").write_text(OWN_FIGURE)
    code = rsprint.generate(1, tiles=4)[0]["id"]
    visit("book", f"tangram:\n  figures: [swan, barge.yaml, {code}, duck]\n")
    press(page, "Choose figures")
    gallery = page.get_by_role("dialog")
    expect(gallery.locator(".ws-card :checked")).to_have_count(4)
    expect(gallery.get_by_role("checkbox", name="Barge")).to_be_checked()
    expect(gallery.locator("img").first).not_to_have_js_property("naturalWidth", 0)
    gallery.get_by_label("Kind").select_option("animal")
    gallery.get_by_label("Collection").select_option("booklet")
    expect(gallery.get_by_role("checkbox", name="House")).to_have_count(0)
    expect(gallery.get_by_role("checkbox", name="Dragon")).to_have_count(0)
    gallery.get_by_role("checkbox", name="Duck").uncheck()
    gallery.get_by_label("Level").first.select_option("Level 2")
    expect(gallery.get_by_role("checkbox", name="Swan")).to_have_count(0)
    gallery.get_by_role("checkbox", name="Dog").press("Space")
    press(page, "Done")
    assert saved(page)["tangram"]["figures"] == ["swan", "barge.yaml", code, "dog"]
    assert_as_the_command_line(page, cli, "book", "book.pdf")


def test_first_puzzles_start_from_their_default_in_the_pages_language(page, visit):
    page.add_init_script("document.cookie = 'rsprint-language=de'")
    visit("game")
    page.locator("details:has([data-key='starter.figures']) summary").click()
    press(page, "Erste Aufgaben wählen")
    gallery = page.get_by_role("dialog")
    expect(gallery.locator(".ws-card :checked")).to_have_count(12)
    expect(gallery.get_by_role("checkbox", name="Pinguin")).to_have_count(1)
    expect(gallery.get_by_role("checkbox", name="Schwan ")).to_have_count(0)


def test_swatches_choose_theme_palette_and_back(page, visit):
    visit("scores", "players: [Foxes]\n")
    page.get_by_role("button", name="My printer and language").click()
    page.locator("details:has([data-key=theme]) summary").click()
    page.locator("[data-key=theme] [value=classic]").check()
    page.locator("[data-key=palette] [value=black-white]").check()
    open_job(page, "Earlier settings")
    press(page, "Tile back")
    waves = page.locator(".ws-backs label:has([value=waves])")
    waves.click()
    expect(waves.locator("img")).to_have_attribute("src", re.compile("classic.*black-white"))
    expect(waves.locator("img")).not_to_have_js_property("naturalWidth", 0)
    assert saved(page) == {
        "players": [{"name": "Foxes", "pattern": "waves"}],
        "theme": "classic",
        "palette": "black-white",
    }


def test_a_figure_drawn_with_the_mouse_survives_a_reload_and_joins_the_book(page, visit, cli):
    Path("gem.yaml").write_text("mine")
    visit("book", "tangram:\n  figures: [swan]\n  grade: 3\n")
    press(page, "Draw your own")
    drag(page, [*HEXAGON, (4, 7)])
    verdict = page.locator(".ws-verdict")
    expect(verdict).to_contain_text("it has 7 triangles")
    expect(page.get_by_role("button", name="Put it in the book")).to_be_disabled()
    press(page, "Show shapes that work")
    page.get_by_role("button", name="Triangles: add 1, take away 0").first.click()
    expect(verdict).to_contain_text("4 tiles")
    page.keyboard.press("Control+z")
    drag(page, [(4, 7)])
    page.get_by_label("Name of the figure").fill("<Gem>")
    page.get_by_role("dialog").get_by_label("Colour").select_option(label="Turquoise")
    page.reload()
    expect(verdict).to_contain_text("3 tiles")
    expect(page.get_by_alt_text("One solution")).not_to_have_js_property("naturalWidth", 0)
    press(page, "Put it in the book")
    press(page, "Print them all")
    expect(page.get_by_role("button", name="Print them all")).to_be_hidden()
    assert saved(page)["tangram"] == {"figures": ["swan", "gem-2.yaml"]}
    assert Path("gem.yaml").read_text() == "mine"
    assert 'colour: "lightseagreen"' in Path("gem-2.yaml").read_text()
    [figure] = rsprint.solve("gem-2.yaml")
    assert (figure["name"], figure["shape"]) == ("<Gem>", ["^v^", "v^v"])
    assert_as_the_command_line(page, cli, "book", "book.pdf")


def test_a_figure_drawn_with_the_keyboard_is_graded_and_joins_the_default(page, visit):
    visit("book")
    press(page, "Draw your own")
    for way, steps in [("Left", 5), ("Up", 1), ("Right", 6), ("Down", 2), ("Left", 4)]:
        for _ in range(steps):
            page.keyboard.press(f"Shift+Arrow{way}")
    for key in ("ArrowLeft", "Space", "Control+z"):
        page.keyboard.press(key)
    expect(painted(page)).to_have_count(19)
    page.keyboard.press("Control+y")
    Path("same.yaml").write_text("shape: |\n  ^v^v^v^\n  v^v^v^v\n  .v^v^v^\n")
    [same] = rsprint.solve("same.yaml")
    expect(page.locator(".ws-verdict")).to_contain_text(f"Level {same['grade']}")
    expect(page.locator(".ws-verdict")).to_contain_text(f"Solutions: {same['solutions']:,}")
    page.get_by_label("Name of the figure").fill("?!")
    page.keyboard.press("Enter")
    expect(page.get_by_text("25 figures chosen")).to_be_visible()
    settings = saved(page)
    assert settings["tangram"]["figures"][-1] == "figure.yaml"
    assert "book" not in settings


def test_a_finger_paints_and_bare_triangles_are_marked(page, visit):
    visit("book")
    press(page, "Draw your own")
    page.set_viewport_size({"width": 360, "height": 700})
    screen = page.context.new_cdp_session(page)
    for way in ([(2, 3), (2, 6)], [(6, 11)]):
        moves = [("touchMove", [centre(page, cell)]) for cell in way[1:]]
        for kind, points in [("touchStart", [centre(page, way[0])]), *moves, ("touchEnd", [])]:
            screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    expect(painted(page)).to_have_count(5)
    expect(page.locator(".ws-board [aria-invalid=true]")).to_have_attribute("data-cell", "6,11")
    press(page.get_by_role("dialog"), "Undo")
    expect(page.locator(".ws-verdict")).to_contain_text("2 tiles")
    press(page.get_by_role("dialog"), "Redo")
    expect(painted(page)).to_have_count(5)


def test_an_overtaken_verdict_is_never_shown(page, visit):
    held = []
    # A route that is added to an open page can miss the next request.
    page.route("**/drawing/verdict*", lambda route: held.append(route))
    visit("book")
    press(page, "Draw your own")
    with page.expect_request("**/drawing/verdict*"):
        page.keyboard.press("Space")
    page.keyboard.press("Shift+ArrowRight")
    expect(painted(page)).to_have_count(2)
    with page.expect_request("**/drawing/verdict*"):
        held[0].continue_()
    expect(page.locator(".ws-verdict")).to_contain_text("Paint a figure")
    held[1].continue_()
    expect(page.locator(".ws-verdict")).to_contain_text("2 triangles")


def test_the_designer_keeps_what_is_not_edited_and_the_users_file(page, visit, cli):
    Path("score-pad.yaml").write_text(OWN_PAD)
    visit("scores", "scores:\n  template: score-pad.yaml\n")
    press(page, "Design your own sheet")
    first, second, third = (page.get_by_role("group", name=f"Column {n}") for n in (1, 2, 3))
    third.get_by_role("button", name="Remove").click()
    second.get_by_role("button", name="Remove").first.click()
    press(page, "Start again")
    for _ in range(2):
        page.keyboard.press("Control+z")
    second.get_by_role("group", name="Part 2").get_by_label("Width").fill("30")
    press(page, "Add a column")
    page.keyboard.type("Luck: #1")
    third.get_by_label("Width").fill("2")
    expect(third.locator(".ws-fault")).to_contain_text("Width, mm: '2mm' is out of range")
    expect(page.get_by_role("button", name="Use this sheet")).to_be_disabled()
    third.get_by_label("Width").fill("25")
    third.get_by_role("button", name="Move earlier").focus()
    page.keyboard.press("Enter")
    page.keyboard.press("Enter")
    page.keyboard.press("Escape")
    page.locator("[id='scores.title-input']").fill("Cup")
    page.reload()
    press(page, "Design your own sheet")
    expect(first.get_by_label("Heading")).to_have_value("Luck: #1")
    expect(page.get_by_role("button", name="Replace my sheet")).to_be_hidden()
    press(page, "Use this sheet")
    assert saved(page)["scores"] == {"template": "score-pad-2.yaml", "title": "Cup"}
    assert Path("score-pad.yaml").read_text() == OWN_PAD
    parts = [{"label": "won", "width": "10mm"}, {"label": "lost", "width": "30mm"}]
    assert read("score-pad-2.yaml") == read("score-pad.yaml") | {
        "format": "1",
        "columns": [
            {"label": "Luck: #1", "width": "25mm"},
            {"label": {"word": "name"}, "content": "name", "width": "40mm"},
            {"label": "Round", "repeat": "2", "parts": parts},
        ],
    }
    assert_as_the_command_line(page, cli, "scores", "scores.pdf")


def test_the_designer_edits_all_that_a_template_holds_and_keeps_the_pad_before(page, visit):
    Path("bare.yaml").write_text("columns: [Throw]")
    Image.new("RGB", (600, 600), "teal").save("crest.png")
    visit("scores", "scores: {template: bare.yaml}")
    press(page, "Design your own sheet")
    designer = page.get_by_role("dialog")
    for label, text in {"Title": "Dice", "Footer": "Three throws", "Height, mm": "9"}.items():
        designer.get_by_label(label).fill(text)
    for label, choice in {"Logo": "crest.png", "Upright": "portrait", "Its cells": "name"}.items():
        designer.get_by_label(label).select_option(choice)
    designer.get_by_role("combobox", name="Rows").select_option("listed")
    designer.get_by_role("group", name="Row 1").get_by_label("Heading", exact=True).fill("Ones")
    designer.get_by_label("Show how angle").check()
    designer.get_by_label("For any game").check()
    designer.get_by_label("Colour").first.select_option("teal")
    for label in ("Usual players", "Heavier line", "Their names run"):
        designer.get_by_label(label).fill("3")
    press(page, "Add an icon")
    for adding, text in (
        ("a field", "Date"),
        ("a row", "Twos"),
        ("a total", "Sum"),
        ("a line", "Most wins"),
        ("a column", ""),
    ):
        press(page, f"Add {adding}")
        page.keyboard.type(text)
    column = designer.get_by_role("group", name="Column 2")
    column.get_by_role("combobox", name="How many of these").select_option("players")
    column.get_by_label("Cells are for").select_option("tick")
    column.get_by_label("Width").fill("30")
    press(column, "Add a part")
    page.keyboard.type("Points")
    part = column.get_by_role("group", name="Part 1")
    part.get_by_label("Width").fill("15")
    part.get_by_label("Short heading").fill("P")
    part.get_by_label("Leave out").check()
    twos = designer.get_by_role("group", name="Row 2")
    twos.get_by_text("Hint, icon").click()
    twos.get_by_label("How many of these").fill("0")
    expect(twos.locator(".ws-fault")).to_contain_text("'0' is out of range")
    twos.get_by_label("How many of these").fill("")
    twos.get_by_label("Printed value").fill("25")
    twos.get_by_role("combobox", name="Icon").select_option("die-2")
    press(page, "Keep as a new sheet")
    assert saved(page)["scores"]["template"] == "dice-2.yaml"
    assert Path("bare.yaml").read_text() == "columns: [Throw]"
    pad = read("dice-2.yaml")
    assert pad.keys() == fields_of(TemplateFile).keys()
    assert {*pad["columns"][0], *pad["columns"][1]} == fields_of(ColumnEntry).keys()
    assert pad["columns"][1]["parts"] == [
        {"label": "Points", "width": "15mm", "short": "P", "optional": "yes"}
    ]
    assert pad["rows"] == ["Ones", {"label": "Twos", "value": "25", "icon": "die-2"}]
    assert (pad["fields"], pad["totals"]) == (["Date"], ["Sum"])
    expect(page.locator('.ws-card:has([value="dice-2.yaml"]) input')).to_be_checked()


def test_a_built_in_sheet_gets_a_title_and_rows(page, visit):
    visit("scores", "scores:\n  title: Old\n")
    page.locator(".ws-sheets [value=race]").check()
    expect(page.get_by_text("Not saved")).to_be_visible()
    press(page, "Design your own sheet")
    designer, sheet = page.get_by_role("dialog"), page.get_by_alt_text("The sheet as it will be")
    expect(sheet).to_be_visible()
    before = sheet.get_attribute("src")
    designer.get_by_label("Title").fill("Cup")
    designer.locator("select:has([value=entrants])").select_option("count")
    designer.get_by_label("How many", exact=True).last.fill("7")
    expect(sheet).not_to_have_attribute("src", before)
    press(page, "Use this sheet")
    own = page.locator(".ws-sheets [value='cup.yaml']")
    expect(own).to_be_checked()
    page.locator(".ws-sheets [value=solo]").check()
    expect(own).not_to_be_checked()
    page.reload()
    own.check()
    assert saved(page)["scores"] == {"template": "cup.yaml"}
    pad = read("cup.yaml")
    assert (pad["title"], pad["rows"], pad["footer"]) == ("Cup", "7", {"word": "race_footer"})


def test_a_drawing_is_kept_unticked_and_can_be_opened_and_renamed(page, visit):
    visit("book", "tangram:\n  figures: [crocodile]\n")
    press(page, "Draw your own")
    page.get_by_label("Start from a code").fill(rsprint.generate(1, tiles=4)[0]["id"])
    page.keyboard.press("Enter")
    expect(painted(page)).to_have_count(8)
    page.get_by_label("Name of the figure").fill("Crocodile")
    press(page, "Put it in the book")
    expect(page.get_by_text("2 figures chosen", exact=True)).to_be_visible()
    dialog = page.get_by_role("dialog")
    for way_out in ("Escape", "Done"):
        press(page, "Choose figures")
        dialog.get_by_label("Search").fill("croc")
        expect(dialog.locator(".ws-card:visible :checked")).to_have_count(2)
        dialog.get_by_role("checkbox", name="Crocodile Your own").uncheck()
        page.keyboard.press(way_out) if way_out == "Escape" else press(page, way_out)
    expect(page.get_by_text("1 figure chosen", exact=True)).to_be_visible()

    press(page, "My things")
    press(page.get_by_role("group", name="crocodile-2.yaml"), "Open")
    page.get_by_label("Name of the figure").fill("Caiman")
    press(page, "Keep the changes")
    press(page, "Done")
    assert saved(page)["tangram"]["figures"] == ["crocodile"]
    assert read("crocodile-2.yaml")["name"] == "Caiman"
    press(page, "Choose figures")
    expect(dialog.get_by_role("checkbox", name="Caiman")).not_to_be_checked()


def test_the_book_keeps_the_order_that_the_figures_are_put_in(page, visit, cli):
    visit("book", "tangram:\n  figures: [crown, swan, giraffe]\n")
    press(page, "Put in order")
    order = page.locator(".ws-order b")
    expect(order).to_have_text(["1 · Giraffe", "2 · Swan", "3 · Crown"])
    page.get_by_role("group", name="Crown").drag_to(page.get_by_role("group", name="Giraffe"))
    press(page.get_by_role("group", name="Giraffe"), "Move later")
    expect(order).to_have_text(["1 · Crown", "2 · Swan", "3 · Giraffe"])
    press(page, "Done")
    saved(page)
    assert cli("book").status == 0
    names = re.findall("Crown|Swan|Giraffe", "".join(texts("out/book.pdf")))
    assert names[:3] == ["Crown", "Swan", "Giraffe"]


def test_eyes_and_lines_are_placed_and_a_name_that_cannot_be_printed_is_refused(page, visit):
    visit("book", "tangram:\n  figures: [swan]\n")
    press(page, "Draw your own")
    drag(page, HEXAGON)
    page.get_by_label("Eyes").check()
    for cell in (3, 8), (0, 0):
        page.mouse.click(**centre(page, cell))
    expect(page.locator(".ws-verdict")).to_contain_text("eye touches or leaves the outline")
    expect(page.get_by_role("button", name="Put it in the book")).to_be_disabled()
    page.mouse.click(**centre(page, (0, 0)))
    page.get_by_label("Lines").check()
    drag(page, [(4, 8), (4, 10)])
    page.get_by_label("Eyes").check()
    page.locator(".ws-board").focus()
    for key in (*["ArrowRight"] * 4, "Space", "Control+z", "Control+y"):
        page.keyboard.press(key)
    expect(page.get_by_alt_text("The figure in the book")).to_be_visible()
    page.get_by_label("Name of the figure").fill("🦄")
    press(page, "Put it in the book")
    expect(page.get_by_role("dialog")).to_contain_text("this name cannot be printed")
    page.get_by_label("Name of the figure").fill("Horse")
    press(page, "Put it in the book")

    press(page, "My things")
    press(page, "Open")
    expect(page.locator(".ws-details > g")).to_have_count(3)
    page.get_by_label("Name of the figure").fill("Unicorn")
    press(page, "Keep the changes")
    press(page, "Done")
    expect(page.locator(".fault")).to_have_count(0)
    figure = read(saved(page)["tangram"]["figures"][1])
    assert figure["name"] == "Unicorn"
    assert [[*each] for each in figure["details"]] == [["eye"], ["line"], ["eye"]]
    assert list(map(float, figure["details"][0]["eye"].split())) == pytest.approx(
        [0.5, 0.43], abs=0.03
    )
