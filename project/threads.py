"""Threads for requests, each of which keeps its SQLite connection from one to the next."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

from django.db import connections

MOST_IDLE = 8


class Threads:
    """There is always another, so requests that wait for the database hold up no others."""

    def __init__(self) -> None:
        self._idle: list[ThreadPoolExecutor] = []

    @contextmanager
    def lend(self) -> Iterator[ThreadPoolExecutor]:
        thread = self._idle.pop() if self._idle else ThreadPoolExecutor(1, "request")
        finished = False  # that of a cancelled request may still be at work
        try:
            yield thread
            finished = True
        finally:
            if finished and len(self._idle) < MOST_IDLE:
                self._idle.append(thread)
            else:
                thread.submit(connections.close_all)
                thread.shutdown(wait=False)
