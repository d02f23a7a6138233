"""Named locks, by which writers keep out of each other's streams."""

import zlib
from collections.abc import Mapping

from games.store.sql import dialect
from games.store.statements import execute

WHOLE_LOG = "log"  # every writer shares this lock, so taking it alone stops them all
MANY_LOCKS = "many"  # taken with a lock for every room of a player, so that those take turns
MOST_LOCKS = 4000  # by default PostgreSQL has room for 6,400, among all its transactions
_TAKEN_FIRST = {WHOLE_LOG: -2, MANY_LOCKS: -1}  # so that nobody holds a name while waiting for them


def take(names: Mapping[str, bool]) -> None:
    """Hold each name until the transaction ends: exclusively where True, else shared."""
    if not (statement := dialect().LOCK):
        return
    if len(names) > MOST_LOCKS:
        names = {WHOLE_LOG: True}
    keys: dict[int, bool] = {}
    for name, exclusive in names.items():
        key = _TAKEN_FIRST.get(name) or zlib.crc32(name.encode())
        keys[key] = keys.get(key, False) or exclusive
    execute(statement, sorted(keys.items()))  # one order everywhere, so batches cannot deadlock
