"""The sending side of one socket. Applications find it in the scope's extensions."""

import struct
from socket import socket
from typing import Any

# Room for a few of the largest snapshots. Daphne alone would buffer without end.
MAX_BACKLOG = 2 * 1024 * 1024

FINAL_TEXT = 0x81
DEFLATED = 0x40


def backlog(transport: Any) -> int:
    """The bytes that Twisted holds because the kernel would not take them."""
    return int(len(transport.dataBuffer) - transport.offset + transport._tempDataLen)


class TransportWire:
    __slots__ = ("_socket", "_transport", "deflates")

    def __init__(self, transport: Any) -> None:
        self._transport = transport
        self._socket: socket | None = None  # while Twisted is known to hold nothing for it
        self.deflates = False

    @staticmethod
    def frame(payload: bytes, deflated: bool = False) -> bytes:
        """Wraps UTF-8 text in a frame that suits every socket, or every one that `deflates`."""
        size, kind = len(payload), FINAL_TEXT | DEFLATED if deflated else FINAL_TEXT
        if size < 126:
            return struct.pack("!BB", kind, size) + payload
        if size < 65_536:
            return struct.pack("!BBH", kind, 126, size) + payload
        return struct.pack("!BBQ", kind, 127, size) + payload

    def write(self, frame: bytes) -> None:
        """Sends one or more whole frames now, or drops a client that has fallen too far behind."""
        if (direct := self._socket) is None:
            if self._transport is None:
                return
            if held := backlog(self._transport):
                self._queue(frame)
                if held > MAX_BACKLOG:
                    self.abort()
                return
            direct = self._socket = self._transport.socket
        # Twisted would queue it and wait for the poller: two more system calls each time.
        try:
            sent = direct.send(frame)
        except OSError:
            sent = 0  # full or broken, and Twisted deals with both
        if sent != len(frame):
            self._queue(frame[sent:])

    def abort(self) -> None:
        """Drops the connection and all that is unsent. The application hears of it later."""
        if self._transport is not None:
            self._transport.abortConnection()
            self.seal()

    def seal(self) -> None:
        """Makes later writes do nothing."""
        self._socket = self._transport = None

    def _queue(self, data: bytes) -> None:
        self._socket = None
        self._transport.write(data)
