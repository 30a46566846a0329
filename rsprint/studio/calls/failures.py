"""The errors for requests that the studio refuses although the user's input is valid."""

from collections.abc import Mapping, Sequence
from typing import Any, TypeVar

from rsprint.errors import RsprintError
from rsprint.messages import Message

K = TypeVar("K")
V = TypeVar("V")


class RequestError(RsprintError):
    """The base class for a refused request.

    `details` tell the page what to do about it.
    """

    http_status = 400

    def __init__(self, message: Message, **details: Any) -> None:
        super().__init__(message)
        self.details = details


class StaleError(RequestError):
    """Raised if a change is based on data that has changed since the page showed it."""

    http_status = 409

    def __init__(self) -> None:
        message = Message("this was changed elsewhere meanwhile, so your change was not made")
        super().__init__(message, is_stale=True)


class OtherJobsError(RequestError):
    """Raised if a change would affect other jobs, and the user has not yet confirmed that."""

    http_status = 409

    def __init__(self, names: Sequence[str], *, can_copy: bool = False) -> None:
        """Store the names of the other jobs that use the file.

        `can_copy` offers to change a copy of the file instead.
        """
        message = Message("other jobs use this too, so nothing was changed")
        super().__init__(message, other_jobs=names, can_copy=can_copy)


class NoTurnError(RequestError):
    """Raised if a change comes from a browser tab that does not hold the editing lock."""

    http_status = 423

    def __init__(self) -> None:
        super().__init__(Message("another tab is editing this project"), has_no_turn=True)


class NotFoundError(RequestError):
    """Raised if a request names a job, file or build that does not exist."""

    http_status = 404

    def __init__(self) -> None:
        super().__init__(Message("that is no longer here: try again"))


def found(things: Mapping[K, V], key: K) -> V:
    """Return the value for a key that a request names, or raise NotFoundError."""
    if key not in things:
        raise NotFoundError
    return things[key]


def internal_error(error: Exception) -> RsprintError:
    message = Message("rsprint failed, through no fault of yours: {error}", error=repr(error))
    return RsprintError(message)
