"""The spellings that the reader takes, as regular expressions for the JSON Schema.

Editors run them as JavaScript, without flags, so each letter is given in both cases.
"""

import re
from collections.abc import Iterable, Mapping

from msgspec import Meta

from rsprint.settings import list_name, values
from rsprint.settings.letters import CURLY_QUOTES

_NO_BOUND = 1e30
_NUMBER_ENDS = r"(?![\d.,]\d|\d)"


def of_value(spelling: values.Spelling, meta: Meta | None) -> str | None:
    """None for free text."""
    least = meta.ge if meta and meta.ge is not None else -_NO_BOUND
    most = meta.le if meta and meta.le is not None else _NO_BOUND
    match spelling.parse:
        case values.parse_length:
            return _measure(values.UNITS, least, most)
        case values.parse_angle:
            return _measure(dict.fromkeys(values.DEGREES, 1), least, most)
        case values.parse_whole:
            return _between(least, most, minus="-") + values.WHOLE
        case values.parse_format:
            return _between(1, 1) + values.WHOLE
        case values.parse_switch:
            return _words(values.SWITCH)
        case values.parse_paper:
            return _paper()
        case values.parse_stock:
            return _paper(values.STOCK_SIDES)
        case values.parse_sheet_size:
            return either([_words(values.SHARES), _paper()])
        case values.parse_colour:
            return _colour()
        case list_name.parse_list_name:
            return rf".*\.{_words(list_name.SUFFIXES)}"
    return None


def either(patterns: Iterable[str]) -> str:
    return f"(?:{'|'.join(patterns)})"


def padded(pattern: str) -> str:
    return rf"\s*[{CURLY_QUOTES}]*{pattern}[{CURLY_QUOTES}]*\s*"


def key(name: str) -> str:
    """All that has the same `key_form`."""
    pattern = _any_case(values.key_form(name)).replace("_", "[-_ –]+")
    return pattern.replace(_any_case("colour"), _any_case("colou") + "?[rR]")


def _any_case(word: str) -> str:
    return re.sub("[a-z]", lambda letter: f"[{letter[0]}{letter[0].upper()}]", word.lower())


def _words(words: Iterable[str]) -> str:
    return either(map(_any_case, words))


def _colour() -> str:
    from PIL import ImageColor

    names = (" *".join(map(_any_case, name)) for name in ImageColor.colormap)
    return either(["#?(?: *[0-9a-fA-F]){6}", "#(?: *[0-9a-fA-F]){3}", *names])


def _paper(sides: tuple[int, int] = values.PAPER_SIDES) -> str:
    """A first side without a unit takes the second's."""
    least, most = sides
    times = " *[xX×*] *"
    own_unit = _measure({u: values.UNITS[u] for u in ("mm", "cm", "in", '"')}, least, most)
    shared_unit = (
        rf"{_between(least / scale, most / scale)}{values.DECIMAL}"
        rf'(?={times}[+\d.,]+ *{units}(?![\w.," ]*[\w.,"]))'
        for scale, units in _by_scale(values.UNITS).items()
    )
    size = either([own_unit, *shared_unit]) + times + _measure(values.UNITS, least, most)
    return f"(?:{_words(['din', 'us'])}[ -]?)?{either([_words(values.PAPERS), size])}"


def _measure(units: Mapping[str, float], least: float, most: float) -> str:
    return either(
        f"{_between(least / scale, most / scale)}{values.DECIMAL} *{names}"
        for scale, names in _by_scale(units).items()
    )


def _by_scale(units: Mapping[str, float]) -> dict[float, str]:
    return {scale: _words(u for u in units if units[u] == scale) for scale in units.values()}


def _between(least: float, most: float, minus: str = "[-−–]") -> str:
    """Takes the sign, and looks ahead at the digits."""
    if least > 0:
        return rf"\+?(?!{_below(least)})(?={_up_to(most)})"
    return either([rf"\+?(?={_up_to(most)})", f"{minus}(?={_up_to(abs(least))})"])


def _up_to(bound: float) -> str:
    whole, fraction = _digits(bound)
    tail = f"[.,]{fraction}0*" if fraction else "(?:[.,]0*)?"
    return either([_below(bound), f"0*{whole}{tail}{_NUMBER_ENDS}"])


def _below(bound: float) -> str:
    """A number is smaller if it has fewer digits, or the first digit that differs is smaller."""
    whole, fraction = _digits(bound)
    ways = [rf"\d{{0,{len(whole) - 1}}}(?!\d)"] if whole else []
    for place, digit in enumerate(map(int, whole)):
        if digit:
            ways.append(rf"{whole[:place]}[0-{digit - 1}]\d{{{len(whole) - place - 1}}}(?!\d)")
    if fraction:
        ways.append(whole + _NUMBER_ENDS)
    for place, digit in enumerate(map(int, fraction)):
        smaller = rf"(?:[0-{digit - 1}]|(?!\d))" if digit else r"(?!\d)"
        ways.append(f"{whole}[.,]{fraction[:place]}{smaller}")
    return f"0*(?!0){either(ways)}" if ways else "(?!)"


def _digits(bound: float) -> tuple[str, str]:
    whole, _, fraction = f"{bound:.6f}".partition(".")
    return whole.lstrip("0"), fraction.rstrip("0")
