"""The look of all pages, as one value: colours, back patterns and sizes of type."""

from typing import NamedTuple

from rsprint.draw.scene import Colour
from rsprint.settings.model import Pattern, Settings
from rsprint.sheets import patterns

WHITE = "#ffffff"
_BLACK = "#000000"


class Back(NamedTuple):
    pattern: Pattern
    motif: patterns.Motif
    colour: Colour


class Hue(NamedTuple):
    """A level's colour, in three strengths."""

    strong: Colour
    fill: Colour  # inside a silhouette
    ground: Colour  # behind white tiles


class TypeScale(NamedTuple):
    """In points."""

    display: float = 44
    title: float = 17
    heading: float = 12
    lead: float = 11
    body: float = 10
    strong: float = 9.5
    small: float = 8
    fine: float = 6.5


SMALL_PAGE_TYPE = TypeScale(title=13, heading=9.5, lead=8, body=8, strong=8, small=7, fine=6.1)


class Theme(NamedTuple):
    ink: Colour
    red: Colour
    muted: Colour  # small text
    rule: Colour  # thin lines
    red_tint: Colour
    black_tint: Colour
    panel: Colour
    levels: tuple[Colour, ...]  # first puzzles, each grade, big pictures
    wash: float  # how much of their usual ink tinted areas get
    backs: tuple[Back, ...]  # in the order of the players
    type: TypeScale = TypeScale()
    plain: bool = False  # black and white alone, with no grey

    def back(self, pattern: Pattern) -> Back:
        return next(back for back in self.backs if back.pattern == pattern)

    def hue(self, level: int) -> Hue:
        strong = self.levels[level]
        return Hue(strong, tint(strong, 0.38 * self.wash), tint(strong, 0.16 * self.wash))

    def in_black_and_white(self) -> "Theme":
        return self._replace(
            ink=_BLACK,
            red=_BLACK,
            muted=_BLACK,
            rule=_BLACK,
            red_tint=WHITE,
            black_tint=WHITE,
            levels=(_BLACK,) * len(self.levels),
            wash=0,
            panel=WHITE,
            plain=True,
        )


CLASSIC = Theme(
    ink="#1a1a1a",
    red="#d4202c",
    muted="#626262",
    rule="#b4b4b4",
    red_tint="#fce4e1",
    black_tint="#e9e9e9",
    levels=("#0f9490", "#3d9a3f", "#1c7fc4", "#e2790c", "#8752b8", "#d23b6b", "#4a55b5"),
    wash=1,
    panel="#f8f4ec",
    # Hues that stay apart for the common kinds of colour blindness, after Okabe and Ito.
    backs=(
        Back("stars", patterns.stars, "#e69f00"),
        Back("waves", patterns.waves, "#0072b2"),
        Back("honeycomb", patterns.honeycomb, "#009e73"),
        Back("rings", patterns.rings, "#a6509b"),
        Back("stripes", patterns.stripes, "#3fa9dc"),
        Back("diamonds", patterns.diamonds, "#d55e00"),
    ),
)


def theme_of(settings: Settings) -> Theme:
    return CLASSIC.in_black_and_white() if settings.palette == "black-white" else CLASSIC


def tint(colour: Colour, strength: float) -> Colour:
    return "#" + bytes(round(255 - (255 - c) * strength) for c in bytes.fromhex(colour[1:])).hex()
