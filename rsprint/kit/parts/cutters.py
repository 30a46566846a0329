"""The tiles for the machines that find a print and cut it out: Silhouette and Cricut."""

from collections.abc import Iterator, Mapping, Sequence
from importlib.util import find_spec

from rsprint.draw.geometry import PT
from rsprint.errors import LayoutError
from rsprint.kit.formats import cut_files
from rsprint.kit.part import File, Output, Print
from rsprint.kit.project import Project
from rsprint.settings.model import BackOffset
from rsprint.sheets.sets import TileSet
from rsprint.sheets.tiles import cricut
from rsprint.sheets.tiles.cricut_plan import DPI, CricutSheet, cricut_sheets
from rsprint.sheets.tiles.label import Label
from rsprint.sheets.tiles.pages import Face, TileSheets
from rsprint.sheets.tiles.silhouette import SilhouetteSheets
from rsprint.sheets.tiles.silhouette_plan import silhouette_cuts, silhouette_plan


def for_silhouette(
    project: Project, sets: Sequence[TileSet], labels: Mapping[int, Label]
) -> tuple[TileSheets, Iterator[File]]:
    _check(project)
    settings, tiles, note = project.settings, project.settings.tiles, project.findings.note
    plan, formats = silhouette_plan(settings), ["svg"]
    if find_spec("ezdxf"):
        formats.append("dxf")
    else:
        message = "DXF needs the ezdxf package: run 'pip install ezdxf', or cut from svg"
        note(project.place_of("tiles.cutter"), message)
    if tiles.back_offset != BackOffset() and tiles.orientation == "auto" and tiles.backs != "none":
        advice = "write 'orientation: portrait', and measure the offset that way"
        note(project.place_of("tiles.cutter"), f"a Silhouette's sheets are upright: {advice}")
    # Silhouette Studio takes an SVG's units for points.
    files = cut_files(silhouette_cuts(plan, tiles.corner_radius), formats, svg_unit=PT)
    return SilhouetteSheets(settings, plan, sets, labels, project.look), files


def for_cricut(project: Project, sets: Sequence[TileSet], labels: Mapping[int, Label]) -> Output:
    _check(project)
    tiles, look, sheets = project.settings.tiles, project.look, cricut_sheets(project.settings)
    backed, first, last = tiles.backs != "none", sheets[0].size, sheets[-1].size
    advice = f"to read on screen; in Design Space, make each picture {first}"
    if last != first:
        advice += f"; make the last one {last}"
    guide = cricut.guide(sheets, tiles.corner_radius, backed, look)
    prints = [Print(guide, advice, true_size=False)]
    if backed:
        advice = "card, one side; print these first"
        prints.append(Print(cricut.backs(sheets, sets, look), advice, true_size=True))
    if backed and (labels or sets[-1].box > 1):
        message = "a Cricut's backs carry no names, pictures or box numbers: they are left out"
        project.findings.note(project.place_of("tiles.cutter"), message)
    faces = [
        Face("", 1, "front", set_index + 1, dots, corners).as_data() | {"file": sheet.file}
        for sheet in sheets
        for block in sheet.blocks
        for set_index, dots, corners in block.placements()
    ]
    return Output(prints, _pictures(project, sheets), {"tiles": faces})


def _pictures(project: Project, sheets: Sequence[CricutSheet]) -> Iterator[File]:
    from rsprint.draw.cut_png import cut_png_bytes

    look, radius = project.look, project.settings.tiles.corner_radius
    for sheet in sheets:
        page, outline = cricut.picture(sheet, look), cricut.outlines(sheet, radius)
        yield sheet.file, cut_png_bytes(page, outline, DPI, look.words("credit"))


def _check(project: Project) -> None:
    tiles = project.settings.tiles
    if tiles.backs in ("fold", "separate"):
        advice = "choose duplex-long, duplex-short, manual or none"
        raise LayoutError(f"this cutter cannot take glued backs: {advice}", "tiles.backs")
    if tiles.cut:
        message = "tiles.cut has no effect with this cutter, which has files of its own"
        project.findings.note(project.place_of("tiles.cut"), message)
