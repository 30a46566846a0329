"""The parts of the kit. A new one is a module here, and an entry below."""

from rsprint.kit.part import Part
from rsprint.messages import Message

# The settings that choose the figures, for the parts that print or list them.
_FIGURES = (
    "tangram.figures tangram.grade tangram.kind tangram.tiles tangram.generate tangram.seed "
    "tangram.week tangram.count tangram.word tangram.order"
)

_GIFT = "title dedication picture"

_PARTS = (
    Part(
        "tiles",
        Message("Make the tiles, with fronts and backs."),
        "players tiles.side tiles.layout tiles.backs back_order tiles.names tiles.sets tiles.cut "
        "tiles.cutter tiles.kerf tiles.sheet tiles.owners scores.entrants",
        uses="tiles scores.column scores.sheet scores.absent",
        in_kit="always",
        about_data=Message("Also print where each face lies."),
    ),
    Part(
        "starter",
        Message("Make first puzzles, on which a child lays the tiles."),
        "starter.figures starter.step tiles.side",
        in_kit="if it fits",
    ),
    Part(
        "tangram",
        Message("Make the Tangram challenges and their solutions."),
        f"{_FIGURES} tangram.title tangram.cover tangram.per_page tangram.hints "
        "tangram.name_line tangram.mats tangram.steps tangram.solutions",
        uses=f"{_GIFT} tiles.side",
        in_kit="always",
    ),
    Part(
        "book",
        Message("Make the puzzles into a book to fold and staple."),
        "book.size book.duplex book.first_puzzles back_order tangram.figures tangram.generate "
        "tangram.seed tangram.word tangram.title tangram.hints tangram.steps",
        uses=f"{_GIFT} tangram starter tiles.side",
        own_help={
            "tangram.steps": Message("Also pages with three growing hints a figure."),
        },
    ),
    Part(
        "triangles",
        Message("Make a blank sheet of triangles, for inventing figures."),
        "tiles.side",
    ),
    Part(
        "scores",
        Message("Make a pad of score sheets."),
        "players scores.rows scores.plain scores.title scores.logo scores.template scores.size "
        "scores.copies scores.numbered scores.entrants scores.column scores.sheet scores.absent "
        "scores.each",
        uses="scores",
        in_kit="always",
        apart={
            Message(
                "Puzzles of the progress chart (--template progress)"
            ): f"scores.weeks {_FIGURES}"
        },
    ),
    Part("rules", Message("Make the rules leaflet."), "rules.cards", "title", in_kit="always"),
    Part(
        "box",
        Message("Make a box to fold and glue."),
        "players tiles.side tiles.sets box.style box.thickness box.cut",
        uses=_GIFT,
        in_kit="if it fits",
    ),
    Part(
        "worksheets",
        Message("Make worksheets for pencil alone, and their answers."),
        "worksheets.kind worksheets.count worksheets.seed worksheets.grade worksheets.week "
        "worksheets.tiles worksheets.mixed worksheets.instructions worksheets.title "
        "worksheets.tasks",
        about_data=Message("Also list each task and its answer as JSON."),
    ),
    Part(
        "tournament",
        Message("Seat a tournament, and make all its papers."),
        "scores.entrants scores.column scores.sheet scores.absent tournament.rounds "
        "tournament.table_size tournament.seed tournament.certificates tournament.results title",
        about_data=Message("Also list each table of each round as JSON."),
        own_help={"title": Message("The tournament's name, for its papers.")},
    ),
    Part(
        "standings",
        Message("Make a tournament's standings, and at its end the certificates."),
        "tournament.results tournament.certificates tournament.rounds scores.entrants title",
        about_data=Message("Also list the standings as JSON."),
        own_help={
            "title": Message("The tournament's name, for its papers."),
            "scores.entrants": Message("To check the names in a file that is not our workbook."),
            "tournament.rounds": Message("Needed only if the file lacks the rounds to come."),
        },
    ),
    Part(
        "models",
        Message("Make the tiles for a 3D printer, as one 3MF file a set."),
        "players tiles.side tiles.sets models.bed models.thickness models.slicer",
        own_help={"theme": Message("Gives the backs their colours.")},
    ),
    Part(
        "calibrate",
        Message("Make a test sheet for lining up fronts and backs."),
        "tiles.backs",
        "tiles.back_offset tiles.orientation tiles.cutter",
    ),
)
PARTS = {part.name: part for part in _PARTS}


def parts_of_kit() -> list[str]:
    return [name for name, part in PARTS.items() if part.in_kit != "no"]
