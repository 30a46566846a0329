"""The undo and redo history of a project."""

from collections.abc import Callable

from msgspec import Struct

from rsprint import limits


class Step(Struct):
    """One undoable change: the new contents of some files, and the job that shows it."""

    files: dict[str, bytes | None]  # by name; None deletes
    view: str = ""  # the job that the page shows after it
    view_before: str | None = None  # and before it, if that is another
    # What a step of the history expects to find: all files' digests, and the settings files whole.
    finds_files: dict[str, str | None] = {}
    finds_settings: dict[str, bytes] = {}


class History:
    def __init__(self, apply: Callable[[Step], Step]) -> None:
        """Start an empty history.

        `apply` makes a change, and returns the step that undoes it.
        """
        self._apply = apply
        self.past: list[Step] = []
        self.future: list[Step] = []
        self._typed_into = ""

    def do(self, step: Step, *, typed_into: str = "") -> None:
        """Apply a change and record it for undo.

        Repeated typing in one field counts as one step.
        """
        undoing = self._apply(step)
        if typed_into and typed_into == self._typed_into and self.past:
            earlier = self.past.pop()
            undoing.files |= earlier.files
            undoing.finds_files = earlier.finds_files | undoing.finds_files
            undoing.finds_settings = earlier.finds_settings | undoing.finds_settings
        self.past = [*self.past, undoing][-limits.UNDO_STEPS :]
        self.future, self._typed_into = [], typed_into

    def undo(self) -> str | None:
        """Undo the last change, and return the id of the job that shows it, or None."""
        return self._travel(self.past, self.future)

    def redo(self) -> str | None:
        """Redo the last undone change, and return the id of the job that shows it, or None."""
        return self._travel(self.future, self.past)

    def end_typing(self) -> None:
        self._typed_into = ""

    def _travel(self, source: list[Step], target: list[Step]) -> str | None:
        self.end_typing()
        if not source:
            return None
        target.append(self._apply(source[-1]))
        return source.pop().view
