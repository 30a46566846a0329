"""What has been changed in the studio and not yet saved.

Changes are kept apart from the settings file, and laid over it as it now stands on disk. So an
edit that is made there meanwhile shows at once, and the preview is of just what saving would write.
"""

import os
import re
from collections.abc import Mapping
from itertools import count
from pathlib import Path
from threading import RLock

from rsprint import limits
from rsprint.errors import InputError, Problem, Where
from rsprint.kit.ledger import digest
from rsprint.kit.publish import kept_as
from rsprint.kit.swap import swapping
from rsprint.settings.files import decode, read_bytes
from rsprint.settings.findings import Findings, quoted
from rsprint.settings.letters import plain_text
from rsprint.settings.rewrite import Plain, plain, tree_in, value_at, with_values, yaml_lines
from rsprint.studio.folder import Folder


class Draft:
    def __init__(self, config: Path) -> None:
        config = Path(os.path.realpath(config))
        self.root, self.name = config.parent, config.name
        self.edits: dict[str, Plain | None] = {}
        self.files: dict[str, bytes] = {}
        self._was: dict[str, Plain | None] = {}  # on disk, when each edit was first made
        self._saved: dict[str, bytes] = {}  # as the studio last wrote them
        self._lock = RLock()

    @property
    def unsaved(self) -> bool:
        return bool(self.edits or self.files)

    def change(self, values: Mapping[str, Plain | None]) -> None:
        with self._lock:
            text = self._on_disk()
            with_values(text, {**self.edits, **values}, self.name)  # refuses what cannot be written
            before = plain(tree_in(text, self.name))
            for key, value in values.items():
                self._was.setdefault(key, value_at(before, key))
                self.edits[key] = value

    def add_file(self, wished: str, data: bytes, *, replace: bool = False) -> str:
        """Gives its name here. With `replace`, the studio's own file of that name gives way."""
        stem, ending = os.path.splitext(plain_text(wished).replace("\\", "/").rpartition("/")[2])
        stem = re.sub(r"[^\w]+", "-", stem).strip("-")[:60] or "file"
        ending = "." + (re.sub(r"\W", "", ending)[:8].lower() or "bin")
        with self._lock:
            if sum(map(len, self.files.values())) + len(data) > limits.UPLOADS_BYTES:
                limit = f"{limits.UPLOADS_BYTES // 10**6} MB"
                raise InputError(
                    [Problem(Where(), f"unsaved files are past the limit of {limit}: save first")]
                )
            for name in (f"{stem}{f'-{n}' * (n > 1)}{ending}" for n in count(1)):
                ours = name in self.files or name in self._saved
                taken = ours or name == self.name or os.path.lexists(self.root / name)
                if not taken or (ours and (replace or self.files.get(name) == data)):
                    break
            self.files[name] = data
        return name

    def source(self) -> Folder:
        """The project as it would be once saved. Later changes do not touch it."""
        with self._lock:
            text = with_values(self._on_disk(), self.edits, self.name)
            return Folder(self.root, {**self.files, self.name: text.encode()})

    def save(self) -> tuple[list[str], list[str]]:
        """Gives the files that were written, and notes."""
        findings = Findings()
        with self._lock, swapping(self.root) as swap:
            swap.wait_for_other_runs()
            before = self._on_disk()
            text = with_values(before, self.edits, self.name) + self._overruled(before, findings)
            # A file that was dropped in and then taken out again is not the project's.
            files = {name: data for name, data in self.files.items() if name in text}
            for name, data in files.items():
                path = self.root / name
                ours = (self._saved.get(name, data), data)
                swap.put(swap.stage(path, data), path, kept_as(path, findings, *map(digest, ours)))
            path = self.root / self.name
            line_end = "\r\n" if path.is_file() and b"\r\n" in path.read_bytes() else "\n"
            swap.put(swap.stage(path, text.replace("\n", line_end).encode()), path)
            self._saved |= files
            self.edits, self.files, self._was = {}, {}, {}
        return [self.name, *files], findings.notes

    def _on_disk(self) -> str:
        findings, path = Findings(Folder(self.root, {})), Path(self.name)
        if not findings.files.exists(path):
            return "format: 1\n"
        data = read_bytes(path, limits.FILE_BYTES, Where(), findings)
        text = None if data is None else decode(data, Where(self.name), findings)
        findings.stop_if_faulty()
        return text or ""

    def _overruled(self, text: str, findings: Findings) -> str:
        """As comments: the values that changed on disk meanwhile, and in the studio too."""
        whole, lines = plain(tree_in(text, self.name)), []
        for key, value in self.edits.items():
            theirs = value_at(whole, key)
            if theirs is not None and theirs not in (self._was[key], value):
                lines += yaml_lines({key: theirs})
                message = f"{quoted(key)} was also changed in the file: that is kept as a comment"
                findings.note(Where(self.name), message)
        return "".join(f"# {line}\n" for line in lines)
