"""Works the studio's page, as a user would."""

from pathlib import Path
from zipfile import ZipFile

import yaml
from playwright.sync_api import expect

expect.set_options(timeout=20_000)


def settled(page):
    expect(page.locator(".preview")).to_have_attribute("data-busy", "false", timeout=60_000)


def visit(page, studio, view="pads"):
    """Most tests start on the score pads, which are quick to lay out."""
    page.add_init_script(f"""sessionStorage['memory view'] ??= '"{view}"'""")
    page.goto(studio.address)
    settled(page)


def field(page, key):
    return page.locator(f'[data-key="{key}"]')


def control(page, key):
    field(page, key).wait_for(state="attached")
    if not field(page, key).is_visible():
        page.locator("details", has=field(page, key)).locator("> summary").click()
    return page.locator(f'[id="{key}-input"]')


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def save(page):
    button(page, "Save").click()
    expect(page.locator(".notice")).to_contain_text("Saved rsprint.yaml")
    return yaml.load(Path("rsprint.yaml").read_text(encoding="utf-8"), yaml.BaseLoader)


def download(page, name):
    with page.expect_download() as started:
        button(page, name).click()
    return started.value


def drop(page, target, name, text):
    script = """([name, text]) => {
        const data = new DataTransfer();
        data.items.add(new File([text], name));
        return data;
    }"""
    data = {"dataTransfer": page.evaluate_handle(script, [name, text])}
    target.dispatch_event("drop", data)


def documents(page):
    settled(page)
    return page.locator(".viewer article").evaluate_all("all => all.map(each => each.dataset.name)")


def enter_site(page, address, view="pads"):
    """Through the static site's first screen, into its studio."""
    page.set_default_timeout(60_000)
    page.add_init_script(f"""try {{ sessionStorage['memory view'] ??= '"{view}"' }} catch {{}}""")
    page.goto(address)
    page.get_by_role("button", name="Open the studio").click()
    inside_site(page)


def inside_site(page):
    expect(page.locator("html")).to_have_attribute("data-stage", "studio", timeout=90_000)
    settled(page)


def unzipped(downloaded):
    with ZipFile(downloaded.path()) as packed:
        return {name: packed.read(name) for name in packed.namelist()}
