"""The note on a back offset that moves the backs too far, with ways out that were tried."""

from rsprint.kit.project import Project
from rsprint.sheets.tiles.offset import can_fold, overrun, side_that_stays_inside
from rsprint.sheets.tiles.packing import Plan


def note_back_offset(project: Project, plan: Plan) -> None:
    settings = project.settings
    past = overrun(settings, plan)
    if not past.harms:
        return
    what = "the tiles' backs" if past.backs >= past.legend else "the legend on the tiles' backs"
    message = f"tiles.back_offset moves {what} {max(past):.1f} mm past the printable area"
    if (off_paper := max(past) - settings.margin) >= 0.05:
        message += f", and {off_paper:.1f} mm off the paper"
    ways = []
    if side := side_that_stays_inside(settings, plan):
        ways.append(f"--side {side}mm, which leaves room for it")
    if can_fold(settings):
        ways.append("--backs fold, which needs no offset")
    advice = ", or ".join(ways or ["--backs none, which prints the fronts alone"])
    keys = (f"tiles.back_offset{key}" for key in ("", ".x", ".y", ".angle"))
    project.findings.note(project.place_of(*keys), f"{message}: print the tiles with {advice}")
