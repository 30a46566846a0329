"""A real Chromium, to drive the studio."""

import os
import shutil

import pytest


@pytest.fixture(scope="session")
def browser():
    program = next(
        filter(None, map(shutil.which, ("chromium", "chromium-browser", "chrome"))), None
    )
    if not program:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("the studio's tests need Chromium")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        quiet = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
        yield playwright.chromium.launch(executable_path=program, args=quiet)


@pytest.fixture
def page(browser):
    """Not yet opened. It fails the test on a script error, or a request for anywhere else."""
    context = browser.new_context(locale="en-GB", viewport={"width": 1280, "height": 860})
    page, wrong = context.new_page(), []
    page.set_default_timeout(20_000)
    page.on("pageerror", wrong.append)
    own = ("http://127.0.0.1:", "blob:", "data:")
    page.on("request", lambda request: request.url.startswith(own) or wrong.append(request.url))
    yield page
    context.close()
    assert wrong == []
