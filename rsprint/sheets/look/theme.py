"""Defines the themes: the colours, back patterns and type sizes of all pages."""

from typing import Literal, NamedTuple

from rsprint.draw.scene import Colour
from rsprint.settings.model import Pattern, Settings, ThemeName
from rsprint.sheets.look.inks import BLACK, WHITE, BackStyle, dark_enough, light_enough, shade, tint


class Back(NamedTuple):
    pattern: Pattern
    colour: Colour


class Hue(NamedTuple):
    """A colour in three strengths: for lines, for fills and for backgrounds."""

    strong: Colour
    fill: Colour  # inside a silhouette
    ground: Colour  # behind white tiles


class TypeScale(NamedTuple):
    """The font size of each text style, in points."""

    display: float = 44
    title: float = 17
    heading: float = 12
    lead: float = 11
    body: float = 10
    strong: float = 9.5
    small: float = 9
    fine: float = 6.5


SMALL_PAGE_TYPE = TypeScale(title=13, heading=9.5, lead=8, body=8, strong=8, small=7, fine=6.1)
BOOK_TYPE = SMALL_PAGE_TYPE._replace(heading=10, lead=9, body=9, strong=9, small=9)
LARGE_TYPE = TypeScale(title=24, heading=19, lead=17, body=16, strong=16, small=16, fine=16)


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
    corners: Literal["arcs", "discs"]  # what gathers the dots where tiles meet
    back_style: BackStyle
    motifs: Literal["bold", "classic"]
    backs: tuple[Back, ...]  # in the order of the players
    weight: float = 1  # of a tile's dots and arcs
    type: TypeScale = TypeScale()
    arcs_on: Literal["all", "large", "none"] = "large"  # which pictured tiles have arcs or discs
    plain: bool = False  # black and white alone, with no grey

    def back(self, pattern: Pattern) -> Back:
        return next(back for back in self.backs if back.pattern == pattern)

    def hue(self, level: int) -> Hue:
        strong = self.levels[level]
        return Hue(strong, tint(strong, 0.38 * self.wash), tint(strong, 0.16 * self.wash))

    def picture_hue(self, colour: Colour) -> Hue:
        """Return the line, fill and background colours for a figure with a colour of its own."""
        if self.plain:
            return self.expert_hue
        fill = tint(light_enough(colour), self.wash)
        return Hue(shade(colour) if self.wash else dark_enough(colour), fill, tint(fill, 0.4))

    @property
    def expert_hue(self) -> Hue:
        """Return the dark blue hue that the expert puzzles use."""
        strong = BLACK if self.plain else "#232b45"
        return Hue(strong, tint(strong, 0.55 * self.wash), tint(strong, 0.12 * self.wash))

    def in_black_and_white(self) -> "Theme":
        return self._replace(
            ink=BLACK,
            red=BLACK,
            muted=BLACK,
            rule=BLACK,
            red_tint=WHITE,
            black_tint=WHITE,
            levels=(BLACK,) * len(self.levels),
            wash=0,
            panel=WHITE,
            plain=True,
        )


BRIGHT = Theme(
    ink="#1a1a1a",
    red="#d4202c",
    muted="#626262",
    rule="#b4b4b4",
    red_tint="#fce4e1",
    black_tint="#e9e9e9",
    levels=("#0f9490", "#3d9a3f", "#1c7fc4", "#e2790c", "#8752b8", "#bd3a9a", "#4a55b5"),
    wash=1,
    panel="#f8f4ec",
    corners="arcs",
    back_style="grounds",
    motifs="bold",
    # Apart in lightness as well as in hue, for grey prints and for colour-blind players.
    backs=(
        Back("stars", "#c81e2d"),
        Back("waves", "#2ea3e6"),
        Back("honeycomb", "#ffd23c"),
        Back("rings", "#45207a"),
        Back("stripes", "#1e8f45"),
        Back("diamonds", "#ff9cd2"),
    ),
)

LIGHT_INK = BRIGHT._replace(wash=0, panel=WHITE, back_style="lines", weight=0.8)

CLASSIC = BRIGHT._replace(
    corners="discs",
    back_style="tints",
    motifs="classic",
    # Hues that stay apart for the common kinds of colour blindness, after Okabe and Ito.
    backs=(
        Back("stars", "#e69f00"),
        Back("waves", "#0072b2"),
        Back("honeycomb", "#009e73"),
        Back("rings", "#a6509b"),
        Back("stripes", "#3fa9dc"),
        Back("diamonds", "#d55e00"),
    ),
)

_THEMES: dict[ThemeName, Theme] = {"bright": BRIGHT, "classic": CLASSIC, "light-ink": LIGHT_INK}


def theme_of(settings: Settings) -> Theme:
    theme = _THEMES[settings.theme]
    return theme.in_black_and_white() if settings.palette == "black-white" else theme
