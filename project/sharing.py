"""Keeps apart servers that would share a database without hearing of each other."""

import fcntl
import hashlib
from collections.abc import Iterator
from contextlib import contextmanager

from django.conf import settings
from django.core.management import CommandError
from django.db import connection


@contextmanager
def claim_data() -> Iterator[None]:
    """Servers with Redis share the claim. The kernel drops it when they end, even by SIGKILL."""
    kind = fcntl.LOCK_SH if settings.REDIS_URL else fcntl.LOCK_EX
    with (settings.DATA_DIR / f"serving-{_database()}.lock").open("a+") as lock:
        try:
            fcntl.flock(lock, kind | fcntl.LOCK_NB)
        except BlockingIOError:
            raise CommandError(
                f"Another server is using the data in {settings.DATA_DIR}. Stop it, give this one "
                "a PUZZLERACE_DATA_DIR of its own, or start both with the same REDIS_URL."
            ) from None
        yield


def _database() -> str:
    """Sites on different PostgreSQL databases have nothing in common but a secret key."""
    if connection.vendor == "sqlite":
        return "sqlite"
    address = [connection.settings_dict[part] for part in ("HOST", "PORT", "NAME")]
    return hashlib.sha256(repr(address).encode()).hexdigest()[:12]
