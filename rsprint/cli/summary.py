"""The list that ends a run: the files, their pages, and how to print each."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from rsprint.cli.console import table
from rsprint.kit.part import Print
from rsprint.kit.request import FORMATS
from rsprint.messages import Message, counted


def summary(prints: Sequence[Print], files: Sequence[Path], out: Path) -> tuple[Message, str]:
    """A first line, and the table below it."""
    rows = []
    for document, advice, _ in prints:
        pdf = out / f"{document.name}.pdf"
        name = pdf if pdf in files else document.name
        rows.append(
            [f"  {name}", counted("{count} page", "{count} pages", len(document.pages)), advice]
        )
    for folder, count in Counter(path.parent for path in files if path.parent != out).items():
        use = Message("one a page") if folder.name in FORMATS else Message("for a machine")
        rows.append([f"  {folder}", counted("{count} file", "{count} files", count), use])
    if any(each.true_size for each in prints):
        return Message("Done. Print at actual size (100%), not 'fit to page'."), table(rows)
    return Message("Done."), table(rows)
