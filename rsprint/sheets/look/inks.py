"""Lightens and darkens colours, and derives the inks of a back pattern from its colour."""

from typing import Literal, NamedTuple

from rsprint.draw.scene import Colour, Outline, Paint, Path

WHITE = "#ffffff"
BLACK = "#000000"
BackStyle = Literal["grounds", "tints", "lines"]
_LIGHT_FROM = 170  # white no longer stands out on such a colour, nor the colour on white
_DARK_UP_TO = 150
_BRIGHTEST_SHADE = 112
_BOLD_LINE, _FINE_LINE = 0.6, 0.22


def channels(colour: Colour) -> bytes:
    return bytes.fromhex(colour[1:])


def lightness(colour: Colour) -> float:
    """Return a colour's brightness as a grey value from 0 to 255."""
    red, green, blue = channels(colour)
    return 0.3 * red + 0.59 * green + 0.11 * blue


def tint(colour: Colour, strength: float) -> Colour:
    return "#" + bytes(round(255 - (255 - c) * strength) for c in channels(colour)).hex()


def deepened(colour: Colour) -> Colour:
    """Return a darker and more saturated version of a colour.

    Darkening alone would turn yellow to mud.
    """
    strongest = max(*channels(colour), 1)
    return "#" + bytes(round(0.76 * c * (c / strongest) ** 1.6) for c in channels(colour)).hex()


def dark_enough(colour: Colour) -> Colour:
    """Return the colour, darkened until small text in it is legible on white."""
    while lightness(colour) > _DARK_UP_TO:
        colour = deepened(colour)
    return colour


def shade(colour: Colour) -> Colour:
    """Return a dark version of a colour for outlines, which cannot be mistaken for a dot's red."""
    deep = channels(deepened(colour))
    share = min(1, _BRIGHTEST_SHADE / max(*deep, 1))
    return "#" + bytes(round(share * each) for each in deep).hex()


def light_enough(colour: Colour) -> Colour:
    """Return the colour, lightened until its dark shade stands out on it, in grey too."""
    return tint(colour, min(0.9, (255 - _LIGHT_FROM) / max(1, 255 - lightness(colour))))


class Inks(NamedTuple):
    strong: Colour
    soft: Colour | None  # none where there are no tints
    ground: Colour | None = None
    line_work: bool = False

    def shape(self, outline: Outline) -> Path:
        paint = round_stroke(self.strong, _BOLD_LINE) if self.line_work else Paint(self.strong)
        return Path(outline, paint)

    def soft_shape(self, outline: Outline) -> Path:
        paint = Paint(self.soft) if self.soft else round_stroke(self.strong, _FINE_LINE)
        return Path(outline, paint)

    def band(self, outline: Outline, width: float) -> Path:
        thinned = max(_BOLD_LINE, 0.34 * width)
        return Path(outline, round_stroke(self.strong, thinned if self.line_work else width))

    def soft_band(self, outline: Outline, width: float) -> Path:
        paint = round_stroke(self.soft or self.strong, width if self.soft else _FINE_LINE)
        return Path(outline, paint)


def round_stroke(colour: Colour, width: float) -> Paint:
    return Paint(stroke=colour, width=width, round_ends=True)


def on_white(colour: Colour) -> Colour:
    """Return the colour, or a darker one if it is too pale for lines on white paper."""
    return deepened(colour) if lightness(colour) >= _LIGHT_FROM else colour


def coloured_inks(style: BackStyle, colour: Colour) -> Inks:
    if style == "tints":
        return Inks(colour, tint(colour, 0.36))
    if style == "lines":
        return Inks(on_white(colour), None, line_work=True)
    if lightness(colour) >= _LIGHT_FROM:
        return Inks(deepened(colour), tint(colour, 0.3), colour)
    return Inks(WHITE, tint(colour, 0.62), colour)


def plain_inks(style: BackStyle, colour: Colour) -> Inks:
    """Return a back pattern's inks for black-and-white printing.

    Dark backgrounds become black, and the others white.
    """
    if style == "grounds" and lightness(colour) < _LIGHT_FROM / 2:
        return Inks(WHITE, None, BLACK)
    return Inks(BLACK, None, line_work=style == "lines")
