"""A change to a project, and the history of those that undo and redo others."""

from collections.abc import Callable

from msgspec import Struct

from rsprint import limits
from rsprint.inputs.yaml.writer import Plain


class Change(Struct):
    values: dict[str, Plain | None] = {}  # by key; None goes back to the default
    files: dict[str, bytes | None] = {}  # by name; None deletes
    as_on_disk: list[str] = []  # keys that go back to what the settings file says
    # What a step of the history expects to find: values, and the files' digests.
    finds_values: dict[str, Plain | None] = {}
    finds_files: dict[str, str | None] = {}


class History:
    def __init__(self, apply: Callable[[Change], Change]) -> None:
        """`apply` makes a change, and gives the one that undoes it."""
        self._apply = apply
        self.past: list[Change] = []
        self.future: list[Change] = []
        self._typed_into: list[str] = []

    def do(self, change: Change, *, typed: bool = False) -> None:
        """Typing that goes on in one field is one step."""
        undoing, typed_into = self._apply(change), list(change.values) if typed else []
        if not typed_into or typed_into != self._typed_into:
            self.past = [*self.past, undoing][-limits.UNDO_STEPS :]
        else:
            self.past[-1].finds_values = undoing.finds_values
        self.future, self._typed_into = [], typed_into

    def undo(self) -> None:
        self._travel(self.past, self.future)

    def redo(self) -> None:
        self._travel(self.future, self.past)

    def keep_from_disk(self, value_of: Callable[[str], Plain | None]) -> None:
        """Call it when the settings file is replaced, since steps lead back to its old values."""
        for step in (*self.past, *self.future):
            step.values |= {key: value_of(key) for key in step.as_on_disk}
            step.as_on_disk = []

    def end_typing(self) -> None:
        self._typed_into = []

    def _travel(self, source: list[Change], target: list[Change]) -> None:
        if source:
            target.append(self._apply(source[-1]))
            source.pop()
        self.end_typing()
