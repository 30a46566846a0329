"""The interface that the JavaScript worker calls, which converts Pyodide's proxy objects."""

from collections.abc import Callable
from typing import Any

from rsprint.studio.browser import pictures
from rsprint.studio.browser.backend import Backend, prepare
from rsprint.studio.browser.waiting import Needed

_DETAILS = {"library": ("name",), "picture": ("key", "data", "request")}


class Bridge:
    def __init__(self, folder: str, files: Any, late_modules: Any) -> None:
        prepare(set(late_modules.to_py()))
        self._backend = Backend(folder, _files(files))

    def reopen(self, files: Any) -> None:
        self._backend.reopen(_files(files))

    def answer(
        self,
        method: str,
        url: str,
        body: Any,
        is_wanted: Callable[[], bool],
        tell: Callable[[str], None],
    ) -> dict[str, Any]:
        reply = self._backend.answer(method, url, body.to_bytes(), is_wanted, tell)
        if isinstance(reply, Needed):
            return {
                "needs": reply.what,
                **dict(zip(_DETAILS[reply.what], reply.details, strict=True)),
            }
        headers = {"Content-Type": reply.media_type, **reply.headers}
        return {"status": reply.status, "headers": headers, "body": reply.body}

    def take_picture(self, key: str, answer: Any) -> None:
        pictures.take(key, answer.width, answer.height, answer.channels, answer.data.to_bytes())

    def changes(self, is_whole: bool) -> dict[str, bytes | None]:
        self._backend.stored.save()
        return self._backend.stored.changes(is_whole=is_whole)

    def forget_history(self) -> None:
        history = self._backend.stored.draft.history
        history.past, history.future = [], []

    def mark_stored(self) -> None:
        self._backend.stored.mark_stored()


def _files(files: Any) -> dict[str, bytes]:
    return {name: bytes(data) for name, data in files.to_py().items()}
