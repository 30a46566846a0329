"""Renews the ready files in docs/ready/: python make.py ready"""

from collections.abc import Iterable
from itertools import product, starmap
from pathlib import Path
from typing import NamedTuple

import rsprint

FOLDER = Path(__file__).resolve().parent.parent / "docs/ready"
COMMITTED = ("en", "de")  # the site builds the other languages' files for itself


class Edition(NamedTuple):
    language: str
    paper: str
    is_one_sided: bool  # for a printer that cannot print on both sides

    @property
    def folder(self) -> Path:
        ending = "-one-sided" if self.is_one_sided else ""
        return FOLDER / f"{self.language}-{self.paper.lower()}{ending}"

    def files(self) -> dict[str, bytes]:
        """Render this edition's game pack, ignoring any settings files, and return its files."""
        backs = "fold" if self.is_one_sided else "duplex-long"
        settings = {"language": self.language, "paper": self.paper, "tiles": {"backs": backs}}
        return rsprint.render("pack game", settings=settings, files={})


def editions(languages: Iterable[str] = COMMITTED) -> list[Edition]:
    return list(starmap(Edition, product(languages, ("A4", "Letter"), (False, True))))


if __name__ == "__main__":
    for edition in editions():
        files = edition.files()
        edition.folder.mkdir(parents=True, exist_ok=True)
        for old in edition.folder.glob("*.pdf"):
            old.unlink()
        for name, data in files.items():
            (edition.folder / name).write_bytes(data)
        print(f"{edition.folder.name}: {sum(map(len, files.values())) // 1000} kB")
