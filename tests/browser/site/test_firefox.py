"""The site in Debian's Firefox, driven by Mozilla's own Marionette."""

import gc
import warnings
from pathlib import Path
from zipfile import ZipFile, is_zipfile

import pikepdf
import pytest
from marionette_driver import By, Wait
from marionette_driver.marionette import Marionette
from PIL import Image

import rsprint
from support.fonts import program


@pytest.fixture
def firefox():
    """It saves downloads in the test's folder."""
    settings = {
        "browser.download.folderList": 2,
        "browser.download.dir": str(Path().resolve()),
        "intl.accept_languages": "en-GB",
    }
    # The driver leaves a socket open for each attempt to reach a Firefox that is still starting.
    with warnings.catch_warnings(action="ignore", category=ResourceWarning):
        driver = Marionette(
            bin=program("firefox-esr"),
            port=0,
            headless=True,
            prefs=settings,
            gecko_log="firefox.log",
        )
        driver.start_session()
        gc.collect()
    driver.set_window_rect(width=1280, height=900)
    yield driver
    driver.quit(in_app=False, clean=True)


def test_firefox_loads_it_and_downloads_a_kit_also_with_a_photo(firefox, site):
    patiently = Wait(firefox, timeout=120)

    def found(selector):
        return patiently.until(lambda _: firefox.find_elements(By.CSS_SELECTOR, selector))[0]

    def downloaded():
        found(".top > .primary").click()
        path = Path("Game.zip")
        patiently.until(lambda _: is_zipfile(path))
        with ZipFile(path) as packed:
            files = {name: packed.read(name) for name in packed.namelist()}
        path.unlink()
        return files

    firefox.navigate(site.address)
    found("[data-stage=ready] [lang=en] .enter").click()
    found(".home[data-jobs] [data-starter=game]").click()
    found(".page img")
    assert downloaded() == rsprint.render("pack game", files={})

    Image.effect_noise((900, 700), 50).convert("RGB").save("photo.jpg")
    found("details:has([data-key=picture]) > summary").click()
    found("[data-key=picture] [type=file]").send_keys(str(Path("photo.jpg").resolve()))
    found("[data-key=picture] li")
    Path("card.pdf").write_bytes(downloaded()["1-card.pdf"])
    with pikepdf.open("card.pdf") as pdf:
        streams = (each for each in pdf.objects if isinstance(each, pikepdf.Stream))
        (image,) = (each for each in streams if each.get("/Subtype") == "/Image")
        assert pikepdf.PdfImage(image).as_pil_image().resize((1, 1)).getpixel(
            (0, 0)
        ) == pytest.approx((128,) * 3, abs=4)
