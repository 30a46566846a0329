"""The site on a phone: small screens, small canvases, bad networks and short-lived storage."""

import json
from io import BytesIO

import pikepdf
import pytest
from PIL import ExifTags, Image
from playwright.sync_api import expect

from support.studio import (
    button,
    download,
    drop,
    enter_site,
    field,
    inside_site,
    score_first_table,
    unzipped,
)

PHONE = {"width": 360, "height": 640}
# Counts the requests for lasting storage, and answers them as given.
STORAGE = """
window.requests = 0;
StorageManager.prototype.persisted = async () => false;
StorageManager.prototype.persist = async () => { window.requests += 1; return %s };
"""


def test_it_can_be_installed_with_a_name_and_an_icon(browser, chromium, site):
    with browser.browser_type.launch_persistent_context("profile", **chromium) as context:
        (page := context.new_page()).goto(site.address)
        tools = context.new_cdp_session(page)
        found = tools.send("Page.getAppManifest")
        assert tools.send("Page.getInstallabilityErrors")["installabilityErrors"] == []
    assert found["manifest"]["startUrl"] == site.address
    manifest, (folder,) = json.loads(found["data"]), site.folder.glob("app-*")
    assert manifest["short_name"] == "Rot & Schwarz"
    for icon in manifest["icons"]:
        with Image.open(folder / icon["src"]) as picture:
            assert "{}x{}".format(*picture.size) == icon["sizes"]


def test_without_lasting_storage_it_says_so_and_offers_a_copy_of_the_points(page, site):
    page.add_init_script(STORAGE % "false")
    enter_site(page, site.address, "club")
    expect(page.get_by_text("but it may delete it")).to_be_visible()
    expect(button(page, "Download a copy")).to_be_hidden()
    score_first_table(page)
    expect(page.get_by_role("dialog")).to_contain_text("after seven days")
    assert any(name.endswith(".xlsx") for name in unzipped(download(page, "Download a copy")))
    expect(button(page, "Download a copy")).to_be_hidden()
    assert page.evaluate("window.requests") == 1


def test_with_lasting_storage_it_does_not_nag(page, site):
    page.add_init_script(STORAGE % "true")
    enter_site(page, site.address, "club")
    score_first_table(page)
    expect(page.get_by_text("Kept in this browser", exact=True)).to_be_visible()
    expect(button(page, "Download a copy")).to_be_hidden()


@pytest.mark.parametrize("locale", ["en", "de", "fr", "es"])
def test_the_bars_take_at_most_a_quarter_of_the_height(browser, site, locale):
    with browser.new_context(locale=locale, viewport=PHONE) as context:
        (page := context.new_page()).goto(site.address)
        page.locator(".enter:visible").click()
        page.locator("[data-starter=game]").click(timeout=90_000)
        expect(page.locator("button.jobs")).to_be_visible(timeout=60_000)
        assert page.locator(".viewer").bounding_box()["height"] >= 0.75 * PHONE["height"]
        page.locator(".panes [value=settings]").click()
        form, toolbar = (page.locator(each).bounding_box() for each in (".settings", ".toolbar"))
        assert form["height"] - toolbar["height"] >= 0.75 * PHONE["height"]
        for each in ".download", ".job-bar > input", ".saving > button", ".kept":
            expect(page.locator(each)).to_be_in_viewport(ratio=1)


def test_a_failed_start_a_shared_link_and_the_offline_line_are_in_view(page, site):
    page.set_viewport_size(PHONE)
    held = []
    page.route("**/wasm.bin", lambda route: held.append(route))
    with page.expect_request("**/wasm.bin"):
        page.goto(f"{site.address}#swan")
    expect(page.get_by_text("has sent you a puzzle")).to_be_in_viewport(ratio=1)
    held[0].abort()
    expect(page.get_by_text("could not start")).to_be_in_viewport(ratio=1)
    (second := page.context.new_page()).set_viewport_size(PHONE)
    second.goto(site.address)
    expect(second.get_by_text("works without the internet")).to_be_in_viewport(
        ratio=1, timeout=90_000
    )
    expect(second.get_by_text("has sent you a puzzle")).to_be_hidden()


def test_a_connection_that_stalls_after_the_headers_gives_the_cached_site(page, site):
    page.goto(site.address)
    expect(page.locator("html")).to_have_attribute("data-offline", "", timeout=90_000)
    site.flowing.clear()
    page.reload()
    expect(page.locator("html")).to_have_attribute("data-stage", "ready", timeout=60_000)


def test_a_48_megapixel_photo_needs_no_large_canvas_and_a_turned_webp_is_refused(page, site):
    Image.new("RGB", (8000, 6000), "red").save("photo.jpg")
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    Image.new("RGB", (800, 600), "red").save("turned.webp", exif=exif)
    enter_site(page, site.address, "present")
    # As on iOS, a canvas of more than 4096² pixels stays blank.
    page.workers[0].evaluate("""() => {
        const { prototype } = OffscreenCanvasRenderingContext2D, { drawImage } = prototype;
        prototype.drawImage = function (...all) {
            if (this.canvas.width * this.canvas.height <= 4096 ** 2) drawImage.apply(this, all);
        };
    }""")
    field(page, "picture").locator("[type=file]").set_input_files("turned.webp")
    expect(field(page, "picture")).to_contain_text("is stored turned")
    field(page, "picture").locator("[type=file]").set_input_files("photo.jpg")
    expect(button(page, "Remove photo.jpg")).to_be_visible()
    colours = []
    for data in unzipped(download(page, "Download all")).values():
        with pikepdf.open(BytesIO(data)) as pdf:
            streams = (each for each in pdf.objects if isinstance(each, pikepdf.Stream))
            images = (pikepdf.PdfImage(each) for each in streams if "/Width" in each)
            colours += [each.as_pil_image().getpixel((9, 9)) for each in images]
    assert colours == [pytest.approx((255, 0, 0), abs=8)] * 2  # the lid and the book's cover


def test_a_tab_that_was_away_brings_nothing_back_after_everything_was_deleted(page, site):
    enter_site(page, site.address)
    # An edit that the tab still holds when the user leaves the page.
    edit = {"view": "Score pad.yaml", "key": "scores.title", "value": "Foxes"}
    page.evaluate("text => sessionStorage.setItem('rsprint edits', text)", json.dumps([edit]))
    page.evaluate("sessionStorage.setItem('rsprint preview', 'Foxes')")
    page.goto(f"{site.address}offline.js")
    enter_site(other := page.context.new_page(), site.address, None)
    button(other, "Project").click()
    other.once("dialog", lambda question: question.accept())
    with other.expect_navigation():
        button(other, "Delete everything").click()
    other.close()
    page.go_back()
    inside_site(page)
    expect(page.get_by_text("Nothing here yet")).to_be_visible()
    assert "Foxes" not in page.evaluate("JSON.stringify(sessionStorage)")


def test_a_figure_of_twelve_tiles_says_why_it_has_no_link(page, site):
    shape = "shape: |\n  ^v^v^v^v^v^v\n  v^v^v^v^v^v^\n"
    enter_site(page, site.address, "book")
    drop(page, page.locator(".viewer"), "long.yaml", shape)
    button(page, "Open").click()
    expect(page.get_by_text("Only a figure of up to ten tiles has a code")).to_be_visible()
