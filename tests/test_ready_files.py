"""The ready files are what the product makes, and the site's build takes only what is pinned."""

import re
import sys
from io import BytesIO
from pathlib import Path

import pikepdf
import pytest

from tools import ready
from tools.website import fetching
from tools.website.__main__ import write

README = (Path(__file__).parent.parent / "README.md").read_text("utf-8")


def pages_of(pdf):
    """What each page draws, however the library packs it."""

    def drawn(holder):
        forms = holder.Resources.get("/XObject", {})
        content = holder.Contents if "/Contents" in holder else holder
        return content.read_bytes(), {name: drawn(form) for name, form in forms.items()}

    with pikepdf.open(BytesIO(pdf)) as opened:
        fonts = opened.pages[0].Resources.Font.items()
        letters = {name: font.ToUnicode.read_bytes() for name, font in fonts}
        return letters, [(list(page.MediaBox), drawn(page.obj)) for page in opened.pages]


@pytest.mark.parametrize("edition", ready.editions(), ids=lambda edition: edition.folder.name)
def test_the_ready_files_have_the_products_pages(edition):
    kept = {path.name: pages_of(path.read_bytes()) for path in edition.folder.iterdir()}
    is_current = kept == {name: pages_of(data) for name, data in edition.files().items()}
    assert is_current, "run python make.py ready"


def test_the_readme_opens_with_them_and_they_are_small():
    files = list(ready.FOLDER.rglob("*.pdf"))
    opening = README[: README.index("python make.py kit")]
    assert set(re.findall(r"\(docs/ready/(.*?)\)", opening)) == {
        path.relative_to(ready.FOLDER).as_posix() for path in files
    }
    assert opening.count("\n") < 25
    assert sum(path.stat().st_size for path in files) < 3_000_000


def test_a_download_with_another_hash_stops_the_build(monkeypatch):
    monkeypatch.setattr(fetching, "CACHE", Path("cache"))
    with pytest.raises(SystemExit, match="is not what"):
        fetching.pinned("it", "0" * 64, [sys.executable, "-c", "open('it.whl', 'w').close()"])
    assert not Path("cache").exists()


def test_a_build_replaces_only_an_earlier_build():
    for version in ("0" * 10, "1" * 10):
        write({f"app-{version}/a.js": b"", "index.html": f"app-{version}".encode()}, Path("site"))
        Path("site/CNAME").touch()
    assert {path.name for path in Path("site").iterdir()} == {
        f"app-{version}",
        "CNAME",
        "index.html",
    }
    Path("site/index.html").write_text("Our club")
    with pytest.raises(SystemExit, match="another site's"):
        write({"index.html": b""}, Path("site"))
