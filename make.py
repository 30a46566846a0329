"""Makes the kit or runs the tests, after setting up a private Python environment for it.

python make.py kit [OPTIONS]    rsprint all, with any of its options
python make.py studio           rsprint studio, with any of its options
python make.py test [OPTIONS]   ruff, mypy and pytest, with any of pytest's options
python make.py browser          the tests that need a browser, with any of pytest's options
python make.py bench            the benchmarks
python make.py site [OPTIONS]   writes the static site, to site/ or to --out DIR
python make.py ready            renews the ready files in docs/ready/
python make.py words            renews the catalogues of messages in templates/languages/
python make.py pictures         renews the pictures in docs/
"""

import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = Path(os.environ.get("RSPRINT_VENV", ROOT / ".venv")).resolve()
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")

# Each task: the extra that it needs, and its steps. Options go to the last step.
TASKS = {
    "kit": ("dxf", ["-m rsprint all"]),
    "studio": ("dxf", ["-m rsprint studio"]),
    "test": (
        "dev",
        [
            "-m ruff check",
            "-m ruff format --check",
            "-m mypy",
            "-m pytest -q -rs -n auto --dist worksteal",
        ],
    ),
    "browser": ("dev,browser", ["-m pytest -q -rs -n auto --dist worksteal tests/browser"]),
    "bench": (
        "bench",
        [
            "benchmarks/solver.py",
            "benchmarks/commands.py",
            "benchmarks/studio.py",
            "benchmarks/in_browser.py",
            "benchmarks/start_up.py",
        ],
    ),
    "site": ("dxf", ["-m tools.website"]),
    "ready": ("dxf", ["-m tools.ready"]),
    "words": ("dev", ["tools/catalogues.py"]),
    "pictures": ("dev", ["docs/pictures.py"]),
}


def install(extra: str) -> None:
    """Does nothing if this extra was installed from the same pyproject.toml before."""
    wanted, record = (ROOT / "pyproject.toml").read_bytes(), ENVIRONMENT / f"installed-{extra}"
    if record.exists() and record.read_bytes() == wanted:
        return
    print(f"Setting up {ENVIRONMENT} ...", file=sys.stderr)
    if not any(ENVIRONMENT.glob("installed-*")):
        venv.create(ENVIRONMENT, with_pip=True, symlinks=os.name != "nt")
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    subprocess.run([*pip, "--editable", f".[{extra}]"], cwd=ROOT, check=True)
    record.write_bytes(wanted)


def main(task: str = "", *options: str) -> int:
    if task not in TASKS:
        print(__doc__, file=sys.stderr)
        return 2
    extra, steps = TASKS[task]
    commands = [[str(PYTHON), *step.split()] for step in steps]
    commands[-1] += options
    try:
        install(extra)
        if task == "bench":  # a missed limit must not hide the other figures
            statuses = [subprocess.run(command, cwd=ROOT).returncode for command in commands]
            return int(any(statuses))
        for command in commands:
            subprocess.run(
                command, cwd=None if task in ("kit", "studio", "site") else ROOT, check=True
            )
    except subprocess.CalledProcessError as error:
        return error.returncode
    except KeyboardInterrupt:
        return 130
    return 0


if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("rsprint needs Python 3.11 or later.")
    sys.exit(main(*sys.argv[1:]))
