"""The whole jobs, with nothing installed: the files are the command line's."""

import shutil
from io import BytesIO
from pathlib import Path

import numpy as np
import openpyxl
import pikepdf
import pypdfium2
from PIL import ExifTags, Image
from playwright.sync_api import expect

import rsprint
from support.fonts import debian_font
from support.pages import texts
from support.studio import (
    button,
    control,
    download,
    enter_site,
    field,
    score_first_table,
    start,
    unzipped,
    with_options_first,
)


def give(page, key, name):
    field(page, key).locator("[type=file]").set_input_files(name)


def project_here(page):
    """Unpacks the project into the test's folder, for the command line."""
    button(page, "Project").click()
    shutil.unpack_archive(download(page, "Download the project").path(), ".", "zip")
    page.keyboard.press("Escape")


def assert_as_the_command_line(page, job):
    files = unzipped(download(page, "Download all"))
    project_here(page)
    made = rsprint.render(config=f"{job}.yaml")
    assert [name for name in made if name.endswith(".pdf") and files[name] != made[name]] == []
    return files, made


def pixels(pdf, number):
    return np.asarray(
        pypdfium2.PdfDocument(pdf)[number].render(scale=0.7).to_pil().convert("RGB"), float
    )


def save_photo():
    """It lies on its side, and says where it was taken."""
    shades = np.random.default_rng(1).integers(0, 255, (6, 8, 3), np.uint8)
    photo = Image.fromarray(shades).resize((2400, 1800), Image.Resampling.BICUBIC)
    photo = Image.blend(photo, Image.effect_noise(photo.size, 60).convert("RGB"), 0.15)
    exif = Image.Exif()
    exif.update({ExifTags.Base.Orientation: 6, ExifTags.Base.ImageDescription: "At the fox den"})
    photo.save("photo.jpg", exif=exif)


def test_a_present_with_a_photo_looks_the_same_and_holds_no_metadata(page, site):
    save_photo()
    Path("broken.jpg").write_bytes(b"\xff\xd8\xff\xe0 and no more")
    enter_site(page, site.address, "present")
    page.get_by_label("Name 1", exact=True).fill("Foxes")
    page.get_by_label("Name 2", exact=True).fill("Owls")
    control(page, "dedication").fill("For the long evenings")
    assert_as_the_command_line(page, "Present")
    give(page, "picture", "broken.jpg")
    expect(field(page, "picture")).to_contain_text("damaged or cut off")
    give(page, "picture", "photo.jpg")
    expect(button(page, "Remove photo.jpg")).to_be_visible()

    for palette, tolerance in ("colour", 0.3), ("black-white", 1):
        page.get_by_label("Search these settings").fill("colours")
        field(page, "palette").locator(f"[value={palette}]").check()
        files = unzipped(download(page, "Download all"))
        project_here(page)
        ours, theirs = (
            files["1-card.pdf"],
            rsprint.render(config="Present.yaml")["1-card.pdf"],
        )
        with pikepdf.open(BytesIO(ours)) as pdf:
            images = [
                each
                for each in pdf.objects
                if isinstance(each, pikepdf.Stream) and each.get("/Subtype") == "/Image"
            ]
            assert len(images) == 1
            for mark in (b"Exif", b"fox den", b"ICC_PROFILE"):
                assert mark not in images[0].read_raw_bytes()
            for number in range(len(pdf.pages)):
                assert abs(pixels(ours, number) - pixels(theirs, number)).mean() < tolerance


def test_a_class_from_a_workbook_and_a_name_from_a_dropped_font(page, site):
    book = openpyxl.Workbook()
    for row in ("First name", "Last name"), ("Red", "Foxes"), ("Barn", "Owls"), ("Sea", "Otters"):
        book.active.append(row)
    book.save("class.xlsx")
    enter_site(page, site.address, "class")
    control(page, "pack.weeks").fill("2")
    give(page, "scores.entrants", "class.xlsx")
    expect(page.locator(".roster-count")).to_have_text("3 names")
    page.get_by_label("Names to add").fill("שועלים")
    page.keyboard.press("Enter")
    expect(field(page, "scores.entrants")).to_contain_text("the font lacks")
    page.get_by_label("Search these settings").fill("spare fonts")
    give(page, "fallback_fonts", debian_font("NotoSansHebrew-Regular.ttf"))
    expect(page.locator(".stalled")).to_be_hidden()
    files, _ = assert_as_the_command_line(page, "Class")
    Path("tiles.pdf").write_bytes(files["1-tiles.pdf"])
    assert "Otters" in texts("tiles.pdf")[1]


def test_a_tournament_and_the_files_for_machines(page, site):
    enter_site(page, site.address, "club")
    score_first_table(page)
    button(page, "Done").click()
    assert_as_the_command_line(page, "Club evening")

    start(page, "cricut")
    files, made = assert_as_the_command_line(page, "Cricut")
    (name,) = (name for name in made if name.endswith(".png"))
    ours, theirs = (np.asarray(Image.open(BytesIO(each[name])), float) for each in (files, made))
    assert abs(ours - theirs).mean() < 0.1
    control(page, "tiles.cutter").select_option("laser")
    files, made = assert_as_the_command_line(page, "Cricut")
    drawings = [name for name in made if name.endswith(".svg")]
    assert [files[name] for name in drawings] == [made[name] for name in drawings]


def test_a_drawn_figure_joins_the_book_and_its_link_opens_it(page, site):
    enter_site(page, site.address, "book")
    button(page, "Draw your own").click()
    page.locator(".ws-board").focus()
    for key in ["Shift+ArrowRight"] * 5 + ["Shift+ArrowUp", "Shift+ArrowRight"]:
        page.keyboard.press(key)
    link = f"{site.address}#g-00000-f1amr9"
    # The shapes on the way have links too, so this waits for the last one.
    expect(page.get_by_role("link", name="A link to its shape")).to_have_attribute("href", link)
    page.get_by_label("Name of the figure").fill("Sledge")
    button(page, "Put it in the book").click()
    expect(page.get_by_text("25 figures chosen")).to_be_visible()
    assert_as_the_command_line(page, "Puzzle book")
    assert link == f"{site.address}#{rsprint.solve('sledge.yaml')[0]['code']}"

    (other := page.context.new_page()).goto(link)
    expect(other.get_by_role("dialog")).to_be_visible(timeout=90_000)
    for address, steps in (link, 5), (f"{site.address}#task=D1-00042-13", 4):
        other.goto(address)
        dialog, pictures = other.get_by_role("dialog"), set()
        expect(dialog.get_by_role("radio")).to_have_count(steps)
        for step in dialog.get_by_role("radio").all():
            step.check()
            pictures.add(dialog.locator("img").get_attribute("src"))
        assert len(pictures) == steps
    other.goto(f"{site.address}#g-00000-000000")
    expect(other.get_by_role("dialog")).to_contain_text("check the link")


def test_long_work_tells_its_progress_and_gives_way(page, site):
    enter_site(page, site.address, "book")
    control(page, "tangram.week").fill("5")
    control(page, "tangram.generate").fill("1000")
    bar = page.locator(".preview").get_by_role("progressbar")
    expect(page.locator(".preview .progress")).to_contain_text("Generating")
    button(page, "Cancel").click()
    button(page, "My things").click()  # which the worker answers only once it has stopped
    expect(page.locator(".ws-things .ws-help")).to_be_visible(timeout=5000)
    button(page, "Done").click()

    button(page, "Try again").click()
    expect(bar).to_be_visible()
    control(page, "tangram.generate").fill("2")
    expect(bar).to_be_hidden(timeout=8000)
    with_options_first(page)

    control(page, "tangram.generate").fill("1000")
    button(page, "Download all").click()
    button(page.locator(".preview"), "Cancel").click()
    expect(page.locator(".toasts .progress")).to_contain_text("Generating")
    control(page, "tangram.generate").fill("3")
    expect(page.get_by_text("Not kept yet")).to_be_visible()
    button(page.locator(".toasts"), "Cancel").click()
    expect(page.get_by_text("Kept in this browser")).to_be_visible()
