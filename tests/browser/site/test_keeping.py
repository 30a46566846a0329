"""Work is kept in the browser: through tabs, versions, lost networks and failing storage."""

import json
import random
import shutil
from pathlib import Path
from zipfile import ZipFile

from playwright.sync_api import expect

from support.studio import (
    button,
    control,
    download,
    drop,
    enter_site,
    inside_site,
    settled,
    unzipped,
)
from tools.website import building
from tools.website.__main__ import write


def retitle(page, title):
    before = page.locator(".page img").first.get_attribute("src")
    control(page, "scores.title").fill(title)
    expect(page.locator(".page img").first).not_to_have_attribute("src", before)
    settled(page)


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
    assert cli("scores").status == 0
    assert Path("out/scores.pdf").read_bytes() == pdf.path().read_bytes()

    page.once("dialog", lambda question: question.accept())
    with page.expect_navigation():
        button(page, "Delete everything").click()
    inside_site(page)
    expect(control(page, "scores.title")).to_have_value("")
    expect(button(page, "Undo")).to_be_disabled()
    retitle(page, "Hares")
    with ZipFile("bad.zip", "w") as bad:
        bad.writestr("rsprint.yaml", "title: Moles")
        bad.writestr("../outside.txt", "")
    button(page, "Project").click()
    page.get_by_label("Open a project").set_input_files("bad.zip")
    expect(page.get_by_role("dialog")).to_contain_text("leads outside")
    expect(control(page, "scores.title")).to_have_value("Hares")
    page.get_by_label("Open a project").set_input_files("project.zip")
    expect(control(page, "scores.title")).to_have_value("Foxes")
    button(page, "Project").click()
    assert (
        download(page, "Download the project").path().read_bytes()
        == Path("project.zip").read_bytes()
    )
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
    enter_site(newer, site.address)
    expect(newer.locator("body")).to_have_attribute("data-version", "newer")
    expect(control(newer, "scores.title")).to_have_value("Foxes")
    assert [url for url in asked if old in url] == []
    newer.wait_for_function("() => window.isUpdated", timeout=60_000)
    page.close()
    newer.close()

    site.stop()
    (offline := page.context.new_page()).context.set_offline(True)
    enter_site(offline, site.address)
    expect(offline.locator("body")).to_have_attribute("data-version", "newer")
    expect(control(offline, "scores.title")).to_have_value("Foxes")
    offline.get_by_role("radio", name="More").check()
    offline.get_by_role("radio", name="Tournament", exact=True).check()
    assert "tournament.xlsx" in unzipped(download(offline, "Download all"))


def test_two_tabs_keep_each_others_changes(page, site):
    enter_site(page, site.address)
    enter_site(other := page.context.new_page(), site.address)
    retitle(page, "Foxes")
    expect(control(other, "scores.title")).to_have_value("Foxes")
    control(other, "scores.rows").fill("7")
    expect(control(page, "scores.rows")).to_have_value("7")
    control(page, "scores.each").check()
    for tab, name in (page, "Hares"), (other, "Moles"), (page, "Wrens"):
        tab.get_by_label("Names to add").fill(name)
        tab.keyboard.press("Enter")
        for each in (page, other):
            expect(each.get_by_label(f"{name} takes part")).to_be_checked()
    expect(other.locator(".roster-count")).to_have_text("3 names")
    button(other, "Project").click()
    text = unzipped(download(other, "Download the project"))["rsprint.yaml"].decode()
    assert "title: Foxes\n  rows: 7\n" in text


def test_full_storage_is_told_and_the_work_can_be_downloaded(page, site):
    tools, origin = page.context.new_cdp_session(page), site.address.removesuffix("/games/tiles/")
    tools.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 200_000})
    enter_site(page, site.address)
    noise = random.Random(1).randbytes(600_000).hex()
    drop(page, page.locator(".viewer"), "large.png", noise)
    button(page, "Done").click()
    expect(page.locator(".unkept")).to_contain_text("storage is full")
    assert unzipped(download(page, "Download the project"))["large.png"] == noise.encode()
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
        control(page, "title").fill("Foxes")
        assert b"Foxes" in unzipped(download(page, "Download the project"))["rsprint.yaml"]
