"""Runs SQL whose text never changes, and whose one parameter is JSON."""

from typing import Any

import msgspec
from django.db import DEFAULT_DB_ALIAS, connections
from django.db.backends.utils import CursorWrapper

from games.store.postgresql.base import DatabaseWrapper

# Planning costs more than running a short list. A long one is planned afresh, so that a plan
# made while the log was tiny cannot slow a site that has suddenly grown busy.
LONGEST_PREPARED = 2000  # characters

_encode = msgspec.json.Encoder().encode


def execute(sql: str, argument: object) -> None:
    text = _encode(argument).decode()
    with _cursor_for(text) as cursor:
        cursor.execute(sql, [text])


def fetch(sql: str, argument: object) -> list[Any]:
    text = _encode(argument).decode()
    with _cursor_for(text) as cursor:
        cursor.execute(sql, [text])
        return list(cursor.fetchall())


def _cursor_for(argument: str) -> CursorWrapper:
    database = connections[DEFAULT_DB_ALIAS]
    if isinstance(database, DatabaseWrapper):
        return database.binding_cursor(prepare=len(argument) <= LONGEST_PREPARED)
    return database.cursor()
