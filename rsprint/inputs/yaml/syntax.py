"""Explains YAML syntax errors in plain words."""

import re

import yaml
from yaml.scanner import ScannerError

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
    number = min(_faulty_line(lines, error), len(lines) - 1)
    if _is_too_deep(lines, error):
        return {number + 1: TOO_DEEP}
    return {number + 1: _cause(lines[number], is_bad_escape=_is_bad_escape(lines, error))}


def _faulty_line(lines: list[str], error: yaml.MarkedYAMLError) -> int:
    """Return the index of the line that the user has to correct."""
    start, noticed = error.context_mark, error.problem_mark
    first_sign = _up_to(lines, start)[-1:]
    # An open quote or bracket, or a missing colon, is noticed only some lines later.
    if isinstance(error, ScannerError):
        is_noticed_late = first_sign not in ("|", ">")
    else:
        is_noticed_late = first_sign in ("[", "{")
    mark = start if start and is_noticed_late else noticed
    return mark.line if mark else 0


def _up_to(lines: list[str], mark: yaml.Mark | None) -> str:
    """Return the mark's line up to and including the character at the mark."""
    return lines[mark.line][: mark.column + 1] if mark and mark.line < len(lines) else ""


def _open_brackets(text: str) -> int:
    return text.count("[") + text.count("{") - text.count("]") - text.count("}")


def _is_too_deep(lines: list[str], error: yaml.MarkedYAMLError) -> bool:
    """Return whether reading stopped at a bracket past the YAML library's own, far higher limit."""
    mark = error.problem_mark
    read = "".join(lines[: mark.line]) + _up_to(lines, mark) if mark else ""
    is_at_bracket = isinstance(error, ScannerError) and _up_to(lines, mark).endswith(("[", "{"))
    return is_at_bracket and _open_brackets(read) > limits.NESTING


def _is_bad_escape(lines: list[str], error: yaml.MarkedYAMLError) -> bool:
    """Return whether reading stopped at a backslash, or just after one, between double quotes."""
    is_in_quotes = isinstance(error, ScannerError) and _up_to(lines, error.context_mark)[-1:] == '"'
    return is_in_quotes and "\\" in _up_to(lines, error.problem_mark)[-3:]


def _cause(line: str, *, is_bad_escape: bool) -> Message:
    value = re.sub(r"^ *(- +)*([\w -]+: +)?", "", line)
    if line.lstrip().startswith("```"):
        return Message("a line of ``` came along with pasted text: remove it")
    if is_bad_escape:
        return Message("a backslash between double quotes: write / instead, or use single quotes")
    if any(quote in line for quote in CURLY_QUOTES):
        return Message('typographic quotes: write straight ones (") instead')
    opened = re.search(r"""(?:^|[\[{,:] *)(["'])""", value)
    if opened and value.count(opened[1]) % 2:
        return Message(
            "the quote {sign} is never closed: add one at the end of the text", sign=opened[1]
        )
    if _open_brackets(value) > 0:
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
