"""Loads a tournament's results file."""

from collections.abc import Collection, Sequence

from rsprint.inputs.findings import Findings
from rsprint.inputs.lists.record import Headings
from rsprint.inputs.lists.results import Results, read_results
from rsprint.inputs.typed import Typed
from rsprint.settings.conversion import converted_results


def load_results(
    reference: Typed,
    languages: Sequence[Headings],
    findings: Findings,
    *,
    entrants: Collection[str] = (),
    sheet: str = "",
) -> Results | None:
    """Return a results file's contents in the current format, or record errors and return None.

    `entrants` are names known to be right, and `sheet` is the one to take if several could be.
    """
    results = read_results(reference, languages, findings, entrants, sheet)
    return converted_results(results) if results else None
