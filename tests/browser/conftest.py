"""A real Chromium, to drive the studio."""

import shutil

import pytest
from playwright.sync_api import sync_playwright

from support.fonts import program


@pytest.fixture(scope="session")
def chromium():
    """How to launch it."""
    found = next(filter(shutil.which, ("chromium", "chromium-browser", "chrome")), "chromium")
    quiet = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
    return {"executable_path": program(found), "args": quiet}


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as running:
        yield running


@pytest.fixture(scope="session")
def browser(playwright, chromium):
    return playwright.chromium.launch(**chromium)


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
