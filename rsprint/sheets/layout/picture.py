"""Places a user's picture on a page, at no more than printing resolution."""

from rsprint.draw.geometry import Rect
from rsprint.draw.scene import Image
from rsprint.inputs.pictures.decoder import Crop
from rsprint.inputs.pictures.picture import Picture
from rsprint.sheets.look import Look

_PIXELS_A_MILLIMETRE = 300 / 25.4
_BLURRY_BELOW = 150 / 25.4


def picture_in(picture: Picture, box: Rect, look: Look, *, crop: Crop | None = None) -> Image:
    """Return the picture as an image centred in the box, or with `crop` cropped to fill it."""
    scale = (max if crop else min)(box.width / picture.width, box.height / picture.height)
    if not crop:
        spare = box.width - picture.width * scale, box.height - picture.height * scale
        box = box.inset(spare[0] / 2, spare[1] / 2)
    # Enlarging adds nothing, except to the dots that stand for greys in black and white.
    density = _PIXELS_A_MILLIMETRE if look.theme.plain else min(_PIXELS_A_MILLIMETRE, 1 / scale)
    width, height = (max(1, round(side * density)) for side in (box.width, box.height))
    file = picture.printable(width, height, crop=crop, plain=look.theme.plain)
    return Image(box, file, picture.name if 1 / scale < _BLURRY_BELOW else "")
