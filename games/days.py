"""The site's days: which daily is today's, and when each one closes."""

from datetime import date, datetime, timedelta

from django.utils import timezone

from games import clock
from games.play.puzzle import GRACE


def today() -> date:
    return clock.day_of(clock.now())


def end_of(day: date) -> int:
    zone = timezone.get_default_timezone()
    return clock.to_moment(datetime.combine(day + timedelta(days=1), datetime.min.time(), zone))


def first_open_day() -> date:
    """Today, or yesterday during its hour of grace."""
    return clock.day_of(clock.now() - GRACE)
