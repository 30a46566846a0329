"""The site in WebKitGTK, which has Safari's engine."""

import os
import subprocess
from contextlib import ExitStack
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile, is_zipfile

import pikepdf
import pytest
from PIL import ExifTags, Image
from selenium.webdriver import Remote
from selenium.webdriver.remote.client_config import ClientConfig
from selenium.webdriver.remote.file_detector import UselessFileDetector
from selenium.webdriver.remote.remote_connection import RemoteConnection
from selenium.webdriver.support.wait import WebDriverWait
from selenium.webdriver.webkitgtk.options import Options
from selenium.webdriver.webkitgtk.service import Service

import rsprint
from support.fonts import program


@pytest.fixture
def webkit():
    """It runs on a virtual screen, with the test's folder as its home."""
    line = [program("Xvfb"), "-displayfd", "1", "-screen", "0", "1400x1000x24", "-nolisten", "tcp"]
    with ExitStack() as stack:
        screen = stack.enter_context(subprocess.Popen(line, stdout=subprocess.PIPE, text=True))
        stack.callback(screen.terminate)
        own = {"DISPLAY": f":{screen.stdout.readline().strip()}", "HOME": str(Path().resolve())}
        environment = {"PATH": os.environ["PATH"], "LANG": "C.UTF-8", **own}
        (service := Service(program("WebKitWebDriver"), env=environment)).start()
        stack.callback(service.stop)
        connection = RemoteConnection(client_config=ClientConfig(service.service_url))
        driver = stack.enter_context(Remote(connection, options=Options()))
        driver.file_detector = UselessFileDetector()  # the files are on this machine already
        driver.set_window_size(1280, 900)
        yield driver


def test_webkit_makes_a_present_with_a_photo_and_downloads_it(webkit, site):
    patiently = WebDriverWait(webkit, timeout=120)

    def found(selector):
        return patiently.until(lambda _: webkit.find_element("css selector", selector))

    photo = Image.new("RGB", (1200, 900), "blue")
    photo.paste("red", (0, 0, 600, 900))
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6  # the red half is the top
    photo.save("photo.jpg", exif=exif)

    webkit.get(site.address)
    found("[data-stage=ready] [lang=en] .enter").click()
    found(".home[data-jobs] [data-starter=present]").click()
    found("[data-key=picture] [type=file]").send_keys(str(Path("photo.jpg").resolve()))
    found("[data-key=picture] li")
    found(".preview[data-busy=false] .page img")
    found(".top > .primary").click()
    path = patiently.until(lambda _: next(filter(is_zipfile, Path().rglob("Present.zip")), None))
    with ZipFile(path) as packed:
        files = {name: packed.read(name) for name in packed.namelist()}

    assert files.keys() == rsprint.render("present", files={}).keys()
    with pikepdf.open(BytesIO(files["1-card.pdf"])) as pdf:
        streams = (each for each in pdf.objects if isinstance(each, pikepdf.Stream))
        (image,) = (each for each in streams if each.get("/Subtype") == "/Image")
        printed = pikepdf.PdfImage(image).as_pil_image().convert("RGB")
    top, bottom = (printed.getpixel((printed.width // 2, y)) for y in (9, printed.height - 9))
    assert (*top, *bottom) == pytest.approx((255, 0, 0, 0, 0, 255), abs=8)
