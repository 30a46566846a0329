"""Lays out the instructions that a pupil reads before the first task of a kind."""

from collections.abc import Iterable, Sequence

from rsprint.draw.geometry import Rect
from rsprint.draw.outlines import circle
from rsprint.draw.scene import Item, Paint, Path
from rsprint.draw.text.style import TextStyle
from rsprint.pencil.task import Kind, Task
from rsprint.sheets.layout import flow
from rsprint.sheets.look import Look
from rsprint.sheets.worksheets.pictures import blank_box

RULE_WORDS = ("used", "place", "pairs")  # in the order of the grades that need them
_SCORING = ("angle", "bridge")


def instructions(
    kind: Kind, rules: Sequence[str], width: float, style: TextStyle, look: Look
) -> flow.Block:
    words = look.words
    blocks = [flow.paragraph(words(f"worksheet_{kind}_task"), style, width)]
    if kind == "dots":
        blocks.append(flow.gap(1.5, 2))
        blocks += [_key(name, width, style, look) for name in ("empty", "black", "red")]
    for rule in rules:
        heading = flow.paragraph(
            words(f"worksheet_rule_{rule}"), look.strong.but(size=style.size), width
        )
        text = flow.paragraph(words(f"worksheet_rule_{rule}_text"), style, width)
        blocks += [flow.gap(1.5, 3), flow.headed(heading, 0, text)]
    return flow.stack(*blocks)


def rules_by_kind(tasks: Iterable[Task]) -> dict[Kind, Sequence[str]]:
    """Return the rules to explain for each kind of task among the given ones, none twice."""
    rules: dict[Kind, Sequence[str]] = {}
    for kind, grade, _, _ in (task.recipe for task in tasks):
        if kind == "dots":
            rules[kind] = RULE_WORDS[: max(grade, len(rules.get(kind, ())))]
        else:
            rules.setdefault(kind, () if _SCORING in rules.values() else _SCORING)
    return rules


def _key(name: str, width: float, style: TextStyle, look: Look) -> flow.Block:
    text = flow.paragraph(look.words(f"worksheet_pencil_{name}"), style, width - 6)
    ink, radius = look.theme.ink, 0.5 * style.size

    def draw(box: Rect) -> list[Item]:
        sample, rest = box.cut_left(4, 2)
        items = [Path(blank_box(sample.centre, radius), look.line), *text.draw(rest)]
        if name != "empty":
            paint = Paint(ink if name == "black" else None, ink, 0.45)
            items.append(Path(circle(sample.centre, 0.6 * radius), paint))
        return items

    return flow.Block(text.height, draw)
