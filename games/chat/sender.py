"""Each serving process runs one. It has its own threads, so no service can hold up a guess."""

import logging
import threading
import time
from collections.abc import Callable
from functools import partial
from itertools import count

from django.db import close_old_connections, connection

from games.chat import deadlines, sending
from games.common.outages import FAILURES

logger = logging.getLogger(__name__)

LOOK_EVERY = 1.0  # seconds
DEADLINES_EVERY = 10  # looks
MOST_AT_ONCE = 16
LAST_WAIT = 3.0  # at a stop, for posts on their way: each that is cut off may arrive twice


class Sender:
    def __init__(self) -> None:
        self._stopping = threading.Event()
        self._tries: list[threading.Thread] = []

    def start(self) -> None:
        threading.Thread(target=self._run, name="chat", daemon=True).start()

    def stop(self) -> None:
        self._stopping.set()
        deadline = time.monotonic() + LAST_WAIT
        for thread in self._tries:
            thread.join(max(deadline - time.monotonic(), 0))

    def _run(self) -> None:
        for look in count():
            if self._stopping.wait(LOOK_EVERY):
                return
            if look % DEADLINES_EVERY == 0:
                _survive(deadlines.meet)
            _survive(self._send)
            close_old_connections()

    def _send(self) -> None:
        self._tries = [thread for thread in self._tries if thread.is_alive()]
        for code in sending.ready(MOST_AT_ONCE - len(self._tries)):
            if not self._stopping.is_set():
                thread = threading.Thread(target=_try, args=[code], name="chat post", daemon=True)
                thread.start()
                self._tries.append(thread)


def _try(code: str) -> None:
    _survive(partial(sending.send_next, code))
    connection.close()


def _survive(work: Callable[[], None]) -> None:
    """All that is owed is in the database, so the next look takes it up again."""
    try:
        work()
    except FAILURES:  # an outage, which /readyz reports
        connection.close()
    except Exception:
        logger.exception("Posting to chat failed")
