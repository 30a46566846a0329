"""Draws the tile sheets' fronts and backs, ordered for the chosen kind of backs."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Literal, NamedTuple

from rsprint.draw.geometry import IDENTITY, XY, bounds
from rsprint.draw.outlines import grown, joined, line, rounded, targets
from rsprint.draw.scene import Document, Group, Item, Page, Paint, Path, Use
from rsprint.settings.model import Settings
from rsprint.sheets.look import Look, Theme
from rsprint.sheets.tile.backs import box_number, patterned
from rsprint.sheets.tile.face import tile_face
from rsprint.sheets.tile.frame import tile_frame
from rsprint.sheets.tile.sets import TileSet
from rsprint.sheets.tile.turning import DUPLEX, back_shift, behind, feed_direction
from rsprint.sheets.tiles import cuts
from rsprint.sheets.tiles.label import Label, label_symbol
from rsprint.sheets.tiles.legend import Legend, legend_items
from rsprint.sheets.tiles.offset import legend_shift
from rsprint.sheets.tiles.packing import BLEED, SheetPlan, TileBlock, legend_box

_FRONT_BLEED = 1.5


class PlacedFace(NamedTuple):
    """The position of one tile's front or back: its document, page and corners."""

    document: str
    page: int
    face: Literal["front", "back"]
    player: int
    dots: str | None
    corners: tuple[XY, ...]

    def as_data(self) -> dict[str, Any]:
        data = {"file": f"{self.document}.pdf", "page": self.page, "face": self.face}
        data |= {"player": self.player} | ({"dots": self.dots} if self.dots else {})
        return data | {"corners": [[round(x, 4), round(y, 4)] for x, y in self.corners]}


def bled_fronts(
    blocks: Sequence[TileBlock], theme: Theme, bleed: float = _FRONT_BLEED
) -> list[Item]:
    tiles = (tile for block in blocks for tile in block.placements())
    return [tile_face(tile.dots, tile.corners, theme, bleed=bleed) for tile in tiles]


class TileSheets:
    def __init__(
        self,
        settings: Settings,
        plan: SheetPlan,
        sets: Sequence[TileSet],
        labels: Mapping[int, Label],
        look: Look,
    ) -> None:
        """Prepare to draw the sheets of a plan.

        `labels` has the backs' labels by set number.
        """
        self._tiles, self._plan, self._sets, self._look = settings.tiles, plan, sets, look
        self._shift = back_shift(settings.tiles, plan.width, plan.height)
        self._legend_box = legend_box(settings, plan)
        self._legend_shift = legend_shift(settings, plan)
        self._reversed = settings.back_order == "reverse"
        # Only the first box has players, and only the others have a number.
        self._badges = {
            s.number: box_number(s, look.in_usual_type()) for s in sets if s.box > 1
        } | {
            # A long name had better shrink than be cut short.
            s.number: label_symbol(labels[s.number], s, settings.tiles.side, look.in_usual_type())
            for s in sets
            if s.number in labels
        }

    def documents(self) -> list[Document]:
        drawn: dict[str, dict[int, list[Item]]] = {}
        for index in range(len(self._plan.sheets)):
            for face, (name, page) in self._pages_of(index).items():
                items = self._front(index) if face == "front" else self._back(index)
                drawn.setdefault(name, {}).setdefault(page, []).extend(items)
        plan, duplex, documents = self._plan, DUPLEX.get(self._tiles.backs), []
        for name, contents in drawn.items():
            pages = (Page(plan.width, plan.height, tuple(contents[n])) for n in sorted(contents))
            title = "tiles" if name == "tiles" else "backs"
            documents.append(self._look.document(name, title, pages, duplex=duplex))
        return documents

    def faces(self) -> list[PlacedFace]:
        to_back = self._plan.mirror.then(self._shift)
        found = []
        for index, blocks in enumerate(self._plan.sheets):
            for face, (name, page) in self._pages_of(index).items():
                for set_index, dots, corners in (p for b in blocks for p in b.placements()):
                    shown = (dots, corners) if face == "front" else (None, behind(corners, to_back))
                    found.append(PlacedFace(name, page, face, self._sets[set_index].number, *shown))
        return sorted(found, key=lambda face: (face.document, face.page))

    def _pages_of(self, index: int) -> dict[Literal["front", "back"], tuple[str, int]]:
        """Return the document name and page number of a sheet's front and of its back."""
        front = "tiles", index + 1
        match self._tiles.backs:
            case "none":
                return {"front": front}
            case "fold":
                return {"front": front, "back": front}
            case "manual":
                page = len(self._plan.sheets) - index if self._reversed else index + 1
                return {"front": front, "back": ("tiles-backs", page)}
            case "separate":
                return {"front": front, "back": ("tiles", len(self._plan.sheets) + index + 1)}
        return {"front": ("tiles", 2 * index + 1), "back": ("tiles", 2 * index + 2)}

    def _front(self, index: int) -> list[Item]:
        plan, look, tiles = self._plan, self._look, self._tiles
        blocks = plan.sheets[index]
        bleed = _FRONT_BLEED if tiles.layout == "spaced" else 0
        items = bled_fronts(blocks, look.theme, bleed) + self._cut_lines(blocks)
        if tiles.cut or tiles.backs == "separate":
            items.append(self._marks(plan.registration_marks))
        if tiles.backs == "fold":
            items.append(self._fold_line())
        steps = self._printing_steps()
        steps.append(look.words("cut_machine" if tiles.cut else f"cut_{tiles.layout}"))
        name = cuts.cut_file_name(index, len(plan.sheets))
        legend = self._legend("fronts", index, steps)._replace(
            sets=[self._sets[i] for i in dict.fromkeys(block.set_index for block in blocks)],
            cut_file=", ".join(f"{name}.{ending}" for ending in dict.fromkeys(tiles.cut)),
        )
        return items + legend_items(legend, self._legend_box, look, turned=plan.has_turned_band)

    def _cut_lines(self, blocks: Sequence[TileBlock]) -> list[Item]:
        look = self._look
        thin = Paint(stroke=look.theme.muted, width=0.1)
        if self._tiles.layout == "spaced":
            return [
                Path(joined(rounded(b.corners, self._tiles.corner_radius) for b in blocks), thin)
            ]
        lines = (cut for block in blocks for group in cuts.straight_cuts(block) for cut in group)
        ticks = (tick for block in blocks for tick in cuts.ruler_ticks(block))
        return [
            Path(joined(line(*cut) for cut in lines), thin),
            Path(joined(line(*tick) for tick in ticks), look.line),
        ]

    def _fold_line(self) -> Item:
        plan = self._plan
        front, dashed = plan.front, Paint(stroke=self._look.theme.ink, dash=(3, 1.5))
        if plan.axis == "x":
            return Path(line((plan.width / 2, front.y), (plan.width / 2, front.bottom)), dashed)
        return Path(line((front.x, plan.height / 2), (front.right, plan.height / 2)), dashed)

    def _back(self, index: int) -> list[Item]:
        plan, look, backs = self._plan, self._look, self._tiles.backs
        items = [item for block in plan.sheets[index] for item in self._block_back(block)]
        if backs == "separate":
            items.append(self._marks(plan.mirror.each(plan.registration_marks)))
        moved = Group(tuple(items), self._shift)
        if backs == "fold":
            return [moved]
        legend = self._legend(
            "backs", index, [*self._printing_steps(), look.words("cut_from_front")]
        )
        box = bounds(plan.mirror.each(self._legend_box.corners))
        drawn = legend_items(legend, box, look, turned=plan.has_turned_band)
        return [moved, Group(tuple(drawn), self._legend_shift)]

    def _block_back(self, block: TileBlock) -> list[Item]:
        tile_set, mirror = self._sets[block.set_index], self._plan.mirror
        rim = behind(block.corners, mirror)
        frames = [tile_frame(behind(tile.corners, mirror)) for tile in block.placements()]
        badge = self._badges.get(tile_set.number)
        # A badge would leave only shards of a bold motif. At half the size it repeats as well.
        finer = badge and self._look.theme.back_style != "tints"
        motif = IDENTITY.scaled(0.5).then(frames[0]) if finer else frames[0]
        bleed = grown(rim, BLEED)
        area = [(values[-2], values[-1]) for _, values in bleed if values]
        pattern = patterned(tile_set, self._look, motif, area, bleed)
        return [pattern, *(Use(badge, frame) for frame in frames if badge)]

    def _printing_steps(self) -> list[str]:
        words, backs = self._look.words, self._tiles.backs
        steps = [words("print_actual"), words(f"print_{backs.replace('-', '_')}")]
        if backs == "manual" and len(self._plan.sheets) > 1:
            steps.append(words("back_order_advice"))
        return steps

    def _legend(self, face: str, index: int, steps: list[str]) -> Legend:
        plan, words = self._plan, self._look.words
        feed = feed_direction(plan.width, plan.height) if self._tiles.backs == "manual" else None
        sheet = words("sheet_of", number=index + 1, count=len(plan.sheets))
        return Legend(words(face), sheet, steps, feed=feed)

    def _marks(self, centres: Iterable[XY]) -> Item:
        return Path(
            targets(centres, cuts.MARK_ARM, cuts.MARK_RING),
            Paint(stroke=self._look.theme.ink, width=0.25),
        )
