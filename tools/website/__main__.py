"""Writes the site to a folder that any static host can serve, under any path."""

import argparse
import re
import shutil
import sys
from pathlib import Path

from tools.website.building import site_files
from tools.website.fetching import Files

_OURS = re.compile(r"(app|runtime|ready)-[0-9a-f]{10}")


def write(files: Files, folder: Path) -> None:
    """Write the site's files into a folder, and then delete the folders of earlier builds."""
    first_page = folder / "index.html"
    if first_page.exists() and not _OURS.search(first_page.read_text("utf-8", "replace")):
        sys.exit(f"{first_page} is another site's: choose another folder with --out")
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    current = {name.partition("/")[0] for name in files}
    for path in folder.iterdir():
        if _OURS.fullmatch(path.name) and path.name not in current:
            shutil.rmtree(path)


if __name__ == "__main__":
    parser = argparse.ArgumentParser("make.py site", description=__doc__)
    parser.add_argument(
        "--out", type=Path, default=Path("site"), metavar="DIR", help="default: site"
    )
    out, site = parser.parse_args().out.expanduser(), site_files()
    try:
        write(site, out)
    except OSError as error:
        sys.exit(f"cannot write {error.filename}: {error.strerror}")
    print(f"Wrote {len(site)} files, {sum(map(len, site.values())) / 1e6:.1f} MB, to {out}.")
    print(f"To try it, run: python -m http.server --bind 127.0.0.1 --directory {out}")
