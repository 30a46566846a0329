"""Writes a page as SVG.

The markup is built as text, so that the pages of a pad can share it. Users' text enters only
through `_escaped`.
"""

from base64 import b64encode
from collections.abc import Iterator, Mapping
from functools import lru_cache
from hashlib import sha256
from typing import TYPE_CHECKING, NamedTuple

from rsprint.draw.geometry import IDENTITY, Transform
from rsprint.draw.numbers import format_numbers, format_outline
from rsprint.draw.scene import Group, Image, Item, Outline, Page, Paint, Path, Symbol, Text, Use
from rsprint.draw.text.fonts import FontFile
from rsprint.draw.text.glyphs import letter_path, shape_path

if TYPE_CHECKING:
    from rsprint.draw.text.shaping import ShapedCluster

_COMMANDS = {"M": "M%s %s", "L": "L%s %s", "C": "C%s %s %s %s %s %s", "Z": "Z"}
_NAMESPACES = (
    'xmlns="http://www.w3.org/2000/svg" xmlns:ev="http://www.w3.org/2001/xml-events" '
    'xmlns:xlink="http://www.w3.org/1999/xlink"'
)

_ENTITIES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;"})


class _Definition(NamedTuple):
    """An element that a page holds once and refers to by its id."""

    id: str
    markup: str


def svg_bytes(page: Page, title: str, language: str) -> bytes:
    writer = _Writer()
    body = writer.markup(Group(page.items))
    definitions = _element("defs", "", "".join(writer.definitions.values()))
    width, height = format_numbers((page.width, page.height)).split()
    return (
        '<?xml version="1.0" encoding="utf-8"?>\n'
        f'<svg baseProfile="full" height="{height}mm" version="1.1" viewBox="0 0 {width} {height}"'
        f' width="{width}mm" xml:lang="{_escaped(language)}" {_NAMESPACES}>'
        f"<title>{_escaped(title)}</title>{definitions}"
        f'<rect fill="#ffffff" height="100%" width="100%" x="0" y="0" />{body}</svg>\n'
    ).encode()


class _Writer:
    """Converts items to markup, and collects the definitions that the markup refers to."""

    def __init__(self) -> None:
        self.definitions: dict[str, str] = {}  # the markup for each id

    def markup(self, item: Item) -> str:
        match item:
            case Path():
                return f'<path d="{_data(item.outline) or "M0 0"}"{_paint(item.paint)} />'
            case Text():
                return self._text(item)
            case Use():
                symbol_id, definitions = _symbol_definitions(item.symbol)
                if symbol_id not in self.definitions:
                    self.definitions |= definitions
                return f'<use{_transform(item.transform)} xlink:href="#{symbol_id}" />'
            case Group():
                attributes = self._clip(item.clip) + _transform(item.transform)
                return _element("g", attributes, "".join(map(self.markup, item.items)))
            case Image():
                x, y, width, height = format_numbers(item.box).split()
                kind = "png" if item.data.startswith(b"\x89PNG") else "jpeg"
                return (
                    f'<image height="{height}" preserveAspectRatio="none" width="{width}" x="{x}"'
                    f' xlink:href="data:image/{kind};base64,{b64encode(item.data).decode()}"'
                    f' y="{y}" />'
                )

    def define(self, definition: _Definition) -> str:
        """Add a definition unless it is there already, and return its id."""
        self.definitions[definition.id] = definition.markup
        return definition.id

    def _clip(self, clip: Outline) -> str:
        if not clip:
            return ""
        clip_id = self.define(_definition("clipPath", "", f'<path d="{_data(clip)}" />'))
        return f' clip-path="url(#{clip_id})"'

    def _text(self, text: Text) -> str:
        label = f' aria-label="{_escaped(text.text)}" fill="{text.colour}" role="img"'
        if not text.font.is_plain(text.text):
            return _element("g", label, "".join(self._shapes(text)))
        scale = text.size / text.font.file.face.units_per_em
        place = format_numbers((scale, 0, 0, -scale), 8) + " " + format_numbers((text.x, text.y))
        letters, definitions = _plain_letters(text.font.file, text.text)
        self.definitions.update(definitions)
        return _element("g", f'{label} transform="matrix({place})"', letters)

    def _shapes(self, text: Text) -> Iterator[str]:
        x = text.x
        for shape in text.font.shaper.shapes(text.text, text.direction):
            shape_id = self.define(_shape_definition(shape))
            scale = text.size / shape.face.units_per_em
            place = format_numbers((scale, 0, 0, -scale), 8) + " " + format_numbers((x, text.y))
            yield f'<use transform="matrix({place})" xlink:href="#{shape_id}" />'
            x += shape.width * text.size


def _definition(name: str, attributes: str, content: str = "") -> _Definition:
    """Return an element whose id is a hash of its markup, and so the same on every page."""
    digest = sha256(_element(name, attributes, content).encode()).hexdigest()
    element_id = f"d{digest[:10]}"
    return _Definition(element_id, _element(name, f'{attributes} id="{element_id}"', content))


@lru_cache(maxsize=64)  # a pad may have thousands of pages with the same symbol
def _symbol_definitions(symbol: Symbol) -> tuple[str, Mapping[str, str]]:
    """Return a symbol's id, and the definitions of the symbol and of all that it refers to."""
    writer = _Writer()
    content = "".join(map(writer.markup, symbol.items))
    return writer.define(_definition("g", "", content)), writer.definitions


@lru_cache(maxsize=4096)  # a tournament prints each name and heading hundreds of times
def _plain_letters(file: FontFile, text: str) -> tuple[str, Mapping[str, str]]:
    """Return the markup that sets a text's letters side by side, and the definitions it needs."""
    writer, letters, advance = _Writer(), [], 0.0
    for letter in text:
        if outline := _letter_definition(file, letter):
            letters.append(f'<use x="{round(advance)}" xlink:href="#{writer.define(outline)}" />')
        advance += file.face.units_per_em * file.plain_widths[letter]
    return "".join(letters), writer.definitions


@lru_cache(maxsize=4096)
def _letter_definition(file: FontFile, letter: str) -> _Definition | None:
    data = letter_path(file, letter)
    return _definition("path", f' d="{data}"') if data else None


@lru_cache(maxsize=4096)
def _shape_definition(shape: "ShapedCluster") -> _Definition:
    return _definition("path", f' d="{shape_path(shape) or "M0 0"}"')


def _element(name: str, attributes: str, content: str) -> str:
    return f"<{name}{attributes}>{content}</{name}>" if content else f"<{name}{attributes} />"


def _escaped(text: str) -> str:
    return text.translate(_ENTITIES)


def _transform(transform: Transform) -> str:
    return "" if transform == IDENTITY else f' transform="matrix({format_numbers(transform, 6)})"'


def _data(outline: Outline) -> str:
    return format_outline(outline, _COMMANDS)


def _paint(paint: Paint) -> str:
    attributes = f' fill="{paint.fill}" fill-rule="evenodd"' if paint.fill else ' fill="none"'
    if paint.stroke:
        attributes += f' stroke="{paint.stroke}"'
        if paint.dash:
            attributes += f' stroke-dasharray="{format_numbers(paint.dash)}"'
        if paint.round_ends:
            attributes += ' stroke-linecap="round"'
        attributes += f' stroke-linejoin="round" stroke-width="{format_numbers([paint.width])}"'
    return attributes
