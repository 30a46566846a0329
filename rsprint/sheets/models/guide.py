"""Draws the printed guide that goes with the 3D-printing files."""

from collections.abc import Mapping, Sequence
from functools import partial

from rsprint.draw.geometry import IDENTITY, XY, Rect, Transform
from rsprint.draw.outlines import circle
from rsprint.draw.scene import Document, Item, Paint, Path
from rsprint.game.tile import TILES
from rsprint.settings.model import Settings
from rsprint.sheets.layout.cards import card_frame
from rsprint.sheets.layout.flow import gap, paragraph, picture
from rsprint.sheets.layout.frame import Frame
from rsprint.sheets.layout.steps import AssemblyStep, numbered_steps, plain_numbers
from rsprint.sheets.look import WHITE, Look
from rsprint.sheets.models.bed import TURN
from rsprint.sheets.models.tiles import FILAMENTS
from rsprint.sheets.tile.backs import line_colour
from rsprint.sheets.tile.diagram import tile_pictures, upright
from rsprint.sheets.tile.frame import CORNERS, SIDE
from rsprint.sheets.tile.sets import TileSet


def models_guide(
    settings: Settings,
    sets: Sequence[TileSet],
    centres: Sequence[XY],
    folders: Mapping[str, bool],
    look: Look,
) -> Document:
    """Return the guide to 3D-printing the tiles.

    `folders` says of each folder whether its files are for PrusaSlicer.
    """
    frame, words = Frame(look), look.words
    look, width = frame.look, frame.body.width
    lengths = {"side": settings.tiles.side, "thickness": settings.models.thickness}
    facts = {key: words.number(value) for key, value in lengths.items()}
    opening = (
        words("models_prusa" if for_prusa else "models_other", folder=folder)
        for folder, for_prusa in folders.items()
    )
    texts = [
        " ".join(opening),
        *(words(f"models_{key}", **facts) for key in ("parts", "slice", "box")),
    ]
    numbers = plain_numbers(look.strong.but(size=look.body.size))
    blocks = [
        paragraph(words("models_facts", count=len(sets), **facts), look.lead, width),
        gap(6),
        picture(width * 0.55, partial(_bed_and_parts, settings, sets[0], centres, look=look)),
        gap(6),
        *numbered_steps(texts, look.body, width, numbers, indent=2 * look.body.size, space=4),
        gap(6),
        paragraph(words("models_dots"), look.body, width),
    ]
    return look.document("models-guide", "models", frame.pages(words("models"), blocks))


def models_step(look: Look) -> AssemblyStep:
    """Return the start-here guide's step that refers to the 3D-printing guide."""
    return AssemblyStep(
        "tiles",
        look.words("step_models"),
        lambda box: tile_pictures([("BRRB", upright(box))], look),
    )


def _bed_and_parts(
    settings: Settings, tile_set: TileSet, centres: Sequence[XY], box: Rect, look: Look
) -> list[Item]:
    """Draw a set of tiles on the print bed, with a key to the four filaments beside it."""
    bed, key = box.cut_left(box.height, box.height / 12)
    scale = bed.width / settings.models.bed
    view = Transform(d=-1, f=settings.models.bed).scaled(scale).moved(bed.x, bed.y)
    tile = IDENTITY.scaled(scale * settings.tiles.side / SIDE).turned(-TURN)
    faces = [
        (name, tile.moved(*view(at)).each(CORNERS)) for name, at in zip(TILES, centres, strict=True)
    ]
    items = [
        card_frame(bed, look.theme.hue(2), tinted=True),
        *tile_pictures(faces, look.with_arcs("none")),
    ]
    colours = WHITE, look.theme.red, look.theme.ink, line_colour(tile_set, look)
    rows = key.inset(0, key.height / 6).grid(1, len(FILAMENTS), 2)
    for number, (part, colour, row) in enumerate(zip(FILAMENTS, colours, rows, strict=True), 1):
        sample, text = row.cut_left(min(8, row.height), 3)
        items.append(Path(circle(sample.centre, sample.width / 2), Paint(colour, look.theme.ink)))
        items += look.body.fit(look.words(f"models_{part}", number=number), text)
    return items
