"""Compiles the modules that the site imports to bytecode, with Pyodide's own Python under Node."""

import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.website.fetching import Files, files_in

_HERE = Path(__file__).parent


def compile_imported(pyodide: Files, standard: Files, libraries: Files) -> tuple[Files, Files]:
    """Return the standard library's and the libraries' files, with imported modules as bytecode.

    A module that rsprint does not import stays source code.
    """
    trees = {"pyodide": pyodide, "standard": standard, "libraries": libraries}
    with TemporaryDirectory() as temporary:
        folder = Path(temporary)
        for tree, files in trees.items():
            for name, data in files.items():
                (folder / tree / name).parent.mkdir(parents=True, exist_ok=True)
                (folder / tree / name).write_bytes(data)
        node = shutil.which("node") or sys.exit(
            "The site needs Node.js: install it, and try again."
        )
        script: list[str | Path] = [
            node,
            _HERE / "run_pyodide.mjs",
            folder,
            _HERE / "compile_imported.py",
        ]
        subprocess.run(script, check=True)
        first, second = folder / "standard", folder / "libraries"
        return files_in(first, first.rglob("*")), files_in(second, second.rglob("*"))
