"""Each serving process runs one, so a backlog is finished even if its own process was killed."""

import logging
import threading

from django.db import close_old_connections, connection

from games.accounts import backlog
from games.common.outages import FAILURES

logger = logging.getLogger(__name__)

LOOK_EVERY = 1.0  # seconds


class BacklogWorker(threading.Thread):
    def __init__(self) -> None:
        super().__init__(name="backlog", daemon=True)
        self._stopping = threading.Event()

    def stop(self) -> None:
        self._stopping.set()

    def run(self) -> None:
        busy = False
        while not self._stopping.wait(0 if busy else LOOK_EVERY):
            try:
                busy = _advance_each()
                close_old_connections()
            except FAILURES:  # an outage, which /readyz reports
                busy = False
                connection.close()


def _advance_each() -> bool:
    """A step apiece, so that neither a long backlog nor a broken one holds up the others."""
    advanced = False
    for player in backlog.waiting():
        try:
            advanced |= backlog.advance(player)
        except FAILURES:
            raise
        except Exception:
            logger.exception("A step of a backlog failed")
    return advanced
