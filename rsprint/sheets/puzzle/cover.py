"""Draws the puzzles' front cover: a title, a picture, and a path through the levels."""

from collections.abc import Sequence
from itertools import cycle, pairwise

from rsprint.draw.geometry import Rect
from rsprint.draw.outlines import circle, line, rectangle, star
from rsprint.draw.scene import Group, Item, Paint, Path
from rsprint.inputs.pictures.decoder import Crop
from rsprint.settings.gift import Gift
from rsprint.sheets.layout.cards import card_frame
from rsprint.sheets.layout.picture import picture_in
from rsprint.sheets.look import WHITE, Look
from rsprint.sheets.puzzle.entry import Entry, for_experts, level_hue, level_name
from rsprint.sheets.puzzle.scenes import mountain, seascape
from rsprint.tangram.grade import GRADES

SKY = 2  # the level whose colour the covers take
_GOLD = "#ffd23c"


def front_cover(
    entries: Sequence[Entry], title: str, gift: Gift, box: Rect, look: Look
) -> list[Item]:
    words, hue = look.words, look.theme.hue(SKY)
    ground, title_colour = card_frame(box, hue, tinted=True), hue.strong
    if (is_for_experts := for_experts(entries)) and look.theme.wash:
        # A night sky, on which all words are light.
        ground = Path(rectangle(box.inset(0.25), 3), Paint(look.theme.expert_hue.strong))
        title_colour, on_ground = _GOLD, look.with_light_text()
    else:
        on_ground = look
    unit = min(box.width, box.height * 0.8) / 100
    name = title or gift.title or words("experts" if is_for_experts else "tangram")
    count = words("one_puzzle") if len(entries) == 1 else words("puzzle_total", count=len(entries))
    # What the large title has displaced goes below it.
    displaced = [gift.title if title else "", "" if name == words("tangram") else words("tangram")]
    below = " · ".join(filter(None, (*displaced, count)))
    mark, rest = box.inset(5 * unit, 4 * unit).cut_top(8 * unit)
    top, rest = rest.cut_top(15 * unit)
    second, rest = rest.cut_top(max(5.5, 5 * unit), 2 * unit)
    path, rest = rest.cut_bottom(11 * unit + 5.5, 3 * unit)
    items = [
        ground,
        *on_ground.wordmark(mark, centred=True),
        *look.display.but(size=13 * unit, colour=title_colour).fit(name, top, "centre"),
        *on_ground.heading.but(size=max(3.4 * unit, look.small.size)).fit(below, second, "centre"),
    ]
    if is_for_experts:
        promise = on_ground.heading.but(size=3.6 * unit)
        items += promise.fit(words("expert_promise"), path.inset(4 * unit, 0), "centre")
    else:
        items += _path_of_levels(entries, path, look)
    if gift.dedication:
        style = on_ground.lead.but(size=max(3, 3.6 * unit))
        room = min(style.height(gift.dedication, rest.width), rest.height / 3)
        row, rest = rest.cut_bottom(room, 2.5 * unit)
        items += style.fit(gift.dedication, row, "centre")
    if not gift.picture:
        return items + (mountain if is_for_experts else seascape)(rest, look)
    # The frame follows the picture within bounds, so that little is cropped away.
    is_whole = gift.picture.is_banner
    aspect = gift.picture.aspect if is_whole else min(1.5, max(0.75, gift.picture.aspect))
    rim = 3 * unit if is_whole else 0  # of white, the same all round
    free = rest.inset(rim)
    width = min(free.width, free.height * aspect)
    fitted = free.inset((free.width - width) / 2, (free.height - width / aspect) / 2)
    mount = fitted.inset(-rim)
    photo = mount.inset(1.2 * unit)
    picture = picture_in(
        gift.picture, fitted if is_whole else photo, look, crop=None if is_whole else Crop(top=0)
    )
    return [
        *items,
        Path(rectangle(mount, 3 * unit), Paint(WHITE, hue.strong, 0.5)),
        Group((picture,), clip=rectangle(photo, 2 * unit)),
    ]


def _path_of_levels(entries: Sequence[Entry], box: Rect, look: Look) -> list[Item]:
    """Draw the cover's dotted path, with a coloured circle for each level in the book."""
    levels = sorted({entry.level for entry in entries})
    pitch = min(box.width / len(levels), box.height * 1.8)
    places = box.narrowed(pitch * len(levels)).grid(len(levels), 1)
    radius = min((box.height - 5.5) * 0.36, pitch * 0.34)
    swing = box.height - 5.5 - 2 * radius
    heights = cycle((box.y + radius + swing, box.y + radius))
    centres = [(place.centre[0], y) for place, y in zip(places, heights, strict=False)]
    trail = line(centres[0]) + tuple(
        ("C", ((x + to_x) / 2, y, (x + to_x) / 2, to_y, to_x, to_y))
        for (x, y), (to_x, to_y) in pairwise(centres)
    )
    dots = Paint(
        None, look.theme.hue(SKY).strong, radius / 6, (0.01, radius / 2.6), round_ends=True
    )
    items: list[Item] = [Path(trail, dots)] if len(levels) > 1 else []
    for level, place, (x, y) in zip(levels, places, centres, strict=True):
        items.append(
            Path(circle((x, y), radius), Paint(level_hue(level, look).strong, WHITE, radius / 7))
        )
        if level in GRADES:
            digit = look.display.but(size=radius * 1.2, colour=WHITE)
            items.append(digit.line(str(level), x, y, "centre"))
        else:
            items.append(Path(star((x, y), radius * 0.62, radius * 0.34, 6), Paint(WHITE)))
        caption = Rect(place.x, y + radius + 0.6, place.width, 4.9)
        style = look.strong.but(size=max(radius * 0.52, look.small.size))
        name = style.first_fitting([level_name(level, look)], caption)
        items += style.fit(name, caption, "centre", top=True)
    return items
