from typing import Protocol

import msgspec

from games.common.errors import Refused
from games.play.access import Viewer
from games.play.wire import Reply, Snapshot, Update

_encode = msgspec.json.Encoder().encode


class Frame:
    """A message, encoded once for all the sockets that get it."""

    __slots__ = ("payload", "wire")

    def __init__(self, message: Snapshot | Update | Reply) -> None:
        self.payload = _encode(message)
        self.wire: bytes | None = None  # with its websocket header, once a socket has needed that


class Listener(Protocol):
    """Someone who is present in a room."""

    viewer: Viewer
    device: str | None  # the digest of the token that let them in

    def deliver(self, frame: Frame) -> None: ...

    def turn_away(self, refusal: Refused) -> None: ...


def reply(command_id: str | None, refusal: Refused) -> Reply:
    return Reply(command_id, False, refusal.code, refusal.message)
