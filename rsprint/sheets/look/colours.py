"""Lighter and darker kin of a colour."""

from rsprint.draw.scene import Colour

WHITE = "#ffffff"
BLACK = "#000000"


def channels(colour: Colour) -> bytes:
    return bytes.fromhex(colour[1:])


def lightness(colour: Colour) -> float:
    """Its grey, from 0 to 255."""
    red, green, blue = channels(colour)
    return 0.3 * red + 0.59 * green + 0.11 * blue


def tint(colour: Colour, strength: float) -> Colour:
    return "#" + bytes(round(255 - (255 - c) * strength) for c in channels(colour)).hex()


def deepened(colour: Colour) -> Colour:
    """Darker and richer at once: merely darkened, yellow would turn to mud."""
    strongest = max(*channels(colour), 1)
    return "#" + bytes(round(0.76 * c * (c / strongest) ** 1.6) for c in channels(colour)).hex()
