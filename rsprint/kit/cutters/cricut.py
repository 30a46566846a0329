"""Lays out the tiles for a Cricut, as PNG pictures that its software prints and cuts."""

from collections.abc import Iterator, Sequence

from rsprint.kit.cutters import TileOrder
from rsprint.kit.output.formats import writing
from rsprint.kit.part import File, Output, Print
from rsprint.kit.project import Project
from rsprint.messages import Message, and_then
from rsprint.sheets.start_here.guide import sheets_needed
from rsprint.sheets.tiles.cricut import pages
from rsprint.sheets.tiles.cricut.plan import DPI, CricutSheet, cricut_sheets
from rsprint.sheets.tiles.pages import PlacedFace


def lay_out(order: TileOrder) -> Output:
    project, sets, labels = order
    tiles, look, sheets = project.settings.tiles, project.look, cricut_sheets(project.settings)
    backed, first, last = tiles.backs != "none", sheets[0].size, sheets[-1].size
    advice = Message("to read on screen; in Design Space, make each picture {size}", size=first)
    if last != first:
        advice = and_then(advice, Message("make the last one {size}", size=last))
    prints = [
        Print(pages.guide(sheets, tiles.corner_radius, backed, look), advice, False, "screen")
    ]
    if backed:
        advice = Message("card, one side; print these first")
        prints.append(
            Print(
                pages.backs(sheets, sets, look),
                advice,
                True,
                "card",
                one_sided=True,
                has_ruler=False,
            )
        )
    if backed and (labels or sets[-1].box > 1):
        message = Message(
            "a Cricut's backs carry no names, pictures or box numbers: they are left out"
        )
        project.note(message, "tiles.cutter")
    faces = [
        PlacedFace("", 1, "front", sets[set_index].number, dots, corners).as_data()
        | {"file": sheet.file}
        for sheet in sheets
        for block in sheet.blocks
        for set_index, dots, corners in block.placements()
    ]
    materials = [look.words("start_cricut")]
    if not backed:  # with backs, their print job lists the card
        materials.append(sheets_needed("card", len(sheets), look))
    return Output(prints, _pictures(project, sheets), {"tiles": faces}, materials=materials)


def _pictures(project: Project, sheets: Sequence[CricutSheet]) -> Iterator[File]:
    from rsprint.draw.writers.png import cut_png_bytes

    look, radius = project.look, project.settings.tiles.corner_radius
    different = {sheet.file: sheet for sheet in sheets}.values()
    for sheet in project.progress(different, len(different), writing("cricut", "PNG")):
        page, outline = pages.picture(sheet, look), pages.outlines(sheet, radius)
        yield sheet.file, cut_png_bytes(page, outline, DPI, look.words("credit"))
