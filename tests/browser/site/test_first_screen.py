"""What a visitor gets at once, what it costs, and that nothing goes anywhere."""

import gzip
import re

import pytest
from playwright.sync_api import expect

from support.studio import enter_site
from tools import ready
from tools.website.fetching import PINS

LATE = {"shaping.zip", "workbooks.zip", "png.zip", "cutting.zip", "python-rest.zip"}


def test_it_shows_the_game_and_the_ready_files_on_a_phone_before_the_studio_is_there(browser, site):
    with browser.new_context(locale="de-DE", viewport={"width": 360, "height": 740}) as context:
        page, held = context.new_page(), []
        page.route(re.compile(r"runtime-|rsprint\.bin"), lambda route: held.append(route))
        page.goto(site.address)
        expect(page.get_by_alt_text("Gedruckte Bögen")).to_be_in_viewport(ratio=1)
        expect(page.get_by_role("progressbar")).to_be_visible()
        expect(page.get_by_text("verlassen dieses Gerät nie")).to_be_visible()
        link = page.get_by_role("group", name="Deutsch, A4").get_by_role("link", name="Auf Karton")
        expect(link).to_be_in_viewport()
        expect(page.get_by_role("button", name="Studio öffnen")).to_be_in_viewport()
        assert page.locator(".welcome").evaluate("box => box.scrollWidth") <= 360
        assert sum(path.stat().st_size for path in set(site.files_asked())) < 500_000
        assert held
        file = site.folder / link.get_attribute("href")
        assert file.read_bytes() == (ready.FOLDER / "de-a4/1-card.pdf").read_bytes()
        expect(page.get_by_text("Kann dein Drucker beidseitig drucken?")).to_be_visible()
        page.get_by_text("Nein, oder").click()
        file = site.folder / link.get_attribute("href")
        assert file.read_bytes() == (ready.FOLDER / "de-a4-one-sided/1-card.pdf").read_bytes()


@pytest.mark.parametrize(
    ("options", "script", "reason"),
    [
        ({"java_script_enabled": False}, "", "needs JavaScript"),
        ({}, "delete window.WebAssembly", "needs WebAssembly"),
        ({}, "delete Map.groupBy", "too old for the studio"),
        ({}, "Worker = function () { throw new Error() }", "could not start"),
    ],
)
def test_a_browser_that_cannot_run_it_gets_the_files_and_why(
    browser, site, options, script, reason
):
    with browser.new_context(locale="en-GB", **options) as context:
        context.add_init_script(script or ";")
        (page := context.new_page()).goto(site.address)
        expect(page.locator(".welcome [role=status] p:visible")).to_contain_text(reason)
        expect(page.get_by_role("link", name="Start here")).to_have_count(2)
        expect(page.get_by_role("button", name="Open the studio")).to_be_hidden()


def test_the_first_preview_takes_under_10_mb_and_no_other_host_can_be_reached(
    browser, site, other_host
):
    # The copy for offline visits is made after the first preview.
    with browser.new_context(locale="en-GB", service_workers="block") as context:
        enter_site(page := context.new_page(), site.address, "game")
        expect(page.locator(".page img").first).not_to_have_js_property("naturalWidth", 0)
        files = set(site.files_asked())
        assert sum(len(gzip.compress(path.read_bytes(), 6)) for path in files) < 10_000_000
        assert LATE.isdisjoint(path.name for path in files)
        assert {path.name for path in site.folder.rglob("*.zip")} == LATE

        reach = "url => fetch(url, {mode: 'no-cors'}).then(() => true, () => false)"
        (worker,) = page.workers
        for place in (page, worker):
            assert place.evaluate(reach, site.address)
            assert not place.evaluate(reach, other_host.address)
        assert other_host.asked == []


def test_it_ships_the_licence_of_all_that_it_holds(built):
    text = next(built.glob("*/licences.txt")).read_text("utf-8")
    assert [
        wheel.name for wheel in PINS.wheels if f"{wheel.name} {wheel.version}: " not in text
    ] == []
    assert "Mozilla Public License Version 2.0" in text
    assert "PYTHON SOFTWARE FOUNDATION LICENSE" in text
