from typing import Protocol

import msgspec

from games.common.errors import Refused
from games.play.access import Viewer
from games.play.wire import Card, Reply, Snapshot, Update

_encode = msgspec.json.Encoder().encode


class Frame:
    """A message, encoded once for all the sockets that get it."""

    __slots__ = ("payload", "wire")

    def __init__(self, message: Snapshot | Update | Reply) -> None:
        self.payload = _encode(message)
        self.wire: bytes | None = None  # with its websocket header, once a socket has needed that


class CardCache:
    """A room's snapshots share most of their cards, so each is encoded once."""

    def __init__(self) -> None:
        self._latest: dict[str, tuple[Card, msgspec.Raw]] = {}

    def encoded(self, cards: tuple[Card, ...]) -> list[msgspec.Raw]:
        found = []
        for card in cards:
            known = self._latest.get(card.id)
            if known is None or known[0] is not card:
                known = self._latest[card.id] = card, msgspec.Raw(_encode(card))
            found.append(known[1])
        return found


class Listener(Protocol):
    """Someone who is present in a room."""

    viewer: Viewer
    device: str | None  # the digest of the token that let them in

    def deliver(self, frame: Frame, *more: Frame) -> None: ...

    def turn_away(self, refusal: Refused) -> None: ...


def reply(command_id: str | None, refusal: Refused) -> Reply:
    return Reply(command_id, False, refusal.code, refusal.message)
