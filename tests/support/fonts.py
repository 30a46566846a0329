"""Fonts and programs of the machine, and small fonts made for a test."""

import os
import shutil
from io import BytesIO
from pathlib import Path

import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib.tables.TupleVariation import TupleVariation

DEBIAN = Path("/usr/share/fonts")


def _need(found, what):
    if not found:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{what} is missing: see .ci/run")
    return str(found)


def debian_font(name):
    return _need(next(DEBIAN.rglob(name), None), name)


def program(name):
    return _need(shutil.which(name), name)


def bar_font(letters, family="Bars", weight=400, rights=0, variable=False):
    """Every letter is a bar, as many thousandths wide as the font's weight."""
    pen = TTGlyphPen(None)
    pen.moveTo((0, 0))
    for point in (0, 700), (weight, 700), (weight, 0):
        pen.lineTo(point)
    pen.closePath()
    glyphs = {".notdef": TTGlyphPen(None).glyph(), "bar": pen.glyph()}
    builder = FontBuilder(1000)
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap(dict.fromkeys(map(ord, letters), "bar"))
    builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics(dict.fromkeys(glyphs, (800, 0)))
    builder.setupHorizontalHeader()
    names = {"familyName": family, "styleName": "Regular", "psName": f"{family}{weight}"}
    builder.setupNameTable(names)
    builder.setupOS2(usWeightClass=weight, fsType=rights)
    builder.setupPost()
    if variable:
        builder.setupFvar([("wght", weight, weight, 700, "Weight")], [])
        moves = [(0, 0)] * 2 + [(700 - weight, 0)] * 2 + [(0, 0)] * 4
        builder.setupGvar({"bar": [TupleVariation({"wght": (0, 1, 1)}, moves)]})
    builder.save(file := BytesIO())
    return file.getvalue()
