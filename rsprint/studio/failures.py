"""The two failures that are no fault of the user's input."""

from collections.abc import Mapping
from typing import TypeVar

from rsprint.errors import RsprintError
from rsprint.messages import Message

K = TypeVar("K")
V = TypeVar("V")


class NotFoundError(RsprintError):
    """A request names something that is not there."""

    def __init__(self) -> None:
        super().__init__(Message("that is no longer here: try again"))


def found(things: Mapping[K, V], key: K) -> V:
    """What a request names. Any other failed look-up is a bug, and must not pass for this."""
    if key not in things:
        raise NotFoundError
    return things[key]


def own_failure(error: Exception) -> RsprintError:
    message = Message("rsprint failed, through no fault of yours: {error}", error=repr(error))
    return RsprintError(message)
