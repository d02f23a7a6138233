"""The SQL of the write path: one statement a step, however many commands share the batch.

Each takes its list as a single JSON value, so its text never changes and it is planned simply.
"""

import zlib
from collections.abc import Iterator, Mapping, Sequence

import msgspec
from django.db import connection
from django.db.models import TextField
from django.db.models.functions import Cast

from games.models import Event
from games.store.codec import SCHEMA_VERSION, StoredEvent, decode
from games.store.statements import execute, fetch

WHOLE_LOG = "log"  # every writer shares this lock, so taking it alone stops them all
MANY_LOCKS = "many"  # taken with a lock for every room of a player, so that those take turns
MOST_LOCKS = 4000  # by default PostgreSQL has room for 6,400, among all its transactions
_TAKEN_FIRST = {WHOLE_LOG: -2, MANY_LOCKS: -1}  # so that nobody holds a name while waiting for them

# CROSS JOIN and OFFSET 0 keep each planner to one index probe a row, whatever its statistics say.
READ = {
    "sqlite": """
        SELECT e.stream, e.seq, e.data, e.version FROM json_each(%s) k CROSS JOIN games_event e
        WHERE e.stream = k.key AND e.seq > k.value ORDER BY e.seq""",
    "postgresql": """
        SELECT e.stream, e.seq, e.data::text, e.version FROM json_each_text(%s::json) k, LATERAL (
            SELECT * FROM games_event WHERE stream = k.key AND seq > k.value::int OFFSET 0
        ) e ORDER BY e.seq""",
}
SPENT = {
    "sqlite": """
        SELECT e.actor, e.command FROM json_each(%s) k CROSS JOIN games_event e
        WHERE e.actor = json_extract(k.value, '$[0]') AND e.command = json_extract(k.value, '$[1]')
            AND e.command > ''""",
    "postgresql": """
        SELECT e.actor, e.command FROM jsonb_array_elements(%s::jsonb) k, LATERAL (
            SELECT * FROM games_event
            WHERE actor = k->>0 AND command = k->>1 AND command > '' OFFSET 0
        ) e""",
}
APPEND = {
    "sqlite": f"""
        INSERT INTO games_event (stream, seq, actor, command, data, type, at, version)
        SELECT json_extract(value, '$[0]'), json_extract(value, '$[1]'),
            json_extract(value, '$[2]'), json_extract(value, '$[3]'), json_extract(value, '$[4]'),
            json_extract(value, '$[4].type'), json_extract(value, '$[4].at'), {SCHEMA_VERSION}
        FROM json_each(%s)""",
    "postgresql": f"""
        INSERT INTO games_event (stream, seq, actor, command, data, type, at, version)
        SELECT r->>0, (r->>1)::int, r->>2, r->>3, r->4,
            r->4->>'type', (r->4->>'at')::bigint, {SCHEMA_VERSION}
        FROM jsonb_array_elements(%s::jsonb) r""",
}
LOCK = """
    SELECT count(CASE WHEN (k->>1)::bool THEN pg_advisory_xact_lock((k->>0)::bigint)
        ELSE pg_advisory_xact_lock_shared((k->>0)::bigint) END)
    FROM jsonb_array_elements(%s::jsonb) k"""


class Row(msgspec.Struct, array_like=True):
    stream: str
    seq: int
    actor: str
    command: str
    event: StoredEvent


def lock(names: Mapping[str, bool]) -> None:
    """Hold each name until the transaction ends: exclusively where True, else shared.

    SQLite needs none, because its transactions begin by taking the one write lock.
    """
    if connection.vendor != "postgresql":
        return
    if len(names) > MOST_LOCKS:
        names = {WHOLE_LOG: True}
    keys: dict[int, bool] = {}
    for name, exclusive in names.items():
        key = _TAKEN_FIRST.get(name) or zlib.crc32(name.encode())
        keys[key] = keys.get(key, False) or exclusive
    execute(LOCK, sorted(keys.items()))  # one order everywhere, so batches cannot deadlock


def read(after: Mapping[str, int]) -> Iterator[tuple[str, int, StoredEvent]]:
    """Each stream's events past the given position, in order within a stream."""
    for stream, seq, data, version in fetch(READ[connection.vendor], after) if after else ():
        yield stream, seq, decode(data, version)


def read_between(stream: str, first: int, last: int) -> Iterator[tuple[int, StoredEvent]]:
    rows = Event.objects.filter(stream=stream, seq__range=(first, last)).order_by("seq")
    for seq, data, version in rows.values_list("seq", Cast("data", TextField()), "version"):
        yield seq, decode(data, version)


def latest_time() -> int:
    return Event.objects.order_by("-id").values_list("at", flat=True).first() or 0


def spent(ids: Sequence[tuple[str, str]]) -> set[tuple[str, str]]:
    """Those (player, command id) pairs that are already in the log."""
    return set(fetch(SPENT[connection.vendor], ids)) if ids else set()


def append(rows: Sequence[Row]) -> None:
    if rows:
        execute(APPEND[connection.vendor], rows)
