"""The settings model, which is the one place for each setting's choices, bounds and help."""

from typing import Annotated, ClassVar, Literal

from msgspec import Meta, Struct

from rsprint import limits
from rsprint.inputs.bundled import bundled_languages, bundled_templates
from rsprint.inputs.typed import Typed
from rsprint.messages import Message
from rsprint.settings.values import (
    SETTINGS_FORMAT,
    Angle,
    Colour,
    Length,
    ListName,
    Margin,
    Margins,
    Name,
    NamesFile,
    Offers,
    PaperSize,
    Prose,
    Reference,
    RowNumbers,
    SettingsFormat,
    SheetSize,
    Spelling,
    StockSize,
    Switch,
    Whole,
    parse_paper,
)
from rsprint.tangram import sizes

about = Message  # among a field's annotations, a message is its help

USUAL_ENTRANTS = 16
FIRST_TERM_WEEKS = 6

ENTRANTS_KEY = "scores.entrants"
# How that list is read, and who on it is away. They mean nothing for another list.
LIST_CHOICE_KEYS = ("scores.column", "scores.list_rows", "scores.sheet", "scores.absent")
LIST_KEYS = (ENTRANTS_KEY, *LIST_CHOICE_KEYS)

Pattern = Literal["stars", "waves", "honeycomb", "rings", "stripes", "diamonds"]
ThemeName = Literal["bright", "classic", "light-ink"]
Backs = Literal["duplex-long", "duplex-short", "manual", "fold", "separate", "none"]
Hints = Literal["silhouette", "grid", "outlines", "clues", "rising"]
Step = Literal["rising", "tiles", "dots", "outlines", "silhouette"]
Orientation = Literal["auto", "portrait", "landscape"]
Shift = Annotated[Length, Meta(ge=-10, le=10)]
Week = Annotated[Whole, Meta(ge=1, le=limits.SERIES)]
Seed = Annotated[Whole, Meta(ge=0, le=10**18)]
Grade = Annotated[Whole, Meta(ge=1, le=5)]
Kind = Annotated[Reference, Offers(lambda: ("animal", "object", "letter", "shape", "any-nine"))]
PictureFile = Annotated[Reference, NamesFile("picture")]
FontFile = Annotated[Reference, NamesFile("font")]
ResultsFile = Annotated[
    Typed,
    Spelling(Typed, "FILE", keeps_commas=True),
    Meta(min_length=1, max_length=1000),
    NamesFile("results"),
]
FigureFile = Annotated[Reference, NamesFile("figure")]
Figures = Annotated[
    FigureFile, Offers(lambda: ("all", "booklet", "starter", "big", "alphabet", "expert"))
]
Template = Annotated[Reference, Offers(bundled_templates), NamesFile("pad")]
Language = Annotated[Reference, Offers(bundled_languages), NamesFile("language")]


class Player(Struct, frozen=True):
    SHORT_FORM: ClassVar[str] = "name"

    name: Annotated[Name, about("Empty leaves room to write one in.")] = Typed()
    colour: Annotated[Colour | None, about("Of this player's back.")] = None
    pattern: Annotated[Pattern | None, about("Of this player's back.")] = None
    picture: Annotated[PictureFile | None, about("A picture file, for this player's back.")] = None


class BackOffset(Struct, frozen=True):
    x: Annotated[Shift, about("To the right, as seen on the back page.")] = 0
    y: Annotated[Shift, about("Downward.")] = 0
    angle: Annotated[
        Angle, Meta(ge=-5, le=5), about("Degrees clockwise about the centre, before x and y.")
    ] = 0


class Tiles(Struct, frozen=True):
    side: Annotated[
        Length, Meta(ge=limits.SMALLEST_SIDE, le=1000), about("The side of a tile.")
    ] = 35
    layout: Annotated[
        Literal["shared", "spaced"],
        about("Whether neighbours share a cut, or have gaps and bleed."),
    ] = "shared"
    corner_radius: Annotated[Length, Meta(ge=0, le=100), about("Rounds spaced tiles.")] = 0
    sets: Annotated[
        Annotated[Whole, Meta(ge=1, le=limits.SETS)] | None,
        about("Sets of ten, for a class. Without it, one a player."),
    ] = None
    only: Annotated[
        tuple[Name, ...],
        Meta(max_length=limits.SETS),
        about("Prints only these sets, by number or by name, to replace lost ones."),
    ] = ()
    backs: Annotated[Backs, about("How the backs get behind the fronts.")] = "duplex-long"
    back_offset: Annotated[BackOffset, about("Read it off `rsprint calibrate`.")] = BackOffset()
    orientation: Annotated[Orientation, about("Of the sheets; auto takes the fewest.")] = "auto"
    cut: Annotated[tuple[Literal["svg", "dxf"], ...], about("Also files for a cutter.")] = ()
    cutter: Annotated[
        Literal["none", "silhouette", "silhouette-4", "cricut", "laser"],
        about("Files that this machine takes with no editing."),
    ] = "none"
    kerf: Annotated[
        Length, Meta(ge=0, le=2), about("The width that a laser's beam burns away.")
    ] = 0
    sheet: Annotated[
        StockSize | None, about("The wood in a laser, as in 600x300mm. Without it, `paper`.")
    ] = None
    names: Annotated[Switch, about("Each player's name on the backs of their tiles.")] = False
    owners: Annotated[
        Switch, about("A set for each entrant, with their name or number on its backs.")
    ] = False


class Tangram(Struct, frozen=True):
    figures: Annotated[
        tuple[Figures, ...],
        Meta(min_length=1, max_length=limits.FIGURES),
        about("Ids, files, folders or collections. Without it, the booklet of 24."),
    ] = ()
    grade: Annotated[
        tuple[Grade, ...], Meta(max_length=5), about("Keeps these levels; 1 is the easiest.")
    ] = ()
    kind: Annotated[tuple[Kind, ...], about("Keeps these kinds.")] = ()
    generate: Annotated[
        Annotated[Whole, Meta(ge=1, le=limits.FIGURES)] | None, about("So many new figures.")
    ] = None
    seed: Annotated[Seed, about("The same seed gives the same figures.")] = 1
    week: Annotated[
        Week | None,
        about(
            "Goes on through the pictures, or through new figures, with none twice. "
            "Keep the other choices from week to week."
        ),
    ] = None
    count: Annotated[
        Whole, Meta(ge=1, le=limits.FIGURES), about("Pictures in a week, unless figures are new.")
    ] = 6
    tiles: Annotated[
        Annotated[Whole, Meta(ge=sizes.ANY[0], le=sizes.ANY[-1])] | None,
        about(
            "Keeps figures of so many tiles. "
            "New ones take {sizes}, and those of {nine} are any-nine.",
            sizes=sizes.spoken(sizes.GENERATED),
            nine=sizes.ONE_SPARE,
        ),
    ] = None
    word: Annotated[Name, about("Spells this word or name in figures.")] = Typed()
    title: Annotated[Name, about("For the cover and the top of each page.")] = Typed()
    cover: Annotated[Switch, about("A cover, with how to play.")] = True
    order: Annotated[
        Literal["level", "given"], about("From easy to hard, or as the figures were given.")
    ] = "level"
    per_page: Annotated[
        Literal[1, 2, 4, 6] | None,
        about("Challenges on a page. Without it, six, or four in the book."),
    ] = None
    hints: Annotated[
        Hints | None,
        about("How much a challenge shows. Without it, rising in the book, and else silhouette."),
    ] = None
    name_line: Annotated[Switch, about("A line for name and date on each page.")] = False
    mats: Annotated[Switch, about("Also mats.pdf: outlines at the tiles' true size.")] = False
    steps: Annotated[Switch, about("Also steps.pdf: three growing hints a figure.")] = False
    solutions: Annotated[
        Literal["cases", "one", "all"],
        about("Which to print. cases is one a figure, and ten for an any-nine figure."),
    ] = "cases"


class Starter(Struct, frozen=True):
    figures: Annotated[
        tuple[Annotated[FigureFile, Offers(lambda: ("starter",))], ...],
        Meta(min_length=1, max_length=limits.FIGURES),
        about(
            "Ids, files or folders of {sizes} tiles. Without it, twelve.",
            sizes=sizes.spoken(sizes.SMALL),
        ),
    ] = ()
    step: Annotated[Step, about("How much they show; rising goes through all four.")] = "rising"


class Worksheets(Struct, frozen=True):
    kind: Annotated[
        tuple[Literal["dots", "score", "move"], ...],
        about("The kinds of task. Without it, all three."),
    ] = ()
    count: Annotated[
        Annotated[Whole, Meta(ge=1, le=limits.FIGURES)] | None,
        about("Tasks in all, shared among the kinds. Without it, six of each."),
    ] = None
    seed: Annotated[Seed, about("The same seed gives the same tasks.")] = 1
    grade: Annotated[
        tuple[Annotated[Whole, Meta(ge=1, le=3)], ...],
        about("The level; 1 is the easiest. Without it, tasks rise through all three."),
    ] = ()
    week: Annotated[
        Week | None,
        about(
            "Goes on with no task twice. Keep the count and the other choices from week to week."
        ),
    ] = None
    tiles: Annotated[
        Whole, Meta(ge=3, le=sizes.WHOLE_SET), about("Tiles in a dot task. Fewer are easier.")
    ] = sizes.WHOLE_SET
    mixed: Annotated[Switch, about("All kinds on one page.")] = False
    instructions: Annotated[Switch, about("What to do, with a worked example of each kind.")] = True
    title: Annotated[Name, about("For the top of each page.")] = Typed()
    tasks: Annotated[
        tuple[Reference, ...],
        Meta(max_length=limits.FIGURES),
        about("Ids of printed tasks, to print those again."),
    ] = ()


class NameList(Struct, frozen=True):
    SHORT_FORM: ClassVar[str] = "file"

    file: Annotated[ListName, about("A CSV, TSV, text, xlsx or ods file.")]
    column: Annotated[Name, about("The heading or letter of the names' column.")] = Typed()
    sheet: Annotated[Name, about("The workbook's sheet.")] = Typed()


class Scores(Struct, frozen=True):
    template: Annotated[Template, about("A built-in score sheet, or a file.")] = Typed("game")
    rows: Annotated[
        Annotated[Whole, Meta(ge=1, le=limits.TABLE_ROWS)] | None,
        about("Rows, in place of the template's number."),
    ] = None
    plain: Annotated[
        Switch, about("For any game: without this one's name, credit, backs and reminder.")
    ] = False
    size: Annotated[SheetSize, about("A share of the paper, or a sheet's own size.")] = "full"
    copies: Annotated[
        Annotated[Whole, Meta(ge=1, le=limits.COPIES)] | None,
        about("Sheets in the pad. Without it, as many as fill a page."),
    ] = None
    numbered: Annotated[Switch, about("Numbers the sheets so that cut piles stack.")] = False
    colour: Annotated[Colour | None, about("Of the title and the lines, such as teal.")] = None
    cover: Annotated[Switch, about("Also a cover, a backing, and a guide to the pad.")] = False
    sides: Annotated[Whole, Meta(ge=1, le=2), about("2 prints a score sheet on each back too.")] = 1
    binding: Annotated[Length, Meta(ge=0, le=30), about("Kept free for staples or glue.")] = 0
    binding_edge: Annotated[Literal["top", "left"], about("Where the binding is.")] = "top"
    entrants: Annotated[
        Annotated[Whole, Meta(ge=1, le=limits.ENTRANTS)]
        | Annotated[tuple[Name, ...], Meta(min_length=1, max_length=limits.ENTRANTS)]
        | NameList,
        about("A CSV, text, xlsx or ods file of names; the names themselves; or how many."),
    ] = USUAL_ENTRANTS
    column: Annotated[
        Name,
        about("The heading or letter of the names' column in that file. Several are joined: B,A."),
    ] = Typed()
    list_rows: Annotated[
        tuple[RowNumbers, ...],
        Meta(max_length=limits.ENTRANTS),
        about("The rows of that file that hold names, as in 3-8,10. 3- runs to the end."),
    ] = ()
    sheet: Annotated[Name, about("The sheet of that file, if it has several.")] = Typed()
    absent: Annotated[
        tuple[Name, ...],
        Meta(max_length=limits.ENTRANTS),
        about("Names on that list to leave out this time."),
    ] = ()
    each: Annotated[Switch, about("A named sheet for each entrant.")] = False
    title: Annotated[Name, about("In place of the template's title.")] = Typed()
    weeks: Annotated[
        Week, about("The chart lists so many weeks of a series, with their own numbers.")
    ] = 1
    logo: Annotated[PictureFile | None, about("A picture file, for the top right corner.")] = None


class Tournament(Struct, frozen=True):
    rounds: Annotated[Whole, Meta(ge=1, le=limits.ROUNDS), about("Games for each entrant.")] = 4
    table_size: Annotated[
        Whole, Meta(ge=2, le=limits.PLAYERS), about("Players at a full table.")
    ] = 4
    seed: Annotated[Seed, about("The same seed gives the same plan.")] = 1
    certificates: Annotated[
        Literal["all", "winners"], about("Also one for each entrant, or only for three places.")
    ] = "all"
    results: Annotated[
        tuple[ResultsFile, ...],
        Meta(max_length=limits.EVENINGS),
        about("The file tournament.xlsx, with the points so far typed in."),
    ] = ()


class Book(Struct, frozen=True):
    size: Annotated[Literal["half", "quarter"], about("Of the paper.")] = "half"
    duplex: Annotated[
        Literal["short", "long", "manual"], about("The edge that the printer flips on.")
    ] = "short"
    first_puzzles: Annotated[
        Switch | None, about("Small figures to start with. Without it, unless figures are chosen.")
    ] = None


class Box(Struct, frozen=True):
    style: Annotated[
        Literal["hexagon", "case"], about("For the tiles alone, or also for book, rules and pad.")
    ] = "hexagon"
    thickness: Annotated[
        Length, Meta(ge=0.1, le=5), about("The thickness of one finished tile.")
    ] = 0.4
    cut: Annotated[tuple[Literal["svg", "dxf"], ...], about("Also files to score and cut.")] = ()


class Models(Struct, frozen=True):
    bed: Annotated[
        Length, Meta(ge=80, le=1000), about("The shorter side of the 3D printer's bed.")
    ] = 180
    thickness: Annotated[Length, Meta(ge=2.4, le=10), about("Of a 3D-printed tile.")] = 3
    slicer: Annotated[
        Literal["prusa", "other"] | None,
        about("The other kind is for Bambu Studio, OrcaSlicer and the like. Without it, both."),
    ] = None


class Rules(Struct, frozen=True):
    cards: Annotated[
        Whole, Meta(ge=0, le=limits.ENTRANTS), about("Also so many short rule cards, one a table.")
    ] = 0


class Pack(Struct, frozen=True):
    weeks: Annotated[
        Whole, Meta(ge=1, le=limits.SCHOOL_WEEKS), about("How many weeks a class's course has.")
    ] = FIRST_TERM_WEEKS
    first_week: Annotated[
        Whole,
        Meta(ge=1, le=limits.SCHOOL_WEEKS),
        about("The week to begin with. Give 7 to go on after a course of six weeks."),
    ] = 1
    age: Annotated[Whole, Meta(ge=6, le=12), about("The pupils' age in years.")] = 7

    @property
    def last_week(self) -> int:
        return self.first_week + self.weeks - 1


class Settings(Struct, frozen=True):
    format: Annotated[SettingsFormat, about("The version of this file's format.")] = SETTINGS_FORMAT
    make: Annotated[
        Reference | None, about("Makes this file a job: a pack, a command that prints, or all.")
    ] = None
    language: Annotated[Language, about("A language's code, or a language file.")] = Typed("en")
    paper: Annotated[PaperSize, about("A paper's name, or a size such as 200x280mm.")] = (
        parse_paper("A4")
    )
    margin: Annotated[
        Margins,
        about(
            "The strip that the printer cannot reach. Give one length for all edges, "
            "or two for the paper's short and long edges."
        ),
    ] = Margin(short_edges=15, long_edges=6)
    dpi: Annotated[Whole, Meta(ge=36, le=1200), about("The resolution of PNG pages.")] = 200
    back_order: Annotated[
        Literal["same", "reverse"], about("Of the backs, where the sheets are turned by hand.")
    ] = "same"
    theme: Annotated[ThemeName, about("The look of all pages.")] = "bright"
    palette: Annotated[
        Literal["colour", "black-white"], about("black-white uses no colour and no grey.")
    ] = "colour"
    font: Annotated[FontFile | None, about("A font file. Default: Open Sans.")] = None
    bold_font: Annotated[FontFile | None, about("For headings. Default: `font`.")] = None
    fallback_fonts: Annotated[
        tuple[FontFile, ...],
        Meta(max_length=limits.FALLBACK_FONTS),
        about("Font files for letters that `font` lacks. After them, installed fonts serve."),
    ] = ()
    title: Annotated[Name, about("On box, covers and rules, beside the game's name.")] = Typed()
    dedication: Annotated[Prose, about("On box and covers.")] = Typed()
    picture: Annotated[PictureFile | None, about("A picture file, for box and covers.")] = None
    picture_crop: Annotated[
        Annotated[Whole, Meta(ge=0, le=100)] | None,
        about(
            "Fills the lid with the picture: 0 keeps its top or left, and 100 its bottom or right. "
            "Without it, nothing is cut from the top."
        ),
    ] = None
    players: Annotated[
        Annotated[Whole, Meta(ge=1, le=limits.PAD_PLAYERS)]
        | Annotated[tuple[Player, ...], Meta(min_length=1, max_length=limits.PAD_PLAYERS)],
        about("How many players, or their names. More than six only on a plain pad."),
    ] = limits.PLAYERS
    tiles: Annotated[Tiles, about("The tile sheets.")] = Tiles()
    starter: Annotated[Starter, about("The first puzzles.")] = Starter()
    tangram: Annotated[Tangram, about("The puzzle book.")] = Tangram()
    worksheets: Annotated[Worksheets, about("The worksheets.")] = Worksheets()
    scores: Annotated[Scores, about("The score pad.")] = Scores()
    tournament: Annotated[Tournament, about("A tournament's seating and papers.")] = Tournament()
    rules: Annotated[Rules, about("The rules.")] = Rules()
    book: Annotated[Book, about("The stapled book.")] = Book()
    box: Annotated[Box, about("The box.")] = Box()
    models: Annotated[Models, about("The tiles for a 3D printer.")] = Models()
    pack: Annotated[Pack, about("A class's course.")] = Pack()

    @property
    def player_list(self) -> tuple[Player, ...]:
        """Return the players who get a set of tiles, which is the first six at most."""
        return self.pad_players[: limits.PLAYERS]

    @property
    def pad_players(self) -> tuple[Player, ...]:
        return (Player(),) * self.players if isinstance(self.players, int) else self.players

    @property
    def set_count(self) -> int:
        return self.tiles.sets or len(self.player_list)
