"""The sending side of one socket. Applications find it in the scope's extensions."""

import struct
from typing import Any

# Room for a few of the largest snapshots. Daphne alone would buffer without end.
MAX_BACKLOG = 2 * 1024 * 1024

FINAL_TEXT = 0x81
DEFLATED = 0x40


def backlog(transport: Any) -> int:
    """The bytes that Twisted holds because the kernel would not take them."""
    return int(len(transport.dataBuffer) - transport.offset + transport._tempDataLen)


class TransportWire:
    __slots__ = ("_transport", "deflates")

    def __init__(self, transport: Any) -> None:
        self._transport = transport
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
        transport = self._transport
        if transport is None:
            return
        if not (transport._tempDataLen or transport.dataBuffer):
            # Twisted would queue it and wait for the poller: two more system calls each time.
            try:
                sent = transport.socket.send(frame)
            except OSError:
                sent = 0  # full or broken, and Twisted deals with both
            if sent != len(frame):
                transport.write(frame[sent:])
        elif backlog(transport) > MAX_BACKLOG:
            self.abort()
        else:
            transport.write(frame)

    def abort(self) -> None:
        """Drops the connection and all that is unsent. The application hears of it later."""
        if self._transport is not None:
            self._transport.abortConnection()
            self.seal()

    def seal(self) -> None:
        """Makes later writes do nothing."""
        self._transport = None
