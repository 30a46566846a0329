"""Reads and writes a figure file's `details`: the eyes, spots and lines drawn on it."""

import re
from collections.abc import Sequence
from typing import Annotated, get_args

from msgspec import Meta, Struct

from rsprint import limits
from rsprint.draw.numbers import format_numbers
from rsprint.errors import Where
from rsprint.inputs.findings import Findings
from rsprint.inputs.yaml.writer import Plain
from rsprint.messages import Listing, Message, concerning
from rsprint.settings.values import DECIMAL, Spelling, SpellingError, Switch
from rsprint.tangram.figure import Detail, Form

_USUAL_SIZE = {"eye": 0.3, "spot": 0.14}
_USUAL_WIDTH = 0.04


def _parse_number(text: str) -> float:
    if not re.fullmatch(DECIMAL, text, re.ASCII):
        raise SpellingError(Message("write a number of tile sides, such as 0.25"))
    return float(text.replace(",", "."))


def _parse_points(text: str) -> tuple[complex, ...]:
    words = [word.strip(",") for word in text.split()]
    if len(words) % 2 or len(words) > 2 * limits.DETAIL_POINTS:
        raise SpellingError(
            Message(
                "write x and y for each of up to {most} points, as in 1.5 0.4",
                most=limits.DETAIL_POINTS,
            )
        )
    numbers = list(map(_parse_number, words))
    return tuple(map(complex, numbers[::2], numbers[1::2]))


Points = Annotated[tuple[complex, ...], Spelling(_parse_points)]


class DetailEntry(Struct, frozen=True):
    eye: Points = ()
    spot: Points = ()
    line: Points = ()
    curve: Points = ()
    patch: Points = ()
    blob: Points = ()
    size: Annotated[float, Spelling(_parse_number), Meta(ge=0.01, le=3)] | None = None
    light: Switch = False


def read_detail(entry: DetailEntry, where: Where, findings: Findings) -> Detail | None:
    forms: Sequence[Form] = [form for form in get_args(Form) if getattr(entry, form)]
    if len(forms) != 1:
        message = Message("give each entry just one of {forms}", forms=Listing(get_args(Form)))
        findings.fault(where, concerning("details", message))
        return None
    (form,) = forms
    size = entry.size or usual_size(form)
    detail = Detail(form, getattr(entry, form), size, entry.light)
    least = 1 if detail.is_round else 3 if detail.is_closed else 2
    if len(detail.points) < least:
        message = Message("a {form} needs {least} points or more: add some", form=form, least=least)
        findings.fault(where, concerning("details", message))
        return None
    return detail


def written_detail(detail: Detail) -> dict[str, Plain]:
    """Return a detail as the YAML entry that `read_detail` parses."""
    numbers = (number for point in detail.points for number in (point.real, point.imag))
    entry: dict[str, Plain] = {detail.form: format_numbers(numbers)}
    if detail.size != usual_size(detail.form):
        entry["size"] = format_numbers([detail.size])
    return entry | ({"light": "yes"} if detail.light else {})


def usual_size(form: Form) -> float:
    return _USUAL_SIZE.get(form, _USUAL_WIDTH)
