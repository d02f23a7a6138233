"""Brings the database up to date before a command uses it."""

import fcntl
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from django.conf import settings
from django.core.management import CommandError, call_command
from django.db import OperationalError, connection, connections

MIGRATION_LOCK = int.from_bytes(b"puzzles")


def migrate() -> None:
    """Safe to call from several processes at once, on one host or many."""
    try:
        connection.ensure_connection()
    except OperationalError as error:
        setting = "PUZZLERACE_DATA_DIR" if connection.vendor == "sqlite" else "DATABASE_URL"
        raise CommandError(f"Cannot open the database: {error}. Check {setting}.") from error
    with _migration_lock():
        if not connection.introspection.table_names():
            print(f"Setting up the database {connection.settings_dict['NAME']}", file=sys.stderr)
        # Run even when nothing is pending, in case a crash cut short the post_migrate handlers.
        call_command("migrate", interactive=False, verbosity=0, stdout=sys.stderr)


@contextmanager
def _migration_lock() -> Iterator[None]:
    if connection.vendor == "sqlite":
        with (settings.DATA_DIR / "migration.lock").open("w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            yield
        return
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_lock(%s)", [MIGRATION_LOCK])
        try:
            yield
        finally:
            cursor.execute("SELECT pg_advisory_unlock(%s)", [MIGRATION_LOCK])


def use_write_ahead_log(using: str, **kwargs: object) -> None:
    """Set here, not per connection: the file remembers it, and switching can fail when busy."""
    if connections[using].vendor == "sqlite":
        with connections[using].cursor() as cursor:
            cursor.execute("PRAGMA journal_mode=WAL")
