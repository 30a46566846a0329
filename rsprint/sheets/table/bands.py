"""Divides a table that is too wide among sheets, each of which repeats the names."""

from collections.abc import Sequence

from rsprint.settings.files.table import Column

Band = tuple[Column, ...]


def bands_of(columns: Sequence[Column], room: float) -> list[Band]:
    """As few and as even as can be. A column that is too wide even alone stands alone."""
    repeated = {
        index
        for index, column in enumerate(columns)
        if column.content != "blank" or not (index or column.in_series)
    }
    others = {index: column.width for index, column in enumerate(columns) if index not in repeated}
    room -= sum(columns[index].width for index in repeated)
    runs = _runs(others, room)
    while room > 0 and len(tighter := _runs(others, room := room - 1)) == len(runs):
        runs = tighter
    return [tuple(columns[index] for index in sorted(repeated.union(run))) for run in runs]


def _runs(widths: dict[int, float], room: float) -> list[list[int]]:
    runs: list[list[int]] = [[]]
    used = 0.0
    for index, width in widths.items():
        if runs[-1] and used + width > room:
            runs.append([])
            used = 0
        runs[-1].append(index)
        used += width
    return runs
