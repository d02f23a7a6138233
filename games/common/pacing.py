"""Long work in short steps, so that guesses get the write lock and the interpreter in between."""

import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from django.db import connection

T = TypeVar("T")

# A writer that finds SQLite busy naps for about as long as it has waited, so a rest must be longer.
REST = 2  # times the step's own length
LONGEST_REST = 0.5  # seconds


@contextmanager
def step() -> Iterator[None]:
    started = time.perf_counter()
    yield
    _rest(started)


def in_steps(items: Iterable[T], size: int) -> Iterator[T]:
    """A step includes the caller's work on its items. A list shorter than one costs no rest."""
    started = time.perf_counter()
    for count, item in enumerate(items, start=1):
        yield item
        if count % size == 0:
            _rest(started)
            started = time.perf_counter()


def _rest(started: float) -> None:
    """Not in a transaction, which would only hold its locks for longer."""
    if not connection.in_atomic_block:
        time.sleep(min(REST * (time.perf_counter() - started), LONGEST_REST))
