"""Work is kept in the browser: through tabs, versions, lost networks and failing storage."""

import json
import random
import shutil
from pathlib import Path
from zipfile import ZipFile

from playwright.sync_api import expect

from support.calls import png
from support.studio import (
    at_home,
    button,
    control,
    download,
    drop,
    enter_site,
    inside_site,
    open_job,
    start,
    unzipped,
    with_options_first,
)
from tools.website import building
from tools.website.__main__ import write


def retitle(page, title):
    before = page.locator(".page img").first.get_attribute("src")
    control(page, "scores.title").fill(title)
    expect(page.locator(".page img").first).not_to_have_attribute("src", before)
    with_options_first(page)


def is_offline_ready(page):
    expect(page.locator("html")).to_have_attribute("data-offline", "", timeout=60_000)


def test_a_zip_goes_out_and_comes_in_and_a_bad_one_changes_nothing(page, site, cli):
    enter_site(page, site.address)
    retitle(page, "Foxes")
    drop(page, page.locator(".viewer"), "class.csv", "Name\nOwls\n")
    button(page, "Done").click()
    pdf = download(page, "Get PDF: scores.pdf")
    button(page, "Project").click()
    download(page, "Download the project").save_as("project.zip")
    shutil.unpack_archive("project.zip", ".")
    assert cli("make").status == 0
    assert Path("out/Score pad/scores.pdf").read_bytes() == pdf.path().read_bytes()

    page.once("dialog", lambda question: question.accept())
    with page.expect_navigation():
        button(page, "Delete everything").click()
    inside_site(page)
    expect(page.get_by_text("Nothing here yet")).to_be_visible()
    expect(button(page, "Undo")).to_be_disabled()
    start(page, "scores")
    retitle(page, "Hares")
    with ZipFile("bad.zip", "w") as bad:
        bad.writestr("rsprint.yaml", "title: Moles")
        bad.writestr("../outside.txt", "")
    button(page, "Project").click()
    page.get_by_label("Open a project").set_input_files("bad.zip")
    expect(page.get_by_role("dialog")).to_contain_text("leads outside")
    expect(control(page, "scores.title")).to_have_value("Hares")
    page.get_by_label("Open a project").set_input_files("project.zip")
    at_home(page)
    open_job(page, "Score pad")
    expect(control(page, "scores.title")).to_have_value("Foxes")
    button(page, "Project").click()
    assert (
        download(page, "Download the project").path().read_bytes()
        == Path("project.zip").read_bytes()
    )
    page.keyboard.press("Escape")
    page.reload()
    inside_site(page)
    button(page, "Undo").click()
    expect(control(page, "scores.title")).to_have_value("Hares")


def test_work_outlives_its_tab_a_newer_site_and_the_network(page, site, monkeypatch):
    enter_site(page, site.address)
    retitle(page, "Foxes")
    is_offline_ready(page)
    old = next(site.folder.glob("app-*")).name
    files = building._page_files()
    files["main.js"] += b"\ndocument.body.dataset.version = 'newer';"
    monkeypatch.setattr(building, "_page_files", files.copy)
    write(building.site_files(), site.folder)
    assert not (site.folder / old).exists()

    newer, asked = page.context.new_page(), []
    newer.on("request", lambda request: asked.append(request.url))
    newer.add_init_script("navigator.serviceWorker.oncontrollerchange = () => { isUpdated = true }")
    enter_site(newer, site.address, None)
    button(newer, "Go on in this tab").click()
    expect(newer.locator("body")).to_have_attribute("data-version", "newer")
    expect(control(newer, "scores.title")).to_have_value("Foxes")
    assert [url for url in asked if old in url] == []
    newer.wait_for_function("() => window.isUpdated", timeout=60_000)
    page.close()
    newer.close()

    site.stop()
    (offline := page.context.new_page()).context.set_offline(True)
    enter_site(offline, site.address, None)
    open_job(offline, "Score pad")
    expect(offline.locator("body")).to_have_attribute("data-version", "newer")
    expect(control(offline, "scores.title")).to_have_value("Foxes")
    start(offline, "tournament")
    assert "tournament.xlsx" in unzipped(download(offline, "Download all"))


def test_a_tab_takes_over_once_the_other_has_kept_what_waited_behind_a_download(page, site):
    enter_site(page, site.address, "book")
    enter_site(other := page.context.new_page(), site.address, None)
    expect(other.get_by_text("open in another tab")).to_be_visible()
    control(page, "tangram.week").fill("5")
    control(page, "tangram.generate").fill("1000")
    button(page, "Download all").click()
    button(page.locator(".preview"), "Cancel").click()
    expect(page.locator(".toasts .progress")).to_contain_text("Generating")
    control(page, "tangram.generate").fill("2")
    control(page, "tangram.title").fill("Foxes")
    button(other, "Go on in this tab").click()
    expect(other.get_by_text("Waiting for the other tab")).to_be_visible()
    button(page.locator(".toasts"), "Cancel").click()
    expect(control(other, "tangram.title")).to_have_value("Foxes")
    expect(page.get_by_text("open in another tab")).to_be_visible()

    control(other, "tangram.title").fill("Owls")
    button(page, "Go on in this tab").click()
    expect(page.locator(".job-bar")).to_be_visible()
    expect(control(page, "tangram.title")).to_have_value("Owls")
    button(page, "Undo").click()
    expect(control(page, "tangram.title")).to_have_value("Foxes")


def test_the_released_sites_storage_opens_whole(page, site):
    with ZipFile(Path(__file__).parents[2] / "released/1dc10b5/browser-storage.zip") as stored:
        files = {name: list(stored.read(name)) for name in stored.namelist()}
    page.goto(f"{site.address}offline.js")  # any page of that host, but not the studio
    page.evaluate(
        """(files) => new Promise((resolve) => {
            const request = indexedDB.open("rsprint /games/tiles/", 1);
            request.onupgradeneeded = () => {
                const store = request.result.createObjectStore("files");
                for (const [name, data] of Object.entries(files)) {
                    store.put(new Uint8Array(data), name);
                }
                store.put(0.5, "");
            };
            request.onsuccess = () => resolve(request.result.close());
        })""",
        files,
    )
    enter_site(page, site.address, None)
    open_job(page, "Earlier settings")
    expect(page.get_by_label("Names to add")).to_have_value("Voles, Newts")
    button(page, "Type in the points").click()
    expect(page.locator(".ws-tables input").first).to_have_value("12")
    expect(page.locator(".ws-standings tbody tr")).to_have_count(4)


def test_german_on_the_first_screen_gives_german_pages(page, site):
    page.goto(site.address)
    with page.expect_navigation():
        button(page, "Deutsch").click()
    button(page, "Studio öffnen").click()
    inside_site(page)
    start(page, "scores")
    expect(control(page, "language")).to_have_value("de")


def test_full_storage_is_told_and_the_work_can_be_downloaded(page, site):
    tools, origin = page.context.new_cdp_session(page), site.address.removesuffix("/games/tiles/")
    tools.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 200_000})
    enter_site(page, site.address)
    # Otherwise Chromium first measures after the refused write, and counts its dead bytes.
    page.evaluate("navigator.storage.estimate()")
    noise = png() + random.Random(1).randbytes(600_000)
    drop(page, page.locator(".viewer"), "large.png", noise)
    button(page, "Done").click()
    expect(page.locator(".unkept")).to_contain_text("storage is full")
    assert unzipped(download(page, "Download the project"))["large.png"] == noise
    button(page, "My things").click()
    button(page, "Delete").click()
    expect(page.get_by_text("Kept in this browser")).to_be_visible()


def test_forbidden_storage_is_told_and_the_studio_works(browser, chromium, site):
    Path("profile/Default").mkdir(parents=True)
    blocked = {"profile": {"default_content_setting_values": {"cookies": 2}}}
    Path("profile/Default/Preferences").write_text(json.dumps(blocked))
    with browser.browser_type.launch_persistent_context("profile", **chromium) as context:
        enter_site(page := context.new_page(), site.address)
        expect(page.locator(".unkept")).to_contain_text("does not let the studio keep")
        control(page, "scores.title").fill("Foxes")
        assert b"Foxes" in unzipped(download(page, "Download the project"))["Score pad.yaml"]
