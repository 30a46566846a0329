"""Times a change in Chromium, on the static site and in the local studio, in turn.

The time runs from the edit until the pages in view are drawn.
"""

import shutil
import sys
from statistics import median

from commands import compile_rsprint
from playwright.sync_api import Page, sync_playwright
from start_up import served_site
from studio import CHANGES, KINDS, running_studio

LIMIT = 3  # times the local studio's
_AT_REST = ".preview[data-busy=false]"
_TIMED = """async (values) => {
    const { src } = document.querySelector("[type=module]");
    const { change } = await import(new URL("core.js", src));
    const preview = document.querySelector(".preview");
    const start = performance.now();
    await change(values);
    await new Promise((resolve) => {
        const look = () => preview.dataset.busy === "false" && resolve();
        new MutationObserver(look).observe(preview, { attributeFilter: ["data-busy"] });
    });
    return performance.now() - start;
}"""


def main() -> int:
    compile_rsprint()
    with served_site() as hosted, running_studio() as address, sync_playwright() as running:
        browser = running.chromium.launch(executable_path=shutil.which("chromium"))
        local, site = (browser.new_page(locale="en-GB") for _ in range(2))
        site.goto(hosted)
        site.get_by_role("button", name="Open the studio").click()
        site.click("[data-starter=game]", timeout=120_000)
        site.wait_for_selector("html[data-offline]", timeout=120_000)
        local.goto(address)
        local.click("[data-starter=game]")
        ratios = [_compared(kind, local, site) for kind in KINDS]
    return int(max(ratios) > LIMIT)


def _compared(kind: str, *pages: Page) -> float:
    times: list[list[float]] = [[] for _ in pages]
    for page in pages:
        page.click(".job-bar > button")
        page.click(f"[data-starter={kind}]")
        page.wait_for_selector("body[data-view=job]")
        page.wait_for_selector(_AT_REST, timeout=120_000)
    for change in CHANGES:
        for page, own in zip(pages, times, strict=True):
            own.append(page.evaluate(_TIMED, change))
            page.evaluate(_TIMED, dict.fromkeys(change))
    local, site = map(median, times)
    both = f"{local:5.0f} ms local {site:5.0f} ms on the site"
    print(f"{kind:12}{both} {site / local:5.1f} times   limit {LIMIT}")
    return site / local


if __name__ == "__main__":
    sys.exit(main())
