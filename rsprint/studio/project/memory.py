"""Stores the page's unfinished work that is not yet in a file, such as half a drawing."""

from collections.abc import Mapping
from threading import Lock

from rsprint.studio.project.journal import Journal

_MOST_ENTRIES = 300


class Memory:
    """A persistent store of texts by key.

    Each key starts with its job's id and a slash.
    """

    def __init__(self, journal: Journal) -> None:
        self._journal, self._lock = journal, Lock()
        self.entries = journal.read_memory()

    def update(self, entries: Mapping[str, str]) -> None:
        """Store the texts, delete the keys whose text is empty, and drop the oldest if full."""
        with self._lock:
            others = [(key, text) for key, text in self.entries.items() if key not in entries]
            kept = [*others, *((key, text) for key, text in entries.items() if text)]
            self.entries = dict(kept[-_MOST_ENTRIES:])
            self._journal.write_memory(self.entries)

    def of_job(self, job: str) -> dict[str, str]:
        """Return one job's stored texts, with the job's prefix removed from their keys."""
        prefix = f"{job}/"
        own = (each for each in self.entries.items() if each[0].startswith(prefix))
        return {key.removeprefix(prefix): text for key, text in own}

    def replace_job(self, job: str, entries: Mapping[str, str]) -> None:
        """Replace all of a job's stored texts with the given ones."""
        texts = dict.fromkeys(self.of_job(job), "") | dict(entries)
        self.update({f"{job}/{key}": text for key, text in texts.items()})
