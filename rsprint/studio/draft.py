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
from rsprint.errors import Problem, Where, refusal
from rsprint.inputs.files import decode, read_bytes
from rsprint.inputs.findings import Findings
from rsprint.inputs.letters import plain_text
from rsprint.inputs.yaml.writer import Plain, plain, yaml_lines
from rsprint.kit.output.ledger import digest
from rsprint.kit.output.publish import kept_as, take_turn
from rsprint.kit.output.swap import swapping
from rsprint.messages import Message, Setting
from rsprint.settings.rewrite import tree_in, value_at, with_values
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
                message = Message(
                    "unsaved files are past the limit of {most} MB: save first",
                    most=limits.UPLOADS_BYTES // 10**6,
                )
                raise refusal(Where(), message)
            for number in count(1):
                name = f"{stem}-{number}{ending}" if number > 1 else stem + ending
                ours = name in self.files or name in self._saved
                taken = ours or name == self.name or os.path.lexists(self.root / name)
                if not taken or (ours and (replace or self.files.get(name) == data)):
                    break
            self.files[name] = data
        return name

    def text(self) -> str:
        """The settings file's text, as it would be once saved."""
        with self._lock:
            return with_values(self._on_disk(), self.edits, self.name)

    def source(self) -> Folder:
        """The project as it would be once saved. Later changes do not touch it."""
        with self._lock:
            return Folder(self.root, {**self.files, self.name: self.text().encode()})

    def save(self) -> tuple[list[str], list[Problem]]:
        """Gives the files that were written, and notes."""
        findings = Findings()
        with self._lock, swapping(self.root) as swap:
            take_turn(swap, findings)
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
        """Comments with the values that changed on disk meanwhile, and in the studio too."""
        whole, lines = plain(tree_in(text, self.name)), []
        for key, value in self.edits.items():
            theirs = value_at(whole, key)
            if theirs is not None and theirs not in (self._was[key], value):
                lines += yaml_lines({key: theirs})
                message = Message(
                    "{setting} was also changed in the file: that is kept as a comment",
                    setting=Setting(key),
                )
                findings.note(Where(self.name), message)
        return "".join(f"# {line}\n" for line in lines)
