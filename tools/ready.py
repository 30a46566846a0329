"""Renews the ready files in docs/ready/: python make.py ready"""

from pathlib import Path
from typing import NamedTuple

import rsprint

FOLDER = Path(__file__).resolve().parent.parent / "docs/ready"


class Edition(NamedTuple):
    language: str
    paper: str

    @property
    def folder(self) -> Path:
        return FOLDER / f"{self.language}-{self.paper.lower()}"

    def files(self) -> dict[str, bytes]:
        """As the product makes them now, whatever settings lie about."""
        return rsprint.render("pack game", settings=self._asdict(), files={})


def editions() -> list[Edition]:
    return [Edition(language, paper) for language in ("en", "de") for paper in ("A4", "Letter")]


if __name__ == "__main__":
    for edition in editions():
        files = edition.files()
        edition.folder.mkdir(parents=True, exist_ok=True)
        for old in edition.folder.glob("*.pdf"):
            old.unlink()
        for name, data in files.items():
            (edition.folder / name).write_bytes(data)
        print(f"{edition.folder.name}: {sum(map(len, files.values())) // 1000} kB")
