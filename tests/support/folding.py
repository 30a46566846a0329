"""Printed sheets, flipped, cut and folded in thought, from their rendered pages."""

import numpy as np
from PIL import Image

from support.pictures import pdf_pictures


def images(path):
    return [Image.fromarray(each.pixels).convert("L") for each in pdf_pictures(path, 2)]


def part(image, column, row, rows):
    width, height = image.width / 2, image.height / rows
    return image.crop((column * width, row * height, (column + 1) * width, (row + 1) * height))


def folded(sheets, rows):
    """Cuts the pile, stacks its halves, folds it with the top outside, and leafs through."""
    pile = [(sheet, row) for row in range(rows) for sheet in sheets]
    pile = [
        (sheet, row) for sheet, row in pile if part(sheet[0], 1, row, rows).getextrema()[0] < 100
    ]

    def leaf(sheet, row, column):
        front, back = (part(side, column, row, rows) for side in sheet)
        return [front, back.transpose(Image.Transpose.FLIP_LEFT_RIGHT)]

    right = [page for sheet, row in pile for page in leaf(sheet, row, 1)]
    left = [page for sheet, row in pile for page in leaf(sheet, row, 0)]
    return right + left[::-1]


def small(image):
    return np.asarray(image.resize((40, 56), Image.Resampling.BOX), dtype=float)


def seen_from_the_front(fronts, backs, edge):
    """Each sheet's front, and the ink on its back as it would show through."""
    for front, back in zip(fronts, backs, strict=True):
        about_upright_edge = (front.height > front.width) == (edge != "short")
        flips = Image.Transpose.FLIP_TOP_BOTTOM, Image.Transpose.FLIP_LEFT_RIGHT
        yield front, back.transpose(flips[about_upright_edge])
