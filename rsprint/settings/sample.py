"""Generates the commented-out settings that `init` writes, from the settings model."""

import textwrap
from collections.abc import Collection, Iterator

from rsprint.settings.describe import SETTING_KEYS, describe, field_at, is_among
from rsprint.settings.values import SETTINGS_FORMAT

SCHEMA_NAME = "rsprint.schema.json"
SCHEMA_LINE = f"# yaml-language-server: $schema={SCHEMA_NAME}"
_HEADER = f"""{SCHEMA_LINE}
## Settings for rsprint. Every key is optional, and none is in use yet.
## To use one, remove the "# " before it, and before the section that it stands in.
## Indent with spaces. `rsprint check` finds mistakes.
## Write lengths as 35mm, 3.5cm, 3,5cm or 1.5in. Paths start from this file's folder.
## A job (`rsprint init --job class`) takes only printer, look and language from this file.
format: {SETTINGS_FORMAT}
"""
_WIDTH = 96


def sample_settings() -> str:
    """Return the text of a settings file in which every key is a comment."""
    keys = [key for key in SETTING_KEYS if key not in ("format", "make")]
    return _HEADER + "".join(f"{line}\n" for line in commented_lines(keys))


def commented_lines(keys: Collection[str]) -> Iterator[str]:
    """Yield commented-out YAML for the given settings, each with its help and a sample value."""
    opened: set[str] = set()
    for key in (key for key in SETTING_KEYS if is_among(key, keys)):
        *sections, name = key.split(".")
        yield ""
        for depth, section in enumerate(sections):
            if (path := ".".join(sections[: depth + 1])) not in opened:
                opened.add(path)
                yield f"# {'  ' * depth}{section}:"
        setting, indent = describe(key), "  " * len(sections)
        lead = f"## {indent}"
        about = " ".join([setting.about, *setting.facts])
        yield from textwrap.wrap(about, _WIDTH, initial_indent=lead, subsequent_indent=lead)
        value = field_at(key).declared.example or setting.default or next(iter(setting.choices), "")
        yield f"# {indent}{name}: {value}".rstrip()
