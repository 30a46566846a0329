"""Declares the parts of the kit, each of which has a module in this package."""

from rsprint import limits
from rsprint.kit import conditions
from rsprint.kit.part import Part
from rsprint.kit.uses import Condition, Use, by_key, in_file, options
from rsprint.messages import Message
from rsprint.settings.describe import SETTING_KEYS, describe, is_among
from rsprint.settings.model import ENTRANTS_KEY, LIST_CHOICE_KEYS, LIST_KEYS

_GIFT = ("title", "dedication", "picture")
_TOURNAMENTS_NAME = Message("The tournament's name, for its papers.")
_OF_THE_CHART = Message("Puzzles of the progress chart (--template progress)")


def _choice_of_figures(has_weekly_pictures: Condition) -> list[Use]:
    """Declare the settings that choose the figures, for a part that prints or lists them."""
    return [
        *options("tangram.figures", "tangram.grade", "tangram.kind", "tangram.tiles"),
        *options("tangram.generate"),
        *options("tangram.seed", when=conditions.figures_are_generated),
        *options("tangram.week"),
        *options("tangram.count", when=has_weekly_pictures),
        *options("tangram.word", "tangram.order"),
    ]


_PARTS = (
    Part(
        "tiles",
        Message("Make the tiles, with fronts and backs."),
        [
            *options("players", "tiles.side"),
            *options("tiles.layout", when=conditions.tiles_may_share_cuts),
            *options("tiles.backs"),
            *options("back_order", when=conditions.tiles_are_turned_by_hand),
            *options("tiles.names", when=conditions.backs_can_name_players),
            *options("tiles.sets", "tiles.only"),
            *options("tiles.cut", when=conditions.cutter_takes_plain_files),
            *options("tiles.cutter"),
            *options("tiles.kerf", "tiles.sheet", when=conditions.tiles_are_engraved),
            *options("tiles.owners"),
            *options(ENTRANTS_KEY, when=conditions.sets_are_for_entrants),
            *in_file(*LIST_CHOICE_KEYS, when=conditions.sets_are_for_entrants),
            *in_file("tiles.corner_radius", when=conditions.tiles_have_gaps),
            *in_file("tiles.back_offset", when=conditions.backs_have_pages),
            *in_file("tiles.orientation", when=conditions.tiles_are_on_our_sheets),
            *options("theme", when=conditions.tiles_are_printed),
        ],
        asks_first=("tiles.cutter", "tiles.sheet", "tiles.kerf", "tiles.side", "players", "theme"),
        in_kit="always",
        about_data=Message("Also print the position of each tile as JSON."),
    ),
    Part(
        "starter",
        Message("Make first puzzles, on which a child lays the tiles."),
        options("starter.figures", "starter.step", "tiles.side"),
        in_kit="if it fits",
    ),
    Part(
        "tangram",
        Message("Make the Tangram challenges and their solutions."),
        [
            *_choice_of_figures(conditions.weeks_have_pictures),
            *options("tangram.title", "tangram.cover", "tangram.per_page", "tangram.hints"),
            *options("tangram.name_line", "tangram.mats", "tangram.steps", "tangram.solutions"),
            *in_file(*_GIFT, when=conditions.has_cover),
            *in_file("tiles.side", when=conditions.has_mats),
        ],
        asks_first=("tangram.figures", "tangram.title", "tangram.word", "tangram.hints"),
        in_kit="always",
    ),
    Part(
        "book",
        Message("Make the puzzles into a book to fold and staple."),
        [
            *options("book.size", "book.duplex", "book.first_puzzles"),
            *options("back_order", when=conditions.book_is_turned_by_hand),
            *options("tangram.figures", "tangram.generate"),
            *options("tangram.seed", when=conditions.figures_are_generated),
            *options("tangram.word", "tangram.title", "tangram.hints"),
            *options(
                "tangram.steps",
                help=Message(
                    "Also add pages with three hints for each figure, which reveal more and more."
                ),
            ),
            *in_file("tangram.count", when=conditions.weeks_have_pictures),
            *in_file("tangram", *_GIFT),
            *in_file("starter", when=conditions.book_has_first_puzzles),
            *in_file("tiles.side", when=conditions.book_has_true_size_pages),
            *options("type_size", when=conditions.book_has_true_size_pages),
        ],
        asks_first=(
            "tangram.figures",
            "book.first_puzzles",
            "tangram.title",
            "tangram.word",
            "tangram.hints",
            "book.size",
        ),
        has_large_print=False,
    ),
    Part(
        "triangles",
        Message("Make a blank sheet of triangles, for inventing figures."),
        [
            *options("tiles.side"),
            *options("theme", when=conditions.never),
            *in_file("bold_font", when=conditions.never),
        ],
        has_large_print=False,
    ),
    Part(
        "scores",
        Message("Make a pad of score sheets."),
        [
            *options("players", when=conditions.pad_lists_players),
            *options("scores.rows", "scores.plain", "scores.title", "scores.logo"),
            *options("scores.template", "scores.size", "scores.copies", "scores.numbered"),
            *options(*LIST_KEYS, when=conditions.pad_needs_entrants),
            *options("scores.each"),
            *options("scores.colour", "scores.cover", "scores.sides", "scores.binding"),
            *options("scores.binding_edge", when=conditions.pad_is_bound),
            *options(
                "picture",
                when=conditions.pad_has_cover,
                help=Message("A picture file for the pad's cover."),
            ),
            *options("scores.weeks", when=conditions.pad_lists_puzzles, heading=_OF_THE_CHART),
            *(
                use._replace(
                    when=conditions.both(use.when, conditions.pad_lists_puzzles),
                    heading=_OF_THE_CHART,
                )
                for use in _choice_of_figures(conditions.chart_weeks_have_pictures)
            ),
        ],
        asks_first=(
            "scores.template",
            "players",
            "scores.each",
            ENTRANTS_KEY,
            "scores.title",
            "scores.rows",
            "scores.plain",
            "scores.size",
            "scores.copies",
            "scores.cover",
            "type_size",
        ),
        in_kit="always",
    ),
    Part(
        "rules",
        Message("Make the rules leaflet."),
        [*options("rules.cards"), *in_file("title")],
        in_kit="always",
    ),
    Part(
        "box",
        Message("Make a box to fold and glue."),
        [
            *options("players", "tiles.side", "tiles.sets", "box.style", "box.thickness"),
            *options("box.cut"),
            *in_file(*_GIFT),
            *options("picture_crop", when=conditions.has_picture),
            *in_file("models.thickness", when=conditions.has_models),
            *in_file("models", when=conditions.never),  # any of its keys shows that there are some
            *in_file("tiles.cutter", when=conditions.tiles_are_engraved),
            *in_file("tiles.backs", when=conditions.tiles_are_folded),
        ],
        in_kit="if it fits",
    ),
    Part(
        "worksheets",
        Message("Make worksheets for pencil alone, and their answers."),
        [
            *options("worksheets.kind", "worksheets.count", when=conditions.tasks_are_a_series),
            *options("worksheets.seed", "worksheets.grade", when=conditions.tasks_are_a_series),
            *options("worksheets.week"),
            *options("worksheets.tiles", when=conditions.series_has_dot_tasks),
            *options("worksheets.mixed", "worksheets.instructions", "worksheets.title"),
            *options("worksheets.tasks"),
        ],
        asks_first=(
            "worksheets.kind",
            "worksheets.tiles",
            "worksheets.grade",
            "worksheets.count",
            "worksheets.week",
            "worksheets.title",
            "type_size",
        ),
        about_data=Message("Also list each task and its answer as JSON."),
    ),
    Part(
        "tournament",
        Message("Seat a tournament, and make all its papers."),
        [
            *options(
                ENTRANTS_KEY,
                help=Message(
                    "The players: a file of names, the names themselves, or their number. "
                    "From 2 to {most}. Default: those in the results, or else {count}.",
                    most=limits.ENTRANTS,
                    count=describe(ENTRANTS_KEY).default,
                ),
                with_facts=False,
            ),
            *options(*LIST_CHOICE_KEYS),
            *options("tournament.rounds", "tournament.table_size", "tournament.seed"),
            *options("tournament.certificates", "tournament.results"),
            *options("title", help=_TOURNAMENTS_NAME),
            *options("type_size", when=conditions.never),
        ],
        has_large_print=False,
        about_data=Message("Also list each table of each round as JSON."),
    ),
    Part(
        "standings",
        Message("Make the standings of a tournament or a season, and at its end the certificates."),
        [
            *options(
                "tournament.results",
                help=Message("The workbook with the points. Give several for a season."),
            ),
            *options("tournament.certificates"),
            *options(
                "tournament.rounds",
                help=Message(
                    "The number of the last round. Give it to end early, or if the file does "
                    "not say."
                ),
                with_facts=False,
            ),
            *options(
                ENTRANTS_KEY,
                when=conditions.never,
                help=Message(
                    "Confirms that each of these names is spelled right and is one entrant."
                ),
                with_facts=False,
            ),
            *options(
                "scores.absent",
                when=conditions.never,
                help=Message(
                    "Confirms that these entrants have left, although someone with a similar name "
                    "came later."
                ),
            ),
            *options(
                "scores.sheet",
                when=conditions.never,
                help=Message("The sheet that counts, if several have the same rounds."),
            ),
            *options("scores.column", "scores.list_rows", when=conditions.never),
            *options("title", help=_TOURNAMENTS_NAME),
            *options("type_size", when=conditions.never),
        ],
        has_large_print=False,
        asks_first=("tournament.results", "title", "tournament.certificates"),
        about_data=Message("Also list the standings as JSON."),
    ),
    Part(
        "models",
        Message("Make the tiles for a 3D printer, as one 3MF file for each set."),
        [
            *options("players", "tiles.side", "tiles.sets"),
            *options("models.bed", "models.thickness", "models.slicer"),
            *options("theme", help=Message("The theme that gives the backs their colours.")),
        ],
        has_large_print=False,
    ),
    Part(
        "calibrate",
        Message("Make a test sheet for lining up fronts and backs."),
        [
            *options("tiles.backs"),
            *in_file("tiles.back_offset", "tiles.orientation", "tiles.cutter"),
            *options("type_size", when=conditions.never),
        ],
        has_large_print=False,
    ),
)


def _with_own_section(part: Part) -> Part:
    """Return the part with an option for each key of its section that it has not declared."""
    declared = by_key(part.settings)
    keys = (key for key in SETTING_KEYS if is_among(key, [part.name]) and key not in declared)
    return part._replace(settings=[*part.settings, *options(*keys)])


PARTS = {part.name: _with_own_section(part) for part in _PARTS}


def parts_of_kit() -> list[str]:
    return [name for name, part in PARTS.items() if part.in_kit != "no"]
