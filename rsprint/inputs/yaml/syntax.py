"""Explains YAML syntax errors in plain words."""

import re

import yaml

from rsprint import limits
from rsprint.inputs.letters import CURLY_QUOTES
from rsprint.messages import Message

TOO_DEEP = Message("nesting is deeper than the limit of {most}", most=limits.NESTING)
_TAB_ADVICE = Message("a tab indents this line: use spaces instead, two for each level")


def causes(text: str, error: yaml.MarkedYAMLError) -> dict[int, Message]:
    """Return messages that explain a YAML syntax error, by line number."""
    lines = text.rstrip().split("\n")
    if tabbed := [number for number, line in enumerate(lines, 1) if re.match(r" *\t", line)]:
        return dict.fromkeys(tabbed, _TAB_ADVICE)
    # An open quote or bracket, or a missing colon, is noticed only some lines later.
    opened = error.context_mark and "block" not in (error.context or "")
    mark = error.context_mark if opened else error.problem_mark
    number = min(mark.line if mark else 0, len(lines) - 1)
    return {number + 1: _cause(lines[number], error.problem or "")}


def _cause(line: str, problem: str) -> Message:
    value = re.sub(r"^ *(- +)*([\w -]+: +)?", "", line)
    if "nesting" in problem:  # the YAML library's own, far higher limit
        return TOO_DEEP
    if line.lstrip().startswith("```"):
        return Message("a line of ``` came along with pasted text: remove it")
    if "escape" in problem or "hexdecimal" in problem:
        return Message("a backslash between double quotes: write / instead, or use single quotes")
    if any(quote in line for quote in CURLY_QUOTES):
        return Message('typographic quotes: write straight ones (") instead')
    opened = re.search(r"""(?:^|[\[{,:] *)(["'])""", value)
    if opened and value.count(opened[1]) % 2:
        return Message(
            "the quote {sign} is never closed: add one at the end of the text", sign=opened[1]
        )
    if value.count("[") + value.count("{") > value.count("]") + value.count("}"):
        return Message(
            "a bracket is never closed: add the ] or }}, and put text with a # in quotes"
        )
    if value[:1] in set("@`%*&!|>[{?,'\""):
        return Message(
            "text that starts with {sign} needs straight quotes around all of it", sign=value[0]
        )
    if ": " in value or (value != line.strip() and value.endswith(":")):
        return Message('a second colon: put the text in quotes, as in "Round 1: Foxes"')
    if re.match(r" *-[^ -]", line):
        return Message("a space is missing after the dash")
    if re.fullmatch(r"[ .^vV]+", line):
        return Message("the rows of a shape follow 'shape: |', each indented by two spaces or more")
    if ":" not in line and not line.lstrip().startswith("-"):
        return Message("a colon is missing: write 'key: value'")
    return Message(
        "this line does not fit those above: indent it as far as its neighbours, with spaces, "
        "and see that its section's line has no # before it"
    )
