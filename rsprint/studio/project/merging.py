"""Merges the studio's changes to a settings file with changes made to it on disk."""

from typing import NamedTuple

from rsprint.errors import InputError, Where
from rsprint.inputs.files import decode
from rsprint.inputs.yaml.writer import Plain, plain, yaml_lines
from rsprint.settings.conversion import converted_settings_text
from rsprint.settings.describe import SETTING_KEYS
from rsprint.settings.rewrite import tree_in, value_at, with_values


class Merged(NamedTuple):
    data: bytes
    conflicts: list[str]  # the keys that both changed; the other's value is kept as a comment


def text_of(data: bytes, name: str) -> str:
    """Decode a file's bytes to text.

    Raises InputError if it is not a text file.
    """
    return decode(data, Where(name)).text


def settings_text(data: bytes, name: str) -> str:
    """Return a settings file's text in the current format.

    Raises InputError if it is not YAML.
    """
    return converted_settings_text(text_of(data, name), name)


def settings_values(data: bytes, name: str) -> Plain | None:
    """Return a settings file's values as plain data, or None if it is not valid YAML."""
    try:
        return plain(tree_in(settings_text(data, name), name))
    except InputError:
        return None


def encoded_like(text: str, before: bytes) -> bytes:
    """Return the text as UTF-8, with the line ends that the file had before."""
    return text.replace("\n", "\r\n" if b"\r\n" in before else "\n").encode()


def merged(base: bytes, ours: bytes, theirs: bytes, name: str) -> Merged:
    """Merge two edits of a settings file, and return the result and the conflicting keys.

    Ours win a conflict. Raises InputError if theirs is not valid YAML.
    """
    text = settings_text(theirs, name)
    before, our_values, their_values = (
        settings_values(each, name) for each in (base, ours, theirs)
    )
    changes: dict[str, Plain | None] = {}
    overruled: dict[str, Plain] = {}
    for key in SETTING_KEYS:
        old, our, their = (value_at(each, key) for each in (before, our_values, their_values))
        if key == "format" or our in (old, their):
            continue
        if joined := _joined_lists(old, our, their):
            changes[key] = joined
            continue
        changes[key] = our
        # While the file was broken, the studio saw no value that theirs could differ from.
        if their not in (None, old) and before is not None:
            overruled[key] = their
    comments = "".join(f"# {line}\n" for line in yaml_lines(overruled))
    return Merged(
        encoded_like(with_values(text, changes, name) + comments, theirs), list(overruled)
    )


def _joined_lists(old: Plain | None, our: Plain | None, their: Plain | None) -> list[Plain] | None:
    """Merge two edits of a list, and return the result, or None if they conflict."""
    if not (isinstance(old, list) and isinstance(our, list) and isinstance(their, list)):
        return None
    removed = [entry for entry in old if entry not in their]
    is_reordered = [each for each in their if each in old] != [
        each for each in old if each in their
    ]
    if is_reordered or any(entry not in our for entry in removed):
        return None
    joined = [entry for entry in our if entry not in removed]
    for place, entry in enumerate(their):
        if entry not in old and entry not in our:
            joined.insert(len(joined) if place == len(their) - 1 else place, entry)
    return joined
