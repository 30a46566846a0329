"""Works the studio's page, as a user would."""

import re
from pathlib import Path
from zipfile import ZipFile

import yaml
from playwright.sync_api import expect

expect.set_options(timeout=20_000)


def with_options_first(page):
    expect(page.locator(".preview")).to_have_attribute("data-busy", "false", timeout=60_000)


def visit(page, studio, kind="scores"):
    """Opens rsprint.yaml as this kind of job. Pads are the usual one, being quick to lay out."""
    page.goto(studio.address)
    show_earlier_settings(page, kind)


def show_earlier_settings(page, kind):
    """As the page itself would, were there settings to list."""
    at_home(page)
    script = """async (kind) => {
        const { src } = document.querySelector("[type=module]");
        const { send } = await import(new URL("core.js", src));
        await send("PUT", `jobs/rsprint.yaml/kind?kind=${kind}`, undefined, "rsprint.yaml");
    }"""
    page.evaluate(script, kind)
    with_options_first(page)


def at_home(page):
    expect(page.locator(".home[data-jobs]")).to_be_visible(timeout=90_000)


def go_home(page):
    page.locator(".job-bar > button").first.click()
    at_home(page)


def start(page, starter):
    """Starts a job, from wherever the page is."""
    expect(page.locator("body")).to_have_attribute("data-view", re.compile("home|job"))
    if page.locator(".job-bar").is_visible():
        go_home(page)
    page.locator(f"[data-starter={starter}]").click()
    expect(page.locator(".job-bar")).to_be_visible()
    with_options_first(page)


def open_job(page, name):
    if page.locator(".job-bar").is_visible():
        go_home(page)
    page.locator(".home").get_by_role("button", name=name, exact=True).first.click()
    expect(page.locator(".job-bar")).to_be_visible()
    with_options_first(page)


def field(page, key):
    return page.locator(f'[data-key="{key}"]')


def control(page, key):
    field(page, key).wait_for(state="attached")
    if not field(page, key).is_visible():
        page.locator("details", has=field(page, key)).locator("> summary").click()
    return page.locator(f'[id="{key}-input"]')


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def save(page, name="rsprint.yaml"):
    with page.expect_response("**/api/save*"):
        button(page, "Save").click()
    expect(page.locator(".unsaved")).to_be_empty()
    return yaml.load(Path(name).read_text(encoding="utf-8"), yaml.BaseLoader)


def download(page, name):
    with page.expect_download() as started:
        button(page, name).click()
    return started.value


def drop(page, target, name, text):
    script = """([name, text]) => {
        const data = new DataTransfer();
        data.items.add(new File([Array.isArray(text) ? new Uint8Array(text) : text], name));
        return data;
    }"""
    content = text if isinstance(text, str) else list(text)
    data = {"dataTransfer": page.evaluate_handle(script, [name, content])}
    target.dispatch_event("drop", data)


def documents(page):
    with_options_first(page)
    return page.locator(".viewer article").evaluate_all("all => all.map(each => each.dataset.name)")


def enter_site(page, address, starter="scores"):
    """Through the site's first screen into its studio, and into a new job if one is named."""
    page.set_default_timeout(60_000)
    page.goto(address)
    page.get_by_role("button", name="Open the studio").click()
    inside_site(page)
    if starter:
        start(page, starter)


def inside_site(page):
    expect(page.locator("html")).to_have_attribute("data-stage", "studio", timeout=90_000)
    expect(page.locator("body")).to_have_attribute("data-view", re.compile("."))


def score_first_table(page):
    button(page, "Type in the points").click()
    expect(page.get_by_role("dialog").get_by_role("textbox").first).to_be_focused()
    for points in "4321":
        page.keyboard.type(points)
        page.keyboard.press("Enter")
    expect(page.locator(".ws-standings tbody tr").first).to_contain_text("60")


def unzipped(downloaded):
    with ZipFile(downloaded.path()) as packed:
        return {name: packed.read(name) for name in packed.namelist()}
