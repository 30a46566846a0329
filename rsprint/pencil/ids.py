"""Encodes and decodes task ids such as D2-48213-57, whose format must never change.

A `dots` task of fewer than ten tiles has their number before its grade, as in T52-48213-67.
"""

import re
from unicodedata import normalize

from rsprint.game.tile import TILES
from rsprint.pencil.dots import hardest_grade
from rsprint.pencil.task import Kind, Recipe

NUMBERS = 100_000  # of each kind and grade

_LETTERS: dict[Kind, str] = {"dots": "D", "score": "S", "move": "M"}
_SMALL_DOTS = "T"
_KINDS: dict[str, Kind] = {letter: kind for kind, letter in _LETTERS.items()}
_KINDS[_SMALL_DOTS] = "dots"
_CHECK = 97  # a prime: catches any wrong letter or digit, and any swap of neighbouring digits
_LOOKALIKES = str.maketrans("OILZSB", "011258")


def task_id(recipe: Recipe) -> str:
    kind, grade, number, tiles = recipe
    letter, digits = _LETTERS[kind], f"{grade}"
    if tiles < len(TILES):
        letter, digits = _SMALL_DOTS, f"{tiles}{grade}"
    check = -100 * int(f"{ord(letter)}{digits}{number:05}") % _CHECK
    return f"{letter}{digits}-{number:05}-{check:02}"


def recipe_of(typed: str) -> Recipe | None:
    """Parse a task id in any case and with any separators, or return None if it is mistyped."""
    plain = re.sub(r"[\W_]", "", normalize("NFKC", typed).upper())
    plain = plain[:1].replace("5", "S") + plain[1:].translate(_LOOKALIKES)
    found = re.fullmatch(r"(.)([3-9]?)([1-3])([0-9]{5})[0-9]{2}", plain)
    if not found or found[1] not in _KINDS:
        return None
    recipe = Recipe(_KINDS[found[1]], int(found[3]), int(found[4]), int(found[2] or len(TILES)))
    if recipe.grade > hardest_grade(recipe.tiles):
        return None
    return recipe if task_id(recipe).replace("-", "") == plain else None
