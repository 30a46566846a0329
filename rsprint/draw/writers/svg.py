"""Writes a page as SVG.

The markup is built as text, so that the pages of a pad can share it. Users' text enters only
through `_escaped`.
"""

from base64 import b64encode
from collections.abc import Iterator
from functools import lru_cache

from rsprint.draw.geometry import IDENTITY, Transform
from rsprint.draw.numbers import format_numbers, format_outline
from rsprint.draw.scene import Group, Image, Item, Outline, Page, Paint, Path, Symbol, Text, Use
from rsprint.draw.text.glyphs import letter_path, shape_path

_COMMANDS = {"M": "M%s %s", "L": "L%s %s", "C": "C%s %s %s %s %s %s", "Z": "Z"}
_NAMESPACES = (
    'xmlns="http://www.w3.org/2000/svg" xmlns:ev="http://www.w3.org/2001/xml-events" '
    'xmlns:xlink="http://www.w3.org/1999/xlink"'
)

_ENTITIES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;"})

_Key = Symbol | Outline | tuple[str, str]  # a reused drawing, a clip, or a font's letter or shape


def svg_bytes(page: Page, title: str, language: str) -> bytes:
    writer = _Writer()
    body = writer.markup(Group(page.items))
    width, height = format_numbers((page.width, page.height)).split()
    return (
        '<?xml version="1.0" encoding="utf-8"?>\n'
        f'<svg baseProfile="full" height="{height}mm" version="1.1" viewBox="0 0 {width} {height}"'
        f' width="{width}mm" xml:lang="{_escaped(language)}" {_NAMESPACES}>'
        f"<title>{_escaped(title)}</title>{_element('defs', '', ''.join(writer.definitions))}"
        f'<rect fill="#ffffff" height="100%" width="100%" x="0" y="0" />{body}</svg>\n'
    ).encode()


class _Writer:
    def __init__(self, known: tuple[_Key, ...] = ()) -> None:
        self.ids: dict[_Key, str] = {key: f"d{number}" for number, key in enumerate(known)}
        self.definitions: list[str] = []

    def new_id(self, key: _Key) -> str:
        return self.ids.setdefault(key, f"d{len(self.ids)}")

    def markup(self, item: Item) -> str:
        match item:
            case Path():
                return f'<path d="{_data(item.outline) or "M0 0"}"{_paint(item.paint)} />'
            case Text():
                return self._text(item)
            case Use():
                if item.symbol not in self.ids:
                    keys, definitions = _definitions_of(item.symbol, tuple(self.ids))
                    self.definitions.append(definitions)
                    for key in keys:
                        self.new_id(key)
                return f'<use{_transform(item.transform)} xlink:href="#{self.ids[item.symbol]}" />'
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

    def _clip(self, clip: Outline) -> str:
        if not clip:
            return ""
        if clip not in self.ids:
            path = f'<path d="{_data(clip)}" />'
            self.definitions.append(_element("clipPath", f' id="{self.new_id(clip)}"', path))
        return f' clip-path="url(#{self.ids[clip]})"'

    def _text(self, text: Text) -> str:
        label = f' aria-label="{_escaped(text.text)}" fill="{text.colour}" role="img"'
        if not text.font.is_plain(text.text):
            return _element("g", label, "".join(self._shapes(text)))
        file = text.font.file
        scale = text.size / file.face.units_per_em
        place = format_numbers((scale, 0, 0, -scale), 8) + " " + format_numbers((text.x, text.y))
        letters, advance, widths = [], 0.0, file.plain_widths
        for letter in text.text:
            if data := letter_path(file, letter):
                if (key := (file.name, letter)) not in self.ids:
                    self.definitions.append(f'<path d="{data}" id="{self.new_id(key)}" />')
                letters.append(f'<use x="{round(advance)}" xlink:href="#{self.ids[key]}" />')
            advance += file.face.units_per_em * widths[letter]
        return _element("g", f'{label} transform="matrix({place})"', "".join(letters))

    def _shapes(self, text: Text) -> Iterator[str]:
        x = text.x
        for shape in text.font.shaper.shapes(text.text, text.direction):
            if (key := (shape.face.key, str(shape.glyphs))) not in self.ids:
                data = shape_path(shape) or "M0 0"
                self.definitions.append(f'<path d="{data}" id="{self.new_id(key)}" />')
            scale = text.size / shape.face.units_per_em
            place = format_numbers((scale, 0, 0, -scale), 8) + " " + format_numbers((x, text.y))
            yield f'<use transform="matrix({place})" xlink:href="#{self.ids[key]}" />'
            x += shape.width * text.size


@lru_cache(maxsize=32)
def _definitions_of(symbol: Symbol, known: tuple[_Key, ...]) -> tuple[tuple[_Key, ...], str]:
    """Return the keys and the markup of the definitions that a symbol adds to the `known` ones.

    It is cached because a pad may have thousands of pages with the same symbol.
    """
    writer = _Writer(known)
    content = "".join(map(writer.markup, symbol.items))
    writer.definitions.append(_element("g", f' id="{writer.new_id(symbol)}"', content))
    return tuple(writer.ids)[len(known) :], "".join(writer.definitions)


def _element(name: str, attributes: str, content: str) -> str:
    return f"<{name}{attributes}>{content}</{name}>" if content else f"<{name}{attributes} />"


def _escaped(text: str) -> str:
    return text.translate(_ENTITIES)


def _transform(transform: Transform) -> str:
    return "" if transform == IDENTITY else f' transform="matrix({format_numbers(transform, 6)})"'


def _data(outline: Outline) -> str:
    return format_outline(outline, _COMMANDS)


@lru_cache(maxsize=256)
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
