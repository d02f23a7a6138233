"""The server's time, in milliseconds since 1970, and its calendar date."""

import time
from datetime import UTC, date, datetime, timedelta

from django.utils import timezone

EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
MILLISECOND = timedelta(milliseconds=1)


def now() -> int:
    return time.time_ns() // 1_000_000


def to_datetime(moment: int) -> datetime:
    return EPOCH + moment * MILLISECOND


def to_moment(value: datetime) -> int:
    return (value - EPOCH) // MILLISECOND


def day_of(moment: int) -> date:
    return to_datetime(moment).astimezone(timezone.get_default_timezone()).date()
