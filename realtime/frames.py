import zlib
from functools import cached_property
from typing import Protocol

import msgspec
from msgspec.structs import replace

from games.common.errors import Refused
from games.play.access import Viewer
from games.play.wire import Reply, Snapshot, Update, View

SHORTEST_DEFLATED = 200  # bytes

_encode = msgspec.json.Encoder().encode


class Head:
    """The start of a snapshot, up to `you`. An audience shares it."""

    def __init__(self, view: View) -> None:
        self.players = view.players  # kept alive, since `Snapshots` goes by its address
        self.text = _encode(Snapshot(replace(view, you=None))).removesuffix(b"null}}")

    @cached_property
    def deflated(self) -> bytes:
        return _deflate(self.text)


class Frame:
    """A message, encoded once for all the sockets that get it."""

    __slots__ = ("_head", "_rest", "wire", "wire_deflated")

    def __init__(self, message: Update | Reply | bytes, head: Head | None = None) -> None:
        self._head = head
        self._rest = message if isinstance(message, bytes) else _encode(message)
        # With a websocket header, once a socket has needed that.
        self.wire: bytes | None = None
        self.wire_deflated: bytes | None = None

    @property
    def payload(self) -> bytes:
        return self._head.text + self._rest if self._head else self._rest

    def deflated(self) -> bytes | None:
        """As RFC 7692 has it, or None if it is too short to gain. It refers to no earlier frame."""
        if self._head is None and len(self._rest) < SHORTEST_DEFLATED:
            return None
        return (self._head.deflated if self._head else b"") + _deflate(self._rest)[:-4]


class Snapshots:
    """Makes one instant's snapshots, most of which differ only in `you`."""

    def __init__(self, now: int, online: list[str], watching: int) -> None:
        self._heads: dict[tuple[int, int], Head] = {}
        self._end = b"}," + _encode({"now": now, "online": online, "watching": watching})[1:]

    def frame(self, view: View) -> Frame:
        key = id(view.room), id(view.players)  # each audience has a `room` of its own
        head = self._heads.get(key) or self._heads.setdefault(key, Head(view))
        return Frame(_encode(view.you) + self._end, head)


def _deflate(text: bytes) -> bytes:
    """Blocks that others may follow. Setting up a large window would cost more than the work."""
    bits = min(max(len(text).bit_length(), 10), zlib.MAX_WBITS)
    deflater = zlib.compressobj(wbits=-bits, memLevel=bits - 7)
    return deflater.compress(text) + deflater.flush(zlib.Z_SYNC_FLUSH)


class Listener(Protocol):
    """Someone who is present in a room."""

    viewer: Viewer
    device: str | None  # the digest of the token that let them in

    def deliver(self, frame: Frame, *more: Frame) -> None: ...

    def turn_away(self, refusal: Refused) -> None: ...


def reply(command_id: str | None, refusal: Refused) -> Reply:
    return Reply(command_id, False, refusal.code, refusal.message)
