"""Runs rsprint, and replaces its modules and all others that it loads by their bytecode.

It runs under Pyodide, because bytecode suits only the Python that wrote it. bytecode.py starts it.
"""

import marshal
import sys
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from pathlib import Path

STANDARD, LIBRARIES = Path("/site/standard"), Path("/site/libraries")
# A .pyc file's header. The rest of it describes the source file, which the site does not have.
HEADER = MAGIC_NUMBER + bytes(12)


def main() -> None:
    sys.dont_write_bytecode = True
    sys.path.insert(0, str(LIBRARIES))
    import_module("rsprint.studio.browser.bridge")
    for kind in ("game", "present", "book", "worksheets"):
        import_module("rsprint").render(kind, files={})
    own = LIBRARIES.glob("rsprint/**/*.py")
    # Frozen modules are built into Python, and have no location.
    specs = (getattr(module, "__spec__", None) for module in list(sys.modules.values()))
    origins = [spec.origin for spec in specs if spec and spec.has_location]
    paths = (STANDARD / origin.rpartition(".zip/")[2] for origin in origins)
    for path in {*own, *(path for path in paths if path.suffix == ".py")}:
        # Without docstrings, the download is a tenth smaller.
        code = compile(path.read_bytes(), str(path), "exec", dont_inherit=True, optimize=2)
        path.with_suffix(".pyc").write_bytes(HEADER + marshal.dumps(code))
        path.unlink()


if __name__ == "__main__":
    main()
