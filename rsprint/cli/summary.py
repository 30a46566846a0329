"""The list that ends a run: the files, their pages, and how to print each."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from rsprint.cli.console import counted, table
from rsprint.kit.part import Print
from rsprint.kit.request import FORMATS


def summary(prints: Sequence[Print], files: Sequence[Path], out: Path) -> str:
    rows = []
    for document, advice, _ in prints:
        pdf = out / f"{document.name}.pdf"
        name = pdf if pdf in files else document.name
        rows.append([f"  {name}", counted(len(document.pages), "page"), advice])
    for folder, count in Counter(path.parent for path in files if path.parent != out).items():
        use = "one a page" if folder.name in FORMATS else "for a machine"
        rows.append([f"  {folder}", counted(count, "file"), use])
    true_size = any(each.true_size for each in prints)
    size = " Print at actual size (100%), not 'fit to page'." if true_size else ""
    return f"Done.{size}\n{table(rows)}"
