"""A language is one folder: a made-up one reaches paper, terminal and studio with no code edit."""

import re
import subprocess
import sys

from playwright.sync_api import expect

from support.pages import texts

PAGES = """
code: eo
words: {challenges: Zorbo-taskoj}
figures: {cat: Zorbo-kato}
"""
STUDIO = """
language_name: Zorbish
label.tiles.side: Zorbo-flanko
make: Kion zorbi?
"""
MESSAGES = {
    '"{text} is out of range: write {span}"\nmsgstr ': "{text} tro zorbas: {span}",
    '"{count} pages"\nmsgstr[0] ': "{count} zorbo",
    '"{count} zorbo"\nmsgstr[1] ': "{count} zorboj",
}


def test_a_third_language_needs_no_code(checkout, browser):
    folder = checkout.folder / "templates/languages/eo"
    folder.mkdir()
    (folder / "pages.yaml").write_text(PAGES)
    (folder / "studio.yaml").write_text(STUDIO)
    checkout.run(checkout.folder / "tools/catalogues.py")
    po = folder / "LC_MESSAGES/rsprint.po"
    for before, translation in MESSAGES.items():
        po.write_text(
            po.read_text("utf-8").replace(f'{before}""', f'{before}"{translation}"'), "utf-8"
        )
    checkout.run(checkout.folder / "tools/catalogues.py")

    def command(line):
        return checkout.run("-m", "rsprint", *line.split(), LANGUAGE="eo")

    said = command("tangram --language eo --figures zorbo-kato --format pdf")
    assert re.search(r"challenges.pdf +2 zorboj .*\n.*solutions.pdf +1 zorbo ", said)
    assert re.search("Zorbo-taskoj.*Zorbo-kato.*any 9 tiles", texts("out/challenges.pdf")[1])
    assert "'3' tro zorbas: 15 to 1000 mm" in command("tiles --side 3")

    line = [sys.executable, "-m", "rsprint", "studio", "--no-browser"]
    with (
        subprocess.Popen(
            line, env=checkout.environment(), stdout=subprocess.PIPE, text=True
        ) as studio,
        browser.new_context(locale="eo") as context,
    ):
        try:
            page = context.new_page()
            page.goto(studio.stdout.readline().strip())
            page.get_by_role("region", name="Kion zorbi?").locator("[data-starter=tiles]").click()
            expect(page.locator("[data-key=language]")).to_contain_text("Zorbish")
            page.get_by_label("Zorbo-flanko").fill("3")
            expect(page.locator("[data-key='tiles.side']")).to_contain_text("'3' tro zorbas")
            page.locator(".language").select_option("de")
            expect(page.get_by_label("Sprache des Studios")).to_contain_text("Zorbish")
        finally:
            studio.kill()
