"""A day counts when one of its dailies is won before it closes."""

from collections.abc import Collection
from datetime import date, timedelta

from django.db.models import QuerySet
from msgspec import Struct

from games.models import Result
from games.stats.day_lists import DayList
from games.store.compiled import Blank, compiled

DAY = timedelta(days=1)
LOOK_BACKS = (64, 100 * 365)  # days


class Streak(Struct, frozen=True):
    current: int
    best: int


def streak(won: Collection[date], today: date, finishing_yesterday: bool) -> Streak:
    days = _numbered(won)
    firsts = sorted([day for day in days if day - 1 not in days])
    lasts = sorted([day for day in days if day + 1 not in days])
    best = max((last - first + 1 for first, last in zip(firsts, lasts, strict=True)), default=0)
    return Streak(_current(days, today, finishing_yesterday), best)


def current(won: Collection[date], today: date, finishing_yesterday: bool) -> int:
    return _current(_numbered(won), today, finishing_yesterday)


def recent_wins(player: str, today: date) -> set[date]:
    """The latest winning days, as far back as the current streak needs and not a lifetime's."""
    won, before = set[date](), date.max
    for look_back in LOOK_BACKS:
        first = today - look_back * DAY
        won.update(*_wins_between(player, first, before))
        if _run_to(today.toordinal() - 2, _numbered(won)) < look_back - 1:
            break
        before = first
    return won


@compiled
def _wins_between(player: Blank, first: Blank, before: Blank) -> QuerySet[Result, list[date]]:
    wins = Result.objects.filter(player=player, on_time=True, status=Result.Status.WON)
    between = wins.filter(day__gte=first, day__lt=before).values("player")
    return between.annotate(days=DayList("day")).values_list("days", flat=True)


def _current(days: set[int], today: date, finishing_yesterday: bool) -> int:
    """A day that can still be won breaks nothing."""
    latest = (today.toordinal() - back for back in range(3 if finishing_yesterday else 2))
    return next((_run_to(day, days) for day in latest if day in days), 0)


def _numbered(days: Collection[date]) -> set[int]:
    return set(map(date.toordinal, days))


def _run_to(last: int, days: set[int]) -> int:
    day = last
    while day in days:
        day -= 1
    return last - day
