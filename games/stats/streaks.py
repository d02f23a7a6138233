"""A day counts when one of its dailies is won before it closes."""

from collections.abc import Collection
from datetime import date, timedelta

from msgspec import Struct

from games.models import Result

DAY = timedelta(days=1)
FIRST_LOOK_BACK = 64


class Streak(Struct, frozen=True):
    current: int
    best: int


def streak(won: Collection[date], today: date, finishing_yesterday: bool) -> Streak:
    best = max((_run_to(day, won) for day in won if day + DAY not in won), default=0)
    return Streak(current(won, today, finishing_yesterday), best)


def current(won: Collection[date], today: date, finishing_yesterday: bool) -> int:
    """A day that can still be won breaks nothing."""
    latest = (today - back * DAY for back in range(3 if finishing_yesterday else 2))
    return next((_run_to(day, won) for day in latest if day in won), 0)


def recent_wins(player: str, today: date) -> set[date]:
    """The latest winning days, as far back as the current streak needs and not a lifetime's."""
    wins = Result.objects.filter(player=player, on_time=True, status=Result.Status.WON)
    look_back = FIRST_LOOK_BACK
    while True:
        days = wins.filter(day__gte=today - look_back * DAY).values_list("day", flat=True)
        won = {day for day in days.distinct() if day}
        if _run_to(today - 2 * DAY, won) < look_back - 1:
            return won
        look_back *= 8


def _run_to(last: date, won: Collection[date]) -> int:
    length = 0
    while last - length * DAY in won:
        length += 1
    return length
