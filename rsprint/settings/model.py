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
    Example,
    Length,
    ListName,
    Margin,
    Margins,
    Name,
    NamesFile,
    PaperSize,
    Prose,
    Reference,
    RowNumbers,
    SettingsFormat,
    SheetSize,
    Spelling,
    StockSize,
    Suggestions,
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
Kind = Annotated[
    Reference, Suggestions(lambda: ("animal", "object", "letter", "shape", "any-nine"))
]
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
    FigureFile, Suggestions(lambda: ("all", "booklet", "starter", "big", "alphabet", "expert"))
]
Template = Annotated[Reference, Suggestions(bundled_templates), NamesFile("pad")]
Language = Annotated[Reference, Suggestions(bundled_languages), NamesFile("language")]


class Player(Struct, frozen=True):
    SHORT_FORM: ClassVar[str] = "name"

    name: Annotated[
        Name, about("The player's name. If it is empty, there is room to write one in.")
    ] = Typed()
    colour: Annotated[Colour | None, about("For the backs of this player's tiles.")] = None
    pattern: Annotated[Pattern | None, about("For the backs of this player's tiles.")] = None
    picture: Annotated[PictureFile | None, about("A picture file, for this player's back.")] = None


class BackOffset(Struct, frozen=True):
    x: Annotated[Shift, about("Moves the backs to the right, as seen on the back page.")] = 0
    y: Annotated[Shift, about("Moves the backs down.")] = 0
    angle: Annotated[
        Angle,
        Meta(ge=-5, le=5),
        about("Turns the backs clockwise about the page's centre, before they are moved."),
    ] = 0


class Tiles(Struct, frozen=True):
    side: Annotated[
        Length, Meta(ge=limits.SMALLEST_SIDE, le=1000), about("The length of a tile's side.")
    ] = 35
    layout: Annotated[
        Literal["shared", "spaced"],
        about("Whether neighbouring tiles share a cut, or have gaps between them."),
    ] = "shared"
    corner_radius: Annotated[
        Length,
        Meta(ge=0, le=100),
        about("Rounds the corners of tiles that have gaps between them."),
    ] = 0
    sets: Annotated[
        Annotated[Whole, Meta(ge=1, le=limits.SETS)] | None,
        about("How many sets of ten tiles to print. Default: one for each player."),
        Example("28"),
    ] = None
    only: Annotated[
        tuple[Name, ...],
        Meta(max_length=limits.SETS),
        about("Prints only these sets, by number or by name, to replace lost ones."),
        Example("[3]"),
    ] = ()
    backs: Annotated[Backs, about("How the backs are printed behind the fronts.")] = "duplex-long"
    back_offset: Annotated[
        BackOffset,
        about("Corrects a printer that shifts the backs. Measure it with `rsprint calibrate`."),
    ] = BackOffset()
    orientation: Annotated[
        Orientation,
        about("The orientation of the tile sheets. auto takes the one that needs fewer."),
    ] = "auto"
    cut: Annotated[
        tuple[Literal["svg", "dxf"], ...], about("Also write cut files in these formats.")
    ] = ()
    cutter: Annotated[
        Literal["none", "silhouette", "silhouette-4", "cricut", "laser"],
        about("The cutting machine to make the files for."),
    ] = "none"
    kerf: Annotated[
        Length, Meta(ge=0, le=2), about("The width that a laser's beam burns away.")
    ] = 0
    sheet: Annotated[
        StockSize | None,
        about("The size of the wood in the laser, as in 600x300mm. Default: the paper's size."),
        Example("600x300mm"),
    ] = None
    names: Annotated[Switch, about("Prints each player's name on the backs of their tiles.")] = (
        False
    )
    owners: Annotated[
        Switch, about("Prints a set for each entrant, with their name or number on its backs.")
    ] = False


class Tangram(Struct, frozen=True):
    figures: Annotated[
        tuple[Figures, ...],
        Meta(min_length=1, max_length=limits.FIGURES),
        about("The figures, as ids, files, folders or collections. Default: the booklet of 24."),
        Example("[swan, mine/boat.yaml]"),
    ] = ()
    grade: Annotated[
        tuple[Grade, ...],
        Meta(max_length=5),
        about("Uses only figures of these levels. 1 is the easiest."),
        Example("[1, 2]"),
    ] = ()
    kind: Annotated[tuple[Kind, ...], about("Uses only figures of these kinds.")] = ()
    generate: Annotated[
        Annotated[Whole, Meta(ge=1, le=limits.FIGURES)] | None,
        about("How many new figures to invent."),
        Example("12"),
    ] = None
    seed: Annotated[Seed, about("The same seed gives the same figures.")] = 1
    week: Annotated[
        Week | None,
        about(
            "The week of a series in which no figure comes twice. Keep the other settings the "
            "same from week to week."
        ),
        Example("2"),
    ] = None
    count: Annotated[
        Whole,
        Meta(ge=1, le=limits.FIGURES),
        about("How many of the library's pictures each week of a series has."),
    ] = 6
    tiles: Annotated[
        Annotated[Whole, Meta(ge=sizes.ANY[0], le=sizes.ANY[-1])] | None,
        about(
            "Uses only figures with this number of tiles. New figures can have {sizes}, and "
            "one of {nine} can be laid with any nine.",
            sizes=sizes.range_in_words(sizes.GENERATED),
            nine=sizes.ONE_SPARE,
        ),
        Example("9"),
    ] = None
    word: Annotated[Name, about("Spells this word or name in figures."), Example("ROT")] = Typed()
    title: Annotated[
        Name, about("The title on the cover and at the top of each page."), Example("Class 3b")
    ] = Typed()
    cover: Annotated[Switch, about("Adds a cover that explains how to play.")] = True
    order: Annotated[
        Literal["level", "given"],
        about("Sorts the figures from easy to hard, or keeps the order that you gave."),
    ] = "level"
    per_page: Annotated[
        Literal[1, 2, 4, 6] | None,
        about("How many challenges a page has. Default: six, or four in the book."),
    ] = None
    hints: Annotated[
        Hints | None,
        about(
            "How much of its solution a challenge shows. Default: silhouette, or rising in "
            "the book."
        ),
    ] = None
    name_line: Annotated[Switch, about("Adds a line for name and date to each page.")] = False
    mats: Annotated[
        Switch, about("Also makes mats.pdf, with outlines at the tiles' true size.")
    ] = False
    steps: Annotated[Switch, about("Also makes steps.pdf, with three hints for each figure.")] = (
        False
    )
    solutions: Annotated[
        Literal["cases", "one", "all"],
        about(
            "Which solutions to print. cases prints one for each figure, and ten for a figure "
            "that any nine tiles can fill."
        ),
    ] = "cases"


class Starter(Struct, frozen=True):
    figures: Annotated[
        tuple[Annotated[FigureFile, Suggestions(lambda: ("starter",))], ...],
        Meta(min_length=1, max_length=limits.FIGURES),
        about(
            "The first puzzles, as ids, files or folders, each of {sizes} tiles. Default: "
            "twelve from the library.",
            sizes=sizes.range_in_words(sizes.SMALL),
        ),
    ] = ()
    step: Annotated[
        Step,
        about(
            "How much of their solution the first puzzles show. rising starts with the most "
            "help and ends with none."
        ),
    ] = "rising"


class Worksheets(Struct, frozen=True):
    kind: Annotated[
        tuple[Literal["dots", "score", "move"], ...],
        about("The kinds of task. Default: all three."),
    ] = ()
    count: Annotated[
        Annotated[Whole, Meta(ge=1, le=limits.FIGURES)] | None,
        about("How many tasks there are in all. Default: six of each kind."),
        Example("10"),
    ] = None
    seed: Annotated[Seed, about("The same seed gives the same tasks.")] = 1
    grade: Annotated[
        tuple[Annotated[Whole, Meta(ge=1, le=3)], ...],
        about("The level of the tasks. 1 is the easiest. Default: rising through all three."),
        Example("1"),
    ] = ()
    week: Annotated[
        Week | None,
        about(
            "The week of a series in which no task comes twice. Keep the other settings the "
            "same from week to week."
        ),
        Example("1"),
    ] = None
    tiles: Annotated[
        Whole,
        Meta(ge=3, le=sizes.WHOLE_SET),
        about("How many tiles a dot task has. Fewer are easier."),
    ] = sizes.WHOLE_SET
    mixed: Annotated[Switch, about("Mixes all kinds of task on each page.")] = False
    instructions: Annotated[
        Switch, about("Adds instructions, with a worked example of each kind.")
    ] = True
    title: Annotated[Name, about("The title at the top of each page."), Example("Class 2b")] = (
        Typed()
    )
    tasks: Annotated[
        tuple[Reference, ...],
        Meta(max_length=limits.FIGURES),
        about("The ids of printed tasks, to print those again."),
        Example("[D1-00042-13]"),
    ] = ()


class NameList(Struct, frozen=True):
    SHORT_FORM: ClassVar[str] = "file"

    file: Annotated[ListName, about("A CSV, TSV, text, xlsx or ods file.")]
    column: Annotated[Name, about("The heading or letter of the names' column.")] = Typed()
    sheet: Annotated[Name, about("The workbook's sheet.")] = Typed()


class Scores(Struct, frozen=True):
    template: Annotated[
        Template, about("The name of a built-in score sheet, or a template file.")
    ] = Typed("game")
    rows: Annotated[
        Annotated[Whole, Meta(ge=1, le=limits.TABLE_ROWS)] | None,
        about("The number of rows, in place of the template's."),
        Example("12"),
    ] = None
    plain: Annotated[
        Switch,
        about("Makes a pad for any game, without this game's name, credit, backs and reminder."),
    ] = False
    size: Annotated[
        SheetSize, about("The size of a score sheet: a part of the paper, or a size of its own.")
    ] = "full"
    copies: Annotated[
        Annotated[Whole, Meta(ge=1, le=limits.COPIES)] | None,
        about("How many sheets the pad has. Default: as many as fill one page."),
        Example("40"),
    ] = None
    numbered: Annotated[
        Switch, about("Numbers the sheets, so that the cut piles stack in order.")
    ] = False
    colour: Annotated[
        Colour | None,
        about("The colour of the title and the lines, such as teal."),
        Example("teal"),
    ] = None
    cover: Annotated[
        Switch, about("Also makes a cover, a backing, and a guide to gluing the pad.")
    ] = False
    sides: Annotated[
        Whole,
        Meta(ge=1, le=2),
        about("The number of printed sides. 2 puts a score sheet on each back too."),
    ] = 1
    binding: Annotated[
        Length,
        Meta(ge=0, le=30),
        about("The width of a strip that is kept free for staples or glue."),
    ] = 0
    binding_edge: Annotated[
        Literal["top", "left"], about("The edge at which the pad is bound.")
    ] = "top"
    entrants: Annotated[
        Annotated[Whole, Meta(ge=1, le=limits.ENTRANTS)]
        | Annotated[tuple[Name, ...], Meta(min_length=1, max_length=limits.ENTRANTS)]
        | NameList,
        about(
            "The pupils or players: a CSV, text, xlsx or ods file of names, the names "
            "themselves, or their number."
        ),
        Example("[Foxes, Owls]"),
    ] = USUAL_ENTRANTS
    column: Annotated[
        Name,
        about(
            "The heading or letter of the column with the names in that file. Several are "
            "joined, as in B,A."
        ),
        Example("Name"),
    ] = Typed()
    list_rows: Annotated[
        tuple[RowNumbers, ...],
        Meta(max_length=limits.ENTRANTS),
        about("The rows of that file that hold names, as in 3-8,10. 3- runs to the end."),
        Example("3-8,10"),
    ] = ()
    sheet: Annotated[Name, about("The sheet of that file, if it has several."), Example("3b")] = (
        Typed()
    )
    absent: Annotated[
        tuple[Name, ...],
        Meta(max_length=limits.ENTRANTS),
        about("The names on that list to leave out this time."),
        Example("[Owls]"),
    ] = ()
    each: Annotated[Switch, about("Prints a sheet for each entrant, with their name on it.")] = (
        False
    )
    title: Annotated[
        Name, about("The title, in place of the template's."), Example("Club night")
    ] = Typed()
    weeks: Annotated[Week, about("How many weeks of a series the progress chart lists.")] = 1
    logo: Annotated[
        PictureFile | None, about("A picture file, for the top right corner."), Example("club.png")
    ] = None


class Tournament(Struct, frozen=True):
    rounds: Annotated[
        Whole, Meta(ge=1, le=limits.ROUNDS), about("How many games each entrant plays.")
    ] = 4
    table_size: Annotated[
        Whole, Meta(ge=2, le=limits.PLAYERS), about("How many players sit at a full table.")
    ] = 4
    seed: Annotated[Seed, about("The same seed gives the same seating plan.")] = 1
    certificates: Annotated[
        Literal["all", "winners"],
        about("Who gets a certificate: every entrant, or only the first three places."),
    ] = "all"
    results: Annotated[
        tuple[ResultsFile, ...],
        Meta(max_length=limits.EVENINGS),
        about("The file tournament.xlsx, with the points so far typed in."),
        Example("out/tournament.xlsx"),
    ] = ()


class Book(Struct, frozen=True):
    size: Annotated[
        Literal["half", "quarter"], about("The size of the book's pages, as a part of the paper.")
    ] = "half"
    duplex: Annotated[
        Literal["short", "long", "manual"],
        about("The edge on which your printer flips the sheets, or manual to turn them by hand."),
    ] = "short"
    first_puzzles: Annotated[
        Switch | None,
        about(
            "Starts the book with small figures. Default: yes, but no if you choose the "
            "figures yourself."
        ),
        Example("no"),
    ] = None


class Box(Struct, frozen=True):
    style: Annotated[
        Literal["hexagon", "case"],
        about(
            "The hexagon holds only the tiles. The case also holds the book, the rules and the pad."
        ),
    ] = "hexagon"
    thickness: Annotated[
        Length, Meta(ge=0.1, le=5), about("The thickness of one finished tile.")
    ] = 0.4
    cut: Annotated[
        tuple[Literal["svg", "dxf"], ...],
        about("Also write files for scoring and cutting, in these formats."),
    ] = ()


class Models(Struct, frozen=True):
    bed: Annotated[
        Length, Meta(ge=80, le=1000), about("The shorter side of the 3D printer's bed.")
    ] = 180
    thickness: Annotated[
        Length, Meta(ge=2.4, le=10), about("The thickness of a 3D-printed tile.")
    ] = 3
    slicer: Annotated[
        Literal["prusa", "other"] | None,
        about(
            "The slicer to write for. other is for Bambu Studio, OrcaSlicer and similar ones. "
            "Default: both."
        ),
    ] = None


class Rules(Struct, frozen=True):
    cards: Annotated[
        Whole,
        Meta(ge=0, le=limits.ENTRANTS),
        about("How many short rule cards to add, such as one for each table."),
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
        Literal["same", "reverse"],
        about("The order in which to print the backs, if you turn the sheets by hand."),
    ] = "same"
    theme: Annotated[ThemeName, about("The look of all pages.")] = "bright"
    palette: Annotated[
        Literal["colour", "black-white"],
        about("Whether to print in colour, or in pure black and white with no grey."),
    ] = "colour"
    type_size: Annotated[
        Literal["normal", "large"],
        about("With large, pages are laid out in type of 16 pt or more, for tiles of 50 mm."),
    ] = "normal"
    font: Annotated[
        FontFile | None, about("A font file. Default: Open Sans."), Example("fonts/mine.ttf")
    ] = None
    bold_font: Annotated[
        FontFile | None,
        about("A font file for headings. Default: the same as `font`."),
        Example("fonts/mine-bold.ttf"),
    ] = None
    fallback_fonts: Annotated[
        tuple[FontFile, ...],
        Meta(max_length=limits.FALLBACK_FONTS),
        about("Font files for letters that `font` lacks. Installed fonts are tried after these."),
        Example("[fonts/arabic.ttf]"),
    ] = ()
    title: Annotated[
        Name,
        about("A title for the box, the covers and the rules, beside the game's name."),
        Example("The Foxes play"),
    ] = Typed()
    dedication: Annotated[
        Prose,
        about("A dedication for the box and the covers."),
        Example("For your first day at school"),
    ] = Typed()
    picture: Annotated[
        PictureFile | None,
        about("A picture file for the box and the covers."),
        Example("foxes.jpg"),
    ] = None
    picture_crop: Annotated[
        Annotated[Whole, Meta(ge=0, le=100)] | None,
        about(
            "Crops the picture to fill the lid: 0 keeps its top or left, and 100 its bottom "
            "or right. By default, nothing is cut from the top."
        ),
        Example("25"),
    ] = None
    players: Annotated[
        Annotated[Whole, Meta(ge=1, le=limits.PAD_PLAYERS)]
        | Annotated[tuple[Player, ...], Meta(min_length=1, max_length=limits.PAD_PLAYERS)],
        about(
            "The number of players, or their names. Only a plain score pad can have more than six."
        ),
        Example("[Foxes, {name: Owls, colour: teal, pattern: waves}]"),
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
