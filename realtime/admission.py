"""How many sockets may be open at once in this process."""

from collections import Counter

from django.conf import settings

from games.common import metrics as game_metrics
from games.common.errors import Refused
from realtime import metrics

LIMITS = {"process": 20_000, "address": 2_000, "player": 32}

_open: Counter[tuple[str, str]] = Counter()


def take(kind: str, key: str) -> None:
    if _open[kind, key] >= LIMITS[kind] and settings.RATE_LIMITS:
        game_metrics.limited.labels(f"sockets_per_{kind}").inc()
        raise Refused("rate_limited", f"Too many connections are open for this {kind}.")
    _open[kind, key] += 1
    if kind == "process":
        metrics.sockets.inc()


def release(kind: str, key: str) -> None:
    _open[kind, key] -= 1
    if not _open[kind, key]:
        del _open[kind, key]
    if kind == "process":
        metrics.sockets.dec()
