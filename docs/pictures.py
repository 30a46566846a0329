"""Renews the pictures in this folder from real output: python make.py pictures"""

import re
import shlex
import shutil
import subprocess
import sys
from collections.abc import Sequence
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread

from PIL import Image, ImageDraw, ImageFilter

import rsprint
from rsprint.studio.transport.server import Studio

HERE = Path(__file__).parent
PER_MM = 200 / 25.4
TABLE, KNIFE = "#e9e4da", "#8000c0"
JOBS = {
    "Class 3b": "make: class\ntitle: Class 3b",
    "For the Foxes": "make: present\ntitle: The Foxes play\nplayers: [Foxes, Owls]",
    "Holiday puzzles": "make: book",
    "Race pad": "make: scores\nscores: {template: race}",
    "Spring cup": "make: club\nscores: {entrants: [Foxes, Owls, Hares, Moles, Wrens, Otters]}",
    "Wooden set": "make: tiles\ntiles: {cutter: laser}",
}


def laid_out(rows: Sequence[Sequence[Image.Image]], width: int = 1500) -> Image.Image:
    """Return a collage of rows of pictures, each row scaled to the width, with soft shadows."""
    gap, placed = 24, []
    y = gap
    for row in rows:
        height = int((width - gap * (len(row) + 1)) / sum(p.width / p.height for p in row))
        x = gap
        for picture in row:
            scaled = picture.resize(
                (picture.width * height // picture.height, height), Image.Resampling.LANCZOS
            )
            placed.append((scaled, x, y))
            x += scaled.width + gap
        y += height + gap
    table = Image.new("RGB", (width, y), TABLE)
    for picture, x, y in placed:
        table.paste("#b5ae9f", (x + 2, y + 3, x + picture.width + 2, y + picture.height + 3))
    table = table.filter(ImageFilter.GaussianBlur(4))
    for picture, x, y in placed:
        table.paste(picture, (x, y))
    return table


def part_of(page: Image.Image, *millimetres: float) -> Image.Image:
    left, top, right, bottom = (round(value * PER_MM) for value in millimetres)
    return page.crop((left, top, right, bottom))


def with_cuts(
    page: Image.Image, tiles: Sequence[Sequence[Sequence[float]]], *sides: int
) -> Image.Image:
    page = page.copy()
    for corners in tiles:
        for side in sides:
            ends = [(x * PER_MM, y * PER_MM) for x, y in (corners[side - 1], corners[side])]
            ImageDraw.Draw(page).line(ends, KNIFE, 9)
    return page


def studio_screens() -> list[Image.Image]:
    """Return screenshots of the studio's list of jobs and of one open job."""
    from playwright.sync_api import expect, sync_playwright

    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        for name, text in JOBS.items():
            Path(folder, f"{name}.yaml").write_text(text, "utf-8")
        studio = Studio(Path(folder, "rsprint.yaml"), 0, Path(folder))
        Thread(target=studio.serve, daemon=True).start()
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(locale="en-GB", viewport={"width": 1400, "height": 860})
        page.goto(studio.address)
        expect(page.locator(".job-picture > .loaded")).to_have_count(len(JOBS), timeout=30_000)
        screens = [page.screenshot()]
        page.get_by_role("button", name="Holiday puzzles").click()
        expect(page.locator(".preview")).to_have_attribute("data-busy", "false", timeout=30_000)
        page.wait_for_timeout(1000)
        screens.append(page.screenshot())
        return [Image.open(BytesIO(screen)).convert("RGB") for screen in screens]


def score_sheets() -> dict[str, Image.Image]:
    """Return a picture of the first sheet of each example in sheets.md, by template name."""
    text, sheets = (HERE / "sheets.md").read_text("utf-8"), {}
    templates = dict(re.findall(r"^# (\w+)\.yaml\n(.*?)```", text, re.M | re.S))
    for line, name in re.findall(r"^(rsprint scores --template (\w+).*)", text, re.M):
        with TemporaryDirectory() as folder:
            if name in templates:
                Path(folder, f"{name}.yaml").write_text(templates[name], "utf-8")
            command = [sys.executable, "-m", *shlex.split(line), "--format=png", "--copies=1"]
            subprocess.run(command, cwd=folder, check=True, capture_output=True)
            page = Image.open(Path(folder, "out/png/scores-01.png")).convert("RGB")
        if "--size half" in line:
            longer = max(page.size) // 2
            page = page.crop(
                (0, 0, min(page.size), longer)
                if page.height > page.width
                else (0, 0, longer, page.height)
            )
        sheets[name] = page
    return sheets


def save(picture: Image.Image, name: str) -> None:
    reduced = picture.quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=2, dither=Image.Dither.NONE)
    reduced.save(HERE / f"{name}.png", optimize=True)


def main() -> None:
    for name, sheet in score_sheets().items():
        save(laid_out([[sheet]], 520), f"sheets/{name}")
    with TemporaryDirectory() as out:
        Path(out, "defaults.yaml").touch()
        parts = ("tiles", "starter", "tangram", "scores", "rules", "box", "calibrate")
        kit = rsprint.make(*parts, config=Path(out, "defaults.yaml"), out=out, formats="png")
        page = {path.stem: Image.open(path).convert("RGB") for path in kit.files}
    fronts, backs = ([face["corners"] for face in kit.tiles if face["page"] == n] for n in (1, 2))
    book = ("challenges-01", "challenges-03", "solutions-02", "starter-03", "rules-01", "box-01")
    cutting = [
        part_of(with_cuts(page["tiles-01"], fronts, 1, 3), 4, 2, 230, 106),
        part_of(with_cuts(page["tiles-01"], fronts, 0, 2), 4, 2, 230, 106),
    ]
    all_jobs, one_job = studio_screens()
    pictures = {
        "kit": [
            [page["tiles-01"], page["tiles-02"], page["scores-01"]],
            [page[name] for name in book],
        ],
        "jobs": [[all_jobs]],
        "studio": [[one_job]],
        "cutting": [cutting],
        "bleed": [[part_of(with_cuts(page["tiles-02"], backs, 0, 1, 2, 3), 4, 42, 230, 104)]],
        "calibration": [
            [part_of(page["calibrate-02"], x - 22, 90, x + 22, 120) for x in (24, 148.5, 273)]
        ],
    }
    for name, rows in pictures.items():
        save(laid_out(rows), name)


if __name__ == "__main__":
    main()
