"""Writes a page, or a cut sheet, as SVG."""

import math
from base64 import b64encode
from typing import Any

import svgwrite

from rsprint.draw.cutting import CUT_LAYER, GUIDE_LAYER, CutPath, CutSheet
from rsprint.draw.fonts import Font
from rsprint.draw.geometry import IDENTITY, Transform
from rsprint.draw.glyphs import glyphs_of
from rsprint.draw.numbers import spelled
from rsprint.draw.scene import Group, Image, Item, Outline, Page, Paint, Path, Symbol, Text, Use

Element = Any  # svgwrite has no types


def svg_bytes(page: Page, title: str, language: str) -> bytes:
    drawing = _drawing(page.width, page.height)
    drawing["xml:lang"] = language
    drawing.set_desc(title=title)
    drawing.add(drawing.rect(size=("100%", "100%"), fill="#ffffff"))
    drawing.add(_Writer(drawing).element(Group(page.items)))
    return _bytes(drawing)


def cut_svg_bytes(sheet: CutSheet) -> bytes:
    drawing = _drawing(sheet.width, sheet.height)
    drawing["xmlns:inkscape"] = "http://www.inkscape.org/namespaces/inkscape"
    drawing.elements.remove(drawing.defs)
    for name, paths, colour in (
        (GUIDE_LAYER, sheet.guides, "#0000ff"),
        (CUT_LAYER, sheet.cuts, "#ff0000"),
    ):
        layer = drawing.add(drawing.g(id=name))
        layer["inkscape:groupmode"], layer["inkscape:label"] = "layer", name
        for path in paths:
            layer.add(drawing.path(_cut_data(path), fill="none", stroke=colour, stroke_width=0.1))
    return _bytes(drawing)


class _Writer:
    def __init__(self, drawing: Element) -> None:
        self._drawing = drawing
        self._ids: dict[Symbol | Outline | tuple[Font, str], str] = {}

    def element(self, item: Item) -> Element:
        drawing = self._drawing
        match item:
            case Path():
                return drawing.path(_data(item.outline) or "M0 0", **_paint(item.paint))
            case Text():
                return self._text(item)
            case Use():
                if item.symbol not in self._ids:
                    self._define(item.symbol, self.element(Group(item.symbol.items)))
                return drawing.use("#" + self._ids[item.symbol], **_transform(item.transform))
            case Group():
                group = drawing.g(**_transform(item.transform))
                if item.clip:
                    if item.clip not in self._ids:
                        self._define(item.clip, drawing.clipPath()).add(
                            drawing.path(_data(item.clip))
                        )
                    group["clip-path"] = f"url(#{self._ids[item.clip]})"
                group.elements += map(self.element, item.items)
                return group
            case Image():
                x, y, width, height = spelled(item.box).split()
                source = "data:image/png;base64," + b64encode(item.png).decode()
                return drawing.image(source, (x, y), (width, height), preserveAspectRatio="none")

    def _define(self, key: Symbol | Outline | tuple[Font, str], element: Element) -> Element:
        element["id"] = self._ids[key] = f"d{len(self._ids)}"
        return self._drawing.defs.add(element)

    def _text(self, text: Text) -> Element:
        glyphs = glyphs_of(text.font)
        scale = text.size / glyphs.units_per_em
        place = spelled((scale, 0, 0, -scale), 8) + " " + spelled((text.x, text.y))
        group = self._drawing.g(fill=text.colour, transform=f"matrix({place})", role="img")
        group["aria-label"] = text.text
        advance = 0.0
        for letter in text.text:
            if data := glyphs.path_data(letter):
                if (text.font, letter) not in self._ids:
                    self._define((text.font, letter), self._drawing.path(data))
                group.add(self._drawing.use("#" + self._ids[text.font, letter], x=round(advance)))
            advance += text.font.width(letter, glyphs.units_per_em)
        return group


def _drawing(width: float, height: float) -> Element:
    size = spelled((width, height))
    return svgwrite.Drawing(
        size=[f"{length}mm" for length in size.split()], viewBox=f"0 0 {size}", debug=False
    )


def _bytes(drawing: Element) -> bytes:
    return f'<?xml version="1.0" encoding="utf-8"?>\n{drawing.tostring()}\n'.encode()


def _transform(transform: Transform) -> dict[str, str]:
    return {} if transform == IDENTITY else {"transform": f"matrix({spelled(transform, 6)})"}


def _data(outline: Outline) -> str:
    return "".join([kind + spelled(values) for kind, values in outline])


def _paint(paint: Paint) -> dict[str, str]:
    attributes = {"fill": paint.fill, "fill_rule": "evenodd"} if paint.fill else {"fill": "none"}
    if paint.stroke:
        attributes |= {
            "stroke": paint.stroke,
            "stroke_width": spelled([paint.width]),
            "stroke_linejoin": "round",
        }
        if paint.dash:
            attributes["stroke_dasharray"] = spelled(paint.dash)
        if paint.round_ends:
            attributes["stroke_linecap"] = "round"
    return attributes


def _cut_data(path: CutPath) -> str:
    parts = [f"M {spelled(path.points[0])}"]
    ends = path.points[1:] + (path.points[:1] if path.closed else ())
    for (start, sweep), end in zip(path.with_sweeps(), ends, strict=False):
        if sweep:
            radius = math.dist(start, end) / 2 / math.sin(math.radians(sweep) / 2)
            parts.append(f"A {spelled((radius, radius))} 0 0 1 {spelled(end)}")
        elif end != path.points[0]:
            parts.append(f"L {spelled(end)}")
    return " ".join(parts + ["Z"] * path.closed)
