"""Brings each language's gettext catalogue up to date with the messages in the source.

A language folder without a catalogue gets an empty one. Translate the .po file, and run this again.
"""

import ast
import re
import sys
from collections.abc import Iterator, Sequence
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

ROOT = Path(__file__).resolve().parent.parent
PO_FILE = "LC_MESSAGES/rsprint.po"
# The calls that make a message, and how many of their first arguments are its wording.
MAKERS = {"Message": 1, "about": 1, "help_text": 1, "counted": 2}

PO_LINE = re.compile(r'|#.*|(msg\w+(\[\d\])? +)?"([^"\\]|\\.)*"')
BLANK = re.compile(r"\{\{|\}\}|\{[^{}]*\}|[{}]")

Wording = tuple[str | tuple[str, ...], str | None]  # with its plural, if any; and its context


def wordings_in(source: str) -> Iterator[Wording]:
    calls = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call)]
    for call in sorted(calls, key=lambda call: call.lineno):
        name = getattr(call.func, "id", None) or getattr(call.func, "attr", "")
        texts = [str(each.value) for each in call.args if isinstance(each, ast.Constant)]
        if name == "pgettext":
            yield texts[1], texts[0]
        elif name in MAKERS and len(texts) >= MAKERS[name]:
            yield texts[0] if MAKERS[name] == 1 else tuple(texts[:2]), None


def template() -> Catalog:
    catalogue = Catalog()
    for path in sorted(ROOT.glob("rsprint/**/*.py")):
        for wording, context in wordings_in(path.read_text("utf-8")):
            catalogue.add(wording, context=context)
    return catalogue


def check_quotes(path: Path) -> None:
    """Exit with a message if a line of a .po file is badly quoted, which Babel would not notice."""
    for number, line in enumerate(path.read_text("utf-8").splitlines(), start=1):
        if not PO_LINE.fullmatch(line.strip()):
            sys.exit(f'{path}, line {number}: put the text in "quotes", and write \\" inside them')


def check_blanks(path: Path, catalogue: Catalog) -> None:
    """Exit with a message if a translation uses a {placeholder} that its English text lacks."""
    for entry in filter(lambda entry: entry.id, catalogue):
        known = {blank for form in forms(entry.id) for blank in BLANK.findall(form)}
        known |= {"{count}"} if entry.pluralizable else set()
        for blank in (blank for form in forms(entry.string) for blank in BLANK.findall(form)):
            if blank not in known:
                sys.exit(
                    f"{path}, line {entry.lineno}: {blank} is not in the English: keep its own"
                )


def forms(text: str | Sequence[str] | None) -> Sequence[str]:
    return [text] if isinstance(text, str) else text or []


def renewed(folder: Path) -> dict[Path, bytes]:
    """Return the updated contents of a language's .po and .mo files, by path."""
    if not re.fullmatch("[a-z0-9-]+", folder.name):
        sys.exit(f"{folder}: name the folder in small letters with dashes, as in pt-br")
    path = folder / PO_FILE
    if path.exists():
        check_quotes(path)
        catalogue = read_po(BytesIO(path.read_bytes()))
        check_blanks(path, catalogue)
    else:
        catalogue = Catalog(
            folder.name.replace("-", "_"), project="rsprint", header_comment="", fuzzy=False
        )
    catalogue.update(template(), no_fuzzy_matching=True, update_creation_date=False)
    write_po(po := BytesIO(), catalogue, width=100, ignore_obsolete=True)
    write_mo(mo := BytesIO(), catalogue)
    return {path: po.getvalue(), path.with_suffix(".mo"): mo.getvalue()}


def translated_folders() -> list[Path]:
    """Return the folders of all bundled languages except English."""
    folders = (path.parent for path in ROOT.glob("templates/languages/*/pages.yaml"))
    return sorted(folder for folder in folders if folder.name != "en")


if __name__ == "__main__":
    for language in translated_folders():
        for file, data in renewed(language).items():
            file.parent.mkdir(exist_ok=True)
            file.write_bytes(data)
        entries = read_po(BytesIO((language / PO_FILE).read_bytes()))
        gaps = sum(not all(forms(entry.string)) for entry in entries)
        print(f"{language.name}: {gaps} of {len(entries)} messages lack a translation or a form")
