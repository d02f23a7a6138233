"""What one connection has received and its application has not yet read."""

import asyncio
from typing import Any

Message = dict[str, Any]

PAUSE_AT = 64


class Inbox:
    """Takes the place of Daphne's asyncio.Queue, which is unbounded and weighs 3 kB empty."""

    __slots__ = ("_messages", "_paused", "_reader", "_transport")

    def __init__(self, transport: Any = None) -> None:
        """Given a transport, stops reading from it while the application is behind."""
        self._transport = transport
        self._messages: list[Message] = []
        self._reader: asyncio.Future[None] | None = None
        self._paused = False

    def put_nowait(self, message: Message) -> None:
        self._messages.append(message)
        reader = self._reader
        if reader is not None and not reader.done():
            reader.set_result(None)
        elif len(self._messages) >= PAUSE_AT and self._transport is not None:
            self._paused = True
            self._transport.pauseProducing()

    async def get(self) -> Message:
        while not self._messages:
            if self._paused:
                self._paused = False
                self._transport.resumeProducing()
            self._reader = asyncio.get_running_loop().create_future()
            await self._reader
        return self._messages.pop(0)
