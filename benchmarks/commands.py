"""Times whole commands against a floor: a process that writes one blank page with reportlab.

All commands take turns in each round, and the median of the rounds counts. A shared machine's speed
drifts, so each run is compared with the floors just before and after it. Needs Linux or macOS.
"""

import compileall
import os
import subprocess
import sys
from functools import cache
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import NamedTuple

import rsprint

ROUNDS = 7
FLOOR = "from reportlab.pdfgen.canvas import Canvas; c = Canvas('a.pdf'); c.showPage(); c.save()"
# Would expand to a thousand million values.
_ALIASES = "0: &0 [x]\n" + "".join(f"{n + 1}: &{n + 1} [{f'*{n}, ' * 10}]\n" for n in range(9))
_TASKS = {
    f"100 {kind} tasks of grade {grade}": f"worksheets --count 100 --kind {kind} --grade {grade}"
    for kind in ("dots", "score", "move")
    for grade in (1, 2, 3)
}
_TASKS["100 dots tasks of 8 tiles"] = "worksheets --count 100 --kind dots --grade 3 --tiles 8"
# Each has four triangles too many that point up, which is the most that a repair mends.
_BROKEN = {
    "small.yaml": ["^.^.^.^", "v^v^v^v", "^v^v^v^", "v^v^v^v^"],
    "large.yaml": ["^.^.^.^", *["v^" * 9, "^v" * 9] * 3],
}
_PACKS = ["pack game", "pack present", "pack class --entrants 26", "pack club --entrants 14"]
_JOB_KINDS = ["game", "present", "class", "club", "book", "scores", "tiles", "box", "rules", "all"]
_COMMANDS = {
    "ten jobs": "make",
    **{f"job {kind}": f"make my-{kind}" for kind in _JOB_KINDS},
    **{line: line for line in _PACKS},
    **{f"repairing {name}": f"figures solve {name} --repair --json" for name in _BROKEN},
    **_TASKS,
    "help": "--help",
    "tiles": "tiles --format pdf",
    "kit": "all --format pdf",
    "kit, both": "all",
    "refusal": "check --config aliases.yaml",
    "big": "figures solve big --json",
    "10 sheets": "scores --copies 10",
    "1000 sheets": "scores --copies 1000",
    "500 numbered": "scores --copies 500 --numbered --format pdf",
    "500 numbered, both": "scores --copies 500 --numbered",
    "5000 numbered": "scores --copies 5000 --numbered --format pdf",
    "240 entrants": "tournament --entrants 240 --rounds 6",
    "240 at tables of 6": "tournament --entrants 240 --rounds 12 --table-size 6",
    "reseating 240": "tournament --results played.csv --entrants 239 --rounds 20",
    "20 figures": "tangram --generate 20 --format pdf",
    "200 figures": "tangram --generate 200 --format pdf",
    "100 figures": "tangram --generate 100 --format pdf",
    "1000 figures": "tangram --generate 1000 --format pdf",
}


class Cost(NamedTuple):
    seconds: float
    memory: float  # MB
    pdf: float  # MB


@cache
def ten_rounds_played() -> str:
    rows = (
        f"{table['round']},{table['table']},{name},{seat}\n"
        for table in rsprint.tournament(240, rounds=10)
        for seat, name in enumerate(table["players"])
    )
    return "Round,Table,Name,Points\n" + "".join(rows)


def run(arguments: list[str]) -> Cost:
    with TemporaryDirectory() as folder:
        if "aliases.yaml" in arguments:
            Path(folder, "aliases.yaml").write_text(_ALIASES)
        for name, rows in _BROKEN.items():
            Path(folder, name).write_text("\n  ".join(["shape: |", *rows]))
        if "make" in arguments:
            for kind in _JOB_KINDS:
                Path(folder, f"my-{kind}.yaml").write_text(f"make: {kind}\n")
        if "played.csv" in arguments:
            Path(folder, "played.csv").write_text(ten_rounds_played())
        start, quiet = perf_counter(), subprocess.DEVNULL
        process = subprocess.Popen(
            [sys.executable, *arguments], cwd=folder, stdout=quiet, stderr=quiet
        )
        _, status, usage = os.wait4(process.pid, 0)
        seconds, process.returncode = perf_counter() - start, os.waitstatus_to_exitcode(status)
        if process.returncode != (
            2 if "aliases.yaml" in arguments else int("--repair" in arguments)
        ):
            raise SystemExit(f"failed: {' '.join(arguments)}")
        peak = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
        return Cost(
            seconds, peak / 1e6, sum(f.stat().st_size for f in Path(folder).rglob("*.pdf")) / 1e6
        )


def compile_rsprint() -> None:
    """Compile rsprint to bytecode, as installing it would, so that no timing includes that."""
    compileall.compile_dir(Path(rsprint.__file__).parent, quiet=1)


def floor_seconds() -> float:
    """Run the floor once, and return how long it took."""
    return run(["-c", FLOOR]).seconds


def one_round() -> dict[str, tuple[Cost, float]]:
    """Run each command once, and return its cost and the mean time of the floors beside it."""
    runs, before = {}, floor_seconds()
    for name, line in _COMMANDS.items():
        cost = run(["-m", "rsprint", *line.split()])
        after = floor_seconds()
        runs[name] = cost, (before + after) / 2
        before = after
    return runs


def measure() -> tuple[dict[str, Cost], dict[str, float]]:
    """Return each command's median cost, and its median time in floors."""
    compile_rsprint()
    rounds = [one_round() for _ in range(ROUNDS)]
    costs, floors = {}, {}
    for name in _COMMANDS:
        runs = [each[name] for each in rounds]
        costs[name] = Cost(*map(median, zip(*(cost for cost, _ in runs), strict=True)))
        floors[name] = median(cost.seconds / floor for cost, floor in runs)
    print(f"floor: {median(floor for each in rounds for _, floor in each.values()):.3f} s")
    return costs, floors


def main() -> int:
    cost, floors = measure()

    def slower(name: str, than: str) -> float:
        return cost[name].seconds / cost[than].seconds

    jobs_alone = sum(cost[f"job {kind}"].seconds for kind in _JOB_KINDS)
    figures = [
        ("ten jobs in one run / each alone", cost["ten jobs"].seconds / jobs_alone, 1),
        ("--help, in floors", floors["help"], 2.5),
        ("tiles as PDF, in floors", floors["tiles"], 3),
        ("the kit as PDF, in floors", floors["kit"], 8),
        ("the kit in both formats, in floors", floors["kit, both"], 7),
        ("the kit, MB of memory", cost["kit"].memory, 150),
        ("the kit, MB of PDF", cost["kit"].pdf, 1.5),
        ("the kit, both formats / PDF", slower("kit, both", "kit"), 1.5),
        ("500 numbered, both formats / PDF", slower("500 numbered, both", "500 numbered"), 6),
        ("refusing an alias bomb, seconds", cost["refusal"].seconds, 1),
        ("solving every big picture, in floors", floors["big"], 5),
        ("240 entrants, in floors", floors["240 entrants"], 50),
        ("240 at tables of 6, in floors", floors["240 at tables of 6"], 50),
        ("reseating 240, in floors", floors["reseating 240"], 50),
        ("1000 sheets / 10, time", slower("1000 sheets", "10 sheets"), 2),
        ("1000 sheets, MB of PDF", cost["1000 sheets"].pdf, 1),
    ]
    figures += [(f"{name}, in floors", floors[name], 30) for name in _TASKS]
    figures += [
        (f"repairing {name}, in floors", floors[f"repairing {name}"], 10) for name in _BROKEN
    ]
    figures += [(f"{line}, in floors", floors[line], 25) for line in _PACKS]
    for many, few in (
        ("5000 numbered", "500 numbered"),
        ("200 figures", "20 figures"),
        ("1000 figures", "100 figures"),
    ):
        figures.append((f"{many} / {few}, time", slower(many, few), 10))
        figures.append((f"{many} / {few}, memory", cost[many].memory / cost[few].memory, 10))
    for name, value, limit in figures:
        print(f"{name:40}{value:7.2f}   limit {limit:<4}{'  MISSED' if value > limit else ''}")
    return int(any(value > limit for _, value, limit in figures))


if __name__ == "__main__":
    sys.exit(main())
