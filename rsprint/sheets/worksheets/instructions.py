"""What a pupil reads before the first task of a kind."""

from rsprint.draw.geometry import Rect
from rsprint.draw.outlines import circle
from rsprint.draw.scene import Item, Paint, Path
from rsprint.draw.text.style import TextStyle
from rsprint.pencil.task import Kind
from rsprint.sheets.layout import flow
from rsprint.sheets.look import Look

RULE_WORDS = ("used", "place", "pairs")  # in the order of the grades that need them


def instructions(
    kind: Kind, hardest: int, width: float, style: TextStyle, look: Look
) -> flow.Block:
    """`dots` names only the rules that its `hardest` grade needs."""
    words = look.words
    blocks = [flow.paragraph(words(f"worksheet_{kind}_task"), style, width)]
    if kind == "dots":
        ink = look.theme.ink
        paints = {
            "empty": Paint(None, look.theme.muted, 0.2, (0.6, 0.4)),
            "black": Paint(ink, ink, 0.55),
            "red": Paint(None, ink, 0.55),
        }
        blocks.append(flow.gap(1.5, 2))
        for name, paint in paints.items():
            blocks.append(_key(words(f"worksheet_pencil_{name}"), paint, width, style))
    for rule in RULE_WORDS[:hardest] if kind == "dots" else ("angle", "bridge"):
        heading = flow.paragraph(
            words(f"worksheet_rule_{rule}"), look.strong.but(size=style.size), width
        )
        text = flow.paragraph(words(f"worksheet_rule_{rule}_text"), style, width)
        blocks += [flow.gap(1.5, 3), flow.headed(heading, 0, text)]
    return flow.stack(*blocks)


def _key(meaning: str, paint: Paint, width: float, style: TextStyle) -> flow.Block:
    text = flow.paragraph(meaning, style, width - 6)

    def draw(box: Rect) -> list[Item]:
        sample, rest = box.cut_left(4, 2)
        return [Path(circle(sample.centre, 0.36 * style.size), paint), *text.draw(rest)]

    return flow.Block(text.height, draw)
