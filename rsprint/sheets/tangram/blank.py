"""A sheet of triangles at the tiles' true size, for inventing figures."""

from rsprint.draw.geometry import Rect
from rsprint.draw.scene import Document, Item, Page, Paint, Path
from rsprint.errors import LayoutError
from rsprint.game.lattice import ROW
from rsprint.sheets import diagram
from rsprint.sheets.look import Look
from rsprint.sheets.marks import true_size_footer, write_in


def blank_document(side: float, look: Look) -> Document:
    paper, words = look.paper, look.words
    header, rest = Rect(0, 0, paper.width, paper.height).inset(look.margin + 0.4).cut_top(11, 3)
    footer, area = true_size_footer(rest, look, words("blank_advice"))
    if area.height < 2 * side * ROW or area.width < 2 * side:
        message = f"triangles of {side:g} mm do not fit {paper.name}"
        raise LayoutError(f"{message}: take larger paper or a smaller side", "tiles.side")
    title, name = header.grid(2, 1, 4)
    items = (
        *look.title.fit(words("blank"), title),
        *write_in(words("blank_name"), name, look),
        *triangle_field(area, side, look),
        *footer,
    )
    return look.document("triangles", "blank", [Page(paper.width, paper.height, items)])


def triangle_field(area: Rect, side: float, look: Look) -> list[Item]:
    rows, columns = int(area.height / (side * ROW)), int(area.width / (side / 2)) - 1
    shape = frozenset((row, column) for row in range(rows) for column in range(columns))
    view, hue = diagram.fitted(diagram.points_of(shape), area, largest=side), look.theme.hue(2)
    rim = Path(diagram.rim(shape, view), Paint(stroke=hue.strong, width=0.3))
    return [diagram.triangles(shape, view, hue.strong), rim]
