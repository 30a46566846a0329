"""Draws a sheet of triangles at the tiles' true size, for inventing figures."""

from rsprint.draw.scene import Document
from rsprint.errors import LayoutError
from rsprint.game.lattice import ROW
from rsprint.messages import Message
from rsprint.sheets.layout.marks import true_size_footer, write_in
from rsprint.sheets.look import Look
from rsprint.sheets.tile.diagram import triangle_field


def blank_document(side: float, look: Look) -> Document:
    paper, words = look.paper, look.words
    header, rest = look.printable(clearance=0.4).cut_top(11, 3)
    footer, area = true_size_footer(rest, look, words("blank_advice"))
    if area.height < 2 * side * ROW or area.width < 2 * side:
        message = Message(
            "triangles of {side} mm do not fit {paper}: take larger paper or a smaller side",
            side=side,
            paper=paper.name,
        )
        raise LayoutError(message, "tiles.side")
    title, name = header.grid(2, 1, 4)
    items = (
        *look.title.fit(words("blank"), title),
        *write_in(words("blank_name"), name, look),
        *triangle_field(area, side, look),
        *footer,
    )
    return look.document("triangles", "blank", [look.whole_page(items)])
