"""Detects and repairs typing mistakes in YAML whose intended meaning is clear.

Lines are never added or dropped, so line numbers stay true.
"""

import re
from itertools import accumulate

from rsprint.inputs.letters import LINE_END, plain_text
from rsprint.inputs.typed import key_form
from rsprint.inputs.yaml.tree import Keys, Node, TakesKey, scalars_in
from rsprint.messages import Message

_QUOTED = r""""(?:[^"\\]|\\[\s\S])*"?|'(?:[^']|'')*'?"""
_CODE = r"#(?:[0-9a-fA-F]{3}){1,2}(?!\w)"
_DASHES = re.compile(r" *(?:-(?: +|$))*")
_KEY = re.compile(r"""("[^"]*"|'[^']*'|[^\s"'\[{#][^#]{0,200}?) *:(?= |$)""")
_TIGHT_KEY = re.compile(r"""("[\w -]+"|'[\w -]+'|\w[\w -]{0,200}?) ?:(?!//)""")
_BEFORE_VALUE = re.compile(r" *(?:[&!]\S* *)*")
_BLOCK = re.compile(r"[|>][-+]?( +#.*)?")
_FLOW_TOKEN = re.compile(
    rf"(?P<key>(?i:colou?r)[ \t]*:[ \t]+)(?P<code>{_CODE})|{_QUOTED}|#.*|[\[\]{{}}]"
    r"|[^\s\[\]{},:](?:[^\[\]{},:#]|:(?=[^\s\[\]{},])|(?<=\S)#)*"
)


def shows_slip(tree: Node, takes_key: TakesKey) -> bool:
    """Return whether a parsed tree shows a typing mistake, such as no space after a colon."""
    for keys, scalar, is_key in scalars_in(tree):
        if is_key:
            is_colour = key_form(scalar.text) == "colour"
            found = ":" in scalar.text or (
                is_colour and re.match(rf"\s*:\s+{_CODE}", scalar.follows)
            )
        elif scalar.style:
            found = scalar.style == ">" and any(row[-1:].isspace() for row in scalar.rows)
        else:
            dashed = any(row.lstrip().startswith("- ") for row in scalar.rows[1:])
            found = dashed or any(_starts_with_key(row, keys, takes_key) for row in scalar.rows)
        if found:
            return True
    return False


def shows_pasted_spaces(tree: Node, takes_key: TakesKey) -> bool:
    """Return whether a tree has non-breaking spaces or invisible marks where YAML needs spaces."""
    for keys, scalar, is_key in scalars_in(tree):
        text = plain_text(scalar.text)
        if text == scalar.text:
            continue
        if is_key or (len(scalar.rows) > 1 and any(map(_has_odd_edge, scalar.rows))):
            return True
        starts_syntax = re.search(r"""^[ "'\[{|>#&*]|^-( |$)| #(?!\d)""", text)
        if not scalar.style and (starts_syntax or _starts_with_key(text, keys, takes_key)):
            return True
    return False


def _has_odd_edge(row: str) -> bool:
    row = row.strip(" \t")
    return bool(row) and not (plain_text(row[0]).strip() and plain_text(row[-1]).strip())


def _starts_with_key(text: str, keys: Keys, takes_key: TakesKey) -> bool:
    key = _TIGHT_KEY.match(text.lstrip())
    return key is not None and takes_key((*keys, _name(key)))


def _name(key: re.Match[str]) -> str:
    return key_form(key[1].strip("\"'"))


class Mending:
    """Repairs typing mistakes in YAML text line by line, leaving quoted and block text alone."""

    def __init__(self, text: str, takes_key: TakesKey) -> None:
        self._typed = [_trimmed(line) for line in re.split(LINE_END, text)]
        self._source = "\n".join(self._typed)
        self._starts = [0, *accumulate(len(line) + 1 for line in self._typed)]
        self._lines = list(self._typed)
        self._takes_key = takes_key
        self._open: list[tuple[int, str]] = []  # the keys above this line, with their columns
        self.notes: dict[int, Message] = {}  # by line
        number = 0
        while number < len(self._lines):
            number = self._entry(number)
        self.text = "\n".join(self._lines)

    def _entry(self, number: int) -> int:
        """Repair the entry that starts in this line, and return the number of the line after it."""
        line = self._lines[number]
        if _is_idle(line) or re.match(r" *\t|%|(---|\.\.\.)( +#.*)?$", line):
            return number + 1
        line = self._lines[number] = line.replace("\t", " ")
        column = _end_of(_DASHES, line, 0)
        dash = line.rfind("-", 0, column)
        key = self._key(number, column, is_item=dash >= 0)
        line = self._lines[number]
        start = _end_of(_BEFORE_VALUE, line, key.end() if key else column)
        value = line[start:]
        owner = column if key else dash if dash >= 0 else column - 1
        if key and _name(key) == "colour" and (code := re.match(_CODE, value)):
            self._lines[number] = f'{line[:start]}"{code[0]}"{value[code.end() :]}'
        if _is_idle(value):
            return number + 1
        if value[0] in "\"'[{":
            return self._flow(number, start)
        if value[0] not in "|>" and not key and dash >= 0:
            return self._item(number, dash)
        end = self._end(number, owner)
        if _BLOCK.fullmatch(value) and (key or dash >= 0):
            self._block(number, end, start, owner)
        return end

    def _key(self, number: int, column: int, *, is_item: bool) -> re.Match[str] | None:
        """Match the key in a line, and insert a space after its colon if that is missing.

        After a dash nothing is inserted, since 1:30 may be a name.
        """
        line = self._lines[number]
        after_sibling = any(start == column for start, _ in self._open)
        self._open = [(start, name) for start, name in self._open if start < column]
        keys = tuple(name for _, name in self._open)
        key, tight = _KEY.match(line, column), _TIGHT_KEY.match(line, column)
        if tight and line[tight.end() :][:1].strip() and not is_item:
            below = self._below(number)
            before_sibling = _indent(below) == column and (
                _KEY.match(below, column) or _starts_with_key(below, keys, self._takes_key)
            )
            if after_sibling or before_sibling or _starts_with_key(line, keys, self._takes_key):
                key = tight
                self._lines[number] = f"{line[: key.end()]} {line[key.end() :]}"
                if not after_sibling and not self._takes_key((*keys, "any other key")):
                    self.notes[number + 1] = Message(
                        "'{text}' is read as a key: add a space after it, "
                        "or put the whole text in quotes to print it",
                        text=key[0],
                    )
        if key:
            self._open.append((column, _name(key)))
        return key

    def _flow(self, number: int, column: int) -> int:
        """Quote the colour codes in a bracketed value, and return the next line's number."""
        start = end = self._starts[number + 1] - 1 - len(self._lines[number][column:])
        pieces, level = [self._lines[number][:column]], 0
        for token in _FLOW_TOKEN.finditer(self._source, start):
            mended = f'{token["key"]}"{token["code"]}"' if token["code"] else token[0]
            pieces += self._source[end : token.start()], mended
            end = token.end()
            level += (mended in "[{") - (mended in "]}")
            if level <= 0:
                break
        last = number + self._source.count("\n", start, end)
        pieces.append(self._source[end : self._starts[last + 1] - 1])
        self._lines[number : last + 1] = "".join(pieces).split("\n")
        return last + 1

    def _item(self, number: int, dash: int) -> int:
        """Fix the indent of the next list item, and return the next line's number."""
        for row in range(number + 1, len(self._lines)):
            line = self._lines[row]
            if line and _indent(line) <= dash:
                return row
            if not line.lstrip().startswith("- "):
                continue
            if _indent(line) == _end_of(_DASHES, self._typed[number], 0):
                self.notes[row + 1] = Message(
                    "read as more of the text above: for a new entry, put the dash under the "
                    "one above; for one text, put it all in quotes"
                )
            else:
                self.notes[row + 1] = Message(
                    "read as a new entry: put the dash under the one above"
                )
                self._lines[row] = " " * dash + line.lstrip()
                return row
        return len(self._lines)

    def _block(self, header: int, end: int, column: int, owner: int) -> None:
        """Give a block an explicit indent, so that a drawing's first row may start further in."""
        rows = self._lines[header + 1 : end]
        first = next((_indent(row) for row in rows if row), 0)
        least = min([first, *(_indent(row) for row in rows if not _is_idle(row))])
        self._lines[header + 1 : end] = [
            " " * (owner + 1) + row[least:] if row and _indent(row) >= least else "" for row in rows
        ]
        line = self._lines[header]
        self._lines[header] = f"{line[: column + 1]}1{line[column + 1 :]}"

    def _end(self, number: int, owner: int) -> int:
        """Return the number of the next non-empty line that is indented no more than `owner`."""
        lines = self._lines
        ends = (n for n in range(number + 1, len(lines)) if lines[n] and _indent(lines[n]) <= owner)
        return next(ends, len(lines))

    def _below(self, number: int) -> str:
        lines = (self._lines[n] for n in range(number + 1, len(self._lines)))
        return next((line for line in lines if not _is_idle(line)), "")


def _trimmed(line: str) -> str:
    line = line.rstrip(" \t")
    return line.replace("\t", " ") if _is_idle(line) else line


def _is_idle(line: str) -> bool:
    return line.lstrip(" \t")[:1] in ("", "#")


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip(" "))


def _end_of(pattern: re.Pattern[str], line: str, start: int) -> int:
    found = pattern.match(line, start)
    return found.end() if found else start
