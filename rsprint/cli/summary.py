"""The list that ends a run: the files, their pages, and how to print each."""

from collections import Counter
from pathlib import Path

from rsprint.cli.console import counted, table
from rsprint.kit.run import Kit

_FOLDERS = {"svg": "one a page", "png": "one a page", "cut": "for a cutter; one a sheet and format"}


def summary(kit: Kit, out: Path) -> str:
    rows = []
    for name, pages, advice in kit.printouts:
        pdf = out / f"{name}.pdf"
        rows.append([f"  {pdf if pdf in kit.files else name}", counted(pages, "page"), advice])
    folders = Counter(path.parent for path in kit.files if path.parent != out)
    for folder, files in folders.items():
        rows.append([f"  {folder}", counted(files, "file"), _FOLDERS[folder.name]])
    return f"Done. Print at actual size (100%), not 'fit to page'.\n{table(rows)}"
