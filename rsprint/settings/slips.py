"""Slips in typed YAML: mends those with one meaning, and names the cause of the others.

Lines are never added or dropped, so line numbers stay true.
"""

import re

from rsprint import limits
from rsprint.errors import Where
from rsprint.settings.findings import Findings

CURLY_QUOTES = "“”„‟‘’‚«»"
TOO_DEEP = f"nesting is deeper than the limit of {limits.NESTING}"

_ENTRY = re.compile(r"(?P<lead> *(?:- +)*)(?P<key>[\w\"'-][\w \"'-]*?) ?:(?P<rest>.*)")
_BLOCK = re.compile(r" +(?P<style>[|>])[-+]?(?P<digit>\d)?[-+]?( +#.*)?")
_BARE_COLOUR = re.compile(r"(\bcolou?r *: *)(#(?:[0-9a-f]{6}|[0-9a-f]{3}))(?!\w)", re.IGNORECASE)
_TAB_ADVICE = "a tab indents this line: use spaces instead, two for each level"


def mend(text: str, file: Where, findings: Findings) -> str | None:
    lines = [line.rstrip(" \t") for line in text.split("\n")]
    faults = len(findings.problems)
    for number, line in enumerate(lines):
        if line.lstrip(" \t").startswith("#"):
            lines[number] = line.replace("\t", " ")
        elif line.lstrip(" ").startswith("\t"):
            findings.fault(file._replace(line=number + 1), _TAB_ADVICE)
    if len(findings.problems) > faults:
        return None
    number = 0
    while number < len(lines):
        number = _mend_entry(lines, number)
    return "\n".join(lines)


def _mend_entry(lines: list[str], number: int) -> int:
    """Mends one line and gives the next one that is not a continuation of its value."""
    line = lines[number] = _BARE_COLOUR.sub(r'\1"\2"', lines[number].replace("\t", " "))
    entry = _ENTRY.fullmatch(line[:500])
    if not entry or entry["rest"].strip()[:1] in ("", "#", "&") or entry["key"].count('"') == 1:
        return number + 1
    if entry["rest"][0] != " ":
        if "-" in entry["lead"]:  # may well be a name, such as 1:30
            return number + 1
        line = lines[number] = f"{line[: entry.start('rest')]} {line[entry.start('rest') :]}"
    depth = len(entry["lead"])
    end = number + 1
    while end < len(lines) and (not lines[end] or _indent(lines[end]) > depth):
        end += 1
    block = _BLOCK.fullmatch(line, entry.start("rest"))
    if block and not block["digit"]:
        # YAML takes the first row's indent for all rows, but a drawing may start further in.
        least = min((_indent(row) for row in lines[number + 1 : end] if row), default=0)
        lines[number + 1 : end] = [
            " " * (depth + 1) + row[least:] for row in lines[number + 1 : end]
        ]
        lines[number] = f"{line[: block.end('style')]}1{line[block.end('style') :]}"
    return end


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip(" "))


def cause_of_syntax_error(line: str, problem: str) -> str:
    value = re.sub(r"^ *(- +)*([\w -]+: +)?", "", line)
    if "nesting" in problem:  # the YAML library's own, far higher limit
        return TOO_DEEP
    if line.lstrip().startswith("```"):
        return "a line of ``` came along with pasted text: remove it"
    if "escape" in problem or "hexdecimal" in problem:
        return "a backslash between double quotes: write / instead, or use single quotes"
    if any(quote in line for quote in CURLY_QUOTES):
        return 'typographic quotes: write straight ones (") instead'
    opened = re.search(r"""(?:^|[\[{,:] *)(["'])""", value)
    if opened and value.count(opened[1]) % 2:
        return f"the quote {opened[1]} is never closed: add one at the end of the text"
    if value.count("[") + value.count("{") > value.count("]") + value.count("}"):
        return "a bracket is never closed: add the ] or }, and put text with a # in quotes"
    if value[:1] in set("@`%*&!|>[{?,'\""):
        return f"text that starts with {value[0]} needs straight quotes around all of it"
    if ": " in value or (value != line.strip() and value.endswith(":")):
        return 'a second colon: put the text in quotes, as in "Round 1: Foxes"'
    if re.match(r" *-[^ -]", line):
        return "a space is missing after the dash"
    if re.fullmatch(r"[ .^vV]+", line):
        return "the rows of a shape follow 'shape: |', each indented by two spaces or more"
    if ":" not in line and not line.lstrip().startswith("-"):
        return "a colon is missing: write 'key: value'"
    return "this line does not fit those above: indent it as far as its neighbours, with spaces"
